"""Angles: degrees, radians and fractions of a turn."""

from dataclasses import dataclass, replace
from typing import Annotated

from demo.lessons import common
from demo.model.blocks import Verdict, Working, line, note, presets
from demo.model.constructions import on_circle
from demo.model.fields import Degrees, Number
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import ORIGIN, Angle, Around, Grip, Knob, Mark, Note, Segment, Token
from demo.model.numbers import degrees, show
from demo.model.phrases import approximately, label, words
from demo.model.readings import step
from demo.model.snippets import code
from mathcore.working.paper import sign, total
from mathcore.working.turns import cosine, to_radians, turn_steps

RAY = 5
NAMED_TURNS = {
    0.25: "A quarter turn {}: a right angle",
    0.5: "A half turn {}: a straight line",
    0.75: "Three quarter turns {}",
    1: "A full turn {}",
    0: "No turn at all",
}


@dataclass(frozen=True)
class Scene:
    first: Degrees = 0
    second: Annotated[float, Number(-720, 720)] = 60


def draw(scene: Scene, view: View) -> Figure:
    turn = turn_steps(scene.first, scene.second)
    angle = degrees(turn.degrees, Ink.D)
    marks: list[Mark] = [
        Angle(ORIGIN, scene.first, float(turn.degrees), Ink.D, label("θ", angle, Ink.D, "turn"), 2),
        Segment(ORIGIN, (6, 0), Ink.MUTED, dashed=True, bold=False),
        Note((6, 0), words("+x: 0°", Ink.MUTED)),
        Token(ORIGIN, "player", Ink.PLAYER, "T"),
    ]
    for name, field, ink, facing in (
        ("Start", "first", Ink.PLAYER, scene.first),
        ("End", "second", Ink.ENEMY, scene.second),
    ):
        tip, caption = (
            on_circle(ORIGIN, RAY, facing),
            words(f"{name} {approximately(degrees(facing))}", ink),
        )
        marks.extend(
            [
                Segment(ORIGIN, tip, ink),
                Knob(tip, ink, caption, Grip(name, (field,), Around(ORIGIN))),
            ]
        )

    way = common.turning_word(sign(turn.degrees), view)
    working = Working(
        (
            line("turn", "θ = {} − {} = {}", degrees(scene.second), degrees(scene.first), angle),
            line("turns", "{} ÷ 360 = {}", turn.degrees, show(turn.turns, Ink.D)),
            line("radians", "{} × π ÷ 180 = {}", turn.degrees, show(turn.radians, Ink.D)),
        ),
        Verdict(NAMED_TURNS.get(float(turn.turns.copy_abs()), "It turns {}").format(way), Ink.D),
    )
    sizes = {"Quarter": 90, "Half": 180, "Full": 360}
    readings = [step(name, "Turn", turn, name) for name in ("degrees", "turns", "radians")]
    return Figure(
        "How far has the turret turned?",
        "An angle, written θ (theta), is an amount of turning. Drag the end of either ray.",
        tuple(marks),
        (
            working,
            presets(
                "Turn",
                scene,
                {
                    k: replace(scene, second=float(total(scene.first, size)))
                    for k, size in sizes.items()
                },
            ),
            note(
                "A full turn is 360 degrees, or 2π radians, where π (pi) is about 3.14. "
                "Python's math.cos and math.sin, which turn an angle into x and y, take "
                f"radians. With y {'up' if view.y_up else 'down'}, a positive angle "
                f"turns {common.turning_word(1, view)}."
            ),
            note(
                "Angles a full turn apart point the same way: −340° ends where 20° does, the "
                "long way round."
            ),
            code(
                {"start": scene.first, "end": scene.second},
                ("degrees = end - start", readings[0]),
                ("turns = degrees / 360", readings[1]),
                ("radians = math.radians(degrees)", readings[2]),
            ),
        ),
        lambda: readings,
        axes=(),
        frame=((-5, -5), (5, 5)),
    )


LESSON = Lesson(
    "angles",
    "Angles",
    common.HOW_FAR,
    "Degrees, radians and turns",
    Scene(),
    draw,
    challenges=(
        Goal(
            "right-angle",
            "Drag the end ray until the two rays make a right angle.",
            "A right angle is a quarter turn, 90°. The arc becomes a square.",
            Scene(30, 60),
            ("second",),
            lambda s: cosine(turn_steps(s.first, s.second).degrees) == 0,
        ),
        Prediction(
            "radians",
            "How many radians is this turn of 270°? Give two decimal places.",
            "A full turn is 2π radians.",
            Scene(0, 270),
            lambda s: to_radians(s.second),
            (
                (lambda s: s.second, "That is in degrees. Multiply by π ÷ 180."),
                (lambda s: to_radians(360), "That is a full turn. This is three quarters of one."),
            ),
        ),
    ),
)
