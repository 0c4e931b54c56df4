"""Bug: degrees given to functions that take radians."""

from demo.kit import *
from demo.lessons.angles import LESSON as EXPLANATION
from demo.lessons.bugs.lab import Finding, Run, bug_page, run_both
from mathcore.for_the_app import heading_degrees, mistakes

FRAMES = 60
FLIGHT = 5


@dataclass(frozen=True)
class Scene:
    angle: Heading = 90
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES


def examine(scene: Scene, view: View) -> Finding:
    wrong, right = runs = run_both(
        mistakes.degrees_wrong, mistakes.degrees_right, degrees=scene.angle
    )
    handle, aim = on_circle(ORIGIN, 6, scene.angle), label("aim", degrees(scene.angle), Ink.PLAYER)
    return Finding(
        runs,
        marks=[
            Knob(handle, Ink.PLAYER, label=aim, grip=Grip("Aim", ("angle",), Around(ORIGIN))),
            Knob(ORIGIN, Ink.PLAYER),
            Segment(ORIGIN, handle, Ink.PLAYER, dashed=True, bold=False),
            Angle(ORIGIN, 0, scene.angle, Ink.PLAYER),
            *(mark for run in runs for mark in rocket(run, scene.frame)),
        ],
        lines=[run.line("aim = {}", run.value) for run in runs],
        agree=wrong.value == right.value,
        in_view=[(-6, -6), (6, 6)],
    )


def rocket(run: Run, frame: int) -> list[Mark]:
    spots = [moved(ORIGIN, run.value, FLIGHT * each / FRAMES) for each in frames_up_to(frame, 10)]
    return run.journey(spots, approximately(degrees(heading_degrees(run.value))))


PAGE = bug_page(
    "degrees",
    "It flies off at a strange angle",
    blurb="Degrees where radians belong",
    prompt="Both rockets are launched at the same angle. Drag the knob to aim, and press Space.",
    cause=(
        "math.cos and math.sin turn an angle into x and y, and they take radians: 90 radians is "
        "over 14 full turns. Convert with math.radians."
    ),
    hides="at 0°, which is also 0 radians",
    explained_by=EXPLANATION,
    opening=Scene(),
    examine=examine,
    motion=frame_counter(lambda scene: scene.frame == FRAMES),
)
