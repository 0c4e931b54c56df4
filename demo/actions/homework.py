"""Doing homework: opening it, answering it, and handing it in."""

import contextlib
import re
from pathlib import Path

from demo.actions import challenges, missions, paging
from demo.actions.browsing import browser_for, ending_in, if_free, remember, typed_path
from demo.errors import InputError
from demo.files import mission_files
from demo.homework import storing
from demo.homework.remarking import as_written
from demo.homework.results import judged_tries
from demo.homework.work import (
    MOST_TRIES,
    NAME,
    NOT_RUN,
    Asked,
    Homework,
    Work,
    Written,
    counted,
    fresh_work,
)
from demo.missions import numbered
from demo.missions.messages import Report
from demo.state.actions import Action, Command, OpenMission, OpenQuestion
from demo.state.answers import answer_text, judge_answer
from demo.state.dialogs import Form, Item, Menu, do_nothing
from demo.state.focus import OnButton, OnEntry
from demo.state.page import Page, set_as
from demo.state.session import Attempt, Session
from demo.state.text_boxes import Entry
from demo.state.typed import checked_words

_YOUR_NAME = "your name"
_ALL_THE_STEPS = 99


def open_homework(session: Session, homework: Homework, path: Path) -> None:
    def start(form: Form) -> None:
        name = checked_words(form.entries[0].text, NAME, _YOUR_NAME)
        if not name:
            raise InputError("your name is empty; type it")
        kept = storing.unfinished_path(homework, name)
        session.homework = _kept_work(session, kept) or fresh_work(homework, name)
        remember(session, path, {_YOUR_NAME: name})
        challenges.leave(session)
        go_on(session)

    tries = f" You have {MOST_TRIES} tries at each question." if homework.length else ""
    note = (
        f"This homework has {homework.contents}.{tries} Type your full name. You can stop at any "
        "time. To go on later, open it again on this computer, and type the same name."
    )
    entry = Entry(_YOUR_NAME, str(session.settings.choices.get(_YOUR_NAME, "")), NAME.longest)
    session.dialog = Form(homework.title, {"Start": start, "Cancel": do_nothing}, note, [entry])


def _kept_work(session: Session, path: Path) -> Work | None:
    if not path.exists():
        return None
    try:
        return storing.read_work(path, session.lessons)
    except InputError:
        with contextlib.suppress(OSError):
            path.replace(path.with_suffix(".unreadable"))
        session.message = f"Your earlier answers could not be read. They are kept in {path.parent}."
        return None


def _work(session: Session) -> Work:
    assert session.homework
    return session.homework


def _is_right(asked: Asked) -> bool:
    return any(each.is_right for each in judged_tries(asked))


def _is_over(asked: Asked) -> bool:
    return _is_right(asked) or len(asked.tries) >= MOST_TRIES


def go_on(session: Session) -> None:
    """To the next question that is still open, and after the last one to the list."""
    work, attempt = _work(session), session.attempt
    start = attempt.homework_number if attempt else 0
    later = (n for n, each in enumerate(work.questions) if n >= start and not _is_over(each))
    if (index := next(later, None)) is None:
        show_the_list(session)
    else:
        open_question(session, index)


def open_question(session: Session, index: int) -> None:
    asked = _work(session).questions[index]
    paging.open_lesson(session, asked.lesson.id)
    page = Page(set_as(asked.lesson, asked.question))
    session.attempt = Attempt(asked.question, page, homework_number=index + 1)
    session.playing = session.presenting = False
    _show_how_it_stands(session, session.attempt, asked)


def check_answer(session: Session) -> None:
    attempt = session.attempt
    if not (attempt and attempt.homework_number):
        challenges.check_answer(session)
        return
    asked, typed = _work(session).questions[attempt.homework_number - 1], attempt.answer.text
    session.focus = OnEntry()
    attempt.answer.select_all()
    if _is_over(asked):
        return
    try:
        judge_answer(asked.question, typed)
    except InputError as error:
        attempt.feedback = f"{error}. That did not count as a try."
        return
    if asked.tries[-1:] != [typed := " ".join(typed.split())]:  # Enter may be pressed twice
        asked.tries.append(typed)
    _show_how_it_stands(session, attempt, asked)
    _keep(session)


