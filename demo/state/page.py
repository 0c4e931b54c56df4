"""A page is one open scene, with its undo history and its camera."""

import os
import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from demo.errors import printable
from demo.kit.challenges import Challenge, Prediction
from demo.kit.fields import carried
from demo.kit.figure import USUAL_LAYERS, Figure, Layer, Mode, View, YAxis
from demo.kit.lesson import Lesson, Tab
from demo.kit.motion import Motion
from demo.kit.readings import Reading
from demo.state.camera import Box, Camera, Viewport, fitted, viewport_for
from demo.state.layers import only_layers
from demo.state.names import Names, renamed, roles_in
from demo.state.regions import game_boxes


@dataclass(frozen=True)
class Document:
    """All that a scene file holds."""

    lesson: Lesson[Any]
    scene: Any
    title: str = ""
    mode: Mode = "rooted"
    y_axis: YAxis = "up"
    layers: frozenset[Layer] = USUAL_LAYERS
    selected: int = 0
    # Empty for the first tab.
    tab_id: str = ""
    # The teacher's own question, which replaces the lesson's, and notes for their eyes only.
    question: str = ""
    notes: str = ""
    hide_answers: bool = False
    # The teacher's own answer to it, and what the scene's numbers are measured in.
    answer: str = ""
    units: str = ""
    names: Names = ()
    # Whether the projector view has the table of enemies.
    show_table: bool = False

    @property
    def words(self) -> dict[str, Any]:
        """What a teacher adds to a scene. It is edited and undone as one."""
        asked = "title", "question", "answer", "units"
        rest = "notes", "names", "hide_answers", "show_table"
        return {name: getattr(self, name) for name in (*asked, *rest)}

    @property
    def full_answer(self) -> str:
        """A bare number is given the units."""
        is_bare = re.fullmatch(r"[≈ ]*[-−]?[\d√][\d√ .,/]*(?<=\d)", self.answer)
        return f"{self.answer} {self.units}" if is_bare and self.units else self.answer

    def roles(self, tabs: Iterable[Tab[Any]]) -> list[str]:
        """What the lesson calls the characters of these tabs, in this scene or as it opens."""
        views = (self.scene, self.view()), (self.lesson.opening, View())
        figures = (tab.draw(scene, view) for tab in tabs for scene, view in views)
        roles = (role for figure in figures for role in roles_in(figure, self.lesson.roster))
        return list(dict.fromkeys(roles))

    @property
    def roster(self) -> tuple[Any, ...]:
        return getattr(self.scene, self.lesson.roster) if self.lesson.roster else ()

    @property
    def tab(self) -> Tab[Any]:
        return self.lesson.tab(self.tab_id)

    @property
    def y_up(self) -> bool:
        """A page about the screen keeps y down, or its picture would contradict its words."""
        return self.y_axis == self.lesson.y_axis == "up"

    def view(self) -> View:
        return View(self.mode == "rooted", self.y_up, self.selected)

    def figure(self, view: View | None = None) -> Figure:
        """The tab's figure, with only the chosen layers and with the user's own words."""
        figure = only_layers(self.tab.draw(self.scene, view or self.view()), self.layers)
        if self.names:
            figure = renamed(figure, self.names, self.lesson.roster)
        return replace(
            figure,
            question=self.question or figure.question,
            answer=self.full_answer,
            about_units=self.units and f"Lengths are in {self.units.removesuffix('.')}.",
        )

    def readings(self) -> list[Reading]:
        return list(self.lesson.readings(self.scene, self.view()))


def opening(lesson: Lesson[Any]) -> Document:
    return Document(lesson, lesson.opening, y_axis=lesson.y_axis, layers=lesson.layers)


def set_as(
    lesson: Lesson[Any], challenge: Challenge[Any], base: Document | None = None
) -> Document:
    """A document for a challenge. It takes its mode and y direction from the base."""
    shown = base or opening(lesson)
    mode, y_axis = shown.mode, shown.y_axis
    if isinstance(challenge, Prediction):
        mode, y_axis = challenge.mode, "down" if challenge.in_pixels else y_axis
    document = replace(opening(lesson), scene=challenge.start, tab_id=challenge.tab)
    return replace(document, mode=mode, y_axis=y_axis)


def _within_roster(document: Document) -> Document:
    last = max(len(document.roster) - 1, 0)
    return document if document.selected <= last else replace(document, selected=last)


def same_work(a: Document, b: Document) -> bool:
    """Whether two documents differ in nothing but the tab, and which enemy is selected."""
    return a is b or a == replace(b, selected=a.selected, tab_id=a.tab_id)


class UndoEntry(NamedTuple):
    """What undo brings back."""

    set_up: Document
    # The copy that was being played, if there was one.
    running: Any


class Kept(NamedTuple):
    """The draft that holds a page's unsaved work."""

    name: str
    document: Document
    edited: float


