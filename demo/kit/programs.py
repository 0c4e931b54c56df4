"""A snippet as a whole program, with its imports, its live values and what it produces."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from types import CodeType
from typing import Any

import mathcore
from demo.kit.numbers import plain, show_parts
from demo.kit.snippets import Code, CodeLine, Dialect

FLOAT_NOTE = (
    "This scene is exactly on the edge. Plain floats round a little, and that tips this code's "
    "answer the other way. mathcore forgives such rounding, so it agrees with the working."
)
TINY_NOTE = (
    "A number that ends in e-17 has its point moved 17 places to the left, so it is nearly 0. "
    "Floats round, and an answer that is 0 on paper often comes out like this. In a game, test "
    "whether a number is close to 0, and not whether it equals 0."
)
# What a beginner may not have met, by a pattern for the code that uses it.
_STRANGE_SIGNS = {
    r"math\.hypot": "math.hypot does Pythagoras for you.",
    r"\bdt\b": "dt is the seconds that one frame took. Measure it on every frame, with "
    "dt = clock.tick(60) / 1000.",
    r"1 / fps": "Here, 1 / fps only stands in for that.",
    r" % ": "The sign % gives what is left over after dividing.",
    r"1e-9": "1e-9 is a tiny number, which allows for rounding.",
}
_UNITS = {
    "dt": "the seconds that one frame took. In a game: dt = clock.tick(60) / 1000",
    "speed": "units a second",
    "velocity": "units a second",
}
_MODULES = {
    "math": "import math",
    "random": "import random",
    "np": "import numpy as np",
    "pygame": "import pygame",
}
_PYGAME_NAMES = {"pygame": ["Rect", "Vector2", "Vector3"], "pygame.math": ["clamp", "lerp"]}
# What a dialect wraps round a value of so many numbers.
_TYPES: dict[Dialect | None, dict[int, str]] = {
    "pygame": {2: "Vector2", 3: "Vector3", 4: "Rect"},
    "mathcore": {2: "Vec2", 3: "Vec3"},
}


def comments(snippet: Code) -> tuple[list[str], str]:
    """Each line's comment, and a note if the code differs from the working.

    Where it does, the comment gives what the code really produces.
    """
    expected = {
        name: result.value
        for line in snippet.lines
        for name in line.settles
        if (result := snippet.result(name)) and result.value is not None
    }
    caveat = snippet.recipe.caveat if snippet.dialect == "pygame" else ""
    # Rounding can change a yes or no outright. It only nudges any other result.
    doubtful = [name for name, value in expected.items() if caveat or isinstance(value, bool)]
    variables = _run(snippet) if doubtful and not snippet.setup else {}
    produced = {name: _plainly(variables[name]) for name in doubtful if name in variables}
    differences = {name: got for name, got in produced.items() if _differs(got, expected[name])}
    values = expected | differences
    remarks = [
        f"# {', '.join(_comment(values[name]) for name in line.settles)}"
        if line.settles and values.keys() >= set(line.settles)
        else ""
        for line in snippet.lines
    ]
    is_tiny = any(re.search(r"e-(1[2-9]|[2-9]\d)", remark) for remark in remarks)
    return remarks, (caveat or FLOAT_NOTE) if differences else TINY_NOTE if is_tiny else ""


@lru_cache(maxsize=128)
def signs_explained(lines: tuple[CodeLine, ...]) -> str:
    source = "\n".join(line.code for line in lines)
    return " ".join(text for sign, text in _STRANGE_SIGNS.items() if re.search(sign, source))


def program(snippet: Code) -> str:
    """The snippet with its imports, live values and prints, ready to run."""
    remarks, _ = comments(snippet)
    kept = [pair for pair in zip(snippet.lines, remarks, strict=True) if pair[0].change != "-"]
    body = [f"{line.code}  {remark.replace('≈', 'about ')}".rstrip() for line, remark in kept]
    prints = [
        f'print("{name} =", {name})' for line, remark in kept if remark for name in line.settles
    ]
    parts = [*_preamble(snippet), body, prints]
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def _preamble(snippet: Code) -> list[Sequence[str]]:
    """The imports, the live values and the set-up."""
    used = _names_in(
        "\n".join([*snippet.setup, *(line.code for line in snippet.lines if line.change != "-")])
    )
    given = [
        line
        for name, value in {"dt": 1 / 60, **snippet.given}.items()
        for line in _assignments(name, value, used, snippet.dialect)
    ]
    types = {line.partition(" = ")[2].partition("(")[0] + "(" for line in given}
    return [_imports(used | types, snippet.dialect), given, snippet.setup]


@lru_cache(maxsize=128)
def _names_in(source: str) -> frozenset[str]:
    """Each name alone, and also with the dot or the bracket that follows it."""
    found = re.findall(r"(?<![\w.])([A-Za-z]\w*)([.(:]?)", re.sub("#.*", "", source))
    return frozenset(spelling for name, after in found for spelling in (name, name + after))


def _assignments(name: str, value: Any, used: frozenset[str], dialect: Dialect | None) -> list[str]:
    unit = f"  # {_UNITS[name]}" if name in _UNITS else ""
    if not isinstance(value, tuple):
        is_a_share = name == "dt" and 0 < value < 1
        number = f"1 / {1 / value:.12g}" if is_a_share else plain(value)
        return [f"{name} = {number}{unit}"] if name in used else []
    numbers = ", ".join(map(plain, value))
    parts = [f"{name}_{axis}" for axis in ("xywh" if len(value) == 4 else "xyz"[: len(value)])]
    if used & set(parts):
        return [f"{', '.join(parts)} = {numbers}{unit}"]
    made_by = _TYPES.get(dialect, {}).get(len(value), "")
    return [f"{name} = {made_by}({numbers}){unit}"] if name in used else []


@lru_cache(maxsize=128)
def _imports(used: frozenset[str], dialect: Dialect | None) -> list[str]:
    lines = [statement for module, statement in _MODULES.items() if f"{module}." in used]
    libraries = _PYGAME_NAMES if dialect == "pygame" else {"mathcore": mathcore.__all__}
    for library, names in libraries.items():
        if needed := [
            name
            for name in names
            if f"{name}(" in used or (name.endswith("Error") and name in used)
        ]:
            lines.append(f"from {library} import {', '.join(needed)}")
    return lines


def _run(snippet: Code) -> dict[str, Any]:
    # Only a lesson's own code runs. All that it takes from the scene is numbers.
    variables: dict[str, Any] = {}
    imports, given, setup = _preamble(snippet)
    body = [line.code for line in snippet.lines if line.change != "-"]
    for part in (imports, *([line] for line in given), [*setup, *body]):
        exec(_compiled("\n".join(part)), variables)
    return variables


@lru_cache(maxsize=64)
def _compiled(source: str) -> CodeType:
    """In a drag only one line of values is new, and compiling takes longer than running."""
    return compile(source, "<snippet>", "exec")


def _plainly(value: Any) -> Any:
    return value if isinstance(value, int | float) else tuple(value)


def _differs(got: Any, expected: Any) -> bool:
    if isinstance(got, tuple):
        return any(map(_differs, got, expected))
    return not math.isclose(got, expected, abs_tol=1e-9)


def _comment(value: Any) -> str:
    if isinstance(value, int | str):
        return str(value)
    numbers = show_parts(value if isinstance(value, tuple) else [value])
    text = ", ".join(number.text for number in numbers).replace("−", "-")
    rounded = "" if all(number.exact for number in numbers) else "≈"
    return f"{rounded}({text})" if isinstance(value, tuple) else rounded + text
