"""Standing between a game and its window, whichever of pygame's ways it has of showing a frame."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame

from demo.render.output.painter import Painter
from demo.render.output.painter.changes import area_of
from demo.render.shapes import Pane, Shape
from demo.state.camera import Box
from demo.watch.lookout import wrap

_flip = pygame.display.flip
# Given the window's pixels and the way to show them, it says whether it has shown them.
OnFrame = Callable[[pygame.Surface | None, Callable[[], None]], bool]


class Display:
    def __init__(self, on_frame: OnFrame) -> None:
        self._on_frame, self.uses_opengl = on_frame, False
        # Calling get_surface just after a resize would free the pixels that the game still draws
        # on. So the surface is noted whenever the game itself is given it.
        self._screen: pygame.Surface | None = None

    def take_over(self) -> None:
        for name in ("flip", "update"):
            wrap(pygame.display, name, self.show)
        wrap(pygame.display, "set_mode", self._open_window)
        wrap(pygame.display, "get_surface", self._note_the_screen)
        if hasattr(pygame, "Window"):
            self._take_over_pygame_ce()

    def show(self, usual: Callable[..., None], *args: Any, **keywords: Any) -> None:
        if not self._on_frame(self._screen if pygame.display.get_init() else None, _flip):
            usual(*args, **keywords)

    def _open_window(self, usual: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
        # The surface's own flags also say OpenGL when only SDL is using it.
        flags = args[1] if len(args) > 1 else keywords.get("flags", 0)
        self.uses_opengl = bool(flags & pygame.OPENGL)
        return self._note_the_screen(usual, *args, **keywords)

    def _note_the_screen(self, usual: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
        self._screen = usual(*args, **keywords)
        return self._screen

    def _take_over_pygame_ce(self) -> None:
        on_frame, usual = self._on_frame, vars(pygame)["Window"]

        class Window(usual):  # type: ignore[misc, valid-type]
            _has_a_surface = False

            def get_surface(self) -> Any:
                self._has_a_surface = True
                return super().get_surface()

            def flip(self) -> None:
                screen = self.get_surface() if self._has_a_surface else None
                if not on_frame(screen, partial(usual.flip, self)):
                    super().flip()

        vars(pygame)["Window"] = vars(vars(pygame)["window"])["Window"] = Window


def show_with(
    layers: Sequence[Sequence[Shape]], screen: pygame.Surface, flip: Callable[[], None]
) -> None:
    """A game that repaints only what has changed must find its own pixels as it left them."""
    clip, areas = screen.get_clip(), [screen.get_rect().clip(area_of(each)) for each in layers]
    kept = [(screen.subsurface(area).copy(), area) for area in areas if area]
    try:
        panes = [Pane(Box(*area), shapes) for area, shapes in zip(areas, layers, strict=True)]
        Painter().paint(screen, [], panes)
        flip()
    finally:
        screen.set_clip(None)
        screen.blits(kept, False)
        screen.set_clip(clip)
