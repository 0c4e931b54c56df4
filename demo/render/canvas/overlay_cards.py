"""The legend, the menu and the rings that ``watch`` lays over a game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from demo.kit.inks import Ink
from demo.render.canvas.overlay import STYLE, dot_shapes, dots_at
from demo.render.fonts import text_width
from demo.render.shapes import Circle, Head, Rect, Shape, Stroke
from demo.render.sheet import Sheet
from demo.state.camera import Box, Pixel

_TEXT_SIZE, _PAD, _GAP, _SWATCH, _WIDEST_REMARK = 14, 8, 11, 18, 330
_FONT, _BOLD = STYLE.font(_TEXT_SIZE), STYLE.font(_TEXT_SIZE, bold=True)
_RING, _ROW_HEIGHT = 17, 30


class Swatch(NamedTuple):
    order: int
    look: Literal["dot", "arrow", "line", "dots"]
    ink: Ink
    meaning: str


class Legend(NamedTuple):
    remark: str
    swatches: tuple[Swatch, ...]
    keys: tuple[tuple[str, str], ...]
    window_width: float


@lru_cache(maxsize=16)
def size_of(card: Legend) -> tuple[float, float]:
    sheet = _filled(card, 0, 0)
    return round(sheet.width) + 2 * _PAD, sheet.y + _PAD


@lru_cache(maxsize=16)
def legend(card: Legend, box: Box) -> list[Shape]:
    sheet = _filled(card, box.x + _PAD, box.y + _PAD // 2)
    return [Rect(box, STYLE.theme.paper, 7, STYLE.theme.axis), *sheet.shapes]


def _filled(card: Legend, left: float, top: float) -> Sheet:
    """A remark, over a row that says what the marks mean, over a row of keys."""
    swatches = [(each, _swatch_width(each), each.meaning) for each in card.swatches]
    keys = [(key, text_width(key, _BOLD) + 4, text) for key, text in card.keys]
    rows: list[Sequence[tuple[Swatch | str, float, str]]] = [swatches, keys]
    widths = [sum(lead + text_width(text, _FONT) + _GAP for _, lead, text in row) for row in rows]
    wanted = max(max(widths) - _GAP + 1, min(text_width(card.remark, _FONT) + 2, _WIDEST_REMARK))
    sheet = Sheet(STYLE, left, max(60, min(wanted, card.window_width - 4 * _PAD)), top)
    if card.remark:
        sheet.write(card.remark, _TEXT_SIZE)
    for row in filter(None, rows):
        x = sheet.left
        for head, lead, text in row:
            if x > sheet.left and x + lead + text_width(text, _FONT) > sheet.right:
                x, sheet.y = sheet.left, sheet.y + _FONT.line_height
            line = Box(round(x), sheet.y, 0, _FONT.line_height)
            if isinstance(head, Swatch):
                sheet.shapes += _swatch(head, line.x, round(line.center[1]))
            else:
                sheet.text(head, line, _BOLD, STYLE.color(Ink.TEXT))
            sheet.text(text, line.moved(lead, 0), _FONT, STYLE.color(Ink.MUTED))
            x += lead + text_width(text, _FONT) + _GAP
        sheet.y += _FONT.line_height
    return sheet


def _swatch_width(swatch: Swatch) -> float:
    return 13 if swatch.look == "dot" else _SWATCH + 4


def _swatch(swatch: Swatch, x: float, y: float) -> list[Shape]:
    color, end = STYLE.color(swatch.ink), x + _SWATCH
    if swatch.look == "dot":
        return dot_shapes((x + 4, y), swatch.ink)
    if swatch.look == "arrow":
        head = Head(((end, y), (end - 8, y - 4), (end - 8, y + 4)), color)
        return [Stroke(((x, y), (end - 6, y)), color, 2), head]
    if swatch.look == "dots":
        return [dots_at([(x + 2 + 7 * count, y) for count in range(3)], swatch.ink)]
    return [Stroke(((x, y), (end, y)), color, 2)]


def rings(spots: Sequence[tuple[Pixel, bool]]) -> list[Shape]:
    """Each says that a thing can be clicked. The one under the pointer is lit."""
    shapes: list[Shape] = []
    for at, is_lit in spots:
        width = 3.6 if is_lit else 1.8
        shapes.append(Circle(at, _RING, STYLE.theme.paper, width + 2.2))
        shapes.append(Circle(at, _RING, STYLE.color(Ink.TEXT), width))
    return shapes


def menu(
    choices: Sequence[str], beside: Pixel, window: Box, mouse: Pixel
) -> tuple[list[Box], list[Shape]]:
    """The box of each choice, and the shapes. The first is for the player."""
    font, theme = STYLE.font(17), STYLE.theme
    w = round(max(text_width(each, font) for each in choices)) + 44
    h = _ROW_HEIGHT * len(choices)
    x = beside[0] + _RING + 12
    x = x if x + w + _PAD < window.w else max(_PAD, beside[0] - _RING - 12 - w)
    y = max(_PAD, min(beside[1] - h / 2, window.h - h - _PAD))
    whole = Box(round(x), round(y), w, h)
    rows = [Box(whole.x, whole.y + n * _ROW_HEIGHT, w, _ROW_HEIGHT) for n in range(len(choices))]
    sheet = Sheet(STYLE, whole.x, w, whole.y)
    sheet.shapes.append(Rect(whole.grown(4), theme.paper, 9, theme.axis))
    for row, text, ink in zip(rows, choices, (Ink.PLAYER, Ink.ENEMY), strict=True):
        if row.holds(mouse):
            sheet.shapes.append(Rect(row, theme.chosen, 6, theme.chosen_border))
        sheet.shapes += dot_shapes((row.x + 15, row.center[1]), ink)
        sheet.text(text, row.moved(30, 0), font, STYLE.color(Ink.TEXT))
    return rows, sheet.shapes
