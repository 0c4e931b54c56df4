"""The "In your game" code: shown with its live results, and copied as a whole program."""

import ast
import inspect
import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache
from types import CodeType
from typing import Any, Literal, NamedTuple

from demo.kit.numbers import plain, show_parts
from demo.kit.readings import Reading
from demo.kit.steps import GIVEN, Step

FLOAT_NOTE = (
    "This scene is exactly on the edge. Plain floats round a little, and that tips this code's "
    "answer the other way. mathcore forgives such rounding, so it agrees with the working."
)
TINY_NOTE = (
    "A number that ends in e-17 has its point moved 17 places to the left, so it is nearly 0. "
    "Floats round, and an answer that is 0 on paper often comes out like this. In a game, test "
    "whether a number is close to 0, and not whether it equals 0."
)


class CodeLine(NamedTuple):
    """A line of Python, and the reading that the variable it assigns should equal."""

    code: str
    result: Reading | None = None
    # In a fix, whether the line is taken out or put in.
    change: Literal["", "-", "+"] = ""

    @property
    def variable(self) -> str:
        return self.code.partition(" = ")[0].strip()


class Code(NamedTuple):
    given: tuple[tuple[str, Any], ...]
    lines: tuple[CodeLine, ...]
    caption: str = "In your game"
    # Lines that a copy needs in order to run, but that are not worth showing.
    setup: tuple[str, ...] = ()
    # Until this step, a fix shows only the code that it mends.
    fix_step: Step = GIVEN

    @property
    def kept(self) -> list[CodeLine]:
        return [line for line in self.lines if line.change != "-"]


def code(given: dict[str, Any], *lines: str | tuple[str, Reading]) -> Code:
    return Code(
        tuple(given.items()),
        tuple(CodeLine(entry) if isinstance(entry, str) else CodeLine(*entry) for entry in lines),
    )


@cache
def body_of(function: Callable[..., Any]) -> tuple[str, ...]:
    """The lines that a function really runs, without its heading, docstring and ``return``."""
    source = inspect.getsource(function)
    (definition,) = ast.parse(source).body
    assert isinstance(definition, ast.FunctionDef)
    first = definition.body[1 if ast.get_docstring(definition) else 0]
    lines = source.splitlines()[first.lineno - 1 : definition.body[-1].lineno - 1]
    return tuple(line.removeprefix("    ") for line in lines)


@cache
def parameters_of(function: Callable[..., Any]) -> tuple[str, ...]:
    return tuple(inspect.signature(function).parameters)


def fix(wrong: Sequence[str], right: Sequence[str]) -> list[CodeLine]:
    """Two versions of some code, as one list of the lines kept, taken out and put in."""
    lines: list[CodeLine] = []
    for tag, a, b, c, d in SequenceMatcher(None, wrong, right).get_opcodes():
        lines += [CodeLine(text, change="" if tag == "equal" else "-") for text in wrong[a:b]]
        lines += [CodeLine(text, change="+") for text in right[c:d] if tag != "equal"]
    return lines


def comments(snippet: Code) -> tuple[list[str], str]:
    """Each line's comment, and a note if floats make the code differ from the working.

    Where they do, the comment gives what the code really produces.
    """
    values = [line.result.value if line.result else None for line in snippet.lines]
    differs = False
    if any(map(_is_decision, values)) and not snippet.setup:
        variables = _run(snippet)
        for index, line in enumerate(snippet.lines):
            if _is_decision(values[index]) and line.change != "-":
                produced = variables.get(line.variable, values[index])
                differs = differs or produced != values[index]
                values[index] = produced
    remarks = ["" if value is None else f"# {_comment(value)}" for value in values]
    is_tiny = any(re.search(r"e-(1[2-9]|[2-9]\d)", remark) for remark in remarks)
    return remarks, FLOAT_NOTE if differs else TINY_NOTE if is_tiny else ""


def program(snippet: Code) -> str:
    """The snippet with its imports, live values and prints, ready to run."""
    remarks, _ = comments(snippet)
    given = [f"{names} = {_literal(value, ',' in names)}" for names, value in snippet.given]
    kept = [pair for pair in zip(snippet.lines, remarks, strict=True) if pair[0].change != "-"]
    body = [f"{line.code}  {remark.replace('≈', 'about ')}".rstrip() for line, remark in kept]
    results = [line.variable for line, remark in kept if remark]
    prints = [f'print("{name} =", {name})' for name in dict.fromkeys(results)]
    parts: list[Sequence[str]] = [
        _imports("\n".join([*snippet.setup, *body])),
        given,
        snippet.setup,
        body,
        prints,
    ]
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def _is_decision(value: Any) -> bool:
    """A yes or no, an index, or a list of indices: what rounding can change outright."""
    return isinstance(value, int | list)


def _imports(body: str) -> list[str]:
    needs = {
        "math.": "import math",
        "random.": "import random",
        "np.": "import numpy as np",
        "pygame.": "import pygame",
        "Grid(": "from mathcore import Grid",
    }
    return [statement for sign, statement in needs.items() if sign in body]


@lru_cache(maxsize=64)
def _compiled(names: tuple[str, ...], lines: tuple[str, ...]) -> CodeType:
    given = [f"{name} = given[{index}]" for index, name in enumerate(names)]
    return compile("\n".join([*_imports("\n".join(lines)), *given, *lines]), "<snippet>", "exec")


def _run(snippet: Code) -> dict[str, Any]:
    # Only a lesson's own code runs. Scene values go in as data, never as source.
    names = tuple(name for name, _ in snippet.given)
    variables: dict[str, Any] = {"given": [value for _, value in snippet.given]}
    exec(_compiled(names, tuple(line.code for line in snippet.kept)), variables)
    return variables


def _literal(value: Any, bare: bool = False) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, tuple):
        inside = ", ".join(map(_literal, value))
        return inside if bare else f"({inside})"
    return plain(value)


def _comment(value: Any) -> str:
    if isinstance(value, int | list | str):
        return str(value)
    numbers = show_parts(value if isinstance(value, tuple) else [value])
    text = ", ".join(number.text for number in numbers).replace("−", "-")
    rounded = "" if all(number.exact for number in numbers) else "≈"
    return f"{rounded}({text})" if isinstance(value, tuple) else rounded + text
