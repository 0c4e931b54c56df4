"""Moving between pages, and through a page's hidden steps."""

from demo.actions import challenges, playing
from demo.errors import InputError
from demo.kit.lesson import find_lesson
from demo.state.conceal import steps_of
from demo.state.page import Page
from demo.state.session import Session


def show(session: Session, page: Page) -> None:
    challenges.leave(session)
    playing.interrupt(session)
    session.own_page = page
    session.focus = session.hover = None
    playing.arrive(session)


def open_lesson(session: Session, name: str) -> None:
    show(session, session.course[session.lessons.index(find_lesson(session.lessons, name))])


def open_tab(session: Session, id: str) -> None:
    challenges.leave(session)
    page = session.page
    before, tab = page.set_up.tab, page.lesson.tab(id)
    if tab is not before:
        page.adjust(tab_id="" if tab is page.lesson.tabs[0] else tab.id)
        page.revealed = 0
        if tab.motion is not before.motion or not tab.motion:  # a game carries on across its tabs
            page.stop()
            page.fit()
            playing.arrive(session)


def next_tab(session: Session) -> None:
    tabs = session.page.lesson.tabs
    open_tab(session, tabs[(tabs.index(session.page.set_up.tab) + 1) % len(tabs)].id)


def toggle_answers(session: Session) -> None:
    session.hide_answers = not session.hide_answers
    for page in session.all_pages:
        page.revealed = 0


def forward(session: Session) -> None:
    page = session.page
    if session.hide_answers and page.revealed < len(steps_of(page.document.figure())):
        page.revealed += 1
    else:
        _turn(session, 1, "This is the last page.")


def back(session: Session) -> None:
    page = session.page
    if session.hide_answers and page.revealed:
        page.revealed = min(page.revealed, len(steps_of(page.document.figure()))) - 1
    else:
        _turn(session, -1, "This is the first page.")


def _turn(session: Session, by: int, at_the_end: str) -> None:
    index = session.pages.index(session.own_page) + by
    if not 0 <= index < len(session.pages):
        raise InputError(at_the_end)
    show(session, session.pages[index])
