"""Who is in range, and who is nearest? Searches through many points."""

import math
from collections.abc import Iterable

from mathcore.careful.checks import not_negative
from mathcore.careful.edge import edge_band, tie_band
from mathcore.careful.many import are_ordinary, as_list, checked_like, first_of_tie
from mathcore.careful.ordinary import NOT_ORDINARY
from mathcore.errors import UndefinedError
from mathcore.ranges import in_range
from mathcore.vectors import Point, Vec, as_vector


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
    return rivals[first_of_tie(origin, [as_vector(points[index]) for index in rivals])]


def _squares(origin: Vec, points: list[Point]) -> list[float]:
    """Each point's d². Checking the points one by one would cost more than the search itself."""
    try:
        squares = _plain_squares(origin, points)
        if are_ordinary(squares):
            return squares
    except NOT_ORDINARY:
        pass
    return _plain_squares(origin, checked_like(origin, points))


def _plain_squares(origin: Vec, points: Iterable[Point]) -> list[float]:
    if len(origin) == 2:
        ox, oy = origin
        return [(dx := x - ox) * dx + (dy := y - oy) * dy for x, y in points]
    ox, oy, oz = origin
    return [(dx := x - ox) * dx + (dy := y - oy) * dy + (dz := z - oz) * dz for x, y, z in points]
