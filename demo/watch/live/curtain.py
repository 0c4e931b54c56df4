"""Knowing when a menu hides the game. Its variables live on, but there is nothing there to mark."""

from collections import Counter
from collections.abc import Hashable, Sequence

import pygame

from demo.watch.places import XY

_PATCH, _FRAMES_OF_STILLNESS, _USUAL = 24, 4, 3
# How much the red, green and blue around the player change in all, when it is no longer drawn.
_CHANGED = 36

Color = tuple[int, ...]


class Curtain:
    def __init__(self) -> None:
        self.is_down = True
        self._spots: Sequence[XY] = ()
        self._color: Color = ()
        self._still_frames = 0
        self._shown_from = Counter[Hashable]()

    def look(self, screen: pygame.Surface, spots: Sequence[XY]) -> None:
        """The spots are in the window, the player's first. It stays down until one has moved."""
        has_moved = len(spots) == len(self._spots) and spots != self._spots
        self._spots = spots
        if has_moved or self._still_frames < 0:
            self.is_down, self._still_frames = False, 0
            self._color = _color_at(screen, spots[0])
            return
        self._still_frames += 1
        if self._color and self._still_frames >= _FRAMES_OF_STILLNESS:
            pairs = zip(self._color, _color_at(screen, spots[0]), strict=True)
            self.is_down = sum(abs(was - now) for was, now in pairs) > _CHANGED

    def is_a_usual_frame(self, line: Hashable) -> bool:
        """A "Game over" is often shown just once, by a line of its own, before a long wait."""
        self._shown_from[line] += 1
        return self._shown_from[line] >= _USUAL

    def lift(self) -> None:
        """For when the user has said who is who."""
        self.is_down, self._still_frames = False, -1


def _color_at(screen: pygame.Surface, at: XY) -> Color:
    if not screen.get_rect().collidepoint(max(-1, min(at[0], 1e6)), max(-1, min(at[1], 1e6))):
        return 0, 0, 0
    patch = pygame.Rect(at[0] - _PATCH / 2, at[1] - _PATCH / 2, _PATCH, _PATCH)
    return tuple(pygame.transform.average_color(screen, patch.clip(screen.get_rect()))[:3])
