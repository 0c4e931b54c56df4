"""Distance in 3D: Pythagoras twice."""

from dataclasses import dataclass

from demo.lessons import common
from demo.model.blocks import Working, line, note
from demo.model.constructions import toward
from demo.model.fields import Size
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import Aim, Area, Knob, Mark, RightAngle, Segment
from demo.model.numbers import show
from demo.model.phrases import VERDICT, label
from demo.model.readings import read, step
from demo.model.snippets import code
from mathcore import (
    Vec3,
    direction,
    displacement,
    distance,
    distance_squared,
    in_range,
    in_range_rooted,
    signed_distance_to_circle,
)
from mathcore.working.lengths import distance_steps, length_steps
from mathcore.working.paper import total


@dataclass(frozen=True)
class Scene:
    a: Vec3 = Vec3(1, 1, 0)
    b: Vec3 = Vec3(3, 4, 6)
    range: Size = 3


def draw(scene: Scene, view: View) -> Figure:
    a, b, radius = scene.a, scene.b, scene.range
    steps = distance_steps(a, b)
    level, (dx, dy, dz) = length_steps(steps.legs[:2]), common.inked(steps.legs)
    hit = read("in_range", "B", in_range_rooted if view.rooted else in_range, a, b, radius)
    gap, aim = (
        read("signed_distance", "B", signed_distance_to_circle, a, radius, b),
        read("aim", "A", direction, a, b),
    )
    floor, d2, d = (
        step("floor_squared", "B", level, "total"),
        read("distance_squared", "B", distance_squared, a, b),
        read("distance", "B", distance, a, b),
    )
    shown = common.compared_pair(steps, radius, Ink.PLAYER, hit.value, view)[0]
    gap_line, gap_shown = common.gap_line(steps, radius, gap.value, "to sphere", view.rooted)

    corner, below = (b.x, a.y, a.z), (b.x, b.y, a.z)
    legs = common.leg_labels(steps)
    floor_label = (
        label("f", level.root, Ink.MUTED, "floor")
        if view.rooted
        else label("f²", level.total, Ink.MUTED, "floor")
    )
    marks: list[Mark] = [
        common.token("B", b, Ink.ENEMY, "b"),
        common.token("A", a, Ink.PLAYER, "a", radius=radius),
        common.range_ring("range", a, radius, Ink.PLAYER, hit.value, view, "range"),
        Area((a, corner, below), Ink.DX),
        Area((a, below, b), Ink.D),
        Segment(a, corner, Ink.DX, legs[0]),
        Segment(corner, below, Ink.DY, legs[1]),
        Segment(below, b, Ink.DZ, legs[2]),
        Segment(a, below, Ink.MUTED, floor_label, dashed=True),
        Segment(a, b, Ink.D, common.distance_label(steps, view.rooted, shown)),
        RightAngle(corner, a, below),
        RightAngle(below, a, b),
    ]
    if aim.value:
        marks.extend(
            [
                Aim(a, aim.value, Ink.PLAYER),
                Knob(
                    toward(a, b, radius),
                    Ink.PLAYER,
                    label("gap to B", gap_shown, Ink.PLAYER),
                    step=VERDICT,
                    grounded=False,
                ),
            ]
        )
    return Figure(
        "How far away is the drone?",
        "Use Pythagoras twice: across the floor, f, and then up. Drag B, or its handle for height. "
        "Drag the ground to orbit.",
        tuple(marks),
        (
            Working(
                (
                    line("subtract", "B − A = {}", (dx, dy, dz), step="legs"),
                    line("floor", "f² = {}² + {}² = {}", dx, dy, level.total),
                    line(
                        "then up",
                        "d² = {} + {}² = {}",
                        level.total,
                        dz,
                        show(steps.total, Ink.D),
                        step="sum",
                    ),
                    *common.range_lines(steps, radius, Ink.PLAYER, hit.value, view),
                    gap_line,
                ),
                common.range_verdict(steps, radius, hit.value, Ink.PLAYER),
            ),
            common.aim_formula("Aim from A at B", steps, view),
            note(
                "In 3D a range is a sphere. The signed distance to it is negative inside, and "
                "needs a root in either mode."
            ),
            code(
                {"ax, ay, az": a, "bx, by, bz": b, "r": radius},
                "dx, dy, dz = bx-ax, by-ay, bz-az",
                ("d2 = dx*dx + dy*dy + dz*dz", d2),
                *(
                    [("d = math.sqrt(d2)", d), ("hit = d <= r", hit)]
                    if view.rooted
                    else [("hit = d2 <= r*r", hit)]
                ),
            ),
        ),
        lambda: [floor, d2, *([d] if view.rooted else []), hit, gap, aim],
        axes=("x", "y", "z"),
        frame=((0, 0, 0),),
    )


LESSON = Lesson(
    "space",
    "Space",
    common.FURTHER,
    "Pythagoras twice",
    Scene(),
    draw,
    compares=True,
    challenges=(
        Prediction(
            "nine",
            "How far is it from A to B?",
            "Square all three legs, add them, and take the root.",
            Scene(Vec3(0, 0, 0), Vec3(4, 4, 7)),
            lambda s: distance(s.a, s.b),
            (
                (lambda s: distance_squared(s.a, s.b), "That is d². Take the root."),
                (
                    lambda s: distance(s.a[:2], s.b[:2]),
                    "That is only across the floor. Add Δz² too.",
                ),
                (
                    lambda s: total(*displacement(s.a, s.b)),
                    "That adds the legs. Add their squares.",
                ),
            ),
        ),
        Goal(
            "on-the-sphere",
            "Bring B exactly onto the sphere, off the floor and not straight above or below A.",
            "d² must be 9, and 1 + 4 + 4 is 9. The handle above B sets its height.",
            Scene(),
            ("b",),
            lambda s: (
                signed_distance_to_circle(s.a, s.range, s.b) == 0
                and s.b.z != 0
                and s.a[:2] != s.b[:2]
            ),
        ),
    ),
)
