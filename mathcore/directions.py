"""Which way? A direction is a vector of length 1."""

import math

from mathcore.careful import fallback
from mathcore.careful.ordinary import LARGE, NOT_ORDINARY, PLAIN, SMALL
from mathcore.vectors import Point, Vec, Vec2, make


def normalize(v: Point) -> Vec:
    """The vector of length 1 that points the same way: v ÷ ‖v‖.

    >>> normalize((3, 4))
    Vec2(0.6, 0.8)

    The zero vector points nowhere: that raises ``UndefinedError``.
    """
    try:
        x, y = v
        size = math.hypot(x, y)
        if type(x + y) in PLAIN and SMALL < size < LARGE:
            return make(Vec2, (x / size + 0.0, y / size + 0.0))
    except NOT_ORDINARY:
        pass
    return fallback.normalize(v)


def normalize_or_zero(v: Point) -> Vec:
    """Like ``normalize``, but the zero vector stays zero: no keys held, no movement.

    >>> normalize_or_zero((0, 0))
    Vec2(0.0, 0.0)
    """
    try:
        x, y = v
        size = math.hypot(x, y)
        if type(x + y) in PLAIN and SMALL < size < LARGE:
            return make(Vec2, (x / size + 0.0, y / size + 0.0))
        if size == 0:
            return make(Vec2, (float(x), float(y)))
    except NOT_ORDINARY:
        pass
    return fallback.normalize_or_zero(v)


def direction(a: Point, b: Point) -> Vec:
    """Which way is b from a? Subtract, then normalise: (b − a) ÷ ‖b − a‖.

    >>> direction((2, 5), (6, 2))
    Vec2(0.8, -0.6)

    On the same spot there is no direction: that raises ``UndefinedError``.
    """
    try:
        (ax, ay), (bx, by) = a, b
        dx, dy = bx - ax, by - ay
        d = math.hypot(dx, dy)
        if type(dx + dy) in PLAIN and SMALL < d < LARGE:
            return make(Vec2, (dx / d + 0.0, dy / d + 0.0))
    except NOT_ORDINARY:
        pass
    return fallback.direction(a, b)
