"""The operating system's side of the window: opening it, the cursor and the clipboard."""

import contextlib
import os
import sys

import pygame

from demo.model.errors import InputError
from demo.render.painter.sprites import rasterised
from demo.render.screen import SMALLEST_WINDOW
from demo.render.shapes import art_markup

_TEXT_TYPES = ("text/plain;charset=utf-8", pygame.SCRAP_TEXT)
_NO_DISPLAY = (
    "there is no display to open a window on; without one, use "
    "'hypotenuse render arena -o arena.png' or 'hypotenuse explain arena'"
)


class Display:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        if sys.platform == "linux" and not {"WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"} & set(os.environ):
            os.environ["XDG_RUNTIME_DIR"] = "/nonexistent"  # or Wayland's library complains aloud
        try:
            pygame.display.init()  # not pygame.init(), which complains where there is no audio
        except pygame.error as error:
            raise InputError(_NO_DISPLAY) from error
        # Left to itself, SDL falls back to a driver that shows nothing, and the app seems to hang.
        is_invisible = pygame.display.get_driver() in ("offscreen", "dummy")
        if is_invisible and not os.environ.get("SDL_VIDEODRIVER"):
            raise InputError(_NO_DISPLAY)
        pygame.display.set_caption("Hypotenuse")
        pygame.display.set_icon(rasterised(art_markup("icon", (0, 0, 0), (255, 255, 255)), 64, 24))
        pygame.key.set_repeat(350, 45)
        self.fullscreen, self._windowed_size = fullscreen, size or _comfortable_size()
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self._set_mode()

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def toggle_fullscreen(self) -> None:
        if not self.fullscreen:
            self._windowed_size = self.surface.get_size()
        self.fullscreen = not self.fullscreen
        self._set_mode()

    def _set_mode(self) -> None:
        if self.fullscreen:
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)

    def set_cursor(self, cursor: int) -> None:
        if cursor != self._cursor:
            self._cursor = cursor
            with contextlib.suppress(pygame.error):  # some drivers have no cursors
                pygame.mouse.set_cursor(cursor)


def _comfortable_size() -> tuple[int, int]:
    w, h = pygame.display.get_desktop_sizes()[0]
    return max(SMALLEST_WINDOW[0], min(1280, w - 40)), max(SMALLEST_WINDOW[1], min(800, h - 90))


def _open_clipboard() -> None:
    # Each call starts SDL's video again, and at 255 its counter wraps to "not started".
    if not pygame.scrap.get_init():
        pygame.scrap.init()


def copy_text(text: str) -> None:
    try:
        if put_text := getattr(pygame.scrap, "put_text", None):
            put_text(text)
        else:
            _open_clipboard()
            pygame.scrap.put(_TEXT_TYPES[sys.platform == "win32"], text.encode())
    except pygame.error as error:
        raise InputError(
            "The clipboard is not available. 'hypotenuse explain' prints the code."
        ) from error


def pasted_text() -> str:
    with contextlib.suppress(pygame.error):
        if get_text := getattr(pygame.scrap, "get_text", None):
            return str(get_text())
        _open_clipboard()
        content = pygame.scrap.get(_TEXT_TYPES[sys.platform == "win32"])
        return (content or b"").decode(errors="ignore")
    return ""
