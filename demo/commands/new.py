"""``hypotenuse new``."""

import argparse
import sys
from pathlib import Path

from demo.commands.console import say
from demo.errors import as_typed

HELP = "write a small game to start from, with its own copy of mathcore"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help="a new or an empty folder")


def run(options: argparse.Namespace) -> None:
    from demo.files.starter import write_starter

    folder = Path(options.folder)
    write_starter(folder)
    game = folder / "game.py"
    python = "py" if sys.platform == "win32" else "python3"
    say(
        f"Your game is {game}. Open it in your editor, and make it your own.\n"
        "To play it, drop it on Hypotenuse's window. Or use any Python that has pygame or "
        f"pygame-ce:\n\n    {python} {as_typed(game)}"
    )
