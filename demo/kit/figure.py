"""A figure is all that a lesson says about a scene. Every output is made from it."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum, auto
from typing import Any, Literal

from demo.kit.blocks import Block
from demo.kit.fields import FieldPath
from demo.kit.grips import Grip, Spot
from demo.kit.marks import Mark, grips_of
from demo.kit.status import Status
from demo.kit.steps import Step

Mode = Literal["rooted", "squared"]
YAxis = Literal["up", "down"]


class Layer(StrEnum):
    TRIANGLES = auto()
    RANGES = auto()
    AIM = auto()
    SQUARES = auto()


USUAL_LAYERS = frozenset({Layer.TRIANGLES, Layer.RANGES, Layer.AIM})


@dataclass(frozen=True)
class View:
    """How a scene is being looked at. ``measured`` holds the results of the lesson's experiment."""

    rooted: bool = True
    y_up: bool = True
    selected: int = 0
    hovered: int | None = None
    measured: Any = None
    # How many stops of the first-run tour are behind the learner, while it is running.
    toured: int | None = None

    def turning_word(self, *, positive: bool = True) -> str:
        """How a positive or negative turn looks on screen."""
        return "counter-clockwise" if positive == self.y_up else "clockwise"


@dataclass(frozen=True)
class Figure:
    question: str
    intro: str
    _: KW_ONLY
    marks: Sequence[Mark]
    panel: Sequence[Block]
    # On a page of two games, ``marks`` are the wrong one's and these are the right one's.
    twin: Sequence[Mark] = ()
    # The arrow keys to show as held, as a direction in the world.
    keys: Spot = (0, 0)
    # The axes' names: three make a 3D view, and none leave the grid unnumbered.
    axes: tuple[str, ...] = ("x", "y")
    # Points to keep in view, beyond those of the marks.
    in_view: Sequence[Spot] = ()
    # The hearts and the score, while a game is being played.
    status: Status | None = None
    # The rest are filled in by the app: the layers that could be shown, and the hidden steps.
    layers: frozenset[Layer] = frozenset()
    waiting: tuple[Step, ...] = ()
    # False while a hidden side could be counted off the grid's lines.
    is_ruled: bool = True
    # The teacher's own answer, and a sentence that gives their units.
    answer: str = ""
    about_units: str = ""

    @property
    def grips(self) -> dict[FieldPath, Grip]:
        """In the order that Tab visits them."""
        return {grip.path: grip for mark in (*self.marks, *self.twin) for grip in grips_of(mark)}
