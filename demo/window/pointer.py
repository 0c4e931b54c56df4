"""The mouse: hovering, clicking, dragging and the wheel."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from demo.actions import challenges, editing, playing, viewing
from demo.kit.blocks import Slider
from demo.kit.fields import get
from demo.render.canvas.drawing import Handle
from demo.render.clipping import shifted, unit_toward
from demo.render.sheet import Hotspot
from demo.state.actions import AddEnemyAt, Command, TypeValues
from demo.state.camera import Box, Pixel
from demo.state.desk import Desk
from demo.state.dialogs import Form, Menu
from demo.state.dragging import dragged_value
from demo.state.focus import Focus, OnButton, OnGrip
from demo.window.stage import Stage

_REACH = 8  # how far outside a handle still grabs it
_WOBBLE = 3  # a click may move this far without becoming a drag
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.4, 6
_ZOOM_A_CLICK, _MOST_CLICKS = 1.15, 10  # of the wheel


@dataclass
class _Drag:
    start: Pixel
    move: Callable[[Pixel], None]
    cancel: Callable[[], None]
    moved: bool = False
    # Whether letting go should bring back into view what the drag pushed out of it.
    follows: bool = False


class Pointer:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.session = stage, stage.session
        self.drag: _Drag | None = None
        self._last_click: tuple[float, Pixel] = (-math.inf, (0, 0))

    def move(self, pixel: Pixel, held: bool) -> None:
        self.session.pointer = pixel
        if self.drag and not held:
            self.release()  # let go outside the window
        if self.drag:
            if self.drag.moved or math.dist(pixel, self.drag.start) >= _WOBBLE:
                self.drag.moved, self._last_click = True, (-math.inf, pixel)
                self.session.is_dragging = True
                self.stage.touch()
                self.drag.move(pixel)
        else:
            self._hover(self._target_at(pixel))
            self._play_with(pixel)

    def look_again(self) -> None:
        """A click or a key may have put something else under a mouse that has not moved."""
        if isinstance(self.session.hover, OnButton) and self.session.pointer and not self.drag:
            self._hover(self._target_at(self.session.pointer))

    def leave(self) -> None:
        self.session.pointer = None
        if not self.drag:
            self._hover(None)
            self._play_with(None)

    def press(self, pixel: Pixel, now: float) -> None:
        self.release()
        self.stop_pointing()
        session, screen = self.session, self.stage.screen
        when, where = self._last_click
        double = (
            now - when < _DOUBLE_CLICK_SECONDS and math.dist(pixel, where) < _DOUBLE_CLICK_PIXELS
        )
        self._last_click = (-math.inf, pixel)
        session.message, session.focus_visible = "", False
        _, scrolled = self.stage.scrolling
        if session.is_blank:
            session.is_blank = False
        elif scrolled.most and scrolled.track.holds(pixel):
            self._drag_scrollbar(pixel)
        elif control := screen.control_at(pixel):
            self._press_control(control, pixel)
            if control.place_at:
                self._drag_caret(control.focus, pixel, double)
                self._last_click = (-math.inf if double else now, pixel)
        elif screen.dialog:
            if not screen.dialog.box.holds(pixel):
                self._press_outside_the_dialog()
        elif session.open_desk and session.regions.canvas.holds(pixel):
            self._press_field(session.open_desk)
        elif session.regions.canvas.holds(pixel):
            self._press_canvas(pixel, double)
            self._last_click = (-math.inf if double else now, pixel)
        self.stage.touch()

    def _press_outside_the_dialog(self) -> None:
        """A menu or a notice closes. A form stays, so that a stray click loses no typing."""
        dialog = self.session.dialog
        if isinstance(dialog, Menu):
            self.session.dialog = None
        elif isinstance(dialog, Form) and "Close" in dialog.buttons and dialog.way_out:
            self.stage.do(dialog.way_out)

    def release(self) -> None:
        drag, self.drag = self.drag, None
        if self.session.is_dragging:
            self.session.is_dragging = False
            challenges.judge(self.session)
            self.stage.touch()
        if drag and drag.moved and drag.follows and not viewing.all_in_view(self.session):
            self.stage.do(Command.FIT)

    def cancel(self) -> None:
        if self.drag:
            self.drag.cancel()
            self.drag, self.session.is_dragging = None, False
            self.stage.touch()

    def wheel(self, clicks: float) -> None:
        session, pixel = self.session, self.session.pointer
        _, scrolled = self.stage.scrolling
        if session.dialog or (pixel and scrolled.box.holds(pixel)):
            self.stage.scroll_to(scrolled.offset - 60 * clicks)
        elif not (self.drag or session.open_desk):
            factor = _ZOOM_A_CLICK ** max(-_MOST_CLICKS, min(_MOST_CLICKS, clicks))
            viewing.zoom(session, factor, pixel and self._in_first_game(pixel))
            self.stage.touch()

    def _in_first_game(self, pixel: Pixel, pressed_at: Pixel | None = None) -> Pixel:
        """Both games show one world, so a place in the second is the same place in the first."""
        games = self.stage.screen.canvas.games
        if games and games[1].holds(pressed_at or pixel):
            return pixel[0] - games[1].x + games[0].x, pixel[1] - games[1].y + games[0].y
        return pixel

    def _is_over_a_game_that_follows(self, pixel: Pixel) -> bool:
        motion = self.session.page.motion
        if self.session.dialog or self.session.open_desk or not (motion and motion.follows):
            return False
        canvas = self.stage.screen.canvas
        others = [h for h in canvas.handles if h.grip.path != motion.follows and not h.is_rim]
        is_over_another = any(math.dist(pixel, h.at) <= h.radius + 2 for h in others)
        return not is_over_another and any(game.holds(pixel) for game in canvas.games)

    def _play_with(self, pixel: Pixel | None) -> None:
        # With answers hidden, a class is studying the picture, and it must hold still.
        if pixel and self._is_over_a_game_that_follows(pixel) and not self.session.is_hiding:
            playing.point_at(self.session, self._in_first_game(pixel))
            self.stage.touch()
        else:
            self.stop_pointing()

    def stop_pointing(self) -> None:
        if self.session.pointing:
            playing.interrupt(self.session)
            self.stage.touch()

    def _drag_followed(self, pixel: Pixel, double: bool) -> None:
        """In a game that follows the mouse, a press makes that position part of the set-up."""
        motion = self.session.page.motion
        assert motion
        grip = self.session.figure().grips[motion.follows]
        editing.focus_on(self.session, OnGrip(grip.path))
        if double:
            self.stage.do(TypeValues(grip))
            return
        self._drag_handle(Handle(grip, pixel, 0, pixel), pixel)
        assert self.drag
        self.drag.move(pixel)

    def _hover(self, target: Focus | None) -> None:
        if target != self.session.hover:
            self.session.hover = target
            self.stage.touch()

    def _target_at(self, pixel: Pixel) -> Focus | None:
        if control := self.stage.screen.control_at(pixel):
            return control.focus
        handle = None if self.session.dialog else self._handle_at(pixel)
        return OnGrip(handle.grip.path) if handle else None

    def _handle_at(self, pixel: Pixel) -> Handle | None:
        """The closest handle in reach. A point is chosen before a circle's edge."""
        handles = self.stage.screen.canvas.handles
        if not self.session.regions.canvas.holds(pixel):
            return None

        def miss(handle: Handle) -> float:
            away = math.dist(pixel, handle.at)
            return abs(away - handle.radius) if handle.is_rim else away

        near = [h for h in handles if miss(h) <= _REACH + (0 if h.is_rim else h.radius)]
        near.sort(key=lambda h: (h.is_rim, miss(h) > h.radius, round(miss(h)), h.radius))
        return near[0] if near else None

    def _press_canvas(self, pixel: Pixel, double: bool) -> None:
        session, handle = self.session, self._handle_at(pixel)
        if self._is_over_a_game_that_follows(pixel):
            self._drag_followed(pixel, double)
            return
        if handle is None:
            session.focus = None
            if double and session.page.lesson.roster:
                self.stage.do(AddEnemyAt(pixel))
            else:
                self._drag_ground(pixel)
            return
        editing.focus_on(session, OnGrip(handle.grip.path))
        if double:
            self.stage.do(TypeValues(handle.grip))
        else:
            self._drag_handle(handle, pixel)

    def _drag_handle(self, handle: Handle, start: Pixel) -> None:
        session, grip, gesture = self.session, handle.grip, object()
        anchor = handle.anchor
        if handle.is_rim:
            anchor = shifted(handle.at, unit_toward(handle.at, start), handle.radius)
        anchor = self._in_first_game(anchor, start)

        def move(pixel: Pixel) -> None:
            held_at = pixel[0] + anchor[0] - start[0], pixel[1] + anchor[1] - start[1]
            value = get(session.page.scene, grip.path)
            value = dragged_value(grip, value, held_at, session.viewport, session.snap)
            editing.move(session, grip.path, value, gesture)

        follows = viewing.all_in_view(session)
        self.drag = _Drag(start, move, session.page.bookmark(), follows=follows)

    def _drag_ground(self, start: Pixel) -> None:
        page, viewport = self.session.page, self.session.viewport

        def move(pixel: Pixel) -> None:
            page.camera = viewport.dragged(pixel[0] - start[0], pixel[1] - start[1])

        self.drag = _Drag(start, move, lambda: move(start))

    def _drag_scrollbar(self, start: Pixel) -> None:
        owner, scrolled = self.stage.scrolling
        box = scrolled.box

        def move(pixel: Pixel) -> None:
            middle = (pixel[1] - box.y) / box.h * (box.h + scrolled.most)
            owner.scroll = max(0, min(scrolled.most, middle - box.h / 2))

        self.drag = _Drag(start, move, lambda: None, moved=True)
        move(start)

    def _press_control(self, control: Hotspot, start: Pixel) -> None:
        if control.action:
            self.stage.do(control.action)
        elif not isinstance(self.session.dialog, Menu):  # a menu's search box always takes typing
            (self.session.dialog or self.session).focus = control.focus
        if control.slider:
            self._drag_slider(control.slider, control.box, start)

    def _press_field(self, desk: Desk) -> None:
        self.session.focus = None
        if desk.is_paused or (desk.report and desk.report.grade != "right"):
            self.stage.do(Command.FREEZE)

    def _drag_caret(self, focus: Focus, start: Pixel, double: bool) -> None:
        editor = self.session.text_box
        assert editor

        def place_at(pixel: Pixel) -> int:
            boxes = (each for each in self.stage.screen.controls if each.focus == focus)
            return next((each.place_at(pixel) for each in boxes if each.place_at), editor.caret)

        if double:
            editor.select_word(place_at(start))
            return
        editor.move_to(place_at(start), selecting=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        self.drag = _Drag(
            start, lambda to: editor.move_to(place_at(to), selecting=True), lambda: None
        )

    def _drag_slider(self, slider: Slider, box: Box, start: Pixel) -> None:
        gesture = object()

        def move(pixel: Pixel) -> None:
            along = max(0, min(1, (pixel[0] - box.x - box.h / 2) / (box.w - box.h)))
            stop = slider.stops[round(along * (len(slider.stops) - 1))]
            editing.move(self.session, slider.path, stop, gesture)

        self.drag = _Drag(start, move, self.session.page.bookmark(), moved=True)
        move(start)
