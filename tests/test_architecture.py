"""The rules that keep every number coming from mathcore, with faults planted to prove them."""

import ast
import math
import sys
from pathlib import Path

import pytest

from demo.kit.readings import read, read_field

ROOT = Path(__file__).parent.parent

# What each part may import, besides itself and the standard library.
BELOW_STATE = ["mathcore", "demo.errors", "demo.kit", "demo.missions"]
HOMEWORK = ["demo.homework.work", "demo.homework.marks"]
BELOW_RENDER = [*BELOW_STATE, "demo.homework", "demo.state", "demo.files"]
WATCHING = [
    f"demo.watch.{name}"
    for name in ("actors", "crashes", "game", "hints", "launcher", "lookout", "places")
]
PLAYING = [
    *WATCHING,
    "demo.watch.check",
    "demo.watch.reading",
    "demo.errors",
    "demo.processes",
    "mathcore",
    "pygame",
]
FOR_A_BUG = [
    "demo.watch.reading",
    *(f"demo.watch.check.{name}" for name in ("unit", "fixes", "play", "records", "motion")),
    "demo.watch.check.aiming",
    "demo.watch.check.pictures",
]
MAY_IMPORT = {
    "mathcore": [],
    "mathcore.batch": ["mathcore", "numpy"],
    "demo.kit": ["mathcore", "demo.errors"],
    "demo.missions": ["mathcore", "demo.kit"],
    "demo.missions.runner": [*BELOW_STATE, "demo.processes"],
    # Only these run in the worker, and the rules of the game are an asset.
    "demo.missions.marking": [*BELOW_STATE, "pygame"],
    "demo.missions.game": [*BELOW_STATE, "demo.files.assets", "pygame"],
    "demo.missions.worker": [*BELOW_STATE, "demo.processes"],
    "demo.lessons": ["mathcore", "demo.kit"],
    "demo.state": [*BELOW_STATE, *HOMEWORK],
    # The My game page holds, shows and asks for what the checks find.
    "demo.state.my_game": ["demo.state", "demo.watch"],
    "demo.actions.my_game": [*BELOW_RENDER, "demo.actions", "demo.watch.check"],
    "demo.render.my_game": [*BELOW_RENDER[1:], "demo.render", "demo.watch"],
    "demo.window.game_runner": [*BELOW_RENDER, "demo.window", "demo.watch"],
    **dict.fromkeys(HOMEWORK, (*BELOW_STATE, *HOMEWORK)),
    "demo.homework": [*BELOW_RENDER, "demo.__version__"],
    "demo.files": [*BELOW_STATE, "demo.state", "platformdirs"],
    "demo.actions": BELOW_RENDER,
    "demo.render": BELOW_RENDER[1:],
    "demo.render.fonts": [*BELOW_RENDER[1:], "demo.render", "pygame"],
    "demo.render.output": [*BELOW_RENDER[1:], "demo.render", "fontTools", "fpdf"],
    "demo.render.output.painter": [*BELOW_RENDER[1:], "demo.render", "pygame", "numpy"],
    "demo.worksheets": [*BELOW_RENDER[1:], "demo.render", "demo.__version__"],
    "demo.watch": ["mathcore", "demo.errors", "pygame"],
    # Reading runs nothing, and knows nothing of playing or of any one bug.
    "demo.watch.reading": [
        "mathcore",
        "demo.errors",
        *(f"demo.watch.{name}" for name in ("game", "hints", "roles")),
    ],
    "demo.watch.launcher": ["demo.watch", "demo.processes"],
    # A bug is written with what reading and playing found. It never drives the game itself.
    "demo.watch.bugs": ["mathcore", "demo.watch.game", "demo.watch.crashes", *FOR_A_BUG],
    "demo.watch.live": [
        *BELOW_RENDER,
        "demo.watch",
        "demo.lessons",
        "demo.render",
        "demo.processes",
        "pygame",
    ],
    "demo.watch.check": PLAYING,
    "demo.watch.check.report": [*PLAYING, "demo.watch.bugs"],
    "demo.watch.check.games": [*PLAYING, "demo.files.programs"],
    "demo.watch.check.taken_home": [*PLAYING, "demo.missions"],
    "demo.watch.check.telling": [*PLAYING, "demo.watch.bugs"],
    "demo.window": [
        *BELOW_RENDER,
        "demo.actions",
        "demo.render",
        "demo.memory",
        "demo.processes",
        "demo.worksheets",
        "pygame",
    ],
}
LESSONS_STANDARD_LIBRARY = [
    "collections",
    "dataclasses",
    "functools",
    "inspect",
    "itertools",
    "typing",
]
# These are timed or simulated, and show no number of their own working.
SIMULATIONS = [f"demo.lessons.swarm.{name}" for name in ("contenders", "field", "report", "timing")]
for name in SIMULATIONS:
    MAY_IMPORT[name] = [
        "mathcore",
        "demo.kit",
        "demo.lessons.swarm",
        "demo.memory",
        "numpy",
        "pygame",
    ]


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


