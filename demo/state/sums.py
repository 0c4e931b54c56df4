"""Reading an answer that is typed as a small sum, such as −3/5, √34, 2pi or 36.9°.

sum     = product {("+" | "-") product}
product = factor {("*" | "/") factor | a bracket, root or pi, which multiplies}
factor  = {"+" | "-"} atom ["²" | "^2"]
atom    = number | "pi" | "sqrt" factor | "(" sum ")"
"""

import math
import re
from collections import deque

from demo.errors import InputError, quoted
from demo.state.typed import plain_form, read_number

LONGEST_SUM = 60
_SPELLINGS = {
    "×": "*",
    "·": "*",
    "÷": "/",
    "π": "pi",
    "√": "sqrt",
    "math.": "",
    "**2": "²",
    "^2": "²",
}
_TOKEN = re.compile(r"[0-9.,]+(?:e[+-]?[0-9]+)?|sqrt|pi|\S")
_CURE = "type a number, or a small sum such as -3/5, sqrt(34) or 2pi"


def read_sum(text: str, place: str) -> float:
    if len(text) > LONGEST_SUM:
        raise InputError(f"{place} must be {LONGEST_SUM} characters or fewer")
    typed = "".join(map(plain_form, text.strip())).lower().removesuffix("°")
    if is_one_number(text):
        value = read_number(text, place)
    else:
        for spelling, token in _SPELLINGS.items():
            typed = typed.replace(spelling, token)
        reader = _Reader(deque(_TOKEN.findall(typed)), place)
        value = reader.sum()
        if reader.tokens:
            raise reader.puzzled()
    if not math.isfinite(value):
        raise InputError(f"{place} is too large to be a number")
    return value


def is_one_number(text: str) -> bool:
    return bool(re.fullmatch(r"[+-]?[0-9.,'’ ]*°?", "".join(map(plain_form, text.strip()))))


class _Reader:
    def __init__(self, tokens: deque[str], place: str) -> None:
        self.tokens, self.place = tokens, place

    def puzzled(self) -> InputError:
        what = (
            f"has {quoted(self.tokens[0])} where it does not belong"
            if self.tokens
            else "is not finished"
        )
        return InputError(f"{self.place} {what}; {_CURE}")

    def _takes(self, *wanted: str) -> str:
        return self.tokens.popleft() if self.tokens and self.tokens[0] in wanted else ""

    def sum(self) -> float:
        value = self._product()
        while sign := self._takes("+", "-"):
            value += self._product() * (1 if sign == "+" else -1)
        return value

    def _product(self) -> float:
        value = self._factor()
        while (sign := self._takes("*", "/")) or (
            self.tokens and self.tokens[0] in ("(", "sqrt", "pi")
        ):
            factor = self._factor()
            if sign == "/" and factor == 0:
                raise InputError(f"{self.place} divides by 0, which has no answer")
            value = value / factor if sign == "/" else value * factor
        return value

    def _factor(self) -> float:
        if sign := self._takes("+", "-"):
            return self._factor() * (1 if sign == "+" else -1)
        value = self._atom()
        return value * value if self._takes("²") else value

    def _atom(self) -> float:
        if self._takes("pi"):
            return math.pi
        if self._takes("sqrt"):
            if (value := self._factor()) < 0:
                raise InputError(
                    f"{self.place} takes the root of a negative number, which has no answer"
                )
            return math.sqrt(value)
        if self._takes("("):
            value = self.sum()
            if not self._takes(")"):
                raise self.puzzled()
            return value
        if self.tokens and self.tokens[0][0] in "0123456789.,":
            return read_number(self.tokens.popleft(), self.place)
        raise self.puzzled()
