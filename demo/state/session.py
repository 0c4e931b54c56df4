"""Everything that is open. It holds state; ``demo.actions`` changes it."""

from collections.abc import Sequence
from copy import copy as shallow_copy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from demo.kit.challenges import Challenge, Prediction
from demo.kit.figure import Figure, View
from demo.kit.lesson import Lesson
from demo.kit.snippets import Code
from demo.state.camera import Pixel, Viewport
from demo.state.conceal import conceal
from demo.state.dialogs import Entry, Form, Menu
from demo.state.dragging import Snap
from demo.state.focus import Focus, OnEntry, OnGrip
from demo.state.page import Page, opening
from demo.state.regions import Regions, regions, scale_on_canvas
from demo.state.requests import Request
from demo.state.settings import Settings


@dataclass
class Attempt:
    """The challenge being tried."""

    challenge: Challenge[Any]
    # The challenge has a page of its own, so nothing done in it touches the user's scene.
    page: Page
    answer: Entry = field(default_factory=lambda: Entry("Your answer"))
    hinted: bool = False
    solved: bool = False
    feedback: str = ""

    @property
    def predicting(self) -> bool:
        return isinstance(self.challenge, Prediction) and not self.solved


class Tour(NamedTuple):
    page: Page
    stop: int
    # The scene and view as they were when this stop began.
    began: tuple[Any, View]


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
    # Seconds until a page that has been left alone plays its demonstration.
    demonstration_in: float | None = None
    # Whether the mouse is playing the page's game.
    pointing: bool = False
    tour: Tour | None = None
    last_folder: Path | None = None
    attempt: Attempt | None = None
    dialog: Form | Menu | None = None
    message: str = ""
    focus: Focus | None = None
    focus_visible: bool = False
    hover: Focus | None = None
    pointer: Pixel | None = None
    # The size at which the window is laid out.
    size: tuple[int, int] = (1280, 800)
    measured: Any = None
    requests: list[Request] = field(default_factory=list)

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
        dialog, attempt = self.dialog, self.attempt
        if isinstance(dialog, Form) and isinstance(dialog.focus, OnEntry):
            return dialog.entries[dialog.focus.index]
        if isinstance(dialog, Menu):
            return dialog.search
        if not dialog and attempt and attempt.predicting and isinstance(self.focus, OnEntry):
            return attempt.answer
        return None

    @property
    def tour_stop(self) -> int | None:
        """The tour waits while another page, or a challenge, is on screen."""
        return self.tour.stop if self.tour and self.tour.page is self.page else None

    @property
    def regions(self) -> Regions:
        return regions(self.size, self.settings.scale, touring=self.tour_stop is not None)

    @property
    def viewport(self) -> Viewport:
        canvas = self.regions.canvas
        return self.page.viewport(canvas, scale_on_canvas(canvas, self.settings.scale))

    def roster_index(self, focus: Focus | None) -> int | None:
        """The enemy that a grip belongs to."""
        match focus:
            case OnGrip((field, int(index), *_)) if field == self.page.lesson.roster:
                return index
        return None

    def solved_here(self) -> list[bool]:
        lesson = self.page.lesson
        return [lesson.progress_key(each) in self.settings.solved for each in lesson.challenges]

    def still(self, hide_answers: bool) -> "Session":
        """A copy to take a picture of, with no pointer, focus, message or challenge in it."""
        copy = Session(self.lessons, self.settings, snap=self.snap, hide_answers=hide_answers)
        copy.own_page, copy.measured = shallow_copy(self.page), self.measured
        copy.size = self.size
        copy.page.scroll = copy.page.revealed = 0
        copy.deck = [copy.page if page is self.own_page else page for page in self.pages]
        return copy

    def figure(self) -> Figure:
        """The current page as it is shown: chosen layers only, and hidden answers masked."""
        document, hovered = self.page.document, self.roster_index(self.hover)
        view = replace(
            document.view(), hovered=hovered, measured=self.measured, toured=self.tour_stop
        )
        figure, dialect = document.figure(view), self.settings.dialect
        panel = [
            block._replace(dialect=dialect) if isinstance(block, Code) and block.dialect else block
            for block in figure.panel
        ]
        figure = replace(figure, panel=panel)
        if self.attempt and self.attempt.predicting:
            return conceal(figure, 0)
        return conceal(figure, self.page.revealed) if self.hide_answers else figure
