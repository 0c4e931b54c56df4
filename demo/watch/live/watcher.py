"""Drawing over each frame of a game, and then putting its pixels back."""

import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

import pygame

from demo.render.canvas.labels import Memory
from demo.render.canvas.overlay import lay_out_overlay, legend
from demo.render.output.painter import Painter
from demo.render.output.painter.changes import area_of
from demo.render.shapes import Pane, Shape
from demo.state.camera import Box
from demo.watch.actors import Actors
from demo.watch.game import Game
from demo.watch.hints import NO_HINTS, Hints
from demo.watch.live import keys
from demo.watch.live.clocks import Clocks, real_seconds
from demo.watch.live.moment import History, Moment
from demo.watch.live.records import Snapshot
from demo.watch.lookout import Lookout, wrap

_flip = pygame.display.flip
_PATIENCE_SECONDS, _REMARK_SECONDS = 10, 6
_FIND_ME = "Move with the arrow keys or WASD, so that the player can be found."


class Watcher:
    def __init__(
        self,
        game: Game,
        given: Actors,
        tell: Callable[[str], None],
        hints: Hints = NO_HINTS,
        open_frame: Callable[[Snapshot], None] = lambda snapshot: None,
    ) -> None:
        self.lookout, self.tell, self.open_frame = (
            Lookout(game, given, hints.steered),
            tell,
            open_frame,
        )
        self.keys = keys.Keys(self.lookout.notice_input)
        self.clocks = Clocks()
        self.history = History()
        self.has_drawn = self.is_paused = self.is_hidden = self.is_broken = False
        self.rooted, self._uses_opengl, self._is_card_at_top = True, False, False
        self._memory: Memory = {}
        self._told: set[str] = set()
        self._remark, self._remark_until = "", 0.0

    def take_over(self) -> None:
        self.keys.take_over()
        self.clocks.take_over()
        for name in ("flip", "update"):
            wrap(pygame.display, name, self.show)
        wrap(pygame.display, "set_mode", self._open_window)
        waiting = threading.Timer(_PATIENCE_SECONDS, self._say_if_nothing_is_drawn)
        waiting.daemon = True
        waiting.start()

    def show(self, usual: Callable[..., None], *args: Any, **keywords: Any) -> None:
        self.has_drawn, screen = True, pygame.display.get_surface()
        if screen and not self.is_broken:
            try:
                if self._uses_opengl:
                    raise ValueError("the game draws with OpenGL")
                self._draw_over(screen)
                return
            except Exception as error:
                self.is_broken = True
                self.tell(
                    f"the overlay has been switched off, and the game goes on without it ({error})"
                )
        usual(*args, **keywords)

    def _open_window(self, usual: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
        # The surface's own flags also say OpenGL when only SDL is using it.
        flags = args[1] if len(args) > 1 else keywords.get("flags", 0)
        self._uses_opengl = bool(flags & pygame.OPENGL)
        return usual(*args, **keywords)

    def _draw_over(self, screen: pygame.Surface) -> None:
        is_new_frame = self.lookout.ends_a_frame()
        if is_new_frame:
            self._observe()
            self._obey(self.keys.taken())
        self._present(screen)
        if self.is_paused and is_new_frame:
            with self.clocks.stopped():
                self._pause(screen)

    def _pause(self, screen: pygame.Surface) -> None:
        try:
            while self.is_paused and keys.STEP not in (pressed := self.keys.taken_in_a_pause()):
                self._obey(pressed)
                self._present(screen)
                time.sleep(0.03)
        finally:
            self.keys.hand_back()

    def _observe(self) -> None:
        lookout, finder = self.lookout, self.lookout.finder
        held, before = keys.direction_held(), lookout.actors
        # Searching costs time, so it is done often only while there is something to learn.
        is_learning = lookout.frames < 30 or (
            any(held) and not (finder.is_sure or finder.given.player)
        )
        lookout.search(held, every=3 if is_learning else 30 if before.enemies else 10)
        player, enemies = lookout.player(), lookout.enemies()
        if not player or lookout.actors[:2] != before[:2]:
            self.history.moments.clear()
        if player:
            actors, reader, names = lookout.actors, lookout.reader, lookout.names
            self.history.moments.append(
                Moment(
                    player,
                    enemies,
                    reader.ranges(actors.range, names),
                    reader.camera(actors.camera, names),
                )
            )
        if lookout.frames % 15 == 0:
            self._say_what_was_chosen()

    def _say_what_was_chosen(self) -> None:
        lookout, finder = self.lookout, self.lookout.finder
        for expression, trouble in lookout.reader.troubles.items():
            if lookout.frames > 120 and expression in finder.given:
                self._announce(f'"{expression}" has not worked in the game so far ({trouble}).')
        if self.history.moments:
            doubt = (
                ""
                if finder.is_sure or finder.given.player
                else " The player was chosen by its name."
            )
            others = [*finder.other_players, *finder.other_enemies][:4]
            instead = f" Other things that you could name: {', '.join(others)}" if others else ""
            self._announce(
                f"Watching with {lookout.actors.as_options}{doubt and '.'}{doubt}",
                instead and f"{'' if doubt else '.'}{instead}",
            )

    def _announce(self, remark: str, more: str = "") -> None:
        if remark not in self._told:
            self._told.add(remark)
            self.tell(remark + more)
            self._remark, self._remark_until = remark, real_seconds() + _REMARK_SECONDS

    def _say_if_nothing_is_drawn(self) -> None:
        if not self.has_drawn:
            self.tell(
                "the game has not called pygame.display.flip or update yet, so there is nothing "
                "to draw on. Ctrl+C stops it."
            )

    def _obey(self, pressed: Sequence[int]) -> None:
        for key in pressed:
            self.is_paused = (self.is_paused != (key == keys.PAUSE)) or key == keys.STEP
            self.rooted ^= key == keys.SWITCH
            self.is_hidden ^= key == keys.HIDE
            if key == keys.OPEN and self.history.moments:
                self.is_paused = True
                self._open_in_the_arena()

    def _open_in_the_arena(self) -> None:
        now = self.history.moments[-1]
        enemies = [(at, reach or 0) for _, at, reach in now.nearest(100)]
        self.open_frame(Snapshot(self.lookout.frames, self.rooted, now.player, 0, enemies))

    def _present(self, screen: pygame.Surface) -> None:
        """A game that repaints only what has changed must find its own pixels as it left them."""
        window, clip = Box(0, 0, *screen.get_size()), screen.get_clip()
        layers = [] if self.is_hidden else self._layers(window)
        areas = [screen.get_rect().clip(area_of(shapes)) for shapes in layers]
        kept = [(screen.subsurface(area).copy(), area) for area in areas if area]
        try:
            Painter().paint(
                screen,
                [],
                [Pane(Box(*area), shapes) for area, shapes in zip(areas, layers, strict=True)],
            )
            _flip()
        finally:
            screen.set_clip(None)
            screen.blits(kept, False)
            screen.set_clip(clip)

    def _layers(self, window: Box) -> list[list[Shape]]:
        named = (
            ("F5", "go on" if self.is_paused else "pause"),
            ("F6", "step"),
            ("F7", "squared" if self.rooted else "rooted"),
            ("F8", "hide"),
            ("F9", "open in the Arena"),
        )
        is_known = self.lookout.actors.player
        remark = (
            self._remark if real_seconds() < self._remark_until else "" if is_known else _FIND_ME
        )
        if (
            self.history.moments
        ):  # the card keeps to the end of the window that the player is not at
            now = self.history.moments[-1]
            down = (now.player[1] - now.camera[1]) / window.h
            self._is_card_at_top = down > (0.3 if self._is_card_at_top else 0.7)
        card, shapes = legend(named, remark, window, is_at_top=self._is_card_at_top)
        if not self.history.moments:
            return [shapes]
        marks, corner = self.history.marks(rooted=self.rooted), self.history.moments[-1].camera
        return [lay_out_overlay(marks, window, corner, self._memory, card), shapes]
