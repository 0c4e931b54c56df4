"""The same functions again, for 3D points, any kind of number, extreme sizes and close calls.

These give the right answer or a clear error for any input, but they take many times as long.
"""

import math

from mathcore.careful.checks import answer, not_negative
from mathcore.careful.edge import HUGE_SQUARE, ROUNDING, SLACK, TINY_SQUARE, reach
from mathcore.errors import UndefinedError
from mathcore.vectors import Point, Vec, as_pair, as_vector


def distance(a: Point, b: Point) -> float:
    return answer(math.hypot(*(as_vector(b) - a)))


def distance_squared(a: Point, b: Point) -> float:
    return answer(sum(leg * leg for leg in as_vector(b) - a))


def in_range(a: Point, b: Point, radius: float) -> bool:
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
    a, b = as_pair(a, b)
    d, r = math.dist(a, b), reach(a, b, not_negative(radius, "the radius"))
    if math.isclose(d, r, rel_tol=ROUNDING):
        # Rounding could tip this either way. One judge for both tests keeps them agreeing.
        return in_range(a, b, radius)
    return d <= r


def circles_collide(c1: Point, r1: float, c2: Point, r2: float) -> bool:
    return in_range(c1, c2, answer(not_negative(r1, "r1") + not_negative(r2, "r2")))


def normalize(v: Point) -> Vec:
    v = as_vector(v)
    if not any(v):
        raise UndefinedError("the zero vector has no direction")
    size = math.hypot(*v)
    if not 1e-300 < size < 1e300:  # a length this extreme has lost digits, or overflowed
        return normalize(v / max(map(abs, v)))
    return v / size


def normalize_or_zero(v: Point) -> Vec:
    v = as_vector(v)
    return normalize(v) if any(v) else v


def direction(a: Point, b: Point) -> Vec:
    step = as_vector(b) - a
    if not any(step):
        raise UndefinedError("both are on the same spot, so there is no direction")
    return normalize(step)


def move_towards(a: Point, b: Point, max_step: float) -> Vec:
    a, b = as_pair(a, b)
    if in_range(a, b, not_negative(max_step, "the step")):
        return b
    return a + direction(a, b) * max_step


def missing_leg(c: float, a: float) -> float:
    # Work near size 1, where nothing overflows. Scaling by a power of two loses no digits.
    _, power = math.frexp(c)
    c, a = math.ldexp(c, -power), math.ldexp(a, -power)
    return math.ldexp(math.sqrt((c - a) * (c + a)), power)


def lerp(a: float, b: float, t: float) -> float:
    """For ends so far apart that b − a does not fit in a float."""
    return answer(a * (1 - t) + b * t)


def closing_speed(speed: float, target_speed: float, away: float) -> float:
    """How fast a led shot gains on its target, or 0. Speeds within the slack count as equal."""
    unit = max(speed, target_speed) or 1.0
    shot, target, away = speed / unit, target_speed / unit, away / unit
    spare = 0.0 if abs(shot - target) <= SLACK else (shot - target) * (shot + target)
    ahead_squared = spare + away * away
    if away >= -SLACK:  # this form of "ahead − away" loses no digits
        return spare / (math.sqrt(ahead_squared) + away) * unit if spare > 0 else 0.0
    if ahead_squared < SLACK * spare:
        return 0.0
    return (math.sqrt(max(0.0, ahead_squared)) - away) * unit
