"""The swarm: is squared really faster, and what is faster still?"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from demo.kit import *
from demo.lessons.swarm import field, race
from mathcore import Vec2
from mathcore.for_the_app import distance_steps, grid_steps, nearest_of, pair_count

COUNT, PAIRS = Step("count"), Step("all pairs")
COUNTS = (100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000)
NO_NUMPY = f"The swarm stops at {field.MOST_WITHOUT_NUMPY:,}, as this Python does not have NumPy."
THE_CELLS = "The shaded cells are the only ones whose enemies need checking."
WITHIN = """
    def who_is_in_range(points, px, py, r):
        you = px, py
        return {}(you, points, r)
"""
WAITING = "The times appear once the open window has measured them."
# Not the whole field: from that far, the nearest enemy's triangle would be a speck.
IN_VIEW = [(20, 18), (40, 34)]
MOST_RULED_COLUMNS = 40
LOOPS: list[race.Entrant] = ["loop_rooted", "loop_squared"]
GRIDS: list[race.Entrant] = ["grid_query", "grid_build"]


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
    def points(self) -> Any:
        return field.positions(self.seed, field.affordable(self.count), self.frame)

    @property
    def job(self) -> race.Heat:
        here = self.player.position
        return race.Heat(self.seed, field.affordable(self.count), here.x, here.y, self.player.range)


def squared_or_rooted(scene: Scene, view: View) -> Figure:
    hits, count = search(scene, view.rooted)[0].counted(), scene.job.enemies
    lines = [
        Line("in range", words(f"{hits.value:,} of {count:,}", Ink.ENEMY, step=COUNT, hidden="?")),
        Line("roots", words(f"{count:,}" if view.rooted else "none", step=VERDICT, hidden="?")),
    ]
    return Figure(
        "Is skipping the root really faster?",
        "The game checks every one of these enemies on every frame. Your computer is timing it "
        "with the square root, which Python calls sqrt, and without. Drag the player about.",
        marks=picture(scene, view),
        panel=[
            Working(letters("d ≤ r?" if view.rooted else "d² ≤ r²?", {"r": Ink.PLAYER}), lines),
            *how_many(scene),
            *results(scene, view, LOOPS, lambda measured: [race.duel(measured, *race.DUELS[0])]),
        ],
        in_view=IN_VIEW,
    )


def other_ways(scene: Scene, view: View) -> Figure:
    entrants = [name for name in race.entrants() if name not in GRIDS]
    return Figure(
        "Is there a faster way to write it?",
        "Each bar is another way to find the same enemies. Some use ready-made code from math, "
        "from pygame's Vector2, or from a library called NumPy. Click a bar to read its code.",
        marks=picture(scene, view),
        panel=[
            *how_many(scene),
            *results(scene, view, entrants, lambda measured: race.conclusions(measured)[:2]),
        ],
        in_view=IN_VIEW,
    )


def a_grid(scene: Scene, view: View) -> Figure:
    grid = grid_steps(scene.player.position, scene.points, scene.player.range, field.CELL_SIZE)
    count = scene.job.enemies
    lines = [
        line(
            "skipped",
            "{} − {} = {}",
            scene.job.enemies,
            show(grid.checks, Ink.GOOD),
            grid.saved,
            step=COUNT,
        ),
        line("all pairs", "{} × {} ÷ 2 = {}", count, count - 1, pair_count(count), step=PAIRS),
    ]
    return Figure(
        "Do I have to check them all?",
        "Sort the n enemies into big square cells, and check only those near the player. Sorting "
        "takes time too, so it helps only with many checks.",
        marks=[*picture(scene, view), *cells(grid.columns, grid.rows)],
        panel=[
            Working(
                letters(
                    "skipped = n − checked\nall pairs = n × (n − 1) ÷ 2", {"checked": Ink.GOOD}
                ),
                lines,
            ),
            *how_many(scene),
            *results(
                scene, view, [LOOPS[1], *GRIDS], lambda measured: race.conclusions(measured)[2:]
            ),
        ],
        in_view=IN_VIEW,
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    here, (found, closest) = scene.player.position, search(scene, view.rooted)
    grid = grid_steps(here, scene.points, scene.player.range, field.CELL_SIZE)
    return [
        found.counted(),
        closest,
        *(read_field(n, "Grid", grid, n) for n in ("cells", "checks", "saved")),
    ]


@lru_cache(maxsize=1)
def search(scene: Scene, rooted: bool) -> tuple[Reading, Reading]:
    """Who is in range, and who is nearest. The picture and the panel share one search."""
    here, searches = scene.player.position, field.searches()
    found = read(
        "in_range",
        "Swarm",
        searches.within_rooted if rooted else searches.within,
        here,
        scene.points,
        scene.player.range,
    )
    return found, read(
        "nearest", "Swarm", nearest_of, searches.nearest, here, scene.points, found.value
    )


def picture(scene: Scene, view: View) -> list[Mark]:
    here = scene.player.position
    radius = scene.player.range
    (found, closest) = search(scene, view.rooted)
    you = character("knight", "Player", here, "player", "position", radius=radius)
    target = Vec2(*scene.points[closest.value])
    how_far = distance_label(distance_steps(here, target), rooted=view.rooted)
    return [
        Dots(scene.points, lit=found.value),
        replace(you, minor=True),
        range_ring(you, radius, "player", "range", hot=len(found.value) > 0, view=view),
        Triangle(here, target, step=VERDICT),
        Knob(target, Ink.D, label=words(f"nearest: {how_far.text}", Ink.D), step=VERDICT),
    ]


def cells(columns: range, rows: range) -> list[Mark]:
    """A block of the grid's cells, ruled unless there are too many to tell apart."""
    size, ink = field.CELL_SIZE, Ink.GOOD
    left, right, low, high = (
        n * size for n in (columns.start, columns.stop, rows.start, rows.stop)
    )
    block = [(left, low), (right, low), (right, high), (left, high)]
    marks: list[Mark] = [Area(block, ink, caption=THE_CELLS)]
    if len(columns) <= MOST_RULED_COLUMNS:
        marks += [Segment((n * size, low), (n * size, high), ink, bold=False) for n in columns[1:]]
        marks += [Segment((left, n * size), (right, n * size), ink, bold=False) for n in rows[1:]]
    return marks


