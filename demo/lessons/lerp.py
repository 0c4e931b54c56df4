"""Lerp and inverse lerp, as damage that falls off with distance."""

from demo.kit import *
from mathcore import inverse_lerp, lerp
from mathcore.for_the_app import RemapSteps, remap_steps

INVERSE, CLAMP, LERP = Step("inverse"), Step("clamp"), Step("lerp")
EQUAL_ENDS = Working([], Verdict("The ends are equal, so there is no way between them", Ink.ENEMY))


@dataclass(frozen=True)
class Scene:
    near: float = 10
    far: float = 20
    value: float = 15
    near_damage: float = 12
    far_damage: float = 4

    @property
    def blend(self) -> RemapSteps:
        return remap_steps(self.near, self.far, self.value, self.near_damage, self.far_damage)


def draw(scene: Scene, view: View) -> Figure:
    ends, damages = (scene.near, scene.far), (scene.near_damage, scene.far_damage)
    t, has_way = read("t", "Target", inverse_lerp, *ends, scene.value), scene.near != scene.far
    damage = (
        read("damage", "Target", lerp, *damages, t.value) if has_way else replace(t, name="damage")
    )
    places = {str(each): replace(scene, value=each) for each in (10, 15, 20, 60)}
    return Figure(
        "How much does the blast hurt from here?",
        "Inverse lerp asks what fraction, t, of the way from near to far a value is. Lerp goes "
        "that fraction of the way between two other numbers. Drag the target, T.",
        marks=[
            target(scene.value),
            *end("near", scene.near, scene.near_damage, "t = 0"),
            *end("far", scene.far, scene.far_damage, "t = 1"),
            *(graph(scene) if has_way else []),
        ],
        panel=[
            working(scene) if has_way else EQUAL_ENDS,
            presets("Value", places, current=scene),
            note(
                "Lerp is short for linear interpolation. Clamping keeps t from 0 to 1, so the "
                "damage levels off past each end."
            ),
            code(
                {"near, far": ends, "value": scene.value, "first, last": damages},
                "if near != far:",
                "    t = (value - near) / (far - near)",
                ("    t = max(0, min(1, t))", t),
                ("    damage = first + (last-first)*t", damage),
            ),
        ],
        readings=[t, damage],
        axes=("distance", "damage"),
        in_view=[(0, -2)],
    )


def target(value: float) -> Token:
    caption, grip = label("value", value, Ink.ENEMY), Grip("value", ("value",), RIGHTWARD)
    return Token((value, 0), "enemy", Ink.ENEMY, letter="T", label=caption, grip=grip)


def end(name: str, x: float, damage: float, t: str) -> list[Mark]:
    grip = Grip(f"{name} damage", (f"{name}_damage",), Along((x, 0), (0, 1)))
    return [
        axis_knob(name, x, Ink.DX),
        Knob((x, damage), Ink.DY, label=label(f"{t}: damage", damage, Ink.DY), grip=grip),
        Segment((x, 0), (x, damage), Ink.MUTED, dashed=True, bold=False),
    ]


def graph(scene: Scene) -> list[Mark]:
    near, far, first, last, blend = (
        scene.near,
        scene.far,
        scene.near_damage,
        scene.far_damage,
        scene.blend,
    )
    margin, hit = 0.6 * (far - near), (scene.value, float(blend.result))
    ramp = [(near - margin, first), (near, first), (far, last), (far + margin, last)]
    so_far = (lerp(near, far, float(blend.t)), 0)
    return [
        Trail(ramp, Ink.DY, bold=True, step=LERP),
        Segment((near, 0), so_far, Ink.D, label=label("t", blend.t, Ink.D), step=CLAMP),
        Segment((scene.value, 0), hit, Ink.ENEMY, dashed=True, bold=False, step=LERP),
        Knob(hit, Ink.ENEMY, label=label("damage", blend.result, Ink.ENEMY), step=LERP),
    ]


def working(scene: Scene) -> Working:
    near, far, first, last, blend = (
        scene.near,
        scene.far,
        scene.near_damage,
        scene.far_damage,
        scene.blend,
    )
    t, damage, is_between = (
        show(blend.t, Ink.D),
        show(blend.result, Ink.DY),
        blend.t == blend.unclamped,
    )
    (fraction,) = enough_digits(
        show(blend.unclamped, Ink.D), until=lambda t: (0 <= t <= 1) == is_between
    )
    gives_damage = giving(lambda t: remap_steps(0, 1, t, first, last).result, damage)
    (weight,) = enough_digits(t, until=gives_damage)
    lines = [
        line(
            "inverse",
            "({} − {}) ÷ ({} − {}) = {}",
            scene.value,
            near,
            far,
            near,
            fraction,
            step=INVERSE,
        ),
        line("clamp", "t = {}", t, step=CLAMP),
        line("lerp", "{} + ({} − {}) × {} = {}", first, last, first, weight, damage, step=LERP),
    ]
    return Working(
        lines, Verdict("Between the ends" if is_between else "Past an end, so t is clamped", Ink.D)
    )


CHALLENGES = [
    Prediction(
        "clamped",
        "The ends are 10 and 20, and the value is 25. What is t?",
        hint="Work out the fraction, then clamp it.",
        start=Scene(value=25),
        answer=lambda s: s.blend.t,
        slips={
            "That is before clamping. t stops at 1.": lambda s: s.blend.unclamped,
            "That is value ÷ far. Measure from the near end.": lambda s: s.value / s.far,
        },
    ),
    Goal(
        "six",
        "Drag the target to where the blast does exactly 6 damage.",
        hint="6 is three quarters of the way from 12 to 4.",
        start=Scene(far=22),
        moves=("value",),
        met=lambda s: s.blend.result == 6,
    ),
]

LESSON = Lesson(
    "lerp",
    "Lerp",
    group=MOVING,
    blurb="Part of the way, and damage falloff",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
)
