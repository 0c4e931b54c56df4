"""Bug: a full step taken even when the target is closer than that."""

from dataclasses import dataclass
from typing import Annotated

from demo.lessons import common
from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.lessons.speed import LESSON as EXPLANATION
from demo.model.blocks import Slider
from demo.model.constructions import frames_up_to, stops
from demo.model.fields import Number, Size
from demo.model.figure import View
from demo.model.inks import Ink
from demo.model.lesson import frame_counter
from demo.model.marks import Mark, Segment
from demo.model.phrases import approximately, cell
from mathcore import in_range, mistakes

FRAMES = 10


@dataclass(frozen=True)
class Scene:
    start: float = 0
    target: float = 10
    step: Size = 3
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES


def examine(scene: Scene, view: View) -> Finding:
    start, target = scene.start, scene.target
    runs = run_both(
        mistakes.jitter_wrong,
        mistakes.jitter_right,
        x=start,
        target=target,
        step=scene.step,
        frames=scene.frame,
    )
    marks: list[Mark] = [
        common.axis_knob("target", target, Ink.PLAYER),
        common.axis_knob("start", start, Ink.MUTED),
        Segment((target, 0), (target, FRAMES), Ink.PLAYER, dashed=True, bold=False),
    ]
    paths = [
        [(run.again(frames=frame), frame) for frame in frames_up_to(scene.frame, 1)] for run in runs
    ]
    lines = []
    for run, path in zip(runs, paths, strict=True):
        marks.extend([run.trail(path), run.token(path[-1], approximately(run.value))])
        lines.append(run.says(f"at {', '.join(cell(x).text for x, _ in path[-4:])}"))
    agree = all(in_range(p, q, 0) for p, q in zip(*paths, strict=True))
    step_slider = Slider("Step", ("step",), scene.step, stops(1, 6, 0.5))
    return Finding(
        runs, marks, lines, agree, [step_slider], frame=((-2, -1), (14, 11)), axes=("x", "frame")
    )


PAGE = bug_page(
    "jitter",
    "The enemy shakes on arrival",
    "The last step overshoots",
    "The trails show where the enemy is on each frame, and the panel the last four. Drag the "
    "target, and press Space.",
    "A full step jumps over the target, and the next one jumps back. Cap the step at the "
    "distance that is left.",
    "on the way there, and when the steps fit exactly",
    EXPLANATION,
    Scene(),
    examine,
    frame_counter(lambda scene: scene.frame == FRAMES, frames_a_second=4),
)