def how_many(scene: Scene) -> list[Block]:
    slider = Slider(
        "Enemies",
        ("count",),
        scene.job.enemies,
        tuple(dict.fromkeys(map(field.affordable, COUNTS))),
    )
    return [slider] if field.has_numpy() else [slider, note(NO_NUMPY)]


def results(
    scene: Scene,
    view: View,
    entrants: list[race.Entrant],
    conclude: Callable[[race.Results], list[str]],
) -> list[Block]:
    measured = view.measured
    is_current = isinstance(measured, race.Results) and measured.enemies == scene.job.enemies
    by_mode = LOOPS[0 if view.rooted else 1]
    usual = by_mode if by_mode in entrants and GRIDS[0] not in entrants else GRIDS[0]
    shown = scene.code if scene.code in entrants and entrants != LOOPS else usual

    def bar(name: race.Entrant) -> Bar:
        timing = measured.timings[name] if is_current else race.Timing(0, 0, 0)
        ink = Ink.GOOD if "grid" in name else Ink.D if "squared" in name else Ink.DX
        text = timing.text if is_current else "…"
        choose = None if entrants == LOOPS else Preset(name, replace(scene, code=name))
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

    said = (
        conclude(measured) if is_current else [measured if isinstance(measured, str) else WAITING]
    )
    caption = (
        "Each bar shows how much of one frame's time that way uses. Shorter is faster, and ± "
        "says how much the timing wobbles."
    )
    return [
        Bars(caption, [*map(bar, entrants)]),
        listing(scene, shown, is_in_your_game=entrants == LOOPS),
        *map(note, said),
    ]