def powers(source):
    return [ast.unparse(node) for node in ast.walk(ast.parse(source)) if is_power(node)]


def is_power(node):
    match node:
        case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()):
            return True
        case ast.Name(id="pow") | ast.Attribute(attr="sqrt"):
            return True
    return False


def sources(folder):
    for path in (ROOT / folder).rglob("*.py"):
        yield ".".join(path.relative_to(ROOT).with_suffix("").parts), path.read_text("utf-8")


def test_imports_run_one_way():
    modules = [*sources("mathcore"), *sources("demo")]
    assert len(modules) > 50
    assert {name: bad for name, text in modules if (bad := import_faults(name, text))} == {}


def test_lessons_take_no_powers_or_roots_of_their_own():
    lessons = {name: text for name, text in sources("demo/lessons") if name not in SIMULATIONS}
    assert "demo.lessons.distance" in lessons
    assert {name: bad for name, text in lessons.items() if (bad := powers(text))} == {}


@pytest.mark.parametrize("planted", ["d = (x * x) ** 0.5", "d **= 2", "pow(d, 2)", "total.sqrt()"])
def test_a_planted_power_is_caught(planted):
    assert powers(planted)


def test_the_textbook_never_imports_the_apps_helpers():
    textbook = [text for name, text in sources("mathcore") if "for_the_app" not in name]
    assert [text for text in textbook if "import" in text and "mathcore.for_the_app" in text] == []


def test_only_outputs_use_the_painter():
    users = {name for name, text in sources("demo") if "output.painter" in text}
    assert {name.rpartition(".")[0] for name in users} == {
        "demo.render.output", "demo.render.output.painter", "demo.window", "demo.watch.live",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("module", "planted"),
    [
        ("demo.lessons.x", "from math import hypot"),
        ("demo.lessons.x", "import operator"),
        ("demo.lessons.x", "from demo.render import theme"),
        ("demo.kit.x", "from demo import lessons"),
        ("demo.render.x", "def f():\n    import pygame"),
        ("demo.state.x", "from demo.files import drafts"),
        ("demo.watch.reading.x", "import pygame"),
        ("demo.watch.reading.x", "from demo.watch.check.play import Play"),
        ("demo.watch.bugs.x", "from demo.watch.check.puppet import Puppet"),
        ("demo.watch.check.x", "from demo.watch.bugs import diagonal"),
        ("mathcore.x", "import numpy"),
        ("mathcore.x", "from demo.kit import inks"),
    ],
)
def test_a_planted_import_is_caught(module, planted):
    assert import_faults(module, planted)


def test_a_reading_can_only_come_from_mathcore():
    for cheat in (math.dist, lambda a, b: 5):
        with pytest.raises(TypeError):
            read("distance", "A", cheat, (0, 0), (3, 4))
    with pytest.raises(TypeError):
        read_field("distance", "A", 5 + 0j, "real")
