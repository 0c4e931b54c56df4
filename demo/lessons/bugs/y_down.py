"""Bug: an angle measured with y down, given to a rotation that assumes y up."""

from demo.kit import *
from demo.lessons.angles import LESSON as EXPLANATION
from demo.lessons.bugs.lab import Finding, Run, bug_page, run_both
from mathcore import Vec2, length
from mathcore.for_the_app import mistakes


@dataclass(frozen=True)
class Scene:
    target: Vec2 = Vec2(10, -10)


def examine(scene: Scene, view: View) -> Finding:
    dx, dy = scene.target
    runs = run_both(mistakes.y_down_wrong, mistakes.y_down_right, dx=dx, dy=dy)
    return Finding(
        runs,
        marks=[
            token("Target", scene.target, Ink.ENEMY, "target"),
            Token(ORIGIN, "player", Ink.PLAYER, letter="S", label=words("Sprite", Ink.PLAYER)),
            *(mark for run in runs for mark in barrel(run, 0.65 * length(scene.target))),
        ],
        lines=[run.line("angle = {}", degrees(run.value, run.ink)) for run in runs],
        agree=dy == 0,
        in_view=[(-8, -12), (14, 12)],
    )


def barrel(run: Run, size: float) -> list[Mark]:
    # pygame turns a sprite counter-clockwise on screen, which with y down is toward −y.
    facing = -run.value
    tip = on_circle(ORIGIN, size, facing)
    return [
        Segment(ORIGIN, tip, run.ink, dashed=run.is_wrong, step=run.step),
        Angle(ORIGIN, 0, facing, run.ink, nested=1, step=run.step),
        run.token(tip, approximately(degrees(run.value))),
    ]


PAGE = bug_page(
    "y-down",
    "My sprite aims mirrored",
    blurb="On a screen, y points down",
    prompt=(
        "The sprite is turned with pygame.transform.rotate, and should point at the target. Drag "
        "the target."
    ),
    cause=(
        "With y down, atan2's positive angles are clockwise, but pygame rotates counter-clockwise. "
        "Flip the sign of dy."
    ),
    hides="when the target is level with the sprite",
    explained_by=EXPLANATION,
    opening=Scene(),
    examine=examine,
    y_axis="down",
)
