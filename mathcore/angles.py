"""Angles, in radians. A positive angle turns +x toward +y."""

import math
from numbers import Number

from mathcore.careful.checks import finite, not_negative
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
    return _wrapped(math.atan2(y, x))


def from_heading(angle: float) -> Vec2:
    """Which way does an angle point? The unit vector (cos θ, sin θ).

    >>> [round(part, 3) for part in from_heading(math.radians(30))]
    [0.866, 0.5]
    """
    angle = finite(angle, "the angle")
    return Vec2(math.cos(angle), math.sin(angle) + 0.0)


def angle_difference(a: float, b: float) -> float:
    """What is the shortest turn from angle a to angle b? b − a, less any whole turns.

    >>> round(math.degrees(angle_difference(math.radians(170), math.radians(-170))))
    20

    The answer is in (−π, π], so a half turn is +π.
    """
    return _wrapped(_wrapped(finite(b, "angle b")) - _wrapped(finite(a, "angle a")))


def turn_towards(angle: float, target: float, max_turn: float) -> float:
    """Which way does it face after one step toward the target? The short way, and never past it.

    >>> turn_towards(0, 1, 0.25)
    0.25

    The answer is in (−π, π]. For a steady turn, make max_turn a speed times the frame's time.
    """
    angle, target = _wrapped(finite(angle, "the angle")), _wrapped(finite(target, "the target"))
    turn, max_turn = angle_difference(angle, target), not_negative(max_turn, "the turn")
    if abs(turn) <= max_turn:
        return target
    return _wrapped(angle + math.copysign(max_turn, turn))


def _wrapped(angle: float) -> float:
    """The same direction, as an angle in (−π, π]."""
    angle = math.remainder(angle, math.tau)
    return math.pi if angle == -math.pi else angle + 0.0


def signed_angle(u: Point, v: Point) -> float:
    """What is the shortest turn from u to v? atan2(cross, dot), in (−π, π].

    >>> math.degrees(signed_angle((1, 0), (0, -1)))
    -90.0

    A half turn is +π. A zero vector raises ``UndefinedError``.
    """
    if isinstance(u, Number) and isinstance(v, Number):
        raise TypeError(
            "signed_angle takes two vectors, not two angles. For two angles in radians, use "
            "angle_difference"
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
