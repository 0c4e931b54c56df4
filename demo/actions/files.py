"""Opening, saving, exporting and quitting, with the questions that keep work from being lost."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from demo.actions import challenges
from demo.actions.paging import show
from demo.model import scene_files
from demo.model.assets import ASSETS
from demo.model.blocks import Do
from demo.model.dialogs import Entry, Form, do_nothing
from demo.model.errors import InputError
from demo.model.page import Document, Page
from demo.model.session import Session

_ANSWERS, _DIAGRAM = "Show the answers", "The diagram alone"


def open_paths(session: Session, paths: Sequence[Path]) -> None:
    """Every file is read before anything changes, so one bad file leaves all as it was."""
    _replace_deck(session, scene_files.load_pages(paths, session.lessons))


def open_examples(session: Session) -> None:
    pages = scene_files.load_pages([ASSETS / "deck"], session.lessons)
    for page in pages:
        page.source = None  # saving must not write into the installation
    _replace_deck(session, pages)
    session.message = "H hides the answers. PageDown reveals them step by step, then moves on."


def _replace_deck(session: Session, pages: list[Page]) -> None:
    def replace_now() -> None:
        session.deck = pages
        show(session, pages[0])

    _after_saving(session, session.deck, replace_now)


def ask_to_open(session: Session) -> None:
    folder = _folder(session)

    def open_typed(form: Form) -> None:
        open_paths(session, [_typed_path(form, folder)])

    note = "A scene file, or a folder of them. Dropping them on the window works too."
    buttons = {"Open": open_typed, "Cancel": do_nothing}
    session.dialog = Form("Open", buttons, note, [Entry("name", str(folder))])


def save(session: Session) -> None:
    if session.page.source:
        _write(session, session.page, session.page.source, session.page.document)
    else:
        save_as(session)


def save_as(session: Session) -> None:
    page, folder = session.page, _folder(session)

    def save_typed(form: Form) -> None:
        path = _typed_path(form, folder)
        if path.suffix.lower() != ".json":
            path = Path(f"{path}.json")
        _if_free(
            session, form, path, lambda: _write(session, page, path, page.document), own=page.source
        )

    entries = [Entry("name", f"{_suggested_name(page)}.json")]
    buttons = {"Save": save_typed, "Cancel": do_nothing}
    session.dialog = Form("Save the scene", buttons, f"In {folder}, or type a full path.", entries)


def export(session: Session) -> None:
    folder = _folder(session)

    def export_as(suffix: str) -> Callable[[Form], None]:
        def export_typed(form: Form) -> None:
            path = _typed_path(form, folder)
            if path.suffix.lower() not in (".png", ".svg"):
                path = Path(f"{path}{suffix}")
            request = Do("export", (path, form.switches[_ANSWERS], form.switches[_DIAGRAM]))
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
    pages = session.deck + session.course
    _after_saving(session, pages, lambda: session.requests.append(Do("quit")))


def _after_saving(session: Session, pages: list[Page], proceed: Callable[[], None]) -> None:
    challenges.leave(session)
    unsaved = [page for page in pages if page.unsaved]
    if not unsaved:
        proceed()
        return

    def save_all(form: Form) -> None:
        for page in unsaved:
            if page.source is None:  # it needs a name first
                show(session, page)
                save_as(session)
                return
            _write(session, page, page.source, page.set_up)
        proceed()

    note = f"Not saved: {', '.join(p.source.name if p.source else p.name for p in unsaved)}."
    buttons = {"Save": save_all, "Discard": lambda form: proceed(), "Cancel": do_nothing}
    session.dialog = Form("Save your changes?", buttons, note)


def _if_free(
    session: Session, asking: Form, path: Path, write: Callable[[], None], own: Path | None = None
) -> None:
    if path == own or not os.path.isfile(path):
        write()
        return

    def go_back(form: Form) -> None:
        session.dialog = asking

    buttons = {"Replace": lambda form: write(), "Back": go_back}
    session.dialog = Form("Replace the file?", buttons, f"{path} exists.", focus=Do("button", 1))


def _write(session: Session, page: Page, path: Path, document: Document) -> None:
    scene_files.save(path, document)
    page.source, page.saved, page.first = path, document, document
    session.last_folder = path.parent
    session.message = f"Saved to {path}"


def _folder(session: Session) -> Path:
    source = session.page.source
    return source.parent if source else session.last_folder or Path.cwd()


def _typed_path(form: Form, folder: Path) -> Path:
    # Windows puts quotes around a copied path.
    typed = form.entries[0].text.strip().strip('"')
    if not typed:
        raise InputError("the name is empty; type one")
    return Path(os.path.abspath(folder / os.path.expanduser(typed)))


def _suggested_name(page: Page) -> str:
    if page.source and page.document.title == page.saved.title:
        return page.source.stem
    return "-".join(re.findall(r"\w+", page.document.title.lower()))[:60] or page.lesson.id
