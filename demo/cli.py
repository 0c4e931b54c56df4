"""The ``hypotenuse`` command: finding which command is meant, and running it."""

import argparse
import gc
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from demo import __version__
from demo.commands.console import say, tell
from demo.errors import InputError

# A frame makes thousands of small objects and frees them all. With Python's usual threshold, the
# garbage collector would look through every object every few seconds, and a drag would stutter.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")

    def _print_message(self, message: str, file: object = None) -> None:
        say(message.rstrip("\n"))


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        options = _parse(list(sys.argv[1:] if argv is None else argv))
        status: int | None = options.run(options)
    except InputError as error:
        tell(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    return status or 0


def _parse(words: list[str]) -> argparse.Namespace:
    """With no command, the window opens. Options may come before the command."""
    # These load the lessons, which is quicker now that the garbage collector has been set.
    names = [
        "missions",
        "mark",
        "list",
        "explain",
        "render",
        "bench",
        "new",
        "watch",
        "check",
        "worksheet",
        "homework",
        "results",
    ]
    modules = [import_module(f"demo.commands.{'listing' if n == 'list' else n}") for n in names]
    window = import_module("demo.commands.window")
    commands = _Parser(prog="hypotenuse", usage=argparse.SUPPRESS, add_help=False)
    choices = commands.add_subparsers(title="commands", metavar="COMMAND", prog="hypotenuse")
    parsers = [
        choices.add_parser(name, help=module.HELP, description=module.HELP, allow_abbrev=False)
        for name, module in zip(names, modules, strict=True)
    ]
    no_command = _Parser(
        prog="hypotenuse",
        description=window.HELP,
        epilog=commands.format_help(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    for parser, module in zip([*parsers, no_command], [*modules, window], strict=True):
        parser.add_argument("--version", action="version", version=f"hypotenuse {__version__}")
        parser.set_defaults(run=module.run, commands=names)
        module.add_options(parser)
    at = _first_plain_word(words, [*parsers, no_command])
    if (
        at is None
        or words[at] not in names
        or _is_a_folder_of_scenes(words, at, [*parsers, no_command])
    ):
        return no_command.parse_intermixed_args(words)
    parser = choices.choices[words.pop(at)]
    has_game_words = parser.get_default("passes_words_on") and "--" in words
    end = words.index("--") if has_game_words else len(words)
    return parser.parse_intermixed_args(words[:end], argparse.Namespace(words=words[end + 1 :]))


def _is_a_folder_of_scenes(words: list[str], at: int, parsers: list[_Parser]) -> bool:
    """Before these were commands, the bare word opened a teacher's folder of that name."""
    is_bare = _first_plain_word(words[at + 1 :], parsers) is None and not {"-h", "--help"} & {
        *words
    }
    return (
        words[at] in ("missions", "mark", "homework", "results")
        and is_bare
        and any(Path(words[at]).glob("*.[jJ][sS][oO][nN]*"))
    )


def _first_plain_word(words: list[str], parsers: list[_Parser]) -> int | None:
    """The position of the first word that is neither an option nor an option's value."""
    options = (action for parser in parsers for action in parser._actions if action.nargs != 0)
    take_a_value = {name for option in options for name in option.option_strings}
    for index, word in enumerate(words):
        if not word.startswith("-") and (index == 0 or words[index - 1] not in take_a_value):
            return index
    return None
