"""Looking through folders in a dialog, and remembering what was chosen there."""

import os
import re
import string
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from demo.actions.forms import press_button
from demo.errors import InputError, listed
from demo.files.decks import natural_order
from demo.files.spreadsheets import Rows, write_csv
from demo.state.actions import PressButton
from demo.state.dialogs import Browser, Form
from demo.state.focus import OnButton, OnEntry
from demo.state.page import Page
from demo.state.session import Session
from demo.state.text_boxes import Entry

_MOST_LISTED, _MOST_LOOKED_AT, MOST_RECENT = 240, 5000, 6
_LONGEST_NAME = 60


def browser_for(
    session: Session, *endings: str, opens_at_once: bool = False, recent: Sequence[Path] = ()
) -> Browser:
    """It begins among the ``recent`` places, or else where scenes were last kept."""
    source = None if recent else session.own_page.source
    recent = recent or [Path(each) for each in session.settings.recent]
    files = endings if opens_at_once else ()
    offered = [
        path if path.name.lower().endswith(files) or os.path.isdir(path) else path.parent
        for path in recent
    ]
    browser = Browser(
        endings,
        recent=[*filter(os.path.exists, dict.fromkeys(offered))],
        opens_at_once=opens_at_once,
    )
    _look_in(browser, _first_folder([source, *recent] if source else recent))
    return browser


def _first_folder(places: Sequence[Path]) -> Path:
    known = (path if os.path.isdir(path) else path.parent for path in places)
    try:
        return next((each for each in known if os.path.isdir(each)), None) or Path.cwd()
    except OSError:  # the working folder has been deleted
        return Path.home()


def _look_in(browser: Browser, folder: Path) -> None:
    browser.folder, browser.listed, browser.remark = folder, [], ""
    try:
        with os.scandir(folder) as entries:
            found = [
                (Path(each.path), os.path.isdir(each))
                for each in islice(entries, _MOST_LOOKED_AT)
                if not each.name.startswith(".")
            ]
    except OSError as error:
        browser.remark = f"This folder cannot be read: {error.strerror}."
        return
    found = [
        (path, is_folder)
        for path, is_folder in found
        if is_folder or path.name.lower().endswith(browser.endings)
    ]
    found.sort(key=lambda each: (not each[1], natural_order(each[0])))
    if sys.platform == "win32" and folder == folder.parent:  # list the other drives too
        drives = (Path(f"{letter}:/") for letter in string.ascii_uppercase)
        found[:0] = [(drive, True) for drive in drives if drive != folder and os.path.isdir(drive)]
    browser.listed = found[:_MOST_LISTED]
    if len(found) > _MOST_LISTED:
        browser.remark = f"Only the first {_MOST_LISTED} are listed. You can type any other name."
    elif not found:
        browser.remark = "There are no folders here, and no files of the right kind."


def choose(session: Session, path: Path) -> None:
    form = session.dialog
    if not (isinstance(form, Form) and form.browser):
        return
    form.error, form.scroll, form.focus = "", 0, OnEntry(0)
    if os.path.isdir(path):
        _look_in(form.browser, path)
        return
    _look_in(form.browser, path.parent)
    form.entries[0] = Entry(form.entries[0].label, path.name)
    if form.browser.opens_at_once:
        press_button(session, 0)


def ask_for_a_folder(session: Session) -> None:
    asking = session.dialog
    if not (isinstance(asking, Form) and (browser := asking.browser)):
        return

    def make(form: Form) -> None:
        folder = typed_path(form, browser.folder)
        try:
            folder.mkdir(exist_ok=True)
        except OSError as error:
            why = error.strerror
            raise InputError(f"the folder could not be made: {why}; try another name") from error
        session.dialog = asking
        choose(session, folder)

    buttons = {"Make it": make, "Back": _going_back_to(session, asking)}
    note = f"It will be in {browser.folder}."
    session.dialog = Form("New folder", buttons, note, [Entry("name")])


def typed_path(form: Form, folder: Path | None = None) -> Path:
    # Windows puts quotes around a copied path.
    typed = form.entries[0].text.strip().strip('"')
    if not typed:
        raise InputError("the name is empty; type one")
    within = form.browser.folder if form.browser else folder or Path()
    return Path(os.path.abspath(within / os.path.expanduser(typed)))


def if_free(session: Session, asking: Form, paths: list[Path], write: Callable[[], None]) -> None:
    """Write at once if none of the files exists. Otherwise, ask first."""
    taken = [str(path) for path in paths if os.path.isfile(path)]
    if not taken:
        write()
        return
    buttons = {"Replace": lambda form: write(), "Back": _going_back_to(session, asking)}
    note = f"{listed(taken)} {'exists' if len(taken) == 1 else 'exist'}."
    session.dialog = Form("Replace the file?", buttons, note, focus=OnButton(PressButton(1)))


def ending_in(path: Path, ending: str) -> Path:
    return path if path.suffix.lower() == f".{ending}" else Path(f"{path}.{ending}")


def ask_to_save_a_table(
    session: Session, rows: Rows, name: str, go_back: Callable[[Form], None]
) -> None:
    def write(path: Path) -> None:
        write_csv(path, rows)
        session.dialog = Form("Saved", {"Close": go_back}, f"The table is in {path}.")

    def save(form: Form) -> None:
        path = ending_in(typed_path(form), "csv")
        if_free(session, form, [path], lambda: write(path))

    buttons, browser = {"Save": save, "Cancel": go_back}, browser_for(session, ".csv")
    session.dialog = Form(
        "Save the table", buttons, "", [Entry("file name", name)], browser=browser
    )


def _going_back_to(session: Session, asking: Form) -> Callable[[Form], None]:
    def go_back(form: Form) -> None:
        session.dialog = asking

    return go_back


def remember(session: Session, path: Path, choices: Mapping[str, bool | str] | None = None) -> None:
    settings = session.settings
    recent = tuple(dict.fromkeys([str(path), *settings.recent]))[:MOST_RECENT]
    choices = {**settings.choices, **(choices or {})}
    session.settings = replace(settings, recent=recent, choices=choices)


def suggested_name(page: Page) -> str:
    if page.source and page.set_up.title == page.saved.title:
        return page.source.stem
    words = re.findall(r"\w+", page.set_up.title.lower())
    return "-".join(words)[:_LONGEST_NAME] or page.lesson.id
