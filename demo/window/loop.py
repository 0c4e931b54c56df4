"""The main loop: take events, let time pass, and paint only if something changed."""

import os
import subprocess
import time
from collections.abc import Iterable
from pathlib import Path

import pygame

from demo.actions import touring
from demo.actions.playing import pass_time
from demo.errors import InputError
from demo.files.settings_file import SettingsFile
from demo.homework.remarking import mark_again
from demo.kit.motion import FRAMES_A_SECOND
from demo.memory import keep_memory_warm
from demo.render.output.export import export
from demo.render.output.painter import Painter
from demo.render.scaling import scaled_box
from demo.state.dialogs import Menu
from demo.state.focus import OnButton, OnEditor, OnEntry, OnGrip, OnSlider
from demo.state.requests import CopyText, EditInNotepad, Errand, ExportPicture, Request, Worksheet
from demo.state.session import Session
from demo.window.background import Background
from demo.window.clipboard import copy_text, pasted_text
from demo.window.desk_runner import DeskRunner
from demo.window.display import Display
from demo.window.events import Events
from demo.window.game_runner import GameRunner
from demo.window.keeper import Keeper
from demo.window.stage import Stage

# A window that is left alone looks for events less often, which spares a laptop's battery.
_SECONDS_BEFORE_RESTING, _RESTING_RATE = 2, 30

_CURSORS: dict[type, int] = {
    OnGrip: pygame.SYSTEM_CURSOR_SIZEALL,
    OnButton: pygame.SYSTEM_CURSOR_HAND,
    OnSlider: pygame.SYSTEM_CURSOR_HAND,
    OnEntry: pygame.SYSTEM_CURSOR_IBEAM,
    OnEditor: pygame.SYSTEM_CURSOR_IBEAM,
    type(None): pygame.SYSTEM_CURSOR_ARROW,
}


def _edit_in_notepad(path: Path) -> None:
    """Windows' own way to open a .py file would run it."""
    try:
        subprocess.Popen([Path(os.environ["SYSTEMROOT"], "system32", "notepad.exe"), path])
    except OSError as error:
        raise InputError(f"Notepad could not be started: {error.strerror}.") from error


