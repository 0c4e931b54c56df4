"""The steps of a calculation as they would be written on paper, for the app to show.

Floats make 0.3 − 0.1 come out as 0.19999999999999998. These records work in decimals instead, so
every step that is exact on paper is exact here. They are far slower than the functions that they
explain: a game should call those. This module serves the app, and is not a public interface.
"""

import math
from collections.abc import Iterable
from decimal import Context, Decimal
from functools import reduce
from typing import NamedTuple

from mathcore.checks import UndefinedError, finite
from mathcore.ranges import distance_in_range, in_range
from mathcore.vectors import Point, Vec, as_pair

Amount = float | Decimal

# Enough digits to square any float's 17 and still add exactly.
PAPER = Context(prec=40)


def on_paper(value: Amount) -> Decimal:
    """The decimal that a float was written as: 0.1, not 0.1000000000000000055."""
    return value if isinstance(value, Decimal) else Decimal(repr(finite(value, "the value")))


def total(*terms: Amount) -> Decimal:
    return reduce(PAPER.add, map(on_paper, terms))


def difference(a: Amount, b: Amount) -> Decimal:
    return PAPER.subtract(on_paper(a), on_paper(b))


def product(a: Amount, b: Amount) -> Decimal:
    return PAPER.multiply(on_paper(a), on_paper(b))


def quotient(a: Amount, b: Amount) -> Decimal:
    if b == 0:
        raise UndefinedError("nothing can be divided by 0")
    return PAPER.divide(on_paper(a), on_paper(b))


def square(a: Amount) -> Decimal:
    return product(a, a)


def sign(a: Amount) -> int:
    """1, 0 or −1."""
    return (a > 0) - (a < 0)


def rounds_to(value: Amount, written: float, places: int) -> bool:
    """Whether a number was written correctly, to at least this many decimal places."""
    if not math.isfinite(written):
        return False
    given = max(places, -int(on_paper(written).as_tuple().exponent))
    return abs(difference(value, written)) <= Decimal(5).scaleb(-min(given, 12) - 1)


class LengthSteps(NamedTuple):
    """Pythagoras, step by step. The root is taken only when it is asked for."""

    legs: tuple[Decimal, ...]
    squares: tuple[Decimal, ...]
    total: Decimal

    @property
    def root(self) -> Decimal:
        return PAPER.sqrt(self.total)

    @property
    def unit(self) -> tuple[Decimal, ...]:
        root = self.root
        return tuple(quotient(leg, root) for leg in self.legs)


def length_steps(legs: Iterable[Amount]) -> LengthSteps:
    """The working of ``length``.

    >>> [float(term) for term in length_steps((3, 4)).squares]
    [9.0, 16.0]
    """
    written = tuple(map(on_paper, legs))
    squares = tuple(map(square, written))
    return LengthSteps(written, squares, total(*squares))


def distance_steps(a: Point, b: Point) -> LengthSteps:
    """The working of ``distance``, with legs b − a.

    >>> float(distance_steps((0.1, 0), (0.3, 0)).legs[0])
    0.2
    """
    return length_steps(difference(end, start) for start, end in zip(*as_pair(a, b), strict=True))


class Survey(NamedTuple):
    """Who can hit whom, and how many square roots it took to find out."""

    hits_origin: tuple[bool, ...]
    hit_by_origin: tuple[bool, ...]
    roots: int


def survey(origin: Vec, radius: float, others: Iterable[tuple[Vec, float]], rooted: bool) -> Survey:
    """Check each other's range against the origin, and the origin's range against each other.

    >>> from mathcore import Vec2
    >>> survey(Vec2(6, 2), 4.5, [(Vec2(2, 5), 5)], rooted=True)
    Survey(hits_origin=(True,), hit_by_origin=(False,), roots=1)
    """
    hits, hit_by, roots = [], [], 0
    for position, other_radius in others:
        if rooted:
            d = math.dist(origin, position)
            roots += 1
            hits.append(distance_in_range(d, position, origin, other_radius))
            hit_by.append(distance_in_range(d, origin, position, radius))
        else:
            hits.append(in_range(position, origin, other_radius))
            hit_by.append(in_range(origin, position, radius))
    return Survey(tuple(hits), tuple(hit_by), roots)
