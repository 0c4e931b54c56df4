"""Opening several scene files, or a folder of them, as a deck of pages."""

import contextlib
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from demo.errors import InputError, listed
from demo.files.assets import ASSETS
from demo.files.scene_files import Lessons, load
from demo.state.page import Page

# Notepad adds .txt to a name unless it is told not to.
_SCENE_ENDINGS = (".json", ".json.txt")
# The app's own exports, and what the system leaves in a folder, are not worth a mention.
_QUIET_ENDINGS = (".png", ".svg", ".pdf", "desktop.ini", "thumbs.db")


class Deck(NamedTuple):
    pages: list[Page]
    remarks: list[str]


def load_deck(paths: Sequence[Path], lessons: Lessons) -> Deck:
    deck = Deck([], [])
    for path in paths:
        for file in _scene_files_in(path, deck.remarks) if os.path.isdir(path) else [path]:
            document, fingerprint, remarks = load(file, lessons)
            deck.pages.append(Page(document, full_path(file), fingerprint))
            deck.remarks.extend(remarks)
    return deck


def holds_a_scene(folder: Path, lessons: Lessons) -> bool:
    for file in folder.glob("*"):
        with contextlib.suppress(InputError):
            if file.name.lower().endswith(_SCENE_ENDINGS) and load(file, lessons):
                return True
    return False


def ready_deck(lessons: Lessons) -> list[Page]:
    """Its pages have no source, because saving must not write into the installation."""
    pages = load_deck([ASSETS / "deck"], lessons).pages
    return [Page(page.set_up, ready_name=page.source.stem) for page in pages if page.source]


def full_path(path: Path) -> Path:
    """One name for a file, however it was reached."""
    try:
        return Path(os.path.abspath(path))
    except FileNotFoundError as error:
        raise InputError(f"{path}: the working folder is gone; give the full path") from error


def _scene_files_in(folder: Path, remarks: list[str]) -> list[Path]:
    try:
        entries = [each for each in folder.iterdir() if not each.name.startswith(".")]
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}; check its name and permissions") from error
    scenes, skipped = [], []
    for entry in sorted(entries, key=natural_order):
        name = entry.name.lower()
        if name.endswith(_SCENE_ENDINGS) and os.path.isfile(entry):
            scenes.append(entry)
        elif not name.endswith(_QUIET_ENDINGS):
            skipped.append(entry.name)
    if not scenes:
        raise InputError(f"{folder}: this folder has no .json scene files; save some there first")
    if skipped:
        remarks.append(f"Only .json files are opened, so this skipped {listed(skipped)}.")
    return scenes


def natural_order(path: Path) -> tuple[list[Any], str]:
    """A key under which 2 comes before 10."""
    parts = re.split(r"([0-9]+)", path.name.casefold().removesuffix(".txt").removesuffix(".json"))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name
