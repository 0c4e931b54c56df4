"""Laying out the formula, the working and the verdict."""

from demo.kit import blocks
from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.kit.steps import GIVEN
from demo.render.fonts import text_width
from demo.render.shapes import Rect, Text
from demo.render.sheet import Sheet
from demo.state.camera import Box


def add_working(sheet: Sheet, working: blocks.Working) -> None:
    style, theme = sheet.style, sheet.theme
    small, mono = style.font(14), style.font(16, mono=True)
    card = sheet.begin_card(10)
    sheet.flow(working.formula.spans, mono, 2)
    if not (working.lines or working.verdict):
        sheet.end_card(card, theme.paper, theme.border)
        return
    sheet.gap(6)
    sheet.shapes.append(Rect(Box(sheet.left, sheet.y, sheet.width, 1), theme.border))
    sheet.gap(7)
    indent = max((text_width(line.label, small) for line in working.lines), default=0) + 14
    if sheet.width - indent < text_width("0" * 19, mono):
        indent = 0  # no room beside: each label goes above its line
    formula = working.formula.text
    leads = [_lead_length(line.phrase.text) for line in working.lines]
    for index, (line, lead) in enumerate(zip(working.lines, leads, strict=True)):
        top = sheet.y
        if indent:
            strip = Box(sheet.left + 2, sheet.y, indent, mono.line_height)
            sheet.text(line.label, strip, small, style.color(Ink.MUTED))
        elif line.label:
            sheet.write(line.label, 13, Ink.MUTED)
        spans, start, hang = line.phrase.spans, len(sheet.shapes), 0.0
        if lead >= 0 and indent:  # line up the equals signs
            pad = Span(" " * (max(leads) - lead))
            spans = (spans[0], pad, *spans[1:]) if lead else (pad, *spans)
            hang = text_width(" " * max(leads), mono)
        sheet.flow(
            tuple(Span(s.text, Ink.MUTED) for s in spans) if line.struck else spans,
            mono,
            indent + 2,
            hang=hang,
        )
        if not line.phrase.text.endswith("?") or line.phrase.step is not GIVEN:
            sheet.latest = Box(sheet.left, top, sheet.width, sheet.y - top)
        if line.struck:
            _cross_out(sheet, start)
        sheet.end_row((formula, index, line.label), top)
        sheet.gap(4)
    if verdict := working.verdict:
        sheet.gap(2)
        sheet.banner(verdict.text, style.color(verdict.ink), theme.tint(verdict.ink, 0.11))
        sheet.latest = Box(sheet.left, sheet.y - mono.line_height, sheet.width, mono.line_height)
    else:
        sheet.gap(-4)
    sheet.end_card(card, theme.paper, theme.border)


def _cross_out(sheet: Sheet, start: int) -> None:
    for text in sheet.shapes[start:]:
        if isinstance(text, Text):
            y = round(text.baseline - text.font.size * 0.36)
            width = text_width(text.text, text.font)
            line = Box(round(text.x) - 3, y, round(width) + 6, 2)
            sheet.shapes.append(Rect(line, sheet.style.color(Ink.ENEMY)))


def _lead_length(text: str) -> int:
    """How far in a short name's equals sign is, or −1."""
    found = min((at for sign in "=≈" if (at := text.find(sign)) >= 0), default=-1)
    return found if found <= 5 and " " not in text[: max(found - 1, 0)] else -1
