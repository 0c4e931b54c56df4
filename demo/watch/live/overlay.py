"""All that is drawn over a frame: the marks, the legend, and in a pause the things to click."""

import pygame

from demo.kit.inks import Ink
from demo.kit.marks import Knob, Mark, Segment, Trail
from demo.render.canvas import overlay_cards as cards
from demo.render.canvas.labels import Memory
from demo.render.canvas.overlay import lay_out_overlay
from demo.render.shapes import Shape
from demo.state.camera import Box
from demo.watch.live.berth import Berth
from demo.watch.live.choosing import Thing, things_in
from demo.watch.live.curtain import Curtain
from demo.watch.live.follower import Follower
from demo.watch.live.zoom import Zoom
from demo.watch.places import XY
from mathcore import distance, in_range

_DOTS = {
    Ink.PLAYER: cards.Swatch(0, "dot", Ink.PLAYER, "player"),
    Ink.ENEMY: cards.Swatch(1, "dot", Ink.ENEMY, "enemy"),
}
_CLICK_REACH = 45
# How far outside the window the player may stray before the marks cannot be trusted.
_STRAY = 100
_CHOICES = ("This is the player", "This is an enemy")
_PAUSED = "Paused. Click a small ring to choose the player or an enemy."
_OUTSIDE = "The player's position is outside the window, so nothing is marked."


class Overlay:
    def __init__(self, follower: Follower, zoom: Zoom) -> None:
        self.follower, self.zoom, self.curtain = follower, zoom, Curtain()
        self.rooted = True
        # In a pause: all that can be clicked, and the one that has been.
        self._things: list[Thing] | None = None
        self._asked_about: Thing | None = None
        self._berth, self._card_size = Berth(), (0.0, 0.0)
        self._explained: set[cards.Swatch] = set()
        self._memory: Memory = {}
        if follower.given.player:
            self.curtain.lift()

    def end_frame(self, screen: pygame.Surface) -> None:
        if now := self.follower.now:
            spots = now.player, *(each.at for each in self.follower.enemies[:3])
            self.curtain.look(screen, [self._in_the_window(at) for at in spots])
            self._berth.player = self._in_the_window(now.player)
        if any(self._card_size):
            self._berth.look(screen, self._card_size)

    def pause(self) -> None:
        self._things = things_in(self.follower.lookout, self._corner, self.zoom.view)

    def go_on(self) -> None:
        self._things = self._asked_about = None

    def click(self, at: XY) -> None:
        asked, self._asked_about = self._asked_about, None
        rows = self._menu(asked, at)[0] if asked else []
        actions = self.follower.take_as_the_player, self.follower.take_as_an_enemy
        for row, action in zip(rows, actions, strict=False):
            if asked and row.holds(at):
                action(asked)
                self.curtain.lift()
                return
        self._asked_about = self._thing_near(at)

    def layers(self, screen: pygame.Surface, remark: str, mouse: XY) -> list[list[Shape]]:
        """From back to front."""
        window, now = Box(0, 0, *screen.get_size()), self.follower.now
        marks: list[Mark] = []
        if now and not self.curtain.is_down:
            if window.grown(_STRAY).holds(self._in_the_window(now.player)):
                marks = self.follower.marks(rooted=self.rooted, zoom=self.zoom.factors[0])
            else:
                remark = remark or _OUTSIDE
        card, legend = self._legend(screen, marks, remark)
        covered, rings, menu = [card], list[Shape](), list[Shape]()
        if self._things is not None:
            lit = self._asked_about or self._thing_near(mouse)
            rings = cards.rings([(self._in_the_window(e.at), e is lit) for e in self._things])
        if self._asked_about:
            rows, menu = self._menu(self._asked_about, mouse)
            covered += [row.grown(4) for row in rows]
        drawn = lay_out_overlay(
            marks, window, self._corner, self.zoom.factors, self._memory, covered
        )
        return [layer for layer in (rings, drawn, legend, menu) if layer]

    def _legend(
        self, screen: pygame.Surface, marks: list[Mark], remark: str
    ) -> tuple[Box, list[Shape]]:
        """Once a kind of mark has been seen it stays in the legend, which then keeps its size."""
        is_paused = self._things is not None
        self._explained.update(filter(None, map(_swatch_for, marks)))
        keys = (
            ("F5", "go on" if is_paused else "pause"),
            ("F6", "step"),
            ("F7", "d²" if self.rooted else "d"),
            ("F8", "hide"),
            ("F9", "Arena"),
        )
        remark = remark or (_PAUSED if self._things else "")
        card = cards.Legend(remark, tuple(sorted(self._explained)), keys, screen.get_width())
        if (size := cards.size_of(card)) != self._card_size:
            self._card_size = size
            self._berth.settle(screen, size)
        box = self._berth.box(size, screen.get_size())
        return box, cards.legend(card, box)

    def _menu(self, thing: Thing, mouse: XY) -> tuple[list[Box], list[Shape]]:
        window = Box(0, 0, *self.zoom.window)
        return cards.menu(_CHOICES, self._in_the_window(thing.at), window, mouse)

    def _thing_near(self, at: XY) -> Thing | None:
        near = [
            e for e in self._things or () if in_range(self._in_the_window(e.at), at, _CLICK_REACH)
        ]
        return min(near, key=lambda e: distance(self._in_the_window(e.at), at), default=None)

    @property
    def _corner(self) -> XY:
        return self.follower.now.camera if self.follower.now else (0, 0)

    def _in_the_window(self, at: XY) -> XY:
        (x, y), (across, down) = self._corner, self.zoom.factors
        return (at[0] - x) * across, (at[1] - y) * down


def _swatch_for(mark: Mark) -> cards.Swatch | None:
    match mark:
        case Knob():
            return _DOTS[mark.ink]
        case Segment(arrow=True):
            return cards.Swatch(2, "arrow", mark.ink, "speed")
        case Trail(dashed=False):
            return cards.Swatch(3, "line", mark.ink, "shot")
        case Trail():
            return cards.Swatch(4, "dots", mark.ink, "its aim")
    return None
