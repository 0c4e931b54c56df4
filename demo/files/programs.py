"""Finding the Python files that a learner wrote, among whatever else is in their folder."""

import os
from pathlib import Path

from demo.errors import InputError
from demo.files.decks import natural_order
from demo.files.mission_files import EARLIER

ENDINGS = (".py", ".pyw")
MOST_FILES = 5000
_NOT_THE_LEARNERS = {EARLIER, "mathcore", "__pycache__", "site-packages", "node_modules"}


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
