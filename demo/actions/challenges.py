"""Starting and judging challenges."""

import random
from dataclasses import replace
from typing import Any

from demo.errors import InputError
from demo.kit.challenges import Challenge, Goal, Prediction
from demo.kit.fields import get, put
from demo.kit.practice import LEVELS, RUN_TO_MOVE_UP
from demo.state.actions import Command, PressButton
from demo.state.answers import judge_answer
from demo.state.dialogs import Form, do_nothing
from demo.state.focus import OnButton, OnEntry, OnGrip
from demo.state.page import Page, set_as
from demo.state.requests import Errand
from demo.state.session import Attempt, Session
from demo.state.settings import Settings

_QUESTIONS_REMEMBERED = 60


def toggle(session: Session) -> None:
    """Close the challenge, or open the first one that is not solved yet, or else practise."""
    solved = session.solved_here()
    if session.attempt:
        leave(session)
    elif all(solved):
        another(session)
    else:
        start(session, solved.index(False))


def leave(session: Session) -> None:
    if session.attempt:
        session.attempt = session.focus = session.hover = None
        session.playing = bool(session.page.motion and session.page.motion.autoplay)


def start(session: Session, index: int) -> None:
    _begin(session, session.page.lesson.challenges[index], level=0)


def another(session: Session) -> None:
    lesson = session.page.lesson
    level, asked = session.settings.level(lesson.id), session.asked.setdefault(lesson.id, [])
    question = lesson.question(level, random.getrandbits(32), earlier=asked)
    asked[:] = [*asked[1 - _QUESTIONS_REMEMBERED :], question]
    _begin(session, question, level)


def _begin(session: Session, challenge: Challenge[Any], level: int) -> None:
    page = Page(set_as(session.page.lesson, challenge, session.own_page.set_up))
    session.attempt, session.playing = Attempt(challenge, page, level=level), False
    session.presenting = False
    session.focus = OnGrip(challenge.moves) if isinstance(challenge, Goal) else OnEntry()


def show_a_step(session: Session) -> None:
    if session.attempt and session.attempt.is_hiding and session.figure().waiting:
        session.attempt.page.revealed += 1
        session.attempt.feedback, session.streaks[session.page.lesson.id] = "", 0
        if session.attempt.predicting:
            session.focus = OnEntry() if session.figure().waiting else OnButton(Command.ANOTHER)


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
    session.focus = OnEntry()
    attempt.answer.select_all()
    try:
        is_right, mistake = judge_answer(challenge, attempt.answer.text)
    except InputError as error:
        attempt.feedback = f"{error}."
        return
    if is_right:
        _solve(session, attempt)
        return
    attempt.feedback = mistake or "That is not it. Try again, or ask to see a step."
    attempt.wrong_tries, session.streaks[session.page.lesson.id] = attempt.wrong_tries + 1, 0


def ask_to_forget(session: Session) -> None:
    def forget(form: Form) -> None:
        leave(session)
        session.settings = Settings()
        session.requests.append(Errand.FORGET_SETTINGS)

    note = (
        "Solved challenges and practice levels are forgotten, and the theme and text size go "
        "back to the usual."
    )
    buttons, on_cancel = {"Reset": forget, "Cancel": do_nothing}, OnButton(PressButton(1))
    session.dialog = Form("Reset progress and settings?", buttons, note, focus=on_cancel)


def _keeps_the_rules(attempt: Attempt, scene: Any) -> bool:
    challenge, allowed = attempt.challenge, attempt.challenge.start
    if isinstance(challenge, Goal):
        try:
            allowed = put(allowed, challenge.moves, get(scene, challenge.moves))
        except IndexError:  # the enemy to be moved is gone
            return False
    return bool(scene == allowed)


def _solve(session: Session, attempt: Attempt) -> None:
    attempt.solved, attempt.feedback, lesson = True, "", session.page.lesson
    if not (attempt.level or attempt.is_helped):
        solved = session.settings.solved | {lesson.progress_key(attempt.challenge)}
        session.settings = replace(session.settings, solved=solved)
    elif not (attempt.is_helped or attempt.wrong_tries):
        _count_toward_the_next_level(session, attempt)
    session.page.scroll, session.focus = 0, OnButton(session.what_comes_next())


def _count_toward_the_next_level(session: Session, attempt: Attempt) -> None:
    name, settings = session.page.lesson.id, session.settings
    session.streaks[name] += 1
    if session.streaks[name] >= RUN_TO_MOVE_UP and attempt.level < LEVELS[-1]:
        session.streaks[name] = 0
        session.settings = replace(settings, levels={**settings.levels, name: attempt.level + 1})
