"""Kinds of question that several lessons ask: in range, nearest, code, and spot the mistake."""

from collections.abc import Callable, Sequence
from itertools import combinations
from textwrap import dedent, indent

from demo.kit.blocks import Working
from demo.kit.challenges import CODE_INDENT
from demo.kit.fields import S
from demo.kit.figure import Mode
from demo.kit.marks import Ring
from demo.kit.phrases import Term, approximately
from demo.kit.practice import LEVELS, Dice, Practice, saying
from demo.kit.sketches import chosen_by
from mathcore import Vec, Vec2, distance, length, length_squared, nearest
from mathcore.for_the_app import (
    Amount,
    LengthSteps,
    difference,
    distance_steps,
    length_steps,
    product,
    quotient,
    root,
    square,
    total,
)

YES_OR_NO = ("yes", "no")
RIVALS = ("Archer", "Brute", "Scout")


def yes_if(is_so: bool) -> str:
    return "yes" if is_so else "no"


def what_it_prints(code: str, *numbers: float) -> str:
    """The numbers go in the code's braces, as Python writes them."""
    listing = dedent(code).strip().format(*(f"{number + 0.0:g}" for number in numbers))
    return f"What does this code print?\n{indent(listing, CODE_INDENT)}"


def equals(term: Term) -> str:
    """The end of a line of working, such as "= 5" or "≈ 5.83"."""
    text = approximately(term)
    return text if text.startswith("≈") else f"= {text}"


def bracketed(number: Amount) -> str:
    return saying("({})" if number < 0 else "{}", number)


def spot_the_mistake(
    task: Callable[[S], str],
    *,
    deal: Callable[[Dice], S],
    legs: Callable[[S], Sequence[Amount]],
    working: Callable[[S, int], Sequence[str]],
    faults: Sequence[str],
    levels: tuple[int, ...] = LEVELS,
    mode: Mode = "rooted",
) -> Practice[S]:
    """``working`` goes wrong on the line with that number, as ``faults`` says. Line 0 is none."""
    numbers = range(1, len(faults) + 1)

    def wrong(scene: S) -> int:
        number = chosen_by([float(leg) for leg in legs(scene)], numbers)
        if working(scene, number)[number - 1] == working(scene, 0)[number - 1]:
            raise ValueError("with these numbers, the mistake makes no difference")
        return number

    def ask(scene: S) -> str:
        lines = enumerate(working(scene, wrong(scene)), 1)
        listing = "".join(f"\n{CODE_INDENT}Line {number}:  {text}" for number, text in lines)
        return f"{task(scene)} Which line has Sam's first mistake?{listing}"

    return Practice(
        ask,
        id="mistake",
        deal=deal,
        answer=lambda s: f"line {wrong(s)}",
        slips={
            "That line is right. The mistake comes later.": lambda s: frozenset(
                f"line {number}" for number in numbers if number < wrong(s)
            ),
            "That line only carries on from a mistake that comes earlier.": lambda s: frozenset(
                f"line {number}" for number in numbers if number > wrong(s)
            ),
        },
        hint="Work it out yourself, and compare each of your lines with Sam's.",
        choices=tuple(f"line {number}" for number in numbers),
        conclusion=lambda s: f"Line {wrong(s)} {faults[wrong(s) - 1]}.",
        hides=(Working,),
        triangles=lambda s: [legs(s)],
        levels=levels,
        mode=mode,
    )


DISTANCE_FAULTS = (
    "adds the two x values, and should subtract them",
    "takes away an x value, and should use the two y values",
    "adds the legs before squaring, and should square each one first",
    "halves d², and should take its square root",
)


def distance_working(a: Vec2, b: Vec2, wrong: int) -> list[str]:
    """Four lines, for ``spot_the_mistake`` with ``DISTANCE_FAULTS``."""
    dx = total(b.x, a.x) if wrong == 1 else difference(b.x, a.x)
    taken = a.x if wrong == 2 else a.y
    dy = difference(b.y, taken)
    squared = square(total(dx, dy)) if wrong == 3 else length_steps((dx, dy)).total
    squares = "({} + {})²" if wrong == 3 else "{}² + {}²"
    last, d = ("{} ÷ 2", quotient(squared, 2)) if wrong == 4 else ("√{}", root(squared))
    if d == root(squared) and wrong == 4:
        raise ValueError("halving this number gives its root")
    return [
        f"Δx = {saying('{}', b.x)} {'+' if wrong == 1 else '−'} {bracketed(a.x)} {equals(dx)}",
        f"Δy = {saying('{}', b.y)} − {bracketed(taken)} {equals(dy)}",
        f"d² = {squares.format(bracketed(dx), bracketed(dy))} {equals(squared)}",
        f"d = {saying(last, squared)} {equals(d)}",
    ]


def a_close_range(dice: Dice, legs: Vec) -> float:
    """So near to the distance that only working it out can tell, and as often in as out."""
    reach = length(legs) / dice.unit
    return (int(reach) + dice.pick([0, 1])) * dice.unit


