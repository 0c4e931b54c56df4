"""Lerp and inverse lerp, as damage that falls off with distance."""

from itertools import pairwise

from demo.kit import *
from mathcore import clamp01, inverse_lerp, lerp
from mathcore.for_the_app import RemapSteps, difference, quotient, remap_steps

INVERSE, CLAMP, LERP = Step("fraction"), Step("clamp"), Step("lerp")
EQUAL_ENDS = Verdict("Near and far are the same, so there is no way between them.", Ink.ENEMY)
BANDS = 5
FRACTION = "({} − {}) ÷ ({} − {})"
DAMAGE = Sample(
    python="""
        def damage(a, b, t):
            return a + (b - a) * t
    """,
    pygame="""
        def damage(a, b, t):
            return lerp(a, b, t)
    """,
    mathcore="""
        def damage(a, b, t):
            return lerp(a, b, t)
    """,
)
HOW_FAR_ALONG = Sample(
    python="""
        def how_far_along(near, far, you):
            if near == far:
                return None  # no way between
            t = (you - near) / (far - near)
            return max(0, min(1, t))
    """,
    pygame="""
        def how_far_along(near, far, you):
            if near == far:
                return None  # no way between
            t = (you - near) / (far - near)
            return clamp(t, 0, 1)
    """,
    mathcore="""
        def how_far_along(near, far, you):
            if near == far:
                return None  # no way between
            return inverse_lerp(near, far, you)
    """,
)


@dataclass(frozen=True)
class Scene:
    near: float = 10
    far: float = 20
    value: float = 15
    near_damage: float = 12
    far_damage: float = 4
    played: Played = 1

    @property
    def blend(self) -> RemapSteps:
        return remap_steps(self.near, self.far, self.value, self.near_damage, self.far_damage)


def how_much(scene: Scene, view: View) -> Figure:
    first, last, (fraction, result) = scene.near_damage, scene.far_damage, readings(scene, view)
    given = {"a": first, "b": last, "t": fraction.value or 0}
    formula = letters(
        "damage = a + (b − a) × t", {"a": Ink.DY, "b": Ink.DY, "t": Ink.D, "damage": Ink.ENEMY}
    )
    marks = [
        *people(scene),
        *end("near", "a", scene.near, first),
        *end("far", "b", scene.far, last),
    ]
    working = Working(formula, [], EQUAL_ENDS)
    if scene.near != scene.far:
        damage, t = show(scene.blend.result, Ink.ENEMY), show(scene.blend.t, Ink.D)
        a, b = show(first, Ink.DY), show(last, Ink.DY)
        lines = [
            so_far_line(scene, t),
            line("lerp", "{} + ({} − {}) × {} = {}", a, b, a, t, damage, step=LERP),
        ]
        marks, working = [*marks, *graph(scene), so_far(scene)], Working(formula, lines)
    return Figure(
        "How much does the blast hurt from here?",
        "At the near mark the blast does damage a, and at the far mark it does b. In between, it "
        "changes steadily. The number t says how far along you are, from 0 to 1.",
        marks=marks,
        panel=[
            working,
            Code(DAMAGE, given, result if working.lines else None),
            note(
                "Going a fraction t of the way from a to b is called lerp, which is short for "
                "linear interpolation. It works for anything that changes steadily, such as a "
                "colour or a position."
            ),
        ],
        axes=("distance", "damage"),
    )


