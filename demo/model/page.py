"""A page is one open scene, with its undo history and its camera."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from demo.model.camera import Box, Camera, Viewport, fitted, viewport_for
from demo.model.figure import USUAL_LAYERS, Figure, Layer, Mode, View, YAxis, only_layers
from demo.model.lesson import Lesson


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

    @property
    def roster(self) -> tuple[Any, ...]:
        return getattr(self.scene, self.lesson.roster) if self.lesson.roster else ()

    def view(self, hovered: int | None = None, measured: Any = None) -> View:
        return View(self.mode == "rooted", self.y_axis == "up", self.selected, hovered, measured)

    def figure(self, hovered: int | None = None, measured: Any = None) -> Figure:
        return self.lesson.draw(self.scene, self.view(hovered, measured))


def opening(lesson: Lesson[Any]) -> Document:
    return Document(lesson, lesson.opening, y_axis=lesson.y_axis, layers=lesson.layers)


def _within_roster(document: Document) -> Document:
    last = max(len(document.roster) - 1, 0)
    return document if document.selected <= last else replace(document, selected=last)


@dataclass(eq=False)
class Page:
    document: Document
    # The file it came from or was saved to.
    source: Path | None = None
    past: list[Any] = field(default_factory=list)
    future: list[Any] = field(default_factory=list)
    # Changes made under one gesture share one undo entry.
    gesture: Hashable = None
    revealed: int = 0
    scroll: float = 0.0
    _camera: Camera | None = None

    def __post_init__(self) -> None:
        self.first = self.saved = self.document

    @property
    def lesson(self) -> Lesson[Any]:
        return self.document.lesson

    @property
    def scene(self) -> Any:
        return self.document.scene

    @property
    def name(self) -> str:
        return self.document.title or (self.source.name if self.source else self.lesson.title)

    @property
    def camera(self) -> Camera:
        return self._camera or self.fit()

    @camera.setter
    def camera(self, camera: Camera) -> None:
        self._camera = camera

    def viewport(self, box: Box, text_scale: float) -> Viewport:
        return viewport_for(self.camera, box, self.document.y_axis == "up", text_scale)

    def fit(self) -> Camera:
        self._camera = fitted(self.whole_figure(), self._camera)
        return self._camera

    def whole_figure(self) -> Figure:
        return only_layers(self.document.figure(), self.document.layers)

    @property
    def set_up(self) -> Document:
        """The document as it was before the game that is now in progress, if there is one."""
        motion = self.lesson.motion
        if not (motion and motion.is_game):
            return self.document
        scenes = (self.scene, *reversed(self.past))
        still = (s for s in scenes if s == self.saved.scene or motion.rewind(s) == s)
        return _within_roster(replace(self.document, scene=next(still, self.scene)))

    @property
    def unsaved(self) -> bool:
        """Whether work would be lost: edits to a file, or a scene that was given a title.

        Time passing, or a change of selection, is no edit.
        """
        motion = self.lesson.motion
        now, saved = (
            (motion.rewind(d.scene) if motion else d.scene, d.title, d.mode, d.y_axis)
            for d in (self.set_up, self.saved)
        )
        return now != saved if self.source else self.document.title != self.saved.title

    def adjust(self, **changes: Any) -> None:
        """Change the document without an undo entry."""
        self.document = _within_roster(replace(self.document, **changes))

    def change(self, scene: Any, gesture: Hashable = None) -> None:
        if scene == self.scene:
            return
        if gesture is None or gesture != self.gesture:
            self.past.append(self.scene)
        self.gesture = gesture
        self.future = []
        self.adjust(scene=scene)

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def _travel(self, toward: list[Any], behind: list[Any]) -> None:
        if toward:
            behind.append(self.scene)
            self.adjust(scene=toward.pop())
            self.gesture = None
