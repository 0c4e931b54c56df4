"""Quarter turns without trigonometry, and left or right."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from demo.lessons import common
from demo.model.blocks import Verdict, Working, line, note, presets
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import ORIGIN, Angle, Grip, Knob, Mark, Note, Segment
from demo.model.numbers import show
from demo.model.phrases import placed, words
from demo.model.readings import read
from demo.model.snippets import code
from mathcore import Vec, Vec2, cross, dot, rotate_90, rotate_180, rotate_270
from mathcore.working.paper import sign
from mathcore.working.products import cross_steps
from mathcore.working.turns import heading_degrees

Turn = Literal["90", "180", "270"]
TURNS: dict[Turn, tuple[Callable[[Vec], Vec], str]] = {
    "90": (rotate_90, "(−y, x)"),
    "180": (rotate_180, "(−x, −y)"),
    "270": (rotate_270, "(y, −x)"),
}


@dataclass(frozen=True)
class Scene:
    v: Vec2 = Vec2(4, 1)
    turn: Turn = "90"
    target: Vec2 = Vec2(3, -2)


def draw(scene: Scene, view: View) -> Figure:
    v, target = scene.v, scene.target
    turned = {
        turn: read(f"rotate_{turn}", "v", function, v) for turn, (function, _) in TURNS.items()
    }
    side, (across,) = read("cross", "Target", cross, v, target), cross_steps(v, target)
    marks: list[Mark] = [
        Knob(v, Ink.PLAYER, placed("v", v, Ink.PLAYER), Grip("v", ("v",))),
        common.token("Target", target, Ink.ENEMY, "target"),
        Segment(ORIGIN, v, Ink.PLAYER, arrow=True),
        Segment(ORIGIN, target, Ink.ENEMY, dashed=True, bold=False),
    ]
    for turn, result in turned.items():
        ink = Ink.D if turn == scene.turn else Ink.MUTED
        marks.append(
            Segment(ORIGIN, result.value, ink, arrow=True, bold=turn == scene.turn, step="turn")
        )
        marks.append(Note(result.value, placed(f"{turn}°:", result.value, ink), "turn"))
    if any(v):
        marks.append(
            Angle(
                ORIGIN, heading_degrees(v), float(scene.turn), Ink.D, words(f"{scene.turn}°", Ink.D)
            )
        )

    positive, negative = ("left", "right") if view.y_up else ("right", "left")
    verdicts = {
        1: f"Positive: the target is on your {positive}",
        -1: f"Negative: the target is on your {negative}",
        0: "Zero: the target is on neither side",
    }
    formula = TURNS[scene.turn][1]
    return Figure(
        "Which way is sideways?",
        "You stand at (0, 0) and face along v. A quarter turn only swaps its parts and flips a "
        "sign. Drag the tip of v.",
        tuple(marks),
        (
            Working(
                (
                    line(
                        "turn",
                        f"{formula} = {{}}",
                        [show(part, Ink.D) for part in turned[scene.turn].value],
                    ),
                )
            ),
            presets("Turn by", scene, {f"{turn}°": replace(scene, turn=turn) for turn in TURNS}),
            note(
                f"With y {'up' if view.y_up else 'down'}, (−y, x) turns "
                f"{common.turning_word(1, view)}. Press Y: the same numbers turn the other way."
            ),
            note(
                "Left or right of me? The cross product tells: multiply v's x by the target's y, "
                "then take away v's y times the target's x."
            ),
            Working(
                (
                    line(
                        "cross",
                        "{}×{} − {}×{} = {}",
                        *across.factors,
                        show(across.value, Ink.ENEMY),
                    ),
                ),
                Verdict(verdicts[sign(across.value)], Ink.ENEMY),
            ),
            code(
                {"x, y": v, "tx, ty": target},
                (f"turned = {formula.replace('−', '-')}", turned[scene.turn]),
                ("side = x*ty - y*tx", side),
            ),
        ),
        lambda: [*turned.values(), side],
        frame=((-5, -5), (5, 5)),
    )


LESSON = Lesson(
    "turns",
    "Turns",
    common.WHICH_WAY,
    "Quarter turns, left and right",
    Scene(),
    draw,
    challenges=(
        Prediction(
            "quarter",
            "Turn v = (2, 5) by 90°. What is the x part of the result?",
            "(x, y) becomes (−y, x).",
            Scene(Vec2(2, 5)),
            lambda s: rotate_90(s.v).x,
            (
                (
                    lambda s: rotate_270(s.v).x,
                    "That is the 270° turn. After swapping, flip the new x.",
                ),
                (lambda s: rotate_180(s.v).x, "That is the half turn. Swap the parts too."),
            ),
        ),
        Goal(
            "behind",
            "Put the target behind you, where the cross product is 0.",
            "The cross product is 0 for opposite vectors as well as for parallel ones.",
            Scene(),
            ("target",),
            lambda s: cross_steps(s.v, s.target)[0].value == 0 and sign(dot(s.v, s.target)) == -1,
        ),
    ),
)
