"""How far? Subtract to get the legs of a right triangle, then use Pythagoras."""

import math

from mathcore.careful import fallback
from mathcore.careful.checks import answer
from mathcore.careful.ordinary import LARGE, NOT_ORDINARY, PLAIN
from mathcore.vectors import Point, Vec, as_vector


def displacement(a: Point, b: Point) -> Vec:
    """What step takes you from a to b? b − a.

    >>> displacement((6, 2), (2, 5))
    Vec2(-4.0, 3.0)

    Swapping a and b flips every sign.
    """
    return as_vector(b) - a


def length_squared(v: Point) -> float:
    """The square of a vector's length: x² + y², and + z² in 3D.

    >>> length_squared((3, 4))
    25.0

    Past a length of about 1e154 the square does not fit in a float: that raises ``ValueError``.
    """
    return answer(sum(part * part for part in as_vector(v)))


def length(v: Point) -> float:
    """How long is a vector? √(x² + y²), and + z² in 3D.

    >>> length((2, 3, 6))
    7.0

    ``math.hypot`` is this formula, and stays right where the squares would not fit in a float.
    """
    return answer(math.hypot(*as_vector(v)))


def distance_squared(a: Point, b: Point) -> float:
    """The square of the distance: Δx² + Δy². No root is taken.

    >>> distance_squared((6, 2), (2, 5))
    25.0

    Squared distances can be compared, but not added or subtracted.
    """
    try:
        (ax, ay), (bx, by) = a, b
        dx, dy = bx - ax, by - ay
        if type(dx + dy) in PLAIN:
            d_squared = dx * dx + dy * dy + 0.0
            if d_squared < LARGE:
                return d_squared
    except NOT_ORDINARY:
        pass
    return fallback.distance_squared(a, b)


def distance(a: Point, b: Point) -> float:
    """How far is it from a to b? √(Δx² + Δy²).

    >>> distance((6, 2), (2, 5))
    5.0

    It is the same from b to a, and 0 on the same spot. ``math.hypot(dx, dy)`` is √(dx² + dy²).
    """
    try:
        (ax, ay), (bx, by) = a, b
        dx, dy = bx - ax, by - ay
        d = math.hypot(dx, dy)
        if type(dx + dy) in PLAIN and d < LARGE:
            return d
    except NOT_ORDINARY:
        pass
    return fallback.distance(a, b)
