"""The rules that keep every number coming from mathcore, with faults planted to prove them."""

import ast
import math
import sys
from pathlib import Path

import pytest

from demo.model.readings import read, step

ROOT = Path(__file__).parent.parent

# What each part may import, besides itself and the standard library.
MAY_IMPORT = {
    "mathcore": [],
    "mathcore.batch": ["mathcore", "numpy"],
    "demo.model": ["mathcore", "platformdirs"],
    "demo.simulations": ["mathcore", "demo.model", "numpy"],
    "demo.simulations.timing": ["mathcore", "demo.simulations", "numpy", "pygame"],
    "demo.lessons": ["mathcore", "demo.model", "demo.simulations"],
    "demo.actions": ["mathcore", "demo.model"],
    "demo.render": ["demo.model"],
    "demo.render.painter": ["demo.model", "demo.render", "pygame", "numpy"],
    "demo.window": [
        "mathcore",
        "demo.simulations",
        "demo.model",
        "demo.actions",
        "demo.render",
        "pygame",
    ],
}
LESSONS_STANDARD_LIBRARY = ["collections", "dataclasses", "typing"]
CALCULATING_BUILTINS = {
    "abs", "divmod", "eval", "exec", "getattr", "max", "min", "pow", "round", "sorted", "sum",
    "__import__",
}  # fmt: skip


def is_within(module, package):
    return module == package or module.startswith(f"{package}.")


def import_faults(module, source):
    parts = [part for part in MAY_IMPORT if is_within(module, part)]
    if not parts:
        return []
    part = max(parts, key=len)
    standard = LESSONS_STANDARD_LIBRARY if part == "demo.lessons" else sys.stdlib_module_names
    imported = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            imported += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            imported += [f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names]
    allowed = [part, *MAY_IMPORT[part], *standard]
    return [name for name in imported if not any(is_within(name, each) for each in allowed)]


def calculations(source):
    def calculates(node):
        match node:
            case ast.BinOp(op=op):
                return not isinstance(op, ast.BitOr)  # | joins types
            case ast.UnaryOp(op=op, operand=operand):
                return not isinstance(op, ast.Not) and not isinstance(operand, ast.Constant)
            case ast.Compare(ops=ops):
                return any(isinstance(op, ast.Lt | ast.LtE | ast.Gt | ast.GtE) for op in ops)
            case ast.Name(id=name):
                return name in CALCULATING_BUILTINS
            case ast.Attribute(attr=name):
                return name.startswith("__") or name in ("sqrt", "sort")
        return isinstance(node, ast.AugAssign)

    return [ast.unparse(node) for node in ast.walk(ast.parse(source)) if calculates(node)]


def sources(folder):
    for path in (ROOT / folder).rglob("*.py"):
        yield ".".join(path.relative_to(ROOT).with_suffix("").parts), path.read_text("utf-8")


def test_imports_run_one_way():
    modules = [*sources("mathcore"), *sources("demo")]
    assert len(modules) > 50
    assert {name: bad for name, text in modules if (bad := import_faults(name, text))} == {}


def test_lessons_calculate_nothing():
    lessons = dict(sources("demo/lessons"))
    assert "demo.lessons.arena" in lessons
    assert {name: bad for name, text in lessons.items() if (bad := calculations(text))} == {}


@pytest.mark.parametrize(
    "planted",
    ["d = (x * x) ** 0.5", "hit = d <= r", "dx = -leg", "n += 1", "sum(squares)", "min(ds)",
     "map(abs, legs)", "a.__sub__(b)", "total.sqrt()", "f'{b - a}'"],
)  # fmt: skip
def test_a_planted_calculation_is_caught(planted):
    assert calculations(planted)


@pytest.mark.parametrize(
    ("module", "planted"),
    [
        ("demo.lessons.x", "from math import hypot"),
        ("demo.lessons.x", "import operator"),
        ("demo.lessons.x", "from demo.render import theme"),
        ("demo.model.x", "from demo import lessons"),
        ("demo.render.x", "def f():\n    import pygame"),
        ("mathcore.x", "import numpy"),
        ("mathcore.x", "from demo.model import inks"),
    ],
)
def test_a_planted_import_is_caught(module, planted):
    assert import_faults(module, planted)


def test_a_reading_can_only_come_from_mathcore():
    for cheat in (math.dist, lambda a, b: 5):
        with pytest.raises(TypeError):
            read("distance", "A", cheat, (0, 0), (3, 4))
    with pytest.raises(TypeError):
        step("distance", "A", 5 + 0j, "real")
