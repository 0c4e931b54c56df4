"""Laying out a table. A long one shows the rows around the selected one."""

from demo.kit.blocks import Row, Table
from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.render.fonts import text_width
from demo.render.shapes import Rect
from demo.render.sheet import Button, Hotspot, Sheet
from demo.state.actions import SelectEnemy
from demo.state.camera import Box
from demo.state.focus import OnButton


def add_table(sheet: Sheet, table: Table, most_rows: int = 6) -> None:
    style = sheet.style
    first = (table.selected or 0) // most_rows * most_rows
    indices = range(first, min(first + most_rows, table.size))
    rows = [table.row(index) for index in indices]
    small, body = style.font(14), style.font(16)
    widths = [
        max(text_width(title, small), *(text_width(row.cells[i].text, body) for row in rows), 22)
        + 13 * style.bulk
        for i, title in enumerate(table.columns[1:])
    ]
    if sheet.width - sum(widths) < 75 * style.scale:
        widths = []  # too narrow for columns: each row becomes a sentence
    else:
        _add_header(sheet, table, widths)
    for index, row in zip(indices, rows, strict=True):
        start, top, selected = len(sheet.shapes), sheet.y, index == table.selected
        sheet.gap(3)
        _add_row(sheet, table, row, widths, selected)
        sheet.gap(3)
        box = Box(sheet.left - 6, top, sheet.width + 12, sheet.y - top)
        if selected:
            sheet.shapes.insert(start, Rect(box, sheet.theme.chosen, 6))
        if table.selected is not None:
            sheet.hotspots.append(Hotspot(OnButton(SelectEnemy(index)), box, takes_focus=False))
    if table.size > most_rows:
        sheet.gap(4)
        sheet.write(f"Rows {first + 1} to {indices.stop} of {table.size}", 14, Ink.MUTED)
        earlier = [Button("Earlier", SelectEnemy(first - 1))] if first else []
        later = [Button("Later", SelectEnemy(indices.stop))] if indices.stop < table.size else []
        sheet.buttons(earlier + later)


def _add_header(sheet: Sheet, table: Table, widths: list[float]) -> None:
    font, color = sheet.style.font(14), sheet.style.color(Ink.MUTED)
    sheet.text(table.columns[0], Box(sheet.left, sheet.y, 0, font.line_height), font, color)
    for title, box in zip(table.columns[1:], _cells(sheet, widths, font.line_height), strict=True):
        sheet.text(title, box, font, color, 1)
    sheet.y += font.line_height + 3
    sheet.shapes.append(Rect(Box(sheet.left, sheet.y - 2, sheet.width, 1), sheet.theme.border))


def _add_row(sheet: Sheet, table: Table, row: Row, widths: list[float], selected: bool) -> None:
    style, font = sheet.style, sheet.style.font(16)
    if widths:
        for cell, box in zip(row.cells, _cells(sheet, widths, font.line_height), strict=True):
            align = 0.6 if cell.text in ("✓", "–") else 1
            sheet.text(cell.text, box, font, style.color(cell.spans[0].ink), align)
    top, room = sheet.y, sheet.width - sum(widths)
    sheet.flow((Span(row.name, bold=selected),), font, less=sum(widths))
    if row.tag and row.tag.text:
        small = style.font(13)
        x = text_width(row.name, style.font(16, selected)) + 7
        w = text_width(row.tag.text, small) + 14
        if x + w > room + 6:
            x, top, sheet.y = 0, sheet.y, sheet.y + font.line_height
        tag = Box(round(sheet.left + x), top + 1, round(w), font.line_height - 1)
        sheet.shapes.append(Rect(tag, sheet.theme.paper, tag.h // 2, sheet.theme.axis))
        sheet.text(row.tag.text, tag, small, style.color(Ink.MUTED), 0.5)
    if not widths:
        spans: list[Span] = []
        for title, cell in zip(table.columns[1:], row.cells, strict=True):
            spans += [Span(f"{title} ".replace(" ", "\u00a0"), Ink.MUTED), *cell.spans, Span("   ")]
        sheet.flow(tuple(spans[:-1]), style.font(15))


def _cells(sheet: Sheet, widths: list[float], height: float) -> list[Box]:
    return [Box(sheet.right - sum(widths[i:]), sheet.y, w, height) for i, w in enumerate(widths)]
