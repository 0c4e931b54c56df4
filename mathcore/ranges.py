"""Is it close enough? Two ways to ask, which always give the same verdict."""

import math

from mathcore.careful import fallback
from mathcore.careful.ordinary import HAIR, LARGE, NOT_ORDINARY, PLAIN, SMALL
from mathcore.vectors import Point


def in_range(a: Point, b: Point, radius: float) -> bool:
    """Is b within the radius of a? d² ≤ r², so no root is taken.

    >>> in_range((0, 0), (3, 4), 5)
    True
    >>> in_range((0, 0), (4, 4), 5)
    False

    The edge counts as inside: see ``mathcore.careful.edge``.
    """
    try:
        (ax, ay), (bx, by) = a, b
        dx, dy = bx - ax, by - ay
        if type(dx + dy + radius) in PLAIN and radius >= 0:
            d_squared, r_squared = dx * dx + dy * dy, radius * radius
            if d_squared < r_squared and SMALL < r_squared < LARGE:
                return True
            if HAIR * (r_squared + ax * ax + ay * ay + 1) < d_squared - r_squared < LARGE:
                return False
    except NOT_ORDINARY:
        pass
    return fallback.in_range(a, b, radius)  # too close to call, or not an ordinary 2D case


def in_range_rooted(a: Point, b: Point, radius: float) -> bool:
    """Is b within the radius of a? d ≤ r, with one square root.

    >>> in_range_rooted((0, 0), (0.8, 1.5), 1.7)
    True

    The verdict is always that of ``in_range``, on the edge too.
    """
    try:
        (ax, ay), (bx, by) = a, b
        dx, dy = bx - ax, by - ay
        if type(dx + dy + radius) in PLAIN and radius >= 0:
            d = math.hypot(dx, dy)
            if d < radius and SMALL < radius < LARGE:
                return True
            if HAIR * (radius + abs(ax) + abs(ay) + 1) < d - radius < LARGE:
                return False
    except NOT_ORDINARY:
        pass
    return fallback.in_range_rooted(a, b, radius)
