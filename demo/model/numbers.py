"""Printing numbers honestly: exact where they are, and never rounded into a contradiction."""

from collections.abc import Callable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

from demo.model.inks import Ink
from mathcore.working.paper import Amount

MOST_EXACT_PLACES = 6
_MOST_EXTRA_DIGITS, _MOST_GUARD_DIGITS = 16, 6
_ROUNDER = Context(prec=60, rounding=ROUND_HALF_UP)


class Num(NamedTuple):
    """A number as printed."""

    text: str
    exact: bool
    ink: Ink
    printed: Decimal
    unrounded: Decimal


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


def settled(value: Amount, ink: Ink, *tests: tuple[Amount, bool], places: int = 2) -> Num:
    """With enough digits to bear out each (limit, is at most) verdict: 5.004 > 5, not 5.00 > 5."""
    for digits in range(places, _MOST_EXTRA_DIGITS):
        number = show(value, ink, digits)
        if all((number.printed <= _decimal(limit)) == holds for limit, holds in tests):
            return number
    return show(value, ink, places)


def compared(left: Num, right: Num, at_most: bool) -> bool:
    """Whether the printed numbers bear out the verdict."""
    return (left.printed <= right.printed) == at_most


def settled_pair(
    left: Amount, left_ink: Ink, right: Amount, right_ink: Ink, at_most: bool, places: int = 2
) -> tuple[Num, Num]:
    """Both sides of a comparison, with enough digits to bear out the verdict."""
    for digits in range(places, _MOST_EXTRA_DIGITS):
        pair = show(left, left_ink, digits), show(right, right_ink, digits)
        if compared(*pair, at_most):
            return pair
    return show(left, left_ink, places), show(right, right_ink, places)


def summed(terms: Sequence[Amount], total: Amount, ink: Ink = Ink.TEXT) -> tuple[list[Num], Num]:
    """The terms of a sum and its total, with enough digits that they add up as printed."""
    result = show(total, ink)
    shown = [show(term) for term in terms]
    first = min(_places(result.printed), _MOST_EXTRA_DIGITS) if not result.exact else 2
    for places in range(first, _MOST_EXTRA_DIGITS):
        if all(term.exact for term in shown):
            break
        shown = [to_places(term, Ink.TEXT, places) for term in terms]
        result = to_places(total, ink, places)
        if sum(term.printed for term in shown) == result.printed:
            break
    return shown, result


def sharpened(
    formula: Callable[..., Amount | Sequence[Amount]],
    terms: Sequence[Amount | Num],
    *results: Amount | Num,
) -> list[Num]:
    """The terms, with enough digits that the formula gives the results as they are printed.

    A learner who checks 2 × 2.36 ≈ 4.71 gets 4.72, so that is printed as 2 × 2.356.
    """
    first, wanted = [t if isinstance(t, Num) else show(t) for t in terms], show_parts(results)
    for extra in range(0 if all(term.exact for term in first) else _MOST_GUARD_DIGITS):
        shown = [_with_digits(term, extra) for term in first]
        got = formula(*(term.printed for term in shown))
        pairs = zip(got if isinstance(got, Sequence) else [got], wanted, strict=True)
        if all(_rounds_to(part, result) for part, result in pairs):
            return shown
    return first


def to_places(value: Amount, ink: Ink, places: int) -> Num:
    """Exact if it fits in these places, and otherwise rounded to them."""
    number = show(value, ink)
    if number.exact and _places(number.printed) <= places:
        return number
    return _rounded(_decimal(value), ink, places)


def like(value: Amount, ink: Ink, result: Num) -> Num:
    """A term with as many places as the result of its sum, which may be far smaller."""
    number = show(value, ink)
    places = min(_places(result.printed), _MOST_EXTRA_DIGITS)
    return (
        number
        if number.exact or places <= _places(number.printed)
        else to_places(value, ink, places)
    )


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
    if number.exact or not extra or not number.printed or "e" in number.text:
        return number
    return _rounded(number.unrounded, number.ink, _places(number.printed) + extra)


def _rounds_to(value: Amount, number: Num) -> bool:
    return abs(_decimal(value) - number.printed) <= Decimal(5).scaleb(-_places(number.printed) - 1)


def _rounded(number: Decimal, ink: Ink, places: int) -> Num:
    rounded = number.quantize(Decimal(1).scaleb(-places), context=_ROUNDER)
    return Num(_signed(f"{rounded if rounded else abs(rounded):f}"), False, ink, rounded, number)


def _scientific(number: Decimal, ink: Ink, places: int) -> Num:
    text = f"{number:.{places}e}".replace("+", "")
    return Num(_signed(text), False, ink, Decimal(text), number)


def _signed(text: str) -> str:
    return text.replace("-", "−")
