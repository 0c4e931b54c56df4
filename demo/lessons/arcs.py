"""Arc length, and why angles come in radians."""

from demo.kit import *
from mathcore import arc_length, circumference
from mathcore.for_the_app import product, to_degrees, to_radians

RADIANS, ARC = Step("radians"), Step("arc")
DOWNWARD = -90


@dataclass(frozen=True)
class Scene:
    radius: Size = 2
    angle: Annotated[float, Number(0, 360)] = 135
    unroll: Fraction = 1

    @property
    def theta(self) -> float:
        return to_radians(self.angle)

    @property
    def swing(self) -> float:
        return arc_length(self.radius, self.theta)


def draw(scene: Scene, view: View) -> Figure:
    radians = read("radians", "Swing", to_radians, scene.angle)
    path = read("arc_length", "Swing", arc_length, scene.radius, scene.theta)
    around = read("circumference", "Swing", circumference, scene.radius)
    return Figure(
        "How far does the sword's tip travel?",
        "The tip follows an arc: part of a circle. Drag the tip to swing further, or the player "
        "for a longer sword.",
        marks=[*sword(scene), *ruler(scene)],
        panel=[
            working(scene),
            Slider("Unroll onto the ruler", ("unroll",), scene.unroll, stops(0, 1, 0.02)),
            note(
                "One radian is the angle whose arc is one radius long. So θ in radians counts "
                "the radii along the arc (the dots), and the arc is just r × θ. All the way "
                "round, the circumference, is 2π radii."
            ),
            code(
                {"r": scene.radius, "degrees": scene.angle},
                ("theta = math.radians(degrees)", radians),
                ("arc = r * theta", path),
                ("around = 2 * math.pi * r", around),
            ),
        ],
        readings=[radians, path, around],
        axes=("ruler", "y"),
        in_view=[(around.value * 1.06, 0)],
    )


def sword(scene: Scene) -> list[Mark]:
    r, hand = scene.radius, (0, scene.radius)
    tip = on_circle(hand, r, DOWNWARD + scene.angle)
    swing = Grip("Swing", ("angle",), Around(hand, DOWNWARD))
    return [
        Knob(tip, Ink.PLAYER, label=words("tip", Ink.PLAYER), grip=swing),
        Token(hand, "player", Ink.PLAYER, letter="P", grip=Grip("radius", ("radius",), UPWARD)),
        Ring(hand, r, Ink.MUTED, is_range=False, step=GIVEN),
        Segment(hand, ORIGIN, Ink.PLAYER, dashed=True, bold=False),
        Segment(hand, tip, Ink.PLAYER, label=label("r", r, Ink.PLAYER)),
        Angle(hand, DOWNWARD, scene.angle, Ink.DX, label=label("θ", degrees(scene.angle), Ink.DX)),
        Trail(arc(hand, r, DOWNWARD, scene.angle), Ink.D, bold=True),
    ]


def ruler(scene: Scene) -> list[Mark]:
    r, around = scene.radius, circumference(scene.radius)
    flat = scene.swing * scene.unroll
    tape = [ORIGIN, *arc((flat, r), r, DOWNWARD, scene.angle * (1 - scene.unroll))]
    marks: list[Mark] = [
        Trail(list(dict.fromkeys(tape)), Ink.D, bold=True, step=ARC),
        Knob(tape[-1], Ink.D, label=label("arc", scene.swing, Ink.D), step=ARC),
        Knob((around, 0), Ink.MUTED, label=label("2πr", around, Ink.MUTED), step=VERDICT),
    ]
    for radii in counting_to(scene.theta if r else 0):
        marks += [
            Knob(on_circle((0, r), r, DOWNWARD + to_degrees(radii)), Ink.DX, step=RADIANS),
            Knob((r * radii, 0), Ink.DX, label=words(f"{radii} r", Ink.DX), step=RADIANS),
        ]
    return marks


def working(scene: Scene) -> Working:
    swept, around = show(scene.swing, Ink.D), circumference(scene.radius)
    factors = show(scene.radius, Ink.PLAYER), show(scene.theta, Ink.DX)
    r, theta = enough_digits(*factors, until=giving(product, swept))
    lines = [
        line("radians", "θ = {} × π ÷ 180 = {}", scene.angle, theta, step=RADIANS),
        line("arc", "r × θ = {} × {} = {}", r, theta, swept, step=ARC),
        line("circle", "2πr = 2 × π × {} = {}", r, around, step=VERDICT),
    ]
    return Working(lines)


CHALLENGES = [
    Prediction(
        "quarter",
        "A sword of length 3 swings 90°. How far does its tip travel? Give two decimal places.",
        hint="Turn the angle into radians first.",
        start=Scene(3, 90),
        answer=lambda s: s.swing,
        slips={
            "That uses degrees. r × θ needs radians.": lambda s: s.radius * s.angle,
            "That is θ. Multiply it by r.": lambda s: s.theta,
            "That is the whole circle. The swing is a quarter of it.": lambda s: circumference(
                s.radius
            ),
        },
    ),
    Goal(
        "pi-radii",
        "Swing until the arc is exactly π radii long.",
        hint="The whole circle is 2π radii.",
        start=Scene(angle=60),
        moves=("angle",),
        met=lambda s: s.angle == 180,
    ),
]

LESSON = Lesson(
    "arcs",
    "Arcs",
    group=MOVING,
    blurb="Arc length, and why radians",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
)
