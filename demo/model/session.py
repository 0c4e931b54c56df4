"""Everything that is open. It holds state; ``demo.actions`` changes it."""

from collections.abc import Hashable, Sequence
from copy import copy as shallow_copy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from demo.model.blocks import Do
from demo.model.camera import Pixel, Viewport
from demo.model.conceal import conceal
from demo.model.dialogs import Entry, Form, Menu
from demo.model.dragging import Snap
from demo.model.figure import Figure, Layer, layers_in, only_layers
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import Grip
from demo.model.page import Page, opening
from demo.model.settings import Settings


@dataclass
class Attempt:
    """The challenge being tried."""

    challenge: Goal[Any] | Prediction[Any]
    # The challenge has a page of its own, so nothing done in it touches the user's scene.
    page: Page
    answer: Entry = field(default_factory=lambda: Entry("Your answer"))
    hinted: bool = False
    solved: bool = False
    feedback: str = ""

    @property
    def predicting(self) -> bool:
        return isinstance(self.challenge, Prediction) and not self.solved


@dataclass(eq=False)
class Session:
    lessons: Sequence[Lesson[Any]]
    settings: Settings = field(default_factory=Settings)
    # Scene files, in the order that PageDown walks them.
    deck: list[Page] = field(default_factory=list)
    snap: Snap = Snap.COARSE
    hide_answers: bool = False
    playing: bool = False
    frame_fraction: float = 0.0
    last_folder: Path | None = None
    attempt: Attempt | None = None
    dialog: Form | Menu | None = None
    message: str = ""
    # A grip's path, or a control's key.
    focus: Hashable = None
    focus_visible: bool = False
    hover: Hashable = None
    pointer: Pixel | None = None
    measured: Any = None
    # What only the window can do: copy, export, go full screen, quit.
    requests: list[Do] = field(default_factory=list)
    # From the last layout.
    viewport: Viewport = field(init=False)
    grips: dict[Hashable, Grip] = field(default_factory=dict)
    layers_available: set[Layer] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.course = [Page(opening(lesson)) for lesson in self.lessons]
        self.own_page = (self.deck or self.course)[0]

    @property
    def page(self) -> Page:
        """The page on screen: the user's own, unless a challenge is open over it."""
        return self.attempt.page if self.attempt else self.own_page

    @property
    def all_pages(self) -> list[Page]:
        return self.deck + self.course

    @property
    def sharing_a_view(self) -> list[Page]:
        """Mode and y direction follow the learner through these pages. A file keeps its own."""
        return [page for page in self.course if not page.source and page.lesson.y_axis == "up"]

    @property
    def pages(self) -> list[Page]:
        """The run of pages that the current one belongs to."""
        return self.deck if self.own_page in self.deck else self.course

    @property
    def entry(self) -> Entry | None:
        """The text box that typing goes to."""
        dialog = self.dialog
        if isinstance(dialog, Form) and isinstance(dialog.focus, Do):
            return dialog.entries[dialog.focus.arg] if dialog.focus.name == "entry" else None
        if not dialog and self.attempt and self.attempt.predicting and self.focus == Do("answer"):
            return self.attempt.answer
        return None

    def roster_index(self, key: Hashable) -> int | None:
        """The enemy that a grip's path belongs to."""
        if isinstance(key, tuple) and len(key) > 1 and key[0] == self.page.lesson.roster:
            index: int = key[1]
            return index
        return None

    def solved_here(self) -> list[bool]:
        lesson = self.page.lesson
        return [lesson.progress_key(each) in self.settings.solved for each in lesson.challenges]

    def still(self, hide_answers: bool) -> "Session":
        """A copy to take a picture of, with no pointer, focus, message or challenge in it."""
        copy = Session(self.lessons, self.settings, snap=self.snap, hide_answers=hide_answers)
        copy.own_page, copy.measured = shallow_copy(self.page), self.measured
        copy.page.scroll = copy.page.revealed = 0
        copy.deck = [copy.page if page is self.own_page else page for page in self.pages]
        return copy

    def figure(self) -> Figure:
        """The current page as it is shown: chosen layers only, and hidden answers masked."""
        document = self.page.document
        figure = document.figure(self.roster_index(self.hover), self.measured)
        self.layers_available = layers_in(figure)
        figure = only_layers(figure, document.layers)
        if self.attempt and self.attempt.predicting:
            return conceal(figure, 0)
        return conceal(figure, self.page.revealed) if self.hide_answers else figure
