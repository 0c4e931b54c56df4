"""Finding the missions' functions in some files, and marking them with no window."""

import os
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from demo.errors import InputError
from demo.files.decks import natural_order
from demo.files.mission_files import EARLIER, read_source
from demo.missions import missions
from demo.missions.messages import Mistake, Report, Source
from demo.missions.mission import Mission
from demo.missions.runner import mark_alone

_NOT_THE_LEARNERS = {EARLIER, "mathcore", "__pycache__", "site-packages", "node_modules"}
MOST_FILES = 5000


class Marked(NamedTuple):
    path: Path
    mission: Mission
    report: Report


def python_files(place: Path) -> list[Path]:
    if not place.is_dir():
        return [place]
    found: list[Path] = []
    for count, (folder, inner, names) in enumerate(os.walk(place)):
        inner[:] = sorted(
            (name for name in inner if not name.startswith(".") and name not in _NOT_THE_LEARNERS),
            key=lambda name: natural_order(Path(name)),
        )
        if "pyvenv.cfg" in names:
            inner.clear()
        files = (
            Path(folder, name) for name in names if name.lower().endswith(".py") and name[0] != "."
        )
        found += sorted(files, key=natural_order)
        if max(count, len(found)) > MOST_FILES:
            raise InputError(
                f"{place} holds over {MOST_FILES:,} Python files or folders; name a smaller one"
            )
    return found


def mark_files(paths: Sequence[Path]) -> Iterator[list[Marked]]:
    """One list for each file, in their order. Several are marked at once."""
    threads = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        yield from threads.map(_mark_file, paths)
    finally:
        threads.shutdown(cancel_futures=True)


def _mark_file(path: Path) -> list[Marked]:
    """A file is run only if it defines a mission's function, or has a mission's name."""
    named = missions().get(path.stem.lower())
    try:
        text = read_source(path) or ""
    except InputError as error:
        mistake = Mistake("unreadable", str(error))
        return [Marked(path, named, Report("error", 0, mistake))] if named else []
    defines = r"^(def\s+{0}\b|{0}\s*=\s*lambda)"
    found = [
        m
        for m in missions().values()
        if m is named or re.search(defines.format(m.id), text, re.MULTILINE)
    ]
    return [
        Marked(path, each, mark_alone(each.id, Source(str(path.absolute()), text)))
        for each in found
    ]
