"""What can be open over the page: a form to fill in, or a menu to choose from."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from demo.state.actions import Action, PressButton
from demo.state.focus import Focus, OnButton, OnEntry
from demo.state.page import Document
from demo.state.search import best_matches


@dataclass
class Entry:
    """A line of text being typed. It opens selected, so typing replaces it."""

    label: str
    text: str = ""
    selected: bool = True
    longest: int = 400

    def __post_init__(self) -> None:
        self.caret = len(self.text)

    def insert(self, typed: str) -> None:
        if self.selected:
            self.text, self.caret, self.selected = "", 0, False
        # A pasted no-break space or line break still parts two words.
        typed = re.sub(r"\s", " ", typed[: self.longest - len(self.text)].strip("\r\n"))
        typed = "".join(filter(str.isprintable, typed))
        self.text = self.text[: self.caret] + typed + self.text[self.caret :]
        self.caret += len(typed)

    def press(self, key: str) -> None:
        """Act on an editing key. Any other key does nothing."""
        last = len(self.text)
        moves = {"Left": self.caret - 1, "Right": self.caret + 1, "Home": 0, "End": last}
        if key == "Ctrl+A":
            self.selected = True
        elif key in moves:
            to_start = self.selected and key == "Left"
            self.caret, self.selected = 0 if to_start else max(0, min(last, moves[key])), False
        elif key in ("Backspace", "Delete") and self.selected:
            self.insert("")
        elif key == "Delete" or (key == "Backspace" and self.caret):
            self.caret -= key == "Backspace"
            self.text = self.text[: self.caret] + self.text[self.caret + 1 :]


@dataclass
class Browser:
    """The folder that a form is looking at, and what is in it."""

    # The kinds of file to list.
    endings: tuple[str, ...]
    folder: Path = Path()
    # Each with whether it is a folder.
    listed: list[tuple[Path, bool]] = field(default_factory=list)
    recent: list[Path] = field(default_factory=list)
    remark: str = ""
    # Whether choosing a file also presses the form's first button.
    opens_at_once: bool = False


@dataclass
class Form:
    """Enter runs the first button. A button that raises ``InputError`` leaves the form open."""

    title: str
    buttons: Mapping[str, Callable[["Form"], None]]
    note: str = ""
    entries: list[Entry] = field(default_factory=list)
    switches: dict[str, bool] = field(default_factory=dict)
    error: str = ""
    focus: Focus | None = None
    scroll: float = 0.0
    browser: Browser | None = None

    def __post_init__(self) -> None:
        self.focus = self.focus or (OnEntry(0) if self.entries else OnButton(PressButton(0)))


def do_nothing(form: Form) -> None:
    """For Cancel: pressing any button has already closed the form."""


class Item(NamedTuple):
    text: str
    detail: str = ""
    keys: str = ""
    action: Action | None = None
    chosen: bool = False
    # A page is shown as a card, with a small picture of its scene.
    picture: Document | None = None
    progress: str = ""
    found_by: str = ""


@dataclass
class Menu:
    title: str
    groups: dict[str, list[Item]]
    focus: Focus | None = None
    scroll: float = 0.0
    search: Entry | None = None

    @property
    def shown(self) -> dict[str, list[Item]]:
        """The groups, or else what the search finds, with the best first."""
        if not self.search or not self.search.text.strip():
            return self.groups
        items = [item for group in self.groups.values() for item in group]
        texts = [(item.text, f"{item.detail} {item.found_by}") for item in items]
        found = [items[index] for index in best_matches(self.search.text, texts)]
        return {"Pages that match": found} if found else {}
