"""Playing the game, in the process that ``start.py`` begins."""

import os
import pickle
import random
import signal
import sys
import threading
import time
from pathlib import Path
from typing import Any, NoReturn

import pygame

from demo.processes import confine
from demo.watch.check.drawings import Drawings
from demo.watch.check.probes import Probes
from demo.watch.check.puppet import Puppet
from demo.watch.check.records import Job
from demo.watch.check.rig import Rig
from demo.watch.check.saves import divert_writes
from demo.watch.check.script import Script
from demo.watch.crashes import Crash, explained, our_own_fault
from demo.watch.hints import Hints
from demo.watch.lookout import Lookout, wrap

_STUCK_SECONDS = 8
# When time runs out, a game that has drawn a frame this recently is only slow.
_RECENTLY_SECONDS = 1
_MOST_BYTES = 4 * 2**30
# The game is about to be given other ones.
_real_clock, _real_sleep = time.monotonic, time.sleep


class GameUnderTest:
    def __init__(self, job: Job, scratch: Path) -> None:
        self.job, self.scratch = job, scratch
        lookout = Lookout(job.game, job.given, Hints(job.steered))
        puppet = Puppet(lookout.notice_input, self._end_frame)
        probes = Probes(job.game, job.probes, lambda: lookout.frames)
        self.rig = Rig(job, lookout, puppet, Drawings(job.game), probes)
        self.script = Script(self.rig)
        self._playing, self._ending = self.script.play(), threading.Lock()
        self._has_drawn = False
        # The game may have a demo.py of its own, which takes the place of ours while it runs.
        self._our_modules = {
            name: each for name, each in sys.modules.items() if name.partition(".")[0] == "demo"
        }

    def run(self) -> NoReturn:
        threading.Thread(target=self._keep_watch, daemon=True).start()
        rig, game = self.rig, self.job.game
        for part in (rig.puppet, rig.drawings, rig.probes):
            part.take_over()
        for name in ("flip", "update"):
            wrap(pygame.display, name, self._show)
        divert_writes(str(self.scratch))
        random.seed(1)
        try:
            game.run(
                rig.probes.compiled(game.file),
                self.job.folder,
                is_pygame_zero=self.job.is_pygame_zero,
            )
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                self._end(crash=explained(leaving, game))
        except BaseException as error:
            self._end(crash=explained(error, game))
        self._end()

    def _show(self, *ignored: Any, **named: Any) -> None:
        self._has_drawn = True
        self._end_frame()

    def _end_frame(self) -> None:
        rig = self.rig
        if rig.lookout.ends_a_frame():
            try:
                rig.puppet.end_frame()
                rig.drawings.end_frame(rig.lookout.frames - 1)
                next(self._playing)
            except StopIteration:
                self._end(is_finished=True)
            except Exception as error:  # ours, so the game must not be blamed for it
                self._end(crash=our_own_fault(error))

    def _end(self, *, is_finished: bool = False, crash: Crash | None = None) -> NoReturn:
        with self._ending:
            take = self.script.take()._replace(
                frames=self.rig.lookout.frames if self._has_drawn else 0,
                is_finished=is_finished,
                crash=crash,
                rects_round=_rects_round(),
            )
            sys.modules.update(self._our_modules)
            (self.scratch / "take").write_bytes(pickle.dumps(take))
            if sys.platform != "win32":
                os.killpg(0, signal.SIGKILL)  # with whatever the game has started
            os._exit(0)

    def _keep_watch(self) -> None:
        started = progressed = _real_clock()
        frames = 0
        while (now := _real_clock()) < min(started + self.job.seconds, progressed + _STUCK_SECONDS):
            _real_sleep(0.05)
            if self.rig.lookout.frames != frames:
                frames, progressed = self.rig.lookout.frames, now
        if now - progressed <= _RECENTLY_SECONDS:
            self._end(crash=Crash("the game is too slow to be played through in the time allowed"))
        stuck = f"after {now - progressed:.0f} seconds without drawing a frame"
        self._end(crash=Crash(f"{self._where_it_is()}: the game was stopped here, {stuck}"))

    def _where_it_is(self) -> str:
        game, main = self.job.game, threading.main_thread().ident or 0
        own = game.frames_under(sys._current_frames().get(main))
        if not own:
            return game.file.name
        return str(game.place(own[-1].f_code.co_filename, own[-1].f_lineno))


def _rects_round() -> bool:
    rect = pygame.Rect(0, 0, 1, 1)
    rect.x += 0.9  # type: ignore[assignment]
    return rect.x == 1


def main(job: Job, scratch: Path) -> NoReturn:
    confine(_MOST_BYTES)
    GameUnderTest(job, scratch).run()
