"""Arc length, and why angles come in radians."""

from dataclasses import dataclass
from typing import Annotated

from demo.lessons import common
from demo.model.blocks import Slider, Working, line, note
from demo.model.constructions import arc, on_circle, stops, unrolled, whole_steps
from demo.model.fields import Fraction, Number, Size
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import (
    ORIGIN,
    Along,
    Angle,
    Around,
    Grip,
    Knob,
    Mark,
    Ring,
    Segment,
    Token,
    Trail,
)
from demo.model.numbers import degrees, sharpened, show
from demo.model.phrases import GIVEN, VERDICT, label, words
from demo.model.readings import read
from demo.model.snippets import code
from mathcore import arc_length, circumference, lerp_unclamped
from mathcore.working.paper import product, total
from mathcore.working.turns import to_degrees, to_radians

DOWNWARD = -90


@dataclass(frozen=True)
class Scene:
    radius: Size = 2
    angle: Annotated[float, Number(0, 360)] = 135
    unroll: Fraction = 1


def swing(scene: Scene) -> float:
    return arc_length(scene.radius, to_radians(scene.angle))


def draw(scene: Scene, view: View) -> Figure:
    r, hand, theta = scene.radius, (0, scene.radius), to_radians(scene.angle)
    radians = read("radians", "Swing", to_radians, scene.angle)
    path, around = (
        read("arc_length", "Swing", arc_length, r, theta),
        read("circumference", "Swing", circumference, r),
    )
    tip, tape = (
        on_circle(hand, r, total(DOWNWARD, scene.angle)),
        unrolled(r, scene.angle, scene.unroll),
    )
    marks: list[Mark] = [
        Knob(
            tip,
            Ink.PLAYER,
            words("tip", Ink.PLAYER),
            Grip("Swing", ("angle",), Around(hand, DOWNWARD)),
        ),
        Token(
            hand,
            "player",
            Ink.PLAYER,
            "P",
            None,
            Grip("radius", ("radius",), Along(ORIGIN, (0, 1))),
        ),
        Ring(hand, r, Ink.MUTED, is_range=False, step=GIVEN),
        Segment(hand, ORIGIN, Ink.PLAYER, dashed=True, bold=False),
        Segment(hand, tip, Ink.PLAYER, label("r", r, Ink.PLAYER)),
        Angle(hand, DOWNWARD, scene.angle, Ink.DX, label("θ", degrees(scene.angle), Ink.DX)),
        Trail(arc(hand, r, DOWNWARD, scene.angle), Ink.D, bold=True),
        Trail(tape, Ink.D, bold=True, step="arc"),
        Knob(tape[-1], Ink.D, label("arc", path.value, Ink.D), step="arc"),
        Knob((around.value, 0), Ink.MUTED, label("2πr", around.value, Ink.MUTED), step=VERDICT),
    ]
    for count in whole_steps(theta if r else 0):
        marks.append(
            Knob(on_circle(hand, r, total(DOWNWARD, to_degrees(count))), Ink.DX, step="radians")
        )
        marks.append(
            Knob((arc_length(r, count), 0), Ink.DX, words(f"{count} r", Ink.DX), step="radians")
        )
    swept = show(path.value, Ink.D)
    sword, turn = sharpened(product, (show(r, Ink.PLAYER), show(theta, Ink.DX)), swept)
    return Figure(
        "How far does the sword's tip travel?",
        "The tip follows an arc: part of a circle. Drag the tip to swing further, or the player "
        "for a longer sword.",
        tuple(marks),
        (
            Working(
                (
                    line("radians", "θ = {} × π ÷ 180 = {}", scene.angle, turn),
                    line("arc", "r × θ = {} × {} = {}", sword, turn, swept),
                    line(
                        "circle",
                        "2πr = 2 × π × {} = {}",
                        sword,
                        around.value,
                        step=VERDICT,
                    ),
                )
            ),
            Slider("Unroll onto the ruler", ("unroll",), scene.unroll, stops(0, 1, 0.02)),
            note(
                "One radian is the angle whose arc is one radius long. So θ in radians counts "
                "the radii along the arc (the dots), and the arc is just r × θ. All the way "
                "round, the circumference, is 2π radii."
            ),
            code(
                {"r": r, "degrees": scene.angle},
                ("theta = math.radians(degrees)", radians),
                ("arc = r * theta", path),
                ("around = 2 * math.pi * r", around),
            ),
        ),
        lambda: [radians, path, around],
        axes=("ruler", "y"),
        frame=((lerp_unclamped(0, around.value, 1.06), 0),),
    )


LESSON = Lesson(
    "arcs",
    "Arcs",
    common.MOVING,
    "Arc length, and why radians",
    Scene(),
    draw,
    challenges=(
        Prediction(
            "quarter",
            "A sword of length 3 swings 90°. How far does its tip travel? Give two decimal places.",
            "Turn the angle into radians first.",
            Scene(3, 90),
            swing,
            (
                (lambda s: product(s.radius, s.angle), "That uses degrees. r × θ needs radians."),
                (lambda s: to_radians(s.angle), "That is θ. Multiply it by r."),
                (
                    lambda s: circumference(s.radius),
                    "That is the whole circle. The swing is a quarter of it.",
                ),
            ),
        ),
        Goal(
            "pi-radii",
            "Swing until the arc is exactly π radii long.",
            "The whole circle is 2π radii.",
            Scene(angle=60),
            ("angle",),
            lambda s: s.angle == 180,
        ),
    ),
)
