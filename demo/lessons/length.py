"""The length of a vector."""

from demo.kit import *
from mathcore import Vec2, length, length_squared, missing_leg
from mathcore.for_the_app import LengthSteps, length_steps, square

TRIES = {"(3, 4)": Vec2(3, 4), "(6, 8)": Vec2(6, 8), "(−4, 3)": Vec2(-4, 3)}
THE_TRIANGLE = "‖v‖ is the hypotenuse of the triangle that x and y make."
SPEED = Sample(
    python="""
        def speed_of(v):
            x, y = v
            return math.sqrt(x*x + y*y)
    """,
    pygame="""
        def speed_of(v):
            return v.length()
    """,
    mathcore="""
        def speed_of(v):
            return length(v)
    """,
)
SPEED_SQUARED = Sample(
    python="""
        def speed_squared(v):
            x, y = v
            return x*x + y*y
    """,
    pygame="""
        def speed_squared(v):
            return v.length_squared()
    """,
    mathcore="""
        def speed_squared(v):
            return length_squared(v)
    """,
)


@dataclass(frozen=True)
class Scene:
    v: Vec2 = Vec2(3, 4)
    played: Played = 1


def draw(scene: Scene, view: View) -> Figure:
    sides = length_steps(scene.v)
    formula = "‖v‖ = √(x² + y²)" if view.rooted else "‖v‖² = x² + y²"
    lines = [*square_lines(sides, "‖v‖", step=NUMBERS), root_line(sides, "‖v‖", rooted=view.rooted)]
    squared, size = readings(scene, view)
    sample, answer = (SPEED, size) if view.rooted else (SPEED_SQUARED, squared)
    return Figure(
        "How fast is the ship going?",
        "A vector is a move: so far along x, and so far along y. The vector v is the move that "
        "this ship makes in one second. Drag the ship, then press Space.",
        marks=picture(scene, sides, view),
        panel=[
            Working(letters(formula, {"x": Ink.DX, "y": Ink.DY, "‖v‖": Ink.D}), lines),
            presets(
                "Try", {name: Scene(each) for name, each in TRIES.items()}, current=Scene(scene.v)
            ),
            Code(sample, {"v": scene.v}, answer),
            note(
                "‖v‖ means the length of v. The ship flies that far every second, so the length "
                "is its speed."
            ),
        ],
        in_view=room_around(scene.v * -0.15, scene.v),
    )


def picture(scene: Scene, sides: LengthSteps, view: View) -> list[Mark]:
    v, way, areas = scene.v, facing(ORIGIN, scene.v), area_labels(sides, ("x", "y", "‖v‖"))
    size = label("‖v‖", sides.root, Ink.D, step=ROOT) if view.rooted else areas[2]
    name, grip = label("v", v, Ink.PLAYER), Grip("v", ("v",))
    flying = [Token(v * scene.played, "ship", Ink.PLAYER, facing=way)] if scene.played < 1 else []
    labels = [label("x", v.x, Ink.DX), label("y", v.y, Ink.DY), size]
    return [
        Triangle(ORIGIN, v, labels=labels, areas=areas, caption=THE_TRIANGLE),
        Segment(ORIGIN, v, Ink.D, arrow=True),
        Token(v, "ship", Ink.PLAYER, label=name, grip=grip, facing=way, ghost=bool(flying)),
        Token(ORIGIN, "ship", Ink.PLAYER, facing=way, ghost=True),
        *flying,
    ]


def readings(scene: Scene, view: View) -> list[Reading]:
    return [
        read("length_squared", "v", length_squared, scene.v),
        read("length", "v", length, scene.v),
    ]


CHALLENGES = [
    Goal(
        "five-leftward",
        "Make the ship fly to the left of the y axis, at a speed of exactly 5.",
        hint="The length of (3, 4) is 5, and squaring removes a minus sign.",
        start=Scene(Vec2(2, 2)),
        moves=("v",),
        met=lambda s: looks_like(length(s.v), 5) and s.v.x < 0,
    ),
    Prediction(
        "negative-part",
        "How long is (−5, 12)?",
        hint="(−5)² is +25.",
        start=Scene(Vec2(-5, 12)),
        answer=lambda s: length(s.v),
        slips={
            "That is the length squared. Take the root.": lambda s: length_squared(s.v),
            "That takes (−5)² as −25. It is +25.": lambda s: missing_leg(s.v.y, s.v.x),
            "That adds the parts. Add their squares, then take the root.": lambda s: sum(s.v),
        },
    ),
]


SQUARING_THE_PARTS = """
    v = ({}, {})
    x, y = v
    print(x*x + y*y)
"""

PRACTICE = [
    Practice[Scene](
        lambda s: saying("A ship moves by {} every second. What is its speed?", s.v),
        deal=lambda dice: Scene(dice.legs()),
        answer=lambda s: length_steps(s.v).root,
        slips=distance_slips(lambda s: length_steps(s.v)),
        triangles=lambda s: [s.v],
        hint="Its speed is the vector's length. Square both parts, add, and take the root.",
        uses_pixels=True,
    ),
    Practice[Scene](
        lambda s: what_it_prints(SQUARING_THE_PARTS, *s.v),
        id="code",
        deal=lambda dice: Scene(dice.any_legs()),
        answer=lambda s: length_steps(s.v).total,
        slips={
            "That takes a square root, but this code takes none.": lambda s: length(s.v),
            "That adds the parts and then squares. Square each one first.": lambda s: square(
                sum(s.v)
            ),
        },
        hint="Multiply each part by itself, and add. Look at whether the code takes a root.",
        mode="squared",
        triangles=lambda s: [s.v],
    ),
]

LESSON = Lesson(
    "length",
    "Length",
    group=HOW_FAR,
    blurb="A vector, and how long it is",
    opening=Scene(),
    tabs=[Tab(draw, compares=True, motion=animation(1))],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
)
