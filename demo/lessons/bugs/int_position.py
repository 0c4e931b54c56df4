"""Bug: a position kept as a whole number."""

from dataclasses import dataclass
from typing import Annotated

from demo.lessons import common
from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.lessons.speed import LESSON as EXPLANATION
from demo.model.blocks import Slider, line
from demo.model.constructions import frames_up_to, stops
from demo.model.fields import Number, Size
from demo.model.figure import View
from demo.model.inks import Ink
from demo.model.lesson import frame_counter
from demo.model.marks import Mark, Segment
from demo.model.numbers import show
from demo.model.phrases import GIVEN, approximately
from mathcore import mistakes
from mathcore.working.paper import total

FRAMES = 60
LANES = (30, -30)


@dataclass(frozen=True)
class Scene:
    start: float = 130
    speed: Size = 1.5
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES


def examine(scene: Scene, view: View) -> Finding:
    start = scene.start
    wrong, right = runs = run_both(
        mistakes.int_position_wrong,
        mistakes.int_position_right,
        start=start,
        speed=scene.speed,
        frames=scene.frame,
    )
    marks: list[Mark] = [
        common.axis_knob("start", start, Ink.PLAYER),
        Segment((start, LANES[0]), (start, LANES[1]), Ink.PLAYER, bold=False),
    ]
    for run, lane in zip(runs, LANES, strict=True):
        history = [run.again(frames=frame) for frame in frames_up_to(scene.frame, 6)]
        for runner in (0, 1):
            spots = [(float(total(start, moves[runner])), lane) for moves in history]
            marks.extend(
                [
                    run.trail(spots),
                    run.token(spots[-1], f"moved {approximately(run.value[runner])}"),
                ]
            )
    lines = [
        line("frames", "{}", scene.frame, step=GIVEN),
        *(
            run.line("moved {} and {}", *(show(each, run.ink) for each in run.value))
            for run in runs
        ),
    ]
    speed_slider = Slider("Speed, in pixels a frame", ("speed",), scene.speed, stops(0.25, 2, 0.25))
    return Finding(
        runs, marks, lines, wrong.value == right.value, [speed_slider], frame=((0, -40), (250, 40))
    )


PAGE = bug_page(
    "int-position",
    "I move faster left than right",
    "Whole pixels lose the fraction",
    "In each lane, one runner goes right and one goes left at the same speed. Change the speed, "
    "and press Space.",
    "int() drops the fraction every frame, which always pulls toward 0. A Rect holds whole "
    "numbers too (pygame-ce cuts, pygame rounds), so keep the position in floats.",
    "at whole-number speeds, and before the first step",
    EXPLANATION,
    Scene(),
    examine,
    frame_counter(lambda scene: scene.frame == FRAMES),
)
