"""The keyboard. Keys arrive as names, such as "Ctrl+Z" or "Left"."""

from demo.actions import editing, forms, lesson_menu, playing, viewing
from demo.kit.blocks import Slider
from demo.kit.fields import get
from demo.kit.grips import Grip
from demo.render.sheet import Hotspot
from demo.state.actions import (
    Action,
    AddEnemyAt,
    Command,
    FlipSwitch,
    PickOption,
    PressButton,
    TypeValues,
)
from demo.state.camera import Pixel
from demo.state.desk import Desk
from demo.state.dialogs import Form, Menu
from demo.state.dragging import nudged_value
from demo.state.focus import Focus, OnEditor, OnEntry, OnGrip
from demo.state.requests import CopyText, Errand
from demo.state.shortcuts import BY_KEY, unavailable
from demo.state.text_boxes import TextBox
from demo.window.pointer import Pointer
from demo.window.stage import Stage
from mathcore import Vec2

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_REPEATING = {Command.UNDO, Command.REDO, Command.STEP, Command.ZOOM_IN, Command.ZOOM_OUT}
_USABLE_IN_A_DRAG = (Command.SQUARED, Command.ROOTED, Command.SWITCH, Command.SNAP, Command.PLAY)
_MENUS = {Command.LESSONS, Command.HELP, Command.MORE}
_SCROLL_KEYS = {"Ctrl+Up": -80, "Ctrl+Down": 80}
# An arrow key goes to a control at least this many pixels further on, and prefers one in line.
_LEAST_AHEAD, _COST_OF_SIDEWAYS = 8, 3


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
        session, motion = self.session, self.session.page.motion
        is_steering = motion and motion.steered and (x or y) and not session.focus_visible
        return Vec2(x, y * session.viewport.y_sign) if is_steering else Vec2(0, 0)

    def press(self, key: str, is_repeat: bool = False) -> None:
        session = self.session
        if not is_repeat:
            is_letter = len(key) == 1 or key == "Space"
            self._opened_by = key if is_letter and session.text_box is None else ""
            session.message = ""
        self.held.add(key)
        try:
            if session.is_blank:
                session.is_blank = is_repeat  # any key brings the picture back, and does no more
            elif key == "Esc":
                self._escape()
            elif isinstance(session.dialog, Menu) and key in (*ARROWS, "Enter"):
                self._in_dialog(key, is_repeat)
            elif session.text_box and self._edit(session.text_box, key):
                self.text_changed()
            elif key in ("Tab", "Shift+Tab"):
                self._tab(1 if key == "Tab" else -1)
            elif key in _SCROLL_KEYS:
                self.stage.scroll_to(self.stage.scrolling[1].offset + _SCROLL_KEYS[key])
            elif session.entry and key == "Enter":
                if not is_repeat:
                    self._do(PressButton(0) if session.dialog else Command.CHECK)
            elif session.text_box and (len(key) == 1 or key == "Space"):
                pass  # arrives again as typed text
            elif session.dialog:
                self._in_dialog(key, is_repeat)
            elif session.open_desk:
                self._at_the_desk(session.open_desk, key, is_repeat)
            else:
                self._on_page(key, is_repeat)
        finally:
            self.stage.touch()

    def release(self, key: str) -> None:
        self.held.discard(key)
        self._gesture = object()

    def type_text(self, text: str) -> None:
        if self.session.text_box and self._opened_by not in self.held:
            self.session.text_box.insert(text)
            self.text_changed()

    def text_changed(self) -> None:
        lesson_menu.search_changed(self.session)
        self.stage.touch()
        if self.session.open_desk:
            self.stage.show(self.stage.screen.panel.sheet.caret)

    def _edit(self, box: TextBox, key: str) -> bool:
        """Act on a key if it is one for editing text, and say whether it was."""
        if key == "Ctrl+V":
            self.session.requests.append(Errand.PASTE)
        elif key not in ("Ctrl+C", "Ctrl+X"):
            return box.press(key)
        elif box.selection:
            self.session.requests.append(CopyText(box.selection))
            if key == "Ctrl+X":
                box.insert("")
        return True

    def _at_the_desk(self, desk: Desk, key: str, is_repeat: bool) -> None:
        """With the focus on nothing, plain keys belong to the game."""
        session, control, command = self.session, self._focused_control(), BY_KEY.get(key)
        if key in ARROWS and control:
            self._move_focus(ARROWS[key])
        elif key in ("PageDown", "PageUp"):
            self._turn_a_page(key)
        elif is_repeat:
            return
        elif key in ("Enter", "Space") and control and control.action:
            self._do(control.action)
        elif key == "Enter" and desk.mission:
            session.focus = OnEditor()
        elif key == "Enter" and (desk.crash or desk.picture.status.is_over):
            self._do(Command.YOUR_GAME)
        elif key in (*ARROWS, "Space", "Enter", *"WASD"):
            if desk.is_paused or desk.is_frozen or (desk.mission and key == "Space"):
                self._do(Command.FREEZE)
        elif key == "T" and not desk.mission:
            self._do(Command.GAME_TRIANGLES)
        elif command and (len(key) > 1 or not unavailable(session, command)):
            self._do(command)

    def _turn_a_page(self, key: str) -> None:
        scrolled = self.stage.scrolling[1]
        self.stage.scroll_to(
            scrolled.offset + scrolled.box.h * (0.8 if key == "PageDown" else -0.8)
        )

    def _do(self, action: Action) -> None:
        if action not in _USABLE_IN_A_DRAG:
            self.pointer.release()  # the action may remove what is being dragged
        self.stage.do(action)

    def _escape(self) -> None:
        session = self.session
        if self.pointer.drag:
            self.pointer.cancel()
        elif isinstance(session.dialog, Form) and session.dialog.way_out:
            self._do(session.dialog.way_out)
        elif session.dialog:
            session.dialog = None
        elif session.open_desk and not (session.focus or session.open_desk.mission):
            self._do(Command.FREEZE)
        elif session.open_desk:
            session.focus = None
        elif session.attempt:
            self._do(Command.LEAVE)
        elif session.example:
            self._do(Command.MISSIONS)
        elif session.page.in_game:
            self._do(Command.STOP)
        elif session.presenting:
            self._do(Command.PRESENT)
        else:
            session.focus, session.focus_visible = None, False

    def _on_page(self, key: str, is_repeat: bool) -> None:
        if key == "Enter":
            # Stop the mouse's game first, or a button would copy its values into the set-up.
            self.pointer.stop_pointing()
        session, control, command = self.session, self._focused_control(), BY_KEY.get(key)
        if key in ARROWS and session.presenting and not (session.playing and session.page.in_game):
            if not is_repeat:  # some clickers send the arrow keys
                self._do(Command.NEXT if sum(ARROWS[key]) > 0 else Command.PREVIOUS)
        elif key in ("B", ".") and session.presenting:
            if not is_repeat:  # a clicker's blank key sends one of these
                self._do(Command.BLANK)
        elif key in ARROWS:
            if session.playing and session.page.in_game:
                session.focus_visible = False
            if not session.focus_visible and playing.steer(session):
                return
            if control and control.slider:
                self._slide(control.slider, ARROWS[key])
            elif control:
                self._move_focus(ARROWS[key])
            elif not self.pointer.drag:
                self._nudge(ARROWS[key])
        elif arrow := ARROWS.get(key.removeprefix("Shift+")):
            session.page.camera = session.viewport.dragged(-40 * arrow[0], -40 * arrow[1])
        elif command and (not is_repeat or command in _REPEATING):
            self._do(self._meant_by(command, control))

    def _meant_by(self, command: Command, control: Hotspot | None) -> Action:
        """Enter works the focused control, and a new enemy goes under the pointer."""
        session, pointer = self.session, self.session.pointer
        if command is Command.TYPE and control and control.slider:
            return TypeValues(Grip(control.slider.name, control.slider.path))
        if command is Command.TYPE and control and control.action:
            return control.action
        is_over_canvas = pointer and session.viewport.box.holds(pointer)
        if command is Command.ADD and pointer and is_over_canvas and session.page.lesson.roster:
            return AddEnemyAt(pointer)
        return command

    def _in_dialog(self, key: str, is_repeat: bool) -> None:
        dialog, control = self.session.dialog, self._focused_control()
        if key in ARROWS:
            self._move_focus(ARROWS[key])
        elif key in ("PageDown", "PageUp") and not self.stage.scrolling[1].most:
            lesson_menu.turn_the_shelf(self.session, 1 if key == "PageDown" else -1)
        elif key in ("PageDown", "PageUp"):
            self._turn_a_page(key)
        elif is_repeat:
            return
        elif key in ("Enter", "Space") and control and control.action:
            submits = key == "Enter" and isinstance(control.action, FlipSwitch | PickOption)
            self._do(PressButton(0) if submits else control.action)
        elif BY_KEY.get(key) in _MENUS and isinstance(dialog, Menu):
            self.session.dialog = None
        elif key in BY_KEY and key != "Enter" and (isinstance(dialog, Menu) or key == "Ctrl+Q"):
            self._do(BY_KEY[key])

    def _nudge(self, arrow: Pixel) -> None:
        session = self.session
        playing.interrupt(session)
        if grip := forms.active_grip(session):
            editing.focus_on(session, OnGrip(grip.path))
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
        return next((control for control in self._controls() if control.focus == focus), None)

    def _tab(self, by: int) -> None:
        session = self.session
        grips = [] if session.dialog or session.open_desk else map(OnGrip, session.figure().grips)
        order: list[Focus] = [*grips, *dict.fromkeys(c.focus for c in self._controls())]
        # The editor keeps Tab for itself, so it comes last, or nothing after it could be reached.
        order.sort(key=lambda each: each == OnEditor())
        focus = (session.dialog or session).focus
        index = order.index(focus) + by if focus and focus in order else min(by, 0)
        self._focus(order[index % len(order)])

    def _move_focus(self, arrow: Pixel) -> None:
        """Go to the nearest control in that direction. With none there, scroll that way."""
        current = self._focused_control()
        if current is None:
            self._tab(1)
            return
        x, y = current.box.center
        options: list[tuple[float, int, Focus]] = []
        for control in self._controls():
            dx, dy = control.box.center[0] - x, control.box.center[1] - y
            ahead, aside = dx * arrow[0] + dy * arrow[1], abs(dx * arrow[1] + dy * arrow[0])
            if ahead > _LEAST_AHEAD:
                options.append((ahead + _COST_OF_SIDEWAYS * aside, len(options), control.focus))
        if options:
            self._focus(min(options)[2])
        else:
            self.stage.scroll_to(self.stage.scrolling[1].offset + 80 * arrow[1])

    def _focus(self, focus: Focus) -> None:
        session, scrolled = self.session, self.stage.scrolling[1]
        session.focus_visible = True
        if session.dialog:
            session.dialog.focus = focus
        else:
            editing.focus_on(session, focus)
        if session.entry and isinstance(focus, OnEntry):
            session.entry.select_all()
        for control in scrolled.sheet.hotspots:
            if control.focus == focus:
                above = scrolled.box.y - control.box.y
                below = control.box.bottom - scrolled.box.bottom
                self.stage.scroll_to(scrolled.offset - max(above + 40, 0) + max(below + 40, 0))
                break
