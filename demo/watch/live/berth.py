"""Finding a place for the legend at the window's edge, where the game shows nothing of its own."""

from collections import deque

import pygame

from demo.state.camera import Box, Pixel

_MARGIN, _ELBOW_ROOM = 6, 30
# Hiding the player is as bad as hiding this many pixels of lettering.
_A_PLAYER = 200
# As shares of the room across and down. Scores are most often at the top, so it comes last.
_PLACES = [(0, 1), (1, 1), (0.5, 1), (1, 0), (0.5, 0), (0, 0)]
_FRAMES_BETWEEN_LOOKS, _LOOKS_REMEMBERED = 12, 2
# It moves only for a place that is plainer by this share and this many pixels.
_PLAINER, _A_FEW_LETTERS = 0.8, 30
# An edge is sharp if its red, green or blue is at least this strong.
_SHARP = (200, 200, 200, 255)


class Berth:
    def __init__(self) -> None:
        self._place, self._frames = _PLACES[0], 0
        self.player: Pixel | None = None
        self._detail = {place: deque[int](maxlen=_LOOKS_REMEMBERED) for place in _PLACES}

    def look(self, screen: pygame.Surface, size: tuple[float, float]) -> None:
        """To be called on each frame. A sprite that passes by is there for only one look."""
        turn, wait = divmod(self._frames, _FRAMES_BETWEEN_LOOKS)
        self._frames += 1
        if wait:
            return
        for place in [_PLACES[turn % len(_PLACES)]] if turn else _PLACES:
            box = _box(place, size, screen.get_size())
            hides_the_player = bool(self.player and box.grown(_ELBOW_ROOM).holds(self.player))
            self._detail[place].append(_detail_in(screen, box) + _A_PLAYER * hides_the_player)
        # It leaves only what has stayed, and goes only where nothing has been.
        best = min(_PLACES, key=lambda place: max(self._detail[place]) // _A_FEW_LETTERS)
        if max(self._detail[best]) + _A_FEW_LETTERS < _PLAINER * min(self._detail[self._place]):
            self._place = best

    def settle(self, screen: pygame.Surface, size: tuple[float, float]) -> None:
        """Choose afresh from this one picture, as for a pause or a legend of a new size."""
        self._frames = 0
        for looks in self._detail.values():
            looks.clear()
        self.look(screen, size)

    def box(self, size: tuple[float, float], window: tuple[int, int]) -> Box:
        return _box(self._place, size, window)


def _box(place: tuple[float, float], size: tuple[float, float], window: tuple[int, int]) -> Box:
    x, y = (
        _MARGIN + round(share * (room - side - 2 * _MARGIN))
        for share, side, room in zip(place, size, window, strict=True)
    )
    return Box(x, y, *size)


def _detail_in(screen: pygame.Surface, box: Box) -> int:
    """Letters and hearts have sharp edges, and the ground has few."""
    area = screen.get_rect().clip(box.grown(2))
    if min(area.size) < 3:
        return 0
    edges = pygame.transform.laplacian(screen.subsurface(area))
    inner = edges.get_rect().inflate(-2, -2)
    plain = pygame.mask.from_threshold(edges.subsurface(inner), (0, 0, 0), _SHARP)
    return inner.w * inner.h - plain.count()
