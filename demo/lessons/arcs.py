"""Arc length, and why angles come in radians."""

from demo.kit import *
from mathcore import arc_length, circumference, clamp01
from mathcore.for_the_app import PI, product, to_degrees, to_radians

RADIANS, ARC = Step("radians"), Step("arc")
DOWNWARD = -90
INKS = {"r": Ink.PLAYER, "θ": Ink.DX, "arc": Ink.D, "circumference": Ink.D}
THE_DOTS = "Each dot on the arc marks one more radius of travel."
SWING = Sample(
    python="""
        def swing_length(r, degrees):
            radians = degrees * math.pi / 180
            return r * radians
    """,
    mathcore="""
        def swing_length(r, degrees):
            radians = math.radians(degrees)
            return arc_length(r, radians)
    """,
)
SPIN = Sample(
    python="""
        def spin_length(r):
            return 2 * math.pi * r
    """,
    mathcore="""
        def spin_length(r):
            return circumference(r)
    """,
)


@dataclass(frozen=True)
class Scene:
    radius: Size = 2
    angle: Annotated[float, Number(0, 360)] = 135
    unroll: Share = 1
    played: Played = 1

    @property
    def theta(self) -> float:
        return to_radians(self.angle)

    @property
    def swing(self) -> float:
        return arc_length(self.radius, self.theta)


def a_swing(scene: Scene, view: View) -> Figure:
    r, theta = show(scene.radius, Ink.PLAYER), show(scene.theta, Ink.DX)
    lines = [
        line("radians", "θ = {} × π ÷ 180 = {}", scene.angle, theta, step=RADIANS),
        line(
            "arc",
            "{} × {} = {}",
            r,
            theta,
            show(product(scene.radius, scene.theta), Ink.D),
            step=ARC,
        ),
    ]
    return Figure(
        "How far does the sword's tip travel?",
        "The tip follows an arc, which is a part of a circle. Drag the tip to swing further, or "
        "the knight for a longer sword. Press Space to swing it and unroll the arc.",
        marks=picture(scene, "arc", can_swing=True),
        panel=[
            Working(letters("arc = r × θ, with θ in radians", INKS), lines),
            Slider(
                "Unroll the arc", ("unroll",), scene.unroll, stops(0, 1, 0.02), is_a_given=False
            ),
            Code(SWING, {"r": scene.radius, "degrees": scene.angle}, readings(scene, view)[1]),
            note(
                "This is what radians are for. One radian is the angle whose arc is exactly one "
                "radius long. So an angle in radians counts how many radii the tip has travelled."
            ),
        ],
        axes=(),
    )


