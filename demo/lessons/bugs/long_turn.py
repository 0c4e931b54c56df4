"""Bug: a turn that was not wrapped to the short way round."""

from dataclasses import dataclass
from typing import Annotated

from demo.lessons.angles import LESSON as EXPLANATION
from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.model.constructions import arc, on_circle
from demo.model.fields import Heading, Number
from demo.model.figure import View
from demo.model.inks import Ink
from demo.model.lesson import frame_counter
from demo.model.marks import ORIGIN, Around, Grip, Knob, Mark, Segment, Token
from demo.model.numbers import degrees
from demo.model.phrases import approximately, label
from mathcore import mistakes, move_towards, travel_distance
from mathcore.working.paper import difference, to_hundredths

FRAMES = 90
DEGREES_A_FRAME = 4
RADII = (3, 4)


@dataclass(frozen=True)
class Scene:
    facing: Heading = 170
    target: Heading = -170
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES


def examine(scene: Scene, view: View) -> Finding:
    wrong, right = runs = run_both(
        mistakes.long_turn_wrong, mistakes.long_turn_right, facing=scene.facing, target=scene.target
    )
    marks: list[Mark] = [Token(ORIGIN, "player", Ink.PLAYER, "T")]
    for name, angle, ink in (("target", scene.target, Ink.D), ("facing", scene.facing, Ink.PLAYER)):
        tip = on_circle(ORIGIN, 5.5, angle)
        marks.append(
            Knob(tip, ink, label(name, degrees(angle), ink), Grip(name, (name,), Around(ORIGIN)))
        )
        marks.append(Segment(ORIGIN, tip, ink, bold=False))
    for run, radius in zip(runs, RADII, strict=True):
        turned = move_towards(
            ORIGIN, (run.value, 0), travel_distance(DEGREES_A_FRAME, scene.frame)
        ).x
        path = arc(ORIGIN, radius, scene.facing, turned)
        marks.extend(
            [run.trail(path, dotted=False), run.token(path[-1], approximately(degrees(turned)))]
        )
    lines = [run.line("turn = {}", degrees(run.value, run.ink)) for run in runs]
    agree = to_hundredths(difference(wrong.value, right.value)) == 0
    return Finding(runs, marks, lines, agree, frame=((-7, -6), (6, 6)), axes=())


PAGE = bug_page(
    "long-turn",
    "The turret turns the long way round",
    "Headings jump at 180°",
    "Both turrets turn from their facing to the target. Drag either knob, and press Space.",
    "Headings jump from 180° to −180°, so subtracting can give nearly a full turn. Wrap the "
    "result to between −180° and 180°, as signed_angle does.",
    "unless the short way crosses 180°",
    EXPLANATION,
    Scene(),
    examine,
    frame_counter(lambda scene: scene.frame == FRAMES),
)
