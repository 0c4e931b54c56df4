"""The 3D cross product: a plane's normal and a parallelogram's area."""

from demo.kit import *
from mathcore import Vec3, cross, dot
from mathcore.for_the_app import Amount, cross_steps, dot_steps, length_steps, sign

X, Y, Z, AREA = Step("x"), Step("y"), Step("z"), Step("area")
ZERO = Vec3(0, 0, 0)


@dataclass(frozen=True)
class Scene:
    u: Vec3 = Vec3(2, 0, 0)
    v: Vec3 = Vec3(0, 2, 1)

    @property
    def normal(self) -> list[Amount]:
        return [part.value for part in cross_steps(self.u, self.v)]


def draw(scene: Scene, view: View) -> Figure:
    u, v = scene.u, scene.v
    result = read("cross", "u × v", cross, u, v)
    area = read_field("area", "u × v", length_steps(scene.normal), "root")
    tries = {"Swap": Scene(v, u), "Parallel": Scene(u, u / 2), "Opposite": Scene(u, -u)}
    return Figure(
        "Which way does the ramp face?",
        "Two vectors lie in a plane. Their cross product, u × v, stands straight out of it: a "
        "normal. Drag a tip, or its handle for height.",
        marks=[*vector("u", u, Ink.PLAYER), *vector("v", v, Ink.ENEMY), *plane(scene)],
        panel=[
            working(scene),
            presets("", {**tries, "Zero": Scene(u, ZERO)}),
            note(
                "Its length is the area of the parallelogram, the green shape that u and v make. "
                "Swapping u and v flips it. In this picture, curl your "
                f"{'right' if view.y_up else 'left'} hand's fingers from u to v, and your thumb "
                "points along it."
            ),
            code(
                {"ux, uy, uz": u, "vx, vy, vz": v},
                ("x = uy*vz - uz*vy", result.part("x", 0)),
                ("y = uz*vx - ux*vz", result.part("y", 1)),
                ("z = ux*vy - uy*vx", result.part("z", 2)),
                ("area = math.hypot(x, y, z)", area),
            ),
        ],
        readings=[result, area],
        axes=("x", "y", "z"),
        in_view=[(-2, -2, 0), (3, 3, 3)],
    )


def vector(name: str, tip: Vec3, ink: Ink) -> list[Mark]:
    return [point_knob(name, tip, ink), Segment(ZERO, tip, ink, arrow=True)]


def plane(scene: Scene) -> list[Mark]:
    u, v, normal = scene.u, scene.v, scene.normal
    if not any(normal):
        return []

    def patch(low: float, high: float) -> list[Spot]:
        return [u * s + v * t for s, t in ((low, low), (high, low), (high, high), (low, high))]

    tip, area = moved(ZERO, normal), label("area", length_steps(normal).root, Ink.GOOD, step=AREA)
    return [
        Area(patch(-0.35, 1.35), Ink.MUTED, dashed=True),
        Area(patch(0, 1), Ink.GOOD, label=area, strong=True),
        Segment(ZERO, tip, Ink.D, arrow=True, step=Z),
        Knob(tip, Ink.D, label=placed("u × v", normal, Ink.D), step=Z),
        RightAngle(ZERO, u, tip, step=Z),
        RightAngle(ZERO, v, tip, step=Z),
    ]


def working(scene: Scene) -> Working:
    size = length_steps(scene.normal)
    lines = [
        line(axis.name, "{}×{} − {}×{} = {}", *part.factors, show(part.value, ink), step=axis)
        for axis, part, ink in zip((X, Y, Z), cross_steps(scene.u, scene.v), LEG_INKS, strict=True)
    ]
    lines.append(
        line("area", "‖u × v‖ = √{} = {}", size.total, show(size.root, Ink.GOOD), step=AREA)
    )
    if any(scene.normal):
        return Working(lines, Verdict("u × v is at right angles to both", Ink.D))
    reasons = {1: "they are parallel", -1: "they are opposite", 0: "one of them is zero"}
    why = reasons[sign(dot_steps(scene.u, scene.v).value)]
    return Working(lines, Verdict(f"Zero: {why}, so there is no plane", Ink.ENEMY))


CHALLENGES = [
    Prediction(
        "order",
        "What is the z part of u × v?",
        hint="z is u.x × v.y − u.y × v.x.",
        start=Scene(Vec3(0, 2, 0), Vec3(3, 0, 0)),
        answer=lambda s: s.normal[2],
        slips={
            "That is v × u. The order flips it.": lambda s: -s.normal[2],
            "That is the dot product, which is 0 at a right angle.": lambda s: dot(s.u, s.v),
        },
    ),
    Goal(
        "vanish",
        "Move v until the cross product is zero, without making v zero.",
        hint="The parallelogram has no area when v lies on the same line as u.",
        start=Scene(),
        moves=("v",),
        met=lambda s: any(s.v) and not any(s.normal),
    ),
]

LESSON = Lesson(
    "cross",
    "Cross product",
    group=FURTHER,
    blurb="Planes, normals and areas",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
)
