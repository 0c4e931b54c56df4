"""Everything in a game's variables that could be a position, and the expression that gives it."""

import re
import sys
from collections import deque
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple

import pygame
import pygame.locals

from demo.watch.game import XY, Game
from demo.watch.places import RECTS, as_spot, is_an_actor, is_number, key_of, positions_in
from demo.watch.roles import Role, names_in, role_of

_COLLECTIONS = (list, tuple, set, frozenset, deque, pygame.sprite.AbstractGroup)
# The state of the keys is a tuple, but pygame-ce refuses to have it looked through.
_KEYS = pygame.key.ScancodeWrapper
_PLAIN_VALUES = (int, float, str, bytes, FunctionType, pygame.Surface, _KEYS, type(None))
_PYGAMES_OWN = frozenset(dir(pygame.locals))
_SCROLLING = re.compile("cam|scroll", re.IGNORECASE)
# A look must be quick, so it takes only so many things, so deep, and so many of each group.
_MOST_THINGS, _DEEPEST, _SAMPLE, _MOST_CLASSES = 300, 4, 8, 8
_LIBRARIES = ("pygame", "pgzero", "numpy", "mathcore")
# Pygame Zero gives a game's main module the second of these names.
_THE_GAME_ITSELF = ("__main__", "pgzero.builtins")
# The fields in which an object keeps where it is.
_OWN_PLACE = re.compile(
    r"(?i)_?(p?[xy]|[xy]?_?(pos|position|loc|location|cor|coords?|cent(er|re))_?[xy]?"
    r"|\w*rect|hit_?box|actor|sprite|body)"
)


class Search(NamedTuple):
    game: Game
    # Pairs of names that make a position, though they are not called x and y.
    drawn_at: tuple[tuple[str, str], ...] = ()
    sample: int = _SAMPLE


class Sighting(NamedTuple):
    """One candidate on one frame."""

    spots: dict[Hashable, XY]
    # The expression of the object or the group that the position belongs to.
    owner: str
    # The identities of the objects in it.
    members: frozenset[int]
    # The classes of the object, if this is where that object is.
    classes: tuple[str, ...] = ()
    is_group: bool = False

    @property
    def is_a_constant(self) -> bool:
        """Some write an object's name in capitals too."""
        return self.owner.isupper() and not self.classes


class _Part(NamedTuple):
    """A group: its expression, the expression to loop over, and its members."""

    path: str
    source: str
    everyone: list[Any]


class _Pair(NamedTuple):
    expression: str
    spots: dict[Hashable, XY]
    is_group: bool


def survey(names: dict[str, Any], search: Search) -> dict[str, Sighting]:
    """Every candidate, under its expression. Those with the shortest way to them come first."""
    found: dict[str, Sighting] = {}
    top = {name: value for name, value in names.items() if name not in _PYGAMES_OWN}
    waiting, seen = deque[tuple[str, Any, dict[str, Any], int]]([("", None, top, 0)]), set[int]()
    while waiting and len(seen) < _MOST_THINGS:
        owner, thing, fields, depth = waiting.popleft()
        if (
            "type(each)" in owner and owner.endswith("][0]") and id(thing) in seen
        ):  # a lone member with a name of its own
            continue
        identity = id(thing) if owner else 0
        pairs = _pairs_among(fields, owner, search)
        in_pairs = {name for pair in paired(fields) for name in pair}
        for name, value in fields.items():
            if name in pairs:
                text, spots, is_group = pairs[name]
                classes = _classes_at(text, owner, type(thing)) if owner else ()
                members = frozenset({0 if is_group else identity})
                found[text] = Sighting(spots, owner or text, members, classes, is_group)
            if isinstance(value, _PLAIN_VALUES) or id(value) in seen or "__" in name:
                continue
            seen.add(id(value))
            path = f"{owner}{name}"
            for template, spot in () if name in in_pairs else _direct(value):
                text = template.format(path)
                classes = _classes_at(text, owner, type(thing)) if owner else ()
                if is_an_actor(value) and not classes:
                    found[text] = Sighting(
                        {0: spot}, path, frozenset({id(value)}), _classes(type(value))
                    )
                else:
                    members = frozenset({identity, id(value)})
                    found[text] = Sighting({0: spot}, owner or path, members, classes)
            parts = _parts(path, value)
            for part, source, everyone in parts:
                found |= _group(part, source, everyone, search)
            inside = _lone_members(parts) if len(parts) > 1 else [(path, value)]
            for way, each in inside if depth < _DEEPEST else ():
                waiting.append((way, each, _fields_of(each, search.game), depth + 1))
    return found | _first_towers(found)


