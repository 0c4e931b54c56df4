"""Between JSON values and a scene's fields, guided by each field's kind."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from demo.errors import InputError, quoted, suggest
from demo.files.json_text import JsonObject
from demo.kit import fields
from demo.kit.fields import Choice, Coordinates, Flag, Kind, Many, Number, Record, Words
from demo.kit.numbers import plain
from demo.state.typed import checked_number, checked_words, typed_number
from mathcore.vectors import as_vector

# A name may be a number without quotes, up to the size at which a float loses digits.
_LARGEST_NAME = 1e15


def to_json(value: Any, kind: Kind) -> Any:
    match kind:
        case Number():
            return int(value) if value == int(value) else value
        case Coordinates():
            return [to_json(part, Number()) for part in value]
        case Many():
            return [to_json(item, kind.item) for item in value]
        case Record():
            parts = ((name, getattr(value, name), inner) for name, inner in kind.fields.items())
            return {name: to_json(held, inner) for name, held, inner in parts if held is not None}
    return value


def from_json(data: Any, kind: Kind, place: str, default: Any = None) -> Any:
    """The value for a field. A record's missing fields are taken from the default."""
    match kind:
        case Number() if isinstance(data, float):
            return checked_number(data, kind, place)
        case Number() if isinstance(data, str):
            return typed_number(data, kind, place)
        case Words() if isinstance(data, str):
            return checked_words(data, kind, place)
        case Words() if isinstance(data, float) and abs(data) < _LARGEST_NAME:
            return plain(data)
        case Flag() if isinstance(data, bool):
            return data
        case Flag() if isinstance(data, str) and tidy_key(data) in ("true", "false"):
            return tidy_key(data) == "true"
        case Choice() if isinstance(data, float) and f"{data:g}" in kind.options:
            return f"{data:g}"
        case Choice() if isinstance(data, str):
            if tidy_key(data) not in kind.options:
                cure = suggest(tidy_key(data), kind.options)
                raise InputError(f"{place} cannot be {quoted(data)}; {cure}")
            return tidy_key(data)
        case Coordinates() if isinstance(data, list | JsonObject):
            return _point(data, kind, place)
        case Many() if isinstance(data, list):
            return _items(data, kind, place)
        case Record(optional=True) if data is None:
            return None
        case Record() if isinstance(data, JsonObject):
            given = keys_of(data, kind.fields, place)
            return with_fields(default or kind.make(), given, kind, place)
    raise InputError(f"{place} must be {_expected(kind)}, got {described(data)}")


def with_fields(default: Any, given: dict[str, Any], kind: Record, place: str) -> Any:
    changes = {
        name: from_json(given[name], inner, _inside(place, name), getattr(default, name))
        for name, inner in kind.fields.items()
        if name in given
    }
    return replace(default, **changes)


def tidy_key(key: str) -> str:
    return "_".join(key.lower().replace("-", " ").split())


def keys_of(data: JsonObject, known: Collection[str], place: str) -> dict[str, Any]:
    """An object's values under their proper keys, refusing unknown and repeated ones."""
    spellings = {name.replace("_", ""): name for name in known}
    found = {}
    for written, value in data.pairs:
        key = spellings.get(tidy_key(written).replace("_", ""))
        if key is None:
            where = f" in {place}" if place else ""
            cure = suggest(tidy_key(written), known)
            raise InputError(f"unknown key {quoted(written)}{where}; {cure}")
        if key in found:
            raise InputError(f"{_inside(place, key)} is given twice; keep one")
        found[key] = value
    return found


def described(data: Any) -> str:
    if isinstance(data, str):
        return quoted(data)
    if isinstance(data, float):
        return f"{data:g}"
    if isinstance(data, list | dict):
        return f"a list of {len(data)}" if isinstance(data, list) else "an object"
    return {True: "true", False: "false", None: "null"}[data]


def _point(data: list[Any] | JsonObject, kind: Coordinates, place: str) -> Any:
    if isinstance(data, list):
        if len(data) != len(kind.axes):
            raise InputError(f"{place} must be {_expected(kind)}, got {described(data)}")
        parts = {f"{place}[{index}]": part for index, part in enumerate(data)}
    else:
        given = keys_of(data, list(kind.axes), place)
        if missing := [axis for axis in kind.axes if axis not in given]:
            raise InputError(f'{place} has no "{missing[0]}"; add it')
        parts = {_inside(place, axis): given[axis] for axis in kind.axes}
    return as_vector(list(map(from_json, parts.values(), kind.parts, parts)))


def _items(data: list[Any], kind: Many, place: str) -> tuple[Any, ...]:
    if len(data) > kind.most:
        raise InputError(f"{place} can hold at most {kind.most}, got {len(data)}; remove some")
    items = [from_json(item, kind.item, f"{place}[{index}]") for index, item in enumerate(data)]
    if not (isinstance(kind.item, Record) and "name" in kind.item.fields):
        return tuple(items)
    # Readings and the table go by name, so a missing or repeated one is numbered.
    written = [item.name for item in items]
    names: list[str] = []
    for name in written:
        if not name or fields.unused_name(name, names) != name:
            name = fields.unused_name(name or "Enemy", [*names, *written])
        names.append(name)
    return tuple(replace(item, name=name) for item, name in zip(items, names, strict=True))


def _expected(kind: Kind) -> str:
    match kind:
        case Number():
            return "a number"
        case Words():
            return "text in quotes"
        case Flag():
            return "true or false"
        case Choice():
            return " or ".join(f'"{option}"' for option in kind.options)
        case Coordinates():
            return f"a point like [{', '.join(kind.axes)}]"
        case Many():
            return "a list in [ ]"
    return f"an object in {{ }} with {', '.join(kind.fields)}"


def _inside(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key
