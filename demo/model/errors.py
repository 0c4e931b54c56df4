"""The one error that users are meant to see."""

import difflib
from collections.abc import Iterable


class InputError(Exception):
    """Something typed, opened or asked for is wrong. The message names the cause and the cure."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The cure for an unknown word: its likely spelling, or else the choices."""
    choices = list(known)
    close = difflib.get_close_matches(word.lower(), choices, n=1)
    return f'did you mean "{close[0]}"?' if close else f"use one of: {', '.join(choices)}"


def quoted(text: str) -> str:
    """Someone's text, short and on one line, for use in a message."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'
