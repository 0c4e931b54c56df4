"""Reading numbers and names as people type them, in the window or in a file."""

import math
import re
import unicodedata

from demo.errors import InputError, printable, quoted
from demo.kit.challenges import CODE_INDENT
from demo.kit.fields import Number, Words
from demo.kit.numbers import plain

LONGEST_NUMBER = 400
_ANY_NUMBER = "a number such as 2.5 or -3"
# A letter typed as a base and its accents takes at most this many characters.
_MOST_PARTS_OF_A_LETTER = 4

_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ ,.'’])\d{3}(?:\1\d{3})*(?!\1)([.,]\d+)?")


def read_number(text: str, place: str, wanted: str = _ANY_NUMBER) -> float:
    """Reads − 3, 2.5, 2,5, 2·5 and 1 000. It refuses 1,000, which could mean two things."""
    typed = text.strip()
    if len(typed) > LONGEST_NUMBER:
        limit = f"{LONGEST_NUMBER} characters or fewer"
        raise InputError(f"{place} must be a number of {limit}, got {len(typed):,}")
    typed = "".join(map(plain_form, typed)).lower().removesuffix("°").rstrip()
    typed = re.sub(r"^([+-]) +", r"\1", typed).replace("·", ".")
    if not typed:
        raise InputError(f"{place} is empty; type {wanted}")
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", typed):
        whole, decimal = typed.replace(",", ""), plain(float(typed.replace(",", ".")))
        raise InputError(f"{place} is unclear: write {typed} as either {whole} or {decimal}")
    if not _PLAIN.fullmatch(typed) and (grouped := _GROUPED.fullmatch(typed)):
        typed = typed.replace(grouped[1], "")
    typed = typed.replace(",", ".")
    if not _PLAIN.fullmatch(typed):
        raise InputError(f"{place} must be {wanted}, got {quoted(text)}")
    return float(typed)


def typed_number(text: str, kind: Number, place: str) -> float:
    """Reads a number that has limits. If it is no number, the message asks for one within them."""
    return checked_number(read_number(text, place, _described(kind)), kind, place)


def _described(kind: Number) -> str:
    if not kind.whole and kind.low <= -3 and kind.high >= 2.5:
        return _ANY_NUMBER
    noun = "a whole number" if kind.whole else "a number"
    return f"{noun} from {_limit(kind.low)} to {_limit(kind.high)}"


def plain_form(character: str) -> str:
    """The keyboard's own form of a dash, space or wide character. ³ stays, as 10³ is not 103."""
    if character in "−–—﹣":
        return "-"
    if character.isspace() or unicodedata.east_asian_width(character) == "F":
        return unicodedata.normalize("NFKC", character)
    return character


def checked_number(value: float, kind: Number, place: str) -> float:
    if math.isnan(value):
        raise InputError(f"{place} must be {_described(kind)}, got NaN")
    got = plain(value) if math.isfinite(value) else "a number too large to hold"
    if value < kind.low:
        raise InputError(f"{place} must be {_limit(kind.low)} or more, got {got}")
    if value > kind.high:
        raise InputError(f"{place} must be {_limit(kind.high)} or less, got {got}")
    if kind.whole and value != int(value):
        raise InputError(f"{place} must be a whole number, got {got}")
    return kind.clamp(value)


def checked_words(text: str, kind: Words, place: str) -> str:
    """Spaces are tidied and accents composed, so that the same name is always the same text."""
    lines = text.splitlines() if kind.keeps_lines else [text]
    tidy = "\n".join(_tidied(line, kind) for line in lines).strip("\n")
    if len(tidy) <= kind.longest * _MOST_PARTS_OF_A_LETTER:  # composing a long text takes minutes
        tidy = unicodedata.normalize("NFC", tidy)
    if len(tidy) > kind.longest:
        raise InputError(f"{place} must be {kind.longest} characters or fewer, got {len(tidy):,}")
    for character in tidy:
        if printable(character) != character != "\n":
            code = f"U+{ord(character):04X}"
            raise InputError(f"{place} holds the unprintable character {code}; remove it")
    return tidy


def _tidied(line: str, kind: Words) -> str:
    spaced = re.sub(r"\s", " ", line.expandtabs(len(CODE_INDENT))).rstrip()
    return spaced if kind.keeps_code and spaced.startswith(CODE_INDENT) else " ".join(line.split())


def _limit(value: float) -> str:
    return f"{int(value):,}" if value == int(value) else plain(value)
