"""``within`` and ``nearest`` over an N×2 or N×3 array, with the scalar functions' answers.

This is the only part of mathcore that needs NumPy. It works in blocks small enough to stay in the
processor's cache, and hands the few close calls to the scalar rule.
"""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mathcore import search
from mathcore.careful.checks import not_negative
from mathcore.careful.edge import edge_band, tie_band
from mathcore.careful.many import checked_like
from mathcore.errors import UndefinedError
from mathcore.ranges import in_range
from mathcore.vectors import Point, Vec, as_vector

__all__ = ["nearest", "within", "within_rooted"]

# Smaller blocks pay more for each NumPy call, and larger ones for fresh memory.
_BLOCK = 20_000

_Floats = NDArray[np.float64]


def within(origin: Point, points: ArrayLike, radius: float) -> NDArray[np.intp]:
    """Which points are in range? An array of their indices, ascending. No root is taken.

    >>> within((0, 0), np.array([(3, 4), (6, 0), (0, -1)]), 5).tolist()
    [0, 2]
    """
    return _within(as_vector(origin), points, radius, rooted=False)


def within_rooted(origin: Point, points: ArrayLike, radius: float) -> NDArray[np.intp]:
    """The same indices as ``within``, by way of a square root for every point."""
    return _within(as_vector(origin), points, radius, rooted=True)


def nearest(origin: Point, points: ArrayLike) -> int:
    """Which point is closest? The first of a tie. No points raise ``UndefinedError``.

    >>> nearest((0, 0), np.array([(3, 4), (0, 2), (2, 0)]))
    1
    """
    origin = as_vector(origin)
    array = _as_array(points, origin)
    if not len(array):
        raise UndefinedError("there are no points, so none is nearest")
    least, rivals = math.inf, []
    with np.errstate(over="ignore", under="ignore"):
        for start, squares in _squares(origin, array):
            least = min(least, float(squares.min()))
            rivals.append(np.flatnonzero(squares <= tie_band(origin, least)) + start)
    indices = np.concatenate(rivals)
    return int(indices[search.nearest(origin, array[indices])])


def _within(origin: Vec, points: ArrayLike, radius: float, rooted: bool) -> NDArray[np.intp]:
    array = _as_array(points, origin)
    inner, outer = edge_band(origin, not_negative(radius, "the radius"))
    if rooted:
        inner, outer = math.sqrt(inner), math.sqrt(outer)
    inside = np.empty(len(array), dtype=bool)
    with np.errstate(over="ignore", under="ignore"):
        for start, measures in _squares(origin, array):
            if rooted:
                np.sqrt(measures, out=measures)
            maybe = np.less_equal(measures, outer, out=inside[start : start + _BLOCK])
            surely = measures < inner
            if np.count_nonzero(surely) != np.count_nonzero(maybe):
                for index in np.flatnonzero(maybe ^ surely):
                    maybe[index] = in_range(origin, array[start + index].tolist(), radius)
    return np.flatnonzero(inside)


def _as_array(points: ArrayLike, origin: Vec) -> _Floats:
    given = np.asarray(points)
    if given.dtype.kind not in "biuf":  # NumPy would read text as numbers
        given = np.array(checked_like(origin, given.tolist()))
    array = np.ascontiguousarray(given, dtype=np.float64)
    if array.shape == (0,):
        return array.reshape(0, len(origin))
    if array.ndim != 2 or array.shape[1] != len(origin):
        raise ValueError(
            f"a {len(origin)}D origin needs an N×{len(origin)} array, got shape {array.shape}"
        )
    return array


def _squares(origin: Vec, array: _Floats) -> Iterator[tuple[int, _Floats]]:
    """Each block's start and its squared distances, in a buffer that the next block reuses."""
    size, dimensions = min(len(array), _BLOCK), len(origin)
    legs_buffer, squares_buffer = np.empty((size, dimensions)), np.empty(size)
    for start in range(0, len(array), _BLOCK):
        block = array[start : start + _BLOCK]
        legs, squares = legs_buffer[: len(block)], squares_buffer[: len(block)]
        if dimensions == 2:
            # Seen as complex numbers, the pairs subtract in one unbroken sweep of memory.
            np.subtract(block.view(complex), complex(*origin), out=legs.view(complex))
        else:
            for axis, at in enumerate(origin):
                np.subtract(block[:, axis], at, out=legs[:, axis])
        np.square(legs, out=legs)
        np.add(legs[:, 0], legs[:, 1], out=squares)
        if dimensions == 3:
            np.add(squares, legs[:, 2], out=squares)
        if not math.isfinite(squares.max()) and not np.isfinite(block).all():
            row = start + int(np.argmin(np.isfinite(block).all(axis=1)))
            raise ValueError(f"point {row} must hold finite numbers, got {array[row].tolist()}")
        yield start, squares
