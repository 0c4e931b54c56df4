"""Finding the missions' functions in some files, and marking them with no window."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from demo.errors import InputError
from demo.files.mission_files import read_source
from demo.missions import missions
from demo.missions.messages import Marking, Mistake, Report, Source
from demo.missions.mission import Mission
from demo.missions.runner import mark_each


class Marked(NamedTuple):
    path: Path
    mission: Mission
    report: Report


def mark_files(paths: Sequence[Path], progress: Callable[[str], None]) -> list[Marked]:
    """A file is run only if it defines a mission's function, or has a mission's name."""
    marked, orders = [], []
    for path in paths:
        named = missions().get(path.stem.lower())
        try:
            source = Source(str(path.absolute()), read_source(path) or "")
        except InputError as error:
            if named:
                marked.append(
                    Marked(path, named, Report("error", 0, Mistake("unreadable", str(error))))
                )
            continue
        orders += [
            (path, Marking(each.id, source))
            for each in missions().values()
            if each is named or _defines(source.text, each.id)
        ]
    reports = mark_each([order for _, order in orders])
    for done, (path, order) in enumerate(orders):
        progress(f"Marked {done} of {len(orders)} functions")
        marked.append(Marked(path, missions()[order.mission], next(reports)))
    position = {path: index for index, path in enumerate(paths)}
    return sorted(marked, key=lambda each: position[each.path])


def _defines(text: str, name: str) -> bool:
    return bool(re.search(rf"^(def\s+{name}\b|{name}\s*=\s*lambda)", text, re.MULTILINE))
