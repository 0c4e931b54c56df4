"""The dot product: ahead or behind, and a view cone."""

from dataclasses import dataclass, replace
from typing import Annotated

from demo.lessons import common
from demo.model.blocks import Line, Verdict, Working, line, note, presets
from demo.model.constructions import cone, moved, on_circle
from demo.model.fields import Heading, Number, Size
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import ORIGIN, Area, Around, Grip, Knob, Mark, RightAngle, Segment
from demo.model.numbers import degrees, settled_pair, sharpened, show
from demo.model.phrases import GIVEN, VERDICT, comparison, label, words
from demo.model.readings import read
from demo.model.snippets import code
from mathcore import Vec2, direction, displacement, dot, in_range, in_range_rooted, in_view_cone
from mathcore.working.lengths import distance_steps
from mathcore.working.paper import Amount, difference, quotient, sign, total
from mathcore.working.products import cosine_between, dot_steps
from mathcore.working.turns import cosine, to_radians, unit_at

PLACES = {"Ahead": Vec2(4, 0), "Beside": Vec2(0, 4), "Behind": Vec2(-4, 0)}


@dataclass(frozen=True)
class Guard:
    position: Vec2 = Vec2(0, 0)
    facing: Heading = 0
    half_angle: Annotated[float, Number(0, 180)] = 45
    range: Size = 6


@dataclass(frozen=True)
class Scene:
    guard: Guard = Guard()
    player: Vec2 = Vec2(4, 3)


def ahead_by(scene: Scene) -> Amount:
    return dot_steps(
        unit_at(scene.guard.facing), distance_steps(scene.guard.position, scene.player).legs
    ).value


