"""Python's errors, in plain words and on their line."""

import difflib
import math
import re
import traceback
from collections.abc import Collection
from pathlib import Path

from demo.missions import missions
from demo.missions.marking.loading import NEGATIVE_ROOT, Stopped
from demo.missions.messages import Mistake

CARET = (
    "caret",
    "In Python, `^` does not mean a power.",
    "To square dx, write `dx * dx` or `dx ** 2`.",
)
_LONGEST_QUOTE = 200

# A pattern in "TheError: its message", and then the mistake's id, headline and advice.
_KNOWN = [
    (
        r"^(IndentationError|TabError)|'return' outside function",
        "indent",
        "This line is not indented as Python expects.",
        "Each line inside the function starts with four spaces. After a line that ends in a "
        "colon, the next one starts with four more.",
    ),
    (
        r"^SyntaxError: expected ':'",
        "missing-colon",
        "Python expected a colon on this line.",
        "A line that starts with `def`, `if`, `elif`, `else`, `for` or `while` must end with a "
        "colon. If you wrote “else if”, Python spells that `elif`.",
    ),
    (
        r"^SyntaxError.*(never closed|unmatched|does not match)",
        "brackets",
        "The brackets do not pair up.",
        "Each `(` needs a `)`, and each `[` needs a `]`.",
    ),
    (
        r"^SyntaxError: invalid (non-printable )?character",
        "odd-character",
        "This line has a character that Python cannot read.",
        "Use the plain keys: `*` for times, `/` for divide, `** 2` for a square and `math.sqrt` "
        "for a root.",
    ),
    (
        r"^SyntaxError.*meant '=='",
        "equals",
        "One `=` stores a value. It does not compare.",
        "To ask whether two things are equal, write `==`.",
    ),
    (
        r"^SyntaxError: invalid decimal literal|'(int|float)' object is not callable",
        "missing-times",
        "Python found a number with something straight after it.",
        "Multiplying always needs a `*`, as in `2 * (x + y)`. Check too that no variable has "
        "the name of a function that you call.",
    ),
    (r"operand type.* for \^", *CARET),
    (
        r"^TypeError.*'(builtin_function_or_method|function)'",
        "not-called",
        "This line uses a function's name, but does not call it.",
        "Put brackets after the name, with anything that it needs inside them.",
    ),
    (
        r"^TypeError: '[<>]=?' not supported.*Vector2' and '.*Vector2'",
        "points-compared",
        "Python cannot say which of two points is smaller.",
        "Compare numbers, such as their distances. `min` and `sorted` take a `key=` for that.",
    ),
    (
        r"^ZeroDivisionError",
        "divide-by-zero",
        "Your code divided by zero.",
        "Before you divide, use an `if` to deal with the case where that number is 0.",
    ),
    (
        r"(?i)^ValueError.*(normalize|scale).*(zero|length)",
        "divide-by-zero",
        "A vector of length 0 has no direction to keep.",
        "Before this line, use an `if` to deal with the case where the length is 0.",
    ),
    (r"expected a nonnegative input|math domain error .*sqrt", *NEGATIVE_ROOT),
    (
        r"math domain error|expected a number in range",
        "out-of-range",
        "A function from `math` was given a number that it cannot take.",
        "`acos` and `asin` take only numbers from −1 to 1, and rounding can go just past 1.",
    ),
    (
        r"^RecursionError",
        "recursion",
        "Your function keeps calling itself.",
        "It never gets to an answer. Work the answer out from what it is given.",
    ),
    (
        r"^MemoryError",
        "memory",
        "Your code used far too much memory.",
        "Look for a list or a number that keeps growing.",
    ),
    (
        r"^OverflowError",
        "not-a-number",
        "A number grew too big for Python.",
        "Check each `**`. It means a power, and a single `*` means times.",
    ),
    (
        r"^SystemExit",
        "exit",
        "`exit()` would close the whole game.",
        "Take it out. To leave a function, use `return`.",
    ),
    (
        r"^UnboundLocalError",
        "no-value-yet",
        "This line uses a variable before it has a value.",
        "Give it a value first, on every way through the function. If it has the name of a "
        "function that you call, choose another name for it.",
    ),
    (
        r"^IndexError",
        "bad-index",
        "The number in square brackets is past the end.",
        "Counting starts at 0, so `a[0]` is x and `a[1]` is y.",
    ),
    (
        r"^AttributeError: '(tuple|list)' object has no attribute '[xy]'",
        "pair-has-no-x",
        "A plain pair has no `.x` or `.y`.",
        "Use `[0]` and `[1]`, or take it apart with `x, y = pair`.",
    ),
    (
        r"^TypeError.*(multiply sequence|concatenate tuple|operand type.*'(tuple|list)')",
        "maths-on-a-pair",
        "Python cannot do this sum on a whole pair or list.",
        "Work on the x and the y one at a time.",
    ),
    (
        r"^TypeError.*Vector2|^TypeError: This operation is not supported by vectors",
        "point-for-number",
        "This line mixes up a point and a single number.",
        "A point holds two numbers. Pick one of them with `.x` or `.y`.",
    ),
]


