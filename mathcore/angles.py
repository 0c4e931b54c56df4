"""Angles, in radians. A positive angle turns +x toward +y."""

import math
from numbers import Number

from mathcore.careful.checks import finite
from mathcore.directions import normalize
from mathcore.distances import length
from mathcore.errors import UndefinedError
from mathcore.products import cross, dot
from mathcore.vectors import Point, Vec, Vec2, as_flat, as_pair


def heading(v: Point) -> float:
    """Which way does a 2D vector point, as an angle from +x? atan2(y, x), in (−π, π].

    >>> math.degrees(heading((0, 2)))
    90.0

    The zero vector has no heading: that raises ``UndefinedError``.
    """
    x, y = as_flat(v)
    if x == y == 0:
        raise UndefinedError("the zero vector has no direction, so it has no angle")
    angle = math.atan2(y, x)
    return math.pi if angle == -math.pi else angle + 0.0


def signed_angle(u: Point, v: Point) -> float:
    """What is the shortest turn from u to v? atan2(cross, dot), in (−π, π].

    >>> math.degrees(signed_angle((1, 0), (0, -1)))
    -90.0

    A half turn is +π. A zero vector raises ``UndefinedError``.
    """
    if isinstance(u, Number) and isinstance(v, Number):
        raise TypeError(
            "signed_angle takes two vectors, not two angles. To make a vector from an angle in "
            "degrees, write rotate((1, 0), math.radians(degrees))"
        )
    u, v = normalize(as_flat(u)), normalize(as_flat(v))
    return heading((dot(u, v), dot(rotate_90(u), v)))


def angle_between(u: Point, v: Point) -> float:
    """How far apart do u and v point, in 2D or 3D? atan2(‖cross‖, dot), in [0, π].

    >>> math.degrees(angle_between((1, 0, 0), (0, 0, -5)))
    90.0

    The better-known acos(dot) loses half its digits near 0 and π, and crashes when rounding
    pushes the dot past 1. A zero vector raises ``UndefinedError``.
    """
    u, v = map(normalize, as_pair(u, v))
    across = cross(u, v)
    return math.atan2(length(across) if isinstance(across, Vec) else abs(across), dot(u, v))


def rotate(v: Point, angle: float) -> Vec:
    """Turn a 2D vector by an angle: (x cos θ − y sin θ, x sin θ + y cos θ).

    >>> [round(part, 3) for part in rotate((2, 0), math.radians(30))]
    [1.732, 1.0]

    π is not exact as a float, so use ``rotate_90`` and its kin for exact quarter turns.
    """
    angle = finite(angle, "the angle")
    return as_flat(v) * math.cos(angle) + rotate_90(v) * math.sin(angle)


def rotate_90(v: Point) -> Vec2:
    """A quarter turn: (−y, x). Counter-clockwise with y up, clockwise with y down.

    >>> rotate_90((3, 1))
    Vec2(-1.0, 3.0)
    """
    x, y = as_flat(v)
    return Vec2(0 - y, x)


def rotate_180(v: Point) -> Vec2:
    """A half turn: (−x, −y).

    >>> rotate_180((3, 1))
    Vec2(-3.0, -1.0)
    """
    x, y = as_flat(v)
    return Vec2(0 - x, 0 - y)


def rotate_270(v: Point) -> Vec2:
    """Three quarter turns, or one the other way: (y, −x).

    >>> rotate_270((3, 1))
    Vec2(1.0, -3.0)
    """
    x, y = as_flat(v)
    return Vec2(y, 0 - x)
