"""Collisions between circles, and the signed gap."""

from dataclasses import dataclass

from demo.lessons import common
from demo.model.blocks import Line, Verdict, Working, line, note
from demo.model.constructions import toward
from demo.model.fields import Size
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import Grip, Knob, Mark, Outward, Ring, Segment
from demo.model.numbers import show
from demo.model.phrases import VERDICT, comparison, label, placed
from demo.model.readings import Reading, read
from demo.model.snippets import code
from mathcore import (
    Vec2,
    circles_collide,
    distance,
    distance_to_circle,
    signed_distance_circles,
    signed_distance_to_circle,
)
from mathcore.working.lengths import distance_steps
from mathcore.working.paper import difference, sign, total

STATES = {
    1: Verdict("Apart: the gap is positive", Ink.MUTED),
    0: Verdict("✓ Touching: the gap is 0", Ink.ENEMY),
    -1: Verdict("✓ Overlapping: the gap is negative", Ink.ENEMY),
}


@dataclass(frozen=True)
class Circle:
    center: Vec2 = Vec2(0, 0)
    radius: Size = 1


@dataclass(frozen=True)
class Scene:
    a: Circle = Circle(Vec2(3, 2), 2)
    b: Circle = Circle(Vec2(7, 5), 1)
    point: Vec2 = Vec2(-1, 2)


def gap_between(scene: Scene) -> float:
    return signed_distance_circles(scene.a.center, scene.a.radius, scene.b.center, scene.b.radius)


def draw(scene: Scene, view: View) -> Figure:
    a, b, point = scene.a, scene.b, scene.point
    both = (a.center, a.radius, b.center, b.radius)
    gap, hit = (
        read("signed_distance", "B", signed_distance_circles, *both),
        read("collide", "B", circles_collide, *both),
    )
    signed = read("signed_distance", "Point", signed_distance_to_circle, a.center, a.radius, point)
    clamped = read("distance", "Point", distance_to_circle, a.center, a.radius, point)
    steps, to_point, reach = (
        distance_steps(a.center, b.center),
        distance_steps(a.center, point),
        total(a.radius, b.radius),
    )

    gap_line, gap_shown = common.gap_line(steps, reach, gap.value, "gap", view.rooted)
    point_line, point_shown = common.gap_line(
        to_point, a.radius, signed.value, "signed", rooted=False
    )
    lines = [line("radii", "r₁ + r₂ = {} + {} = {}", a.radius, b.radius, show(reach, Ink.ENEMY))]
    d, r = common.compared_pair(steps, reach, Ink.ENEMY, hit.value, view)
    if view.rooted:
        lines.append(common.length_line(steps, shown=d))
        test: list[str | tuple[str, Reading]] = [
            "d = math.hypot(dx, dy)",
            ("hit = d <= r1 + r2", hit),
            ("gap = d - (r1 + r2)", gap),
        ]
    else:
        lines.append(line("square", "d² = {}² + {}² = {}", *common.inked(steps.legs), d))
        lines.append(line("reach", "{}² = {}", reach, r, step="square"))
        test = [
            "d2 = dx*dx + dy*dy",
            ("hit = d2 <= (r1 + r2)**2", hit),
            ("gap = math.sqrt(d2) - (r1 + r2)", gap),
        ]
    lines.extend([Line("compare", comparison(d, r, hit.value)), gap_line])

    marks: list[Mark] = []
    for name, circle, ink, size in (("A", a, Ink.PLAYER, "r₁"), ("B", b, Ink.ENEMY, "r₂")):
        grip = Grip(name, (name.lower(), "radius"), Outward(circle.center))
        marks.append(
            common.token(name, circle.center, ink, name.lower(), "center", radius=circle.radius)
        )
        marks.append(
            Ring(
                circle.center,
                circle.radius,
                ink,
                hit.value,
                label(size, circle.radius, ink),
                grip,
                False,
            )
        )
    a_edge, b_edge = (
        toward(a.center, b.center, a.radius),
        toward(a.center, b.center, difference(steps.root, b.radius)),
    )
    marks.extend(
        [
            Knob(point, Ink.GOOD, placed("Point", point, Ink.GOOD), Grip("Point", ("point",))),
            Segment(a.center, b.center, Ink.MUTED, bold=False),
            common.gap_segment(a_edge, b_edge, "gap", gap_shown, Ink.D),
            common.gap_segment(
                toward(a.center, point, a.radius), point, "signed", point_shown, Ink.GOOD
            ),
        ]
    )
    at_least_zero = line(
        "clamped", "max(0, {}) = {}", point_shown, point_shown if clamped.value else 0, step=VERDICT
    )
    return Figure(
        "Have they bumped into each other?",
        "Circles collide when their centres are at most r₁ + r₂ apart. Drag one into the other.",
        tuple(marks),
        (
            Working(tuple(lines), STATES[sign(gap.value)]),
            note(
                "The point could be a bullet. Its signed distance to A is √(Δx² + Δy²) − r₁, "
                "negative inside. Clamping stops that at 0. A fast bullet can jump right over A, "
                "so test its whole path."
            ),
            Working((point_line, at_least_zero)),
            *(
                []
                if view.rooted
                else [note("The verdict needs no root, but the size of a gap does.")]
            ),
            code(
                {"x1, y1": a.center, "r1": a.radius, "x2, y2": b.center, "r2": b.radius},
                "dx, dy = x2 - x1, y2 - y1",
                *test,
            ),
        ),
        lambda: [gap, hit, signed, clamped],
        frame=((-2, -1), (9, 7)),
    )


LESSON = Lesson(
    "collision",
    "Collision",
    common.WHICH_WAY,
    "The gap between two circles",
    Scene(),
    draw,
    compares=True,
    challenges=(
        Goal(
            "touch",
            "Move B until the circles just touch.",
            "The gap must be 0, so the centres must be r₁ + r₂ apart.",
            Scene(),
            ("b", "center"),
            lambda s: gap_between(s) == 0,
        ),
        Prediction(
            "overlap",
            "What is the signed gap between circles A and B?",
            "Find the distance between the centres, and take away both radii.",
            Scene(Circle(Vec2(3, 2), 4), Circle(Vec2(7, 5), 3), Vec2(-2, 2)),
            gap_between,
            (
                (
                    lambda s: distance(s.a.center, s.b.center),
                    "That is centre to centre. Take away both radii.",
                ),
                (
                    lambda s: difference(0, gap_between(s)),
                    "The right size, but overlapping makes it negative.",
                ),
                (
                    lambda s: signed_distance_to_circle(s.a.center, s.a.radius, s.b.center),
                    "Take away B's radius too.",
                ),
            ),
        ),
    ),
)
