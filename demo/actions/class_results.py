"""A teacher's side of homework: setting it, and looking through what comes back."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from demo.actions import paging, topics
from demo.actions.browsing import (
    ask_to_save_a_table,
    browser_for,
    ending_in,
    if_free,
    remember,
    typed_path,
)
from demo.homework import storing, work
from demo.homework.marks import Results
from demo.homework.results import read_results
from demo.kit.practice import LEVEL_NAMES, RISING
from demo.state.actions import PressButton
from demo.state.answers import answer_text
from demo.state.dialogs import Choice, Form, ResultsTable, do_nothing
from demo.state.focus import OnButton
from demo.state.page import Page, set_as
from demo.state.requests import Errand
from demo.state.session import Session
from demo.state.text_boxes import Entry
from demo.state.typed import checked_words, typed_number

Buttons = dict[str, Callable[[Form], None]]


def set_homework(session: Session) -> None:
    lesson, desk = session.own_page.lesson, session.open_desk
    topic = (lesson if lesson.practice else session.lessons[0]).title
    if desk and desk.mission:
        topic = f"mission {desk.mission.id}"

    def write(form: Form) -> None:
        _, names, count, title = (entry.text for entry in form.entries)
        homework = work.new_homework(
            session.lessons,
            names.split(","),
            form.choices["level"].chosen,
            int(typed_number(count, work.COUNT, "questions")),
            checked_words(title, work.TITLE, "the title"),
        )
        path = ending_in(typed_path(form), storing.HOMEWORK)

        def write_now() -> None:
            storing.write_homework(path, homework)
            remember(session, path.parent)
            note = (
                f"{path} has {homework.contents}. Give it to your pupils. They open it with "
                "Ctrl+O, or drop it on the window."
            )
            session.dialog = Form("The homework is ready", {"Close": do_nothing}, note)

        if_free(session, form, [path], write_now)

    note = (
        "This saves one small file, from which each pupil gets their own numbers. The topics are "
        "lessons and missions, with commas between them. Level 1 is the easiest, and Rising goes "
        "from 1 to 3."
    )
    texts = {"file name": "this-week", "topics": topic, "questions": "6", "title": ""}
    choose = topics.choosing(session, 1, with_missions=True)
    session.dialog = Form(
        "Set homework",
        {"Save": write, "Choose the topics…": choose, "Cancel": do_nothing},
        note,
        [Entry(*each, topics.LONGEST_LIST) for each in texts.items()],
        browser=browser_for(session, f".{storing.HOMEWORK}"),
        choices={"level": Choice(LEVEL_NAMES, RISING)},
    )


def show_results(session: Session) -> None:
    """The table that was last open, or else a question about where the files are."""
    if session.results:
        session.dialog = session.results
    else:
        ask_for_results(session)


def ask_for_results(session: Session) -> None:
    browser = browser_for(session, f".{storing.RESULT}")

    def show(form: Form) -> None:
        typed = typed_path(form) if form.entries[0].text.strip() else browser.folder
        folder = typed.parent if typed.is_file() else typed
        open_results(session, read_results([folder], session.lessons), folder)

    note = "Go into the folder that holds the pupils' result files. Opening them runs no code."
    buttons: Buttons = {"Show the results": show, "Cancel": do_nothing}
    session.dialog = Form("Homework results", buttons, note, [Entry("folder")], browser=browser)


def open_results(session: Session, results: Results, place: Path) -> None:
    remember(session, place)
    session.dialog = session.results = ResultsTable(results.homework.title, {}, results=results)


def _table(session: Session) -> ResultsTable:
    assert session.results
    return session.results


def show_a_pupil(session: Session, index: int) -> None:
    session.dialog = replace(_table(session), pupil=index, scroll=0, focus=None)


def project(session: Session, number: int) -> None:
    results = _table(session).results
    missed = next(
        each for each in results.most_missed(results.homework.length) if each.number == number
    )
    question = missed.example.question
    document = replace(
        set_as(missed.example.lesson, question),
        title=f"Homework question {number}",
        question=f"{question.prompt}\n{question.picture_note}".rstrip(),
        answer=answer_text(question),
        hide_answers=True,
    )
    paging.put_in_deck(session, page := Page(document))
    paging.show(session, page)
    if not session.presenting:
        paging.toggle_projector(session)
    session.message = ""  # the class is watching


def save_the_table(session: Session) -> None:
    rows = _table(session).results.as_rows()
    ask_to_save_a_table(session, rows, "results.csv", lambda form: show_results(session))


def ask_to_mark_again(session: Session) -> None:
    note = (
        "This runs your pupils' code on this computer, where it could change or delete your files. "
        "Look through it first if you are unsure. Marking does not change their result files."
    )
    buttons: Buttons = {
        "Run their code": lambda form: session.requests.append(Errand.MARK_AGAIN),
        "Cancel": lambda form: show_results(session),
    }
    session.dialog = Form("Mark the missions again?", buttons, note, focus=OnButton(PressButton(1)))
