"""Questions that never run out: a lesson deals a scene, and the rest follows from that scene."""

import random
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import combinations, islice
from typing import Any, Generic, TypeVar

from demo.kit.challenges import CODE_INDENT, Prediction, Slip, Solution, parts_of
from demo.kit.fields import S
from demo.kit.figure import Mode
from demo.kit.phrases import Term, approximately
from demo.kit.samples import Code
from demo.kit.sketches import Sketch
from mathcore import Vec2
from mathcore.for_the_app import Amount

T = TypeVar("T")

LEVELS = (1, 2, 3)
RISING = "rising"
# What a teacher may ask for.
LEVEL_NAMES = (*map(str, LEVELS), RISING)
# This many right answers in a row, each at the first try and with no help, move up a level.
RUN_TO_MOVE_UP = 3
# Legs with a whole hypotenuse. The easy ones can be squared and rooted in the head.
_EASY = [(3, 4), (6, 8), (5, 12), (9, 12), (12, 16), (30, 40), (60, 80)]
_EASY_BUT_LARGE = [(50, 120), (90, 120), (120, 160), (300, 400), (600, 800)]
_HARDER = [*_EASY[:5], (8, 15), (15, 20), (10, 24), (7, 24), (20, 21), (18, 24), (16, 30)]
_HARDER_AND_LARGE = [
    (21, 28), (12, 35), (15, 36), (24, 32), (9, 40), (27, 36), (14, 48), (20, 48), (24, 45),
    (28, 45), (33, 44), (40, 42), (36, 48), (11, 60),
]  # fmt: skip
_MOST_DEALS = 2000
# After this many deals with nothing new, the larger triangles are dealt too.
_DEALS_BEFORE_LARGE = 60
# After this many sound deals with nothing new, a kind has run out.
_DEALS_FOR_A_NEW_ONE = 200


class Dice:
    """Level 1 has friendly whole numbers, 2 has negatives, and 3 needs rounding or is in pixels."""

    def __init__(self, rng: random.Random, level: int, *, in_pixels: bool) -> None:
        self._rng, self.level, self.in_pixels = rng, level, in_pixels
        self.unit = 10 if in_pixels else 1
        self.deals_large = False

    def pick(self, options: Sequence[T]) -> T:
        return self._rng.choice(options)

    def whole(self, low: int, high: int) -> int:
        return self._rng.randint(low, high)

    def signed(self, low: int, high: int) -> int:
        """From level 2 on, it may be negative."""
        return self.whole(low, high) * (self.pick((1, -1)) if self.level > 1 else 1)

    def point(self) -> Vec2:
        if self.in_pixels:
            return Vec2(self.whole(25, 60), self.whole(25, 45)) * self.unit
        return Vec2(self.signed(1, 6), self.signed(1, 6))

    def whole_triple(self) -> tuple[int, int]:
        """Two positive legs with a whole hypotenuse, at any level."""
        usual, large = (_EASY, _EASY_BUT_LARGE) if self.level == 1 else (_HARDER, _HARDER_AND_LARGE)
        a, b = self.pick(usual + large if self.deals_large else usual)
        return self.pick([(a, b), (b, a)])

    def triple(self) -> tuple[int, int]:
        """Two positive legs. Below level 3, their hypotenuse is whole too."""
        return self.whole_triple() if self.level < 3 else (self.whole(2, 11), self.whole(2, 11))

    def legs(self) -> Vec2:
        return self.turned(*self.triple())

    def any_legs(self) -> Vec2:
        """For a question that needs no root, so that any two whole numbers will do."""
        most = {1: 10, 2: 12, 3: 15}[self.level]
        return self.turned(self.whole(self.level, most), self.whole(self.level, most))

    def turned(self, a: float, b: float) -> Vec2:
        """From level 2 on, at least one leg is negative."""
        x, y = self.pick([(1, -1), (-1, 1), (-1, -1)]) if self.level > 1 else (1, 1)
        return Vec2(a * x, b * y) * self.unit


