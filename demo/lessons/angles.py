"""Angles: degrees, radians and fractions of a turn."""

from demo.kit import *
from mathcore.for_the_app import TurnSteps, cosine, to_radians, total, turn_steps

TURN, TURNS, RADIANS = Step("turn"), Step("turns"), Step("radians")
NAMED_TURNS: dict[float, str] = {
    0: "No turn at all",
    90: "A quarter turn {}: a right angle",
    180: "A half turn {}: a straight line",
    270: "Three quarter turns {}",
    360: "A full turn {}",
}


@dataclass(frozen=True)
class Scene:
    first: Degrees = 0
    second: Annotated[float, Number(-720, 720)] = 60


def draw(scene: Scene, view: View) -> Figure:
    turn = turn_steps(scene.first, scene.second)
    found = [read_field(name, "Turn", turn, name) for name in ("degrees", "turns", "radians")]
    sizes = {"Quarter": 90, "Half": 180, "Full": 360}
    turned = {
        name: replace(scene, second=float(total(scene.first, by))) for name, by in sizes.items()
    }
    return Figure(
        "How far has the turret turned?",
        "An angle, written θ (theta), is an amount of turning. Drag the end of either ray.",
        marks=picture(scene, turn),
        panel=[
            working(scene, turn, view),
            presets("Turn", turned, current=scene),
            note(
                "A full turn is 360 degrees, or 2π radians, where π (pi) is about 3.14. "
                "Python's math.cos and math.sin, which turn an angle into x and y, take "
                f"radians. With y {'up' if view.y_up else 'down'}, a positive angle "
                f"turns {view.turning_word()}."
            ),
            note(
                "Angles a full turn apart point the same way: −340° ends where 20° does, the "
                "long way round."
            ),
            code(
                {"start": scene.first, "end": scene.second},
                ("degrees = end - start", found[0]),
                ("turns = degrees / 360", found[1]),
                ("radians = math.radians(degrees)", found[2]),
            ),
        ],
        readings=found,
        axes=(),
        in_view=[(-5, -5), (5, 5)],
    )


def picture(scene: Scene, turn: TurnSteps) -> list[Mark]:
    theta = label("θ", degrees(turn.degrees), Ink.D, step=TURN)
    return [
        Angle(ORIGIN, scene.first, float(turn.degrees), Ink.D, label=theta, nested=2),
        Segment(ORIGIN, (6, 0), Ink.MUTED, dashed=True, bold=False),
        Note((6, 0), label=words("+x: 0°", Ink.MUTED)),
        Token(ORIGIN, "player", Ink.PLAYER, letter="T"),
        *ray("Start", "first", scene.first, Ink.PLAYER),
        *ray("End", "second", scene.second, Ink.ENEMY),
    ]


def ray(name: str, field: str, facing: float, ink: Ink) -> list[Mark]:
    tip, caption = on_circle(ORIGIN, 5, facing), f"{name} {approximately(degrees(facing))}"
    grip = Grip(name, (field,), Around(ORIGIN))
    return [Segment(ORIGIN, tip, ink), Knob(tip, ink, label=words(caption, ink), grip=grip)]


def working(scene: Scene, turn: TurnSteps, view: View) -> Working:
    ends = degrees(scene.second), degrees(scene.first)
    named = NAMED_TURNS.get(abs(float(turn.degrees)), "It turns {}")
    lines = [
        line("turn", "θ = {} − {} = {}", *ends, degrees(turn.degrees, Ink.D), step=TURN),
        line("turns", "{} ÷ 360 = {}", turn.degrees, show(turn.turns, Ink.D), step=TURNS),
        line("radians", "{} × π ÷ 180 = {}", turn.degrees, show(turn.radians, Ink.D), step=RADIANS),
    ]
    return Working(
        lines, Verdict(named.format(view.turning_word(positive=turn.degrees > 0)), Ink.D)
    )


CHALLENGES = [
    Goal(
        "right-angle",
        "Drag the end ray until the two rays make a right angle.",
        hint="A right angle is a quarter turn, 90°. The arc becomes a square.",
        start=Scene(30, 60),
        moves=("second",),
        met=lambda s: cosine(turn_steps(s.first, s.second).degrees) == 0,
    ),
    Prediction(
        "radians",
        "How many radians is this turn of 270°? Give two decimal places.",
        hint="A full turn is 2π radians.",
        start=Scene(0, 270),
        answer=lambda s: to_radians(s.second),
        slips={
            "That is in degrees. Multiply by π ÷ 180.": lambda s: s.second,
            "That is a full turn. This is three quarters of one.": lambda s: to_radians(360),
        },
    ),
]

LESSON = Lesson(
    "angles",
    "Angles",
    group=HOW_FAR,
    blurb="Degrees, radians and turns",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
)
