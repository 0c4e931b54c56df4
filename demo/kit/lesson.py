"""A lesson is an opening scene and a pure function from scene to figure."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Generic

from demo.errors import InputError, quoted, suggest
from demo.kit.challenges import Challenge
from demo.kit.fields import S
from demo.kit.figure import USUAL_LAYERS, Figure, Layer, View, YAxis
from mathcore import Vec

FRAMES_A_SECOND = 60

# The groups of the lesson menu.
START_HERE, HOW_FAR, WHICH_WAY = (
    "Start here",
    "Triangles and distance",
    "Aiming, touching and seeing",
)
MOVING, FURTHER, BUG_LAB = "Moving", "Going further", "Bug lab"


@dataclass(frozen=True)
class Motion(Generic[S]):
    """How a scene moves. Time is part of the scene, and passes in whole frames."""

    # One frame on, given the view and the arrow keys held. The same scene means it has ended.
    advance: Callable[[S, View, Vec], S]
    _: KW_ONLY
    rewind: Callable[[S], S]
    frames_a_second: int = FRAMES_A_SECOND
    autoplay: bool = False
    # A game takes the arrow keys while it plays, and lasts until it is stopped.
    is_game: bool = False


def frame_counter(
    has_ended: Callable[[Any], bool],
    *,
    frames_a_second: int = FRAMES_A_SECOND,
    autoplay: bool = False,
) -> Motion[Any]:
    """The motion of a scene whose picture follows from its ``frame`` field."""

    def advance(scene: Any, view: View, steer: Vec) -> Any:
        return scene if has_ended(scene) else replace(scene, frame=scene.frame + 1)

    return Motion(
        advance,
        rewind=lambda scene: replace(scene, frame=0),
        frames_a_second=frames_a_second,
        autoplay=autoplay,
    )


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
    draw: Callable[[S, View], Figure]
    challenges: Sequence[Challenge[S]] = ()
    # Whether it compares distances, and so follows the squared or rooted mode.
    compares: bool = False
    # The field that lists enemies, if they can be selected, added and removed.
    roster: str = ""
    layers: frozenset[Layer] = USUAL_LAYERS
    y_axis: YAxis = "up"
    motion: Motion[S] | None = None
    experiment: Experiment[S] | None = None

    def progress_key(self, challenge: Challenge[S]) -> str:
        """How a solved challenge is stored. Renaming an id would lose users' progress."""
        return f"{self.id}/{challenge.id}"


def find_lesson(lessons: Sequence[Lesson[Any]], name: str) -> Lesson[Any]:
    wanted = name.strip().lower().replace("_", "-").replace(" ", "-")
    for lesson in lessons:
        if lesson.id == wanted:
            return lesson
    cure = suggest(wanted, (lesson.id for lesson in lessons))
    raise InputError(f"there is no lesson {quoted(name)}; {cure}")
