"""Laying out a box to type in. A passage wraps and grows, and any other scrolls sideways."""

from typing import NamedTuple

from demo.kit.inks import Ink
from demo.render.fonts import text_width
from demo.render.shapes import Rect
from demo.render.sheet import Hotspot, Sheet
from demo.render.theme import Font
from demo.render.wrapping import wrap_plain
from demo.state.camera import Box, Pixel
from demo.state.focus import OnEntry
from demo.state.text_boxes import Entry, Passage

# Longer text scrolls, to keep the caret in the box.
_MOST_ROWS, _MOST_IN_A_ROW = 10, 200


class _Row(NamedTuple):
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def add_entry(sheet: Sheet, entry: Entry, box: Box, focus: OnEntry, *, focused: bool) -> Box:
    """Given the box for one row, it returns the box that it took."""
    style, theme, font = sheet.style, sheet.theme, sheet.style.font(17)
    lay_out = _wrapped if isinstance(entry, Passage) else _scrolled
    rows, height = lay_out(entry, font, box.w - 22), font.line_height
    caret_row = sum(row.start <= entry.caret for row in rows) - 1
    follows_caret = focused and entry.selection != entry.text
    first = max(0, caret_row + 1 - _MOST_ROWS) if follows_caret else 0
    shown = rows[first : first + _MOST_ROWS]
    left, top = box.x + 9, box.y + (box.h - height) // 2
    box = box._replace(h=box.h + (len(shown) - 1) * height)
    border = style.color(Ink.PLAYER) if focused else theme.axis
    sheet.shapes.append(Rect(box, theme.paper, 6, border, 2 if focused else 1))

    def x_of(row: _Row, at: int) -> int:
        return round(left + text_width(row.text[: max(0, at - row.start)], font))

    for index, row in enumerate(shown):
        strip = Box(left, top + index * height, 0, height)
        start, end = (x_of(row, at) for at in entry.span)
        if focused and start < end:
            sheet.shapes.append(
                Rect(strip._replace(x=start, w=end - start), theme.chosen, 3, theme.chosen_border)
            )
        elif focused and not entry.selection and first + index == caret_row:
            sheet.shapes.append(Rect(strip._replace(x=start, w=2), style.color(Ink.TEXT)))
        sheet.text(row.text, strip, font, style.color(Ink.TEXT))

    def place_at(pixel: Pixel) -> int:
        row = shown[max(0, min(len(shown) - 1, int((pixel[1] - top) // height)))]
        return min(range(row.start, row.end + 1), key=lambda at: abs(x_of(row, at) - pixel[0]))

    sheet.hotspots.append(Hotspot(focus, box, place_at=place_at))
    return box


def _scrolled(entry: Entry, font: Font, width: float) -> list[_Row]:
    """As much as fits, with the caret in it."""
    text, caret = entry.text, entry.caret
    start, end = max(0, caret - _MOST_IN_A_ROW), min(len(text), caret + _MOST_IN_A_ROW)
    while text_width(text[start:caret], font) > width:
        start += 1
    while text_width(text[start:end], font) > width:
        end -= 1
    return [_Row(start, text[start:end])]


def _wrapped(entry: Entry, font: Font, width: float) -> list[_Row]:
    rows, start = [], 0
    for line in entry.text.split("\n"):
        at = 0
        for part in wrap_plain(line, font, width):
            at = line.index(part, at)
            rows.append(_Row(start + at, part))
            at += len(part)
        start += len(line) + 1
    return rows
