"""Bug: degrees given to functions that take radians."""

from dataclasses import dataclass
from typing import Annotated

from demo.lessons.angles import LESSON as EXPLANATION
from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.model.constructions import frames_up_to, moved, on_circle
from demo.model.fields import Heading, Number
from demo.model.figure import View
from demo.model.inks import Ink
from demo.model.lesson import frame_counter
from demo.model.marks import ORIGIN, Angle, Around, Grip, Knob, Mark, Segment
from demo.model.numbers import degrees
from demo.model.phrases import approximately, label
from mathcore import inverse_lerp, lerp, mistakes
from mathcore.working.turns import heading_degrees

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
    handle = on_circle(ORIGIN, 6, scene.angle)
    marks: list[Mark] = [
        Knob(
            handle,
            Ink.PLAYER,
            label("aim", degrees(scene.angle), Ink.PLAYER),
            Grip("Aim", ("angle",), Around(ORIGIN)),
        ),
        Knob(ORIGIN, Ink.PLAYER),
        Segment(ORIGIN, handle, Ink.PLAYER, dashed=True, bold=False),
        Angle(ORIGIN, 0, scene.angle, Ink.PLAYER),
    ]
    for run in runs:
        spots = [
            moved(ORIGIN, run.value, lerp(0, FLIGHT, inverse_lerp(0, FRAMES, f)))
            for f in frames_up_to(scene.frame, 10)
        ]
        marks.extend(
            [
                run.trail(spots),
                run.token(spots[-1], approximately(degrees(heading_degrees(run.value)))),
            ]
        )
    lines = [run.line("aim = {}", run.value) for run in runs]
    return Finding(runs, marks, lines, wrong.value == right.value, frame=((-6, -6), (6, 6)))


PAGE = bug_page(
    "degrees",
    "It flies off at a strange angle",
    "Degrees where radians belong",
    "Both rockets are launched at the same angle. Drag the knob to aim, and press Space.",
    "math.cos and math.sin turn an angle into x and y, and they take radians: 90 radians is over "
    "14 full turns. Convert with math.radians.",
    "at 0°, which is also 0 radians",
    EXPLANATION,
    Scene(),
    examine,
    frame_counter(lambda scene: scene.frame == FRAMES),
)
