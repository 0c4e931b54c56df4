"""Reading the keys and clicks that a user says will get past a game's start screen."""

import re

import pygame

from demo.errors import InputError, quoted
from demo.watch.check.records import Opener


def key_named(name: str, option: str = "") -> str:
    """As pygame spells it, after its K_."""
    spelling = name.lower().removeprefix("pygame.").removeprefix("k_")
    spelling = {"enter": "return", "esc": "escape", " ": "space"}.get(spelling, spelling)
    for candidate in (spelling, spelling.upper()):
        if hasattr(pygame, f"K_{candidate}"):
            return candidate
    raise InputError(
        f"{option}{quoted(name)} is not a key; use a name such as space, enter, a or f1"
    )


def spot_named(text: str, option: str = "") -> tuple[int, int]:
    if found := re.fullmatch(r"\(?\s*([0-9]{1,5})\s*,\s*([0-9]{1,5})\s*\)?", text.strip()):
        return int(found[1]), int(found[2])
    raise InputError(
        f"{option}{quoted(text)} is not a place; give two whole numbers, as in 400,300"
    )


def openers_in(typed: str) -> tuple[Opener, ...]:
    """Several, as in "enter 400,300 space"."""
    words = re.findall(r"\(?\d+\s*,\s*\d+\)?|[^\s,]+", typed)
    return tuple(spot_named(word) if "," in word else key_named(word) for word in words)