def explained(error: BaseException, paths: Collection[str]) -> Mistake:
    """The paths are those of the learner's files."""
    frames = [
        (f, n) for f, n in traceback.walk_tb(error.__traceback__) if f.f_code.co_filename in paths
    ]
    path, line = (frames[-1][0].f_code.co_filename, frames[-1][1]) if frames else ("", None)
    if isinstance(error, SyntaxError) and error.filename in paths:
        path, line = str(error.filename), error.lineno
    if isinstance(error, Stopped):
        mistake = error.mistake
    elif type(error) is NameError and frames:
        frame = frames[-1][0]
        mistake = _unknown_name(error.name or "", [*frame.f_locals, *frame.f_globals])
    else:
        called = frames[-1][0].f_code.co_names if frames else ()
        mistake = _from_its_message(error, takes_a_root="sqrt" in called and "acos" not in called)
    return mistake._replace(line=line, path=Path(path).name or mistake.path)


def _from_its_message(error: BaseException, takes_a_root: bool) -> Mistake:
    message = (error.msg if isinstance(error, SyntaxError) else str(error))[:_LONGEST_QUOTE]
    said = f"{type(error).__name__}: {message}"
    for pattern, id, headline, advice in _KNOWN:
        if re.search(pattern, f"{said} {'sqrt' * takes_a_root}"):
            return Mistake(id, headline, advice)
    quote = f"Python says: {said.rstrip('.: ')}."
    if isinstance(error, SyntaxError):
        return Mistake(
            "syntax", "Python cannot read this line.", f"Look for a typing slip. {quote}"
        )
    if isinstance(error, AttributeError) and error.name:
        close = difflib.get_close_matches(error.name.lower(), dir(error.obj), n=1)
        cure = f"Did you mean `.{close[0]}`?" if close else quote
        return Mistake("unknown-name", f"There is no `.{error.name}` here.", cure)
    if isinstance(error, TypeError) and re.search(
        "argument|unpack|subscriptable|iterable", message
    ):
        return Mistake(
            "wrong-arguments", "Something on this line was given the wrong things.", quote
        )
    return Mistake("crash", "Your code stopped with an error.", quote)


def _unknown_name(name: str, known: list[str]) -> Mistake:
    headline = f"Python does not know the name `{name}`."
    imports = {module: f"import {module}" for module in ("math", "pygame", "random", "sys")}
    imports |= {each: f"from math import {each}" for each in dir(math) if len(each) > 1}
    imports["Vector2"] = "from pygame import Vector2"
    if name in imports:
        return Mistake("missing-import", headline, f"Add `{imports[name]}` as the first line.")
    if name in missions():
        return Mistake(
            "unknown-name", headline, "You can call only the earlier missions' functions."
        )
    spellings = {each.lower(): each for each in (*known, "True", "False", "None")}
    close = difflib.get_close_matches(name.lower(), spellings, n=1, cutoff=0.7)
    cure = (
        f"Did you mean `{spellings[close[0]]}`?" if close else "Give it a value before you use it."
    )
    return Mistake("unknown-name", headline, cure)
