"""Arithmetic in decimals."""

import math
from decimal import Context, Decimal
from functools import reduce

from mathcore.careful.checks import finite
from mathcore.errors import UndefinedError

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
    written = on_paper(a)
    return PAPER.multiply(written, written)


def root(a: Amount) -> Decimal:
    return PAPER.sqrt(on_paper(a))


def sign(a: Amount) -> int:
    """1, 0 or −1."""
    return (a > 0) - (a < 0)


def rounds_to(value: Amount, written: float, places: int) -> bool:
    """Whether a number was written correctly, to at least this many decimal places."""
    if not math.isfinite(written):
        return False
    given = max(places, -int(on_paper(written).as_tuple().exponent))
    return abs(difference(value, written)) <= Decimal(5).scaleb(-min(given, 12) - 1)
