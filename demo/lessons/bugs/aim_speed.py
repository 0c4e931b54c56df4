"""Bug: the whole displacement used as a velocity."""

from dataclasses import dataclass, replace
from typing import Annotated

from demo.lessons import common
from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.lessons.direction import LESSON as EXPLANATION
from demo.model.blocks import Block, Slider, presets
from demo.model.constructions import frames_up_to, moved, stops
from demo.model.fields import Number, Size
from demo.model.figure import View
from demo.model.inks import Ink
from demo.model.lesson import FRAMES_A_SECOND, frame_counter
from demo.model.marks import ORIGIN, Knob, Mark
from demo.model.phrases import approximately, words
from demo.model.readings import read
from mathcore import Vec2, length, mistakes
from mathcore.working.lengths import length_steps
from mathcore.working.paper import on_paper, quotient

FRAMES = 48


@dataclass(frozen=True)
class Scene:
    target: Vec2 = Vec2(30, 40)
    speed: Size = 5
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES


def examine(scene: Scene, view: View) -> Finding:
    dx, dy = target = scene.target
    runs = run_both(
        mistakes.aim_speed_wrong, mistakes.aim_speed_right, dx=dx, dy=dy, speed=scene.speed
    )
    speeds = [read("speed", run.side, length, run.value) for run in runs]
    marks: list[Mark] = [
        common.token("Target", target, Ink.ENEMY, "target"),
        Knob(ORIGIN, Ink.PLAYER, words("gun", Ink.PLAYER)),
    ]
    lines = []
    for run, fast in zip(runs, speeds, strict=True):
        spots = [
            moved(ORIGIN, run.value, quotient(frame, FRAMES_A_SECOND))
            for frame in frames_up_to(scene.frame, 8)
        ]
        marks.extend([run.trail(spots), run.token(spots[-1], f"speed {approximately(fast.value)}")])
        lines.append(run.length_line(fast.value))
    places = {
        "Near (3, 4)": replace(scene, target=Vec2(3, 4)),
        "Far (30, 40)": replace(scene, target=Vec2(30, 40)),
    }
    controls: list[Block] = [
        presets("Target", scene, places),
        Slider("Speed wanted", ("speed",), scene.speed, stops(1, 50, 1)),
    ]
    return Finding(
        runs,
        marks,
        lines,
        length_steps(target).root in (0, on_paper(scene.speed)),
        controls,
        speeds,
    )


PAGE = bug_page(
    "aim-speed",
    "Bullets are faster at far targets",
    "The step was never normalised",
    "Both bullets should fly at the same speed, wherever the target is. Drag the target, and "
    "press Space.",
    "The step to the target is as long as the distance, so ten times as far is ten times as "
    "fast. Normalise it, then multiply by the speed.",
    "where the distance happens to equal the speed, or is 0",
    EXPLANATION,
    Scene(),
    examine,
    frame_counter(lambda scene: scene.frame == FRAMES),
)
