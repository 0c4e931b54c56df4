"""Direction: subtract, then normalise."""

from dataclasses import dataclass

from demo.lessons import common
from demo.model.blocks import Slider, Verdict, Working, line, note
from demo.model.constructions import moved, stops
from demo.model.fields import Size
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import Angle, Knob, Mark, Ring, Segment, Triangle
from demo.model.numbers import degrees, sharpened
from demo.model.phrases import GIVEN, label, placed, words
from demo.model.readings import read
from demo.model.snippets import code
from mathcore import Vec2, direction, displacement, distance, heading
from mathcore.working.lengths import distance_steps, step_toward
from mathcore.working.paper import Amount, product, to_hundredths
from mathcore.working.turns import heading_degrees


@dataclass(frozen=True)
class Scene:
    a: Vec2 = Vec2(1, 1)
    target: Vec2 = Vec2(5, 4)
    speed: Size = 2


def draw(scene: Scene, view: View) -> Figure:
    a, target = scene.a, scene.target
    steps, offset = distance_steps(a, target), displacement(a, target)
    d, aim = (
        read("distance", "A", distance, a, target),
        read("direction", "A", direction, a, target),
    )
    stride, angle = (
        read("step", "A", step_toward, a, target, scene.speed),
        read("heading", "A", heading, offset),
    )
    marks: list[Mark] = [
        common.token("A", a, Ink.PLAYER, "a"),
        common.token("Target", target, Ink.ENEMY, "target"),
        Ring(a, 1, Ink.MUTED, label=words("unit circle", Ink.MUTED), is_range=False, step=GIVEN),
        Triangle(a, target, (*common.leg_labels(steps), None), bold=False),
    ]
    lines = [
        line("subtract", "{} − {} = {}", target, a, common.inked(steps.legs), step="legs"),
        common.length_line(steps),
    ]
    verdict = Verdict("Same spot: the zero vector has no direction", Ink.ENEMY)

    def scaled(*parts: Amount) -> tuple[Amount, ...]:
        return tuple(product(part, scene.speed) for part in parts)

    if aim.value:
        unit, turn = steps.unit, degrees(heading_degrees(offset), Ink.D)
        pace = scaled(*unit)
        lines.extend(
            [
                line(
                    "normalise",
                    "{} ÷ {} = {}",
                    common.inked(steps.legs),
                    common.unit_divisor(steps),
                    unit,
                ),
                line("step", "{} × {} = {}", sharpened(scaled, unit, *pace), scene.speed, pace),
                line(
                    "heading", "θ = atan2({}, {}) = {}", *reversed(common.inked(steps.legs)), turn
                ),
            ]
        )
        marks.extend(
            [
                Segment(a, moved(a, pace), Ink.GOOD, arrow=True, dashed=True, step="step"),
                Knob(moved(a, pace), Ink.GOOD, placed("step", pace, Ink.GOOD), step="step"),
                Segment(
                    a,
                    moved(a, unit),
                    Ink.PLAYER,
                    placed("direction", unit, Ink.PLAYER),
                    True,
                    step="normalise",
                ),
                Angle(a, 0, heading_degrees(offset), Ink.D, label("θ", turn, Ink.D, "heading")),
            ]
        )
    return Figure(
        "Which way should the arrow fly?",
        "Subtract, then divide by the length. That is normalising: it leaves a direction, a "
        "unit vector of length 1. Drag the target.",
        tuple(marks),
        (
            Working(tuple(lines), None if aim.value else verdict),
            Slider("Speed", ("speed",), scene.speed, stops(0, 5, 0.5)),
            note(
                "Every direction ends on the unit circle, however far the target is. The heading "
                "is its angle from +x, which atan2(Δy, Δx) finds. In the code, math.hypot is "
                "Pythagoras in one call. Try the target on top of A."
            ),
            code(
                {"ax, ay": a, "tx, ty": target, "speed": scene.speed},
                "dx, dy = tx - ax, ty - ay",
                ("d = math.hypot(dx, dy)", d),
                "if d > 0:",
                ("    x, y = dx / d, dy / d", aim),
                ("    step = x*speed, y*speed", stride),
                ("    radians = math.atan2(dy, dx)", angle),
            ),
        ),
        lambda: [d, aim, stride, angle],
        frame=((-1, 0), (5, 4)),
    )


LESSON = Lesson(
    "direction",
    "Direction",
    common.WHICH_WAY,
    "Subtract, then normalise",
    Scene(),
    draw,
    challenges=(
        Prediction(
            "x-part",
            "What is the x part of the direction from A to the target?",
            "Find Δx and d, then divide Δx by d.",
            Scene(Vec2(4, 0), Vec2(1, 4)),
            lambda s: direction(s.a, s.target).x,
            (
                (lambda s: displacement(s.a, s.target).x, "That is Δx. Divide it by the length."),
                (
                    lambda s: direction(s.target, s.a).x,
                    "That points away. Subtract A from the target.",
                ),
            ),
        ),
        Goal(
            "heading",
            "Drag the target until the heading is 135°.",
            "That is halfway between +y and −x: the legs are the same size, and Δx is negative.",
            Scene(),
            ("target",),
            lambda s: (
                s.a != s.target
                and to_hundredths(heading_degrees(displacement(s.a, s.target))) == 135
            ),
        ),
    ),
)
