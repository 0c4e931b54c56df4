"""The "In your game" code: a recipe in three dialects, with a scene's values and results."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from demo.kit.readings import Reading
from demo.kit.steps import GIVEN, Step

Dialect = Literal["python", "pygame", "mathcore"]
DIALECTS: dict[Dialect, str] = {"python": "Python", "pygame": "pygame", "mathcore": "mathcore"}

_ASSIGNMENT = re.compile(r"\s*([\w, ]+?) [-+*/]?= ")


class Recipe(NamedTuple):
    """The same few lines, three ways. In a fix, every line starts with "- ", "+ " or two spaces."""

    python: str = ""
    pygame: str = ""
    mathcore: str = ""
    # What to say if the pygame version gets another answer than the working.
    caveat: str = ""

    def source(self, dialect: Dialect) -> str:
        """Where a library has nothing to offer, it is the plain version."""
        own: str = getattr(self, dialect)
        return _tidied(own) or f"# Plain Python is all you need here.\n{_tidied(self.python)}"

    def then(self, more: "Recipe") -> "Recipe":
        def joined(dialect: Dialect) -> str:
            return "\n".join(
                _tidied(getattr(each, dialect) or each.python) for each in (self, more)
            )

        return Recipe(
            joined("python"), joined("pygame"), joined("mathcore"), self.caveat or more.caveat
        )

    def renamed(self, **names: str) -> "Recipe":
        pattern = rf"\b({'|'.join(names)})(?=\b|_[xyz]\b)"
        return Recipe(*(re.sub(pattern, lambda found: names[found[0]], text) for text in self))


class CodeLine(NamedTuple):
    code: str
    # In a fix, whether the line is taken out or put in.
    change: str
    # The variables that get their last value on this line.
    settles: tuple[str, ...]


class Code(NamedTuple):
    recipe: Recipe
    # Numbers, points and rectangles. In plain Python, "player" becomes player_x and player_y.
    given: Mapping[str, Any]
    # The readings that the code's variables should end up equal to.
    results: Mapping[str, Reading]
    caption: str = "In your game"
    # Lines that a copy needs in order to run, but that are not worth showing.
    setup: tuple[str, ...] = ()
    # Until this step, a fix shows only the code that it mends.
    fix_step: Step = GIVEN
    is_mended: bool = True
    # None for a listing that comes in one version only.
    dialect: Dialect | None = "python"

    @property
    def lines(self) -> tuple[CodeLine, ...]:
        lines = _parsed(self.recipe.source(self.dialect or "python"))
        if self.is_mended:
            return lines
        return tuple(line._replace(change="") for line in lines if line.change != "+")

    def result(self, variable: str) -> Reading | None:
        """aim_x and aim_y are the parts of the result called aim."""
        whole, _, axis = variable.rpartition("_")
        if whole in self.results and axis in ("x", "y", "z"):
            return self.results[whole].part(variable, "xyz".index(axis))
        return self.results.get(variable)


def code(recipe: Recipe, given: Mapping[str, Any], **results: Reading) -> Code:
    return Code(recipe, given, results)


@lru_cache(maxsize=256)
def _tidied(source: str) -> str:
    return textwrap.dedent(source).strip("\n").rstrip()


@lru_cache(maxsize=128)
def _parsed(source: str) -> tuple[CodeLine, ...]:
    rows = source.splitlines()
    is_fix = any(row.startswith(("+ ", "- ")) for row in rows)
    lines, settled = [], set[str]()
    for row in reversed(rows):
        change, text = (row[0].strip(), row[2:]) if is_fix else ("", row)
        assignment = None if change == "-" else _ASSIGNMENT.match(text)
        names = tuple(assignment[1].split(", ")) if assignment else ()
        lines.append(CodeLine(text, change, () if settled & set(names) else names))
        settled |= set(names)
    return tuple(reversed(lines))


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
def returned_by(function: Callable[..., Any]) -> str:
    """The name of the variable that a function ends by returning."""
    return inspect.getsource(function).split()[-1]


@cache
def parameters_of(function: Callable[..., Any]) -> tuple[str, ...]:
    return tuple(inspect.signature(function).parameters)


@cache
def fix(wrong: Sequence[str], right: Sequence[str]) -> str:
    """Two versions of some code, as one list of the lines kept, taken out and put in."""
    lines: list[str] = []
    for tag, a, b, c, d in SequenceMatcher(None, wrong, right).get_opcodes():
        lines += [f"{' ' if tag == 'equal' else '-'} {text}" for text in wrong[a:b]]
        lines += [f"+ {text}" for text in right[c:d] if tag != "equal"]
    return "\n".join(lines)
