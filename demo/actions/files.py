"""Opening, saving, exporting and quitting, with the questions that keep work from being lost."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from demo.actions import challenges, remembering
from demo.actions.paging import show
from demo.errors import InputError, listed
from demo.files import drafts, scene_files
from demo.files.decks import load_deck, ready_deck
from demo.state.actions import PressButton
from demo.state.dialogs import Entry, Form, do_nothing
from demo.state.focus import OnButton
from demo.state.page import Page
from demo.state.requests import Errand, ExportPicture
from demo.state.session import Session

_ANSWERS, _DIAGRAM = "Show the answers", "The diagram alone"

# What to do once a question has been answered.
Next = Callable[[], None]


def _nothing_more() -> None:
    pass


def open_paths(session: Session, paths: Sequence[Path]) -> None:
    load_deck(paths, session.lessons)  # one bad file leaves all as it was, with no question asked

    def open_now() -> None:
        # Read again, because the answer may have been to save one of these very files.
        session.deck, remarks = load_deck(paths, session.lessons)
        show(session, session.deck[0])
        session.message = " ".join(remarks[:3])
        remembering.offer_back(session, session.deck)

    _before_closing(session, session.deck, open_now)


def open_examples(session: Session) -> None:
    def open_now() -> None:
        session.deck = ready_deck(session.lessons)
        remembering.bring_back(session.deck, remembering.spare_drafts(session))
        show(session, session.deck[0])
        session.message = "H hides the answers. PageDown reveals them step by step, then moves on."

    _before_closing(session, session.deck, open_now)


def ask_to_open(session: Session) -> None:
    folder = _folder(session)

    def open_typed(form: Form) -> None:
        open_paths(session, [_typed_path(form, folder)])

    note = "A scene file, or a folder of them. Dropping them on the window works too."
    buttons = {"Open": open_typed, "Cancel": do_nothing}
    session.dialog = Form("Open", buttons, note, [Entry("name", str(folder))])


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
    folder = _folder(session)

    def save_typed(form: Form) -> None:
        path = _typed_path(form, folder)
        if path.suffix.lower() != ".json":
            path = Path(f"{path}.json")
        if path == page.source:
            save(session, page, then)
        else:
            _if_free(session, form, path, lambda: _write(session, page, path, then))

    entries = [Entry("name", f"{_suggested_name(page)}{ending}.json")]
    buttons = {"Save": save_typed, "Cancel": do_nothing}
    session.dialog = Form("Save the scene", buttons, f"In {folder}, or type a full path.", entries)


def _write(session: Session, page: Page, path: Path, then: Next) -> None:
    page.fingerprint = scene_files.save(path, page.set_up)
    page.source, page.saved, page.ready_name = path, page.set_up, ""
    drafts.keep(page)
    session.last_folder = path.parent
    what = "Saved the set-up, without the game," if page.in_game else "Saved"
    session.message = f"{what} to {path}"
    then()


def export(session: Session) -> None:
    folder = _folder(session)

    def export_as(suffix: str) -> Callable[[Form], None]:
        def export_typed(form: Form) -> None:
            path = _typed_path(form, folder)
            if path.suffix.lower() not in (".png", ".svg"):
                path = Path(f"{path}{suffix}")
            request = ExportPicture(
                path=path,
                with_answers=form.switches[_ANSWERS],
                diagram_only=form.switches[_DIAGRAM],
            )
            _if_free(session, form, path, lambda: session.requests.append(request))

        return export_typed

    session.dialog = Form(
        "Export a picture",
        {"PNG": export_as(".png"), "SVG": export_as(".svg"), "Cancel": do_nothing},
        f"In {folder}, or type a full path.",
        [Entry("name", _suggested_name(session.page))],
        {_ANSWERS: not session.hide_answers, _DIAGRAM: False},
    )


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


def _if_free(session: Session, asking: Form, path: Path, write: Next) -> None:
    if not os.path.isfile(path):
        write()
        return

    def go_back(form: Form) -> None:
        session.dialog = asking

    buttons = {"Replace": lambda form: write(), "Back": go_back}
    session.dialog = Form(
        "Replace the file?", buttons, f"{path} exists.", focus=OnButton(PressButton(1))
    )


def _folder(session: Session) -> Path:
    source = session.own_page.source
    try:
        return source.parent if source else session.last_folder or Path.cwd()
    except OSError:  # the working folder has been deleted
        return Path.home()


def _typed_path(form: Form, folder: Path) -> Path:
    # Windows puts quotes around a copied path.
    typed = form.entries[0].text.strip().strip('"')
    if not typed:
        raise InputError("the name is empty; type one")
    return Path(os.path.abspath(folder / os.path.expanduser(typed)))


def _suggested_name(page: Page) -> str:
    if page.source and page.set_up.title == page.saved.title:
        return page.source.stem
    return "-".join(re.findall(r"\w+", page.set_up.title.lower()))[:60] or page.lesson.id
