"""A question's plain diagram for paper. It is never to scale, so nothing can be measured off it.

Its points are in any units, with y up. It is enlarged or shrunk to fit its box.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple, TypeVar

from mathcore import Point
from mathcore.for_the_app import Amount

T = TypeVar("T")


class SketchLine(NamedTuple):
    start: Point
    end: Point
    # It goes beside the middle of the line, on the side away from the rest of the sketch.
    label: str = ""
    is_dashed: bool = False
    is_an_arrow: bool = False


class SketchDot(NamedTuple):
    at: Point
    label: str = ""


class SketchCircle(NamedTuple):
    center: Point
    radius: float


class SketchAngle(NamedTuple):
    """The angle at a corner, between the ways to two points. With no label it is a right angle."""

    corner: Point
    one: Point
    other: Point
    label: str = ""


Sketch = Sequence[SketchLine | SketchDot | SketchCircle | SketchAngle]


def chosen_by(numbers: Sequence[float], options: Sequence[T]) -> T:
    """One of the options, with no pattern to spot, and always the same one for these numbers.

    Stored homework is asked again from its scene, so this must never choose differently.
    """
    written = " ".join(f"{number + 0.0:.6f}" for number in numbers)
    return options[sha256(written.encode()).digest()[0] % len(options)]


def right_triangle(
    across: str, up: str, slant: str, *, is_tall: bool = False, way: tuple[float, float] = (1, 0)
) -> Sketch:
    """Its sides have these labels, and the first points along ``way`` from the right angle."""
    (x, y), (width, height) = way, (2, 3) if is_tall else (3, 2)
    corner, one, other = (0, 0), (x * width, y * width), (-y * height, x * height)
    return [
        SketchLine(corner, one, across),
        SketchLine(corner, other, up),
        SketchLine(one, other, slant),
        SketchAngle(corner, one, other),
    ]


def turned_triangle(labels: tuple[str, str, str], a: float, b: float) -> Sketch:
    """Its legs are a and b. They decide how it is turned, and which is drawn longer."""
    ways = [(1, 0), (0, 1), (-1, 0), (0, -1), (0.8, 0.6), (-0.6, 0.8), (-0.8, -0.6), (0.6, -0.8)]
    return right_triangle(*labels, is_tall=b > a, way=chosen_by((a, b), ways))


def two_places(
    start: str, end: str, legs: Sequence[Amount], *, is_an_arrow: bool = False
) -> Sketch:
    """Two named points, and the dashed legs between them. Only the legs' signs are kept."""
    x, y = (size * ((leg > 0) - (leg < 0)) for size, leg in zip((3, 2), legs, strict=True))
    here, corner, there = (0, 0), (x, 0), (x, y)
    round_the_corner: Sketch = [
        SketchLine(here, corner, is_dashed=True),
        SketchLine(corner, there, is_dashed=True),
        SketchAngle(corner, here, there),
    ]
    return [
        SketchLine(here, there, is_an_arrow=is_an_arrow),
        *(round_the_corner if x and y else []),
        SketchDot(here, start),
        SketchDot(there, end),
    ]
