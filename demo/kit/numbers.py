"""Printing numbers honestly: exact where they are, and never rounded into a contradiction."""

from collections.abc import Callable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import NamedTuple

from demo.kit.inks import Ink
from mathcore.for_the_app.paper import Amount

MOST_EXACT_PLACES = 6
_MOST_EXTRA_DIGITS = 14
_ROUNDER = Context(prec=60, rounding=ROUND_HALF_UP)


class Num(NamedTuple):
    """A number as printed."""

    text: str
    exact: bool
    ink: Ink
    printed: Decimal
    unrounded: Decimal


@lru_cache(maxsize=1024, typed=True)
def show(value: Amount, ink: Ink = Ink.TEXT, places: int = 2) -> Num:
    """In full if it is short, or else rounded to these places and at least one digit more."""
    number = _decimal(value)
    if not number:
        return Num("0", True, ink, Decimal(0), Decimal(0))
    size = number.adjusted()
    if not -7 <= size <= 15:
        return _scientific(number, ink, places)
    tidy = number.normalize(_ROUNDER)
    if _places(tidy) <= MOST_EXACT_PLACES:
        return Num(_signed(f"{tidy:f}"), True, ink, tidy, tidy)
    return _rounded(number, ink, max(places, places - size))


def show_parts(parts: Sequence[Amount | Num]) -> list[Num]:
    """A vector's parts. Beside a 1, the 6e-17 that floats give for cos 90° is shown as about 0."""
    noise = 1e-15 * max((abs(part) for part in parts if isinstance(part, float)), default=0)

    def shown(part: Amount) -> Num:
        return show(0)._replace(exact=False) if 0 < abs(float(part)) < noise else show(part)

    return [part if isinstance(part, Num) else shown(part) for part in parts]


def degrees(value: Amount, ink: Ink = Ink.TEXT) -> Num:
    return in_degrees(show(value, ink, places=1))


def in_degrees(number: Num) -> Num:
    return number._replace(text=f"{number.text}°")


def enough_digits(*terms: Amount | Num, until: Callable[..., bool]) -> list[Num]:
    """The terms as numbers to print. Rounded ones gain digits until the check passes on them.

    This is how 5.004 > 5 is never printed as 5.00 > 5. The check is given the printed values.
    """
    first = [term if isinstance(term, Num) else show(term) for term in terms]
    for extra in range(0 if all(term.exact for term in first) else _MOST_EXTRA_DIGITS):
        shown = [_with_digits(term, extra) for term in first]
        if until(*(term.printed for term in shown)):
            return shown
    return first


def giving(
    formula: Callable[..., Amount | Sequence[Amount]], *results: Amount | Num
) -> Callable[..., bool]:
    """A check for ``enough_digits``: a calculator gets the results as they are printed.

    A learner who checks 2 × 2.36 ≈ 4.71 gets 4.72, so that is printed as 2 × 2.356.
    """
    wanted = show_parts(results)

    def check(*printed: Decimal) -> bool:
        got = formula(*printed)
        return all(map(_rounds_to, got if isinstance(got, Sequence) else [got], wanted))

    return check


def plain(value: float) -> str:
    """A float in full, as it would be typed: 5, not 5.0."""
    return str(int(value)) if value == int(value) and abs(value) < 1e15 else repr(value)


def _decimal(value: Amount) -> Decimal:
    if isinstance(value, Decimal):
        # A repeating quotient times its divisor comes back as 0.999…: drop that last noise.
        return value if len(str(value)) < 36 else Decimal(f"{value:.33e}")
    short = f"{value:.9g}"
    is_noise = 0 < abs(float(short) - value) <= 1e-14 * abs(value)
    return Decimal(short if is_noise else repr(value))


def _places(number: Decimal) -> int:
    return -int(number.as_tuple().exponent)


def _with_digits(number: Num, extra: int) -> Num:
    if number.exact or not extra or not number.printed:
        return number
    if "e" in number.text:
        return _scientific(number.unrounded, number.ink, 2 + extra)
    finer = _rounded(number.unrounded, number.ink, _places(number.printed) + extra)
    return in_degrees(finer) if number.text.endswith("°") else finer


def _rounds_to(value: Amount, number: Num) -> bool:
    # An exact 5 is checked as 5.00, or 5.4 would pass for it.
    places = max(_places(number.printed), 2 if number.exact else 0)
    return abs(_decimal(value) - number.printed) <= Decimal(5).scaleb(-places - 1)


def _rounded(number: Decimal, ink: Ink, places: int) -> Num:
    rounded = number.quantize(Decimal(1).scaleb(-places), context=_ROUNDER)
    return Num(_signed(f"{rounded if rounded else abs(rounded):f}"), False, ink, rounded, number)


def _scientific(number: Decimal, ink: Ink, places: int) -> Num:
    text = f"{number:.{places}e}".replace("+", "")
    return Num(_signed(text), False, ink, Decimal(text), number)


def _signed(text: str) -> str:
    return text.replace("-", "−")
