"""Laying out the panel: the question, the challenge, then the figure's blocks."""

from collections.abc import Callable

from demo.kit import blocks
from demo.kit.figure import Figure
from demo.kit.inks import Ink
from demo.kit.numbers import show
from demo.kit.phrases import Span
from demo.kit.samples import Code
from demo.render.fonts import text_width
from demo.render.panel.challenge import add_challenge
from demo.render.panel.charts import add_bars, add_number_lines
from demo.render.panel.homework import add_homework
from demo.render.panel.listing import add_code
from demo.render.panel.own_words import add_answer, add_question
from demo.render.panel.table import add_table
from demo.render.panel.working import add_working
from demo.render.shapes import Rect
from demo.render.sheet import Button, Heights, Hotspot, Scrolled, Sheet
from demo.render.theme import Style
from demo.state.actions import OpenTab
from demo.state.camera import Box
from demo.state.focus import OnSlider
from demo.state.session import Session

_SLIDER_NAME_SHARE = 0.56


def lay_out_panel(
    session: Session, figure: Figure, box: Box, style: Style, heights: Heights
) -> Scrolled:
    def fill(sheet: Sheet) -> None:
        sheet.heights = heights
        _fill(sheet, session, figure)

    return scrolled_panel(box, style, session.page.scroll, fill)


def scrolled_panel(
    box: Box, style: Style, scroll: float, fill: Callable[[Sheet], None]
) -> Scrolled:
    offset, margin = round(scroll), round(12 + 6 * style.scale)
    while True:
        sheet = Sheet(style, box.x + margin, box.w - 2 * margin, box.y - offset)
        fill(sheet)
        most = max(0, sheet.y + offset - box.bottom)
        if offset <= most:
            return Scrolled(sheet, box, offset, most)
        offset = round(most)  # the content has shrunk


def _fill(sheet: Sheet, session: Session, figure: Figure) -> None:
    title, intro = session.page.set_up.title, Span(figure.intro, Ink.MUTED)
    own, notes = session.page.set_up.question, session.page.set_up.notes
    sheet.gap(13)
    if session.attempt and session.attempt.homework_number and session.homework:
        add_homework(sheet, session, session.homework, session.attempt)
    elif session.attempt:
        add_challenge(sheet, session, session.attempt)
    else:
        _add_tabs(sheet, session)
        add_question(sheet, title or figure.question, 17 if own and not title else 20, bold=True)
        sheet.gap(2)
        if not (title or own):
            sheet.prose(intro)
        elif title and title.casefold() != figure.question.casefold():
            add_question(
                sheet, figure.question, 16 if own else 15.5, Ink.TEXT if own else Ink.MUTED
            )
        if figure.about_units:
            sheet.write(figure.about_units, 15.5, Ink.MUTED)
    working = next((block for block in figure.panel if isinstance(block, blocks.Working)), None)
    if not working:
        add_answer(sheet, figure, session.page)
    for block in figure.panel:
        sheet.gap(11)
        _add_block(sheet, block)
        if block is working:
            add_answer(sheet, figure, session.page)
    if notes and not figure.waiting and not session.is_a_picture:
        sheet.gap(11)
        sheet.write("Your notes", 16, bold=True)
        sheet.write(notes, 15.5, Ink.MUTED)
    if (title or own) and not session.attempt:
        sheet.gap(11)  # a teacher's words have the top, so the introduction comes last
        sheet.prose(intro)
    sheet.gap(12)


def _add_block(sheet: Sheet, block: blocks.Block) -> None:
    match block:
        case blocks.Working():
            add_working(sheet, block)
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
    knob, top = round(9 * style.bulk), sheet.y
    # The track goes beside its name, if that leaves it long enough whatever the value is.
    indent = round(sheet.width * _SLIDER_NAME_SHARE)
    if text_width(f"{slider.name}: {'0' * max(len(value), 6)} ", font) > indent:
        indent = 0
    sheet.flow((Span(f"{slider.name}: ", Ink.MUTED), Span(value, bold=True)), font)
    y = (top + sheet.y) // 2 - knob - 2 if indent else sheet.y
    box = Box(sheet.left + indent, y, sheet.width - indent, 2 * knob + 4)
    stop = min(range(len(slider.stops)), key=lambda i: abs(slider.stops[i] - slider.value))
    x = round(box.x + (box.w - 2 * knob) * stop / (len(slider.stops) - 1))
    color, middle = style.color(Ink.D), box.y + knob + 2
    sheet.shapes += [
        Rect(Box(box.x, middle - 3, box.w, 6), theme.border, 3),
        Rect(Box(box.x, middle - 3, x - box.x + knob, 6), color, 3),
        Rect(Box(x, middle - knob, 2 * knob, 2 * knob), theme.paper, knob, color, 2.5),
    ]
    sheet.hotspots.append(Hotspot(OnSlider(slider.path), box, slider=slider))
    sheet.y = max(sheet.y, box.bottom)
