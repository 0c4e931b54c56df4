"""Starting a game's process in the first Python that suits. ``check`` and ``watch`` share this."""

import os
import pickle
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from demo import processes
from demo.watch import start
from demo.watch.check.pythons import how_to_get
from demo.watch.crashes import Crash
from demo.watch.game import Game

T = TypeVar("T")
_UNFIT = {
    start.TOO_OLD: "is older than Python 3.11, which Hypotenuse needs",
    start.NO_PYGAME: "has no pygame",
}


class NoPythonSuits(Exception):
    def __init__(self, crash: Crash) -> None:
        self.crash = crash


class _Unfit(Exception):
    """This Python cannot play any game, so the next one is tried."""


class Launcher:
    def __init__(self, game: Game, pythons: Sequence[str], *, on_screen: bool) -> None:
        self._game, self._pythons, self._on_screen = game, list(pythons), on_screen
        self._passed_over: list[str] = []

    def run(
        self, module: str, job: object, attend: Callable[["subprocess.Popen[bytes]", Path], T]
    ) -> T:
        """The module's ``main`` is given the job and a scratch folder, and ``attend`` waits."""
        while True:
            python = self._pythons[0]
            try:
                return self._run_in(python, module, job, attend)
            except _Unfit as fault:
                if len(self._pythons) > 1:
                    self._passed_over.append(f"{self._pythons.pop(0)} {fault}, so it was not used.")
                    continue
                if str(fault) == _UNFIT[start.NO_PYGAME]:
                    crash = self.with_its_cure(Crash(f"{python} {fault}", missing="pygame"))
                else:
                    crash = Crash(f"{python} {fault}; name another with --python")
                raise NoPythonSuits(crash) from fault

    def with_its_cure(self, crash: Crash) -> Crash:
        if not crash.missing:
            return crash
        cure = how_to_get(crash.missing, self._pythons[0], self._game.file)
        return crash._replace(message=" ".join([f"{crash.message}.", *self._passed_over, cure]))

    def folders_above(self) -> Iterator[Path]:
        """A game that cannot find its files may be meant to start from its project's top folder."""
        yield from self._game.file.parents[1:3]

    def _run_in(
        self,
        python: str,
        module: str,
        job: object,
        attend: Callable[["subprocess.Popen[bytes]", Path], T],
    ) -> T:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            scratch = Path(os.path.realpath(folder))
            (scratch / "job").write_bytes(pickle.dumps(job))
            command = python, start.__file__, module, str(scratch)
            try:
                if self._on_screen:
                    process = processes.start_on_screen(*command)
                else:
                    process = processes.start(*command, streams=subprocess.DEVNULL)
            except OSError as error:
                raise _Unfit(f"could not be started ({error.strerror})") from error
            try:
                result = attend(process, scratch)
                status = process.poll()
            finally:
                processes.end(process)
            if status is not None and (scratch / "job").exists():
                raise _Unfit(_UNFIT.get(status, "is not a Python that can load pygame"))
            return result