class Window:
    """The app's window. Each call of ``frame`` is one turn of the main loop."""

    def __init__(self, session: Session, display: Display, settings_file: SettingsFile) -> None:
        self.session, self.display, self.settings_file = session, display, settings_file
        self.stage = Stage(session, display.surface.get_size(), display.density)
        self.keeper = Keeper(session)
        self.events = Events(self.stage)
        self.painter = Painter()
        self.background = Background()
        self.desk_runner = DeskRunner(self.stage)
        self.game_runner = GameRunner(self.stage)
        keep_memory_warm()
        self.is_open = True
        self._seconds_quiet = 0.0
        self._saved_settings = session.settings
        # The size, the screen's scale and the projector switch that the painter was made for.
        self._painted_for = (0, 0), 0.0, False

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            self.frame([], 0)
            while self.is_open:
                is_resting = self._seconds_quiet > _SECONDS_BEFORE_RESTING
                seconds = clock.tick(_RESTING_RATE if is_resting else FRAMES_A_SECOND) / 1000
                self.frame(pygame.event.get(), seconds)
        finally:
            self.keeper.keep(is_closing=True)
            self.background.stop()
            self.desk_runner.stop()
            self.game_runner.stop()

    def frame(self, events: list[pygame.event.Event], seconds: float) -> None:
        session, stage = self.session, self.stage
        self.events.handle(events, time.monotonic())
        if pass_time(session, seconds, self.events.keyboard.steering):
            stage.touch()
        if not self.events.pointer.drag and touring.notice(session):
            stage.touch()
        self._update_experiment()
        while session.requests:
            try:
                self._carry_out(session.requests.pop(0))
            except InputError as error:
                session.message = str(error)
            stage.touch()
        try:
            self.desk_runner.pass_time(seconds, self.events.keyboard.held)
        except InputError as error:
            session.message = str(error)
            stage.touch()
        self.game_runner.pass_time(seconds)
        if session.settings != self._saved_settings:
            trouble = self.settings_file.remember(self._saved_settings, session.settings)
            self._saved_settings, session.message = session.settings, trouble or session.message
        if trouble := self.keeper.pass_time(seconds):
            session.message = trouble
            stage.touch()
        exposed = any(event.type in (pygame.WINDOWEXPOSED, pygame.VIDEORESIZE) for event in events)
        wanted = self.display.surface.get_size(), self.display.density, session.presenting
        if exposed or wanted != self._painted_for:
            self._painted_for = wanted
            self._repaint_everything()
        self._seconds_quiet = 0 if events or stage.changed else self._seconds_quiet + seconds
        if stage.changed:
            self._paint()

    def _update_experiment(self) -> None:
        """Some lessons time code in another process. Show their results when they arrive."""
        page = self.session.page
        if page.lesson.experiment and not self.session.open_desk:
            self.background.want(page.lesson.experiment, page.scene)
        else:
            self.background.stop()
        if self.background.outcome is not self.session.measured:
            self.session.measured = self.background.outcome
            self.stage.touch()

    def _repaint_everything(self) -> None:
        self.stage.resize(self.display.surface.get_size(), self.display.density)
        self.painter = Painter()

    def _paint(self) -> None:
        self.events.pointer.look_again()
        screen, surface, scale = self.stage.screen, self.display.surface, self.stage.scale
        pygame.display.update(self.painter.paint(surface, screen.panes, screen.overlays, scale))
        self.stage.changed = False
        if (
            self.session.text_box
        ):  # a list of letters to pick from, as for Japanese, goes by the box
            owner = self.session.dialog or self.session
            focus = OnEntry() if isinstance(owner, Menu) else owner.focus
            for box in (control.box for control in screen.controls if control.focus == focus):
                pygame.key.set_text_input_rect(
                    pygame.Rect(
                        *scaled_box(
                            screen.panel.sheet.caret
                            if focus == OnEditor() and screen.panel.sheet.caret
                            else box,
                            scale,
                        )
                    )
                )
        self.display.show_file_name(self.session.own_page.file_name)
        self.display.set_cursor(_CURSORS[type(self.session.hover)])

    def _carry_out(self, request: Request) -> None:
        session = self.session
        match request:
            case Errand.QUIT:
                self.is_open = False
            case Errand.TOGGLE_FULLSCREEN:
                self.display.toggle_fullscreen()
                self._repaint_everything()
            case Errand.PASTE if session.text_box:
                if text := pasted_text():
                    session.text_box.insert(text)
                    self.events.keyboard.text_changed()
            case Errand.FORGET_SETTINGS:
                self._saved_settings = session.settings
                session.message = self.settings_file.forget() or "Progress and settings are reset."
            case Errand.MARK_AGAIN if session.results:
                self._show_progress(mark_again(session.results.results))
                session.results.is_marked_again, session.message = True, ""
                session.dialog = session.results
            case CopyText(text, message):
                copy_text(text)
                session.message = message
            case EditInNotepad(path):
                _edit_in_notepad(path)
            case ExportPicture():
                self._export(request)
            case Worksheet():
                from demo.worksheets import write_worksheet  # fpdf2 is slow to load

                self._show_progress(write_worksheet(request))

    def _show_progress(self, messages: Iterable[str]) -> None:
        for message in messages:
            self.session.message = message
            pygame.event.pump()
            self.stage.touch()
            self._paint()

    def _export(self, picture: ExportPicture) -> None:
        session, path = self.session, picture.path
        still = session.still(hide_answers=not picture.with_answers)
        if picture.diagram_only:
            still.size = round(session.viewport.box.w), round(session.viewport.box.h)
        memory, scale = dict(self.stage.memory), max(1, self.stage.scale)
        export(still, path, diagram_only=picture.diagram_only, memory=memory, scale=scale)
        session.message = f"Exported to {path}"
