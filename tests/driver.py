"""Working the app as a user does, through pygame events, with no real window."""

import math
from unittest.mock import patch

import pygame
from PIL import Image
from pygame.event import Event

from demo.actions.paging import open_lesson, open_tab
from demo.cli import main
from demo.files.settings_file import SettingsFile
from demo.lessons import LESSONS
from demo.render.fonts import text_width
from demo.render.shapes import Text
from demo.state.actions import PressButton
from demo.state.focus import OnEditor
from demo.state.session import Session
from demo.state.settings import Settings
from demo.window.display import Display
from demo.window.key_names import KEY_NAMES
from demo.window.loop import Window

KEY_CODES = {name: code for code, name in reversed(KEY_NAMES.items())}
IDS = [lesson.id for lesson in LESSONS]


def key_events(name):
    mod = 0
    for prefix, flag in (("Ctrl+", pygame.KMOD_LCTRL), ("Shift+", pygame.KMOD_LSHIFT)):
        if name.startswith(prefix):
            name, mod = name.removeprefix(prefix), mod | flag
    code = KEY_CODES.get(name) or ord(name.lower())
    typed = name if len(name) == 1 and not mod & pygame.KMOD_CTRL else ""
    down = Event(pygame.KEYDOWN, key=code, mod=mod, unicode=typed, scancode=0)
    text = [Event(pygame.TEXTINPUT, text=typed)] if typed else []
    return [down, *text, Event(pygame.KEYUP, key=code, mod=mod)]


def motion(pixel, held=False):
    return Event(pygame.MOUSEMOTION, pos=pixel, buttons=(int(held), 0, 0))


def button(kind, pixel):
    return Event(kind, pos=pixel, button=1)


class App:
    def __init__(self, lesson="arena", size=(1280, 800), theme="light", scale=1.0, races=False):
        self.session = Session(LESSONS, Settings(theme, scale))
        lesson, _, tab = lesson.partition("/")
        open_lesson(self.session, lesson)
        open_tab(self.session, tab)
        self.window = Window(self.session, Display(size, False), SettingsFile())
        if not races:
            self.window.background.want = lambda *job: None
        self.send()

    @classmethod
    def started(cls, *words, size=(960, 600)):
        """As the command opens it, with whatever is in the store."""
        app, windows = cls.__new__(cls), []
        with patch.object(Window, "run", lambda window: windows.append(window)):
            assert main([*map(str, words), "--size", "{}x{}".format(*size)]) == 0
        (app.window,) = windows
        app.session = app.window.session
        app.window.background.want = lambda *job: None
        app.send()
        return app

    def picture(self):
        surface = self.window.display.surface
        return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))

    def wait(self, seconds=2):
        for _ in range(round(seconds * 4)):
            self.send(seconds=0.25)

    def play(self, seconds=0.0):
        """Let a mission's process answer, and then play on for so long."""
        for frame in range(1 + round(seconds * 20)):
            if reply := self.window.desk_runner.reply:
                reply.result(60)
            self.send(seconds=0.05 * bool(frame))

    def finish(self):
        """Let the My game page come to the end of its task."""
        while self.session.my_game and self.session.my_game.task:
            self.send()
            if work := self.window.game_runner.work:
                work.outcome.exception(90)

    def write(self, code):
        """Replace all that is in a mission's editor, and run it."""
        self.session.focus = OnEditor()
        self.press("Ctrl+A")
        self.send(Event(pygame.TEXTINPUT, text=code))
        self.press("Ctrl+Enter")
        self.play()

    def answer(self, text):
        """Press the open form's button."""
        self.click_control(PressButton(list(self.session.dialog.buttons).index(text)))

    def fill_in(self, key, text):
        self.press(key)
        self.send(Event(pygame.TEXTINPUT, text=str(text)))
        self.press("Enter")

    @property
    def scene(self):
        return self.session.page.scene

    @property
    def screen(self):
        return self.window.stage.screen

    @property
    def text(self):
        """Every word on screen."""
        panes = self.screen.panes + self.screen.overlays
        text, end = "", (0, 0)
        for run in (s for pane in panes for s in pane.shapes if isinstance(s, Text)):
            text += run.text if math.dist(end, (run.x, run.baseline)) < 0.1 else f" {run.text}"
            end = run.x + text_width(run.text, run.font), run.baseline
        return " ".join(text.split())

    def send(self, *events, seconds=0.0):
        self.window.frame(list(events), seconds)

    def press(self, *names):
        for name in names:
            self.send(*key_events(name))

    def type(self, text):
        for character in text:
            down, *_, up = key_events("Space" if character == " " else character.lower()[0])
            self.send(down, Event(pygame.TEXTINPUT, text=character), up)

    def do(self, action):
        self.window.stage.do(action)
        self.send()

    def pixel(self, point):
        return self.in_window(self.session.viewport.project(point))

    def in_window(self, spot):
        return tuple(round(part * self.window.stage.scale) for part in spot)

    def hold(self, start, end):
        self.send(motion(start), button(pygame.MOUSEBUTTONDOWN, start))
        self.send(motion(((start[0] + end[0]) // 2, (start[1] + end[1]) // 2), held=True))
        self.send(motion(end, held=True))

    def drag(self, start, end):
        self.hold(start, end)
        self.send(button(pygame.MOUSEBUTTONUP, end))

    def click(self, pixel, times=1):
        presses = [button(pygame.MOUSEBUTTONDOWN, pixel), button(pygame.MOUSEBUTTONUP, pixel)]
        self.send(motion(pixel), *presses * times)

    def click_control(self, action):
        control = next(c for c in self.screen.controls if c.action == action)
        self.click(self.in_window(control.box.center))

    def drop(self, *paths):
        self.send(*(Event(pygame.DROPFILE, file=str(path)) for path in paths))
