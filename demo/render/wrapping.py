"""Breaking text into lines that fit."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.render.fonts import CAP_HEIGHT, text_width
from demo.render.theme import Font


class Piece(NamedTuple):
    x: float
    text: str
    font: Font
    ink: Ink
    term: str


def baseline_in(top: float, height: float, font: Font) -> int:
    """The baseline that centres capitals in a strip."""
    return round(top + (height + font.size * CAP_HEIGHT) / 2)


@lru_cache(maxsize=1024)
def wrap(
    spans: tuple[Span, ...], font: Font, width: float, hang: float = 0
) -> tuple[tuple[Piece, ...], ...]:
    """Lines after the first start ``hang`` further in."""
    text = "".join([span.text for span in spans])
    whole, whole_width = _runs(spans, font, 0)
    if "\n" not in text and whole_width <= width:
        return (whole,)
    widths = [text_width(character, run.font) for run in whole for character in run.text]
    edges = list(accumulate(widths, initial=0.0))
    lines, start, left = [], 0, 0.0
    while start < len(text):
        end = max(start + 1, bisect_right(edges, edges[start] + width - left) - 1)
        if "\n" in text[start : end + 1]:
            end = text.index("\n", start)
        elif end < len(text):
            end = _best_break(text, start, end, font.mono)
        lines.append(_runs(_between(spans, start, end), font, left)[0])
        start, left = end + (text[end : end + 1] in (" ", "\n")), hang
    return tuple(lines)


def wrap_plain(text: str, font: Font, width: float) -> list[str]:
    if "\n" not in text and text_width(text, font) <= width:
        return [text]
    return ["".join(run.text for run in line) for line in wrap((Span(text),), font, width)]


def _best_break(text: str, start: int, end: int, is_maths: bool) -> int:
    """Before an equals sign if there is one, or else at a space, or else mid-word.

    A short bracket, such as a point or a call, stays whole if it can. In prose, so does “a = 3”.
    """
    patterns = [r"(?<=,) (?=and )", r" (?=[=≈])", r" (?=[+−×÷·] )"] if is_maths else []
    patterns += [r"(?<!=) (?!=|[^()]{0,12}\))", " "]
    first_word = len(text) - len(text[start:].lstrip())
    for pattern in patterns:
        stops = [m.start() for m in re.finditer(pattern, text) if first_word < m.start() <= end]
        if stops and (pattern == " " or stops[-1] - start > 6):
            return stops[-1]
    return end


def _between(spans: tuple[Span, ...], start: int, end: int) -> Iterator[Span]:
    for span in spans:
        if end > 0 and start < len(span.text):
            yield Span(span.text[max(start, 0) : end], span.ink, span.bold, span.term)
        start, end = start - len(span.text), end - len(span.text)


def _runs(spans: Iterable[Span], font: Font, x: float) -> tuple[tuple[Piece, ...], float]:
    """One line, starting at x, and where it ends. Neighbours that look alike become one run."""
    runs: list[Piece] = []
    last_look, heavy = None, Font(font.size, True, font.mono)
    for span in spans:
        if span.text:
            look = heavy if span.bold else font, span.ink, span.term
            if look == last_look:
                runs[-1] = Piece(runs[-1].x, runs[-1].text + span.text, *look)
            else:
                runs.append(Piece(x, span.text, *look))
            x, last_look = x + text_width(span.text, look[0]), look
    return tuple(runs), x