def all_the_way_round(scene: Scene, view: View) -> Figure:
    around = show(product(scene.radius, product(2, PI)), Ink.D)
    lines = [line("round", "2 × π × {} = {}", show(scene.radius, Ink.PLAYER), around, step=ARC)]
    return Figure(
        "How far is it all the way round?",
        "A spin attack is a full turn, which is 2π radians. So the tip travels about 6.28 times "
        "the sword's length. That distance is called the circumference.",
        marks=picture(replace(scene, angle=360, unroll=1), "circumference", can_swing=False),
        panel=[
            Working(letters("circumference = 2 × π × r", INKS), lines),
            Code(SPIN, {"r": scene.radius}, readings(scene, view)[2]),
        ],
        axes=(),
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    return [
        read("radians", "Swing", to_radians, scene.angle),
        read("arc_length", "Swing", arc_length, scene.radius, scene.theta),
        read("circumference", "Swing", circumference, scene.radius),
    ]


def picture(scene: Scene, name: str, *, can_swing: bool) -> list[Mark]:
    """The first half of the animation is the swing, and the second half unrolls it."""
    r, hand = scene.radius, (0, scene.radius)
    swung = scene.angle * clamp01(2 * scene.played)
    unrolled = scene.unroll * clamp01(2 * scene.played - 1)
    tip = on_circle(hand, r, DOWNWARD + swung)
    swing = Grip("Swing", ("angle",), Around(hand, DOWNWARD))
    theta = label("θ", degrees(scene.angle), Ink.DX) if swung == scene.angle else None
    return [
        Knob(tip, Ink.D, grip=swing if can_swing else None),
        Token(hand, "knight", Ink.PLAYER, grip=Grip("radius", ("radius",), UPWARD)),
        Sword(hand, tip),
        Ring(hand, r, Ink.MUTED, is_range=False, step=GIVEN),
        Segment(hand, ORIGIN, Ink.PLAYER, label=label("r", r, Ink.PLAYER), dashed=True, bold=False),
        *([Angle(hand, DOWNWARD, swung, Ink.DX, label=theta)] if can_swing else []),
        Trail(arc(hand, r, DOWNWARD, swung), Ink.D, bold=True),
        Segment(ORIGIN, (scene.swing, 0), Ink.MUTED, dashed=True, bold=False, step=ARC),
        *(tape(scene, unrolled, name) if swung == scene.angle else []),
    ]


def tape(scene: Scene, unrolled: float, name: str) -> list[Mark]:
    r, flat = scene.radius, scene.swing * unrolled
    path = [ORIGIN, *arc((flat, r), r, DOWNWARD, scene.angle * (1 - unrolled))]
    post = moved(path[-1], (0, 0.1 * scene.swing * unrolled))
    marks: list[Mark] = [
        Trail(list(dict.fromkeys(path)), Ink.D, bold=True, step=ARC),
        Segment(path[-1], post, Ink.D, bold=False, framed=False, step=ARC),
        Knob(post, Ink.D, label=label(name, scene.swing, Ink.D), framed=False, step=ARC),
    ]
    for radii in counting_to(scene.theta if r else 0):
        on_the_arc = on_circle((0, r), r, DOWNWARD + to_degrees(radii))
        marks.append(Knob(on_the_arc, Ink.DX, step=ARC, caption=THE_DOTS))
        if r * radii <= flat:
            marks.append(
                Knob((r * radii, 0), Ink.DX, label=words(f"{radii} × r", Ink.DX), step=ARC)
            )
    return marks


CHALLENGES = [
    Prediction(
        "quarter",
        "A sword of length 3 swings 90°. How far does its tip travel?",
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


PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "A sword of length {} swings through {}. How far does its tip travel? You may "
            "leave π in your answer.",
            s.radius,
            degrees(s.angle),
        ),
        deal=lambda dice: Scene(
            dice.whole(2, 12) * dice.unit,
            dice.pick(
                {1: [90, 180], 2: [30, 45, 60, 120, 135, 270], 3: [*range(35, 300, 5)]}[dice.level]
            ),
        ),
        answer=lambda s: s.swing,
        slips={
            "That uses degrees. r × θ needs radians.": lambda s: s.radius * s.angle,
            "That is θ. Multiply it by r.": lambda s: s.theta,
            "That is the whole circle.": lambda s: circumference(s.radius),
        },
        hint="Turn the angle into radians, then multiply by the length.",
        uses_pixels=True,
    ),
    Practice[Scene](
        lambda s: saying(
            "A circle has a radius of {}. How far is it all the way round? You may leave π "
            "in your answer.",
            s.radius,
        ),
        id="circle",
        deal=lambda dice: Scene(dice.whole(3, 20) if dice.level < 3 else dice.whole(11, 99) / 10),
        answer=lambda s: circumference(s.radius),
        slips={
            "That is half of the way round. Use 2 × π × r.": lambda s: product(PI, s.radius),
            "That is the area inside. Use 2 × π × r.": lambda s: product(
                PI, product(s.radius, s.radius)
            ),
        },
        hint="The way round a circle is 2 × π × r.",
        tab="circle",
    ),
]

LESSON = Lesson(
    "arcs",
    "Arcs",
    group=MOVING,
    blurb="A sword's swing, and why radians exist",
    opening=Scene(),
    tabs=[
        Tab(a_swing, "arc", "A swing", motion=animation(3)),
        Tab(all_the_way_round, "circle", "All the way round", motion=animation(4)),
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
)