def _first_towers(found: dict[str, Sighting]) -> dict[str, Sighting]:
    """Where the player is a row of towers, the first that was built stands for them."""
    return {
        f"{text}[0]": Sighting(
            {0: next(iter(each.spots.values()))},
            f"[each for each in {each.owner}][0]",
            each.members.intersection(islice(each.spots, 1)),
            each.classes,
        )
        for text, each in found.items()
        if each.is_group and each.spots and role_of(text, each.classes) is Role.TOWER
    }


def paired(fields: Mapping[str, Any]) -> tuple[tuple[str, str], ...]:
    """Names that differ only by an x and a y, such as playerX and playerY."""
    return _paired(tuple(fields))


@lru_cache(maxsize=256)
def _paired(names: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    known = {name.lower(): name for name in names}
    return tuple(
        (name, known[other])
        for low, name in known.items()
        for at in re.finditer("x", low)
        if (other := f"{low[: at.start()]}y{low[at.end() :]}") in known
    )


@lru_cache(maxsize=256)
def _paired_or_drawn(
    names: tuple[str, ...], drawn_at: tuple[tuple[str, str], ...]
) -> list[tuple[str, str]]:
    pairs = _paired(names)
    spare = {name.lstrip("."): name for name in names if not any(name in pair for pair in pairs)}
    return [
        *pairs,
        *((spare[x], spare[y]) for x, y in drawn_at if x != y and x in spare and y in spare),
    ]


def _pairs_among(fields: Mapping[str, Any], owner: str, search: Search) -> dict[str, _Pair]:
    """Positions that are kept as separate numbers, each under the name of its first."""
    found = {}
    for x, y in _paired_or_drawn(tuple(fields), search.drawn_at):
        both, xs, ys = f"{owner}{x}, {owner}{y}", fields[x], fields[y]
        if spot := as_spot((xs, ys)):
            found[x] = _Pair(f"({both})", {0: spot}, False)
        elif isinstance(xs, list) and isinstance(ys, list):
            found[x] = _Pair(
                f"list(zip({both}))", positions_in(zip(xs, ys, strict=False), search.sample), True
            )
    for name in _scrolling_names(tuple(fields)):  # a side-scroller's camera is one number
        if (spot := as_spot((fields[name], 0))) and name.rstrip("']").lower().endswith("y"):
            found[name] = _Pair(f"(0, {owner}{name})", {0: (0, spot[0])}, False)
        elif spot:
            found[name] = _Pair(f"({owner}{name}, 0)", {0: spot}, False)
    return found


@lru_cache(maxsize=256)
def _scrolling_names(names: tuple[str, ...]) -> list[str]:
    in_a_pair = {name for pair in _paired(names) for name in pair}
    return [name for name in names if _SCROLLING.search(name) and name not in in_a_pair]


def _direct(value: Any) -> Iterator[tuple[str, XY]]:
    """The ways in which a value is itself a position. {0} stands for its expression."""
    if spot := as_spot(value):
        yield "{0}.center" if isinstance(value, RECTS) else "{0}", spot
        if isinstance(value, RECTS):
            yield "{0}.topleft", (value.x, value.y)
    elif isinstance(value, list) and 2 < len(value) < 9 and (spot := as_spot(value[:2])):
        yield "({0}[0], {0}[1])", spot


def _fields_of(value: Any, game: Game) -> dict[str, Any]:
    """What is stored in a value, under the text that reaches it. No property is run."""
    if isinstance(value, dict):
        return {
            f"[{key!r}]": each
            for key, each in islice(value.items(), 40)
            if isinstance(key, str | int)
        }
    if isinstance(value, pygame.sprite.AbstractGroup):
        own = {
            f".{name}": each
            for name, each in vars(value).items()
            if "dict" not in name and "lost" not in name
        }
        return {f".sprites()[{i}]": each for i, each in enumerate(islice(value, 2))} | own
    if isinstance(value, list | tuple | deque):
        return {f"[{i}]": each for i, each in enumerate(islice(value, 2)) if not is_number(each)}
    if isinstance(value, ModuleType):
        is_the_games = game.owns(vars(value).get("__file__") or "<>")
    else:
        kind = value if isinstance(value, type) else type(value)
        is_a_holder = isinstance(value, SimpleNamespace | pygame.sprite.Sprite) or is_an_actor(
            value
        )
        is_the_games = is_a_holder or not _is_a_librarys(kind)
    if not is_the_games:
        return {}
    stored = dict(getattr(value, "__dict__", {}))
    if is_an_actor(value):  # its insides are not things in the game
        stored = {name: each for name, each in stored.items() if not name.startswith("_")}
    slots = () if isinstance(value, type) else getattr(type(value), "__slots__", ())
    for name in (*slots, *["rect"] * isinstance(value, pygame.sprite.Sprite)):
        stored[name] = getattr(value, name, None)
    return {
        f".{name}": each
        for name, each in stored.items()
        if "__" not in name and name not in _PYGAMES_OWN
    }


def _parts(path: str, value: Any) -> list[_Part]:
    """A group of all sorts, such as all_sprites, counts as one group for each class in it."""
    if not isinstance(value, (dict, *_COLLECTIONS)):
        return []
    source = f"{path}.values()" if isinstance(value, dict) else path
    everyone = list(value.values() if isinstance(value, dict) else value)
    kinds = list(dict.fromkeys(map(type, everyone)))[:_MOST_CLASSES]
    is_mixed = len({role_of("", _classes(kind)) for kind in kinds}) > 1
    if not is_mixed or role_of(path) or isinstance(value, dict):
        return [_Part(path, source, everyone)]
    parts = []
    for kind in kinds:
        text = f"[each for each in {source} if type(each).__name__ == {kind.__name__!r}]"
        parts.append(_Part(text, text, [each for each in everyone if type(each) is kind]))
    return parts


def _lone_members(parts: list[_Part]) -> list[tuple[str, Any]]:
    """The player may be kept nowhere but among all the sprites."""
    return [(f"{path}[0]", everyone[0]) for path, _, everyone in parts if len(everyone) == 1]


def _group(path: str, source: str, everyone: list[Any], search: Search) -> dict[str, Sighting]:
    ways: dict[str, dict[Hashable, XY]] = {}
    sample = everyone[: search.sample]
    for index, member in enumerate(sample):
        if isinstance(member, _PLAIN_VALUES):
            return {}
        fields, key = _fields_of(member, search.game), key_of(index, member)
        spots = [(template.format("each"), spot) for template, spot in _direct(member)]
        spots += [
            (way, at[0])
            for way, at, is_group in _pairs_among(fields, "each", search).values()
            if not is_group
        ]
        spots += [
            (template.format(f"each{name}"), spot)
            for name, held in fields.items()
            if not isinstance(held, _PLAIN_VALUES)
            for template, spot in _direct(held)
        ]
        for way, spot in spots:
            ways.setdefault(way, {})[key] = spot
    members = frozenset(map(id, everyone))
    return {
        f"[{way} for each in {source}]": Sighting(
            spots, path, members, _classes_at(way, "each", type(sample[0])), is_group=True
        )
        for way, spots in ways.items()
        if len(spots) == len(sample)
    }


def _classes_at(text: str, owner: str, kind: type) -> tuple[str, ...]:
    """An enemy's class says what its position is, and says nothing about its target's."""
    fields = names_in(text.replace(owner, " "))
    return _classes(kind) if all(map(_OWN_PLACE.fullmatch, fields)) else ()


def _classes(kind: type) -> tuple[str, ...]:
    return tuple(each.__name__ for each in kind.__mro__ if not _is_a_librarys(each))


def _is_a_librarys(kind: type) -> bool:
    home = kind.__module__.partition(".")[0]
    is_installed = home in sys.stdlib_module_names or home in _LIBRARIES
    return is_installed and kind.__module__ not in _THE_GAME_ITSELF
