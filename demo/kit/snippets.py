"""The "In your game" code: shown with its live results, and copied as a whole program."""

import ast
import inspect
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from types import CodeType
from typing import Any, NamedTuple

from demo.kit.numbers import plain, show_parts
from demo.kit.readings import Reading
from demo.kit.steps import GIVEN, Step

FLOAT_NOTE = (
    "Right on the edge, rounding in plain floats tips this code's answer the other way. "
    "mathcore allows a hair of slack, so it agrees with the working."
)


class CodeLine(NamedTuple):
    """A line of Python, and the reading that the variable it assigns should equal."""

    code: str
    result: Reading | None = None
    marked: bool = False

    @property
    def variable(self) -> str:
        return self.code.partition(" = ")[0].strip()


class Code(NamedTuple):
    given: tuple[tuple[str, Any], ...]
    lines: tuple[CodeLine, ...]
    caption: str = "In your game"
    # Lines that a copy needs in order to run, but that are not worth showing.
    setup: tuple[str, ...] = ()
    step: Step = GIVEN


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


def result_of(function: Callable[..., Any]) -> str:
    """The variable that a function's last line assigns, and then returns."""
    return CodeLine(body_of(function)[-1]).variable


def comments(snippet: Code) -> tuple[list[str], bool]:
    """Each line's comment, and whether plain floats reach another verdict than ``mathcore``.

    Where they do, the comment gives what the code really produces.
    """
    values = [line.result.value if line.result else None for line in snippet.lines]
    differs = False
    if any(map(_is_decision, values)) and not snippet.setup:
        variables = _run(snippet)
        for index, line in enumerate(snippet.lines):
            if _is_decision(values[index]):
                produced = variables.get(line.variable, values[index])
                differs = differs or produced != values[index]
                values[index] = produced
    return ["" if value is None else f"# {_comment(value)}" for value in values], differs


def program(snippet: Code) -> str:
    """The snippet with its imports, live values and prints, ready to run."""
    remarks, _ = comments(snippet)
    given = [f"{names} = {_literal(value, ',' in names)}" for names, value in snippet.given]
    body = [
        f"{line.code}  {remark.replace('≈', 'about ')}".rstrip()
        for line, remark in zip(snippet.lines, remarks, strict=True)
    ]
    results = [line.variable for line, remark in zip(snippet.lines, remarks, strict=True) if remark]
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
    exec(_compiled(names, tuple(line.code for line in snippet.lines)), variables)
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
