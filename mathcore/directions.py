"""Which way? A direction is a vector of length 1."""

import math

from mathcore.checks import UndefinedError
from mathcore.distances import displacement
from mathcore.vectors import Point, Vec, as_vector


def normalize(v: Point) -> Vec:
    """The vector of length 1 that points the same way: v ÷ ‖v‖.

    >>> normalize((3, 4))
    Vec2(0.6, 0.8)

    The zero vector points nowhere: that raises ``UndefinedError``.
    """
    v = as_vector(v)
    if not any(v):
        raise UndefinedError("the zero vector has no direction")
    size = math.hypot(*v)
    if not 1e-300 < size < 1e300:  # a length this extreme has lost digits, or overflowed
        return normalize(v / max(map(abs, v)))
    return v / size


def normalize_or_zero(v: Point) -> Vec:
    """Like ``normalize``, but the zero vector stays zero: no keys held, no movement.

    >>> normalize_or_zero((0, 0))
    Vec2(0.0, 0.0)
    """
    v = as_vector(v)
    return normalize(v) if any(v) else v


def direction(a: Point, b: Point) -> Vec:
    """Which way is b from a? Subtract, then normalise: (b − a) ÷ ‖b − a‖.

    >>> direction((2, 5), (6, 2))
    Vec2(0.8, -0.6)

    On the same spot there is no direction: that raises ``UndefinedError``.
    """
    step = displacement(a, b)
    if not any(step):
        raise UndefinedError("both are on the same spot, so there is no direction")
    return normalize(step)
