"""Laying out the projector view's question and working. Each is as large as will fit whole."""

from itertools import product

from demo.kit.blocks import Bars, NumberLines, Slider, Table, Working
from demo.kit.figure import Figure
from demo.kit.inks import Ink
from demo.render.fonts import text_width
from demo.render.panel.charts import add_bars, add_number_lines
from demo.render.panel.own_words import add_answer, add_question
from demo.render.panel.table import add_table
from demo.render.panel.working import add_working
from demo.render.shapes import Rect
from demo.render.sheet import Heights, Scrolled, Sheet
from demo.render.theme import Style
from demo.state.camera import Box
from demo.state.session import Session

_MARGIN = 20
_TABLE_ROWS = 12


def question_strip(session: Session, figure: Figure, box: Box, style: Style) -> Sheet:
    """The place in the class goes in the corner."""
    style, title = style._replace(scale=1), session.page.set_up.title
    place = f"{session.pages.index(session.own_page) + 1} of {len(session.pages)}"
    small = style.font(17)

    def filled(question: str, size: int, top: float) -> Sheet:
        sheet = Sheet(style, box.x + _MARGIN, box.w - 3 * _MARGIN - text_width(place, small), top)
        if title and title.casefold() != figure.question.casefold():
            sheet.write(title, min(size, 18), Ink.MUTED)
        add_question(sheet, question, size, bold=True)
        return sheet

    # Only a question with too many lines to fit at any size has them run together.
    tries = product((figure.question, " ".join(figure.question.split())), range(36, 10, -2))
    for question, size in tries:
        height = filled(question, size, 0).y
        if height <= box.h - 8:
            break
    sheet = filled(question, size, box.y + (box.h - height) // 2)
    sheet.text(place, box._replace(w=box.w - _MARGIN), small, style.color(Ink.MUTED), 1)
    sheet.shapes[:0] = [
        Rect(box, style.theme.paper),
        Rect(Box(box.x, box.bottom - 2, box.w, 2), style.theme.axis),
    ]
    return sheet


def working_panel(
    session: Session, figure: Figure, box: Box, style: Style, heights: Heights
) -> Scrolled:
    def filled(shown: Figure, scale: float, offset: float = 0) -> Sheet:
        sheet = Sheet(style._replace(scale=scale), box.x + 12, box.w - 24, box.y - offset)
        sheet.heights = heights
        if shown.about_units:
            sheet.gap(8)
            sheet.write(shown.about_units, 16)
        for block in shown.panel:
            if isinstance(block, Working | NumberLines | Bars | Slider):
                sheet.gap(10)
            match block:
                case Working():
                    add_working(sheet, block)
                case NumberLines():
                    add_number_lines(sheet, block)
                case Bars():
                    add_bars(sheet, block)
                case Slider(is_a_given=True):
                    sheet.write(block.text, 16)
                case Table() if session.page.set_up.show_table:
                    sheet.gap(10)
                    add_table(sheet, block, _TABLE_ROWS)
        add_answer(sheet, shown, session.page)
        return sheet

    # The size is chosen with every step shown, so that revealing one changes nothing else.
    whole = session.whole_figure() if figure.waiting else figure
    formulas = [block.formula.text for block in figure.panel if isinstance(block, Working)]

    def fits(scale: float) -> bool:
        font = style._replace(scale=scale).font(16, mono=True)
        widths = [text_width(line, font) for text in formulas for line in text.split("\n")]
        is_unbroken = scale <= 1 or max(widths, default=0) <= box.w - 48 * scale
        return is_unbroken and all(
            filled(each, scale).y <= box.bottom - 8 for each in (whole, figure)
        )

    scale = next(filter(fits, (1.45, 1.3, 1.15, 1, 0.85)), 0.7)
    sheet = filled(figure, scale)
    most = max(0, sheet.y + 8 - box.bottom)
    if offset := min(round(session.page.scroll), most):  # too much to fit at any size
        sheet = filled(figure, scale, offset)
    return Scrolled(sheet, box, offset, most)
