"""Carrying out the My game page's task in another thread, so that the window never waits."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from demo.errors import InputError, as_a_sentence
from demo.state.actions import Command
from demo.state.my_game import MyGame, Progress, Task
from demo.state.shortcuts import LISTINGS
from demo.window.stage import Stage

if TYPE_CHECKING:
    from demo.watch.check.report import Report
    from demo.watch.live.running import Ending

_SECONDS_BETWEEN_LOOKS = 1.0
# A check reads the game, and then plays it in up to three ways.
_STAGES = 4


class _Work:
    """One task under way. Its thread changes nothing but ``progress``."""

    def __init__(self, task: Task) -> None:
        self.task, self.stop, self.progress = task, Event(), Progress("Starting")
        thread = ThreadPoolExecutor(1)
        self.outcome: Future[dict[Path, Report] | Ending] = thread.submit(self._carry_out)
        thread.shutdown(wait=False)

    def _carry_out(self) -> "dict[Path, Report] | Ending":
        first = self.task.places[0]
        if self.task.verb in ("play", "watch"):
            return self._play(first)
        if not self.task.is_for_one:
            return self._check_the_class()
        self.progress = Progress("Reading the source", 0.5 / _STAGES)
        return {first: self._check(first)}

    def _play(self, file: Path) -> "Ending":
        from demo.watch.actors import Actors
        from demo.watch.check.pythons import pythons_for
        from demo.watch.game import Game
        from demo.watch.live.running import played

        game, overlay = Game(file.resolve()), self.task.verb == "watch"
        self.progress = Progress("The game is running in a window of its own")
        pythons = pythons_for(game.file)
        return played(
            game, Actors(), pythons, overlay=overlay, tell=lambda text: None, stop=self.stop
        )

    def _check(self, file: Path) -> "Report":
        from demo.watch.actors import Actors
        from demo.watch.check.pythons import pythons_for
        from demo.watch.check.records import Job
        from demo.watch.check.report import checked
        from demo.watch.game import Game

        job = Job(Game(file.resolve()), Actors(), self.task.presses)
        pythons = pythons_for(job.game.file) if self.task.verb == "check" else []
        return checked(job, pythons, self._next_stage, self.stop)

    def _next_stage(self, text: str) -> None:
        if self.task.is_for_one:
            self.progress = Progress(text, (self.progress.share or 0) + 1 / _STAGES)

    def _check_the_class(self) -> "dict[Path, Report]":
        from demo.watch.check.games import games_in, side_by_side

        self.progress = Progress("Looking for games", 0)
        names = games_in([str(place) for place in self.task.places])

        def count(done: int) -> None:
            did = "Read" if self.task.verb == "read" else "Checked"
            self.progress = Progress(f"{did} {done} of {len(names)} games", done / len(names))

        reports = side_by_side(names, lambda name: self._check(Path(name)), count, self.stop)
        return {Path(name): report for name, report in reports.items()}


class GameRunner:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.session = stage, stage.session
        self.work: _Work | None = None
        self._since_looking = 0.0

    def pass_time(self, seconds: float) -> None:
        page = self.session.my_game
        if not page:
            return
        self._since_looking += seconds
        if self._since_looking >= _SECONDS_BETWEEN_LOOKS and self.session.dialog is page:
            self._since_looking = 0
            self._read_again_if_edited(page)
        if page.task is not (self.work and self.work.task):
            self.stop()
            self.work = _Work(page.task) if page.task else None
        if self.work and self.work.outcome.done():
            self._take_in(self.work, page)
            self.work = page.task = None
            self.stage.touch()
        elif self.work and self.work.progress != page.progress:
            page.progress = self.work.progress
            self.stage.touch()

    def stop(self) -> None:
        if self.work:
            self.work.stop.set()

    def _read_again_if_edited(self, page: MyGame) -> None:
        """After an edit, the old findings would name the wrong lines."""
        report = page.game and page.reports.get(page.game)
        if page.game and report and not page.task and report.is_out_of_date:
            page.task, page.ending = Task("read", (page.game,), is_for_one=True), None
            page.news = "The game has been edited, so this is a fresh reading of it."

    def _take_in(self, work: _Work, page: MyGame) -> None:
        try:
            outcome = work.outcome.result()
        except InputError as error:
            page.news = as_a_sentence(str(error))
            return
        if not isinstance(outcome, dict):
            page.ending = outcome
        elif work.task.is_for_one:
            page.reports |= outcome
        else:
            page.reports = outcome
            if len(outcome) == 1:  # the folder is one learner's, and not a class's
                page.title, page.places, page.game = "My game", (), next(iter(outcome))
        if work.task.verb == "check" and self.session.dialog is not page:
            key = LISTINGS[Command.MY_GAME].shortcut
            self.session.message = f"The check has finished. Press {key} to see what it found."
