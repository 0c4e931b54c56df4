"""Homework files and result files. Both are JSON, and reading one runs nothing."""

import hashlib
import json
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from demo import __version__
from demo.errors import InputError, quoted
from demo.files.json_text import JsonObject, parse_json
from demo.files.mission_files import MOST_BYTES as MOST_CODE
from demo.files.scene_values import from_json, to_json
from demo.files.settings_file import config_folder
from demo.files.storage import write_atomically
from demo.homework import work as model
from demo.homework.work import Asked, Homework, Work, Written
from demo.kit.fields import Choice, Flag, Kind, Many, Number, Words, record_of
from demo.kit.lesson import Lesson
from demo.kit.practice import LEVEL_NAMES
from demo.state.answers import LONGEST_ANSWER, answer_text

FORMAT = 1
LARGEST_FILE = 2_000_000
# The two kinds of file. Each is also the ending of its usual name.
HOMEWORK, RESULT = "homework", "result"
_TRIES = Many(model.MOST_TRIES, Words(longest=LONGEST_ANSWER))
_TOPICS, _LONGEST_MISTAKE = Many(100, Words(longest=60)), 500

Lessons = Sequence[Lesson[Any]]


def kind_of(path: Path) -> str:
    """HOMEWORK or RESULT, or nothing. A file that cannot be read goes by its name."""
    try:
        kind = _data_in(path).get("kind")
    except InputError:
        kind = path.suffix.lower().removeprefix(".")
    return kind if kind in (HOMEWORK, RESULT) else ""


def write_homework(path: Path, homework: Homework) -> None:
    _write(path, HOMEWORK, _homework_as_data(homework))


def read_homework(path: Path, lessons: Lessons) -> Homework:
    try:
        return _homework_from(_read(path, HOMEWORK), lessons)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error


def write_work(path: Path, work: Work) -> None:
    work.saved = datetime.now(UTC).isoformat(timespec="milliseconds")
    data = {
        "name": work.name,
        "saved": work.saved,
        "homework": _homework_as_data(work.homework),
        "questions": [_asked_as_data(each) for each in work.questions],
        "missions": {name: each._asdict() for name, each in work.missions.items()},
    }
    _write(path, RESULT, data)


def read_work(path: Path, lessons: Lessons) -> Work:
    data = _read(path, RESULT)
    homework = _homework_from(_part(data, "homework", JsonObject), lessons)
    questions, written = _part(data, "questions", list), _part(data, "missions", JsonObject)
    if len(questions) != homework.length:
        raise InputError("it is damaged: its questions are not as many as were set")
    if not (name := _field(data, "name", model.NAME)):
        raise InputError("it has no pupil's name")
    return Work(
        homework,
        name,
        [_asked_from(each, model.lesson_for(homework, n)) for n, each in enumerate(questions)],
        {m.id: _written_from(_part(written, m.id, JsonObject)) for m in homework.missions},
        _field(data, "saved", Words(longest=40)),
    )


def unfinished_path(homework: Homework, name: str) -> Path:
    """Where a pupil's work is kept as they go."""
    key = hashlib.sha256(f"{homework.id}/{name.casefold()}".encode()).hexdigest()[:16]
    return config_folder() / HOMEWORK / f"{key}.{RESULT}"


def _write(path: Path, kind: str, data: dict[str, Any]) -> None:
    whole = {"format": FORMAT, "kind": kind, "version": __version__, **data}
    write_atomically(path, f"{json.dumps(whole, ensure_ascii=False, indent=1)}\n".encode())


def _data_in(path: Path) -> JsonObject:
    try:
        if not path.is_file():
            raise InputError("there is no such file")
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"it cannot be read: {error.strerror}") from error
    if len(content) > LARGEST_FILE:
        raise InputError(f"it is over the limit of {LARGEST_FILE // 1_000_000} MB")
    try:
        data = parse_json(content)
    except InputError as error:
        raise InputError("it is damaged, or it is another kind of file") from error
    return data if isinstance(data, JsonObject) else JsonObject([])


def _read(path: Path, kind: str) -> JsonObject:
    data = _data_in(path)
    if data.get("kind") == HOMEWORK != kind:
        raise InputError("it is the homework itself, and not a pupil's result")
    if data.get("kind") != kind:
        raise InputError(f"it is not a {kind} file")
    if (version := _field(data, "format", Number(low=1, whole=True))) > FORMAT:
        raise InputError(f"format {version} is newer than this version reads; update Hypotenuse")
    return data


def _part(data: Any, key: str, shape: type = object) -> Any:
    if not (isinstance(data, JsonObject) and key in data and isinstance(data[key], shape)):
        raise InputError(f'it is damaged: "{key}" is missing, or is of the wrong kind')
    return data[key]


def _field(data: Any, key: str, kind: Kind) -> Any:
    return from_json(_part(data, key), kind, key)


def _homework_as_data(homework: Homework) -> dict[str, Any]:
    topics = [each.id for each in homework.lessons]
    topics += [f"{model.MISSION_PREFIX}{each.id}" for each in homework.missions]
    return {
        "id": homework.id,
        "title": homework.title,
        "topics": topics,
        "level": homework.level,
        "questions": homework.length,
    }


def _homework_from(data: JsonObject, lessons: Lessons) -> Homework:
    chosen, to_write = model.topics_named(lessons, _field(data, "topics", _TOPICS))
    return Homework(
        _field(data, "id", Words(longest=40)),
        _field(data, "title", model.TITLE),
        chosen,
        to_write,
        _field(data, "level", Choice(LEVEL_NAMES)),
        int(_field(data, "questions", model.COUNT)) if chosen else 0,
    )


def _asked_as_data(asked: Asked) -> dict[str, Any]:
    question = asked.question
    return {
        "lesson": asked.lesson.id,
        "kind": question.id,
        "asked": question.prompt,
        "in_pixels": question.in_pixels,
        "scene": to_json(question.start, record_of(type(question.start))),
        "tries": asked.tries,
    }


def _asked_from(data: Any, lesson: Lesson[Any]) -> Asked:
    """The question is made again from its kind and its numbers. No answer comes from the file."""
    kinds, record = {each.id: each for each in lesson.practice}, record_of(type(lesson.opening))
    if not (kind := kinds.get(name := _part(data, "kind", str))):
        raise InputError(f"this version has no question of the kind {quoted(name)}")
    scene = from_json(_part(data, "scene"), record, "scene", lesson.opening)
    try:
        question = kind.about(scene, in_pixels=_field(data, "in_pixels", Flag()))
        answer_text(question)
    except (ValueError, ArithmeticError, LookupError, TypeError) as error:
        raise InputError("it is damaged: one of its questions has no answer") from error
    return Asked(lesson, question, list(_field(data, "tries", _TRIES)))


def _written_from(data: JsonObject) -> Written:
    code = _part(data, "code", str)
    if len(code) > MOST_CODE:
        raise InputError(f"a mission's code in it is over {MOST_CODE // 1000} kB")
    if (verdict := _part(data, "verdict", str)) not in model.VERDICTS:
        raise InputError(f"it is damaged: {quoted(verdict)} is not a verdict")
    return Written(code, verdict, _part(data, "mistake", str)[:_LONGEST_MISTAKE])
