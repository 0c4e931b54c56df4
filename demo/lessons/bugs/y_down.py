"""Bug: an angle measured with y down, given to a rotation that assumes y up."""

from dataclasses import dataclass

from demo.lessons import common
from demo.lessons.angles import LESSON as EXPLANATION
from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.model.constructions import on_circle
from demo.model.figure import View
from demo.model.inks import Ink
from demo.model.marks import ORIGIN, Angle, Mark, Segment, Token
from demo.model.numbers import degrees
from demo.model.phrases import approximately, words
from mathcore import Vec2, length, mistakes
from mathcore.working.paper import difference, product


@dataclass(frozen=True)
class Scene:
    target: Vec2 = Vec2(10, -10)


def examine(scene: Scene, view: View) -> Finding:
    dx, dy = scene.target
    runs = run_both(mistakes.y_down_wrong, mistakes.y_down_right, dx=dx, dy=dy)
    barrel = float(product(length(scene.target), 0.65))
    marks: list[Mark] = [
        common.token("Target", scene.target, Ink.ENEMY, "target"),
        Token(ORIGIN, "player", Ink.PLAYER, "S", words("Sprite", Ink.PLAYER)),
    ]
    for run in runs:
        # pygame turns a sprite counter-clockwise on screen, which with y down is toward −y.
        facing = float(difference(0, run.value))
        tip = on_circle(ORIGIN, barrel, facing)
        marks.extend(
            [
                Segment(ORIGIN, tip, run.ink, dashed=run.is_wrong, step=run.side),
                Angle(ORIGIN, 0, facing, run.ink, nested=1, step=run.side),
                run.token(tip, approximately(degrees(run.value))),
            ]
        )
    lines = [run.line("angle = {}", degrees(run.value, run.ink)) for run in runs]
    return Finding(runs, marks, lines, dy == 0, frame=((-8, -12), (14, 12)))


PAGE = bug_page(
    "y-down",
    "My sprite aims mirrored",
    "On a screen, y points down",
    "The sprite is turned with pygame.transform.rotate, and should point at the target. Drag the "
    "target.",
    "With y down, atan2's positive angles are clockwise, but pygame rotates counter-clockwise. "
    "Flip the sign of dy.",
    "when the target is level with the sprite",
    EXPLANATION,
    Scene(),
    examine,
    y_axis="down",
)
