"""Collisions between circles, and the signed gap."""

from demo.kit import *
from mathcore import (
    Vec2,
    circles_collide,
    distance,
    distance_to_circle,
    signed_distance_circles,
    signed_distance_to_circle,
)
from mathcore.for_the_app import distance_steps, sign, total

RADII = Step("radii")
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

    @property
    def both(self) -> tuple[Vec2, float, Vec2, float]:
        return self.a.center, self.a.radius, self.b.center, self.b.radius

    @property
    def gap(self) -> float:
        return signed_distance_circles(*self.both)


def draw(scene: Scene, view: View) -> Figure:
    a, b, point = scene.a, scene.b, scene.point
    gap = read("signed_distance", "B", signed_distance_circles, *scene.both)
    hit = read("collide", "B", circles_collide, *scene.both)
    signed = read("signed_distance", "Point", signed_distance_to_circle, a.center, a.radius, point)
    clamped = read("distance", "Point", distance_to_circle, a.center, a.radius, point)
    between = shown_gap(distance_steps(a.center, b.center), total(a.radius, b.radius), gap.value)
    to_point = shown_gap(distance_steps(a.center, point), a.radius, signed.value)
    return Figure(
        "Have they bumped into each other?",
        "Circles collide when their centres are at most r₁ + r₂ apart. Drag one into the other.",
        marks=picture(scene, between, to_point, hit=hit.value),
        panel=[
            working(scene, between, view, hit=hit.value),
            note(
                "The point could be a bullet. Its signed distance to A is √(Δx² + Δy²) − r₁, "
                "negative inside. Clamping stops that at 0. A fast bullet can jump right over A, "
                "so test its whole path."
            ),
            point_working(scene, to_point, is_outside=clamped.value > 0),
            *(
                []
                if view.rooted
                else [note("The verdict needs no root, but the size of a gap does.")]
            ),
            snippet(scene, hit, gap, view),
        ],
        readings=[gap, hit, signed, clamped],
        in_view=[(-2, -1), (9, 7)],
    )


def picture(scene: Scene, between: Num, to_point: Num, *, hit: bool) -> list[Mark]:
    (a, r1, b, r2), point = scene.both, scene.point
    return [
        *body("A", scene.a, "r₁", Ink.PLAYER, hit=hit),
        *body("B", scene.b, "r₂", Ink.ENEMY, hit=hit),
        point_knob("Point", point, Ink.GOOD, "point"),
        Segment(a, b, Ink.MUTED, bold=False),
        gap_segment(toward(a, b, r1), toward(a, b, distance(a, b) - r2), "gap", between, Ink.D),
        gap_segment(toward(a, point, r1), point, "signed", to_point, Ink.GOOD),
    ]


def body(name: str, circle: Circle, size: str, ink: Ink, *, hit: bool) -> list[Mark]:
    at, r, field = circle.center, circle.radius, name.lower()
    grip = Grip(name, (field, "radius"), Outward(at))
    return [
        token(name, at, ink, field, "center", radius=r),
        Ring(at, r, ink, hot=hit, label=label(size, r, ink), grip=grip, is_range=False),
    ]


def working(scene: Scene, gap: Num, view: View, *, hit: bool) -> Working:
    a, r1, b, r2 = scene.both
    sides, reach = distance_steps(a, b), total(r1, r2)
    d, r = range_pair(sides, reach, Ink.ENEMY, inside=hit, view=view)
    squared = [
        line("square", "d² = {}² + {}² = {}", *inked(sides.legs), d, step=SQUARES),
        line("reach", "{}² = {}", reach, r, step=SQUARES),
    ]
    lines = [
        line("radii", "r₁ + r₂ = {} + {} = {}", r1, r2, show(reach, Ink.ENEMY), step=RADII),
        *([length_line(sides, shown=d)] if view.rooted else squared),
        Line("compare", comparison(d, r, at_most=hit)),
        gap_line("gap", sides, reach, gap, rooted=view.rooted),
    ]
    return Working(lines, STATES[sign(scene.gap)])


def point_working(scene: Scene, gap: Num, *, is_outside: bool) -> Working:
    sides = distance_steps(scene.a.center, scene.point)
    clamped = line("clamped", "max(0, {}) = {}", gap, gap if is_outside else 0, step=VERDICT)
    return Working([gap_line("signed", sides, scene.a.radius, gap, rooted=False), clamped])


def snippet(scene: Scene, hit: Reading, gap: Reading, view: View) -> Code:
    rooted = "d = math.hypot(dx, dy)", "hit = d <= r1 + r2", "gap = d - (r1 + r2)"
    squared = "d2 = dx*dx + dy*dy", "hit = d2 <= (r1 + r2)**2", "gap = math.sqrt(d2) - (r1 + r2)"
    measure, test, subtract = rooted if view.rooted else squared
    given = dict(zip(("x1, y1", "r1", "x2, y2", "r2"), scene.both, strict=True))
    return code(given, "dx, dy = x2 - x1, y2 - y1", measure, (test, hit), (subtract, gap))


CHALLENGES = [
    Goal(
        "touch",
        "Move B until the circles just touch.",
        hint="The gap must be 0, so the centres must be r₁ + r₂ apart.",
        start=Scene(),
        moves=("b", "center"),
        met=lambda s: s.gap == 0,
    ),
    Prediction(
        "overlap",
        "What is the signed gap between circles A and B?",
        hint="Find the distance between the centres, and take away both radii.",
        start=Scene(Circle(Vec2(3, 2), 4), Circle(Vec2(7, 5), 3), Vec2(-2, 2)),
        answer=lambda s: s.gap,
        slips={
            "That is centre to centre. Take away both radii.": lambda s: distance(
                s.a.center, s.b.center
            ),
            "The right size, but overlapping makes it negative.": lambda s: -s.gap,
            "Take away B's radius too.": lambda s: s.gap + s.b.radius,
        },
    ),
]

LESSON = Lesson(
    "collision",
    "Collision",
    group=WHICH_WAY,
    blurb="The gap between two circles",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
    compares=True,
)
