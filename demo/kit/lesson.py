"""A lesson is an opening scene, and for each of its tabs a pure function from scene to figure."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, Literal

from demo.errors import InputError, quoted, suggest
from demo.kit.challenges import Challenge, Prediction
from demo.kit.fields import S
from demo.kit.figure import USUAL_LAYERS, Figure, Layer, View, YAxis
from demo.kit.motion import Motion
from demo.kit.practice import Practice, question_from
from demo.kit.readings import Reading

Games = Literal["side by side", "stacked"]

# The groups of pages, as `hypotenuse list` and the top bar name them.
START_HERE = "Start here"
HOW_FAR = "Triangles and distance"
WHICH_WAY = "Aiming, touching and seeing"
MOVING, FURTHER, BUG_LAB = "Moving", "Going further", "Bug lab"


@dataclass(frozen=True, eq=False)
class Tab(Generic[S]):
    """One idea of a page. A page with only one shows no tabs, and needs no id or title for it."""

    draw: Callable[[S, View], Figure]
    # Scene files store the id, so it never changes.
    id: str = ""
    title: str = ""
    _: KW_ONLY
    # Whether it works out or compares a distance, and so follows the squared or rooted mode.
    compares: bool = False
    motion: Motion[S] | None = None
    # How its two games are arranged, if it has a wrong one and a right one.
    games: Games | None = None


@dataclass(frozen=True)
class TourStop(Generic[S]):
    text: str
    # Given the scene and view as they were when the stop began, and as they are now.
    is_done: Callable[[tuple[S, View], tuple[S, View]], bool]


@dataclass(frozen=True, kw_only=True)
class Experiment(Generic[S]):
    """Something to time in another process. Its outcome comes back as ``View.measured``."""

    # A module that answers each line of JSON on its input with a line of JSON.
    program: str
    job: Callable[[S], tuple[Any, ...]]
    outcome: Callable[[Any], Any]
    failure: str


@dataclass(frozen=True, eq=False)
class Lesson(Generic[S]):
    id: str
    title: str
    _: KW_ONLY
    group: str
    blurb: str
    opening: S
    tabs: Sequence[Tab[S]]
    readings: Callable[[S, View], Iterable[Reading]]
    challenges: Sequence[Challenge[S]] = ()
    practice: Sequence[Practice[S]] = ()
    # Whether it is on the path that the menu leads a new learner along.
    is_core: bool = False
    tour: Sequence[TourStop[S]] = ()
    # The field that lists enemies, if they can be selected, added and removed.
    roster: str = ""
    layers: frozenset[Layer] = USUAL_LAYERS
    y_axis: YAxis = "up"
    experiment: Experiment[S] | None = None

    def tab(self, id: str) -> Tab[S]:
        return next((tab for tab in self.tabs if tab.id == id), self.tabs[0])

    def question(
        self,
        level: int,
        seed: object,
        kind: int | None = None,
        earlier: Sequence[Prediction[Any]] = (),
    ) -> Prediction[S]:
        """The same arguments give the same question. It repeats no triangle of the earlier ones.

        If the level has no new triangle left, it takes the one that was used longest ago.
        """
        return question_from(self.practice, level, f"{self.id}/{seed}", kind, earlier)

    def progress_key(self, challenge: Challenge[S]) -> str:
        """How a solved challenge is stored. Renaming an id would lose users' progress."""
        return f"{self.id}/{challenge.id}"


def find_lesson(lessons: Sequence[Lesson[Any]], name: str) -> Lesson[Any]:
    """By its id, or else by its title."""
    wanted = _as_an_id(name)
    known = {_as_an_id(each.title): each for each in lessons} | {each.id: each for each in lessons}
    if wanted in known:
        return known[wanted]
    cure = suggest(wanted, (lesson.id for lesson in lessons))
    raise InputError(f"there is no lesson {quoted(name)}; {cure}")


def _as_an_id(name: str) -> str:
    return name.strip().lower().replace("_", "-").replace(" ", "-")
