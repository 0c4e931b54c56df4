"""The working of interpolation."""

from decimal import Decimal
from typing import NamedTuple

from mathcore.for_the_app.paper import Amount, difference, product, quotient, total


class RemapSteps(NamedTuple):
    unclamped: Decimal
    t: Decimal
    result: Decimal


def remap_steps(a: Amount, b: Amount, value: Amount, start: Amount, end: Amount) -> RemapSteps:
    """The working of ``lerp(start, end, inverse_lerp(a, b, value))``.

    >>> [float(step) for step in remap_steps(10, 20, 60, 12, 4)]
    [5.0, 1.0, 4.0]
    """
    unclamped = quotient(difference(value, a), difference(b, a))
    t = max(Decimal(0), min(Decimal(1), unclamped))
    return RemapSteps(unclamped, t, total(start, product(difference(end, start), t)))
