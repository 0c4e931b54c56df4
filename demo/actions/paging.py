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
    session.own_page, session.example, session.is_at_the_desk = page, None, False
    session.focus = session.hover = None
    _frame_for_the_view(session)
    playing.arrive(session)


def put_in_deck(session: Session, page: Page) -> None:
    """The page takes the place of any other page of its file that has no unsaved edits.

    One that has edits stays open. Saving it asks first, if the file has changed by then.
    """
    deck = session.deck if page in session.deck else [*session.deck, page]
    others = [each for each in deck if each is not page]
    replaced = [each for each in others if each.is_tied_to(page.source) and not each.unsaved]
    if replaced:
        deck = [page if each is replaced[0] else each for each in others]
    session.deck = [each for each in deck if each not in replaced]
    if session.own_page in replaced:
        show(session, page)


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
    if session.attempt:
        raise InputError("Close the challenge first.")
    session.hide_answers = not session.is_hiding
    session.page.is_uncovered = not session.hide_answers
    for page in session.all_pages:
        page.revealed = 0
    if session.is_hiding and session.page.motion and not session.page.motion.autoplay:
        playing.stop(session)


def toggle_projector(session: Session) -> None:
    challenges.leave(session)
    session.presenting, session.focus = not session.presenting, None
    if session.presenting:
        tip = "B blanks" if session.is_hiding else "H hides the answers"
        session.message = f"Page Down moves on, {tip}, and Esc leaves."
    _frame_for_the_view(session)


def blank(session: Session) -> None:
    session.is_blank = True
    if session.page.in_game:
        session.playing = False


def forward(session: Session) -> None:
    page = session.page
    if session.is_hiding and page.revealed < len(steps_of(session.whole_figure())):
        page.revealed += 1
    elif not _turn_the_tab(session, 1):
        _turn(session, 1, "This is the last page. Press L to choose a lesson.")


def back(session: Session) -> None:
    page = session.page
    if session.is_hiding and page.revealed:
        page.revealed = min(page.revealed, len(steps_of(session.whole_figure()))) - 1
    elif not _turn_the_tab(session, -1):
        _turn(session, -1, "This is the first page.")


def _turn_the_tab(session: Session, by: int) -> bool:
    """A clicker has no key for tabs, so on a projector it walks through a lesson's."""
    tabs = session.page.lesson.tabs
    index = tabs.index(session.page.set_up.tab) + by
    has_one = session.presenting and session.page in session.course and 0 <= index < len(tabs)
    if has_one:
        open_tab(session, tabs[index].id)
    return has_one


def _frame_for_the_view(session: Session) -> None:
    if session.presenting:
        session.page.fit()


def _turn(session: Session, by: int, at_the_end: str) -> None:
    index = session.pages.index(session.own_page) + by
    if not 0 <= index < len(session.pages):
        raise InputError(at_the_end)
    show(session, session.pages[index])
