"""Angles: degrees, radians and fractions of a turn."""

from demo.kit import *
from mathcore import lerp
from mathcore.for_the_app import TurnSteps, cosine, to_degrees, to_radians, total, turn_steps

TURN, TURNS, RADIANS = Step("turn"), Step("turns"), Step("radians")
RAY = 5
NAMED_TURNS: dict[float, str] = {
    0: "It has not turned at all.",
    90: "That is a quarter turn {}, or a right angle.",
    180: "That is a half turn {}.",
    270: "That is three quarters of a turn {}.",
    360: "That is a full turn {}.",
}
THE_DOTS = "The numbered dots count whole radians from the start."
TURNS_BETWEEN = Sample(
    python="""
        def turns_between(start, end):
            degrees = end - start
            return degrees / 360
    """
)
TO_RADIANS = Sample(
    python="""
        def to_radians(degrees):
            # math.radians(degrees) does this too.
            return degrees * math.pi / 180
    """
)


@dataclass(frozen=True)
class Scene:
    first: Degrees = 0
    second: Annotated[float, Number(-720, 720)] = 60
    played: Played = 1

    @property
    def turn(self) -> TurnSteps:
        return turn_steps(self.first, self.second)


def degrees_tab(scene: Scene, view: View) -> Figure:
    turn, ends = scene.turn, (degrees(scene.second, Ink.ENEMY), degrees(scene.first, Ink.PLAYER))
    lines = [
        line("turn", "θ = {} − {} = {}", *ends, degrees(turn.degrees, Ink.D), step=TURN),
        line("turns", "{} ÷ 360 = {}", turn.degrees, turn.turns, step=TURNS),
    ]
    named = NAMED_TURNS.get(abs(float(turn.degrees)), "It has turned {}.")
    verdict = Verdict(named.format(view.turning_word(positive=turn.degrees > 0)), Ink.D)
    ends_given = {"start": scene.first, "end": scene.second}
    sizes = {"A quarter": 90, "Half": 180, "Full": 360}
    turned = {
        name: replace(scene, second=float(total(scene.first, by))) for name, by in sizes.items()
    }
    return Figure(
        "How far has the turret turned?",
        "An angle is an amount of turning. Its usual letter is θ, which you say “theta”. A full "
        "turn is 360°. Drag the end of either line, then press Space.",
        marks=picture(scene, label("θ", degrees(turn.degrees), Ink.D, step=TURN)),
        panel=[
            Working(
                letters("θ = end − start", {"θ": Ink.D, "end": Ink.ENEMY, "start": Ink.PLAYER}),
                lines,
                verdict,
            ),
            presets("Turn", turned, current=scene),
            Code(TURNS_BETWEEN, ends_given, readings(scene, view)[1]),
            note(
                "The way that something faces is called its heading. It is counted from facing "
                f"right. With y {'up' if view.y_up else 'down'}, a positive angle turns "
                f"{view.turning_word()}. Press Y to see the other way."
            ),
        ],
        axes=(),
        in_view=[(-RAY, -RAY), (RAY, RAY)],
    )


