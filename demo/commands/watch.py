"""``hypotenuse watch``."""

import argparse
import sys
from threading import Event

from demo.commands.console import tell
from demo.commands.games import actors_from, add_game_options, game_at

HELP = "run your own game, with the triangles drawn over it"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", metavar="GAME.py", help="the file that starts your game. It will be run"
    )
    add_game_options(parser)
    parser.add_argument(
        "--python", metavar="PATH", help="the Python to run it in (its own, if it has one)"
    )


def run(options: argparse.Namespace) -> int:
    game, given = game_at(options.game, options.words), actors_from(options)
    from demo.watch.check.pythons import chosen_python, pythons_for
    from demo.watch.live.running import played

    pythons = [chosen_python(options.python)] if options.python else pythons_for(game.file)
    status, trouble, bug = played(game, given, pythons, overlay=True, tell=tell, stop=Event())
    if trouble and trouble.traceback and sys.stderr:
        print(trouble.traceback, end="", file=sys.stderr)
    if trouble and bug:
        tell(f"{trouble.message} To see why, run: hypotenuse {bug}")
    elif trouble and not trouble.traceback:
        tell(trouble.message)
    return status
