"""Bug: a position kept as a whole number."""

from demo.kit import *
from demo.lessons.bugs.lab import Finding, Run, bug_page, run_both
from demo.lessons.speed import LESSON as EXPLANATION
from mathcore.for_the_app import mistakes

FRAMES = 60
LANE = 30


@dataclass(frozen=True)
class Scene:
    start: float = 130
    speed: Size = 1.5
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES


def examine(scene: Scene, view: View) -> Finding:
    start, versions = scene.start, (mistakes.int_position_wrong, mistakes.int_position_right)
    wrong, right = runs = run_both(*versions, start=start, speed=scene.speed, frames=scene.frame)
    return Finding(
        runs,
        marks=[
            axis_knob("start", start, Ink.PLAYER),
            Segment((start, LANE), (start, -LANE), Ink.PLAYER, bold=False),
            *runners(wrong, scene, LANE),
            *runners(right, scene, -LANE),
        ],
        lines=[
            line("frames", "{}", scene.frame, step=GIVEN),
            *(
                run.line("moved {} and {}", *(show(by, run.ink) for by in run.value))
                for run in runs
            ),
        ],
        agree=wrong.value == right.value,
        controls=[
            Slider("Speed, in pixels a frame", ("speed",), scene.speed, stops(0.25, 2, 0.25))
        ],
        in_view=[(0, -40), (250, 40)],
    )


def runners(run: Run, scene: Scene, lane: float) -> list[Mark]:
    history, marks = [run.again(frames=frame) for frame in frames_up_to(scene.frame, 6)], []
    for moves in zip(*history, strict=True):
        marks += run.journey(
            [(scene.start + by, lane) for by in moves], f"moved {approximately(moves[-1])}"
        )
    return marks


PAGE = bug_page(
    "int-position",
    "I move faster left than right",
    blurb="Whole pixels lose the fraction",
    prompt=(
        "In each lane, one runner goes right and one goes left at the same speed. Change the "
        "speed, and press Space."
    ),
    cause=(
        "int() drops the fraction every frame, which always pulls toward 0. A Rect holds whole "
        "numbers too (pygame-ce cuts, pygame rounds), so keep the position in floats."
    ),
    hides="at whole-number speeds, and before the first step",
    explained_by=EXPLANATION,
    opening=Scene(),
    examine=examine,
    motion=frame_counter(lambda scene: scene.frame == FRAMES),
)
