"""Bug: a turn that was not wrapped to the short way round."""

from demo.kit import *
from demo.lessons.angles import LESSON as EXPLANATION
from demo.lessons.bugs.lab import Finding, Run, bug_page, run_both
from mathcore.for_the_app import mistakes

FRAMES = 90
DEGREES_A_FRAME = 4


@dataclass(frozen=True)
class Scene:
    facing: Heading = 170
    target: Heading = -170
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES


def examine(scene: Scene, view: View) -> Finding:
    versions = mistakes.long_turn_wrong, mistakes.long_turn_right
    wrong, right = runs = run_both(*versions, facing=scene.facing, target=scene.target)
    return Finding(
        runs,
        marks=[
            Token(ORIGIN, "player", Ink.PLAYER, letter="T"),
            *ray("target", scene.target, Ink.D),
            *ray("facing", scene.facing, Ink.PLAYER),
            *sweep(wrong, scene, radius=3),
            *sweep(right, scene, radius=4),
        ],
        lines=[run.line("turn = {}", degrees(run.value, run.ink)) for run in runs],
        agree=round(wrong.value - right.value, 2) == 0,
        in_view=[(-7, -6), (6, 6)],
        axes=(),
    )


def ray(name: str, angle: float, ink: Ink) -> list[Mark]:
    tip, grip = on_circle(ORIGIN, 5.5, angle), Grip(name, (name,), Around(ORIGIN))
    knob = Knob(tip, ink, label=label(name, degrees(angle), ink), grip=grip)
    return [knob, Segment(ORIGIN, tip, ink, bold=False)]


def sweep(run: Run, scene: Scene, *, radius: float) -> list[Mark]:
    most = DEGREES_A_FRAME * scene.frame
    turned = max(-most, min(most, run.value))
    path = arc(ORIGIN, radius, scene.facing, turned)
    return run.journey(path, approximately(degrees(turned)), dotted=False)


PAGE = bug_page(
    "long-turn",
    "The turret turns the long way round",
    blurb="Headings jump at 180°",
    prompt="Both turrets turn from their facing to the target. Drag either knob, and press Space.",
    cause=(
        "Headings jump from 180° to −180°, so subtracting can give nearly a full turn. Wrap the "
        "result to between −180° and 180°, as signed_angle does."
    ),
    hides="unless the short way crosses 180°",
    explained_by=EXPLANATION,
    opening=Scene(),
    examine=examine,
    motion=frame_counter(lambda scene: scene.frame == FRAMES),
)
