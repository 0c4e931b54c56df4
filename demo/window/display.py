"""The operating system's side of the window: opening it, its scale, full screen and the cursor."""

import contextlib
import os
import sys

import pygame

from demo.errors import InputError
from demo.kit.fields import Number
from demo.render.output.painter.sprites import rasterised
from demo.render.shapes import art_markup
from demo.state.typed import typed_number

DENSITY_VARIABLE = "HYPOTENUSE_DISPLAY_SCALE"
_USUAL_DPI = 96
_MS_BEFORE_KEYS_REPEAT, _MS_BETWEEN_REPEATS = 350, 45
_SDL_HINTS = {
    # One unit is then one real pixel, and Windows does not blur the window by stretching it.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # A projector keeps its picture while the teacher clicks on the laptop's screen.
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_IME_SHOW_UI": "1",
}
_NO_DISPLAY = (
    "there is no display to open a window on; without one, use "
    "'hypotenuse render arena -o arena.png' or 'hypotenuse explain arena'"
)


class Display:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        self._chosen_density = _chosen_density()
        for hint, value in _SDL_HINTS.items():
            os.environ.setdefault(hint, value)
        if sys.platform == "linux" and not {"WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"} & set(os.environ):
            os.environ["XDG_RUNTIME_DIR"] = "/nonexistent"  # or Wayland's library prints an error
        try:
            pygame.display.init()  # not pygame.init(), which complains where there is no audio
        except pygame.error as error:
            raise InputError(_NO_DISPLAY) from error
        # Left to itself, SDL falls back to a driver that shows nothing, and the app seems to hang.
        is_invisible = pygame.display.get_driver() in ("offscreen", "dummy")
        if is_invisible and not os.environ.get("SDL_VIDEODRIVER"):
            raise InputError(_NO_DISPLAY)
        self._caption = ""
        self.show_file_name("")
        pygame.display.set_icon(rasterised(art_markup("icon", (0, 0, 0), (255, 255, 255)), 64, 24))
        pygame.key.set_repeat(_MS_BEFORE_KEYS_REPEAT, _MS_BETWEEN_REPEATS)
        self._handle: int | None = None
        self.fullscreen, self._windowed_size = fullscreen, size or _comfortable_size(self.density)
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self._set_mode()

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def density(self) -> float:
        """How many of the screen's pixels should make one of the layout's."""
        return self._chosen_density or _system_density(self._handle)

    def toggle_fullscreen(self) -> None:
        if not self.fullscreen:
            self._windowed_size = self.surface.get_size()
        self.fullscreen = not self.fullscreen
        self._set_mode()

    def _set_mode(self) -> None:
        if self.fullscreen:
            # A size of (0, 0) means the size of the screen that the window is on.
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        if sys.platform == "win32":
            self._handle = pygame.display.get_wm_info().get("window")

    def show_file_name(self, name: str) -> None:
        caption = f"{name} - Hypotenuse" if name else "Hypotenuse"
        if caption != self._caption:
            self._caption = caption
            pygame.display.set_caption(caption)

    def set_cursor(self, cursor: int) -> None:
        if cursor != self._cursor:
            self._cursor = cursor
            with contextlib.suppress(pygame.error):  # some drivers have no cursors
                pygame.mouse.set_cursor(cursor)


def _comfortable_size(density: float) -> tuple[int, int]:
    """The window's first size. It leaves room for the title bar and the taskbar."""
    w, h = (side / density for side in pygame.display.get_desktop_sizes()[0])
    return round(min(1280, w - 40) * density), round(min(800, h - 90) * density)


def _chosen_density() -> float | None:
    text = os.environ.get(DENSITY_VARIABLE)
    if not text:
        return None
    return typed_number(text, Number(0.5, 4), DENSITY_VARIABLE)


def _system_density(window: int | None) -> float:
    """The scaling chosen in Windows' display settings, for the screen that the window is on."""
    if sys.platform == "win32":
        import ctypes

        user32 = ctypes.windll.user32
        with contextlib.suppress(AttributeError):  # before Windows 10
            dpi = user32.GetDpiForWindow(ctypes.c_void_p(window)) or user32.GetDpiForSystem()
            return float(dpi / _USUAL_DPI)
    return 1.0