def in_or_out(
    ask: Callable[[S], str],
    *,
    deal: Callable[[Dice], S],
    sides: Callable[[S], LengthSteps],
    radius: Callable[[S], float],
    mode: Mode,
    id: str = "in-range",
    tab: str = "",
    choices: tuple[str, str] = YES_OR_NO,
    uses_pixels: bool = True,
) -> Practice[S]:
    """Whether something is within a range. The first of the choices says that it is."""
    inside, outside = choices
    d, r = ("d²", "r²") if mode == "squared" else ("d", "r")

    def spare(scene: S) -> Amount:
        return difference(square(radius(scene)), sides(scene).total)

    def conclusion(scene: S) -> str:
        if spare(scene) == 0:
            return f"{d} equals {r}, and the very edge counts as in range."
        return f"{d} is {'less' if spare(scene) > 0 else 'more'} than {r}."

    return Practice(
        ask,
        id=id,
        deal=deal,
        answer=lambda s: inside if spare(s) >= 0 else outside,
        slips={
            "That leaves out the very edge, which counts as in range.": lambda s: (
                outside if spare(s) == 0 else ""
            ),
            "That calls it too far when it is near enough. Compare d with r, or d² with r².": (
                lambda s: outside
            ),
            "That calls it near enough when it is too far. Use every leg, and do not round.": (
                lambda s: inside
            ),
        },
        hint="Square the legs and add them. Then compare that with the range times itself.",
        choices=choices,
        conclusion=conclusion,
        hides=(Ring,),
        triangles=lambda s: [sides(s).legs],
        mode=mode,
        tab=tab,
        uses_pixels=uses_pixels,
    )


def close_rivals(dice: Dice, here: Vec2) -> list[Vec2]:
    """Three places that are about as far from here as each other, with no tie and no crowding."""
    while True:
        offsets = [dice.any_legs() for _ in RIVALS]
        if all(
            abs(length(one) - length(other)) <= 1.5 and distance(one, other) >= 3
            for one, other in combinations(offsets, 2)
        ) and len({*map(length_squared, offsets)}) == len(RIVALS):
            return [here + legs for legs in offsets]


def who_is_nearest(
    *,
    deal: Callable[[Dice], S],
    places: Callable[[S], Sequence[Vec2]],
    mode: Mode,
) -> Practice[S]:
    """``places`` has the player's place, and then those of the ``RIVALS``."""

    def sides(scene: S) -> list[LengthSteps]:
        here, *others = places(scene)
        return [distance_steps(here, there) for there in others]

    def answer(scene: S) -> str:
        here, *others = places(scene)
        return RIVALS[nearest(here, others)]

    def round_the_corner(scene: S) -> str:
        walks = [total(*map(abs, each.legs)) for each in sides(scene)]
        return RIVALS[walks.index(min(walks))]

    def conclusion(scene: S) -> str:
        sums = [
            "{}² + {}² {} for the {}".format(*map(bracketed, each.legs), equals(each.total), name)
            for each, name in zip(sides(scene), RIVALS, strict=True)
        ]
        return "d² is {}, {} and {}. The smallest wins.".format(*sums)

    return Practice(
        lambda s: saying(
            "The player is at {}. The Archer is at {}, the Brute is at {}, and the Scout is at "
            "{}. Who is nearest to the player?",
            *places(s),
        ),
        id="nearest",
        deal=deal,
        answer=answer,
        slips={
            "That one is nearest round the corner, but not in a straight line.": round_the_corner,
            "That one is the furthest. The nearest has the smallest d².": lambda s: max(
                zip((each.total for each in sides(s)), RIVALS, strict=True)
            )[1],
        },
        hint="Work out Δx² + Δy² for each of them. The smallest total is the nearest.",
        choices=RIVALS,
        conclusion=conclusion,
        triangles=lambda s: [each.legs for each in sides(s)],
        mode=mode,
    )


def direction_slips(
    sides_of: Callable[[S], LengthSteps],
) -> dict[str, Callable[[S], Sequence[Amount]]]:
    """What learners typically get instead of a direction."""
    return {
        "That is (Δx, Δy). Divide both parts by the distance.": lambda s: sides_of(s).legs,
        "That points the opposite way. Take the start away from the end.": lambda s: [
            product(part, -1) for part in sides_of(s).unit
        ],
        "That swaps the two parts. The x part comes first.": lambda s: sides_of(s).unit[::-1],
    }


def legs_to_divide(dice: Dice) -> Vec2:
    """At level 1 the direction is exact in decimals, and it is sometimes along an axis."""
    if dice.level > 1:
        return dice.legs()
    if dice.whole(1, 5) == 1:
        return dice.pick([Vec2(1, 0), Vec2(0, 1)]) * dice.whole(2, 12)
    return dice.pick([Vec2(3, 4), Vec2(4, 3)]) * dice.pick(
        [1, 2, 3, 4, 5, 10, 20, 30, 100, 200] if dice.deals_large else [1, 2, 3, 4, 10, 20]
    )
