"""The two kinds of challenge. An id is stored with users' progress, so it never changes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Generic

from demo.kit.fields import FieldPath, S
from demo.kit.figure import Mode
from demo.kit.sketches import Sketch
from mathcore.for_the_app import Amount

# How near a goal must come. A number that is printed as 5.00 must pass for 5, and with snap off
# a hand cannot place a thing more finely than about a pixel.
SAME_AS_PRINTED, ALMOST_TOUCHING, ALMOST_THE_ANGLE = 0.005, 0.04, 0.05
# A line of a prompt that starts with this is code.
CODE_INDENT = "    "

# A number, a pair such as (0.6, 0.8), or one of a question's choices.
Solution = str | Amount | Sequence[Amount]
# A slip may lead to any of several choices.
Slip = Solution | frozenset[str]


@dataclass(frozen=True)
class Challenge(Generic[S]):
    id: str
    prompt: str
    _: KW_ONLY
    hint: str
    start: S
    # The id of the tab that it is tried on, if that is not the first.
    tab: str = ""


@dataclass(frozen=True, kw_only=True)
class Goal(Challenge[S]):
    """A challenge met by dragging. Only what ``moves`` names can be changed."""

    moves: FieldPath
    met: Callable[[S], bool]
    # The working stays hidden until the goal is met, or watching it would do the maths for you.
    # A goal that is about exploring the picture shows it all along.
    is_live: bool = False


@dataclass(frozen=True, kw_only=True)
class Prediction(Challenge[S]):
    """A challenge met by typing a number, a pair of numbers or a choice."""

    answer: Callable[[S], Solution]
    # What to say to each typical wrong answer.
    slips: Mapping[str, Callable[[S], Slip]]
    # All that the answer could be, if it is a word.
    choices: tuple[str, ...] = ()
    # How many decimal places are enough.
    places: int = 2
    # The length that it asks for, such as "m".
    unit: str = ""
    # The mode in which the working gives the answer.
    mode: Mode = "rooted"
    in_pixels: bool = False
    # For paper. It is empty if the words are enough.
    sketch: Sketch = ()
    # The last step from the lesson's working to the answer, if the working stops short of it.
    conclusion: str = ""
    # The kinds of mark and block that would give the answer away. They wait for the first step.
    hides: tuple[type, ...] = ()
    # For the screen, if the lesson's picture could be misread beside this question.
    picture_note: str = ""
    # The legs of each of its triangles, shortest first and with no signs.
    triangles: frozenset[tuple[float, ...]] = frozenset()

    @property
    def is_a_pair(self) -> bool:
        return not self.choices and isinstance(self.answer(self.start), Sequence)

    @property
    def rounding(self) -> str:
        unit = "place" if self.places == 1 else "places"
        return "" if self.choices else f"If you need to round, give {self.places} decimal {unit}."


def parts_of(solution: Slip) -> list[Amount]:
    """Its numbers. A choice has none."""
    if isinstance(solution, Sequence | frozenset):
        return [part for part in solution if not isinstance(part, str)]
    return [solution]


def looks_like(value: Amount, wanted: Amount, within: float = SAME_AS_PRINTED) -> bool:
    return abs(float(value) - float(wanted)) <= within
