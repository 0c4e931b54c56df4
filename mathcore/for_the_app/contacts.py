"""The working of walls and bounces."""

from collections.abc import Sequence
from decimal import Decimal

from mathcore.for_the_app.paper import Amount, difference, product, quotient, total
from mathcore.for_the_app.products import dot_steps


def level_between(
    start: Amount, end: Amount, low: Amount, size: Amount
) -> tuple[Decimal, Decimal] | None:
    """Along one axis, the fractions of a path at which it enters and leaves a wall's span.

    >>> [float(t) for t in level_between(1, 11, 4, 6)]
    [0.3, 0.9]

    A path that does not move along this axis is level all the way, or else never.
    """
    edges, step = (low, total(low, size)), difference(end, start)
    if not step:
        is_level = difference(start, edges[0]) >= 0 >= difference(start, edges[1])
        return (Decimal(0), Decimal(1)) if is_level else None
    first, last = sorted(quotient(difference(edge, start), step) for edge in edges)
    return first, last


def bounced(velocity: Sequence[Amount], unit_normal: Sequence[Amount]) -> tuple[Decimal, ...]:
    """The working of ``reflect``, for a game: what is already on its way out is left alone.

    >>> [float(part) for part in bounced((3, -4), (0, 1))]
    [3.0, 4.0]
    """
    twice = product(2, min(Decimal(0), dot_steps(velocity, unit_normal).value))
    return tuple(
        difference(v, product(twice, n)) for v, n in zip(velocity, unit_normal, strict=True)
    )
