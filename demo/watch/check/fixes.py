"""A fix, as changes to the learner's own lines."""

import ast
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from demo.watch.game import Place
from demo.watch.reading import GameCode

_SIMPLE = (ast.Name, ast.Attribute, ast.Subscript, ast.Constant, ast.Call)


class Edit(NamedTuple):
    at: Place
    # "Change", "Before" or "After".
    how: str
    # As they are to stand in the file, indents and all.
    lines: Sequence[str]


class Fix(NamedTuple):
    words: str
    edits: Sequence[Edit] = ()


def bracketed(code: GameCode, node: ast.expr) -> str:
    return code.text(node) if isinstance(node, _SIMPLE) else f"({code.text(node)})"


def changed(code: GameCode, new: Mapping[Any, str]) -> list[Edit]:
    """Each node replaced by its text. There are no edits if one of them runs over several lines."""
    by_line = defaultdict[Place, list[tuple[int, int, str]]](list)
    for node, text in new.items():
        if (
            node not in code.parent
            or not isinstance(node, ast.expr | ast.stmt)
            or node.lineno != node.end_lineno
        ):
            return []
        by_line[code.place(node)].append((node.col_offset, node.end_col_offset or 0, text))
    edits = []
    for at, parts in sorted(by_line.items()):
        line = code.line(at).encode()
        for start, end, text in sorted(parts, reverse=True):
            line = line[:start] + text.encode() + line[end:]
        edits.append(Edit(at, "Change", line.decode().split("\n")))
    return edits


def indent_of(code: GameCode, statement: ast.stmt) -> str:
    line = code.line(code.place(statement))
    return line[: len(line) - len(line.lstrip())]


def one_indent(code: GameCode, statement: ast.stmt) -> str:
    return "\t" if "\t" in indent_of(code, statement) else "    "


def before(code: GameCode, statement: ast.stmt, *lines: str) -> Edit:
    return Edit(
        code.place(statement), "Before", [indent_of(code, statement) + each for each in lines]
    )


def after(code: GameCode, statement: ast.stmt, *lines: str) -> Edit:
    at = code.place(statement)._replace(line=statement.end_lineno or statement.lineno)
    return Edit(at, "After", [indent_of(code, statement) + each for each in lines])


def steps_of(fix: Fix, file: str) -> list[tuple[str, Sequence[str]]]:
    """From the bottom of the file up, so that no step moves the lines of a later one."""
    steps = []
    for at, how, lines in sorted(
        fix.edits,
        key=lambda edit: (edit.at.file, -edit.at.line, edit.how != "After", edit.how != "Change"),
    ):
        where = f"line {at.line}{f' of {at.file}' * (at.file != file)}"
        steps.append((f"Change {where} to:" if how == "Change" else f"{how} {where}, add:", lines))
    return steps


def as_steps(fix: Fix, file: str) -> str:
    return "\n".join(line for what, lines in steps_of(fix, file) for line in (what, *lines))


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"
