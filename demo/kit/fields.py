"""What a scene's fields may hold. Files, typing, dragging and undo all work from this.

A lesson declares a field by its type: ``float``, ``int``, ``bool``, ``Vec2``, ``Size``, a
``Literal`` of choices, another dataclass, or ``Annotated[float, Number(...)]``.
"""

from collections.abc import Iterable
from dataclasses import dataclass, is_dataclass, replace
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from mathcore import Vec, Vec2, Vec3
from mathcore.vectors import as_vector

LIMIT = 1_000_000
NAME_LENGTH = 40

# The way to a value inside a scene, such as ("enemies", 1, "range").
FieldPath = tuple[str | int, ...]
S = TypeVar("S")


@dataclass(frozen=True)
class Number:
    low: float = -LIMIT
    high: float = LIMIT
    whole: bool = False
    # Whether leaving by one end comes back in at the other.
    wraps: bool = False

    def clamp(self, value: float) -> float:
        if self.wraps and not self.low <= value <= self.high:
            value = round((value - self.low) % (self.high - self.low) + self.low, 9)
        kept = max(self.low, min(self.high, value))
        return round(kept) if self.whole else float(kept) + 0.0


@dataclass(frozen=True)
class Coordinates:
    axes: str
    # What each part may be.
    parts: tuple[Number, ...] = (Number(),) * 3


@dataclass(frozen=True)
class Words:
    longest: int = NAME_LENGTH
    keeps_lines: bool = False
    # Whether a line that starts with four spaces is code, and so keeps its spaces.
    keeps_code: bool = False


@dataclass(frozen=True)
class Flag:
    """True or false."""


@dataclass(frozen=True)
class Choice:
    options: tuple[str, ...]


@dataclass(frozen=True)
class Record:
    make: type
    fields: dict[str, "Kind"]
    optional: bool = False


@dataclass(frozen=True)
class Many:
    most: int
    item: "Kind" = Number()


Kind = Number | Coordinates | Words | Flag | Choice | Record | Many

Size = Annotated[float, Number(low=0)]
Degrees = Annotated[float, Number(-360, 360)]
Heading = Annotated[float, Number(-180, 180, wraps=True)]
Share = Annotated[float, Number(0, 1)]
# Marks a field that only motion changes. It is never typed or saved.
UNSAVED = "unsaved"
# How much of a page's animation has played, from 0 to 1. At rest it is 1.
Played = Annotated[float, UNSAVED]
# A pygame Rect holds only whole numbers, so its corner and its size are whole too.
WholePoint = Annotated[Vec2, Coordinates("xy", (Number(whole=True),) * 2)]
WholeSize = Annotated[Vec2, Coordinates("xy", (Number(0, whole=True),) * 2)]
Count = Annotated[int, Number(0, 1_000_000_000, whole=True)]


def kind_of(hint: Any) -> Kind:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        kind: Kind = args[1]
        return Many(kind.most, kind_of(get_args(args[0])[0])) if isinstance(kind, Many) else kind
    if origin is Literal:
        return Choice(args)
    if origin is UnionType:
        return replace(record_of(args[0]), optional=True)
    if is_dataclass(hint) and isinstance(hint, type):
        return record_of(hint)
    simple: dict[type, Kind] = {
        float: Number(), int: Number(whole=True), bool: Flag(),
        str: Words(), Vec2: Coordinates("xy"), Vec3: Coordinates("xyz"),
    }  # fmt: skip
    if hint not in simple:
        raise TypeError(f"a scene's field cannot be a {hint}; demo/kit/fields.py lists the kinds")
    return simple[hint]


def record_of(make: type) -> Record:
    return _described(make)


@cache
def _described(make: Any) -> Record:
    hints = get_type_hints(make, include_extras=True)
    kept = {name: hint for name, hint in hints.items() if UNSAVED not in get_args(hint)}
    return Record(make, {name: kind_of(hint) for name, hint in kept.items()})


def kind_at(scene: object, path: FieldPath) -> Kind:
    kind: Kind = record_of(type(scene))
    for key in path:
        if isinstance(kind, Record):
            kind = kind.fields[str(key)]
        elif isinstance(kind, Coordinates):
            kind = kind.parts[int(key)]
        else:
            kind = kind.item if isinstance(kind, Many) else Number()
    return kind


def get(scene: object, path: FieldPath) -> Any:
    value: Any = scene
    for key in path:
        value = value[key] if isinstance(key, int) else getattr(value, key)
    return value


def put(scene: S, path: FieldPath, value: Any) -> S:
    """A copy of the scene with one value changed."""
    if not path:
        return value  # type: ignore[no-any-return]
    holder: Any = scene
    key = path[0]
    changed = put(get(scene, (key,)), path[1:], value)
    if isinstance(key, str):
        holder = replace(holder, **{key: changed})
    else:
        items = (*holder[:key], changed, *holder[key + 1 :])
        holder = as_vector(items) if isinstance(holder, Vec) else items
    return holder  # type: ignore[no-any-return]


def carried(before: Any, after: Any, onto: Any) -> Any:
    """The change from one scene to another, made to a third that has the same enemies."""
    if before == after:
        return onto
    if is_dataclass(after) and before and onto:
        parts = {
            name: carried(getattr(before, name), value, getattr(onto, name))
            for name, value in vars(after).items()
        }
        return replace(onto, **parts)
    if type(after) is tuple:
        if len(after) == len(before):
            return tuple(map(carried, before, after, onto))
        counterparts = dict(zip(before, onto, strict=True))
        return tuple(counterparts.get(item, item) for item in after)
    return after


def clamped(scene: object, path: FieldPath, value: Any) -> Any:
    """A dragged or nudged value, held within its field's limits."""
    kind = kind_at(scene, path)
    if isinstance(kind, Number):
        return kind.clamp(value)
    assert isinstance(kind, Coordinates)
    return as_vector(list(map(Number.clamp, kind.parts, value)))


def unused_name(wanted: str, taken: Iterable[str]) -> str:
    """The name, or else the name with a number. "Player" is always taken."""
    used = {"player", *(name.casefold() for name in taken)}
    name, number = wanted, 1
    while name.casefold() in used:
        number += 1
        name = f"{wanted[: NAME_LENGTH - len(str(number)) - 1].rstrip()} {number}"
    return name