def listing(scene: Scene, entrant: race.Entrant, *, is_in_your_game: bool) -> Code:
    """The very code that was timed. It is too slow to run on every frame, so it shows no values."""
    (px, py), sample = scene.player.position, Sample(race.source_of(entrant))
    given = {"px": px, "py": py, "r": scene.player.range}
    points = field.recipe(scene.seed, scene.job.enemies, scene.frame)
    setup = {name: f"{points}\n{making}" for name, making in race.PREPARATION.items()}
    setup |= {"points": points, "player": f"player = Vector2({px}, {py})"}
    if not is_in_your_game:
        return Code(sample, given, caption=race.NAMES[entrant], setup=setup)
    is_rooted = entrant == LOOPS[0]
    sample = sample._replace(
        pygame=race.source_of("vector_rooted" if is_rooted else "vector_squared"),
        mathcore=WITHIN.format("within_rooted" if is_rooted else "within"),
    )
    return Code(sample, given, setup=setup)


CHALLENGES = [
    Goal(
        "four-cells",
        "Move the player so that a grid has only 4 cells to check.",
        hint="The cells are 4 wide and the range is 6 across. Try where four cells meet.",
        start=Scene(Player(range=3)),
        tab="grid",
        moves=("player", "position"),
        is_live=True,
        met=lambda s: grid_steps(s.player.position, [], s.player.range, field.CELL_SIZE).cells == 4,
    ),
    Prediction(
        "pairs",
        "With no grid, how many checks does it take to try 100 enemies against each other?",
        hint="Each has 99 others, but A to B is the same check as B to A.",
        start=Scene(count=100),
        tab="grid",
        answer=lambda s: pair_count(s.count),
        slips={
            "That checks each against itself, and every pair twice.": lambda s: s.count * s.count,
            "That checks every pair twice.": lambda s: 2 * pair_count(s.count),
        },
    ),
]


DRIFT = frame_counter(lambda scene: False, autoplay=True)

COUNTING_PAIRS = """
    enemies = {}
    checks = 0
    for i in range(enemies):
        for j in range(i):
            checks += 1
    print(checks)
"""

PRACTICE = [
    Practice[Scene](
        lambda s: (
            f"There are {s.count} enemies. Without a grid, how many checks would it take to try "
            "each one against each of the others?"
        ),
        deal=lambda dice: Scene(
            count=dice.whole(*{1: (4, 16), 2: (25, 99), 3: (100, 999)}[dice.level])
        ),
        answer=lambda s: pair_count(s.count),
        slips={
            "That checks each against itself, and every pair twice.": lambda s: s.count * s.count,
            "That checks every pair twice.": lambda s: 2 * pair_count(s.count),
        },
        hint="Each has all the others to check, but A to B is the same check as B to A.",
        tab="grid",
    ),
    Practice[Scene](
        lambda s: what_it_prints(COUNTING_PAIRS, s.count),
        id="code",
        deal=lambda dice: Scene(
            count=dice.whole(*{1: (4, 12), 2: (13, 50), 3: (51, 400)}[dice.level])
        ),
        answer=lambda s: pair_count(s.count),
        slips={
            "That runs the inner loop in full each time. It stops before i.": lambda s: (
                s.count * s.count
            ),
            "That lets j reach i. range(i) stops just before i.": lambda s: pair_count(s.count + 1),
        },
        hint=(
            "The inner loop runs once for each enemy before enemy i. So each pair is counted once."
        ),
        tab="grid",
    ),
]

LESSON = Lesson(
    "swarm",
    "Swarm",
    group=FURTHER,
    blurb="Race squared against rooted",
    opening=Scene(),
    tabs=[
        Tab(squared_or_rooted, "race", "The race", compares=True, motion=DRIFT),
        Tab(other_ways, "contenders", "Other ways", compares=True, motion=DRIFT),
        Tab(a_grid, "grid", "A grid", compares=True, motion=DRIFT),
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
    experiment=Experiment(
        program="demo.lessons.swarm.timing",
        job=lambda scene: scene.job,
        outcome=race.results_from,
        failure="The race could not be run here. 'hypotenuse bench' may say why.",
    ),
)
