"""The app's end of a worker process."""

import contextlib
import os
import pickle
import re
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from demo import processes
from demo.errors import InputError
from demo.missions.messages import MOST_SECONDS, Marking, Mistake, Pad, Playing, Report, Source
from demo.missions.mission import Picture

# A worker stops itself much sooner. This is for one that never gets as far as starting.
_SECONDS_BEFORE_GIVING_UP = 60
_MOST_AT_ONCE = 8
Reply = Report | Picture | Mistake


class Runner:
    """A process starts as soon as this is made, so that it is ready by the time it is needed."""

    def __init__(self) -> None:
        try:
            self.process = processes.start(sys.executable, "-m", "demo.missions.worker")
        except OSError as error:
            raise InputError(
                f"This computer could not start Python to run the code: {error.strerror}. "
                "Close some other programs, and try again."
            ) from error
        self._thread = ThreadPoolExecutor(1)
        self._file_names: list[str] = []

    def ask(self, order: Marking | Playing | Pad) -> Future[Reply]:
        if not isinstance(order, Pad):
            sources = [order.source] if isinstance(order, Marking) else order.sources.values()
            self._file_names = [Path(source.path).name for source in sources]
        return self._thread.submit(self._exchange, order)

    def close(self) -> None:
        processes.end(self.process)
        self._thread.submit(self._close_the_pipes)
        self._thread.shutdown(wait=False)

    def _exchange(self, order: Marking | Playing | Pad) -> Reply:
        process = self.process
        assert process.stdin and process.stdout and process.stderr
        try:
            pickle.dump(order, process.stdin)
            process.stdin.flush()
            reply: Reply = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            mistake = self._why_it_ended(process.stderr.read().decode(errors="replace"))
            return Report("error", 0, mistake) if isinstance(order, Marking) else mistake
        return reply

    def _why_it_ended(self, last_words: str) -> Mistake:
        if "Timeout (" not in last_words:
            advice = "Look for a line that ends the program, or one that makes something enormous."
            return Mistake("crash", "Python stopped while it was running your code.", advice)
        mistake = Mistake(
            "endless",
            f"Your code was still running after {MOST_SECONDS} seconds, so it was stopped.",
            "Look for a loop that never ends, a wait, or a sum with an enormous answer.",
        )
        for path, line in re.findall(r'File "(.*)", line (\d+)', last_words):
            for name in self._file_names:
                # That report writes any letter outside ASCII as an escape.
                if re.search(rf"[\\/]{re.escape(ascii(name)[1:-1])}$", path):
                    return mistake._replace(line=int(line), path=name)
        return mistake

    def _close_the_pipes(self) -> None:
        for pipe in filter(None, (self.process.stdin, self.process.stdout, self.process.stderr)):
            with contextlib.suppress(OSError):
                pipe.close()


def mark_each(orders: Sequence[Marking]) -> Iterator[Report]:
    """In their order. Several are marked at once."""
    threads = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE))
    try:
        yield from threads.map(lambda order: mark_alone(*order), orders)
    finally:
        threads.shutdown(cancel_futures=True)


def mark_alone(mission: str, source: Source) -> Report:
    """Each function gets a process of its own, so that no code can change another's verdict."""
    runner = Runner()
    try:
        report = runner.ask(Marking(mission, source)).result(_SECONDS_BEFORE_GIVING_UP)
    except TimeoutError:
        report = Report("error", 0, Mistake("endless", "It did not finish, so it was stopped."))
    finally:
        runner.close()
    assert isinstance(report, Report)
    return report
