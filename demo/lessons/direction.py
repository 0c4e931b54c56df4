"""Direction: subtract, then normalise."""

from demo.kit import *
from mathcore import Vec2, direction, distance, heading
from mathcore.for_the_app import (
    Amount,
    LengthSteps,
    distance_steps,
    heading_degrees,
    product,
    step_toward,
)

NORMALISE, STRIDE, HEADING = Step("normalise"), Step("step"), Step("heading")


@dataclass(frozen=True)
class Scene:
    a: Vec2 = Vec2(1, 1)
    target: Vec2 = Vec2(5, 4)
    speed: Size = 2

    @property
    def sides(self) -> LengthSteps:
        return distance_steps(self.a, self.target)

    @property
    def heading(self) -> float:
        return heading_degrees(self.target - self.a)

    def at_speed(self, *parts: Amount) -> list[Amount]:
        return [product(part, self.speed) for part in parts]


def draw(scene: Scene, view: View) -> Figure:
    a, target = scene.a, scene.target
    d = read("distance", "A", distance, a, target)
    aim = read("direction", "A", direction, a, target)
    stride = read("step", "A", step_toward, a, target, scene.speed)
    angle = read("heading", "A", heading, target - a)
    return Figure(
        "Which way should the arrow fly?",
        "Subtract, then divide by the length. That is normalising: it leaves a direction, a "
        "unit vector of length 1. Drag the target.",
        marks=[*standoff(scene), *(arrows(scene) if a != target else [])],
        panel=[
            working(scene),
            Slider("Speed", ("speed",), scene.speed, stops(0, 5, 0.5)),
            note(
                "Every direction ends on the unit circle, however far the target is. The heading "
                "is its angle from +x, which atan2(Δy, Δx) finds. In the code, math.hypot is "
                "Pythagoras in one call. Try the target on top of A."
            ),
            code(
                {"ax, ay": a, "tx, ty": target, "speed": scene.speed},
                "dx, dy = tx - ax, ty - ay",
                ("d = math.hypot(dx, dy)", d),
                "if d > 0:",
                ("    x, y = dx / d, dy / d", aim),
                ("    step = x*speed, y*speed", stride),
                ("    radians = math.atan2(dy, dx)", angle),
            ),
        ],
        readings=[d, aim, stride, angle],
        in_view=[(-1, 0), (5, 4)],
    )


def standoff(scene: Scene) -> list[Mark]:
    unit_circle = words("unit circle", Ink.MUTED)
    return [
        token("A", scene.a, Ink.PLAYER, "a"),
        token("Target", scene.target, Ink.ENEMY, "target"),
        Ring(scene.a, 1, Ink.MUTED, label=unit_circle, is_range=False, step=GIVEN),
        Triangle(scene.a, scene.target, labels=[*leg_labels(scene.sides), None], bold=False),
    ]


def arrows(scene: Scene) -> list[Mark]:
    a, unit = scene.a, scene.sides.unit
    stride, aim = scene.at_speed(*unit), placed("direction", unit, Ink.PLAYER)
    theta = label("θ", degrees(scene.heading), Ink.D, step=HEADING)
    return [
        Segment(a, moved(a, stride), Ink.GOOD, arrow=True, dashed=True, step=STRIDE),
        Knob(moved(a, stride), Ink.GOOD, label=placed("step", stride, Ink.GOOD), step=STRIDE),
        Segment(a, moved(a, unit), Ink.PLAYER, label=aim, arrow=True, step=NORMALISE),
        Angle(a, 0, scene.heading, Ink.D, label=theta),
    ]


def working(scene: Scene) -> Working:
    sides, (dx, dy) = scene.sides, inked(scene.sides.legs)
    subtract = line("subtract", "{} − {} = {}", scene.target, scene.a, (dx, dy), step=LEGS)
    if scene.a == scene.target:
        verdict = Verdict("Same spot: the zero vector has no direction", Ink.ENEMY)
        return Working([subtract, length_line(sides)], verdict)
    stride, theta = scene.at_speed(*sides.unit), degrees(scene.heading, Ink.D)
    unit = enough_digits(*sides.unit, until=giving(scene.at_speed, *stride))
    lines = [
        subtract,
        length_line(sides),
        line(
            "normalise", "{} ÷ {} = {}", (dx, dy), unit_divisor(sides), sides.unit, step=NORMALISE
        ),
        line("step", "{} × {} = {}", unit, scene.speed, stride, step=STRIDE),
        line("heading", "θ = atan2({}, {}) = {}", dy, dx, theta, step=HEADING),
    ]
    return Working(lines)


CHALLENGES = [
    Prediction(
        "x-part",
        "What is the x part of the direction from A to the target?",
        hint="Find Δx and d, then divide Δx by d.",
        start=Scene(Vec2(4, 0), Vec2(1, 4)),
        answer=lambda s: s.sides.unit[0],
        slips={
            "That is Δx. Divide it by the length.": lambda s: s.sides.legs[0],
            "That points away. Subtract A from the target.": lambda s: -s.sides.unit[0],
        },
    ),
    Goal(
        "heading",
        "Drag the target until the heading is 135°.",
        hint="That is halfway between +y and −x: the legs are the same size, and Δx is negative.",
        start=Scene(),
        moves=("target",),
        met=lambda s: s.a != s.target and round(s.heading, 2) == 135,
    ),
]

LESSON = Lesson(
    "direction",
    "Direction",
    group=WHICH_WAY,
    blurb="Subtract, then normalise",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
)
