"""The 3D cross product: a plane's normal and a parallelogram's area."""

from demo.kit import *
from mathcore import Vec3, cross, dot, length
from mathcore.for_the_app import Amount, cross_steps, dot_steps, length_steps, sign

X, Y, Z, AREA = Step("x"), Step("y"), Step("z"), Step("area")
ZERO = Vec3(0, 0, 0)
INKS = {"u": Ink.PLAYER, "v": Ink.ENEMY, "u × v": Ink.D, "area": Ink.GOOD}
PLANKS = 6
# Keeps some floor in view when both vectors lie along one line.
FLOOR = [(2, 2, 1)]
THE_DIAGONAL = (
    "The dashed line from the tip of u to the tip of v cuts that shape into two triangles, and "
    "each has half of the area."
)
# {name} and {result} are where the two tabs' functions differ.
CROSS = Sample(
    python="""
        def {name}(u, v):
            x = u[1]*v[2] - u[2]*v[1]
            y = u[2]*v[0] - u[0]*v[2]
            z = u[0]*v[1] - u[1]*v[0]
            return {result}
    """,
    pygame="""
        def {name}(u, v):
            x, y, z = u.cross(v)
            return {result}
    """,
    mathcore="""
        def {name}(u, v):
            x, y, z = cross(u, v)
            return {result}
    """,
)
NORMAL, RAMP_AREA = (
    CROSS.filled(name=name, result=result)
    for name, result in [("normal_of", "x, y, z"), ("area_of", "math.sqrt(x*x + y*y + z*z)")]
)


@dataclass(frozen=True)
class Scene:
    u: Vec3 = Vec3(2, 0, 0)
    v: Vec3 = Vec3(0, 2, 1)

    @property
    def normal(self) -> list[Amount]:
        return [part.value for part in cross_steps(self.u, self.v)]


def which_way(scene: Scene, view: View) -> Figure:
    u, v = scene.u, scene.v
    lines = [
        line(axis.name, "{}×{} − {}×{} = {}", *part.factors, show(part.value, Ink.D), step=axis)
        for axis, part in zip((X, Y, Z), cross_steps(u, v), strict=True)
    ]
    formula = "x = u.y × v.z − u.z × v.y\ny = u.z × v.x − u.x × v.z\nz = u.x × v.y − u.y × v.x"
    tries = {"Swap": Scene(v, u), "Same way": Scene(u, u / 2), "Opposite": Scene(u, -u)}
    hand = (
        "To find which side it stands on, curl the fingers of your "
        f"{'right' if view.y_up else 'left'} hand from u to v. Your thumb then points along it. "
        "Swapping u and v flips it over."
    )
    return Figure(
        "Which way does the ramp face?",
        "The vectors u and v are two edges of a ramp. In 3D, their cross product is a vector that "
        "stands straight out of the ramp, like a flagpole. Such a vector is called a normal. It "
        "is written u × v, and said “u cross v”.",
        marks=picture(scene, with_area=False),
        in_view=FLOOR,
        panel=[
            Working(
                letters(formula, INKS),
                lines,
                verdict(scene, "It is at right angles to both u and v."),
            ),
            presets("Try", tries),
            Code(NORMAL, {"u": u, "v": v}, readings(scene, view)[0]),
            *([note(hand)] if any(scene.normal) else []),
        ],
        axes=("x", "y", "z"),
    )


