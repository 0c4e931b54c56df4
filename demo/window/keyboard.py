"""The keyboard. Keys arrive as names, such as "Ctrl+Z" or "Left"."""

from collections.abc import Hashable

from demo.actions import editing, forms, viewing
from demo.model.blocks import Do, Slider
from demo.model.camera import Pixel
from demo.model.commands import BY_KEY
from demo.model.dialogs import Form, Menu
from demo.model.dragging import nudged_value
from demo.model.fields import get
from demo.model.marks import Grip
from demo.render.sheet import Hotspot
from demo.window.pointer import Pointer
from demo.window.stage import Stage
from mathcore import Vec2

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_REPEATING = {"undo", "redo", "step", "zoom_in", "zoom_out"}
_EDITING_KEYS = {"Left", "Right", "Home", "End", "Backspace", "Delete", "Ctrl+A"}
_SCROLL_KEYS = {"Ctrl+Up": -80, "Ctrl+Down": 80}


class Keyboard:
    def __init__(self, stage: Stage, pointer: Pointer) -> None:
        self.stage, self.session, self.pointer = stage, stage.session, pointer
        self.held: set[str] = set()
        self._gesture = object()
        # The letter that opened a text box must not also type into it.
        self._opened_by = ""

    @property
    def steering(self) -> Vec2:
        """The arrow keys held, as a direction in the world."""
        x, y = (sum(ARROWS[key][axis] for key in self.held & ARROWS.keys()) for axis in (0, 1))
        return Vec2(x, y * self.session.viewport.y_sign) if self._is_steering else Vec2(0, 0)

    @property
    def _is_steering(self) -> bool:
        motion = self.session.page.lesson.motion
        return bool(self.session.playing and motion and motion.is_game)

    def press(self, key: str, is_repeat: bool = False) -> None:
        session = self.session
        screen = self.stage.screen  # so that the session's grips and viewport are current
        if not is_repeat:
            is_letter = len(key) == 1 or key == "Space"
            self._opened_by = key if is_letter and session.entry is None else ""
            session.message = ""
        self.held.add(key)
        try:
            if key == "Esc":
                self._escape()
            elif key in ("Tab", "Shift+Tab"):
                self._tab(1 if key == "Tab" else -1)
            elif key in _SCROLL_KEYS:
                self.stage.scroll_to((screen.dialog or screen.panel).offset + _SCROLL_KEYS[key])
            elif session.entry and key in _EDITING_KEYS:
                session.entry.press(key)
            elif session.entry and key == "Ctrl+V":
                session.requests.append(Do("paste"))
            elif session.entry and key == "Enter":
                if not is_repeat:
                    self.stage.do(Do("button", 0) if session.dialog else Do("check"))
            elif session.entry and (len(key) == 1 or key == "Space"):
                pass  # arrives again as typed text
            elif session.dialog:
                self._in_dialog(key, is_repeat)
            else:
                self._on_page(key, is_repeat)
        finally:
            self.stage.touch()

    def release(self, key: str) -> None:
        self.held.discard(key)
        self._gesture = object()

    def type_text(self, text: str) -> None:
        if self.session.entry and self._opened_by not in self.held:
            self.session.entry.insert(text)
            self.stage.touch()

    def _escape(self) -> None:
        session = self.session
        if self.pointer.drag:
            self.pointer.cancel()
        elif session.dialog:
            session.dialog = None
        elif session.attempt:
            self.stage.do(Do("leave"))
        elif session.page.in_game:
            self.stage.do(Do("stop"))
        else:
            session.focus = None

    def _on_page(self, key: str, is_repeat: bool) -> None:
        session, control, name = self.session, self._focused_control(), BY_KEY.get(key)
        if key in ARROWS:
            if self._is_steering:
                return
            if control and control.slider:
                self._slide(control.slider, ARROWS[key])
            elif control:
                self._move_focus(ARROWS[key])
            elif not self.pointer.drag:
                self._nudge(ARROWS[key])
        elif arrow := ARROWS.get(key.removeprefix("Shift+")):
            session.page.camera = session.viewport.dragged(-40 * arrow[0], -40 * arrow[1])
        elif name and (not is_repeat or name in _REPEATING):
            if name not in ("squared", "rooted", "switch", "snap", "play"):
                self.pointer.release()  # what was held may be about to go
            if key == "Enter" and control:
                slider = control.slider
                self.stage.do(
                    Do("type", Grip(slider.name, slider.path)) if slider else control.action
                )
            elif name == "add" and session.pointer and session.viewport.box.holds(session.pointer):
                self.stage.do(Do("add", session.pointer))
            else:
                self.stage.do(Do(name))

    def _in_dialog(self, key: str, is_repeat: bool) -> None:
        dialog, control = self.session.dialog, self._focused_control()
        scrolled = self.stage.scrolling[1]
        if key in ARROWS:
            self._move_focus(ARROWS[key])
        elif key in ("PageDown", "PageUp"):
            by = scrolled.box.h * (0.8 if key == "PageDown" else -0.8)
            self.stage.scroll_to(scrolled.offset + by)
        elif is_repeat:
            return
        elif key in ("Enter", "Space") and control:
            submits = key == "Enter" and isinstance(dialog, Form) and control.action.name == "flip"
            self.stage.do(Do("button", 0) if submits else control.action)
        elif BY_KEY.get(key) in ("lessons", "help", "more") and isinstance(dialog, Menu):
            self.session.dialog = None
        elif key in BY_KEY and key != "Enter" and (isinstance(dialog, Menu) or key == "Ctrl+Q"):
            self.stage.do(Do(BY_KEY[key]))

    def _nudge(self, arrow: Pixel) -> None:
        session = self.session
        if grip := forms.active_grip(session):
            editing.focus_on(session, grip.path)
            session.focus_visible = True
            value = get(session.page.scene, grip.path)
            value = nudged_value(grip, value, arrow, session.viewport, session.snap)
            with viewing.following(session):
                editing.move(session, grip.path, value, (self._gesture, grip.path))

    def _slide(self, slider: Slider, arrow: Pixel) -> None:
        if arrow[0] - arrow[1] > 0:
            stop = min((s for s in slider.stops if s > slider.value), default=slider.value)
        else:
            stop = max((s for s in slider.stops if s < slider.value), default=slider.value)
        editing.move(self.session, slider.path, stop, (self._gesture, slider.path))

    def _controls(self) -> list[Hotspot]:
        return [control for control in self.stage.screen.controls if control.takes_focus]

    def _focused_control(self) -> Hotspot | None:
        focus = (self.session.dialog or self.session).focus
        return next((control for control in self._controls() if control.action == focus), None)

    def _tab(self, by: int) -> None:
        session = self.session
        grips = [] if session.dialog else session.grips
        order: list[Hashable] = [*grips, *dict.fromkeys(c.action for c in self._controls())]
        focus = (session.dialog or session).focus
        index = order.index(focus) + by if focus in order else min(by, 0)
        self._focus(order[index % len(order)])

    def _move_focus(self, arrow: Pixel) -> None:
        """To the nearest control in that direction. With none there, scroll that way."""
        current = self._focused_control()
        if current is None:
            self._tab(1)
            return
        x, y = current.box.center
        options: list[tuple[float, int, Do]] = []
        for control in self._controls():
            dx, dy = control.box.center[0] - x, control.box.center[1] - y
            ahead, aside = dx * arrow[0] + dy * arrow[1], abs(dx * arrow[1] + dy * arrow[0])
            if ahead > 8:
                options.append((ahead + 3 * aside, len(options), control.action))
        if options:
            self._focus(min(options)[2])
        else:
            self.stage.scroll_to(self.stage.scrolling[1].offset + 80 * arrow[1])

    def _focus(self, key: Hashable) -> None:
        session, scrolled = self.session, self.stage.scrolling[1]
        session.focus_visible = True
        if session.dialog:
            session.dialog.focus = key
        else:
            editing.focus_on(session, key)
        if session.entry:
            session.entry.selected = True
        for control in scrolled.sheet.hotspots:
            if control.action == key:
                above, below = (
                    scrolled.box.y - control.box.y,
                    control.box.bottom - scrolled.box.bottom,
                )
                self.stage.scroll_to(scrolled.offset - max(above + 40, 0) + max(below + 40, 0))
                break
