"""Everything that is open. It holds state; ``demo.actions`` changes it."""

from collections import Counter
from collections.abc import Sequence
from copy import copy as shallow_copy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from demo.homework.work import Work
from demo.kit.blocks import Buttons
from demo.kit.challenges import Challenge, Goal, Prediction
from demo.kit.figure import Figure, View
from demo.kit.lesson import Lesson
from demo.kit.samples import Code
from demo.missions.mission import Mission
from demo.state.actions import Action, Command, StartChallenge
from demo.state.camera import Pixel, Viewport
from demo.state.conceal import conceal
from demo.state.desk import Desk, is_done
from demo.state.dialogs import Form, Menu, ResultsTable
from demo.state.dragging import Snap
from demo.state.focus import Focus, OnEditor, OnEntry, OnGrip
from demo.state.my_game import MyGame
from demo.state.page import Page, opening
from demo.state.path import missions_of
from demo.state.regions import (
    PROJECTOR_TEXT,
    Regions,
    desk_regions,
    projector_regions,
    regions,
    scale_on_canvas,
)
from demo.state.requests import Request
from demo.state.settings import Settings
from demo.state.tabled import tabled
from demo.state.text_boxes import Entry, TextBox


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
    # A generated question's level, or 0 for one of the page's own challenges.
    level: int = 0
    wrong_tries: int = 0
    # From 1, if it is a question of the homework. Such a question has only so many tries.
    homework_number: int = 0
    is_closed: bool = False

    @property
    def is_helped(self) -> bool:
        """Whether any of the working has been shown."""
        return self.page.revealed > 0

    @property
    def is_hiding(self) -> bool:
        is_live = isinstance(self.challenge, Goal) and self.challenge.is_live
        return not (self.solved or is_live)

    @property
    def predicting(self) -> bool:
        return isinstance(self.challenge, Prediction) and not (self.solved or self.is_closed)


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
    # Whether the projector view is on.
    presenting: bool = False
    # Whether the projector has been blanked, until the next key or click.
    is_blank: bool = False
    is_dragging: bool = False
    # An exported picture may be handed out, so it leaves out the teacher's notes.
    is_a_picture: bool = False
    # Right answers in a row, in each lesson's practice.
    streaks: Counter[str] = field(default_factory=Counter)
    # Each lesson's latest practice questions, so that the next is a new one.
    asked: dict[str, list[Prediction[Any]]] = field(default_factory=dict)
    playing: bool = False
    frame_fraction: float = 0.0
    # Seconds until a page that has been left alone plays its demonstration.
    demonstration_in: float | None = None
    # Whether the mouse is playing the page's game.
    pointing: bool = False
    tour: Tour | None = None
    attempt: Attempt | None = None
    # The missions, once they have been opened, and whether they are on screen.
    desk: Desk | None = None
    is_at_the_desk: bool = False
    # A lesson on a mission's numbers. Like a challenge, it lies over the user's own page.
    example: Page | None = None
    homework: Work | None = None
    # The lessons on the last worksheet that was printed from each lesson's page.
    last_printed: dict[str, str] = field(default_factory=dict)
    results: ResultsTable | None = None
    my_game: MyGame | None = None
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
        # One page a lesson. None of them is ever tied to a file: saving one moves it to the deck.
        self.course = [Page(opening(lesson)) for lesson in self.lessons]
        self.own_page = (self.deck or self.course)[0]

    @property
    def page(self) -> Page:
        """The page on screen: the user's own, unless a challenge is open over it."""
        return self.attempt.page if self.attempt else self.example or self.own_page

    @property
    def open_desk(self) -> Desk | None:
        return self.desk if self.is_at_the_desk else None

    @property
    def text_box(self) -> TextBox | None:
        """Where typing goes."""
        writing = self.open_desk and self.open_desk.writing
        is_editing = self.focus == OnEditor() and not self.dialog
        return writing.editor if writing and is_editing else self.entry

    def mission_for(self, lesson: Lesson[Any]) -> Mission | None:
        """The first of a lesson's missions that is not done, or else its first."""
        return min(missions_of(lesson), key=lambda each: is_done(each, self.settings), default=None)

    @property
    def is_hiding(self) -> bool:
        page = self.own_page
        return not self.attempt and (
            self.hide_answers or (page.set_up.hide_answers and not page.is_uncovered)
        )

    @property
    def text_scale(self) -> float:
        return PROJECTOR_TEXT if self.presenting else self.settings.scale

    @property
    def all_pages(self) -> list[Page]:
        return self.deck + self.course

    @property
    def sharing_a_view(self) -> list[Page]:
        """Mode and y direction follow the learner through these pages. A file keeps its own."""
        return [page for page in self.course if page.lesson.y_axis == "up"]

    @property
    def pages(self) -> list[Page]:
        """The deck or the course, whichever holds the current page."""
        return self.deck if self.own_page in self.deck else self.course

    @property
    def entry(self) -> Entry | None:
        """The one-line box that has the focus."""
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
        """The step of the tour to show, or None if its page is not on screen."""
        is_here = (
            self.tour and self.tour.page is self.page and not (self.presenting or self.open_desk)
        )
        return self.tour.stop if self.tour and is_here else None

    @property
    def regions(self) -> Regions:
        if desk := self.open_desk:
            return desk_regions(self.size, self.settings.scale, has_an_editor=bool(desk.mission))
        if self.presenting:
            return projector_regions(self.size, self.page.set_up.question)
        return regions(self.size, self.settings.scale, touring=self.tour_stop is not None)

    @property
    def viewport(self) -> Viewport:
        canvas = self.regions.canvas
        return self.page.viewport(canvas, scale_on_canvas(canvas, self.text_scale))

    def roster_index(self, focus: Focus | None) -> int | None:
        """The enemy that a grip belongs to."""
        match focus:
            case OnGrip((field, int(index), *_)) if field == self.page.lesson.roster:
                return index
        return None

    def solved_here(self) -> list[bool]:
        lesson = self.page.lesson
        return [lesson.progress_key(each) in self.settings.solved for each in lesson.challenges]

    def what_comes_next(self) -> Action:
        """After a page's challenges, or after help, comes a fresh question."""
        attempt, challenges = self.attempt, self.page.lesson.challenges
        if not attempt or attempt.level or attempt.is_helped or attempt.challenge is challenges[-1]:
            return Command.ANOTHER
        return StartChallenge(challenges.index(attempt.challenge) + 1)

    def still(self, hide_answers: bool) -> "Session":
        """A copy to take a picture of, with no pointer, focus, message or challenge in it."""
        copy = Session(
            self.lessons,
            self.settings,
            snap=self.snap,
            hide_answers=hide_answers,
            is_a_picture=True,
        )
        copy.own_page, copy.measured = shallow_copy(self.page), self.measured
        copy.size, copy.presenting, copy.page.is_uncovered = self.size, self.presenting, True
        copy.page.scroll = copy.page.revealed = 0
        copy.deck = [copy.page if page is self.own_page else page for page in self.pages]
        return copy

    def whole_figure(self) -> Figure:
        """The current page with every step revealed."""
        document, hovered = self.page.document, self.roster_index(self.hover)
        view = replace(
            document.view(), hovered=hovered, measured=self.measured, toured=self.tour_stop
        )
        figure, dialect = document.figure(view), self.settings.dialect
        panel = [
            block._replace(preferred=dialect) if isinstance(block, Code) else block
            for block in figure.panel
        ]
        figure = replace(figure, panel=panel)
        return (
            tabled(figure, document.roster) if self.presenting and document.show_table else figure
        )

    def figure(self) -> Figure:
        """The current page as it is shown: chosen layers only, and hidden answers masked."""
        figure = self.whole_figure()
        if self.attempt and not self.attempt.solved:
            return _during(self.attempt, figure)
        return conceal(figure, self.page.revealed) if self.is_hiding else figure


def _during(attempt: Attempt, figure: Figure) -> Figure:
    """The figure during a challenge, without the buttons and marks that would give it away."""
    figure = replace(
        figure, panel=[block for block in figure.panel if not isinstance(block, Buttons)]
    )
    figure = conceal(figure, attempt.page.revealed) if attempt.is_hiding else figure
    if not attempt.predicting:  # dragging something into place needs the grid
        return replace(figure, is_ruled=True)
    if isinstance(attempt.challenge, Prediction) and not attempt.is_helped:
        hidden = attempt.challenge.hides
        marks = [mark for mark in figure.marks if not isinstance(mark, hidden)]
        panel = [block for block in figure.panel if not isinstance(block, hidden)]
        return replace(figure, marks=marks, panel=panel)
    return figure
