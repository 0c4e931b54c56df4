"""The distance between two points."""

from demo.kit import *
from mathcore import Vec2, displacement, distance, distance_squared, length
from mathcore.for_the_app import distance_steps

DISTANCE = Sample(
    python="""
        def how_far(player, enemy):
            dx = enemy[0] - player[0]
            dy = enemy[1] - player[1]
            d2 = dx*dx + dy*dy
            return math.sqrt(d2)
    """,
    pygame="""
        def how_far(player, enemy):
            return player.distance_to(enemy)
    """,
    mathcore="""
        def how_far(player, enemy):
            return distance(player, enemy)
    """,
)
DISTANCE_SQUARED = Sample(
    python="""
        def how_far_squared(player, enemy):
            dx = enemy[0] - player[0]
            dy = enemy[1] - player[1]
            return dx*dx + dy*dy
    """,
    pygame="""
        def how_far_squared(player, enemy):
            return player.distance_squared_to(enemy)
    """,
    mathcore="""
        def how_far_squared(player, enemy):
            return distance_squared(player, enemy)
    """,
)


@dataclass(frozen=True)
class Scene:
    a: Vec2 = Vec2(2, 1)
    b: Vec2 = Vec2(7, 4)


def draw(scene: Scene, view: View) -> Figure:
    a, b, sides = scene.a, scene.b, distance_steps(scene.a, scene.b)
    labels = [*leg_labels(sides), distance_label(sides, rooted=view.rooted)]
    lines = [
        *leg_lines(a, b, sides, view),
        *square_lines(sides),
        root_line(sides, rooted=view.rooted),
    ]
    formula = "d = √((x₂ − x₁)² + (y₂ − y₁)²)" if view.rooted else "d² = (x₂ − x₁)² + (y₂ − y₁)²"
    *_, squared, d = readings(scene, view)
    sample, answer = (DISTANCE, d) if view.rooted else (DISTANCE_SQUARED, squared)
    mirrored = Scene(Vec2(a.x, -a.y), Vec2(b.x, -b.y))
    return Figure(
        "How far away is the enemy?",
        "A game knows only where things are. You are point 1, at (x₁, y₁), and the enemy is "
        "point 2, at (x₂, y₂). Subtracting gives the legs of a right triangle, and Pythagoras "
        "does the rest.",
        marks=[
            character("knight", "You", a, "a"),
            character("brute", "Enemy", b, "b"),
            Triangle(a, b, labels=labels, areas=area_labels(sides)),
        ],
        panel=[
            Working(letters(formula, {"x₂ − x₁": Ink.DX, "y₂ − y₁": Ink.DY}), lines),
            presets("Try", {"Swap places": Scene(b, a), "Flip upside down": mirrored}),
            Code(sample, {"player": a, "enemy": b}, answer),
            note(
                "A leg comes out negative when it goes toward smaller x or y. That does no harm, "
                "because a negative number times itself is positive. So it does not matter which "
                "point you subtract from which. Nor does it matter whether y grows upward, as on "
                "paper, or downward, as on a screen.",
                title="What about minus signs?",
            ),
        ],
        in_view=room_around(a, b, ORIGIN if length(a) < distance(a, b) else a),
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    legs, ends = read("", "B", displacement, scene.a, scene.b), (scene.a, scene.b)
    squared = read("distance_squared", "B", distance_squared, *ends)
    d = read("distance", "B", distance, *ends)
    return [legs.part("dx", 0), legs.part("dy", 1), squared, d]


CHALLENGES = [
    Prediction(
        "across-the-axis",
        "How far is it from you to the enemy?",
        hint="Δx is 4 − (−2). Taking away a negative number adds.",
        start=Scene(Vec2(-2, -3), Vec2(4, 5)),
        answer=lambda s: distance(s.a, s.b),
        slips={
            "That is d². Take the root.": lambda s: distance_squared(s.a, s.b),
            "That is Δx + Δy, the way round the corner.": lambda s: sum(s.b - s.a),
            "That is from (0, 0). Subtract your own position first.": lambda s: length(s.b),
        },
    ),
    Goal(
        "five-slanted",
        "Put the enemy exactly 5 away, but not level with you, and not straight above or below "
        "you.",
        hint="Which two squares add up to 25?",
        start=Scene(),
        moves=("b",),
        met=lambda s: looks_like(distance(s.a, s.b), 5) and all(s.b - s.a),
    ),
]


SQUARING_THE_LEGS = """
    you = ({}, {})
    enemy = ({}, {})
    dx = enemy[0] - you[0]
    dy = enemy[1] - you[1]
    print(dx*dx + dy*dy)
"""


def triangles_of(scene: Scene) -> list[Vec2]:
    return [scene.b - scene.a]


def from_the_well(at: Vec2) -> str:
    across, up = "west" if at.x < 0 else "east", "south" if at.y < 0 else "north"
    return saying(f"{{}} m {across} and {{}} m {up}", abs(at.x), abs(at.y))


PRACTICE = [
    Practice[Scene](
        lambda s: saying("You are at {}, and the enemy is at {}. How far away is it?", s.a, s.b),
        deal=lambda dice: Scene(at := dice.point(), at + dice.legs()),
        answer=lambda s: distance_steps(s.a, s.b).root,
        slips={
            **distance_slips(lambda s: distance_steps(s.a, s.b)),
            "That is from (0, 0). Subtract your own position first.": lambda s: length(s.b),
        },
        sketch=lambda s: two_places("You", "Enemy", distance_steps(s.a, s.b).legs),
        triangles=triangles_of,
        hint="Subtract to find the legs. Square them, add, and take the root.",
        uses_pixels=True,
    ),
    spot_the_mistake(
        lambda s: saying(
            "You are at {}, and the enemy is at {}. Sam wants the distance between you.", s.a, s.b
        ),
        deal=lambda dice: Scene(at := dice.point(), at + dice.any_legs()),
        legs=lambda s: distance_steps(s.a, s.b).legs,
        working=lambda s, wrong: distance_working(s.a, s.b, wrong),
        faults=DISTANCE_FAULTS,
    ),
    Practice[Scene](
        lambda s: (
            f"You stand {from_the_well(s.a)} of a well. The enemy stands "
            f"{from_the_well(s.b)} of the same well. How many metres apart are you?"
        ),
        id="well",
        deal=lambda dice: Scene(at := dice.point(), at + dice.legs()),
        answer=lambda s: distance_steps(s.a, s.b).root,
        slips={
            **distance_slips(lambda s: distance_steps(s.a, s.b)),
            "That is from the well. Subtract your own position first.": lambda s: length(s.b),
        },
        hint=(
            "Put the well at (0, 0), with x for east and y for north. West and south are negative."
        ),
        unit="m",
        picture_note="In the picture, the well is at (0, 0), x is east and y is north.",
        triangles=triangles_of,
    ),
    Practice[Scene](
        lambda s: what_it_prints(SQUARING_THE_LEGS, *s.a, *s.b),
        id="code",
        deal=lambda dice: Scene(at := dice.point(), at + dice.any_legs()),
        answer=lambda s: distance_steps(s.a, s.b).total,
        slips={
            "That takes a square root, but this code takes none.": lambda s: distance(s.a, s.b),
            "That is from (0, 0). Subtract your own position first.": lambda s: distance_squared(
                ORIGIN, s.b
            ),
        },
        hint="[0] picks the x, and [1] picks the y. Look at whether the code takes a root.",
        mode="squared",
        triangles=triangles_of,
    ),
]

LESSON = Lesson(
    "distance",
    "Distance",
    group=HOW_FAR,
    blurb="How far it is between two points",
    opening=Scene(),
    tabs=[Tab(draw, compares=True)],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
    is_core=True,
)
