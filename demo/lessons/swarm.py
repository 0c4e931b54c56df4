"""The swarm: is squared really faster, and what is faster still?"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from demo.lessons import common
from demo.model.blocks import Bar, Bars, Block, Do, Line, Preset, Slider, Working, note
from demo.model.constructions import cell_block
from demo.model.fields import Count, Number, Size
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Prediction, frame_counter
from demo.model.marks import Dots, Knob, Mark, Triangle
from demo.model.phrases import VERDICT, words
from demo.model.readings import Reading, read, step
from demo.model.snippets import body_of, code
from demo.simulations import race, swarm
from mathcore import Vec2
from mathcore.working.crowds import count_of, grid_steps, nearest_of, pair_count
from mathcore.working.lengths import distance_steps
from mathcore.working.paper import product, square

COUNTS = (100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000)
# Not the whole field: from that far, the nearest enemy's triangle would be a speck.
IN_VIEW = ((15, 14), (45, 38))


@dataclass(frozen=True)
class Player:
    position: Vec2 = Vec2(30, 26)
    range: Size = 5


@dataclass(frozen=True)
class Scene:
    player: Player = Player()
    count: Annotated[int, Number(1, swarm.MOST, whole=True)] = 500
    seed: Count = 1
    frame: Count = 0
    code: Literal["mode", race.Entrant] = "mode"


def job(scene: Scene) -> race.Job:
    here = scene.player.position
    return race.Job(scene.seed, swarm.affordable(scene.count), here.x, here.y, scene.player.range)


def draw(scene: Scene, view: View) -> Figure:
    here, radius, count = scene.player.position, scene.player.range, swarm.affordable(scene.count)
    points, searches = swarm.positions(scene.seed, count, scene.frame), swarm.searches()
    found = (searches.within_rooted if view.rooted else searches.within)(here, points, radius)
    hits, closest = (
        read("in_range", "Swarm", count_of, found),
        read("nearest", "Swarm", nearest_of, searches.nearest, here, points, found),
    )
    target = Vec2(*points[closest.value])
    grid, steps = grid_steps(here, points, radius, swarm.CELL_SIZE), distance_steps(here, target)
    marks: list[Mark] = [
        Dots(points, found),
        common.token("Player", here, Ink.PLAYER, "player", "position", radius=radius)._replace(
            minor=True
        ),
        common.range_ring(
            "Player", here, radius, Ink.PLAYER, bool(hits.value), view, "player", "range"
        ),
        *cell_block(grid.columns, grid.rows, swarm.CELL_SIZE, Ink.GOOD),
        Triangle(here, target, step=VERDICT),
        Knob(
            target,
            Ink.D,
            words(f"nearest: {common.distance_label(steps, view.rooted).text}", Ink.D),
            step=VERDICT,
        ),
    ]
    test, roots = ("d ≤ r", f"{count:,} roots") if view.rooted else ("d² ≤ r²", "no root")
    lines = (
        Line(test, words(f"{hits.value:,} in range, {roots}", Ink.TEXT, "count", "?")),
        Line(
            "a grid", words(f"{grid.checks:,} checks, {grid.saved:,} saved", Ink.GOOD, VERDICT, "?")
        ),
    )
    more = f"Without NumPy it stops at {swarm.MOST_WITHOUT_NUMPY:,}. For more: pip install numpy"
    return Figure(
        "Is skipping the root really faster?",
        "Every enemy is checked each frame. Sorted into a grid of big cells, only those in the "
        "green ones would need it. Drag the player.",
        tuple(marks),
        (
            Working(lines),
            Slider(
                "Enemies", ("count",), count, tuple(dict.fromkeys(map(swarm.affordable, COUNTS)))
            ),
            *([] if swarm.has_numpy() else [note(more)]),
            *_race(scene, view, hits),
        ),
        lambda: [
            hits,
            closest,
            *(step(name, "Grid", grid, name) for name in ("cells", "checks", "saved")),
        ],
        frame=IN_VIEW,
    )


def _race(scene: Scene, view: View, hits: Reading) -> list[Block]:
    results, entrants = view.measured, race.entrants()
    is_current = isinstance(results, race.Results) and results.enemies == job(scene).enemies
    by_mode: race.Entrant = "loop_rooted" if view.rooted else "loop_squared"
    shown = scene.code if scene.code in entrants else by_mode

    def bar(name: race.Entrant) -> Bar:
        timing = results.timings[name] if is_current else race.Timing(0, 0, 0)
        ink = Ink.GOOD if "grid" in name else Ink.D if "squared" in name else Ink.DX
        choose = Do("preset", Preset(name, replace(scene, code=name)))
        return Bar(
            race.NAMES[name],
            timing.median,
            timing.low,
            timing.high,
            timing.text if is_current else "…",
            ink,
            choose,
            name == shown,
        )

    waiting = "The race is timed live in the window, and by 'hypotenuse bench'."
    said = (
        race.conclusions(results)
        if is_current
        else [results if isinstance(results, str) else waiting]
    )
    setup = (
        *swarm.RECIPE,
        *(race.PREPARATION[i] for i in race.inputs_of(shown) if i in race.PREPARATION),
    )
    here = scene.player.position
    given = {
        "seed": scene.seed,
        "count": job(scene).enemies,
        "frame": scene.frame,
        "px, py": here,
        "r": scene.player.range,
    }
    listing = code(given, *body_of(race.function_of(shown)), ("in_range = len(found)", hits))
    return [
        Bars(
            "Share of a 60 fps frame, ± the spread. Pick one for its code.",
            tuple(map(bar, entrants)),
        ),
        note(" ".join(said[:2]), VERDICT),
        listing._replace(caption=race.NAMES[shown], setup=setup),
        *(note(text, VERDICT) for text in said[2:]),
    ]


def _visited(scene: Scene) -> int:
    return grid_steps(scene.player.position, [], scene.player.range, swarm.CELL_SIZE).cells


LESSON = Lesson(
    "swarm",
    "Swarm",
    common.FURTHER,
    "Race squared against rooted",
    Scene(),
    draw,
    compares=True,
    motion=frame_counter(lambda scene: False, autoplay=True),
    experiment=job,
    challenges=(
        Goal(
            "four-cells",
            "Move the player so that a grid has only 4 cells to check.",
            "The cells are 4 wide and the range is 6 across. Try where four cells meet.",
            Scene(Player(range=3)),
            ("player", "position"),
            lambda s: _visited(s) == 4,
        ),
        Prediction(
            "pairs",
            "With no grid, how many checks does it take to try 100 enemies against each other?",
            "Each has 99 others, but A to B is the same check as B to A.",
            Scene(count=100),
            lambda s: pair_count(s.count),
            (
                (
                    lambda s: square(s.count),
                    "That checks each against itself, and every pair twice.",
                ),
                (lambda s: product(pair_count(s.count), 2), "That checks every pair twice."),
            ),
        ),
    ),
)
