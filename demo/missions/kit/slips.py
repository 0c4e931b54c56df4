"""The wrong ways to find a distance or an angle, which turn up again in the later missions."""

import math
from collections.abc import Callable
from typing import Any

from demo.missions.mission import Function, Slip
from mathcore import Vec2

_ROOT = "Square each leg, add them, and then take the square root of the whole total."
_LEGS = "Each leg is a subtraction: `b.x - a.x` across, and `b.y - a.y` down."


def _of_legs(formula: Callable[[float, float], float]) -> Function:
    return lambda a, b: formula(b.x - a.x, b.y - a.y)


_WRONG_DISTANCES: list[tuple[str, str, str, list[Function]]] = [
    (
        "no-root",
        "the sum of the squares, with no root",
        "Take the square root, or else compare it only with another square.",
        [_of_legs(lambda x, y: x * x + y * y)],
    ),
    (
        "legs-added",
        "the two legs added together",
        f"That is the way round the corner, and not the straight line. {_ROOT}",
        [
            _of_legs(lambda x, y: abs(x) + abs(y)),
            _of_legs(lambda x, y: x + y),
            _of_legs(lambda x, y: -x - y),
            _of_legs(lambda x, y: abs(x + y)),
        ],
    ),
    (
        "half-for-root",
        "half of the sum of the squares",
        "Halving is not a root, and `** 1/2` means “to the power 1, then halve”. Write `** 0.5`.",
        [_of_legs(lambda x, y: (x * x + y * y) / 2)],
    ),
    (
        "no-squares",
        "the root of the legs, with no squaring",
        f"`* 2` doubles a number, and `** 2` squares it. {_ROOT}",
        [
            _of_legs(lambda x, y: math.sqrt(x + y)),
            _of_legs(lambda x, y: math.sqrt(abs(x) + abs(y))),
            _of_legs(lambda x, y: math.sqrt(abs(x + y))),
            _of_legs(lambda x, y: math.sqrt(2 * x + 2 * y)),
            _of_legs(lambda x, y: math.sqrt(2 * abs(x) + 2 * abs(y))),
        ],
    ),
    (
        "squares-subtracted",
        "a root of one square minus the other",
        "The long side comes from adding the two squares.",
        [_of_legs(lambda x, y: math.sqrt(abs(x * x - y * y)))],
    ),
    (
        "root-of-one-leg",
        "one leg plus the square of the other",
        f"The root covers only a part of your sum. {_ROOT}",
        [_of_legs(lambda x, y: x * x + abs(y)), _of_legs(lambda x, y: abs(x) + y * y)],
    ),
    (
        "one-leg",
        "the length of just one leg",
        f"It needs both the x leg and the y leg. {_ROOT}",
        [
            _of_legs(lambda x, y: abs(x)),
            _of_legs(lambda x, y: abs(y)),
            _of_legs(lambda x, y: x),
            _of_legs(lambda x, y: max(abs(x), abs(y))),
            _of_legs(lambda x, y: min(abs(x), abs(y))),
        ],
    ),
    (
        "same-leg-twice",
        "made from the same leg twice",
        _LEGS,
        [_of_legs(lambda x, y: math.hypot(x, x)), _of_legs(lambda x, y: math.hypot(y, y))],
    ),
    (
        "points-added",
        "made from the two points added together",
        _LEGS,
        [lambda a, b: math.hypot(*(a + b))],
    ),
    (
        "x-with-y",
        "made by taking an x from a y",
        _LEGS,
        [
            lambda a, b: math.hypot(a.x - a.y, b.x - b.y),
            lambda a, b: math.hypot(b.x - a.y, b.y - a.x),
            lambda a, b: math.hypot(b.x - a.x, b.y - a.x),
        ],
    ),
    (
        "from-the-corner",
        "measured from (0, 0)",
        f"It must be measured from one point to the other. {_LEGS}",
        [
            lambda a, b: math.hypot(*b),
            lambda a, b: abs(math.hypot(*b) - math.hypot(*a)),
            lambda a, b: math.hypot(*b) - math.hypot(*a),
        ],
    ),
    (
        "whole-numbers",
        "a whole number",
        "Keep the decimals. Leave out `int`, `round` and `//`.",
        [
            _of_legs(lambda x, y: math.floor(math.hypot(x, y))),
            _of_legs(lambda x, y: round(math.hypot(x, y))),
            _of_legs(lambda x, y: math.ceil(math.hypot(x, y))),
        ],
    ),
]


