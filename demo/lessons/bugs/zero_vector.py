"""Bug: normalising the zero vector."""

from dataclasses import dataclass
from typing import Annotated

from demo.lessons import common
from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.lessons.direction import LESSON as EXPLANATION
from demo.model.blocks import line
from demo.model.constructions import frames_up_to
from demo.model.fields import Number
from demo.model.figure import View
from demo.model.inks import Ink
from demo.model.lesson import frame_counter
from demo.model.marks import Aim, Grip, Knob, Mark
from demo.model.phrases import GIVEN, placed
from mathcore import Vec2, displacement, inverse_lerp, lerp, mistakes

FRAMES = 60


@dataclass(frozen=True)
class Scene:
    start: Vec2 = Vec2(1, 1)
    player: Vec2 = Vec2(7, 5)
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES


def examine(scene: Scene, view: View) -> Finding:
    path = [
        lerp(scene.start, scene.player, inverse_lerp(0, FRAMES, frame))
        for frame in frames_up_to(scene.frame, 6)
    ]
    dx, dy = displacement(path[-1], scene.player)
    wrong, right = runs = run_both(
        mistakes.zero_vector_wrong, mistakes.zero_vector_right, dx=dx, dy=dy
    )
    crashed = wrong.value is None
    marks: list[Mark] = [
        common.token("Player", scene.player, Ink.PLAYER, "player"),
        Knob(
            scene.start,
            Ink.ENEMY,
            placed("The enemy starts at", scene.start, Ink.ENEMY),
            Grip("Start", ("start",)),
        ),
        right.trail(path),
        wrong.token(path[-1], "crashed" if crashed else "chasing"),
        right.token(path[-1], "waits" if crashed else "chasing"),
        *([] if crashed else [Aim(path[-1], right.value, Ink.ENEMY)]),
    ]
    lines = [
        line("to player", "(dx, dy) = {}", (dx, dy), step=GIVEN),
        *(
            run.says(run.reading.reason) if run.value is None else run.line("aim = {}", run.value)
            for run in runs
        ),
    ]
    return Finding(runs, marks, lines, not crashed, frame=((-1, -1), (10, 7)))


PAGE = bug_page(
    "zero-vector",
    "It crashes when the enemy reaches me",
    "Dividing by a length of 0",
    "The enemy aims at the player on every frame of a chase. Press Space to run it, or the full "
    "stop to step.",
    "On the same spot the length is 0, and normalising divides by it. Check the length first.",
    "until the very frame of arrival",
    EXPLANATION,
    Scene(),
    examine,
    frame_counter(lambda scene: scene.frame == FRAMES),
)
