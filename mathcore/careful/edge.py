"""The edge of a range counts as inside, even though floats round.

On paper, (0.8, 1.5) is exactly 1.7 from the origin. In floats, 0.8² + 1.5² comes out a hair above
1.7², so a plain squared test says "out" while a plain rooted test says "in".

So every range gets a little slack: 1e-12 times the largest number involved. That is thousands of
times more than rounding can add, and far less than a game can see. The same slack decides
whether circles touch and whether two targets tie for nearest.
"""

import math
import sys

from mathcore.vectors import Vec

SLACK = 1e-12

# Two results this close, relative to their size, may differ by rounding alone.
ROUNDING = 1e-14

# Squares outside these bounds are about to underflow to 0 or overflow to infinity.
TINY_SQUARE, HUGE_SQUARE = 1e-300, 1e300


def slack(*numbers: float) -> float:
    """How much rounding to forgive in a calculation with these numbers."""
    return SLACK * max(map(math.fabs, numbers))


def reach(a: Vec, b: Vec, radius: float) -> float:
    """The radius with its slack: what the distance from a to b is really compared with."""
    return min(radius + slack(radius, *a, *b), sys.float_info.max)


def edge_band(origin: Vec, radius: float) -> tuple[float, float]:
    """Two squared distances: below the first is surely in range, above the second surely not.

    A search over many points needs the full rule only for the few in between.
    """
    outer = radius + 4 * slack(radius, *origin)
    inner_squared = radius * radius if radius * radius > TINY_SQUARE else 0.0
    outer_squared = outer * outer if outer * outer < HUGE_SQUARE else math.inf
    return min(inner_squared, HUGE_SQUARE), max(outer_squared, TINY_SQUARE)


def tie_band(origin: Vec, least_square: float) -> float:
    """A squared distance above which no point can tie with the nearest one."""
    size = max(map(abs, origin))
    return least_square + 10 * SLACK * (least_square + size * size) + TINY_SQUARE
