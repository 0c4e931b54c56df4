"""Checking many points at once, and settling a tie between them."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import chain

from mathcore.careful.checks import not_negative
from mathcore.careful.edge import slack
from mathcore.careful.ordinary import NOT_ORDINARY
from mathcore.vectors import Point, Vec, as_pair, as_vector


def as_list(points: Iterable[Point]) -> list[Point]:
    """An array turns its own numbers into Python's far faster than a loop could."""
    listed: list[Point] = points.tolist() if hasattr(points, "tolist") else list(points)
    return listed


def are_ordinary(numbers: Iterable[float]) -> bool:
    """One NaN, or one number of another kind, shows in the sum. That is quicker than a loop."""
    total = sum(numbers, 0.0)
    return type(total) is float and math.isfinite(total)


def checked_like(example: Point, points: list[Point]) -> list[Vec]:
    """Every point as a vector of floats, with as many parts as the example."""
    return [as_pair(example, point)[1] for point in points]


def checked_copies(points: Iterable[Point]) -> Sequence[tuple[float, ...]]:
    listed = as_list(points)
    try:
        copies = list(map(tuple, listed))
        if set(map(len, copies)) == {2} and are_ordinary(chain.from_iterable(copies)):
            return copies
    except NOT_ORDINARY:
        pass
    return checked_like(listed[0], listed) if listed else []


def cells_near(origin: Point, radius: float, cell_size: float) -> tuple[range, range]:
    """The columns and rows of the cells that the square around a range touches."""
    origin, radius = as_vector(origin), not_negative(radius, "the radius")
    reach = radius + 4 * slack(radius, *origin)
    try:
        columns, rows = (
            range(math.floor((at - reach) / cell_size), math.floor((at + reach) / cell_size) + 1)
            for at in origin[:2]
        )
    except OverflowError:
        raise ValueError("the range is too large for cells of this size") from None
    return columns, rows


def first_of_tie(origin: Vec, points: list[Vec]) -> int:
    """Settle a close call in exact fractions, which neither round nor overflow."""
    squares = {
        point: sum((Fraction(p) - Fraction(o)) ** 2 for p, o in zip(point, origin, strict=True))
        for point in dict.fromkeys(points)
    }
    best = min(squares, key=squares.__getitem__)

    def ties(point: Vec) -> bool:
        # d ≤ d_best + s, squared twice so that no root is left.
        s = Fraction(slack(*origin, *point, *best))
        excess = squares[point] - squares[best] - s * s
        return excess <= 0 or excess * excess <= 4 * s * s * squares[best]

    return next(index for index, point in enumerate(points) if ties(point))
