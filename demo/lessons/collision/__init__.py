"""Collisions between circles, and the signed gap."""

from demo.kit import *
from demo.lessons.collision.balls import TWO_BALLS, ball_readings
from demo.lessons.collision.responses import bouncing, pushing, response_readings
from demo.lessons.collision.scene import RADIUS_INKS, Body, Scene, body
from mathcore import (
    Vec2,
    circles_collide,
    distance,
    distance_to_circle,
    length,
    signed_distance_circles,
    signed_distance_to_circle,
)
from mathcore.for_the_app import distance_steps, sign, total

RADII = Step("radii")
STATES = {
    1: Verdict("They are apart.", Ink.MUTED),
    0: Verdict("✓ They are just touching.", Ink.ENEMY),
    -1: Verdict("✓ They are overlapping.", Ink.ENEMY),
}
PLACES = {1: "The shot is outside.", 0: "✓ The shot is on the edge.", -1: "✓ The shot is inside."}
TOUCHING = Sample(
    python="""
        def touching(a, r1, b, r2):
            dx = b[0] - a[0]
            dy = b[1] - a[1]
            d = math.hypot(dx, dy)
            return d <= r1 + r2
    """,
    pygame="""
        def touching(a, r1, b, r2):
            d = a.distance_to(b)
            return d <= r1 + r2
    """,
    mathcore="""
        def touching(a, r1, b, r2):
            gap = signed_distance_circles(
                a, r1, b, r2
            )
            return gap <= 0
    """,
)
TOUCHING_SQUARED = Sample(
    python="""
        def touching(a, r1, b, r2):
            dx = b[0] - a[0]
            dy = b[1] - a[1]
            d2 = dx*dx + dy*dy
            return d2 <= (r1 + r2) ** 2
    """,
    pygame="""
        def touching(a, r1, b, r2):
            d2 = a.distance_squared_to(b)
            return d2 <= (r1 + r2) ** 2
    """,
    mathcore="""
        def touching(a, r1, b, r2):
            return circles_collide(a, r1, b, r2)
    """,
)
GAP = Sample(
    python="""
        def gap_to_edge(center, r, shot):
            dx = shot[0] - center[0]
            dy = shot[1] - center[1]
            d = math.hypot(dx, dy)
            return d - r
    """,
    pygame="""
        def gap_to_edge(center, r, shot):
            return center.distance_to(shot) - r
    """,
    mathcore="""
        def gap_to_edge(center, r, shot):
            return signed_distance_to_circle(
                center, r, shot
            )
    """,
)


def two_circles(scene: Scene, view: View) -> Figure:
    (a, r1, b, r2), hit = scene.both, circles_collide(*scene.both)
    sides, reach = distance_steps(a, b), total(r1, r2)
    gap = shown_gap(sides, reach, scene.gap)
    (d, _) = range_pair(sides, reach, Ink.TEXT, inside=hit, view=view)
    given = {"a": a, "r1": r1, "b": b, "r2": r2}
    edges = toward(a, b, r1), toward(a, b, distance(a, b) - r2)
    return Figure(
        "Have they bumped into each other?",
        "Games often treat a character as a solid circle. Two circles touch when the distance "
        "between their centres is no more than their two radii added together.",
        marks=[
            *body("knight", "Knight", "a", scene.a, hurt=hit),
            *body("brute", "Brute", "b", scene.b, hurt=hit),
            Triangle(a, b, labels=[*leg_labels(sides), None], bold=False),
            Segment(
                a, b, Ink.D, label=distance_label(sides, rooted=view.rooted, shown=d), aside=True
            ),
            *([gap_segment(*edges, "gap", gap, Ink.GOOD)] if view.rooted else []),
        ],
        panel=[
            working(scene, gap, view, hit=hit),
            Code(TOUCHING if view.rooted else TOUCHING_SQUARED, given, readings(scene, view)[1]),
            note(
                "The gap is what is left of the distance after you take both radii away. It is "
                "negative when the circles overlap."
                if view.rooted
                else (
                    "A yes or no needs no square root. But to find how wide the gap is, you "
                    "would have to take one."
                )
            ),
            note(
                "Check two things in your own game. A radius is half of the sprite's width, and "
                "not all of it. Also decide whether an attack must reach an enemy's centre. If "
                "touching its edge is enough, add its radius to the range."
            ),
        ],
    )


