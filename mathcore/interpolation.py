"""Part of the way from a to b. The fraction t is 0 at a and 1 at b."""

import math
from numbers import Number
from typing import cast, overload

from mathcore.careful import fallback
from mathcore.careful.checks import answer, finite, not_negative
from mathcore.errors import UndefinedError
from mathcore.vectors import Point, Vec, as_pair, as_vector


def clamp01(t: float) -> float:
    """Keep a fraction between 0 and 1.

    >>> clamp01(1.5)
    1.0
    """
    return max(0.0, min(1.0, finite(t, "t")))


@overload
def lerp(a: float, b: float, t: float) -> float: ...
@overload
def lerp(a: Point, b: Point, t: float) -> Vec: ...
def lerp(a: float | Point, b: float | Point, t: float) -> float | Vec:
    """What lies a fraction t of the way from a to b? a + (b − a) × t, for numbers or vectors.

    >>> lerp(10, 20, 0.5)
    15.0

    t is clamped, so the result never passes an end, and the ends come back exactly.
    """
    return _blend(a, b, clamp01(t))


@overload
def lerp_unclamped(a: float, b: float, t: float) -> float: ...
@overload
def lerp_unclamped(a: Point, b: Point, t: float) -> Vec: ...
def lerp_unclamped(a: float | Point, b: float | Point, t: float) -> float | Vec:
    """Like ``lerp``, but a t outside 0 to 1 carries on past the ends.

    >>> lerp_unclamped(10, 20, 1.5)
    25.0
    """
    return _blend(a, b, finite(t, "t"))


@overload
def follow(a: float, b: float, rate: float, dt: float) -> float: ...
@overload
def follow(a: Point, b: Point, rate: float, dt: float) -> Vec: ...
def follow(a: float | Point, b: float | Point, rate: float, dt: float) -> float | Vec:
    """Where is a after gliding toward b for dt seconds? b + (a − b) × e^(−rate × dt).

    >>> round(follow(0, 100, rate=3, dt=1), 2)
    95.02

    Two half frames give the same answer as one whole frame, so the frame rate does not matter.
    The gap keeps shrinking, so test whether a is near b, and not whether it equals b.
    """
    return _blend(b, a, math.exp(-not_negative(rate, "the rate") * not_negative(dt, "dt")))


def inverse_lerp(a: float, b: float, value: float) -> float:
    """What fraction of the way from a to b is the value? (value − a) ÷ (b − a), clamped.

    >>> inverse_lerp(10, 20, 15), inverse_lerp(10, 20, 60)
    (0.5, 1.0)

    Equal ends have no "way between": that raises ``UndefinedError``.
    """
    a, b, value = finite(a, "a"), finite(b, "b"), finite(value, "the value")
    if a == b:
        raise UndefinedError("the ends are equal, so there is no way between them")
    value = max(min(a, b), min(max(a, b), value))
    return answer((value - a) / answer(b - a))


def _blend(a: float | Point, b: float | Point, t: float) -> float | Vec:
    if isinstance(a, Number) != isinstance(b, Number):
        raise ValueError("the ends must be two numbers or two vectors, not one of each")
    if isinstance(a, Number):
        return _blend_numbers(finite(cast(float, a), "a"), finite(cast(float, b), "b"), t)
    ends = zip(*as_pair(cast(Point, a), cast(Point, b)), strict=True)
    return as_vector([_blend_numbers(start, end, t) for start, end in ends])


def _blend_numbers(a: float, b: float, t: float) -> float:
    # Measuring from the nearer end keeps both ends exact, and lerp(a, a, t) equal to a.
    value = a + (b - a) * t if t < 0.5 else b - (b - a) * (1 - t)
    return answer(value) if math.isfinite(b - a) else fallback.lerp(a, b, t)