def how_far_along(scene: Scene, view: View) -> Figure:
    near, far, (found, _) = scene.near, scene.far, readings(scene, view)
    formula = letters(
        "t = (you − near) ÷ (far − near)",
        {"t": Ink.D, "near": Ink.DX, "far": Ink.DX, "you": Ink.PLAYER},
    )
    marks = [
        *people(scene),
        axis_knob("near", near, Ink.DX),
        axis_knob("far", far, Ink.DX),
        *blast(scene),
    ]
    working = Working(formula, [], EQUAL_ENDS)
    if near != far:
        blend = scene.blend
        is_between = blend.t == blend.unclamped
        (fraction,) = enough_digits(blend.unclamped, until=lambda t: (0 <= t <= 1) == is_between)
        lines = [
            line("fraction", f"{FRACTION} = {{}}", *fraction_terms(scene), fraction, step=INVERSE),
            line("clamp", "t = {}", show(blend.t, Ink.D), step=CLAMP),
        ]
        verdict = (
            "You are past a mark, so t is clamped."
            if not is_between
            else "You are exactly on a mark."
            if scene.value in (near, far)
            else "You are between the two marks."
        )
        marks, working = [*marks, so_far(scene)], Working(formula, lines, Verdict(verdict, Ink.D))
    return Figure(
        "How far along am I?",
        "Lerp needs t. To find it, measure how far you are past the near mark, and divide by the "
        "whole way from near to far. This is called inverse lerp.",
        marks=marks,
        panel=[
            working,
            presets(
                "Stand at",
                {str(n): replace(scene, value=n) for n in (10, 15, 20, 60)},
                current=scene,
            ),
            Code(HOW_FAR_ALONG, {"near": near, "far": far, "you": scene.value}, found),
            note(
                "Outside the marks, the fraction is below 0 or above 1. Clamping holds t between "
                "0 and 1, so the damage stops changing out there."
            ),
        ],
        axes=(),
        in_view=[(0, -0.4 * far), (0, 0.4 * far)],
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    t = read("t", "Target", inverse_lerp, scene.near, scene.far, scene.value)
    if t.value is None:
        return [t, replace(t, name="damage")]
    return [t, read("damage", "Target", lerp, scene.near_damage, scene.far_damage, t.value)]


def people(scene: Scene) -> list[Mark]:
    caption, grip = label("you", scene.value, Ink.PLAYER), Grip("You", ("value",), RIGHTWARD)
    return [
        Token((scene.value, 0), "knight", Ink.PLAYER, label=caption, grip=grip),
        Token(ORIGIN, "bomb", Ink.ENEMY),
    ]


def end(name: str, letter: str, x: float, damage: float) -> list[Mark]:
    grip = Grip(f"{name} damage", (f"{name}_damage",), Along((x, 0), (0, 1)))
    return [
        axis_knob(name, x, Ink.DX),
        Knob((x, damage), Ink.DY, label=label(letter, damage, Ink.DY), grip=grip),
        Segment((x, 0), (x, damage), Ink.MUTED, dashed=True, bold=False),
    ]


def so_far_line(scene: Scene, t: Num) -> Line:
    if scene.blend.t != scene.blend.unclamped:
        return line("so far", "t = {}", t, step=CLAMP)
    return line("so far", f"t = {FRACTION} = {{}}", *fraction_terms(scene), t, step=CLAMP)


def fraction_terms(scene: Scene) -> list[Num]:
    near = show(scene.near, Ink.DX)
    return [show(scene.value, Ink.PLAYER), near, show(scene.far, Ink.DX), near]


def so_far(scene: Scene) -> Segment:
    here = lerp(scene.near, scene.far, float(scene.blend.t))
    return Segment(
        (scene.near, 0), (here, 0), Ink.D, label=label("t", scene.blend.t, Ink.D), step=CLAMP
    )


def graph(scene: Scene) -> list[Mark]:
    near, far = (scene.near, scene.near_damage), (scene.far, scene.far_damage)
    way, hit = FAR if scene.far > scene.near else -FAR, (scene.value, float(scene.blend.result))
    ramp = [(-way, near[1]), near, far, (way, far[1])]
    return [
        Area([(-way, 0), *ramp, (way, 0)], Ink.ENEMY, outlined=False, framed=False, step=LERP),
        *(Segment(a, b, Ink.DY, framed=False, step=LERP) for a, b in pairwise(ramp)),
        Segment((scene.value, 0), hit, Ink.ENEMY, dashed=True, bold=False, step=LERP),
        Knob(hit, Ink.ENEMY, label=label("damage", scene.blend.result, Ink.ENEMY), step=LERP),
    ]


def blast(scene: Scene) -> list[Mark]:
    """The ground is darkest where the damage is greatest. The largest disc is drawn first."""
    inner, outer = sorted([(scene.near, scene.near_damage), (scene.far, scene.far_damage)])
    worst = max(scene.near_damage, scene.far_damage, 1)
    bands = [(FAR, outer[1]), *(lerp(outer, inner, band / BANDS) for band in range(1, BANDS + 1))]
    glows = [
        Glow(ORIGIN, radius * scene.played, Ink.ENEMY, 0.18 * clamp01(damage / worst))
        for radius, damage in bands
    ]
    rings = [
        Ring(ORIGIN, r, Ink.DX, is_range=False, framed=False, step=GIVEN)
        for r in (abs(scene.near), abs(scene.far))
    ]
    return [*glows, *rings]


def a_blast(dice: Dice) -> Scene:
    near, parts = dice.whole(7, 12), dice.pick({1: [2, 4, 5, 10], 2: [5, 8], 3: [3, 7]}[dice.level])
    stride, low = dice.whole(2, 4), dice.whole(2, 6)
    high = low + parts * dice.whole(1, 3) + (dice.level == 3)
    return Scene(near, near + parts * stride, near + stride * dice.whole(1, parts - 1), high, low)


CHALLENGES = [
    Prediction(
        "clamped",
        "The near mark is at 10, the far mark is at 20, and you are at 25. What is t?",
        hint="Work out the fraction, then clamp it.",
        start=Scene(value=25),
        tab="inverse",
        answer=lambda s: s.blend.t,
        slips={
            "That is before clamping. t stops at 1.": lambda s: s.blend.unclamped,
            "That measures from the bomb. Measure from the near mark.": lambda s: s.value / s.far,
        },
    ),
    Goal(
        "six",
        "Drag the knight to where the blast does exactly 6 damage.",
        hint="6 is three quarters of the way from 12 to 4.",
        start=Scene(far=22),
        moves=("value",),
        met=lambda s: looks_like(s.blend.result, 6),
    ),
]


PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "A blast does {} damage at a distance of {}, and {} damage at a distance of {}. It "
            "changes steadily in between. How much does it do at {}?",
            s.near_damage,
            s.near,
            s.far_damage,
            s.far,
            s.value,
        ),
        deal=a_blast,
        answer=lambda s: s.blend.result,
        slips={
            "That is t. Now go that fraction of the way from a to b.": lambda s: s.blend.t,
            "That is only the change. Add it to a.": lambda s: difference(
                s.blend.result, s.near_damage
            ),
        },
        hint=(
            "First find t, the fraction of the way from near to far. Then work out a + (b − a) × t."
        ),
    ),
    Practice[Scene](
        lambda s: saying(
            "A blast fades from a distance of {} to a distance of {}. You are at {}. What "
            "is t, the fraction of the way from the first to the second?",
            s.near,
            s.far,
            s.value,
        ),
        id="fraction",
        deal=a_blast,
        answer=lambda s: s.blend.t,
        slips={
            "That measures from zero. Take the start away from both numbers first.": lambda s: (
                quotient(s.value, s.far)
            ),
            "That is how far past the start you are. Divide it by the whole stretch.": lambda s: (
                difference(s.value, s.near)
            ),
        },
        hint="Find how far you are past the start. Divide that by the length of the whole stretch.",
        tab="inverse",
    ),
]

LESSON = Lesson(
    "lerp",
    "Lerp",
    group=MOVING,
    blurb="Part of the way, and a blast that fades",
    opening=Scene(),
    tabs=[
        Tab(how_much, "lerp", "Lerp"),
        Tab(how_far_along, "inverse", "Finding t", motion=animation(0.6)),
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
)
