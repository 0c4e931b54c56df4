"""Laying out the card of the challenge that is being tried."""

from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.render.sheet import Button, Sheet
from demo.state.actions import Command, StartChallenge
from demo.state.camera import Box
from demo.state.focus import OnEntry
from demo.state.session import Attempt, Session


def add_challenge(sheet: Sheet, session: Session, attempt: Attempt) -> None:
    style, theme, challenges = sheet.style, sheet.theme, session.page.lesson.challenges
    index = challenges.index(attempt.challenge)
    card = sheet.begin_card(12)
    done_before = ", solved before" if session.solved_here()[index] and not attempt.solved else ""
    sheet.write(f"Challenge {index + 1} of {len(challenges)}{done_before}", 14, Ink.MUTED)
    sheet.write(attempt.challenge.prompt, 17, bold=True)
    sheet.gap(6)
    if attempt.solved:
        sheet.banner("✓ Solved", style.color(Ink.GOOD), theme.tint(Ink.GOOD, 0.12))
        sheet.gap(8)
    elif attempt.predicting:
        box = Box(
            sheet.left, sheet.y, sheet.width - sheet.button_width("Check") - 6, sheet.button_height
        )
        sheet.entry(attempt.answer, box, OnEntry(), focused=session.entry is attempt.answer)
        sheet.y = sheet.button(
            box.right + 6, box.y, Button("Check", Command.CHECK, chosen=True)
        ).bottom
        sheet.gap(8)
    hint = attempt.challenge.hint if attempt.hinted and not attempt.solved else ""
    for text, ink in ((attempt.feedback, Ink.ENEMY), (hint, Ink.TEXT)):
        if text:
            sheet.prose(Span(text, ink))
            sheet.gap(8)
    options = [] if attempt.hinted or attempt.solved else [Button("Hint", Command.HINT)]
    if attempt.solved and all(session.solved_here()):
        options.append(Button("Next lesson", Command.NEXT, chosen=True))
    following = StartChallenge((index + 1) % len(challenges))
    options.append(Button("Next", following, chosen=attempt.solved and not options))
    sheet.buttons([*options, Button("Close", Command.LEAVE)])
    sheet.end_card(card, theme.paper, style.color(Ink.D))
