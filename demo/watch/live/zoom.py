"""Noticing that a game draws on a small picture, and stretches that to fill its window."""

import zlib
from collections.abc import Callable
from typing import Any

import pygame

from demo.watch.lookout import wrap
from demo.watch.places import XY

_CALLS_BETWEEN_LOOKS, _MOST_REMEMBERED = 10, 16


class Zoom:
    """A background may be stretched on every frame too, but its pixels never change."""

    def __init__(self) -> None:
        self.window = 0, 0
        self._canvas: tuple[int, int] | None = None
        self._was_stretched = self._is_in_use = False
        self._calls = 0
        # Each picture is kept with its checksum, so that no other one is given its id.
        self._seen: dict[int, tuple[pygame.Surface, int]] = {}

    def take_over(self) -> None:
        for name in ("scale", "smoothscale", "scale2x", "scale_by", "smoothscale_by"):
            wrap(pygame.transform, name, self._stretch)

    def end_frame(self, window: tuple[int, int]) -> None:
        self.window, self._is_in_use, self._was_stretched = window, self._was_stretched, False
        self._calls += 1

    @property
    def view(self) -> tuple[int, int]:
        """The size of the window, in the game's own units."""
        return self._canvas if self._canvas and self._is_in_use else self.window

    @property
    def factors(self) -> XY:
        return self.window[0] / self.view[0], self.window[1] / self.view[1]

    def _stretch(self, usual: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
        result = usual(*args, **keywords)
        if args and result.get_size() == self.window and all(size := args[0].get_size()):
            if size != self._canvas and self._has_changed(args[0]):
                self._canvas = size
            self._was_stretched = self._was_stretched or size == self._canvas
        return result

    def _has_changed(self, picture: pygame.Surface) -> bool:
        if self._calls % _CALLS_BETWEEN_LOOKS:
            return False
        if len(self._seen) > _MOST_REMEMBERED:
            self._seen.clear()
        checksum = zlib.crc32(picture.get_buffer().raw)
        return self._seen.setdefault(id(picture), (picture, checksum))[1] != checksum
