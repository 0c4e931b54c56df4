"""Laying out the parts of a question that practice and homework share."""

from itertools import groupby
from typing import Any

from demo.kit.challenges import CODE_INDENT, Prediction
from demo.kit.inks import Ink
from demo.render.entry import add_entry
from demo.render.fonts import text_width
from demo.render.sheet import Button, Sheet
from demo.state.actions import Command
from demo.state.answers import how_to_answer
from demo.state.camera import Box
from demo.state.focus import OnEntry
from demo.state.session import Attempt, Session

_CODE_SIZES = (15, 14, 13, 12, 11, 10)


def add_prompt(sheet: Sheet, prompt: str, size: float = 17, *, bold: bool = True) -> None:
    for is_code, lines in groupby(prompt.splitlines(), lambda line: line.startswith(CODE_INDENT)):
        if is_code:
            _add_listing(sheet, [line.removeprefix(CODE_INDENT) for line in lines])
        else:
            sheet.write(" ".join(lines), size, bold=bold)


def _add_listing(sheet: Sheet, lines: list[str]) -> None:
    """Code cannot be wrapped, so it is made small enough for its longest line."""
    sheet.gap(5)
    card = sheet.begin_card(8)
    fonts = [sheet.style.font(size, mono=True) for size in _CODE_SIZES]
    fitting = (f for f in fonts if all(text_width(line, f) <= sheet.width for line in lines))
    font = next(fitting, fonts[-1])
    for line in lines:
        strip = Box(sheet.left, sheet.y, 0, font.line_height + 1)
        sheet.text(line, strip, font, sheet.theme.code_text)
        sheet.y = strip.bottom
    sheet.end_card(card, sheet.theme.code, None)


def add_remarks(sheet: Sheet, question: Prediction[Any], *, is_over: bool) -> None:
    conclusion = question.conclusion if is_over else ""
    for text, size, ink in ((question.picture_note, 14, Ink.MUTED), (conclusion, 15.5, Ink.TEXT)):
        if text:
            sheet.write(text, size, ink)
            sheet.gap(6)


def add_answer_box(
    sheet: Sheet, session: Session, attempt: Attempt, question: Prediction[Any]
) -> None:
    width = sheet.width - sheet.button_width("Check") - 6
    box = Box(sheet.left, sheet.y, width, sheet.button_height)
    add_entry(sheet, attempt.answer, box, OnEntry(), focused=session.entry is attempt.answer)
    sheet.y = sheet.button(
        box.right + 6, box.y, Button("Check", Command.CHECK, is_main=True)
    ).bottom
    sheet.gap(3)
    sheet.write(how_to_answer(question), 14, Ink.MUTED)