def _show_how_it_stands(session: Session, attempt: Attempt, asked: Asked) -> None:
    judged, left = judged_tries(asked), MOST_TRIES - len(asked.tries)
    attempt.solved, attempt.feedback = _is_right(asked), ""
    if judged and not attempt.solved:
        then = f"You have {left} more {'try' if left == 1 else 'tries'}."
        if not left:
            then, attempt.page.revealed = f"Answer: {answer_text(asked.question)}", _ALL_THE_STEPS
        attempt.feedback = f"{judged[-1].mistake or 'That is not it.'} {then}"
    attempt.is_closed = _is_over(asked)
    session.focus = OnButton(Command.NEXT_QUESTION) if attempt.is_closed else OnEntry()


def note_a_verdict(session: Session, report: Report) -> None:
    work, desk = session.homework, session.desk
    if work and desk and desk.mission and desk.mission.id in work.missions:
        work.missions[desk.mission.id] = as_written(desk.reported_on, report)
        _keep(session)


def _keep(session: Session) -> None:
    work = _work(session)
    path = storing.unfinished_path(work.homework, work.name)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        storing.write_work(path, work)
    except (OSError, InputError):
        session.message = "Your answers cannot be kept on this computer. Hand in before you stop."


def show_the_list(session: Session) -> None:
    work = _work(session)
    _take_in_the_code(session, work)
    questions = [
        Item(f"Question {n + 1}: {each.lesson.title}", _standing(each), action=OpenQuestion(n))
        for n, each in enumerate(work.questions)
    ]
    to_write = [
        Item(numbered(each), _VERDICTS[work.missions[each.id].verdict], action=OpenMission(each.id))
        for each in work.homework.missions
    ]
    handing_in = Item(
        "Hand it in", "Save one file for your teacher.", action=Command.HAND_IN, chosen=True
    )
    still_open: list[Action] = [
        OpenQuestion(n) for n, each in enumerate(work.questions) if not _is_over(each)
    ]
    unfinished: list[Action] = [
        OpenMission(id) for id, each in work.missions.items() if each.verdict != "right"
    ]
    groups = {"Questions": questions, "Missions": to_write, "When you have finished": [handing_in]}
    session.dialog = Menu(
        f"Homework for {work.name}",
        {title: items for title, items in groups.items() if items},
        OnButton(next(iter([*still_open, *unfinished]), Command.HAND_IN)),
    )


_VERDICTS = {
    "right": "✓ Your function works.",
    "almost": "It almost works.",
    "wrong": "It is not right yet.",
    "error": "It stops with an error.",
    NOT_RUN: "Write it, and run it.",
}


def _standing(asked: Asked) -> str:
    if _is_right(asked):
        return "✓ Right first time" if len(asked.tries) == 1 else "✓ Right in the end"
    return f"Tries used: {len(asked.tries)} of {MOST_TRIES}" if asked.tries else "Not tried yet"


def _take_in_the_code(session: Session, work: Work) -> None:
    """A verdict counts only for the very code that earned it."""
    missions.synchronise(session)
    folder = session.desk.folder if session.desk else mission_files.usual_folder()
    for name, code in mission_files.written_in(folder).items() if work.missions else ():
        if name in work.missions and work.missions[name].code != code:
            work.missions[name] = Written(code)


def hand_in(session: Session) -> None:
    work = _work(session)
    _take_in_the_code(session, work)

    def write(path: Path) -> None:
        storing.write_work(path, work)
        remember(session, path.parent)
        note = f"Give this file to your teacher: {path}"
        session.dialog = Form("It is ready to hand in", {"Close": do_nothing}, note)

    def save(form: Form) -> None:
        path = ending_in(typed_path(form), storing.RESULT)
        if_free(session, form, [path], lambda: write(path))

    note = (
        "Save this file, and then give it to your teacher. It holds your name, your questions, "
        "every try and any code."
    )
    untried = sum(not each.tries for each in work.questions)
    not_run = sum(each.verdict == NOT_RUN for each in work.missions.values())
    if untried or not_run:
        note += f" You still have {counted(untried, not_run)} to do. You can hand in again later."
    name = "-".join(re.findall(r"\w+", f"{work.name} {work.homework.title}"))[:70]
    session.dialog = Form(
        "Hand it in",
        {"Save": save, "Cancel": do_nothing},
        note,
        [Entry("file name", f"{name}.{storing.RESULT}")],
        browser=browser_for(session, f".{storing.RESULT}"),
    )