def _degrees(y: float, x: float) -> float:
    return math.degrees(math.atan2(y, x))


_WRONG_ANGLES: list[tuple[str, str, str, list[Function]]] = [
    (
        "y-up",
        "mirrored, top to bottom",
        "On a screen y grows downward, but 90 must be up. Put a minus in front of dy.",
        [_of_legs(lambda x, y: _degrees(y, x))],
    ),
    (
        "radians",
        "in radians",
        "`atan2` gives radians, and the game wants degrees. `math.degrees` turns them into "
        "degrees.",
        [
            _of_legs(lambda x, y: math.atan2(-y, x)),
            _of_legs(lambda x, y: math.atan2(y, x)),
            _of_legs(lambda x, y: math.radians(math.atan2(-y, x))),
        ],
    ),
    (
        "backwards",
        "the one from b to a",
        "The subtraction is the wrong way round. Take a away from b.",
        [_of_legs(lambda x, y: _degrees(y, -x))],
    ),
    (
        "x-flipped",
        "mirrored, left to right",
        "The x leg is `b.x - a.x`. Only the y leg needs turning round.",
        [_of_legs(lambda x, y: _degrees(-y, -x))],
    ),
    (
        "x-first",
        "measured from straight up or down",
        "0 must be to the right. `atan2` takes y first, and then x.",
        [
            _of_legs(lambda x, y: _degrees(x, -y)),
            _of_legs(lambda x, y: _degrees(x, y)),
            _of_legs(lambda x, y: _degrees(-x, y)),
            _of_legs(lambda x, y: _degrees(-x, -y)),
        ],
    ),
    (
        "atan",
        "always somewhere on the right",
        "`atan` and `asin` cannot tell left from right. `atan2` can, as it is given both legs.",
        [
            _of_legs(lambda x, y: math.degrees(math.atan(-y / x))),
            _of_legs(lambda x, y: math.degrees(math.atan(y / x))),
            _of_legs(lambda x, y: _degrees(-y, abs(x))),
            _of_legs(lambda x, y: _degrees(abs(y), abs(x))),
        ],
    ),
    (
        "acos",
        "always somewhere above",
        "`acos` and `abs` cannot tell up from down. `atan2` can, as it is given both legs.",
        [_of_legs(lambda x, y: _degrees(abs(y), x))],
    ),
    (
        "from-the-corner",
        "measured at (0, 0), and not at a",
        "Find the step from a to b first, and then find the angle of that step.",
        [
            lambda a, b: _degrees(-b.y, b.x),
            lambda a, b: _degrees(b.y, b.x) - _degrees(a.y, a.x),
            lambda a, b: _degrees(a.y, a.x) - _degrees(b.y, b.x),
        ],
    ),
]


def with_wrong_distances(using: Callable[[Callable[[Vec2, Vec2], float]], Function]) -> list[Slip]:
    """``using`` makes the mission's function out of a way to measure distance."""
    return _slips("Your code takes the distance to be {}.", _WRONG_DISTANCES, using)


def with_wrong_angles(using: Callable[[Callable[[Vec2, Vec2], float]], Function]) -> list[Slip]:
    return _slips("Your angle from a to b is {}.", _WRONG_ANGLES, using)


def _slips(
    headline: str, table: list[tuple[str, str, str, list[Function]]], using: Any
) -> list[Slip]:
    return [
        Slip(id, headline.format(what), advice, using(way))
        for id, what, advice, ways in table
        for way in ways
    ]


def slip(id: str, headline: str, advice: str, *functions: Function) -> list[Slip]:
    """One mistake, with each of the ways in which it gets written."""
    return [Slip(id, headline, advice, function) for function in functions]
