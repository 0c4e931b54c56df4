"""Bug: a position kept as a whole number."""

from demo.kit import *
from demo.lessons.bugs.lab import Finding, Run, bug_page, game, run_both, verdict
from demo.lessons.recipes import fixes
from demo.lessons.speed import LESSON as EXPLANATION
from mathcore import Vec2, in_range
from mathcore.for_the_app import mistakes

FRAMES = 60


@dataclass(frozen=True)
class Scene:
    start: float = 130
    speed: Size = 1.5
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES
    # Where the knight is in each game.
    live: Annotated[tuple[float, ...] | None, UNSAVED] = None
    held: Annotated[Vec2, UNSAVED] = Vec2(0, 0)

    @property
    def reach(self) -> float:
        return FRAMES * (self.speed + 1)


def runs_for(scene: Scene, start: float, frames: int) -> tuple[Run, Run]:
    return run_both(
        "moved",
        mistakes.int_position_wrong,
        mistakes.int_position_right,
        start=start,
        step=scene.speed,
        frames=frames,
    )


def one_frame(scene: Scene, places: tuple[float, ...]) -> tuple[Run, Run]:
    return runs_for(scene, places[0], 1)[0], runs_for(scene, places[1], 1)[1]


def examine(scene: Scene, view: View) -> Finding:
    if scene.live:
        runs, frames = one_frame(scene, scene.live), "one frame"
        pictures = [playing(run, x) for run, x in zip(runs, scene.live, strict=True)]
    else:
        runs, frames = runs_for(scene, scene.start, scene.frame), f"{scene.frame} frames"
        pictures = [both_ways(run, scene) for run in runs]
    wrong, right = runs
    return Finding(
        runs=runs,
        formula=letters("wrong: x = int(x + move)\nright: x = x + move"),
        lines=[
            Line("in", words(frames)),
            *(run.line("moves {} or {}", *(show(by, run.ink) for by in run.value)) for run in runs),
        ],
        verdict=verdict(agree=in_range(wrong.value, right.value, 1e-6)),
        pictures=pictures,
        controls=[
            Slider("Speed, in pixels a frame", ("speed",), scene.speed, stops(0.25, 2, 0.25))
        ],
        in_view=[(scene.start - scene.reach, 0), (scene.start + scene.reach, 0)],
        keys=scene.held if scene.live else ORIGIN,
    )


def both_ways(run: Run, scene: Scene) -> list[Mark]:
    marks: list[Mark] = [axis_knob("start", scene.start, Ink.MUTED)]
    for by in run.value:
        at, caption = (scene.start + by, 0), words(f"moved {approximately(by)}", run.ink)
        marks += run.hidden(
            Token(at, "knight", Ink.PLAYER, label=caption),
            Segment((scene.start, 0), at, run.ink, arrow=True),
        )
    return marks


def playing(run: Run, x: float) -> list[Mark]:
    return [Token((x, 0), "knight", Ink.PLAYER, label=label("x", x, run.ink, step=run.step))]


def play(scene: Scene, controls: Controls) -> Scene:
    places, way = scene.live or (scene.start, scene.start), controls.keys.x
    moved_to = (
        x + run.value[way < 0] * abs(way)
        for x, run in zip(places, one_frame(scene, places), strict=True)
    )
    kept_in = (
        x if abs(x - scene.start) <= scene.reach else was
        for x, was in zip(moved_to, places, strict=True)
    )
    return replace(scene, live=tuple(round(x, 6) for x in kept_in), held=Vec2(way, 0))


PAGE = bug_page(
    "int-position",
    "I move faster one way than the other",
    blurb="Whole pixels lose the fraction",
    prompt=(
        "The knight should go left and right at the same speed. Try both with the arrow keys, "
        "and then change the speed."
    ),
    cause=(
        "int() drops the fraction, so 131.5 becomes 131, and 128.5 becomes 128. From 130, that "
        "is a move of 1 one way and 2 the other. A Rect, which is pygame's box around a picture, "
        "also holds only whole numbers. Some versions of pygame drop its fraction and some round "
        "it, and both go wrong. An enemy that should move 0.4 a frame may never move at all. "
        "Keep the position in floats, and copy it to the Rect to draw."
    ),
    found_by=(
        "faster left than right, faster up than down, slow enemy never moves, rect.x, move_ip, "
        "truncate, rounding, integer"
    ),
    explained_by=EXPLANATION,
    opening=Scene(),
    recipe=fixes.INT_POSITION,
    examine=examine,
    games="stacked",
    motion=game(play, FRAMES, steered=True),
)
