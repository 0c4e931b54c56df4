"""Practice questions about Pythagoras."""

from collections.abc import Callable

from demo.kit import *
from demo.lessons.pythagoras.scene import Scene
from mathcore import hypotenuse
from mathcore.for_the_app import (
    Amount,
    difference,
    length_steps,
    product,
    quotient,
    root,
    square,
    total,
)

SQUARING = """
    a = {}
    b = {}
    total = a*a + b*b
    print(total)
"""
FOR_THE_HYPOTENUSE: dict[str, Callable[[Scene], Amount]] = distance_slips(
    lambda s: length_steps(legs_of(s))
)
FOR_A_LEG: dict[str, Callable[[Scene], Amount]] = {
    "That subtracts the sides. Subtract their squares.": lambda s: s.c - s.a,
    "That is b². Take the root.": lambda s: s.squares["b"],
    "That adds the squares. For a leg, subtract.": lambda s: hypotenuse(s.c, s.a),
}


def legs_of(scene: Scene) -> tuple[Amount, Amount]:
    return scene.sides["a"], scene.sides["b"]


def sketch_of(scene: Scene, unit: str = "") -> Sketch:
    a, b, c = (
        "?" if n == scene.solve_for else saying("{}", size) + unit
        for n, size in scene.sides.items()
    )
    return turned_triangle((a, b, c), *map(float, legs_of(scene)))


def a_leg_missing(dice: Dice) -> Scene:
    a, b = dice.triple()
    return Scene(a, b, c=round(hypotenuse(a, b) + 0.4), solve_for="b")


def any_two_legs(dice: Dice) -> Scene:
    a, b = map(abs, dice.any_legs())
    return Scene(a, b)


def three_sides(dice: Dice) -> Scene:
    """About half are right-angled, and the rest are near misses."""
    scale = dice.pick([0.5, 1.5]) if dice.level == 3 else 1
    if dice.pick([True, False]):
        a, b = dice.whole_triple()
    else:
        a, b = (dice.whole(4, 9 if dice.level == 1 else 20) for _ in range(2))
    c = max(round(hypotenuse(a, b)), max(a, b) + 1)
    return Scene(a * scale, b * scale, c * scale)


def is_right_angled(scene: Scene) -> bool:
    return scene.squares["c"] == square(scene.c)


def sams_working(scene: Scene, wrong: int) -> list[str]:
    a, b = max(scene.a, scene.b), min(scene.a, scene.b)
    sign, combine = ("−", difference) if wrong == 1 else ("+", total)
    first, second = (product(leg, 2) if wrong == 2 else square(leg) for leg in (a, b))
    squared = combine(first, second)
    last, c = ("{} ÷ 2", quotient(squared, 2)) if wrong == 3 else ("√{}", root(squared))
    if not squared:
        raise ValueError("a hypotenuse of 0 would be too easy to spot")
    return [
        saying(f"c² = {{}}² {sign} {{}}²", a, b),
        saying(f"c² = {{}} {sign} {{}} = {{}}", first, second, squared),
        f"c = {saying(last, squared)} {equals(c)}",
    ]


PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "A right triangle has legs of {} and {}. How long is its hypotenuse?", s.a, s.b
        ),
        deal=lambda dice: Scene(*dice.triple()),
        answer=lambda s: s.sides["c"],
        slips=FOR_THE_HYPOTENUSE,
        hint="Square each leg, add, and take the root.",
        sketch=sketch_of,
        triangles=lambda s: [legs_of(s)],
    ),
    Practice[Scene](
        lambda s: saying(
            "A triangle has sides of {}, {} and {}. Is it right-angled?", s.a, s.b, s.c
        ),
        id="right-angled",
        deal=three_sides,
        answer=lambda s: yes_if(is_right_angled(s)),
        slips={
            "That misses a right triangle. Add the squares of the two shorter sides.": lambda s: (
                "no"
            ),
            "That accepts a near miss. The squares must match exactly.": lambda s: "yes",
        },
        hint="Add the squares of the two shorter sides. Is that the square of the longest side?",
        choices=YES_OR_NO,
        mode="squared",
        picture_note="The picture is a true right triangle with the same two shorter sides.",
        conclusion=lambda s: saying(
            "A right angle needs the longest side's square to be {}. Here, {}² = {}.",
            s.squares["c"],
            s.c,
            square(s.c),
        ),
        triangles=lambda s: [legs_of(s)],
    ),
    Practice[Scene](
        lambda s: saying(
            "A right triangle has a hypotenuse of {}, and one leg is {}. How long is the other "
            "leg?",
            s.c,
            s.a,
        ),
        id="leg",
        deal=a_leg_missing,
        answer=lambda s: s.sides["b"],
        slips=FOR_A_LEG,
        hint="Take a² away from c², then take the root.",
        sketch=sketch_of,
        triangles=lambda s: [legs_of(s)],
    ),
    spot_the_mistake(
        lambda s: saying(
            "A right triangle has legs of {} and {}, and Sam wants its hypotenuse, c.", s.a, s.b
        ),
        deal=any_two_legs,
        legs=legs_of,
        working=sams_working,
        faults=(
            "subtracts the squares, and should add them",
            "doubles each leg, and should multiply it by itself",
            "halves c², and should take its square root",
        ),
    ),
    Practice[Scene](
        lambda s: saying(
            "A rectangular field is {} m by {} m. A knight walks straight from one corner to a "
            "flag at the opposite corner. How many metres does he walk?",
            s.a,
            s.b,
        ),
        id="field",
        deal=lambda dice: Scene(*dice.triple()),
        answer=lambda s: s.sides["c"],
        slips=FOR_THE_HYPOTENUSE,
        hint="Two sides of the field are the legs of a right triangle. He walks its hypotenuse.",
        unit="m",
        triangles=lambda s: [legs_of(s)],
    ),
    Practice[Scene](
        lambda s: what_it_prints(SQUARING, s.a, s.b),
        id="code",
        deal=any_two_legs,
        answer=lambda s: s.squares["c"],
        slips={
            "That takes a square root, but this code takes none.": lambda s: s.sides["c"],
            "That doubles each number. The code multiplies it by itself.": lambda s: product(
                total(s.a, s.b), 2
            ),
            "That works from left to right. Python multiplies before it adds.": lambda s: product(
                total(square(s.a), s.b), s.b
            ),
        },
        hint="A star means multiply. Python does both multiplications before it adds.",
        mode="squared",
        triangles=lambda s: [legs_of(s)],
        levels=(1, 2),
    ),
    Practice[Scene](
        lambda s: saying(
            "A tight rope, {} m long, runs from the top of an upright flagpole to level ground, "
            "{} m from its foot. How many metres tall is the pole?",
            s.c,
            s.a,
        ),
        id="rope",
        deal=a_leg_missing,
        answer=lambda s: s.sides["b"],
        slips=FOR_A_LEG,
        hint="The rope is the hypotenuse. Take the ground's square away from the rope's square.",
        unit="m",
        sketch=lambda s: right_triangle(
            saying("{} m", s.a), "?", saying("{} m", s.c), is_tall=s.sides["b"] > s.a
        ),
        triangles=lambda s: [legs_of(s)],
        levels=(2, 3),
    ),
]
