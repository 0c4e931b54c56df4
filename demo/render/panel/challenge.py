"""Laying out the card of the challenge that is being tried."""

from itertools import groupby
from typing import Any

from demo.kit.challenges import CODE_INDENT, Prediction
from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.kit.practice import LEVELS, RUN_TO_MOVE_UP
from demo.render.fonts import text_width
from demo.render.sheet import Button, Sheet
from demo.state.actions import Command
from demo.state.answers import answer_text, how_to_answer
from demo.state.camera import Box
from demo.state.focus import OnEntry
from demo.state.session import Attempt, Session

_CODE_SIZES = (15, 14, 13, 12, 11, 10)


def add_challenge(sheet: Sheet, session: Session, attempt: Attempt) -> None:
    style, theme, challenge = sheet.style, sheet.theme, attempt.challenge
    card = sheet.begin_card(12)
    sheet.write(_heading(session, attempt), 14, Ink.MUTED)
    _add_prompt(sheet, challenge.prompt)
    sheet.gap(6)
    is_all_shown = attempt.predicting and not session.figure().waiting
    if isinstance(challenge, Prediction):
        _add_remarks(sheet, challenge, is_over=attempt.solved or is_all_shown)
    if attempt.solved:
        sheet.banner(_praise(session, attempt), style.color(Ink.GOOD), theme.tint(Ink.GOOD, 0.12))
    elif is_all_shown:
        if isinstance(challenge, Prediction):
            sheet.write(f"Answer: {answer_text(challenge)}", 15.5, bold=True)
        sheet.write("That is the whole working. Now try one by yourself, with fresh numbers.", 15.5)
    elif isinstance(challenge, Prediction):
        _add_answer_box(sheet, session, attempt)
        sheet.gap(3)
        sheet.write(how_to_answer(challenge), 14, Ink.MUTED)
    elif session.figure().waiting:
        sheet.write(
            "Work out where it must go. The working appears when you get there.", 14, Ink.MUTED
        )
    if "^" in attempt.answer.text and not is_all_shown:
        sheet.gap(3)
        sheet.write("You can use ^ for a power here, but Python needs ** instead.", 14)
    sheet.gap(8)
    is_open = not (attempt.solved or is_all_shown)
    hint = challenge.hint if attempt.hinted else ""
    for text, ink in ((attempt.feedback, Ink.ENEMY), (hint, Ink.TEXT)):
        if text and is_open:
            sheet.prose(Span(text, ink))
            sheet.gap(8)
    buttons = [Button("Hint", Command.HINT)] if is_open and not attempt.hinted else []
    if is_open and session.figure().waiting:
        buttons.append(Button("Show a step", Command.SHOW_A_STEP))
    following = session.what_comes_next()
    onward = Button("Another" if following is Command.ANOTHER else "Next", following, not is_open)
    sheet.buttons([*buttons, onward, Button("Close", Command.LEAVE)])
    sheet.end_card(card, theme.paper, style.color(Ink.D))


def _add_prompt(sheet: Sheet, prompt: str) -> None:
    for is_code, lines in groupby(prompt.splitlines(), lambda line: line.startswith(CODE_INDENT)):
        if is_code:
            _add_listing(sheet, [line.removeprefix(CODE_INDENT) for line in lines])
        else:
            sheet.write(" ".join(lines), 17, bold=True)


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


def _add_remarks(sheet: Sheet, question: Prediction[Any], *, is_over: bool) -> None:
    conclusion = question.conclusion if is_over else ""
    for text, size, ink in ((question.picture_note, 14, Ink.MUTED), (conclusion, 15.5, Ink.TEXT)):
        if text:
            sheet.write(text, size, ink)
            sheet.gap(6)


def _heading(session: Session, attempt: Attempt) -> str:
    lesson = session.page.lesson
    if attempt.level:
        run = session.streaks[lesson.id]
        heading = f"Practice, level {attempt.level} of {len(LEVELS)}."
        if session.settings.level(lesson.id) > attempt.level:
            return heading
        if attempt.level == LEVELS[-1]:
            return f"{heading} You have {run} right in a row."
        return f"{heading} Get {RUN_TO_MOVE_UP - run} more right to move up."
    index = lesson.challenges.index(attempt.challenge)
    done_before = ", solved before" if session.solved_here()[index] and not attempt.solved else ""
    return f"Challenge {index + 1} of {len(lesson.challenges)}{done_before}"


def _praise(session: Session, attempt: Attempt) -> str:
    level = session.settings.level(session.page.lesson.id)
    if attempt.is_helped:
        return "✓ That is right. Now try one with no help."
    return f"✓ Solved. You have reached level {level}." if 0 < attempt.level < level else "✓ Solved"


def _add_answer_box(sheet: Sheet, session: Session, attempt: Attempt) -> None:
    width = sheet.width - sheet.button_width("Check") - 6
    box = Box(sheet.left, sheet.y, width, sheet.button_height)
    sheet.entry(attempt.answer, box, OnEntry(), focused=session.entry is attempt.answer)
    sheet.y = sheet.button(box.right + 6, box.y, Button("Check", Command.CHECK, chosen=True)).bottom
