"""What happens at the end of each of a game's frames, and what the function keys do."""

import sys
import threading
import time
from collections.abc import Callable, Sequence

import pygame

from demo.watch.actors import Actors
from demo.watch.game import Game
from demo.watch.hints import NO_HINTS, Hints
from demo.watch.live import keys
from demo.watch.live.clocks import Clocks
from demo.watch.live.display import Display, show_with
from demo.watch.live.follower import Follower
from demo.watch.live.overlay import Overlay
from demo.watch.live.records import Snapshot
from demo.watch.live.remarks import Remarks
from demo.watch.live.zoom import Zoom
from demo.watch.lookout import Lookout

_PATIENCE_SECONDS, _SECONDS_BETWEEN_PAUSED_FRAMES, _MOST_IN_THE_ARENA = 10, 0.03, 100
_SENT = "This frame has been sent to the Arena."
_NOTHING_TO_SEND = "The Arena needs a player. Click its ring, and press F9 again."


class Watcher:
    def __init__(
        self,
        game: Game,
        given: Actors,
        tell: Callable[[str], None],
        hints: Hints = NO_HINTS,
        open_frame: Callable[[Snapshot], None] = lambda snapshot: None,
    ) -> None:
        self.lookout, self.tell, self.open_frame = Lookout(game, given, hints), tell, open_frame
        self.keys, self.clocks, self.zoom = keys.Keys(self.lookout.notice_input), Clocks(), Zoom()
        self.display, self.follower = Display(self._end_frame), Follower(self.lookout, hints)
        self.overlay, self.remarks = Overlay(self.follower, self.zoom), Remarks(self.follower, tell)
        self.has_drawn = self.is_paused = self.is_hidden = self.is_broken = False
        # The answer to F9. It lasts until the next key or click.
        self._answer = ""

    def take_over(self) -> None:
        for part in (self.keys, self.clocks, self.zoom, self.display):
            part.take_over()
        waiting = threading.Timer(_PATIENCE_SECONDS, self._say_if_nothing_is_drawn)
        waiting.daemon = True
        waiting.start()

    def _end_frame(self, screen: pygame.Surface | None, flip: Callable[[], None]) -> bool:
        self.has_drawn = True
        if not screen or self.is_broken:
            return False
        try:
            if self.display.uses_opengl:
                raise ValueError("the game draws with OpenGL")
            self._draw_over(screen, flip)
        except Exception as error:
            self.is_broken = True
            self.tell(
                f"The overlay has been switched off, and the game goes on without it ({error})."
            )
        return not self.is_broken

    def _draw_over(self, screen: pygame.Surface, flip: Callable[[], None]) -> None:
        is_new_frame = self.lookout.ends_a_frame()
        if is_new_frame:
            self._observe(screen)
            self._obey(self.keys.taken())
        if self.is_paused and is_new_frame:
            with self.clocks.stopped(), self.keys.in_a_pause():
                self._pause(screen, flip)
        else:
            own = (
                self.lookout.scope.frames
                if is_new_frame
                else self.lookout.game.frames_under(sys._getframe())
            )
            line = tuple((each.f_code.co_filename, each.f_lineno) for each in own[-1:])
            is_usual = self.overlay.curtain.is_a_usual_frame(line)
            if is_usual:
                self._present(screen, flip)
            else:
                flip()

    def _observe(self, screen: pygame.Surface) -> None:
        self.zoom.end_frame(screen.get_size())
        self.lookout.view = self.zoom.view
        (x, y), (across, down) = pygame.mouse.get_pos(), self.zoom.factors
        self.follower.observe(
            keys.direction_held(),
            (x / across, y / down),
            self.clocks.seconds(),
            has_fired=self.keys.has_fired(),
        )
        self.overlay.end_frame(screen)
        self.remarks.end_frame(is_playing=not self.overlay.curtain.is_down)

    def _pause(self, screen: pygame.Surface, flip: Callable[[], None]) -> None:
        self.overlay.pause()
        self._present(screen, flip)
        while self.is_paused:
            pressed, clicks = self.keys.taken_in_a_pause(takes_clicks=not self.is_hidden)
            if keys.STEP in pressed:
                break
            for at in clicks:
                self._answer = ""
                self.overlay.click(at)
            self._obey(pressed)
            self._present(screen, flip)
            time.sleep(_SECONDS_BETWEEN_PAUSED_FRAMES)
        self._answer = ""
        self.overlay.go_on()

    def _obey(self, pressed: Sequence[int]) -> None:
        for key in pressed:
            self._answer = ""
            self.is_paused = (self.is_paused != (key == keys.PAUSE)) or key in (
                keys.STEP,
                keys.OPEN,
            )
            self.overlay.rooted ^= key == keys.SWITCH
            self.is_hidden ^= key == keys.HIDE
            if key == keys.OPEN:
                self._open_in_the_arena()

    def _open_in_the_arena(self) -> None:
        now = self.follower.now
        self._answer = _SENT if now else _NOTHING_TO_SEND
        if now:
            enemies = [(each.at, each.reach or 0) for each in now.nearest(_MOST_IN_THE_ARENA)]
            frame, rooted = self.lookout.frames, self.overlay.rooted
            self.open_frame(Snapshot(frame, rooted, now.player, now.reach or 0, enemies))

    def _present(self, screen: pygame.Surface, flip: Callable[[], None]) -> None:
        remark = self._answer or ("" if self.is_paused else self.remarks.standing)
        layers = (
            [] if self.is_hidden else self.overlay.layers(screen, remark, pygame.mouse.get_pos())
        )
        show_with(layers, screen, flip)

    def _say_if_nothing_is_drawn(self) -> None:
        if not self.has_drawn:
            self.tell(
                "The game has not called pygame.display.flip or update yet, so there is nothing "
                "to draw on."
            )
