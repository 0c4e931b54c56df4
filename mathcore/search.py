"""Who is in range, and who is nearest? Searches through many points."""

import math
from collections.abc import Iterable
from fractions import Fraction

from mathcore.checks import UndefinedError, not_negative
from mathcore.edge import edge_band, slack, tie_band
from mathcore.ranges import in_range
from mathcore.vectors import Point, Vec, as_pair, as_vector


def within(origin: Point, points: Iterable[Point], radius: float) -> list[int]:
    """Which points are in range? Their indices, ascending.

    >>> within((0, 0), [(3, 4), (6, 0), (0, -1)], 5)
    [0, 2]

    The verdicts are those of ``in_range``. No points give an empty list.
    """
    origin, points = as_vector(origin), as_list(points)
    inner, outer = edge_band(origin, not_negative(radius, "the radius"))
    squares = _squares(origin, points)
    return [
        index
        for index, square in enumerate(squares)
        if square <= outer and (square < inner or in_range(origin, points[index], radius))
    ]


def within_rooted(origin: Point, points: Iterable[Point], radius: float) -> list[int]:
    """The same indices as ``within``, by way of a square root for every point.

    >>> within_rooted((0, 0), [(3, 4), (6, 0), (0, -1)], 5)
    [0, 2]
    """
    origin, points = as_vector(origin), as_list(points)
    inner, outer = map(math.sqrt, edge_band(origin, not_negative(radius, "the radius")))
    return [
        index
        for index, d in enumerate(map(math.sqrt, _squares(origin, points)))
        if d <= outer and (d < inner or in_range(origin, points[index], radius))
    ]


def nearest(origin: Point, points: Iterable[Point]) -> int:
    """Which point is closest? The index of the smallest d², which is also the smallest d.

    >>> nearest((0, 0), [(3, 4), (0, 2), (2, 0)])
    1

    The first of a tie wins. No points raise ``UndefinedError``.
    """
    origin, points = as_vector(origin), as_list(points)
    if not points:
        raise UndefinedError("there are no points, so none is nearest")
    squares = _squares(origin, points)
    limit = tie_band(origin, min(squares))
    rivals = [index for index, square in enumerate(squares) if square <= limit]
    if len(rivals) == 1:
        return rivals[0]
    return rivals[_first_of_tie(origin, [as_vector(points[index]) for index in rivals])]


def as_list(points: Iterable[Point]) -> list[Point]:
    # An array's own numbers may be 32-bit, and would round the squares more than floats do.
    listed: list[Point] = points.tolist() if hasattr(points, "tolist") else list(points)
    return listed


def _squares(origin: Vec, points: list[Point]) -> list[float]:
    """Each point's d². Checking the points one by one would cost more than the search itself."""
    try:
        if len(origin) == 2:
            ox, oy = origin
            squares = [(dx := x - ox) * dx + (dy := y - oy) * dy for x, y in points]
        else:
            ox, oy, oz = origin
            squares = [
                (dx := x - ox) * dx + (dy := y - oy) * dy + (dz := z - oz) * dz
                for x, y, z in points
            ]
    except (ValueError, OverflowError):
        _name_the_fault(origin, points)
        raise
    if not math.isfinite(sum(squares)):
        _name_the_fault(origin, points)
    return squares


def _name_the_fault(origin: Vec, points: list[Point]) -> None:
    for point in points:
        as_pair(origin, point)


def _first_of_tie(origin: Vec, points: list[Vec]) -> int:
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