@dataclass(frozen=True)
class Practice(Generic[S]):
    # The wording gives every number that is needed, so that it works on paper too.
    ask: Callable[[S], str]
    _: KW_ONLY
    # Homework results store it, so it never changes, and nor does what its answer means.
    id: str = "usual"
    deal: Callable[[Dice], S]
    answer: Callable[[S], Solution]
    # A teacher's table counts these sentences, so they have no numbers from the scene.
    slips: Mapping[str, Callable[[S], Slip]]
    hint: str
    tab: str = ""
    levels: tuple[int, ...] = LEVELS
    places: int = 2
    mode: Mode = "rooted"
    # Whether level 3 is sometimes set on a screen.
    uses_pixels: bool = False
    sketch: Callable[[S], Sketch] = lambda scene: ()
    # The legs of each triangle that it is about, so that none is asked twice.
    triangles: Callable[[S], Iterable[Iterable[Amount]]] = lambda scene: ()
    # These go to its ``Prediction``, which says what they are.
    choices: tuple[str, ...] = ()
    unit: str = ""
    conclusion: Callable[[S], str] = lambda scene: ""
    hides: tuple[type, ...] = ()
    picture_note: str = ""

    def about(self, scene: S, *, in_pixels: bool) -> Prediction[S]:
        """The whole question follows from its scene."""
        setting = "These numbers are pixels on a screen. " if in_pixels else ""
        prompt = setting + self.ask(scene)
        sizes = (sorted(round(abs(float(leg)), 6) for leg in t) for t in self.triangles(scene))
        return Prediction(
            self.id,
            prompt,
            hint=self.hint,
            start=scene,
            tab=self.tab,
            answer=self.answer,
            slips=self.slips,
            places=self.places,
            mode=self.mode,
            in_pixels=in_pixels,
            sketch=self.sketch(scene),
            choices=self.choices,
            unit=self.unit,
            conclusion=self.conclusion(scene),
            # Two listings side by side would leave it unclear which is being asked about.
            hides=(*self.hides, Code) if f"\n{CODE_INDENT}" in prompt else self.hides,
            picture_note=self.picture_note,
            triangles=frozenset(tuple(legs) for legs in sizes if all(legs)),
        )


def saying(template: str, *terms: Term) -> str:
    return template.format(*map(approximately, terms))


def question_from(
    kinds: Sequence[Practice[S]],
    level: int,
    seed: str,
    which: int | None,
    earlier: Sequence[Prediction[Any]] = (),
) -> Prediction[S]:
    """Questions that are given the same ``which`` are alike, and differ only in their numbers.

    With no ``which``, it is of another kind than the last, and of any kind that has not run out.
    """
    rng = random.Random(f"{level}/{seed}")
    options = [each for each in kinds if level in each.levels]
    turns = [which] if which is not None else rng.sample(range(2 * len(options)), 2 * len(options))
    if earlier:
        turns.sort(key=lambda turn: options[turn % len(options)].id == earlier[-1].id)
    last_asked = {each.prompt: when for when, each in enumerate(earlier, 1)}
    last_used = {legs: when for when, each in enumerate(earlier, 1) for legs in each.triangles}

    def staleness(question: Prediction[S]) -> tuple[int, int]:
        used = max((last_used.get(legs, 0) for legs in question.triangles), default=0)
        return last_asked.get(question.prompt, 0), used

    repeats = []
    for turn in turns:
        lap, index = divmod(turn, len(options))
        kind = options[index]
        dice = Dice(rng, level, in_pixels=kind.uses_pixels and level == 3 and (lap + index) % 2 > 0)
        for question in islice(_sound_questions(kind, dice), _DEALS_FOR_A_NEW_ONE):
            if not any(staleness(question)):
                return question
            repeats.append(question)
    if not repeats:
        raise AssertionError(f"this practice deals no sound question at level {level}")
    return min(repeats, key=staleness)


def _sound_questions(kind: Practice[S], dice: Dice) -> Iterator[Prediction[S]]:
    for dealt in range(_MOST_DEALS):
        dice.deals_large = dealt >= _DEALS_BEFORE_LARGE
        scene = kind.deal(dice)
        if _is_sound(kind, scene):
            yield kind.about(scene, in_pixels=dice.in_pixels)


def _is_sound(kind: Practice[S], scene: S) -> bool:
    """No slip reaches its answer. An answer of one number is not 0, and not in its wording."""
    try:
        solutions = [kind.answer(scene), *(slip(scene) for slip in kind.slips.values())]
    except ValueError:
        return False
    if kind.choices:
        return True
    grain = 10.0**-kind.places
    results = [[float(part) for part in parts_of(each)] for each in solutions]
    printed = [0, *map(float, re.findall(r"\d+(?:\.\d+)?", kind.ask(scene)))]
    sizes = [abs(part) for part in results[0]]
    # Close to a half, rounding on the way could tip the last digit.
    is_easy_to_round = all(abs(size / grain % 1 - 0.5) > 0.1 for size in sizes)
    return (
        is_easy_to_round
        and (len(sizes) > 1 or all(abs(sizes[0] - number) > 5 * grain for number in printed))
        and all(
            any(abs(p - q) > 5 * grain for p, q in zip(one, other, strict=True))
            for one, other in combinations(results, 2)
        )
    )


def level_of(question: int, count: int, level_name: str) -> int:
    """The level of one of `count` questions, which are numbered from 0."""
    return LEVELS[question * len(LEVELS) // count] if level_name == RISING else int(level_name)
