"""Laying out the panel: the question, the challenge, then the figure's blocks."""

from demo.kit import blocks
from demo.kit.figure import Figure
from demo.kit.inks import Ink
from demo.kit.numbers import show
from demo.kit.phrases import Span
from demo.kit.snippets import Code
from demo.render.fonts import text_width
from demo.render.panel.challenge import add_challenge
from demo.render.panel.charts import add_bars, add_number_lines
from demo.render.panel.listing import add_code
from demo.render.panel.table import add_table
from demo.render.shapes import Rect, Text
from demo.render.sheet import Button, Hotspot, Scrolled, Sheet
from demo.render.theme import Style
from demo.state.actions import OpenTab
from demo.state.camera import Box
from demo.state.focus import OnSlider
from demo.state.session import Session


def lay_out_panel(session: Session, figure: Figure, box: Box, style: Style) -> Scrolled:
    offset, margin = round(session.page.scroll), round(12 + 6 * style.scale)
    while True:
        sheet = Sheet(style, box.x + margin, box.w - 2 * margin, box.y - offset)
        _fill(sheet, session, figure)
        most = max(0, sheet.y + offset - box.bottom)
        if offset <= most:
            return Scrolled(sheet, box, offset, most)
        offset = round(most)  # the content has shrunk


def _fill(sheet: Sheet, session: Session, figure: Figure) -> None:
    title, intro = session.page.set_up.title, Span(figure.intro, Ink.MUTED)
    sheet.gap(13)
    if session.attempt:
        add_challenge(sheet, session, session.attempt)
    else:
        _add_tabs(sheet, session)
        sheet.write(title or figure.question, 20, bold=True)
        sheet.gap(2)
        if not title:
            sheet.prose(intro)
        elif title.casefold() != figure.question.casefold():
            sheet.write(figure.question, 15.5, Ink.MUTED)
    for block in figure.panel:
        sheet.gap(11)
        _add_block(sheet, block)
    if title and not session.attempt:
        sheet.gap(11)  # a teacher's title has the top, so the introduction comes last
        sheet.prose(intro)
    sheet.gap(12)


def _add_block(sheet: Sheet, block: blocks.Block) -> None:
    match block:
        case blocks.Working():
            _add_working(sheet, block)
        case blocks.Paragraph(phrase, title):
            if title:
                sheet.write(title, 16, bold=True)
            for span in phrase.spans:
                sheet.prose(span)
        case blocks.Table():
            add_table(sheet, block)
        case blocks.Slider():
            _add_slider(sheet, block)
        case blocks.Buttons():
            _add_buttons(sheet, block)
        case blocks.NumberLines():
            add_number_lines(sheet, block)
        case blocks.Bars():
            add_bars(sheet, block)
        case Code():
            add_code(sheet, block)


def _add_tabs(sheet: Sheet, session: Session) -> None:
    tabs, chosen = session.page.lesson.tabs, session.page.set_up.tab
    if len(tabs) > 1:
        sheet.buttons([Button(tab.title, OpenTab(tab.id), chosen=tab is chosen) for tab in tabs])
        sheet.gap(9)


def _add_working(sheet: Sheet, working: blocks.Working) -> None:
    style, theme = sheet.style, sheet.theme
    small, mono = style.font(14), style.font(16, mono=True)
    card = sheet.begin_card(10)
    sheet.flow(working.formula.spans, mono, 2)
    sheet.gap(6)
    sheet.shapes.append(Rect(Box(sheet.left, sheet.y, sheet.width, 1), theme.border))
    sheet.gap(7)
    indent = max((text_width(line.label, small) for line in working.lines), default=0) + 14
    if sheet.width - indent < text_width("0" * 19, mono):
        indent = 0  # no room beside: each label goes above its line
    leads = [_lead_length(line.phrase.text) for line in working.lines]
    for line, lead in zip(working.lines, leads, strict=True):
        if indent:
            strip = Box(sheet.left + 2, sheet.y, indent, mono.line_height)
            sheet.text(line.label, strip, small, style.color(Ink.MUTED))
        elif line.label:
            sheet.write(line.label, 13, Ink.MUTED)
        spans, start = line.phrase.spans, len(sheet.shapes)
        if lead >= 0 and indent:  # line up the equals signs
            pad = Span(" " * (max(leads) - lead))
            spans = (spans[0], pad, *spans[1:]) if lead else (pad, *spans)
        sheet.flow(
            tuple(Span(s.text, Ink.MUTED) for s in spans) if line.struck else spans,
            mono,
            indent + 2,
        )
        if line.struck:
            _cross_out(sheet, start)
        sheet.gap(4)
    if verdict := working.verdict:
        sheet.gap(2)
        sheet.banner(verdict.text, style.color(verdict.ink), theme.tint(verdict.ink, 0.11))
    else:
        sheet.gap(-4)
    sheet.end_card(card, theme.paper, theme.border)


def _cross_out(sheet: Sheet, start: int) -> None:
    for text in sheet.shapes[start:]:
        if isinstance(text, Text):
            y, width = (
                round(text.baseline - text.font.size * 0.36),
                text_width(text.text, text.font),
            )
            line = Box(round(text.x) - 3, y, round(width) + 6, 2)
            sheet.shapes.append(Rect(line, sheet.style.color(Ink.ENEMY)))


def _lead_length(text: str) -> int:
    """How far in a short name's equals sign is, or −1."""
    found = min((at for sign in "=≈" if (at := text.find(sign)) >= 0), default=-1)
    return found if found <= 5 and " " not in text[: max(found - 1, 0)] else -1


def _add_buttons(sheet: Sheet, row: blocks.Buttons) -> None:
    font = sheet.style.font(14)
    indent = text_width(row.caption, font) + 10 if row.caption else 0
    if indent:
        strip = Box(sheet.left, sheet.y, indent, sheet.button_height)
        sheet.text(row.caption, strip, font, sheet.style.color(Ink.MUTED))
    sheet.buttons([Button(*option) for option in row.options], indent)


def _add_slider(sheet: Sheet, slider: blocks.Slider) -> None:
    style, theme, font = sheet.style, sheet.theme, sheet.style.font(14)
    value = f"{slider.value:,}" if isinstance(slider.value, int) else show(slider.value).text
    sheet.flow((Span(f"{slider.name}: ", Ink.MUTED), Span(value, bold=True)), font)
    knob = round(9 * style.bulk)
    box = Box(sheet.left, sheet.y, sheet.width, 2 * knob + 4)
    stop = min(range(len(slider.stops)), key=lambda i: abs(slider.stops[i] - slider.value))
    x = round(box.x + (box.w - 2 * knob) * stop / (len(slider.stops) - 1))
    color, middle = style.color(Ink.D), box.y + knob + 2
    sheet.shapes += [
        Rect(Box(box.x, middle - 3, box.w, 6), theme.border, 3),
        Rect(Box(box.x, middle - 3, x - box.x + knob, 6), color, 3),
        Rect(Box(x, middle - knob, 2 * knob, 2 * knob), theme.paper, knob, color, 2.5),
    ]
    sheet.hotspots.append(Hotspot(OnSlider(slider.path), box, slider=slider))
    sheet.y = box.bottom
