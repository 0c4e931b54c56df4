"""The working of angles. On paper they are in degrees, where quarter turns are exact."""

import math
from decimal import Decimal
from typing import NamedTuple

from mathcore.angles import heading
from mathcore.for_the_app.paper import PAPER, Amount, difference, on_paper, product, quotient, total
from mathcore.vectors import Point

_EXACT_COSINES = {
    Decimal(0): Decimal(1),
    Decimal(30): PAPER.sqrt(Decimal("0.75")),
    Decimal(45): PAPER.sqrt(Decimal("0.5")),
    Decimal(60): Decimal("0.5"),
    Decimal(90): Decimal(0),
}


def to_radians(degrees: Amount) -> float:
    return math.radians(degrees)


def to_degrees(radians: float) -> float:
    return math.degrees(radians)


def heading_degrees(v: Point) -> float:
    return math.degrees(heading(v))


def cosine(degrees: Amount) -> Decimal:
    """Exact where the school table is: cos 90° is 0, not 6e-17.

    >>> float(cosine(-270)), float(cosine(120))
    (0.0, -0.5)
    """
    angle = PAPER.remainder_near(on_paper(degrees), 360).copy_abs()
    if angle > 90:
        return PAPER.minus(cosine(difference(180, angle)))
    return _EXACT_COSINES.get(angle, on_paper(math.cos(math.radians(angle))))


def unit_at(degrees: Amount) -> tuple[Decimal, Decimal]:
    """The direction with this heading: (cos θ, sin θ)."""
    return cosine(degrees), cosine(difference(90, degrees))


class TurnSteps(NamedTuple):
    """One angle in three units."""

    degrees: Decimal
    turns: Decimal
    radians: float


def turn_steps(start: Amount, end: Amount) -> TurnSteps:
    """From one heading to another, in degrees.

    >>> float(turn_steps(30, 120).turns)
    0.25
    """
    degrees = difference(end, start)
    return TurnSteps(degrees, quotient(degrees, 360), to_radians(degrees))


def short_turn(start: Amount, end: Amount) -> Decimal:
    """The working of ``angle_difference``, in degrees.

    >>> float(short_turn(170, -170)), float(short_turn(90, -90))
    (20.0, 180.0)
    """
    turn = PAPER.remainder_near(difference(end, start), 360)
    return Decimal(180) if turn == -180 else PAPER.plus(turn)


def turned_by(start: Amount, end: Amount, most: Amount) -> Decimal:
    """The working of ``turn_towards``, in degrees, and not wrapped."""
    limit = on_paper(most)
    return total(start, max(-limit, min(limit, short_turn(start, end))))


def legs_at(degrees: Amount, hypotenuse: Amount) -> tuple[Decimal, ...]:
    return tuple(product(hypotenuse, part) for part in unit_at(degrees))


def degrees_toward(v: Point) -> Decimal:
    """A heading, which is exact along the axes and the diagonals."""
    found = heading_degrees(v)
    x, y = v
    return Decimal(round(found)) if abs(x) == abs(y) or not (x and y) else on_paper(found)
