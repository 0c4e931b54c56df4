"""The length of a vector."""

from dataclasses import dataclass

from demo.lessons import common
from demo.model.blocks import Working, note, presets
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import ORIGIN, Grip, Knob, Segment, Triangle
from demo.model.phrases import GIVEN, label, placed
from demo.model.readings import read
from demo.model.snippets import code
from mathcore import Vec2, length, length_squared, missing_leg
from mathcore.working.lengths import length_steps
from mathcore.working.paper import sign, total

PRESETS = {"(3, 4)": Vec2(3, 4), "(6, 8)": Vec2(6, 8), "(−4, 3)": Vec2(-4, 3)}


@dataclass(frozen=True)
class Scene:
    v: Vec2 = Vec2(3, 4)


def draw(scene: Scene, view: View) -> Figure:
    v, steps = scene.v, length_steps(scene.v)
    readings = [read("length_squared", "v", length_squared, v), read("length", "v", length, v)]
    labels = (
        label("x", v.x, Ink.DX),
        label("y", v.y, Ink.DY),
        label("‖v‖", steps.root, Ink.D, "root"),
    )
    return Figure(
        "How fast is the ship going?",
        "A vector is a step: so far across, so far up or down. This one, v, is how far the ship "
        "moves each second. Drag its tip.",
        (
            Triangle(ORIGIN, v, labels, areas=common.area_labels(steps, ("x", "y", "‖v‖"))),
            Segment(ORIGIN, v, Ink.D, arrow=True),
            Knob(v, Ink.D, placed("v", v, Ink.D), Grip("v", ("v",))),
        ),
        (
            Working((*common.square_lines(steps, "‖v‖", GIVEN), common.root_line(steps, "‖v‖"))),
            presets("Try", scene, {name: Scene(preset) for name, preset in PRESETS.items()}),
            note(
                "‖v‖ means the length of v: the hypotenuse of its triangle. Doubling both parts "
                "doubles the length, and a minus sign makes no difference to it."
            ),
            code(
                {"x, y": v},
                ("squared = x*x + y*y", readings[0]),
                ("length = math.sqrt(squared)", readings[1]),
            ),
        ),
        lambda: readings,
        frame=((-4, -1), (7, 8)),
    )


LESSON = Lesson(
    "length",
    "Length",
    common.HOW_FAR,
    "A vector is a right triangle",
    Scene(),
    draw,
    challenges=(
        Goal(
            "five-leftward",
            "Make a vector of length 5 that points to the left of the y axis.",
            "Squaring removes a minus sign, so (3, 4) has relatives with a negative x.",
            Scene(Vec2(2, 2)),
            ("v",),
            lambda s: length_steps(s.v).root == 5 and sign(s.v.x) == -1,
        ),
        Prediction(
            "negative-part",
            "How long is (−5, 12)?",
            "(−5)² is +25.",
            Scene(Vec2(-5, 12)),
            lambda s: length(s.v),
            (
                (lambda s: length_squared(s.v), "That is the length squared. Take the root."),
                (lambda s: missing_leg(s.v.y, s.v.x), "That takes (−5)² as −25. It is +25."),
                (
                    lambda s: total(*s.v),
                    "That adds the parts. Add their squares, then take the root.",
                ),
            ),
        ),
    ),
)
