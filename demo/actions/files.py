"""Opening, saving and quitting, with the questions that keep work from being lost."""

import os
from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path

from demo.actions import challenges, class_results, homework, my_game, remembering, touring
from demo.actions.browsing import (
    browser_for,
    ending_in,
    if_free,
    remember,
    suggested_name,
    typed_path,
)
from demo.actions.forms import HIDDEN_AT_FIRST
from demo.actions.paging import put_in_deck, show
from demo.errors import InputError, listed
from demo.files import drafts, scene_files
from demo.files.decks import full_path, holds_a_scene, load_deck, ready_deck
from demo.files.scene_files import Lessons
from demo.homework import storing
from demo.homework.results import read_results
from demo.state.dialogs import Form, do_nothing
from demo.state.page import Page
from demo.state.requests import Errand
from demo.state.session import Session
from demo.state.text_boxes import Entry

# What to do once a question has been answered.
Next = Callable[[], None]
# More remarks about the files that were opened would cover the picture.
MOST_REMARKS = 3
_DEEPEST_GAME = 3


def _nothing_more() -> None:
    pass


def opener_for(paths: Sequence[Path], lessons: Lessons) -> Callable[[Session], None] | None:
    """What opens these, if they are homework, its results or games, and not scenes."""
    if len(paths) == 1 and storing.kind_of(paths[0]) == storing.HOMEWORK:
        chosen = storing.read_homework(paths[0], lessons)
        return lambda session: homework.open_homework(session, chosen, full_path(paths[0]))
    if paths and all(map(_holds_results, paths)):
        results = read_results(paths, lessons)
        return lambda session: class_results.open_results(session, results, full_path(paths[0]))
    if paths and all(_holds_games(path, lessons) for path in paths):
        return lambda session: my_game.open_games(session, paths)
    return None


def _holds_games(path: Path, lessons: Lessons) -> bool:
    """A folder of scenes stays one, whatever else is in it. A game may have JSON of its own."""
    if not os.path.isdir(path):
        return my_game.is_a_program(path) and os.path.exists(path)
    if not any(chain(*(path.glob(f"{'*/' * depth}*.py") for depth in range(_DEEPEST_GAME)))):
        return False
    return not holds_a_scene(path, lessons)


def _holds_results(path: Path) -> bool:
    if not os.path.isdir(path):
        return storing.kind_of(path) == storing.RESULT
    found = chain(path.glob(f"*.{storing.RESULT}"), path.glob(f"*/*.{storing.RESULT}"))
    return any(found) and all(map(storing.kind_of, path.glob("*.json")))


def open_paths(session: Session, paths: Sequence[Path]) -> None:
    if opener := opener_for(paths, session.lessons):
        opener(session)
        return
    load_deck(paths, session.lessons)  # a bad file is refused before anything is asked or closed

    def open_now() -> None:
        # Read again, because the answer may have been to save one of these very files.
        session.deck, remarks = load_deck(paths, session.lessons)
        show(session, session.deck[0])
        remember(session, full_path(paths[0]))
        session.message = " ".join(remarks[:MOST_REMARKS])
        remembering.offer_back(session, session.deck)

    _before_closing(session, session.deck, open_now)


def open_examples(session: Session) -> None:
    def open_now() -> None:
        session.deck = ready_deck(session.lessons)
        remembering.bring_back(session.deck, remembering.spare_drafts(session))
        show(session, session.deck[0])
        session.message = "PageDown reveals the answers step by step. F5 opens the projector view."

    _before_closing(session, session.deck, open_now)


def ask_to_open(session: Session) -> None:
    browser = browser_for(session, ".json", ".json.txt", ".homework", ".py", opens_at_once=True)
    buttons: dict[str, Callable[[Form], None]] = {
        "Open": lambda form: open_paths(session, [typed_path(form)]),
        "Open the whole folder": lambda form: open_paths(session, [browser.folder]),
        "Cancel": do_nothing,
    }
    note = "Choose a scene, a homework file or a game, or go into a folder and open all of it."
    session.dialog = Form("Open", buttons, note, [Entry("file name")], browser=browser)


def save(session: Session, page: Page | None = None, then: Next = _nothing_more) -> None:
    page = page or session.own_page
    path = page.source
    if path is None:
        save_as(session, page, then)
    elif scene_files.has_changed(path, page.fingerprint):
        buttons: dict[str, Callable[[Form], None]] = {
            "Save a copy…": lambda form: save_as(session, page, then, ending=" copy"),
            "Replace it": lambda form: _write(session, page, path, then),
            "Cancel": do_nothing,
        }
        note = (
            f"Something else has changed {page.file_name} since it was opened here. "
            "Replacing it would lose those changes."
        )
        session.dialog = Form("The file has changed", buttons, note)
    else:
        _write(session, page, path, then)


def save_as(
    session: Session, page: Page | None = None, then: Next = _nothing_more, ending: str = ""
) -> None:
    page = page or session.own_page
    if page is not session.page:
        show(session, page)

    def save_typed(form: Form) -> None:
        path = ending_in(typed_path(form), "json")
        page.reword(hide_answers=form.switches[HIDDEN_AT_FIRST])
        if path == page.source:
            save(session, page, then)
        else:
            if_free(session, form, [path], lambda: _write(session, page, path, then))

    entries = [Entry("file name", f"{suggested_name(page)}{ending}.json")]
    buttons = {"Save": save_typed, "Cancel": do_nothing}
    switches = {HIDDEN_AT_FIRST: page.set_up.hide_answers or session.is_hiding}
    browser = browser_for(session, ".json")
    session.dialog = Form("Save the scene", buttons, "", entries, switches, browser=browser)


def _write(session: Session, page: Page, path: Path, then: Next) -> None:
    page.fingerprint = scene_files.save(path, page.set_up)
    if page in session.course:  # the page is now the file's, so the lesson needs a fresh one
        lesson_page = session.course[session.course.index(page)] = Page(page.saved)
        touring.move(session, page, lesson_page)
    page.source, page.saved, page.ready_name = path, page.set_up, ""
    put_in_deck(session, page)
    drafts.keep(page)
    remember(session, path)
    what = "Saved the set-up, without the game," if page.in_game else "Saved"
    session.message = f"{what} to {path}"
    then()


def quit_app(session: Session) -> None:
    _before_closing(session, session.all_pages, lambda: session.requests.append(Errand.QUIT))


def _before_closing(session: Session, pages: list[Page], close: Next) -> None:
    """Ask about edited files. Edited lessons are remembered, unless the store has failed."""
    try:
        remembering.keep_work(session)
        is_kept = True
    except InputError:
        is_kept = False
    unsaved = [page for page in pages if page.unsaved and (page.source or not is_kept)]
    if not unsaved:
        close()
        return

    def save_the_rest() -> None:
        if page := next((each for each in unsaved if each.unsaved), None):
            save(session, page, then=save_the_rest)
        else:
            close()

    def discard(form: Form) -> None:
        for page in unsaved:
            page.replace_with(page.saved)
            drafts.keep(page)
        close()

    challenges.leave(session)
    buttons: dict[str, Callable[[Form], None]] = {"Save": lambda form: save_the_rest()}
    if is_kept:
        buttons["Keep for later"] = lambda form: close()
    buttons |= {"Discard": discard, "Cancel": do_nothing}
    note = f"Not saved: {listed([page.file_name or page.name for page in unsaved])}."
    session.dialog = Form("Save your changes?", buttons, note)
