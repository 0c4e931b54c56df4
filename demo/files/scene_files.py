"""Opening and saving scene files."""

import json
import os
import zlib
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, get_args

from demo.errors import InputError, quoted, suggest
from demo.files.json_text import JsonObject, parse_json
from demo.files.scene_values import described, from_json, keys_of, tidy_key, to_json, with_fields
from demo.files.storage import write_atomically
from demo.kit.fields import Choice, Flag, Kind, Many, Number, Record, Words, record_of
from demo.kit.figure import Layer, Mode, YAxis
from demo.kit.lesson import Lesson, find_lesson
from demo.state.names import Names, own_names
from demo.state.page import Document, opening

FORMAT = 1
LARGEST_FILE = 1024 * 1024
_KEYS_TRIED = 50  # when looking for a misspelt "lesson"
# What a teacher can type for a scene.
TEXTS = {
    "title": Words(longest=120),
    "question": Words(longest=600, keeps_lines=True, keeps_code=True),
    "answer": Words(longest=200, keeps_lines=True, keeps_code=True),
    "units": Words(longest=20),
    "notes": Words(longest=2000, keeps_lines=True),
}

_PLAIN_KEYS: dict[str, Kind] = {
    **TEXTS,
    "hide_answers": Flag(),
    "mode": Choice(get_args(Mode)),
    "y_axis": Choice(get_args(YAxis)),
}
_SHOW = Many(len(Layer), Choice(tuple(Layer)))
_PROGRAM = (
    "this is a Python program, not a scene file; drop it alone on the window to see it as a game"
)
_PICTURE = "this is a picture, not a scene file; open the .json file that the scene was saved as"
_NOT_SCENES = {
    **dict.fromkeys([".py", ".pyw"], _PROGRAM),
    **dict.fromkeys([".png", ".svg", ".jpg", ".jpeg", ".gif", ".webp"], _PICTURE),
}

Lessons = Sequence[Lesson[Any]]


class Loaded(NamedTuple):
    document: Document
    fingerprint: str
    # What the user should know about how the file was read.
    remarks: list[str]


