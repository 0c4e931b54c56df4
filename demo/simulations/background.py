"""Running the race in another process, so that timing never stalls the window."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

from demo.simulations.race import Job, Neighbours, Results, Timing


class Background:
    """Works on one job at a time. Jobs that are overtaken while it is busy are skipped."""

    def __init__(self) -> None:
        # The latest results, or why there are none.
        self.outcome: Results | str | None = None
        self._job: Job | None = None
        self._thread: threading.Thread | None = None
        self._process: subprocess.Popen[str] | None = None

    def want(self, job: Job) -> None:
        is_busy = self._thread is not None and self._thread.is_alive()
        if job != self._job and not is_busy and not isinstance(self.outcome, str):
            self._job = job
            self._thread = threading.Thread(target=self._ask, args=(job,), daemon=True)
            self._thread.start()

    def stop(self) -> None:
        if self._thread:
            while self._thread.is_alive():  # it may be about to start the process
                if self._process:
                    self._process.kill()
                self._thread.join(0.01)
            if self._process:
                self._process.kill()
                self._process.communicate()
        self.outcome = self._job = self._thread = self._process = None

    def _ask(self, job: Job) -> None:
        try:
            process = self._process = self._process or _start()
            assert process.stdin and process.stdout
            print(json.dumps(job), file=process.stdin, flush=True)
            enemies, found, agree, timings, near = json.loads(process.stdout.readline())
        except (OSError, ValueError):
            self.outcome = "The race could not be run here. 'hypotenuse bench' may say why."
        else:
            timings = {name: Timing(*timing) for name, timing in timings.items()}
            self.outcome = Results(enemies, found, agree, timings, Neighbours(*near))


def _start() -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, "-m", "demo.simulations.timing"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        # From here it finds this very package, and not a learner's own demo.py or random.py.
        cwd=Path(__file__).resolve().parents[2],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
