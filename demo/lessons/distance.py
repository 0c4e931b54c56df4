"""The distance between two points."""

from demo.kit import *
from mathcore import Vec2, displacement, distance, distance_squared, length
from mathcore.for_the_app import distance_steps


@dataclass(frozen=True)
class Scene:
    a: Vec2 = Vec2(2, 1)
    b: Vec2 = Vec2(7, 4)


def draw(scene: Scene, view: View) -> Figure:
    a, b = scene.a, scene.b
    sides, legs = distance_steps(a, b), read("", "B", displacement, a, b)
    dx, dy, d = legs.part("dx", 0), legs.part("dy", 1), read("distance", "B", distance, a, b)
    labels = [*leg_labels(sides), distance_label(sides, rooted=True)]
    mirrored = Scene(Vec2(a.x, -a.y), Vec2(b.x, -b.y))
    return Figure(
        "How far away is the enemy?",
        "Subtract A from B to get the legs of a right triangle. Δx (delta x) means the change in "
        "x. Drag A or B.",
        marks=[
            token("A", a, Ink.PLAYER, "a"),
            token("B", b, Ink.ENEMY, "b"),
            Triangle(a, b, labels=labels, areas=area_labels(sides)),
        ],
        panel=[
            Working([*leg_lines(a, b, sides, view), *square_lines(sides), root_line(sides)]),
            presets("", {"Swap A and B": Scene(b, a), "Mirror y": mirrored}),
            note(
                "Swapping flips the sign of both legs, and mirroring flips that of Δy. Squaring "
                "removes signs, so the distance stays the same."
            ),
            code(
                {"ax, ay": a, "bx, by": b},
                ("dx = bx - ax", dx),
                ("dy = by - ay", dy),
                ("d = math.sqrt(dx*dx + dy*dy)", d),
            ),
        ],
        readings=[dx, dy, read("distance_squared", "B", distance_squared, a, b), d],
        in_view=[(-1, -4), (9, 5)],
    )


CHALLENGES = [
    Prediction(
        "across-the-axis",
        "How far is it from A to B?",
        hint="Δx is 4 − (−2). Taking away a negative number adds.",
        start=Scene(Vec2(-2, -3), Vec2(4, 5)),
        answer=lambda s: distance(s.a, s.b),
        slips={
            "That is d². Take the root.": lambda s: distance_squared(s.a, s.b),
            "That is Δx + Δy, the way round the corner.": lambda s: sum(s.b - s.a),
            "That is from the origin to B. Subtract A first.": lambda s: length(s.b),
        },
    ),
    Goal(
        "five-slanted",
        "Put B exactly 5 from A, but not level with it and not straight above or below it.",
        hint="Which two squares add up to 25?",
        start=Scene(),
        moves=("b",),
        met=lambda s: distance_steps(s.a, s.b).root == 5 and all(s.b - s.a),
    ),
]

LESSON = Lesson(
    "distance",
    "Distance",
    group=HOW_FAR,
    blurb="Subtract, square, add, root",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
)
