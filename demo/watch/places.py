"""Reading a position from a value, however the game keeps it."""

import math
import sys
from collections.abc import Hashable, Iterable
from itertools import islice
from numbers import Real
from typing import Any

import pygame

from demo.watch.game import XY as XY

RECTS = (pygame.Rect, getattr(pygame, "FRect", pygame.Rect))


def is_an_actor(thing: Any) -> bool:
    """Whether it is one of Pygame Zero's sprites. Only a game that has them has imported that."""
    actors = sys.modules.get("pgzero.actor")
    return actors is not None and isinstance(thing, getattr(actors, "Actor", ()))


def as_spot(value: Any) -> XY | None:
    """Two numbers as a point, or the centre of a Rect or an Actor."""
    if type(value) is pygame.Vector2:  # spelled out, because a crowd asks this a thousand times
        return (value.x, value.y) if math.isfinite(value.x + value.y) else None
    if isinstance(value, RECTS):
        return value.center
    if is_an_actor(value):
        return as_spot(value.center)
    is_array = type(value).__name__ == "ndarray" and value.shape == (2,)
    if is_array or (isinstance(value, tuple | list | pygame.Vector2) and len(value) == 2):
        x, y = value
        if is_number(x) and is_number(y) and math.isfinite(x + y):
            return float(x), float(y)
    return None


def position_of(thing: Any) -> XY | None:
    """Where a point, a Rect, a sprite, an object or a dict is."""
    if isinstance(thing, (list, tuple)):
        return (as_spot(thing[:2]) or as_spot(thing[0])) if thing else None
    if (hasattr(thing, "__getitem__") or is_an_actor(thing)) and (spot := as_spot(thing)):
        return spot
    part: Any = dict.get if isinstance(thing, dict) else getattr
    for name in ("pos", "position"):
        if (value := part(thing, name, None)) is not None and (spot := as_spot(value)):
            return spot
    x = part(thing, "x", None)
    return (x is not None and as_spot((x, part(thing, "y", None)))) or as_spot(
        part(thing, "rect", None)
    )


def positions_in(things: Any, most: int | None = None) -> dict[Hashable, XY]:
    """Each under a key that stays the same from frame to frame. One thing counts as a group."""
    if isinstance(things, dict) and not position_of(things):
        things = list(things.values())
    if as_spot(things) or isinstance(things, dict) or not isinstance(things, Iterable):
        things = [things]
    found = (
        (key_of(index, each), position_of(each)) for index, each in enumerate(islice(things, most))
    )
    return {key: spot for key, spot in found if spot}


def key_of(index: int, member: Any) -> Hashable:
    return index if isinstance(member, tuple) else id(member)


def is_number(value: Any) -> bool:
    return type(value) in (int, float) or (isinstance(value, Real) and not isinstance(value, bool))
