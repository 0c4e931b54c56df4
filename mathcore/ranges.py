"""Is it close enough? Two ways to ask, which always give the same verdict."""

import math

from mathcore.checks import not_negative
from mathcore.edge import HUGE_SQUARE, ROUNDING, TINY_SQUARE, reach
from mathcore.vectors import Point, Vec, as_pair


def in_range(a: Point, b: Point, radius: float) -> bool:
    """Is b within the radius of a? d² ≤ r², so no root is taken.

    >>> in_range((0, 0), (3, 4), 5)
    True
    >>> in_range((0, 0), (4, 4), 5)
    False

    The edge counts as inside: see ``mathcore.edge``.
    """
    a, b = as_pair(a, b)
    r = reach(a, b, not_negative(radius, "the radius"))
    if r == 0:
        return a == b
    # Where r² would not fit in a float, measure in units of r.
    unit = 1.0 if TINY_SQUARE < r * r < HUGE_SQUARE else r
    d_squared = 0.0
    for start, end in zip(a, b, strict=True):
        leg = end / unit - start / unit
        d_squared += leg * leg
    return d_squared <= (r / unit) * (r / unit)


def in_range_rooted(a: Point, b: Point, radius: float) -> bool:
    """Is b within the radius of a? d ≤ r, with one square root.

    >>> in_range_rooted((0, 0), (0.8, 1.5), 1.7)
    True

    The verdict is always that of ``in_range``, on the edge too.
    """
    a, b = as_pair(a, b)
    return distance_in_range(math.dist(a, b), a, b, radius)


def distance_in_range(d: float, a: Vec, b: Vec, radius: float) -> bool:
    """The rooted test for a distance already measured, so one root can serve several ranges."""
    r = reach(a, b, not_negative(radius, "the radius"))
    if math.isclose(d, r, rel_tol=ROUNDING):
        # Rounding could tip this either way. One judge for both tests keeps them agreeing.
        return in_range(a, b, radius)
    return d <= r
