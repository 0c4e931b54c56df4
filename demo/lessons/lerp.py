"""Lerp and inverse lerp, as damage that falls off with distance."""

from dataclasses import dataclass, replace

from demo.lessons import common
from demo.model.blocks import Verdict, Working, line, note, presets
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import RIGHTWARD, Along, Grip, Knob, Mark, Segment, Token, Trail
from demo.model.numbers import settled, sharpened, show
from demo.model.phrases import label
from demo.model.readings import read
from demo.model.snippets import code
from mathcore import inverse_lerp, lerp, lerp_unclamped
from mathcore.working.blends import remap_steps
from mathcore.working.paper import Amount, quotient, sign


@dataclass(frozen=True)
class Scene:
    near: float = 10
    far: float = 20
    value: float = 15
    near_damage: float = 12
    far_damage: float = 4


def damage_at(scene: Scene) -> Amount:
    return remap_steps(
        scene.near, scene.far, scene.value, scene.near_damage, scene.far_damage
    ).result


def draw(scene: Scene, view: View) -> Figure:
    near, far, value, first, last = (
        scene.near,
        scene.far,
        scene.value,
        scene.near_damage,
        scene.far_damage,
    )
    t = read("t", "Target", inverse_lerp, near, far, value)
    damage = (
        read("damage", "Target", lerp, first, last, t.value)
        if t.value is not None
        else replace(t, name="damage")
    )
    marks: list[Mark] = [
        Token(
            (value, 0),
            "enemy",
            Ink.ENEMY,
            "T",
            label("value", value, Ink.ENEMY),
            Grip("value", ("value",), RIGHTWARD),
        ),
    ]
    for name, x, y, end in (("near", near, first, "t = 0"), ("far", far, last, "t = 1")):
        marks.extend(
            [
                common.axis_knob(name, x, Ink.DX),
                Knob(
                    (x, y),
                    Ink.DY,
                    label(f"{end}: damage", y, Ink.DY),
                    Grip(f"{name} damage", (f"{name}_damage",), Along((x, 0), (0, 1))),
                ),
                Segment((x, 0), (x, y), Ink.MUTED, dashed=True, bold=False),
            ]
        )

    working = Working((), Verdict("The ends are equal, so there is no way between them", Ink.ENEMY))
    if t.value is not None:
        steps = remap_steps(near, far, value, first, last)
        fraction, result = show(steps.t, Ink.D), show(steps.result, Ink.DY)
        unclamped = (
            fraction
            if steps.t == steps.unclamped
            else settled(steps.unclamped, Ink.D, (1, sign(steps.unclamped) == -1))
        )
        (weight,) = sharpened(
            lambda t: remap_steps(0, 1, t, first, last).result, [fraction], result
        )
        working = Working(
            (
                line("inverse", "({} − {}) ÷ ({} − {}) = {}", value, near, far, near, unclamped),
                line("clamp", "t = {}", fraction),
                line("lerp", "{} + ({} − {}) × {} = {}", first, last, first, weight, result),
            ),
            Verdict(
                "Between the ends"
                if steps.t == steps.unclamped
                else "Past an end, so t is clamped",
                Ink.D,
            ),
        )
        hit, before, beyond = (
            (value, damage.value),
            lerp_unclamped(near, far, -0.6),
            lerp_unclamped(near, far, 1.6),
        )
        marks.extend(
            [
                Trail(
                    ((before, first), (near, first), (far, last), (beyond, last)),
                    Ink.DY,
                    bold=True,
                    step="lerp",
                ),
                Segment(
                    (near, 0),
                    (lerp(near, far, t.value), 0),
                    Ink.D,
                    label("t", fraction, Ink.D),
                    step="clamp",
                ),
                Segment((value, 0), hit, Ink.ENEMY, dashed=True, bold=False, step="lerp"),
                Knob(hit, Ink.ENEMY, label("damage", result, Ink.ENEMY), step="lerp"),
            ]
        )
    return Figure(
        "How much does the blast hurt from here?",
        "Inverse lerp asks what fraction, t, of the way from near to far a value is. Lerp goes "
        "that fraction of the way between two other numbers. Drag the target, T.",
        tuple(marks),
        (
            working,
            presets(
                "Value", scene, {str(each): replace(scene, value=each) for each in (10, 15, 20, 60)}
            ),
            note(
                "Lerp is short for linear interpolation. Clamping keeps t from 0 to 1, so the "
                "damage levels off past each end."
            ),
            code(
                {"near, far": (near, far), "value": value, "first, last": (first, last)},
                "if near != far:",
                "    t = (value - near) / (far - near)",
                ("    t = max(0, min(1, t))", t),
                ("    damage = first + (last-first)*t", damage),
            ),
        ),
        lambda: [t, damage],
        axes=("distance", "damage"),
        frame=((0, -2),),
    )


LESSON = Lesson(
    "lerp",
    "Lerp",
    common.MOVING,
    "Part of the way, and damage falloff",
    Scene(),
    draw,
    challenges=(
        Prediction(
            "clamped",
            "The ends are 10 and 20, and the value is 25. What is t?",
            "Work out the fraction, then clamp it.",
            Scene(value=25),
            lambda s: inverse_lerp(s.near, s.far, s.value),
            (
                (
                    lambda s: remap_steps(s.near, s.far, s.value, 0, 1).unclamped,
                    "That is before clamping. t stops at 1.",
                ),
                (
                    lambda s: quotient(s.value, s.far),
                    "That is value ÷ far. Measure from the near end.",
                ),
            ),
        ),
        Goal(
            "six",
            "Drag the target to where the blast does exactly 6 damage.",
            "6 is three quarters of the way from 12 to 4.",
            Scene(far=22),
            ("value",),
            lambda s: damage_at(s) == 6,
        ),
    ),
)
