"""Laying out a question of the teacher's own, and their answer to it."""

from demo.kit.challenges import CODE_INDENT
from demo.kit.figure import Figure
from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.render.sheet import Sheet
from demo.state.page import Page


def add_question(
    sheet: Sheet, text: str, size: float, ink: Ink = Ink.TEXT, *, bold: bool = False
) -> None:
    """Its line breaks are kept, and an indented line is code."""
    for row in text.split("\n"):
        if row.startswith(CODE_INDENT):
            code = Span(row.removeprefix(CODE_INDENT), ink)
            sheet.flow((code,), sheet.style.font(size * 0.9, mono=True), indent=size, hang=size)
        elif row:
            sheet.write(row, size, ink, bold)
        else:
            sheet.gap(size / 3)


def add_answer(sheet: Sheet, figure: Figure, page: Page) -> None:
    if not figure.answer:
        return
    sheet.gap(10)
    card = sheet.begin_card(9)
    heading = "Answer, before the scene was changed" if page.has_left_its_answer else "Answer"
    sheet.write(heading, 14, Ink.MUTED)
    add_question(sheet, figure.answer, 22 if len(figure.answer) <= 30 else 17, bold=True)
    sheet.latest = sheet.end_card(card, sheet.theme.paper, sheet.style.color(Ink.GOOD))
