"""Laying out a class's table, in which a row can be clicked."""

from collections.abc import Mapping, Sequence

from demo.kit.inks import Ink
from demo.render.shapes import Rect
from demo.render.sheet import Hotspot, Sheet
from demo.render.wrapping import wrap_plain
from demo.state.actions import Action
from demo.state.camera import Box
from demo.state.focus import OnButton


def add_table(
    sheet: Sheet, columns: Mapping[str, float], rows: Mapping[Action, Sequence[str]]
) -> None:
    """Each column has a heading, and its share of the width."""
    widths = [sheet.width * share // sum(columns.values()) for share in columns.values()]
    _add_row(sheet, list(columns), widths, is_the_head=True)
    for action, cells in rows.items():
        sheet.hotspots.append(Hotspot(OnButton(action), _add_row(sheet, cells, widths)))


def _add_row(
    sheet: Sheet, cells: Sequence[str], widths: Sequence[float], *, is_the_head: bool = False
) -> Box:
    font, x, top = sheet.style.font(15, is_the_head), sheet.left, sheet.y
    color, lines = sheet.style.color(Ink.TEXT), 1
    for cell, width in zip(cells, widths, strict=True):
        rows = wrap_plain(cell, font, width - 12)
        for n, row in enumerate(rows):
            sheet.text(
                row, Box(x + 4, top + 3 + n * font.line_height, 0, font.line_height), font, color
            )
        x, lines = x + width, max(lines, len(rows))
    sheet.y = top + lines * font.line_height + 7
    rule = sheet.theme.axis if is_the_head else sheet.theme.border
    sheet.shapes.append(Rect(Box(sheet.left, sheet.y - 1, sheet.width, 1), rule))
    return Box(sheet.left, top, sheet.width, sheet.y - top - 1)
