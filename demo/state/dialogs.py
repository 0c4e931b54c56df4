"""What can be open over the page: a form to fill in, or a menu to choose from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from demo.homework.marks import Results
from demo.missions.mission import Mission
from demo.state.actions import Action, PressButton
from demo.state.focus import Focus, OnButton, OnEntry
from demo.state.page import Document
from demo.state.text_boxes import Entry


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
class Choice:
    """A row of buttons, of which one is chosen."""

    options: tuple[str, ...]
    chosen: str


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
    choices: dict[str, Choice] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.focus = self.focus or (OnEntry(0) if self.entries else OnButton(PressButton(0)))

    @property
    def way_out(self) -> PressButton | None:
        """The button that Esc presses. It may lead back to the dialog that opened this one."""
        ways = (i for i, text in enumerate(self.buttons) if text in ("Cancel", "Back", "Close"))
        return next(map(PressButton, ways), None)


def do_nothing(form: Form) -> None:
    """For Cancel: pressing any button has already closed the form."""


class Item(NamedTuple):
    text: str
    detail: str = ""
    keys: str = ""
    action: Action | None = None
    chosen: bool = False
    # A page is shown as a card, with a small picture of its scene.
    picture: Document | Mission | None = None
    progress: str = ""
    # What sort of thing a search has found.
    kind: str = ""
    # For a card that has no picture.
    icon: str = ""


@dataclass
class Menu:
    title: str
    groups: dict[str, list[Item]]
    focus: Focus | None = None
    scroll: float = 0.0
    search: Entry | None = None


class Tally(NamedTuple):
    name: str
    done: int
    total: int


@dataclass(kw_only=True)
class LessonMenu(Menu):
    """Its groups are shelves, and one of them is shown at a time."""

    next_step: Item
    tallies: list[Tally]
    # Each lesson of the core path, with its missions.
    path: list[tuple[Item, list[Item]]]
    shelf: str
    # What the search has found, best first. If nothing matched, these are only the nearest.
    found: list[Item] = field(default_factory=list)
    is_a_match: bool = True


@dataclass(kw_only=True)
class ResultsTable(Menu):
    results: Results
    # The one whose work is shown in place of the class's.
    pupil: int | None = None
    is_marked_again: bool = False