@dataclass(eq=False)
class Page:
    # What the user made. This alone is edited, undone, saved and remembered.
    set_up: Document
    # The file it came from or was saved to, and what that file held then.
    source: Path | None = None
    fingerprint: str = ""
    # Its name in the ready deck, if it is from there.
    ready_name: str = ""
    # The copy of the scene on which time passes.
    running: Any = None
    past: list[UndoEntry] = field(default_factory=list)
    future: list[UndoEntry] = field(default_factory=list)
    # Changes made under one gesture share one undo entry.
    gesture: Hashable = None
    kept: Kept | None = None
    revealed: int = 0
    # Whether H has shown the answers of a scene that opens with them hidden.
    is_uncovered: bool = False
    scroll: float = 0.0

    def __post_init__(self) -> None:
        self.saved = self.set_up
        self._camera: Callable[[], Camera]
        self._frame_later(self.set_up)

    @property
    def lesson(self) -> Lesson[Any]:
        return self.set_up.lesson

    @property
    def scene(self) -> Any:
        """The scene on screen."""
        return self.running or self.set_up.scene

    @property
    def document(self) -> Document:
        """The document on screen."""
        return replace(self.set_up, scene=self.running) if self.running else self.set_up

    @property
    def name(self) -> str:
        return self.set_up.title or self.file_name or self.lesson.title

    @property
    def file_name(self) -> str:
        return printable(self.source.name) if self.source else ""

    def is_tied_to(self, file: Path | None) -> bool:
        """A link to a file counts as that file."""
        if file is None or self.source is None:
            return False
        return os.path.realpath(file) == os.path.realpath(self.source)

    @property
    def unsaved(self) -> bool:
        return not same_work(self.set_up, self.saved)

    @property
    def has_left_its_answer(self) -> bool:
        """Whether the problem has changed since it was saved with the answer that it still has."""
        now, then = self.set_up, self.saved
        asks_the_same = now.question or (now.tab, now.selected) == (then.tab, then.selected)
        is_the_same = asks_the_same and now.scene == then.scene and not self.in_game
        return now.answer == then.answer and not is_the_same

    @property
    def motion(self) -> Motion[Any] | None:
        return self.set_up.tab.motion

    @property
    def in_game(self) -> bool:
        return bool(self.running and self.motion and self.motion.is_game(self.running))

    @property
    def camera(self) -> Camera:
        return self._camera()

    @camera.setter
    def camera(self, camera: Camera) -> None:
        self._camera = lambda: camera

    def viewport(self, box: Box, text_scale: float, *, is_bare: bool = False) -> Viewport:
        """On a page of two games, this is the first one's."""
        y_up, games = self.set_up.y_up, self.set_up.tab.games
        if games:
            box = game_boxes(box, games, text_scale)[0]
        return viewport_for(self.camera, box, y_up, text_scale, snug=is_bare or bool(games))

    def fit(self) -> None:
        self.camera = fitted(self.document.figure(), self.camera)

    def _frame_later(self, document: Document) -> None:
        """Most pages are never looked at, so their cameras are worked out only when asked for."""
        self._camera = cache(lambda: fitted(document.figure()))

    def adjust(self, **changes: Any) -> None:
        """Change the set-up without an undo entry."""
        self.set_up = _within_roster(replace(self.set_up, **changes))

    def assume(self, **changes: Any) -> None:
        """Change how the page is shown, in a way that does not count as an edit."""
        self.adjust(**changes)
        self.saved = replace(self.saved, **changes)

    def change(self, scene: Any, gesture: Hashable = None) -> None:
        """Edit the scene on screen. If that is a running copy, the set-up gets the edit too."""
        if scene != self.scene:
            self._record(gesture)
            if self.running:
                self.running, scene = scene, carried(self.running, scene, onto=self.set_up.scene)
            self.adjust(scene=scene)

    def reword(self, **words: Any) -> None:
        if self.set_up.words | words != self.set_up.words:
            self._record()
            self.adjust(**words)

    def replace_with(self, document: Document) -> None:
        """Start again from another set-up. Undo brings back the old scene and title."""
        self.stop()
        if (document.scene, document.words) != (self.set_up.scene, self.set_up.words):
            self._record()
        self.set_up = _within_roster(document)
        self._frame_later(self.set_up)

    def reset(self) -> None:
        self.replace_with(self._with_the_work_of(self.saved))

    def _with_the_work_of(self, other: Document) -> Document:
        """This set-up with the other's scene and words. One of another lesson is taken whole."""
        if other.lesson is self.lesson:
            return _within_roster(replace(self.set_up, scene=other.scene, **other.words))
        self._frame_later(other)
        return other

    def stop(self) -> None:
        """Drop the running copy, also from the history, so that undo cannot bring it back."""
        if self.running:
            self.running = self.gesture = None
            for versions in (self.past, self.future):
                versions[:] = [version._replace(running=None) for version in versions]

    def undo(self) -> None:
        """In a game, the edits made during it go first, and then the game itself."""
        if self.in_game and not (self.past and self.past[-1].running):
            self.stop()
        else:
            self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def bookmark(self) -> Callable[[], None]:
        """A function that returns the page and its history to this moment, to cancel a drag."""
        version, past, future = self._version, list(self.past), list(self.future)

        def come_back() -> None:
            self.past, self.future = past, future
            self._become(version)

        return come_back

    @property
    def _version(self) -> UndoEntry:
        return UndoEntry(self.set_up, self.running)

    def _record(self, gesture: Hashable = None) -> None:
        if gesture is None or gesture != self.gesture:
            self.past.append(self._version)
        self.gesture, self.future = gesture, []

    def _travel(self, toward: list[UndoEntry], behind: list[UndoEntry]) -> None:
        if toward:
            if not toward[-1].running:
                self.stop()
            behind.append(self._version)
            self._become(toward.pop())

    def _become(self, version: UndoEntry) -> None:
        self.set_up = self._with_the_work_of(version.set_up)
        self.running, self.gesture = version.running, None
