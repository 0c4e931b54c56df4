"""The one error that users are meant to see."""

import difflib
import re
import shlex
import sys
from collections.abc import Iterable, Sequence


class InputError(Exception):
    """Something typed, opened or asked for is wrong. The message names the cause and the cure."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The cure for an unknown word: its likely spelling, or else the choices."""
    choices = list(known)
    close = difflib.get_close_matches(word[:80].lower(), choices, n=1)
    return f'did you mean "{close[0]}"?' if close else f"use one of: {', '.join(choices)}"


def quoted(text: str) -> str:
    """Someone's text, short and on one line, for use in a message."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'


def printable(text: str) -> str:
    """The text with a replacement character for what cannot be shown, as in an odd file name."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", "\ufffd", text)


def as_a_sentence(message: str) -> str:
    """With a full stop, and with a capital letter unless it begins with a name: x, or game.py."""
    begins_with_a_word = re.match(r"(?![a-z] (is|must|cannot) )[a-z]+ ", message)
    sentence = message[0].upper() + message[1:] if begins_with_a_word else message
    return sentence if sentence.endswith((".", "?", "!")) else f"{sentence}."


def as_typed(word: object) -> str:
    """One word of a command for the user to paste, in quotes if their shell needs them."""
    text = str(word)
    if sys.platform != "win32":
        return shlex.quote(text)
    return text if re.fullmatch(r"[\w.:/\\-]+", text) else '"' + text.replace('"', '\\"') + '"'


def listed(names: Sequence[str], most: int = 6) -> str:
    """A few names for a sentence: "a, b and c"."""
    shown = [*names[: most - 1], f"{len(names) - most + 1} more"] if len(names) > most else names
    return " and ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))