def radians_tab(scene: Scene, view: View) -> Figure:
    turn, way = scene.turn, 1 if scene.turn.degrees >= 0 else -1
    radians = line(
        "radians", "{} × π ÷ 180 = {}", turn.degrees, show(turn.radians, Ink.D), step=RADIANS
    )
    counted = [
        Knob(
            on_circle(ORIGIN, RAY, scene.first + way * to_degrees(n)),
            Ink.MUTED,
            label=words(f"{n * way}".replace("-", "−"), Ink.MUTED),
            step=RADIANS,
            caption=THE_DOTS,
        )
        for n in range(1, 7)
    ]
    return Figure(
        "What is that in radians?",
        "Python's math module does not measure angles in degrees. It uses a bigger unit, the "
        "radian. One radian is about 57.3°.",
        marks=[
            *picture(scene, label("θ in radians", turn.radians, Ink.D, step=RADIANS)),
            Ring(ORIGIN, RAY, Ink.MUTED, is_range=False, step=GIVEN),
            *counted,
        ],
        panel=[
            Working(
                letters("radians = degrees × π ÷ 180", {"radians": Ink.D}),
                [line("degrees", "{}", degrees(turn.degrees), step=GIVEN), radians],
            ),
            Code(TO_RADIANS, {"degrees": float(turn.degrees)}, readings(scene, view)[2]),
            note(
                "π is a number, about 3.14. Half a turn is π radians, so a full turn is 2 × π "
                "radians, or about 6.28. That is written 2π. pygame's own rotations take degrees."
            ),
        ],
        axes=(),
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    return [read_field(name, "Turn", scene.turn, name) for name in ("degrees", "turns", "radians")]


def picture(scene: Scene, theta: Phrase) -> list[Mark]:
    return [
        Token(ORIGIN, "turret", Ink.PLAYER, facing=lerp(scene.first, scene.second, scene.played)),
        Angle(ORIGIN, scene.first, float(scene.turn.degrees), Ink.D, label=theta, nested=2),
        Segment(ORIGIN, (RAY, 0), Ink.MUTED, dashed=True, bold=False),
        *ray("End", "second", scene.second, Ink.ENEMY),
        *ray("Start", "first", scene.first, Ink.PLAYER),
    ]


def ray(name: str, field: str, angle: float, ink: Ink) -> list[Mark]:
    tip, caption = on_circle(ORIGIN, RAY, angle), f"{name} {approximately(degrees(angle))}"
    grip = Grip(name, (field,), Around(ORIGIN))
    return [Segment(ORIGIN, tip, ink), Knob(tip, ink, label=words(caption, ink), grip=grip)]


CHALLENGES = [
    Goal(
        "right-angle",
        "Turn the line marked End until the two lines make a right angle.",
        hint="A right angle is a quarter turn, so End must be 90° away from Start.",
        start=Scene(30, 60),
        moves=("second",),
        met=lambda s: cosine(turn_steps(s.first, s.second).degrees) == 0,
    ),
    Prediction(
        "radians",
        "How many radians is this turn of 270°?",
        hint="A full turn is 2π radians.",
        start=Scene(0, 270),
        tab="radians",
        answer=lambda s: to_radians(s.second),
        slips={
            "That is in degrees. Multiply by π ÷ 180.": lambda s: s.second,
            "That is a full turn. This is three quarters of one.": lambda s: to_radians(360),
        },
    ),
]


PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "A turret turns from a heading of {} to a heading of {}. How many degrees has it "
            "turned? A turn toward smaller headings is negative.",
            degrees(s.first),
            degrees(s.second),
        ),
        deal=lambda dice: Scene(first := 15 * dice.signed(1, 10), first + 15 * dice.signed(2, 11)),
        answer=lambda s: s.turn.degrees,
        slips={
            "That is the start minus the end. Subtract the other way round.": lambda s: (
                -s.turn.degrees
            ),
            "That adds the two headings. Subtract them.": lambda s: s.first + s.second,
        },
        hint="Take the start away from the end.",
        levels=(1, 2),
    ),
    Practice[Scene](
        lambda s: saying("A turret turns by {}. What is that in radians?", degrees(s.second)),
        id="radians",
        deal=lambda dice: Scene(0, 5 * dice.signed(4, 70)),
        answer=lambda s: s.turn.radians,
        slips={
            "That is the share of a full turn. Multiply it by 2π.": lambda s: s.turn.turns,
            "That leaves out π.": lambda s: s.second / 180,
        },
        hint="Multiply by π, and divide by 180.",
        tab="radians",
        levels=(3,),
    ),
]

LESSON = Lesson(
    "angles",
    "Angles",
    group=WHICH_WAY,
    blurb="Degrees, turns and radians",
    opening=Scene(),
    tabs=[
        Tab(degrees_tab, "degrees", "Degrees", motion=animation(1.5)),
        Tab(radians_tab, "radians", "Radians", motion=animation(1.5)),
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
)
