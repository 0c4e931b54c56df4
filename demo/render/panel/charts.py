"""Laying out the panel's small pictures: linked number lines, and bars."""

from demo.kit.blocks import Bars, NumberLines
from demo.kit.inks import Ink
from demo.kit.numbers import show
from demo.kit.phrases import Span
from demo.render.canvas.grid import multiples
from demo.render.fonts import text_width
from demo.render.shapes import Rect, Stroke
from demo.render.sheet import Hotspot, Sheet
from demo.state.camera import Box, box_around, round_step
from demo.state.focus import OnButton


def add_number_lines(sheet: Sheet, lines: NumberLines) -> None:
    style, theme = sheet.style, sheet.theme
    small, bold = style.font(13), style.font(14, bold=True)
    card = sheet.begin_card(8)
    left, right = sheet.left + 26 * style.scale, sheet.right - 12 * style.scale
    top = sheet.y + small.line_height + 6
    rows = top, top + round(76 * style.scale)
    largest = max(max(item[2] for item in lines.items), 1e-6) * 1.06
    ends = largest, largest * largest

    def x_of(value: float, row: int) -> float:
        return left + (right - left) * value / ends[row]

    for row, y in enumerate(rows):
        sheet.text(lines.names[row], Box(sheet.left, y, 0, 0), bold, style.color(Ink.D))
        sheet.shapes.append(Rect(Box(left, y - 1, right - left, 2), theme.axis))
        room = text_width(show(float(round(ends[row], 2))).text, small) + 12
        for value in multiples(
            round_step(max(ends[row] * room / (right - left), 1e-9)), 0, ends[row]
        ):
            x, text = round(x_of(value, row)), show(value).text
            if x + text_width(text, small) / 2 < sheet.right + 6:
                sheet.shapes.append(Rect(Box(x, y - 4, 1, 8), theme.axis))
                strip = Box(x, y + 6 if row else y - 6 - small.line_height, 0, small.line_height)
                sheet.text(text, strip, small, style.color(Ink.MUTED), 0.5)
    taken: list[Box] = []
    tags, tag_font = Sheet(style), style.font(13, bold=True)
    together: dict[tuple[float, float], list[tuple[str, Ink]]] = {}
    for name, ink, d, d_squared in lines.items:
        together.setdefault((x_of(d, 0), x_of(d_squared, 1)), []).append((name, ink))
    for xs, named in together.items():
        name, ink = " ".join(name for name, _ in named), named[-1][1]
        spots = [(x, float(y)) for x, y in zip(xs, rows, strict=True)]
        sheet.shapes.append(Stroke(spots, style.color(ink), 1.6, 4 if ink is Ink.PLAYER else 0))
        for spot in spots:
            sheet.shapes.append(Rect(box_around(spot, 8, 8), style.color(ink), 4))
        size = 2 * round(9 * style.scale)
        for t in (0.5, 0.25, 0.75):
            at = [round(a + (b - a) * t) for a, b in zip(*spots, strict=True)]
            tag = box_around(
                (at[0], at[1]), max(size, 2 * round(text_width(name, tag_font) / 2 + 5)), size
            )
            tag = tag.moved(min(0, sheet.right - tag.right) + max(0, sheet.left - tag.x), 0)
            if not any(map(tag.overlaps, taken)):
                taken.append(tag)
                tags.shapes.append(Rect(tag, theme.paper, size / 2, style.color(ink)))
                tags.text(name, tag, tag_font, style.color(ink), 0.5)
                break
    sheet.shapes += tags.shapes
    sheet.y = rows[1] + 6 + small.line_height
    sheet.end_card(card, theme.paper, theme.border)


def add_bars(sheet: Sheet, chart: Bars) -> None:
    """Each bar is a median, and the whisker through it is the spread."""
    style, font = sheet.style, sheet.style.font(14)
    sheet.write(chart.caption, 14, Ink.MUTED)
    sheet.gap(3)
    longest = max(bar.high for bar in chart.bars) or 1
    thick = round(6 * style.bulk)
    for bar in chart.bars:
        start, top = len(sheet.shapes), sheet.y
        value_width = text_width(bar.text, font)
        strip = Box(sheet.left, top, sheet.width, font.line_height)
        sheet.text(bar.text, strip, font, style.color(Ink.TEXT), 1)
        sheet.flow((Span(bar.name, bold=bar.chosen),), font, less=value_width + 8)
        value, low, high = (
            round(sheet.width * v / longest) for v in (bar.value, bar.low, bar.high)
        )
        if bar.value:
            whisker = Box(sheet.left + low, sheet.y + thick // 2 - 1, high - low, 2)
            sheet.shapes += [
                Rect(Box(sheet.left, sheet.y, max(value, 2), thick), style.color(bar.ink)),
                Rect(whisker, style.color(Ink.TEXT)),
            ]
        sheet.y += thick + 3
        box = Box(sheet.left - 6, top, sheet.width + 12, sheet.y - top)
        if bar.chosen:
            sheet.shapes.insert(start, Rect(box, sheet.theme.chosen, 5))
        if bar.action:
            sheet.hotspots.append(Hotspot(OnButton(bar.action), box))
