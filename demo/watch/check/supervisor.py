"""Having the game played a few times, each in a process of its own."""

import pickle
import subprocess
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Event

from demo import processes
from demo.watch.check.records import Job, Take
from demo.watch.crashes import Crash
from demo.watch.launcher import Launcher, NoPythonSuits

SECONDS_ALLOWED = 24
# A game that has run out of time stops itself. This is for one that cannot.
_SECONDS_OF_GRACE = 3
_SECONDS_BETWEEN_LOOKS = 0.1
# The player may be caught before every way has been walked, or a button may close the game.
_MOST_WALKS = 6
# The share of the time left that a run may take.
_HALF, _ALL = 0.5, 1


class Supervisor:
    def __init__(self, job: Job, pythons: Sequence[str], stop: Event) -> None:
        self._job, self._stop = job, stop
        self._launcher = Launcher(job.game, pythons, on_screen=False)
        self._takes: list[Take] = []
        self._deadline = time.monotonic() + SECONDS_ALLOWED

    def play(self, uses_the_mouse: bool, progress: Callable[[str], None]) -> list[Take]:
        progress("Starting the game, and walking each way")
        self._takes.append(self._first_walk())
        while self._learn_from(self._takes[-1]) and len(self._takes) < _MOST_WALKS:
            self._takes.append(self._take("walk", _HALF))
        if self._job.opening is not None and self._takes[-1].frames:
            progress("Standing still, to see how things arrive")
            self._takes.append(self._take("stand", _HALF if uses_the_mouse else _ALL))
            if uses_the_mouse:
                progress("Aiming and firing")
                self._takes.append(self._take("shoot", _ALL))
        return self._takes

    def _first_walk(self) -> Take:
        job, first = self._job, self._take("walk", _HALF)
        if _lacks_a_file(first):
            for folder in self._launcher.folders_above():
                self._job = job._replace(folder=str(folder))
                again = self._take("walk", _HALF)
                if again.frames and not _lacks_a_file(again):
                    return again
            self._job = job
        return first

    def _learn_from(self, take: Take) -> bool:
        """Says whether another walk would get further."""
        job = self._job
        if not take.has_started:
            was_closed_by_us = len(take.opening) > 1 and not (take.is_finished or take.crash)
            if was_closed_by_us:
                self._job = job._replace(closers=job.closers | {take.opening[-1]})
                self._takes[-1] = take._replace(tracks=())
            else:
                self._job = job._replace(opening=() if take.frames else None)
            return was_closed_by_us
        player = take.cast.actors.player if take.cast.follows_keys else job.given.player
        given = job.given._replace(player=player)
        self._job = job._replace(
            opening=take.opening, cast=take.cast, strides=take.strides, given=given
        )
        is_cut_short = not any(each.is_retimed for each in take.strides)
        has_learnt = (take.strides, given) != (job.strides, job.given)
        return is_cut_short and take.cast.follows_keys and has_learnt

    def _take(self, script: str, share_of_the_time: float) -> Take:
        seconds = share_of_the_time * (self._deadline - time.monotonic())
        job = self._job._replace(script=script, seconds=seconds)
        attend = partial(_attend, max(0, seconds) + _SECONDS_OF_GRACE, self._stop)
        try:
            take = self._launcher.run("demo.watch.check.child", job, attend)
        except NoPythonSuits as fault:
            return Take(0, crash=fault.crash)
        return take._replace(crash=take.crash and self._launcher.with_its_cure(take.crash))


def _lacks_a_file(take: Take) -> bool:
    return bool(take.crash and take.crash.lacks_a_file)


def _attend(seconds: float, stop: Event, process: "subprocess.Popen[bytes]", scratch: Path) -> Take:
    status = _wait(process, seconds, stop)
    try:
        take: Take = pickle.loads((scratch / "take").read_bytes())
    except (OSError, EOFError, pickle.UnpicklingError):
        if status is None:
            return Take(0, crash=Crash("the game stopped answering, and was ended"))
        return Take(0, crash=Crash("the game's process ended abruptly"))
    return take


def _wait(process: "subprocess.Popen[bytes]", seconds: float, stop: Event) -> int | None:
    """Only the main thread hears Ctrl+C, so it tells the others with ``stop``."""
    deadline = time.monotonic() + seconds
    while (status := processes.wait(process, _SECONDS_BETWEEN_LOOKS)) is None:
        if stop.is_set():
            raise KeyboardInterrupt
        if time.monotonic() > deadline:
            break
    return status
