"""Sending pygame's events to the pointer and the keyboard."""

from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame.event import Event

from demo.errors import InputError
from demo.files.decks import natural_order
from demo.state.actions import Command, OpenFiles
from demo.window.key_names import key_name
from demo.window.keyboard import Keyboard
from demo.window.pointer import Pointer
from demo.window.stage import Stage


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
            self.stage.do(OpenFiles(tuple(sorted(dropped, key=natural_order))))

    def _handle(self, event: Event, now: float) -> None:
        stage, pointer, keyboard = self.stage, self.pointer, self.keyboard
        match event.type:
            case pygame.MOUSEMOTION:
                pointer.move(stage.spot_under(event.pos), held=bool(event.buttons[0]))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                pointer.press(stage.spot_under(event.pos), now)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                pointer.release()
            case pygame.MOUSEWHEEL:
                # SDL adds up a trackpad's fractions into y. precise_y holds only the last of them.
                pointer.wheel(event.y)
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
            case pygame.QUIT:
                pointer.release()
                stage.do(Command.QUIT)
