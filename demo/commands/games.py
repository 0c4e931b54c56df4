"""The options that ``watch`` and ``check`` share."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from demo.errors import InputError, quoted

if TYPE_CHECKING:
    from demo.watch.actors import Actors
    from demo.watch.game import Game

_EXPRESSIONS = {
    "player": "the player, as in hero.rect.center",
    "enemies": "a list or a group of enemies",
    "range": "how far an enemy can reach, in pixels",
    "camera": "where the window's top left corner is in the world",
}


def add_game_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    for name, meaning in _EXPRESSIONS.items():
        add(f"--{name}", default="", metavar="EXPR", help=meaning)
    parser.epilog = "EXPR is Python, in your game's own names. Words after -- go to the game."
    parser.set_defaults(passes_words_on=True)


def game_at(name: str, words: Sequence[str]) -> "Game":
    from demo.watch.game import Game

    cure = "name the .py file that starts your game"
    if not os.path.isfile(name):
        fault = "is a folder" if os.path.isdir(name) else "does not exist"
        raise InputError(f"{name} {fault}; {cure}")
    if Path(name).suffix.lower() not in (".py", ".pyw", ""):
        raise InputError(f"{name} is not a Python program; {cure}")
    return Game(Path(name).resolve(), words)


def actors_from(options: argparse.Namespace) -> "Actors":
    from demo.watch.actors import Actors

    expressions = {name: getattr(options, name).strip() for name in _EXPRESSIONS}
    for name, text in expressions.items():
        try:
            compile(text or "0", "<option>", "eval")
        except (SyntaxError, ValueError, RecursionError) as error:
            fault = f"--{name} {quoted(text)} is not a Python expression"
            raise InputError(f"{fault}; write it as it is in your game") from error
    return Actors(**expressions)
