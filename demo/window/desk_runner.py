"""Keeping a worker process doing what the open mission asks, without ever waiting for it."""

import contextlib
from concurrent.futures import Future

from demo.actions import homework, missions
from demo.errors import InputError
from demo.missions.messages import Marking, Pad, Playing, Report
from demo.missions.runner import Reply, Runner
from demo.state.desk import Desk
from demo.window.stage import Stage
from mathcore import Vec2

_SECONDS_BETWEEN_LOOKS = 0.3
_WAYS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_WAYS |= dict(zip("ADWS", _WAYS.values(), strict=True))


class DeskRunner:
    """Every run gets a process that no code has run in. A spare one is kept ready for the next."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.session = stage, stage.session
        self.reply: Future[Reply] | None = None
        self._runner: Runner | None = None
        self._spare: Runner | None = None
        self._has_tried_for_a_spare = False
        self._order: Marking | Playing | None = None
        # The editor's text when the file was last looked at.
        self._text = ""
        self._unplayed = self._since_looking = 0.0

    def pass_time(self, seconds: float, held: set[str]) -> None:
        self._keep_the_file_in_step(seconds)
        desk = self.session.open_desk
        if not desk:
            self.stop()
            return
        if desk.order is not self._order:
            try:
                self._begin(desk.order)
            except InputError:
                desk.order = None  # or the page would say that it is running
                raise
        if self.reply and self.reply.done():
            reply, self.reply = self.reply.result(), None
            missions.receive(self.session, reply)
            self.stage.touch()
            if isinstance(reply, Report):
                homework.note_a_verdict(self.session, reply)
                self.stage.show_the_latest()
        if not (self.reply or self._spare or self._has_tried_for_a_spare):
            self._has_tried_for_a_spare = True
            with contextlib.suppress(InputError):  # the next run tries again, and says if it fails
                self._spare = Runner()
        if self._runner and desk.is_moving and not self.session.dialog:
            self._unplayed += seconds
            if missions.pass_time(desk, seconds):
                self.stage.touch()
                if self._text == desk.reported_on:  # or it would scroll away from their typing
                    self.stage.show_the_latest()
            elif not self.reply:
                self.reply, self._unplayed = self._runner.ask(self._pad(desk, held)), 0

    def stop(self) -> None:
        self._begin(None)
        if self._spare:
            self._spare.close()
        self._spare = None

    def _begin(self, order: Marking | Playing | None) -> None:
        if self._runner:
            self._runner.close()
        self._order, self._runner, self.reply = order, None, None
        self._has_tried_for_a_spare = False
        if order:
            self._runner, self._spare = self._spare or Runner(), None
            self.reply = self._runner.ask(order)

    def _keep_the_file_in_step(self, seconds: float) -> None:
        writing = self.session.desk and self.session.desk.writing
        self._since_looking += seconds
        text = writing.editor.text if writing else ""
        if text != self._text or self._since_looking >= _SECONDS_BETWEEN_LOOKS:
            self._text, self._since_looking = text, 0
            if missions.synchronise(self.session):
                self.stage.touch()

    def _pad(self, desk: Desk, held: set[str]) -> Pad:
        session, canvas = self.session, self.session.regions.canvas
        held = held if session.focus is None else set()
        ways = {_WAYS[key] for key in held if key in _WAYS}
        keys = Vec2(sum(x for x, _ in ways), sum(y for _, y in ways))
        pointer = session.pointer if session.pointer and canvas.holds(session.pointer) else None
        mouse = pointer and Vec2(*desk.viewport(canvas).unproject(pointer))
        return Pad(self._unplayed, keys, mouse, "Space" in held, desk.shows_triangles)
