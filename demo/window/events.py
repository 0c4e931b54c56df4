"""Sending pygame's events to the pointer and the keyboard."""

from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame.event import Event

from demo.model.blocks import Do
from demo.model.errors import InputError
from demo.model.scene_files import natural_order
from demo.window.keyboard import Keyboard
from demo.window.pointer import Pointer
from demo.window.stage import Stage

KEY_NAMES = {
    pygame.K_LEFT: "Left", pygame.K_RIGHT: "Right", pygame.K_UP: "Up", pygame.K_DOWN: "Down",
    pygame.K_RETURN: "Enter", pygame.K_KP_ENTER: "Enter", pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab", pygame.K_SPACE: "Space", pygame.K_HOME: "Home", pygame.K_END: "End",
    pygame.K_DELETE: "Delete", pygame.K_BACKSPACE: "Backspace", pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown", pygame.K_F1: "F1", pygame.K_F2: "F2", pygame.K_F10: "F10",
    pygame.K_F11: "F11", pygame.K_KP_PLUS: "+", pygame.K_KP_MINUS: "-",
}  # fmt: skip


def key_name(event: Event) -> str:
    control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not event.mod & pygame.KMOD_ALT
    shift, typed = event.mod & pygame.KMOD_SHIFT, getattr(event, "unicode", "")
    if event.key in KEY_NAMES:
        name = KEY_NAMES[event.key]
        shift = shift and name in ("Tab", "Left", "Right", "Up", "Down")
    elif pygame.K_a <= event.key <= pygame.K_z:
        name, shift = chr(event.key).upper(), shift and control
    elif 0x370 <= event.key < 0x2000 and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        # On a Greek or Cyrillic layout, go by where the key is.
        name, shift = chr(ord("A") + event.scancode - pygame.KSCAN_A), shift and control
    elif typed and typed.isprintable():
        name, shift = typed, False  # punctuation moves about between layouts
    else:
        name, shift = chr(event.key) if 32 < event.key < 127 else "", False
    return name and ("Ctrl+" if control else "") + ("Shift+" if shift else "") + name


class Events:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.pointer = Pointer(stage)
        self.keyboard = Keyboard(stage, self.pointer)
        self._down: dict[int, str] = {}

    def handle(self, events: Sequence[Event], now: float) -> None:
        for index, event in enumerate(events):
            overtaken = index + 1 < len(events) and events[index + 1].type == pygame.MOUSEMOTION
            if event.type == pygame.MOUSEMOTION and overtaken:
                continue
            try:
                self._handle(event, now)
            except InputError as error:
                self.stage.session.message = str(error)
                self.stage.touch()
        if dropped := [Path(event.file) for event in events if event.type == pygame.DROPFILE]:
            self.pointer.release()
            self.stage.session.dialog = None
            self.stage.do(Do("drop", sorted(dropped, key=natural_order)))

    def _handle(self, event: Event, now: float) -> None:
        stage, pointer, keyboard = self.stage, self.pointer, self.keyboard
        match event.type:
            case pygame.MOUSEMOTION:
                pointer.move(event.pos, held=bool(event.buttons[0]))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                pointer.press(event.pos, now)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                pointer.release()
            case pygame.MOUSEWHEEL:
                pointer.wheel(getattr(event, "precise_y", 0) or event.y)
            case pygame.KEYDOWN if name := key_name(event):
                is_repeat = event.key in self._down
                self._down.setdefault(event.key, name)
                keyboard.press(name, is_repeat)
            case pygame.KEYUP:
                keyboard.release(self._down.pop(event.key, ""))
            case pygame.TEXTINPUT:
                keyboard.type_text(event.text)
            case pygame.WINDOWLEAVE:
                pointer.leave()
            case pygame.WINDOWFOCUSLOST:
                pointer.release()
                keyboard.held.clear()
                self._down.clear()
            case pygame.VIDEORESIZE:
                stage.resize(event.w, event.h)
            case pygame.QUIT:
                pointer.release()
                stage.do(Do("quit"))
