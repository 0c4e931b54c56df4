"""Opening and saving scene files."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from demo.model.errors import InputError, quoted, suggest
from demo.model.fields import Choice, Kind, Many, Number, Words, record_of
from demo.model.figure import Layer, Mode, YAxis
from demo.model.json_text import JsonObject, parse_json
from demo.model.lesson import Lesson, find_lesson
from demo.model.page import Document, Page, opening
from demo.model.scene_values import described, from_json, keys_of, tidy_key, to_json, with_fields
from demo.model.storage import write_atomically

FORMAT = 1
LARGEST_FILE = 1024 * 1024
TITLE = Words(longest=120)

_PLAIN_KEYS: dict[str, Kind] = {
    "title": TITLE,
    "mode": Choice(get_args(Mode)),
    "y_axis": Choice(get_args(YAxis)),
}
_SHOW = Many(len(Layer), Choice(tuple(Layer)))

Lessons = Sequence[Lesson[Any]]


def load(path: Path, lessons: Lessons) -> Document:
    try:
        if path.exists() and not path.is_file():
            raise InputError("this is not a file; name one scene file")
        with path.open("rb") as file:
            return parse(file.read(LARGEST_FILE + 1), lessons)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; check its name and permissions") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def save(path: Path, document: Document) -> None:
    write_atomically(path, serialise(document).encode())


def load_pages(paths: Sequence[Path], lessons: Lessons) -> list[Page]:
    files = [file for path in paths for file in _scene_paths(path)]
    return [Page(load(file, lessons), file.absolute()) for file in files]


def _scene_paths(path: Path) -> list[Path]:
    """The file itself, or a folder's scene files in natural order: 2 comes before 10."""
    try:
        if not path.is_dir():
            return [path]
        found = [p for p in path.iterdir() if p.suffix.lower() == ".json" and p.name[0] != "."]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; check its name and permissions") from error
    if not found:
        raise InputError(f"{path}: this folder has no .json scene files; save some there first")
    return sorted(found, key=natural_order)


def parse(content: bytes, lessons: Lessons) -> Document:
    if len(content) > LARGEST_FILE:
        raise InputError("the file is over the limit of 1 MB; check that it is a scene file")
    data = parse_json(content)
    if not isinstance(data, JsonObject):
        raise InputError(f'a scene is an object like {{"lesson": "arena"}}, got {described(data)}')
    lesson = _lesson_of(data, lessons)
    kind = record_of(type(lesson.opening))
    selectable = ["selected"] if lesson.roster else []
    given = keys_of(data, ["format", "lesson", *_PLAIN_KEYS, "show", *selectable, *kind.fields], "")
    settings = {
        key: from_json(given[key], k, key) for key, k in _PLAIN_KEYS.items() if key in given
    }
    if "show" in given:
        settings["layers"] = frozenset(map(Layer, from_json(given["show"], _SHOW, "show")))
    scene = with_fields(lesson.opening, given, kind, "")
    document = replace(opening(lesson), scene=scene, **settings)
    if "selected" in given:
        document = replace(document, selected=_index_of(given["selected"], document))
    return document


def serialise(document: Document) -> str:
    """One key a line, and one enemy a line, for editing by hand."""
    data: dict[str, Any] = {"format": FORMAT, "lesson": document.lesson.id}
    data |= {key: value for key in _PLAIN_KEYS if (value := getattr(document, key))}
    if document.layers != document.lesson.layers:
        data["show"] = [layer for layer in Layer if layer in document.layers]
    if document.selected:
        data["selected"] = document.roster[document.selected].name
    data |= to_json(document.scene, record_of(type(document.scene)))

    def written(value: Any) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n" + ",\n".join(f"    {written(item)}" for item in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    return "{\n" + ",\n".join(f'  "{k}": {written(value)}' for k, value in data.items()) + "\n}\n"


def _lesson_of(data: JsonObject, lessons: Lessons) -> Lesson[Any]:
    # The format comes first: a newer file's other keys may all be unknown.
    head = {tidy_key(key): value for key, value in data.pairs}
    version = from_json(head.get("format", 1.0), Number(low=1, whole=True), "format")
    if version > FORMAT:
        raise InputError(f"format {version} is newer than this version reads; update Hypotenuse")
    if "lesson" not in head:
        typos = [key for key in list(data)[:50] if suggest(key[:80], ["lesson"]).startswith("did")]
        if typos:
            raise InputError(f'unknown key {quoted(typos[0])}; did you mean "lesson"?')
        raise InputError('"lesson" is missing; add one, such as "lesson": "arena"')
    return find_lesson(lessons, from_json(head["lesson"], Words(), "lesson"))


def _index_of(written: Any, document: Document) -> int:
    name = from_json(written, Words(), "selected")
    names = [enemy.name.casefold() for enemy in document.roster]
    if name.casefold() not in names:
        cure = suggest(name, names) if names else "remove it"
        raise InputError(f"selected is {quoted(name)}, but no enemy has that name; {cure}")
    return names.index(name.casefold())


def natural_order(path: Path) -> tuple[list[Any], str]:
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name
