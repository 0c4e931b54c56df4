"""Following a running game from frame to frame: when a frame ends, and where everyone is."""

import sys
from collections.abc import Callable, Hashable
from typing import Any

import pygame

from demo.watch.actors import Actors, Reader
from demo.watch.finder import Finder
from demo.watch.finder.survey import Search, survey
from demo.watch.game import Game, Scope
from demo.watch.hints import Hints
from demo.watch.places import XY

# A loading screen may draw again and again without ever reading a key.
_MOST_DRAWS_A_FRAME = 30


class Lookout:
    def __init__(self, game: Game, given: Actors, hints: Hints) -> None:
        self.game, self.scope, self.finder, self.reader = (
            game,
            Scope(game),
            Finder(given, hints),
            Reader(),
        )
        self.frames, self.terms = 0, Search(game, hints.drawn_at)
        # The size of what the game draws on, if that is not pygame's display.
        self.view: XY | None = None
        self.names: dict[str, Any] = {}
        self._draws = _MOST_DRAWS_A_FRAME
        self._keys: set[XY] = set()

    @property
    def actors(self) -> Actors:
        return self.finder.actors

    def notice_input(self) -> None:
        """Some games update the display several times a frame. Reading input starts a new one."""
        self._draws = _MOST_DRAWS_A_FRAME

    def ends_a_frame(self) -> bool:
        """To be called when the game updates its display."""
        self._draws += 1
        if self._draws <= _MOST_DRAWS_A_FRAME:
            return False
        self._draws, self.frames = 0, self.frames + 1
        self.scope.look_from(sys._getframe())
        self.names = self.scope.names
        return True

    def search(
        self, keys: XY, *, every: int, choosing: bool = True, mouse: XY | None = None
    ) -> None:
        """To be called on each frame, with the direction keys that the game was given for it."""
        self._keys.add(keys)
        if self.frames % every == 0:
            held, self._keys = keys if len(self._keys) == 1 else None, set()
            self.finder.look(survey(self.names, self.terms), self.player(), held, mouse)
            if choosing:
                self.choose()

    def choose(self) -> None:
        self.finder.choose(self.names, self.view or _size_of_the_display())

    def player(self) -> XY | None:
        return self.reader.player(self.actors.player, self.names)

    def enemies(self, most: int | None = None) -> dict[Hashable, XY]:
        return self.reader.enemies(self.actors.enemies, self.names, most)


def _size_of_the_display() -> XY:
    screen = pygame.display.get_surface()
    return screen.get_size() if screen else (0, 0)


def wrap(module: Any, name: str, instead: Callable[..., Any]) -> None:
    """Replace one of pygame's functions. The new one is given the old one first."""
    usual = getattr(module, name)
    setattr(module, name, lambda *args, **keywords: instead(usual, *args, **keywords))