def how_big(scene: Scene, view: View) -> Figure:
    size = length_steps(scene.normal)
    lines = [
        line("cross", "{}", [show(part, Ink.D) for part in scene.normal], step=Z),
        line("length", "√({}² + {}² + {}²) = {}", *size.legs, show(size.root, Ink.GOOD), step=AREA),
    ]
    return Figure(
        "How big is the ramp?",
        "The cross product has a length as well as a direction. That length is the area of the "
        "shape that u and v make. Drag a tip to stretch the ramp.",
        marks=picture(scene, with_area=True),
        in_view=FLOOR,
        panel=[
            Working(letters("area = ‖u × v‖", INKS), lines, verdict(scene, "")),
            Code(RAMP_AREA, {"u": scene.u, "v": scene.v}, readings(scene, view)[1]),
        ],
        axes=("x", "y", "z"),
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    area = read_field("area", "u × v", length_steps(scene.normal), "root")
    return [read("cross", "u × v", cross, scene.u, scene.v), area]


def verdict(scene: Scene, usual: str) -> Verdict | None:
    if any(scene.normal):
        return Verdict(usual, Ink.D) if usual else None
    reasons = {
        1: "u and v are parallel, and point the same way",
        -1: "u and v are opposite",
        0: "one of the vectors is zero",
    }
    why = reasons[sign(dot_steps(scene.u, scene.v).value)]
    return Verdict(f"It is zero, because {why}. They make no ramp.", Ink.ENEMY)


def picture(scene: Scene, *, with_area: bool) -> list[Mark]:
    u, v, normal = scene.u, scene.v, scene.normal
    marks: list[Mark] = []
    for name, tip in (("u", u), ("v", v)):
        marks += [point_knob(name, tip, INKS[name]), Segment(ZERO, tip, INKS[name], arrow=True)]
    if not any(normal):
        return marks
    pole, area = moved(ZERO, normal), label("area", length_steps(normal).root, Ink.GOOD, step=AREA)
    planks = (v * (n / PLANKS) for n in range(1, PLANKS))
    return [
        *marks,
        Area([ZERO, u, u + v, v], Ink.GOOD, label=area if with_area else None, strong=True),
        *(
            [Segment(u, v, Ink.GOOD, dashed=True, bold=False, caption=THE_DIAGONAL)]
            if with_area
            else [Segment(start, start + u, Ink.GOOD, bold=False) for start in planks]
        ),
        Segment(ZERO, pole, Ink.D, arrow=True, step=Z),
        Knob(pole, Ink.D, label=label("u × v", normal, Ink.D), step=Z),
        RightAngle(ZERO, u, pole, step=Z),
        RightAngle(ZERO, v, pole, step=Z),
    ]


def a_ramp(dice: Dice) -> Scene:
    u = Vec3(dice.signed(2, 4), dice.signed(1, 1), 0)
    return Scene(u, Vec3(dice.signed(1, 2), dice.signed(2, 3), dice.whole(1, 2)))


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
        hint="The ramp has no area when v lies on the same line as u.",
        start=Scene(),
        moves=("v",),
        met=lambda s: any(s.v) and not any(s.normal),
    ),
]


PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "A ramp has the edges u = {} and v = {}. What is the z part of u × v?", s.u, s.v
        ),
        deal=a_ramp,
        answer=lambda s: s.normal[2],
        slips={
            "That is for v × u. The order flips it.": lambda s: -s.normal[2],
            "That adds the two products. Subtract them.": lambda s: s.u.x * s.v.y + s.u.y * s.v.x,
        },
        hint="z is u.x × v.y − u.y × v.x.",
        levels=(1, 2),
    ),
    Practice[Scene](
        lambda s: saying(
            "A ramp is a parallelogram with the edges u = {} and v = {}. What is its area?",
            s.u,
            s.v,
        ),
        id="area",
        deal=a_ramp,
        answer=lambda s: length_steps(s.normal).root,
        slips={
            "That is the area squared. Take the root.": lambda s: length_steps(s.normal).total,
            "That multiplies the two lengths, which works only at a right angle.": lambda s: (
                length(s.u) * length(s.v)
            ),
        },
        hint="Work out all three parts of u × v, and then its length.",
        tab="area",
        levels=(3,),
    ),
]

LESSON = Lesson(
    "cross",
    "Cross product",
    group=FURTHER,
    blurb="Which way a surface faces",
    opening=Scene(),
    tabs=[Tab(which_way, "normal", "Which way"), Tab(how_big, "area", "Area")],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
)
