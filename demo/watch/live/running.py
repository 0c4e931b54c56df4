"""Running a game in a process of its own, with or without the overlay, and saying how it ended."""

import importlib.util
import re
import subprocess
import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from demo import processes
from demo.errors import InputError
from demo.watch.actors import Actors
from demo.watch.bugs import zero_vector
from demo.watch.crashes import Crash
from demo.watch.game import Game, Place
from demo.watch.hints import NO_HINTS, Hints
from demo.watch.launcher import Launcher, NoPythonSuits
from demo.watch.live.arena import open_in_the_arena
from demo.watch.live.records import REMARK, SNAPSHOT, Job, Postbox, Snapshot
from demo.watch.reading import GameCode
from demo.watch.reading.casting import hints_in

_FONTS = ("fontpkg_source_sans_3", "fontpkg_source_code_pro")
_SECONDS_BETWEEN_LOOKS = 0.05
# After Ctrl+C, the game has this long to save and close.
_SECONDS_TO_CLOSE = 3
_CANNOT_RUN, _KILLED_BY_A_SIGNAL = 2, 128


class Ending(NamedTuple):
    # As ``hypotenuse watch`` exits: the game's own status, 1 if it crashed, 2 if it could not run.
    status: int
    trouble: Crash | None = None
    # The id of the bug page that explains the crash.
    bug: str = ""


def played(
    game: Game,
    given: Actors,
    pythons: Sequence[str],
    *,
    overlay: bool,
    tell: Callable[[str], None],
    stop: threading.Event,
) -> Ending:
    """Blocks until the game ends. Setting ``stop`` ends it, with a status of 0."""
    code, hints = _read(game)
    specs = filter(None, map(importlib.util.find_spec, _FONTS))
    fonts = {spec.name: spec.origin or "" for spec in specs}
    job = Job(game, given, overlay, hints, bool(code and code.is_pygame_zero), fonts)
    launcher = Launcher(game, pythons, on_screen=True)
    attend = partial(_attend, game, tell, stop)
    try:
        status, crash, _ = launcher.run("demo.watch.live.child", job, attend)
        for folder in launcher.folders_above():
            if crash and _may_be_found_in(folder, crash):
                tell(f"The game could not find its files, so it is starting again from {folder}.")
                again = job._replace(folder=str(folder))
                status, crash, _ = launcher.run("demo.watch.live.child", again, attend)
    except NoPythonSuits as fault:
        return Ending(_CANNOT_RUN, fault.crash)
    if crash and code and crash.at and zero_vector.is_its_crash(crash, code):
        message = f"{crash.at}: {zero_vector.CRASHED} {zero_vector.WORDS}"
        return Ending(status, crash._replace(message=message), zero_vector.CHECK.bug)
    return Ending(status, crash and launcher.with_its_cure(crash))


def _read(game: Game) -> tuple[GameCode | None, Hints]:
    """A game that cannot be read is still run. If Python cannot read it either, it will say so."""
    try:
        code = GameCode(game.file)
        return code, hints_in(code)
    except (InputError, RecursionError):
        return None, NO_HINTS


def _may_be_found_in(folder: Path, crash: Crash) -> bool:
    """The user sees each start, so there is no second one for a file that is nowhere."""
    if not crash.lacks_a_file:
        return False
    if named := re.search(r"'(.+?)'", crash.words):
        return (folder / named[1]).exists()
    return not crash.traceback  # it is a module of the game's own


def _attend(
    game: Game,
    tell: Callable[[str], None],
    stop: threading.Event,
    process: "subprocess.Popen[bytes]",
    scratch: Path,
) -> Ending:
    postbox, crash, status = Postbox(scratch), None, None
    while status is None:
        if stop.is_set():
            return Ending(0)
        try:
            status = processes.wait(process, _SECONDS_BETWEEN_LOOKS)
        except KeyboardInterrupt:
            processes.interrupt(process, _SECONDS_TO_CLOSE)
            raise
        for kind, content in postbox.received():
            if kind == REMARK:
                tell(content)
            elif kind == SNAPSHOT:
                tell(open_in_the_arena(game, Snapshot(*content)))
            else:
                crash = Crash(*content)
                crash = crash._replace(at=crash.at and Place(*crash.at))
    if status < 0:
        return Ending(_KILLED_BY_A_SIGNAL - status, Crash("the game's process ended abruptly"))
    return Ending(status, crash)
