"""Starting and judging challenges."""

from dataclasses import replace
from typing import Any

from demo.errors import InputError
from demo.kit.challenges import Goal, Prediction
from demo.kit.fields import get, put
from demo.state.actions import PressButton
from demo.state.dialogs import Form, do_nothing
from demo.state.focus import OnButton, OnEntry, OnGrip
from demo.state.page import Page
from demo.state.requests import Errand
from demo.state.session import Attempt, Session
from demo.state.settings import Settings
from demo.state.typed import read_number
from mathcore.for_the_app.paper import rounds_to


def toggle(session: Session) -> None:
    """Close the challenge, or open the first one that is not solved yet."""
    if session.attempt:
        leave(session)
    else:
        solved = session.solved_here()
        start(session, solved.index(False) if False in solved else 0)


def leave(session: Session) -> None:
    if session.attempt:
        session.attempt = session.focus = session.hover = None
        session.playing = bool(session.page.motion and session.page.motion.autoplay)


def start(session: Session, index: int) -> None:
    challenge = session.page.lesson.challenges[index]
    copy = replace(
        session.page.set_up, scene=challenge.start, title="", selected=0, tab_id=challenge.tab
    )
    session.attempt, session.playing = Attempt(challenge, Page(copy)), False
    session.focus = OnGrip(challenge.moves) if isinstance(challenge, Goal) else OnEntry()


def show_hint(session: Session) -> None:
    if session.attempt:
        session.attempt.hinted = True


def require_allowed(session: Session, scene: Any) -> None:
    attempt = session.attempt
    if attempt and not attempt.solved and not _keeps_the_rules(attempt, scene):
        raise InputError("That is fixed during this challenge. Close the challenge to change it.")


def judge(session: Session) -> None:
    attempt, scene = session.attempt, session.page.scene
    if not attempt or attempt.solved:
        return
    if isinstance(attempt.challenge, Goal) and attempt.challenge.met(scene):
        _solve(session, attempt)


def check_answer(session: Session) -> None:
    attempt = session.attempt
    if not attempt or not isinstance(attempt.challenge, Prediction):
        return
    challenge = attempt.challenge
    session.focus, attempt.answer.selected = OnEntry(), True
    try:
        guess = read_number(attempt.answer.text, "Your answer")
    except InputError as error:
        attempt.feedback = f"{error}."
        return
    answer = challenge.answer(challenge.start)
    if rounds_to(answer, guess, places=2):
        _solve(session, attempt)
        return
    causes = [
        why for why, slip in challenge.slips.items() if rounds_to(slip(challenge.start), guess, 2)
    ]
    if rounds_to(answer, round(guess, 1), places=1):
        causes.append("Close. Check it to two decimal places.")
    attempt.feedback = causes[0] if causes else "Not that. Try again, or take the hint."


def ask_to_forget(session: Session) -> None:
    def forget(form: Form) -> None:
        leave(session)
        session.settings = Settings()
        session.requests.append(Errand.FORGET_SETTINGS)

    note = "Solved challenges are forgotten, and the theme and text size go back to the usual."
    buttons = {"Reset": forget, "Cancel": do_nothing}
    session.dialog = Form(
        "Reset progress and settings?", buttons, note, focus=OnButton(PressButton(1))
    )


def _keeps_the_rules(attempt: Attempt, scene: Any) -> bool:
    challenge, allowed = attempt.challenge, attempt.challenge.start
    if isinstance(challenge, Goal):
        try:
            allowed = put(allowed, challenge.moves, get(scene, challenge.moves))
        except IndexError:  # the enemy to be moved is gone
            return False
    return bool(scene == allowed)


def _solve(session: Session, attempt: Attempt) -> None:
    attempt.solved, attempt.feedback = True, ""
    solved = session.settings.solved | {session.page.lesson.progress_key(attempt.challenge)}
    session.settings = replace(session.settings, solved=solved)
    session.page.scroll = 0
