"""A figure is all that a lesson says about a scene. Every output is made from it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, Literal

from demo.model.blocks import Block
from demo.model.marks import Aim, Mark, Ring, Spot, Triangle
from demo.model.readings import Reading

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


@dataclass(frozen=True)
class Figure:
    question: str
    intro: str
    marks: tuple[Mark, ...]
    blocks: tuple[Block, ...]
    # Asked for only by ``explain``, so a frame does not pay for them.
    readings: Callable[[], Iterable[Reading]]
    # The axes' names: three make a 3D view, and none leave the grid unnumbered.
    axes: tuple[str, ...] = ("x", "y")
    # Points to keep in view, beyond those of the marks.
    frame: tuple[Spot, ...] = ()
    # The steps still hidden, in order.
    waiting: tuple[str, ...] = ()


def layers_in(figure: Figure) -> set[Layer]:
    """The layers that have something to show."""
    found = {layer for mark in figure.marks if (layer := _layer(mark))}
    if any(isinstance(mark, Triangle) and mark.areas for mark in figure.marks):
        found.add(Layer.SQUARES)
    return found


def only_layers(figure: Figure, layers: frozenset[Layer]) -> Figure:
    marks: list[Mark] = []
    for mark in figure.marks:
        if isinstance(mark, Triangle) and mark.areas:
            if Layer.SQUARES in layers:
                marks.append(mark)  # squares need their triangle
                continue
            mark = mark._replace(areas=())
        layer = _layer(mark)
        if layer is None or layer in layers:
            marks.append(mark)
    return replace(figure, marks=tuple(marks))


def _layer(mark: Mark) -> Layer | None:
    if isinstance(mark, Ring):
        return Layer.RANGES if mark.is_range else None
    if isinstance(mark, Aim):
        return Layer.AIM
    return Layer.TRIANGLES if isinstance(mark, Triangle) else None
