"""Laying out the card of a homework question."""

from demo.homework.work import Work
from demo.kit.inks import Ink
from demo.render.panel.question import add_answer_box, add_prompt, add_remarks
from demo.render.sheet import Button, Sheet
from demo.state.actions import Command
from demo.state.session import Attempt, Session


def add_homework(sheet: Sheet, session: Session, work: Work, attempt: Attempt) -> None:
    style, theme = sheet.style, sheet.theme
    question = work.questions[attempt.homework_number - 1].question
    card = sheet.begin_card(12)
    place = f"question {attempt.homework_number} of {len(work.questions)}"
    sheet.write(f"Homework for {work.name}: {place}", 14, Ink.MUTED)
    add_prompt(sheet, question.prompt)
    sheet.gap(6)
    add_remarks(sheet, question, is_over=attempt.is_closed)
    if attempt.solved:
        sheet.banner("✓ That is right", style.color(Ink.GOOD), theme.tint(Ink.GOOD, 0.12))
    elif not attempt.is_closed:
        add_answer_box(sheet, session, attempt, question)
    sheet.gap(8)
    hint = question.hint if attempt.hinted and not attempt.is_closed else ""
    for text, ink in ((attempt.feedback, Ink.ENEMY), (hint, Ink.TEXT)):
        if text:
            sheet.write(text, 15.5, ink)
            sheet.gap(8)
    buttons = [] if attempt.hinted or attempt.is_closed else [Button("Hint", Command.HINT)]
    onward = Button(
        "Next" if attempt.is_closed else "Skip", Command.NEXT_QUESTION, is_main=attempt.is_closed
    )
    sheet.buttons([*buttons, onward, Button("See all, or hand in", Command.HOMEWORK)])
    sheet.end_card(card, theme.paper, style.color(Ink.D))
