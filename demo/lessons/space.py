"""Distance in 3D: Pythagoras twice."""

from demo.kit import *
from mathcore import (
    Vec3,
    direction,
    distance,
    distance_squared,
    in_range,
    in_range_rooted,
    signed_distance_to_circle,
)
from mathcore.for_the_app import LengthSteps, distance_steps, length_steps

FLOOR = Step("floor")


@dataclass(frozen=True)
class Scene:
    a: Vec3 = Vec3(1, 1, 0)
    b: Vec3 = Vec3(3, 4, 6)
    range: Size = 3

    @property
    def sides(self) -> LengthSteps:
        return distance_steps(self.a, self.b)

    @property
    def floor(self) -> LengthSteps:
        return length_steps(self.sides.legs[:2])

    @property
    def gap(self) -> float:
        return signed_distance_to_circle(self.a, self.range, self.b)


def draw(scene: Scene, view: View) -> Figure:
    a, b, radius = scene.a, scene.b, scene.range
    floor = read_field("floor_squared", "B", scene.floor, "total")
    d2, d = (
        read("distance_squared", "B", distance_squared, a, b),
        read("distance", "B", distance, a, b),
    )
    hit = read("in_range", "B", in_range_rooted if view.rooted else in_range, a, b, radius)
    gap = read("signed_distance", "B", signed_distance_to_circle, a, radius, b)
    rooted = [("d = math.sqrt(d2)", d), ("hit = d <= r", hit)]
    return Figure(
        "How far away is the drone?",
        "Use Pythagoras twice: across the floor, f, and then up. Drag B, or its handle for height. "
        "Drag the ground to orbit.",
        marks=picture(scene, view, hit=hit.value),
        panel=[
            working(scene, view, hit=hit.value),
            aim_formula("Aim from A at B", scene.sides, view),
            note(
                "In 3D a range is a sphere. The signed distance to it is negative inside, and "
                "needs a root in either mode."
            ),
            code(
                {"ax, ay, az": a, "bx, by, bz": b, "r": radius},
                "dx, dy, dz = bx-ax, by-ay, bz-az",
                ("d2 = dx*dx + dy*dy + dz*dz", d2),
                *(rooted if view.rooted else [("hit = d2 <= r*r", hit)]),
            ),
        ],
        readings=[floor, d2, *[d] * view.rooted, hit, gap, read("aim", "A", direction, a, b)],
        axes=("x", "y", "z"),
        in_view=[(0, 0, 0)],
    )


def picture(scene: Scene, view: View, *, hit: bool) -> list[Mark]:
    a, b, radius = scene.a, scene.b, scene.range
    you = token("A", a, Ink.PLAYER, "a", radius=radius)
    marks = [
        token("B", b, Ink.ENEMY, "b"),
        you,
        range_ring(you, radius, "range", hot=hit, view=view),
        *triangles(scene, view, hit=hit),
    ]
    if a != b:
        gap = label("gap to B", shown_gap(scene.sides, radius, scene.gap), Ink.PLAYER)
        edge = Knob(toward(a, b, radius), Ink.PLAYER, label=gap, grounded=False, step=VERDICT)
        marks += [Aim(a, direction(a, b), Ink.PLAYER), edge]
    return marks


def triangles(scene: Scene, view: View, *, hit: bool) -> list[Mark]:
    a, b, sides = scene.a, scene.b, scene.sides
    corner, below, (dx, dy, dz) = (b.x, a.y, a.z), (b.x, b.y, a.z), leg_labels(sides)
    name, across = ("f", scene.floor.root) if view.rooted else ("f²", scene.floor.total)
    d, _ = range_pair(sides, scene.range, Ink.PLAYER, inside=hit, view=view)
    return [
        Area([a, corner, below], Ink.DX),
        Area([a, below, b], Ink.D),
        Segment(a, corner, Ink.DX, label=dx),
        Segment(corner, below, Ink.DY, label=dy),
        Segment(below, b, Ink.DZ, label=dz),
        Segment(a, below, Ink.MUTED, label=label(name, across, Ink.MUTED, step=FLOOR), dashed=True),
        Segment(a, b, Ink.D, label=distance_label(sides, rooted=view.rooted, shown=d)),
        RightAngle(corner, a, below),
        RightAngle(below, a, b),
    ]


def working(scene: Scene, view: View, *, hit: bool) -> Working:
    sides, floor, radius = scene.sides, scene.floor.total, scene.range
    (dx, dy, dz), gap = inked(sides.legs), shown_gap(sides, radius, scene.gap)
    lines = [
        line("subtract", "B − A = {}", (dx, dy, dz), step=LEGS),
        line("floor", "f² = {}² + {}² = {}", dx, dy, floor, step=FLOOR),
        line("then up", "d² = {} + {}² = {}", floor, dz, show(sides.total, Ink.D), step=SUM),
        *range_lines(sides, radius, Ink.PLAYER, inside=hit, view=view),
        gap_line("to sphere", sides, radius, gap, rooted=view.rooted),
    ]
    return Working(lines, range_verdict(sides, radius, Ink.PLAYER, inside=hit))


CHALLENGES = [
    Prediction(
        "nine",
        "How far is it from A to B?",
        hint="Square all three legs, add them, and take the root.",
        start=Scene(Vec3(0, 0, 0), Vec3(4, 4, 7)),
        answer=lambda s: s.sides.root,
        slips={
            "That is d². Take the root.": lambda s: s.sides.total,
            "That is only across the floor. Add Δz² too.": lambda s: s.floor.root,
            "That adds the legs. Add their squares.": lambda s: sum(s.b - s.a),
        },
    ),
    Goal(
        "on-the-sphere",
        "Bring B exactly onto the sphere, off the floor and not straight above or below A.",
        hint="d² must be 9, and 1 + 4 + 4 is 9. The handle above B sets its height.",
        start=Scene(),
        moves=("b",),
        met=lambda s: s.gap == 0 and s.b.z != 0 and s.floor.total > 0,
    ),
]

LESSON = Lesson(
    "space",
    "Space",
    group=FURTHER,
    blurb="Pythagoras twice",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
    compares=True,
)
