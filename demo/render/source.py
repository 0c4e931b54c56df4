"""Laying out lines of code, which may be of any length and hold anything."""

from collections.abc import Sequence

from demo.errors import printable
from demo.render.fonts import text_width
from demo.render.sheet import Sheet
from demo.render.theme import Color, Font
from demo.render.wrapping import wrap_plain
from demo.state.camera import Box

LONGEST_LINE = 300


def add_source(sheet: Sheet, lines: Sequence[str], first_number: int | None = None) -> None:
    """Somebody's own code, on a card."""
    theme, font = sheet.theme, sheet.style.font(13.5, mono=True)
    sheet.gap(4)
    card = sheet.begin_card(8)
    margin = 0 if first_number is None else text_width(f"{first_number + len(lines) - 1}  ", font)
    for number, line in enumerate(lines, first_number or 0):
        if margin:
            strip = Box(sheet.left, sheet.y, 0, font.line_height + 1)
            sheet.text(str(number), strip, font, theme.code_comment)
        line = printable(line.expandtabs(4))
        line = line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]}…"
        beside = Sheet(sheet.style, sheet.left + margin, sheet.width - margin, sheet.y)
        add_wrapped(beside, line, font, theme.code_text)
        sheet.take(beside)
    sheet.end_card(card, theme.code, None)


def add_wrapped(sheet: Sheet, text: str, font: Font, color: Color) -> None:
    rows = wrap_plain(text, font, sheet.width)
    hang = 0.0
    if len(rows) > 1:  # continued lines hang, so they do not read as new statements
        hang = text_width(" " * min(len(text) - len(text.lstrip()) + 2, 6), font)
        rows[1:] = wrap_plain(text[len(rows[0]) :].lstrip(), font, sheet.width - hang)
    for index, row in enumerate(rows):
        strip = Box(sheet.left + (hang if index else 0), sheet.y, 0, font.line_height + 1)
        sheet.text(row, strip, font, color)
        sheet.y = strip.bottom
