"""Refuse bad numbers at the door, before they can spread through a game as NaN."""

import math


def finite(value: float, name: str) -> float:
    """The value as a float, unless it is NaN or infinite."""
    try:
        if math.isfinite(value):
            return float(value)
    except OverflowError:
        raise ValueError(f"{name} is too large for a float") from None
    raise ValueError(f"{name} must be a finite number, got {value}")


def not_negative(value: float, name: str) -> float:
    """The value as a float, if it can be a size."""
    if finite(value, name) < 0:
        raise ValueError(f"{name} must be 0 or more, got {value}")
    return float(value)


def answer(value: float) -> float:
    """A result, unless it overflowed. Adding 0.0 turns -0.0 into 0.0."""
    if not math.isfinite(value):
        raise ValueError("the answer is too large for a float")
    return value + 0.0