def load(path: Path, lessons: Lessons) -> Loaded:
    remarks: list[str] = []
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: this is not a file; name one scene file")
        content = _content_of(path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; check its name and permissions") from error
    try:
        document = parse(content, lessons, remarks)
    except InputError as error:
        raise InputError(f"{path}: {_NOT_SCENES.get(path.suffix.lower(), error)}") from error
    return Loaded(document, _fingerprint(content), [f"{path.name}: {each}" for each in remarks])


def save(path: Path, document: Document) -> str:
    """Write the file, and give its fingerprint."""
    content = serialise(document).encode()
    try:
        parse(content, [document.lesson])
    except InputError as error:
        why = f"it would not open again: {error}"
        raise InputError(f"this scene was not saved, as {why}") from error
    write_atomically(path, content)
    return _fingerprint(content)


def has_changed(path: Path, fingerprint: str) -> bool:
    """Whether something else has written to the file. If it is gone, saving can spoil nothing."""
    try:
        return os.path.isfile(path) and _fingerprint(_content_of(path)) != fingerprint
    except OSError:
        return True


def _content_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def _fingerprint(content: bytes) -> str:
    return f"{len(content)}-{zlib.crc32(content):08x}"


def parse(content: bytes, lessons: Lessons, remarks: list[str] | None = None) -> Document:
    if len(content) > LARGEST_FILE:
        raise InputError("the file is over the limit of 1 MB; check that it is a scene file")
    data = parse_json(content, remarks)
    if not isinstance(data, JsonObject):
        raise InputError(f'a scene is an object like {{"lesson": "arena"}}, got {described(data)}')
    lesson = _lesson_of(data, lessons)
    kind = record_of(type(lesson.opening))
    selectable = ["selected", "show_table"] if lesson.roster else []
    selectable += ["tab"] if len(lesson.tabs) > 1 else []
    given = keys_of(
        data, ["format", "lesson", *_PLAIN_KEYS, "show", "names", *selectable, *kind.fields], ""
    )
    settings = {
        key: from_json(given[key], k, key) for key, k in _PLAIN_KEYS.items() if key in given
    }
    if "show" in given:
        settings["layers"] = frozenset(map(Layer, from_json(given["show"], _SHOW, "show")))
    scene = with_fields(lesson.opening, given, kind, "")
    document = replace(opening(lesson), scene=scene, **settings)
    if "selected" in given:
        document = replace(document, selected=_index_of(given["selected"], document))
    if "show_table" in given:
        document = replace(
            document, show_table=from_json(given["show_table"], Flag(), "show_table")
        )
    if "names" in given:
        document = replace(document, names=_names_in(given["names"], document))
    if "tab" in given:
        tabs = tuple(tab.id for tab in lesson.tabs)
        chosen = from_json(given["tab"], Choice(tabs), "tab")
        document = replace(document, tab_id=chosen if chosen != tabs[0] else "")
    if remarks is not None:
        remarks += _unused_values(scene, kind, given)
    return document


def _unused_values(scene: Any, kind: Record, given: Collection[str]) -> list[str]:
    """A remark, if a hand-written file gives a value for the field that is worked out."""
    choice = kind.fields.get("solve_for")
    if not isinstance(choice, Choice) or scene.solve_for not in given:
        return []
    unknown = scene.solve_for
    others = [name for name in choice.options if name != unknown]
    missing = [name for name in others if name not in given]
    if "solve_for" in given and not any(name in kind.fields for name in missing):
        return []
    wanted = (missing or others)[0]
    return [
        f'"solve_for" is "{unknown}", so {unknown} is worked out and the value given for it is '
        f'not used. To work out {wanted} instead, write "solve_for": "{wanted}".'
    ]


def serialise(document: Document) -> str:
    """One key a line, and one enemy a line, for editing by hand."""
    data: dict[str, Any] = {"format": FORMAT, "lesson": document.lesson.id}
    data |= {key: value for key in _PLAIN_KEYS if (value := getattr(document, key))}
    if document.layers != document.lesson.layers:
        data["show"] = [layer for layer in Layer if layer in document.layers]
    if document.tab_id:
        data["tab"] = document.tab_id
    if document.selected:
        data["selected"] = document.roster[document.selected].name
    if document.show_table:
        data["show_table"] = True
    if document.names:
        roles = document.roles(document.lesson.tabs)
        data["names"] = {role: name for role, name in document.names if role in roles}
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
        typos = [
            key for key in list(data)[:_KEYS_TRIED] if suggest(key, ["lesson"]).startswith("did")
        ]
        if typos:
            raise InputError(f'unknown key {quoted(typos[0])}; did you mean "lesson"?')
        raise InputError('"lesson" is missing; add one, such as "lesson": "arena"')
    return find_lesson(lessons, from_json(head["lesson"], Words(), "lesson"))


def _names_in(data: Any, document: Document) -> Names:
    roles = {tidy_key(role): role for role in document.roles(document.lesson.tabs)}
    if not roles and data:
        raise InputError('this lesson has no characters to name; remove "names"')
    if not isinstance(data, JsonObject):
        example = f'{{"{next(iter(roles.values()), "You")}": "Ada"}}'
        raise InputError(f"names must be an object like {example}, got {described(data)}")
    given = keys_of(data, roles, "names")
    return own_names(
        {roles[key]: from_json(name, Words(), f"names.{key}") for key, name in given.items()}
    )


def _index_of(written: Any, document: Document) -> int:
    name = from_json(written, Words(), "selected")
    names = [enemy.name.casefold() for enemy in document.roster]
    if name.casefold() not in names:
        cure = suggest(name, names) if names else "remove it"
        raise InputError(f"selected is {quoted(name)}, but no enemy has that name; {cure}")
    return names.index(name.casefold())
