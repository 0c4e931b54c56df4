"""The length of a vector."""

from demo.kit import *
from mathcore import Vec2, length, length_squared, missing_leg
from mathcore.for_the_app import length_steps

TRIES = {"(3, 4)": Vec2(3, 4), "(6, 8)": Vec2(6, 8), "(−4, 3)": Vec2(-4, 3)}


@dataclass(frozen=True)
class Scene:
    v: Vec2 = Vec2(3, 4)


def draw(scene: Scene, view: View) -> Figure:
    v, sides = scene.v, length_steps(scene.v)
    squared, size = read("length_squared", "v", length_squared, v), read("length", "v", length, v)
    labels = [
        label("x", v.x, Ink.DX),
        label("y", v.y, Ink.DY),
        label("‖v‖", sides.root, Ink.D, step=ROOT),
    ]
    return Figure(
        "How fast is the ship going?",
        "A vector is a step: so far across, so far up or down. This one, v, is how far the ship "
        "moves each second. Drag its tip.",
        marks=[
            Triangle(ORIGIN, v, labels=labels, areas=area_labels(sides, ("x", "y", "‖v‖"))),
            Segment(ORIGIN, v, Ink.D, arrow=True),
            point_knob("v", v, Ink.D),
        ],
        panel=[
            Working([*square_lines(sides, "‖v‖", step=GIVEN), root_line(sides, "‖v‖")]),
            presets("Try", {name: Scene(each) for name, each in TRIES.items()}, current=scene),
            note(
                "‖v‖ means the length of v: the hypotenuse of its triangle. Doubling both parts "
                "doubles the length, and a minus sign makes no difference to it."
            ),
            code(
                {"x, y": v}, ("squared = x*x + y*y", squared), ("length = math.sqrt(squared)", size)
            ),
        ],
        readings=[squared, size],
        in_view=[(-4, -1), (7, 8)],
    )


CHALLENGES = [
    Goal(
        "five-leftward",
        "Make a vector of length 5 that points to the left of the y axis.",
        hint="Squaring removes a minus sign, so (3, 4) has relatives with a negative x.",
        start=Scene(Vec2(2, 2)),
        moves=("v",),
        met=lambda s: length_steps(s.v).root == 5 and s.v.x < 0,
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

LESSON = Lesson(
    "length",
    "Length",
    group=HOW_FAR,
    blurb="A vector is a right triangle",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
)
