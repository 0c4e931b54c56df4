"""A folder of result files, read and marked as one class."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from demo.errors import InputError, printable
from demo.files.decks import natural_order
from demo.homework.marks import Pupil, Results
from demo.homework.storing import Lessons, read_work
from demo.homework.work import Asked
from demo.state.answers import Judged, judge_answer

MOST_FILES = 2000
_LEFT_BY_THE_SYSTEM = ("desktop.ini", "thumbs.db")


def judged_tries(asked: Asked) -> list[Judged]:
    judged = []
    for typed in asked.tries:
        try:
            judged.append(judge_answer(asked.question, typed))
        except (InputError, ValueError, ArithmeticError):  # only an edited file holds such a try
            judged.append(Judged(False))
    return judged


def read_results(places: Sequence[Path], lessons: Lessons) -> Results:
    """They are for the homework that most of the files are for."""
    pupils, passed_over = [], []
    for name, path in _files_in(places):
        try:
            work = read_work(path, lessons)
        except InputError as error:
            passed_over.append((name, str(error)))
            continue
        verdicts = [judged_tries(asked) for asked in work.questions]
        pupils.append(Pupil(name, work, verdicts))
    if not pupils:
        why = "".join(f" ({name}: {reason})" for name, reason in passed_over[:1])
        raise InputError(f"there is no pupil's result file in {places[0]}{why}")
    ((homework, _),) = Counter(each.work.homework for each in pupils).most_common(1)
    latest: dict[str, Pupil] = {}
    for pupil in sorted(pupils, key=lambda each: (each.work.saved, -len(each.file)), reverse=True):
        if pupil.work.homework != homework:
            passed_over.append(
                (pupil.file, f"it is for other homework: {pupil.work.homework.title}")
            )
        elif (kept := latest.setdefault(pupil.work.name.casefold(), pupil)) is not pupil:
            passed_over.append(
                (pupil.file, f"{kept.file} has the same pupil's name, and is no older")
            )
    return Results(homework, [latest[name] for name in sorted(latest)], sorted(passed_over))


def _files_in(places: Sequence[Path]) -> Iterator[tuple[str, Path]]:
    """Each with a name to call it by. A school's website often gives each pupil a folder."""
    seen = 0
    for place in places:
        if not place.exists():
            raise InputError(f"there is no file or folder {place}")
        if not place.is_dir():
            yield printable(place.name), place
        for folder, inner, names in os.walk(place):
            inner[:] = sorted(name for name in inner if not name.startswith("."))
            if (seen := seen + 1 + len(names)) > MOST_FILES:
                raise InputError(f"{place} holds over {MOST_FILES:,} files; name a smaller folder")
            for path in sorted((Path(folder, name) for name in names), key=natural_order):
                if not path.name.startswith(".") and path.name.lower() not in _LEFT_BY_THE_SYSTEM:
                    yield printable(path.relative_to(place).as_posix()), path
