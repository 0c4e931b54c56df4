"""Finding the games in a class's folder, and checking several side by side."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from threading import Event

from demo.errors import InputError, listed
from demo.files.programs import python_files
from demo.watch.check.report import Report, unread
from demo.watch.crashes import Crash
from demo.watch.reading.program import Program

_MOST_AT_ONCE = 8
_SECONDS_BETWEEN_LOOKS = 0.1


def games_in(names: Sequence[str]) -> list[str]:
    games: list[str] = []
    for name in names:
        games += map(str, _games_under(Path(name))) if os.path.isdir(name) else [name]
    if not games:
        raise InputError(f"there is no pygame game in {listed(names)}")
    return list(dict.fromkeys(games))


def _games_under(folder: Path) -> list[Path]:
    """A game is a file that leads to a window, and that is not a part of another game."""

    files = python_files(folder)
    # A whole Python may be installed in the folder.
    libraries = {path.parent for path in files if path.name == "os.py"}
    libraries &= {path.parent for path in files if path.name == "site.py"}
    # Each file that could be a game, with all the files that it is made of.
    parts: dict[Path, set[Path]] = {}
    for path in files:
        if path.name.startswith("test_") or not libraries.isdisjoint(path.parents):
            continue
        try:
            program = Program(path)
        except InputError:  # its row will say what is wrong with it
            parts[path] = {path}
            continue
        if program.is_pygame_zero or not program.names.isdisjoint(("set_mode", "Window")):
            parts[path] = {path.parent / each for each in program.lines}

    def is_a_part_of(path: Path, other: Path) -> bool:
        """Of a menu and a game that import each other, either may be the one to start."""
        imports_it_back = other in parts[path]
        is_outranked = other.name == "main.py" and path.name != "main.py"
        return path in parts[other] and (is_outranked or not imports_it_back)

    return [path for path in parts if not any(is_a_part_of(path, other) for other in parts)]


def side_by_side(
    names: Sequence[str], check: Callable[[str], Report], count: Callable[[int], None], stop: Event
) -> dict[str, Report]:
    """``count`` hears how many are done. On Ctrl+C, ``stop`` is set to end the others."""

    def alone(name: str) -> Report:
        if stop.is_set():
            raise KeyboardInterrupt
        try:
            return check(name)
        except InputError as error:
            return unread(Crash(str(error)))

    threads = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE))
    try:
        futures = {name: threads.submit(alone, name) for name in names}
        waiting = set(futures.values())
        while waiting:
            count(len(names) - len(waiting))
            # On Windows, a wait with no time limit does not hear Ctrl+C.
            waiting = wait(waiting, _SECONDS_BETWEEN_LOOKS).not_done
    except KeyboardInterrupt:
        stop.set()
        raise
    finally:
        threads.shutdown(cancel_futures=True)
    return {name: future.result() for name, future in futures.items()}
