"""The 3D cross product: a plane's normal and a parallelogram's area."""

from dataclasses import dataclass

from demo.lessons import common
from demo.model.blocks import Verdict, Working, line, note, presets
from demo.model.constructions import moved, patch
from demo.model.figure import Figure, View
from demo.model.inks import LEG_INKS, Ink
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import Area, Grip, Knob, Mark, RightAngle, Segment
from demo.model.numbers import show
from demo.model.phrases import label, placed
from demo.model.readings import read, step
from demo.model.snippets import code
from mathcore import Vec3, cross, displacement, dot, lerp
from mathcore.working.lengths import length_steps
from mathcore.working.paper import Amount, sign
from mathcore.working.products import cross_steps, dot_steps

ZERO = Vec3(0, 0, 0)


@dataclass(frozen=True)
class Scene:
    u: Vec3 = Vec3(2, 0, 0)
    v: Vec3 = Vec3(0, 2, 1)


def normal_of(scene: Scene) -> tuple[Amount, ...]:
    return tuple(part.value for part in cross_steps(scene.u, scene.v))


def draw(scene: Scene, view: View) -> Figure:
    u, v, parts = scene.u, scene.v, cross_steps(scene.u, scene.v)
    normal = normal_of(scene)
    size, tip = length_steps(normal), moved(ZERO, normal)
    result, area = read("cross", "u × v", cross, u, v), step("area", "u × v", size, "root")
    marks: list[Mark] = []
    for name, vector, ink in (("u", u, Ink.PLAYER), ("v", v, Ink.ENEMY)):
        marks.append(Knob(vector, ink, placed(name, vector, ink), Grip(name, (name,))))
        marks.append(Segment(ZERO, vector, ink, arrow=True))
    if any(normal):
        verdict = Verdict("u × v is at right angles to both", Ink.D)
        marks.extend(
            [
                Area(patch(u, v, margin=0.35), Ink.MUTED, dashed=True),
                Area(
                    patch(u, v), Ink.GOOD, label("area", size.root, Ink.GOOD, "area"), strong=True
                ),
                Segment(ZERO, tip, Ink.D, arrow=True, step="z"),
                Knob(tip, Ink.D, placed("u × v", normal, Ink.D), step="z"),
                RightAngle(ZERO, u, tip, "z"),
                RightAngle(ZERO, v, tip, "z"),
            ]
        )
    else:
        why = {1: "they are parallel", -1: "they are opposite", 0: "one of them is zero"}
        verdict = Verdict(
            f"Zero: {why[sign(dot_steps(u, v).value)]}, so there is no plane", Ink.ENEMY
        )
    lines = [
        line(axis, "{}×{} − {}×{} = {}", *part.factors, show(part.value, ink))
        for axis, part, ink in zip("xyz", parts, LEG_INKS, strict=True)
    ]
    tries = {
        "Swap": Scene(v, u),
        "Parallel": Scene(u, Vec3(*lerp(ZERO, u, 0.5))),
        "Opposite": Scene(u, Vec3(*displacement(u, ZERO))),
        "Zero": Scene(u, ZERO),
    }
    return Figure(
        "Which way does the ramp face?",
        "Two vectors lie in a plane. Their cross product, u × v, stands straight out of it: a "
        "normal. Drag a tip, or its handle for height.",
        tuple(marks),
        (
            Working(
                (*lines, line("area", "‖u × v‖ = √{} = {}", size.total, show(size.root, Ink.GOOD))),
                verdict,
            ),
            presets("", None, tries),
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
        ),
        lambda: [result, area],
        axes=("x", "y", "z"),
        frame=((-2, -2, 0), (3, 3, 3)),
    )


LESSON = Lesson(
    "cross",
    "Cross product",
    common.FURTHER,
    "Planes, normals and areas",
    Scene(),
    draw,
    challenges=(
        Prediction(
            "order",
            "What is the z part of u × v?",
            "z is u.x × v.y − u.y × v.x.",
            Scene(Vec3(0, 2, 0), Vec3(3, 0, 0)),
            lambda s: normal_of(s)[2],
            (
                (lambda s: normal_of(Scene(s.v, s.u))[2], "That is v × u. The order flips it."),
                (lambda s: dot(s.u, s.v), "That is the dot product, which is 0 at a right angle."),
            ),
        ),
        Goal(
            "vanish",
            "Move v until the cross product is zero, without making v zero.",
            "The parallelogram has no area when v lies on the same line as u.",
            Scene(),
            ("v",),
            lambda s: any(s.v) and not any(normal_of(s)),
        ),
    ),
)