def draw(scene: Scene, view: View) -> Figure:
    guard, player, at = scene.guard, scene.player, scene.guard.position
    facing, steps = unit_at(guard.facing), distance_steps(at, player)
    along, forward = dot_steps(facing, steps.legs), moved(ORIGIN, facing)
    projection = read("dot", "Player", dot, forward, displacement(at, player))
    unit_dot = read("unit_dot", "Player", cosine_between, facing, steps.legs)
    in_cone = read(
        "in_cone", "Player", in_view_cone, at, forward, to_radians(guard.half_angle), player
    )
    close = read(
        "in_range", "Player", in_range_rooted if view.rooted else in_range, at, player, guard.range
    )
    seen = bool(in_cone.value and close.value)

    shadow = show(along.value, Ink.GOOD)
    factors = sharpened(lambda a, b, c, d: dot_steps((a, c), (b, d)).value, along.factors, shadow)
    lines = [
        line("to player", "v = {}", common.inked(steps.legs), step="legs"),
        line("facing", "f = {}", facing, step=GIVEN),
        line("dot", "f·v = {}×{} + {}×{} = {}", *factors, shadow),
    ]
    verdict = Verdict("Same spot: no direction, so no angle", Ink.MUTED)
    if player != at:
        edge, cos = settled_pair(
            cosine(guard.half_angle),
            Ink.ENEMY,
            cosine_between(facing, steps.legs),
            Ink.D,
            in_cone.value,
        )
        reach = common.compared_pair(steps, guard.range, Ink.ENEMY, close.value, view)
        lines.extend(
            [
                line(
                    "unit dot",
                    "{} ÷ {} = {}",
                    *sharpened(quotient, (shadow, show(steps.root, Ink.D)), cos),
                    cos,
                ),
                line("edge", "cos {} = {}", degrees(guard.half_angle), edge),
                Line("cone", comparison(edge, cos, in_cone.value)),
                Line("d and r" if view.rooted else "d² and r²", comparison(*reach, close.value)),
            ]
        )
        side = {1: "Ahead", 0: "Beside", -1: "Behind"}[sign(along.value)]
        outcome = "seen" if seen else "too far to see" if in_cone.value else "outside the cone"
        verdict = Verdict(
            f"{'✓ ' if seen else ''}{side}, and {outcome}", Ink.ENEMY if seen else Ink.MUTED
        )

    foot, arm = moved(at, facing, along.value), guard.range or 2
    handle, corner = (
        moved(at, facing, arm),
        on_circle(at, arm, total(guard.facing, guard.half_angle)),
    )
    marks: list[Mark] = [
        common.token("Player", player, Ink.PLAYER, "player"),
        common.token("Guard", at, Ink.ENEMY, "guard", "position", radius=guard.range),
        Knob(
            handle,
            Ink.ENEMY,
            words("turn", Ink.ENEMY),
            Grip("Guard", ("guard", "facing"), Around(at)),
        ),
        Knob(
            corner,
            Ink.ENEMY,
            label("half angle", degrees(guard.half_angle), Ink.ENEMY),
            Grip("Guard", ("guard", "half_angle"), Around(at, guard.facing)),
        ),
        common.range_ring("Guard", at, guard.range, Ink.ENEMY, False, view, "guard", "range"),
        Area(
            cone(at, guard.range, guard.facing, guard.half_angle),
            Ink.ENEMY,
            None,
            seen,
            not seen,
            VERDICT,
        ),
        Segment(at, handle, Ink.MUTED, dashed=True, bold=False),
        Segment(at, foot, Ink.GOOD, label("f·v", along.value, Ink.GOOD), step="dot"),
        Segment(player, foot, Ink.MUTED, dashed=True, bold=False, step="dot"),
        RightAngle(foot, at, player, "dot"),
        Segment(at, player, Ink.D, words("v", Ink.D), arrow=True),
        Segment(at, moved(at, facing), Ink.ENEMY, words("f", Ink.ENEMY), arrow=True),
    ]
    lookout = replace(guard, position=Vec2(0, 0), facing=0)
    return Figure(
        "Can the guard see you?",
        "Multiply the x parts, multiply the y parts, and add. This dot product, f·v, says how "
        "far ahead you are along the guard's facing, f. Drag the player.",
        tuple(marks),
        (
            Working(tuple(lines), verdict),
            presets("Stand", scene, {name: Scene(lookout, spot) for name, spot in PLACES.items()}),
            note(
                "As f has length 1, f·v is v's shadow on f, its projection, which can be any "
                "size. Divide by v's length, a root in either mode, and it is the cosine (cos) "
                "of their angle: 1 ahead, 0 beside, −1 behind."
            ),
            code(
                {
                    "gx, gy": at,
                    "px, py": player,
                    "fx, fy": forward,
                    "half": to_radians(guard.half_angle),
                    "r": guard.range,
                },
                "vx, vy = px - gx, py - gy",
                ("dot = fx*vx + fy*vy", projection),
                "d = math.hypot(vx, vy)",
                ("in_cone = dot >= d*math.cos(half)", in_cone),
                ("near = d <= r" if view.rooted else "near = vx*vx + vy*vy <= r*r", close),
            ),
        ),
        lambda: [projection, unit_dot, in_cone, close],
    )


LESSON = Lesson(
    "dot",
    "Dot product",
    common.WHICH_WAY,
    "Ahead or behind, and view cones",
    Scene(),
    draw,
    compares=True,
    challenges=(
        Goal(
            "sneak",
            "Sneak up: stand within the guard's range, where f·v is negative.",
            "Negative means behind. The guard faces along the short arrow.",
            Scene(Guard(facing=90), Vec2(4, 5)),
            ("player",),
            lambda s: (
                sign(ahead_by(s)) == -1 and in_range(s.guard.position, s.player, s.guard.range)
            ),
        ),
        Prediction(
            "projection",
            "The guard faces along f = (0, 1). What is f·v?",
            "Multiply the x parts, multiply the y parts, and add.",
            Scene(Guard(facing=90), Vec2(3, -4)),
            ahead_by,
            (
                (
                    lambda s: direction(s.guard.position, s.player).y,
                    "That normalises v first. f·v itself can be any size.",
                ),
                (lambda s: difference(0, ahead_by(s)), "The player is behind, so it is negative."),
                (lambda s: s.player.x, "That is how far to the side. Pair x with x and y with y."),
            ),
        ),
    ),
)
