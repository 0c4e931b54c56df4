"""A strip is the least that a page can hold: a line of text, a table's row or a diagram."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from demo.kit.challenges import CODE_INDENT
from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.render.fonts import text_width
from demo.render.shapes import Rect, Shape, Text
from demo.render.theme import PRINTED, Color, Font
from demo.render.wrapping import Piece, baseline_in, wrap
from demo.state.camera import Box

BLACK = PRINTED.inks[Ink.TEXT]
# Code is set smaller than prose, and smaller still if that keeps its lines whole.
_CODE_SIZES = (0.88, 0.82, 0.76, 0.7)


class Strip(NamedTuple):
    height: float
    # Given the left and the top.
    draw: Callable[[float, float], list[Shape]] = lambda x, y: []

    def indented(self, by: float) -> "Strip":
        return Strip(self.height, lambda x, y: self.draw(x + by, y))

    def lowered(self, by: float) -> "Strip":
        return Strip(self.height + by, lambda x, y: self.draw(x, y + by))


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips)


def overlaid(*strips: Strip) -> Strip:
    return Strip(
        max(strip.height for strip in strips),
        lambda x, y: [shape for strip in strips for shape in strip.draw(x, y)],
    )


def stacked(strips: Sequence[Strip]) -> Strip:
    lowered, top = [Strip(0)], 0.0
    for strip in strips:
        lowered.append(strip.lowered(top))
        top += strip.height
    return overlaid(*lowered)


def rule(width: float, color: Color = BLACK, thickness: float = 1) -> Strip:
    return Strip(thickness, lambda x, y: [Rect(Box(x, y, width, thickness), color)])


def _row(runs: Sequence[Piece], font: Font) -> Strip:
    def draw(x: float, y: float) -> list[Shape]:
        baseline = baseline_in(y, font.line_height, font)
        return [Text(x + r.x, baseline, r.text, r.font, PRINTED.inks[r.ink]) for r in runs]

    return Strip(font.line_height, draw)


def one_line(text: str, font: Font, ink: Ink = Ink.TEXT) -> Strip:
    return _row([Piece(0, text, font, ink, "")], font)


def ending_at(right: float, text: str, font: Font, ink: Ink = Ink.TEXT) -> Strip:
    return one_line(text, font, ink).indented(right - text_width(text, font))


def flowed(spans: Sequence[Span], font: Font, width: float, hang: float = 0) -> list[Strip]:
    return [_row(runs, font) for runs in wrap(tuple(spans), font, width, hang)]


def paragraphs(text: str, font: Font, width: float, ink: Ink = Ink.TEXT) -> list[Strip]:
    """Line breaks are kept, and indented lines are code."""
    lines = text.split("\n")
    code = [line.removeprefix(CODE_INDENT) for line in lines if line.startswith(CODE_INDENT)]
    for share in _CODE_SIZES:
        mono = Font(font.size * share, mono=True)
        if all(text_width(line, mono) <= width - font.size / 2 for line in code):
            break
    strips: list[Strip] = []
    was_code = False
    for line in lines:
        is_code = line.startswith(CODE_INDENT)
        if is_code != was_code and strips:
            strips.append(Strip(font.size // 4))
        if is_code:
            spans, inset = [Span(line.removeprefix(CODE_INDENT), ink)], font.size / 2
            bar = rule(1.5, PRINTED.axis, mono.line_height)
            rows = flowed(spans, mono, width - inset, hang=2 * font.size)
            strips += [overlaid(bar, row.indented(inset)) for row in rows]
        else:
            strips += flowed([Span(line, ink)], font, width)
        was_code = is_code
    return strips


def blank(name: str, font: Font, width: float) -> Strip:
    """A name, and a line to write on."""
    start = text_width(name, font) + font.size / 2
    line = rule(width - start).indented(start).lowered(font.line_height - 3)
    return overlaid(one_line(name, font), line)


def number_width(font: Font, letter: str = "") -> int:
    return round((1.9 + 0.6 * len(letter)) * font.size)


def numbered(number: int, font: Font, strips: Sequence[Strip], letter: str = "") -> list[Strip]:
    first, *rest = (strip.indented(number_width(font, letter)) for strip in strips)
    return [overlaid(one_line(f"{letter}{number}.", font._replace(bold=True)), first), *rest]
