"""Coloured text, and equations that choose between = and ≈ for themselves."""

import itertools
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from demo.kit.inks import Ink
from demo.kit.numbers import Num, show, show_parts
from demo.kit.steps import GIVEN, VERDICT, Step
from mathcore.for_the_app.paper import Amount

Term = Num | Amount | str | Sequence[Num | Amount]
_NUMBER = (Num, Decimal, float, int)


class Span(NamedTuple):
    text: str
    ink: Ink = Ink.TEXT
    bold: bool = False
    # The entry in the glossary that a click on it opens.
    term: str = ""


class Phrase(NamedTuple):
    """Text, the step that reveals it, and what stands in for it until then."""

    spans: tuple[Span, ...]
    step: Step = GIVEN
    hidden: tuple[Span, ...] = ()

    @property
    def text(self) -> str:
        return "".join([span.text for span in self.spans])


def words(text: str, ink: Ink = Ink.TEXT, *, step: Step = GIVEN, hidden: str = "") -> Phrase:
    return Phrase((Span(text, ink),), step, (Span(hidden, ink),) if hidden else ())


def letters(formula: str, inks: dict[str, Ink] | None = None) -> Phrase:
    """A formula with no numbers in it. Each name takes the colour of its quantity."""
    inks = {"Δx": Ink.DX, "Δy": Ink.DY, "Δz": Ink.DZ, "d": Ink.D} | (inks or {})
    names = "|".join(map(re.escape, sorted(inks, key=len, reverse=True)))
    pieces = re.split(f"(?<![a-z])({names})(?![a-z])", formula)
    return Phrase(
        tuple(Span(text, inks.get(text, Ink.TEXT), text in inks) for text in pieces if text)
    )


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}"


def maths(template: str, *terms: Term, step: Step = GIVEN) -> Phrase:
    """Fill each {} with a term. An = becomes ≈ where a number beside it is rounded.

    What stands before the first = takes the colour of the result, unless it holds numbers.
    """
    supply = iter(terms)
    sides = []
    for pieces in _sides_of(template):
        spans, exact = [Span(pieces[0])], True
        for before, after in itertools.pairwise(pieces):
            filled, is_exact = _fill(next(supply), before, after)
            spans += [*filled, Span(after)]
            exact = exact and is_exact
        sides.append(([span for span in spans if span.text], exact))
    lead, was_exact = sides[0]
    inks = {span.ink for span in sides[-1][0]} - {Ink.TEXT}
    if len(inks) > 1:
        inks = {Ink.D}  # what the legs combine into
    if len(sides) > 1 and len(lead) == len(inks) == 1:
        lead = [Span(lead[0].text, inks.pop(), True)]
    result = list(lead)
    for spans, exact in sides[1:]:
        relation = "= " if exact and was_exact else "≈ "
        result += [Span(f" {relation}" if result else relation), *spans]
        was_exact = exact
    hidden = (*lead, Span(" = ?" if lead else "= ?")) if len(sides) > 1 else (Span("?"),)
    return Phrase(tuple(result), step, hidden)


@lru_cache(maxsize=256)
def _sides_of(template: str) -> list[list[str]]:
    """For each side of an equation, the text around its terms."""
    return [side.split("{}") for side in re.split(r"(?:^| )= ", template)]


def label(name: str, value: Term, ink: Ink, *, step: Step = GIVEN) -> Phrase:
    """``name = value`` in one colour, for the canvas."""
    text, exact = _written(value)
    return words(f"{name} {'=' if exact else '≈'} {text}", ink, step=step, hidden=f"{name} = ?")


def placed(name: str, position: Sequence[Amount], ink: Ink, *, step: Step = GIVEN) -> Phrase:
    """A name with its coordinates."""
    return words(f"{name} {approximately(position)}", ink, step=step, hidden=name)


def approximately(term: Term) -> str:
    """A term alone, marked if it is rounded."""
    text, exact = _written(term)
    return text if exact else f"≈ {text}"


def cell(value: Amount | Num, ink: Ink = Ink.TEXT, *, step: Step = VERDICT) -> Phrase:
    return words(approximately(value).replace(" ", ""), ink, step=step, hidden="?")


def comparison(left: Num, right: Num, *, at_most: bool) -> Phrase:
    """``5 ≤ 6`` or ``7 > 6``. Inside by the edge's slack alone, it is ``≈``."""
    sign = ("≤" if at_most else ">") if (left.printed <= right.printed) == at_most else "≈"
    return maths(f"{{}} {sign} {{}}", left, right, step=VERDICT)


def _written(term: Term) -> tuple[str, bool]:
    """A term with no colours, and whether it is exact."""
    if isinstance(term, str):
        return term, True
    if isinstance(term, _NUMBER):
        number = term if isinstance(term, Num) else show(term)
        return number.text, number.exact
    parts = show_parts(term)
    return f"({', '.join([part.text for part in parts])})", all(part.exact for part in parts)


def _fill(term: Term, before: str, after: str) -> tuple[list[Span], bool]:
    if isinstance(term, str):
        return [Span(term)], True
    if isinstance(term, _NUMBER):
        number = term if isinstance(term, Num) else show(term)
        follows_operator = before.rstrip().endswith(("+", "−", "×", "÷"))
        bracket = number.text.startswith("−") and (follows_operator or after.startswith("²"))
        text = f"({number.text})" if bracket else number.text
        return [Span(text, number.ink, number.ink is not Ink.TEXT)], number.exact
    spans, exact = list[Span](), True
    for part in show_parts(term):
        filled, is_exact = _fill(part, "", "")
        spans += [Span(", " if spans else "("), *filled]
        exact = exact and is_exact
    return [*spans, Span(")")], exact


def tick_or_dash(yes: bool, ink: Ink) -> Phrase:
    return words("✓" if yes else "–", ink, step=VERDICT, hidden="?")
