"""What can be done on the My game page. Only Play, Watch and Check run a game's code."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from demo.actions.browsing import MOST_RECENT, ask_to_save_a_table, browser_for, typed_path
from demo.errors import InputError
from demo.files.decks import full_path
from demo.files.programs import ENDINGS
from demo.files.starter import write_starter
from demo.state.actions import Command
from demo.state.dialogs import Browser, Form
from demo.state.my_game import MyGame, Progress, Task, Verb
from demo.state.requests import CopyText, EditInNotepad
from demo.state.session import Session
from demo.state.text_boxes import Entry

Buttons = dict[str, Callable[[Form], None]]


def show(session: Session) -> MyGame:
    page = session.dialog = session.my_game = session.my_game or MyGame("My game", {})
    page.recent, page.copied = _recent(session), ""
    return page


def _recent(session: Session) -> list[Path]:
    return [Path(each) for each in session.settings.games if os.path.exists(each)]


def _going_back(session: Session) -> Callable[[Form], None]:
    def go_back(form: Form) -> None:
        show(session)

    return go_back


def is_a_program(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS and not os.path.isdir(path)


def open_games(session: Session, paths: Sequence[Path]) -> None:
    """One game, several, or a folder of them. They are read, and nothing is run."""
    paths = [full_path(path) for path in paths]
    for path in paths:
        if not os.path.exists(path):
            raise InputError(f"{path} does not exist; check its name")
        if not (is_a_program(path) or os.path.isdir(path)):
            raise InputError(f"{path.name} is not a Python program; choose a .py file")
    page = session.my_game = MyGame("My game", {})
    if len(paths) == 1 and is_a_program(paths[0]):
        page.game = paths[0]
    else:
        page.places, page.title = tuple(paths), "A class's games"
    if len(paths) == 1:
        games = tuple(dict.fromkeys([str(paths[0]), *session.settings.games]))[:MOST_RECENT]
        session.settings = replace(session.settings, games=games)
    begin(session, "read")


def begin(session: Session, verb: Verb) -> None:
    from demo.watch.check.presses import openers_in

    page = show(session)
    page.news, page.ending, page.scroll, page.progress = "", None, 0, Progress("Starting")
    if page.game:
        presses = openers_in(page.openers.get(page.game, ""))
        page.task = Task(verb, (page.game,), is_for_one=True, presses=presses)
    else:
        page.task = Task(verb, page.places, is_for_one=False)


def cancel(session: Session) -> None:
    page = show(session)
    was_checking = page.task and page.task.verb == "check"
    page.task, page.news = None, "The check was cancelled." if was_checking else ""


def show_one(session: Session, game: Path | None) -> None:
    """One of a class's games, or with none, their table."""
    page = show(session)
    if page.task and page.task.is_for_one:
        page.task = None
    page.game, page.news, page.ending, page.scroll, page.focus = game, "", None, 0, None


def _browser(session: Session, *, opens_at_once: bool) -> Browser:
    recent = _recent(session)
    return browser_for(session, *ENDINGS, opens_at_once=opens_at_once, recent=recent)


def choose(session: Session) -> None:
    browser = _browser(session, opens_at_once=True)
    buttons: Buttons = {
        "Open": lambda form: open_games(session, [typed_path(form)]),
        "Open the whole folder": lambda form: open_games(session, [browser.folder]),
        "Cancel": _going_back(session),
    }
    note = (
        "Choose the .py file that starts your game, or go into a folder of a class's games and "
        "open all of it. Opening runs no code."
    )
    session.dialog = Form("Choose a game", buttons, note, [Entry("file name")], browser=browser)


def start_a_new_one(session: Session) -> None:
    def write(form: Form) -> None:
        write_starter(folder := typed_path(form))
        open_games(session, [folder / "game.py"])
        show(session).news = "Here is your new game. Play it, and then change it in any editor."

    note = "This writes a small shooter into a new folder, for you to make your own."
    buttons = {"Save": write, "Cancel": _going_back(session)}
    browser = _browser(session, opens_at_once=False)
    session.dialog = Form(
        "New game", buttons, note, [Entry("folder name", "new-game")], browser=browser
    )


def ask_how_it_starts(session: Session) -> None:
    from demo.watch.check.presses import openers_in

    page = show(session)
    game = page.game
    assert game

    def check_again(form: Form) -> None:
        openers_in(form.entries[0].text)  # a slip is refused while the form is still open
        page.openers[game] = form.entries[0].text
        begin(session, "check")

    note = (
        "Type the key that starts your game, such as space or enter. If a click starts it, type "
        "where, such as 400,300. For several in turn, put spaces between them."
    )
    buttons = {"Check again": check_again, "Cancel": _going_back(session)}
    entries = [Entry("start with", page.openers.get(game, ""))]
    session.dialog = Form("Get past the start screen", buttons, note, entries)


def edit(session: Session, file: Path) -> None:
    show(session)
    session.requests.append(EditInNotepad(file))


def copy(session: Session, text: str) -> None:
    show(session).copied = text
    session.requests.append(CopyText(text))


def save_the_table(session: Session) -> None:
    from demo.watch.check.telling import as_rows

    page = show(session)
    rows = as_rows({name: page.reports[game] for game, name in page.names.items()})
    ask_to_save_a_table(session, rows, "games.csv", _going_back(session))


COMMANDS: dict[Command, Callable[[Session], object]] = {
    Command.MY_GAME: show,
    Command.CHOOSE_GAME: choose,
    Command.NEW_GAME: start_a_new_one,
    Command.PLAY_GAME: partial(begin, verb="play"),
    Command.WATCH_GAME: partial(begin, verb="watch"),
    Command.CHECK_GAME: partial(begin, verb="check"),
    Command.CANCEL_GAME: cancel,
    Command.START_SCREEN: ask_how_it_starts,
    Command.SAVE_GAMES: save_the_table,
}
