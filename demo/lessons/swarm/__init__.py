"""The swarm: is squared really faster, and what is faster still?"""

from demo.kit import *
from demo.lessons.swarm import field, race
from mathcore import Vec2
from mathcore.for_the_app import distance_steps, grid_steps, nearest_of, pair_count

COUNT = Step("count")
COUNTS = (100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000)
NO_NUMPY = f"Without NumPy it stops at {field.MOST_WITHOUT_NUMPY:,}. For more: pip install numpy"


@dataclass(frozen=True)
class Player:
    position: Vec2 = Vec2(30, 26)
    range: Size = 5


@dataclass(frozen=True)
class Scene:
    player: Player = Player()
    count: Annotated[int, Number(1, field.MOST, whole=True)] = 500
    seed: Count = 1
    frame: Count = 0
    code: Literal["mode", race.Entrant] = "mode"

    @property
    def job(self) -> race.Job:
        here = self.player.position
        return race.Job(self.seed, field.affordable(self.count), here.x, here.y, self.player.range)


def draw(scene: Scene, view: View) -> Figure:
    here, radius, count = scene.player.position, scene.player.range, scene.job.enemies
    points, searches = field.positions(scene.seed, count, scene.frame), field.searches()
    search = searches.within_rooted if view.rooted else searches.within
    found = read("in_range", "Swarm", search, here, points, radius)
    closest = read("nearest", "Swarm", nearest_of, searches.nearest, here, points, found.value)
    hits, grid = found.counted(), grid_steps(here, points, radius, field.CELL_SIZE)
    test, roots = ("d ≤ r", f"{count:,} roots") if view.rooted else ("d² ≤ r²", "no root")
    saving = f"{grid.checks:,} checks, {grid.saved:,} saved"
    lines = [
        Line(test, words(f"{hits.value:,} in range, {roots}", step=COUNT, hidden="?")),
        Line("a grid", words(saving, Ink.GOOD, step=VERDICT, hidden="?")),
    ]
    you = token("Player", here, Ink.PLAYER, "player", "position", radius=radius, minor=True)
    return Figure(
        "Is skipping the root really faster?",
        "Every enemy is checked each frame. Sorted into a grid of big cells, only those in the "
        "green ones would need it. Drag the player.",
        marks=[
            Dots(points, lit=found.value),
            you,
            range_ring(you, radius, "player", "range", hot=hits.value > 0, view=view),
            *cells(grid.columns, grid.rows),
            *pointing_at(here, Vec2(*points[closest.value]), view),
        ],
        panel=[
            Working(lines),
            Slider(
                "Enemies", ("count",), count, tuple(dict.fromkeys(map(field.affordable, COUNTS)))
            ),
            *([] if field.has_numpy() else [note(NO_NUMPY)]),
            *results(scene, view, hits),
        ],
        readings=[
            hits,
            closest,
            *(read_field(n, "Grid", grid, n) for n in ("cells", "checks", "saved")),
        ],
        # Not the whole field: from that far, the nearest enemy's triangle would be a speck.
        in_view=[(15, 14), (45, 38)],
    )


def cells(columns: range, rows: range) -> list[Mark]:
    """A block of the grid's cells, ruled unless there are too many to tell apart."""
    size, ink = field.CELL_SIZE, Ink.GOOD
    left, right, low, high = (
        n * size for n in (columns.start, columns.stop, rows.start, rows.stop)
    )
    marks: list[Mark] = [Area([(left, low), (right, low), (right, high), (left, high)], ink)]
    if len(columns) <= 40:
        marks += [Segment((n * size, low), (n * size, high), ink, bold=False) for n in columns[1:]]
        marks += [Segment((left, n * size), (right, n * size), ink, bold=False) for n in rows[1:]]
    return marks


def pointing_at(here: Vec2, target: Vec2, view: View) -> list[Mark]:
    how_far = distance_label(distance_steps(here, target), rooted=view.rooted)
    caption = words(f"nearest: {how_far.text}", Ink.D)
    return [Triangle(here, target, step=VERDICT), Knob(target, Ink.D, label=caption, step=VERDICT)]


def results(scene: Scene, view: View, hits: Reading) -> list[Block]:
    measured, entrants = view.measured, race.entrants()
    is_current = isinstance(measured, race.Results) and measured.enemies == scene.job.enemies
    by_mode: race.Entrant = "loop_rooted" if view.rooted else "loop_squared"
    shown = scene.code if scene.code in entrants else by_mode

    def bar(name: race.Entrant) -> Bar:
        timing = measured.timings[name] if is_current else race.Timing(0, 0, 0)
        ink = Ink.GOOD if "grid" in name else Ink.D if "squared" in name else Ink.DX
        text, choose = timing.text if is_current else "…", Preset(name, replace(scene, code=name))
        return Bar(
            race.NAMES[name],
            timing.median,
            timing.low,
            timing.high,
            text,
            ink,
            choose,
            chosen=name == shown,
        )

    waiting = "The race is timed live in the window, and by 'hypotenuse bench'."
    said = (
        race.conclusions(measured)
        if is_current
        else [measured if isinstance(measured, str) else waiting]
    )
    return [
        Bars(
            "Share of a 60 fps frame, ± the spread. Pick one for its code.", [*map(bar, entrants)]
        ),
        note(" ".join(said[:2]), step=VERDICT),
        listing(scene, shown, hits),
        *(note(text, step=VERDICT) for text in said[2:]),
    ]


def listing(scene: Scene, entrant: race.Entrant, hits: Reading) -> Code:
    given = {"seed": scene.seed, "count": scene.job.enemies, "frame": scene.frame}
    player = {"px, py": scene.player.position, "r": scene.player.range}
    inputs = [
        race.PREPARATION[name] for name in race.inputs_of(entrant) if name in race.PREPARATION
    ]
    snippet = code(
        {**given, **player}, *body_of(race.function_of(entrant)), ("in_range = len(found)", hits)
    )
    return snippet._replace(caption=race.NAMES[entrant], setup=(*field.RECIPE, *inputs))


CHALLENGES = [
    Goal(
        "four-cells",
        "Move the player so that a grid has only 4 cells to check.",
        hint="The cells are 4 wide and the range is 6 across. Try where four cells meet.",
        start=Scene(Player(range=3)),
        moves=("player", "position"),
        met=lambda s: grid_steps(s.player.position, [], s.player.range, field.CELL_SIZE).cells == 4,
    ),
    Prediction(
        "pairs",
        "With no grid, how many checks does it take to try 100 enemies against each other?",
        hint="Each has 99 others, but A to B is the same check as B to A.",
        start=Scene(count=100),
        answer=lambda s: pair_count(s.count),
        slips={
            "That checks each against itself, and every pair twice.": lambda s: s.count * s.count,
            "That checks every pair twice.": lambda s: 2 * pair_count(s.count),
        },
    ),
]

LESSON = Lesson(
    "swarm",
    "Swarm",
    group=FURTHER,
    blurb="Race squared against rooted",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
    compares=True,
    motion=frame_counter(lambda scene: False, autoplay=True),
    experiment=Experiment(
        program="demo.lessons.swarm.timing",
        job=lambda scene: scene.job,
        outcome=race.results_from,
        failure="The race could not be run here. 'hypotenuse bench' may say why.",
    ),
)
