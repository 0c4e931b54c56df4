"""A lesson is an opening scene and a pure function from scene to figure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from demo.model.errors import InputError, quoted, suggest
from demo.model.fields import Path, S
from demo.model.figure import USUAL_LAYERS, Figure, Layer, View, YAxis
from mathcore import Vec
from mathcore.working.paper import Amount

FRAMES_A_SECOND = 60


@dataclass(frozen=True)
class Motion(Generic[S]):
    """How a scene moves. Time is part of the scene, and passes in fixed steps."""

    # One frame on, given the view and the arrow keys held. The same scene means it has ended.
    advance: Callable[[S, View, Vec], S]
    rewind: Callable[[S], S]
    frames_a_second: int = FRAMES_A_SECOND
    autoplay: bool = False
    # A game takes the arrow keys while it plays, and lasts until it is stopped.
    is_game: bool = False


def frame_counter(
    has_ended: Callable[[Any], bool], frames_a_second: int = FRAMES_A_SECOND, autoplay: bool = False
) -> Motion[Any]:
    """The motion of a scene whose picture follows from its ``frame`` field."""

    def advance(scene: Any, view: View, steer: Vec) -> Any:
        return scene if has_ended(scene) else replace(scene, frame=scene.frame + 1)

    return Motion(advance, lambda scene: replace(scene, frame=0), frames_a_second, autoplay)


@dataclass(frozen=True)
class Goal(Generic[S]):
    """A challenge met by dragging. Only what ``moves`` names can be changed."""

    id: str
    prompt: str
    hint: str
    start: S
    moves: Path
    met: Callable[[S], bool]


@dataclass(frozen=True)
class Prediction(Generic[S]):
    """A challenge met by typing a number. ``slips`` pairs typical wrong answers with causes."""

    id: str
    prompt: str
    hint: str
    start: S
    answer: Callable[[S], Amount]
    slips: tuple[tuple[Callable[[S], Amount], str], ...]


@dataclass(frozen=True, eq=False)
class Lesson(Generic[S]):
    id: str
    title: str
    group: str
    blurb: str
    opening: S
    draw: Callable[[S, View], Figure]
    challenges: tuple[Goal[S] | Prediction[S], ...] = ()
    # Whether it compares distances, and so follows the squared or rooted mode.
    compares: bool = False
    # The field that lists enemies, if they can be selected, added and removed.
    roster: str = ""
    layers: frozenset[Layer] = USUAL_LAYERS
    y_axis: YAxis = "up"
    motion: Motion[S] | None = None
    # What to time in the background for this scene.
    experiment: Callable[[S], Any] | None = None

    def progress_key(self, challenge: Goal[S] | Prediction[S]) -> str:
        """How a solved challenge is stored. Renaming an id would lose users' progress."""
        return f"{self.id}/{challenge.id}"


def find_lesson(lessons: Sequence[Lesson[Any]], name: str) -> Lesson[Any]:
    wanted = name.strip().lower().replace("_", "-").replace(" ", "-")
    for lesson in lessons:
        if lesson.id == wanted:
            return lesson
    cure = suggest(wanted, (lesson.id for lesson in lessons))
    raise InputError(f"there is no lesson {quoted(name)}; {cure}")
