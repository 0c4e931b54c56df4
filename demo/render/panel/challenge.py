"""Laying out the card of the challenge that is being tried."""

from demo.kit.challenges import Prediction
from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.kit.practice import LEVELS, RUN_TO_MOVE_UP
from demo.render.panel.question import add_answer_box, add_prompt, add_remarks
from demo.render.sheet import Button, Sheet
from demo.state.actions import Command
from demo.state.answers import answer_text
from demo.state.session import Attempt, Session


def add_challenge(sheet: Sheet, session: Session, attempt: Attempt) -> None:
    style, theme, challenge = sheet.style, sheet.theme, attempt.challenge
    card = sheet.begin_card(12)
    sheet.write(_heading(session, attempt), 14, Ink.MUTED)
    add_prompt(sheet, challenge.prompt)
    sheet.gap(6)
    is_all_shown = attempt.predicting and not session.figure().waiting
    if isinstance(challenge, Prediction):
        add_remarks(sheet, challenge, is_over=attempt.solved or is_all_shown)
    if attempt.solved:
        sheet.banner(_praise(session, attempt), style.color(Ink.GOOD), theme.tint(Ink.GOOD, 0.12))
    elif is_all_shown:
        if isinstance(challenge, Prediction):
            sheet.write(f"Answer: {answer_text(challenge)}", 15.5, bold=True)
        sheet.write("That is the whole working. Now try one by yourself, with fresh numbers.", 15.5)
    elif isinstance(challenge, Prediction):
        add_answer_box(sheet, session, attempt, challenge)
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
