"""Steady motion: distance = speed × time. All three are sizes, so none is negative."""

import math

from mathcore.careful import fallback
from mathcore.careful.checks import answer, not_negative
from mathcore.careful.ordinary import HAIR, LARGE, NOT_ORDINARY, PLAIN, SMALL
from mathcore.errors import UndefinedError
from mathcore.vectors import Point, Vec, Vec2, make


def speed(distance: float, time: float) -> float:
    """How fast must it go? distance ÷ time.

    >>> speed(10, 4)
    2.5

    A time of 0 raises ``UndefinedError``.
    """
    distance, time = not_negative(distance, "the distance"), not_negative(time, "the time")
    if time == 0:
        raise UndefinedError("no time passes, so there is no speed")
    return answer(distance / time)


def travel_distance(speed: float, time: float) -> float:
    """How far does it get? speed × time.

    >>> travel_distance(2.5, 4)
    10.0
    """
    return answer(not_negative(speed, "the speed") * not_negative(time, "the time"))


def travel_time(distance: float, speed: float) -> float:
    """How long does it take? distance ÷ speed.

    >>> travel_time(10, 2.5)
    4.0

    A speed of 0 raises ``UndefinedError``.
    """
    distance, speed = not_negative(distance, "the distance"), not_negative(speed, "the speed")
    if speed == 0:
        raise UndefinedError("at speed 0 it never moves, so there is no travel time")
    return answer(distance / speed)


def move_towards(a: Point, b: Point, max_step: float) -> Vec:
    """Where is a after one step toward b? a + direction × step, but never past b.

    >>> move_towards((1, 0), (10, 0), 3)
    Vec2(4.0, 0.0)

    The last step lands on b exactly, so nothing shakes on arrival.
    """
    try:
        (ax, ay), (bx, by) = a, b
        dx, dy = bx - ax, by - ay
        if type(dx + dy + max_step) in PLAIN and max_step >= 0:
            d = math.hypot(dx, dy)
            if d < max_step and SMALL < max_step < LARGE:
                return make(Vec2, (float(bx), float(by)))
            if HAIR * (max_step + abs(ax) + abs(ay) + 1) < d - max_step < LARGE:
                return make(Vec2, (ax + dx / d * max_step + 0.0, ay + dy / d * max_step + 0.0))
    except NOT_ORDINARY:
        pass
    return fallback.move_towards(a, b, max_step)