def a_point(scene: Scene, view: View) -> Figure:
    center, radius, point = scene.a.center, scene.a.radius, scene.point
    sides, signed = distance_steps(center, point), signed_distance_to_circle(center, radius, point)
    gap = shown_gap(sides, radius, signed)
    # However much the gap was rounded, the larger of it and 0 is exactly one of the two.
    printed = gap._replace(exact=True)
    clamped = line("clamp", "max(0, {}) = {}", printed, printed if signed > 0 else 0, step=VERDICT)
    lines = [length_line(sides), gap_line(sides, radius, gap), clamped]
    return Figure(
        "How far is the shot from the edge?",
        "A shot is so small that it counts as a point. Find its distance from the centre, then "
        "take the radius away. Drag the shot toward the knight.",
        marks=[
            character("enemy-shot", "Shot", point, "point", facing=facing(point, center)),
            *body("knight", "Knight", "a", scene.a, hurt=signed <= 0),
            *(
                [Triangle(center, point, labels=[*leg_labels(sides), None], bold=False)]
                if all(sides.legs)
                else []
            ),
            Segment(center, point, Ink.D, label=distance_label(sides, rooted=True), aside=True),
            gap_segment(toward(center, point, radius), point, "gap", gap, Ink.GOOD),
        ],
        panel=[
            Working(
                letters("gap = d − r₁", {"gap": Ink.GOOD, **RADIUS_INKS}),
                lines,
                Verdict(PLACES[sign(signed)], Ink.MUTED if signed > 0 else Ink.ENEMY),
            ),
            Code(GAP, {"center": center, "r": radius, "shot": point}, readings(scene, view)[2]),
            note(
                "This gap is called a signed distance, because it has a minus sign when the "
                "point is inside. If you never want less than 0, clamp it: max picks whichever "
                "is bigger, 0 or the gap."
            ),
        ],
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    to_point = scene.a.center, scene.a.radius, scene.point
    return [
        read("signed_distance", "B", signed_distance_circles, *scene.both),
        read("collide", "B", circles_collide, *scene.both),
        read("signed_distance", "Point", signed_distance_to_circle, *to_point),
        read("distance", "Point", distance_to_circle, *to_point),
        *response_readings(scene),
        *ball_readings(scene.balls),
    ]


def working(scene: Scene, gap: Num, view: View, *, hit: bool) -> Working:
    a, r1, b, r2 = scene.both
    sides, reach = distance_steps(a, b), total(r1, r2)
    d, r = range_pair(sides, reach, Ink.TEXT, inside=hit, view=view)
    radii = line(
        "radii", "{} + {} = {}", show(r1, Ink.PLAYER), show(r2, Ink.ENEMY), reach, step=RADII
    )
    compare = Line("compare", comparison(d, r, at_most=hit))
    if view.rooted:
        lines = [
            radii,
            length_line(sides, shown=d),
            compare,
            gap_line(sides, reach, gap),
        ]
    else:
        lines = [
            radii,
            line("square", "{}² = {}", reach, r, step=RADII),
            sum_line(sides, shown=d),
            root_line(sides, rooted=False),
            compare,
        ]
    formula = "d ≤ r₁ + r₂?" if view.rooted else "d² ≤ (r₁ + r₂)²?"
    return Working(letters(formula, RADIUS_INKS), lines, STATES[sign(scene.gap)])


def two_bodies(dice: Dice) -> Scene:
    at, legs = dice.point(), dice.legs()
    most = max(2, round(length(legs) / dice.unit * (0.4 if dice.level == 1 else 0.75)))
    first, second = (dice.whole((most + 1) // 2, most) * dice.unit for _ in range(2))
    return Scene(Body(at, first), Body(at + legs, second))


CHALLENGES = [
    Goal(
        "touch",
        "Move the Brute until the circles just touch.",
        hint=(
            "The centres must be r₁ + r₂ apart, which is 5. Line them up along a grid line, or "
            "use legs of 3 and 4."
        ),
        start=Scene(Body(Vec2(3, 2), 3), Body(Vec2(10, 6), 2)),
        moves=("b", "center"),
        met=lambda s: looks_like(s.gap, 0, within=ALMOST_TOUCHING),
    ),
    Prediction(
        "overlap",
        "What is the gap between the two circles?",
        hint="Find the distance between the centres, and take away both radii.",
        start=Scene(Body(Vec2(3, 2), 4), Body(Vec2(7, 5), 3), Vec2(-2, 2)),
        answer=lambda s: s.gap,
        slips={
            "That is centre to centre. Take away both radii.": lambda s: distance(
                s.a.center, s.b.center
            ),
            "The right size, but overlapping makes it negative.": lambda s: -s.gap,
            "Take away the Brute's radius too.": lambda s: s.gap + s.b.radius,
        },
    ),
]


def a_shot_outside(dice: Dice) -> Scene:
    at, legs = dice.point(), dice.legs()
    radius = dice.whole(1, min(9, int(length(legs) / dice.unit) - 1)) * dice.unit
    return Scene(Body(at, radius), point=at + legs)


PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "One circle is at {} with a radius of {}. Another is at {} with a radius of {}. What "
            "is the gap between them? It is negative if they overlap.",
            *s.both,
        ),
        deal=two_bodies,
        answer=lambda s: s.gap,
        slips={
            "That is centre to centre. Take away both radii.": lambda s: distance(
                s.a.center, s.b.center
            ),
            "That is the right size, but it has the wrong sign.": lambda s: -s.gap,
        },
        triangles=lambda s: [s.b.center - s.a.center],
        hint="Find the distance between the centres, and take away both radii.",
        uses_pixels=True,
    ),
    Practice[Scene](
        lambda s: saying(
            "A round shield is at {} with a radius of {}. A shot is at {}. How far is the "
            "shot from the shield's edge?",
            s.a.center,
            s.a.radius,
            s.point,
        ),
        id="edge",
        deal=a_shot_outside,
        answer=lambda s: signed_distance_to_circle(s.a.center, s.a.radius, s.point),
        slips={
            "That is to the centre. Take away the radius.": lambda s: distance(s.a.center, s.point),
            "That adds the radius. Take it away.": lambda s: (
                distance(s.a.center, s.point) + s.a.radius
            ),
        },
        hint="Find the distance from the centre to the shot, and take away the radius.",
        tab="point",
        uses_pixels=True,
        triangles=lambda s: [s.point - s.a.center],
    ),
]

LESSON = Lesson(
    "collision",
    "Collision",
    group=WHICH_WAY,
    blurb="When two circles touch",
    opening=Scene(),
    tabs=[
        Tab(two_circles, "circles", "Circles", compares=True),
        Tab(a_point, "point", "A point"),
        Tab(pushing, "push", "Push apart", motion=animation(1)),
        Tab(bouncing, "bounce", "Bounce", motion=animation(2)),
        TWO_BALLS,
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
)
