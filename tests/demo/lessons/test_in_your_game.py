"""Every version of every snippet runs alone, and gives what the working does."""

import contextlib
import io
import itertools
import math
import random
import re

import pytest

from demo.actions import perform
from demo.cli import main
from demo.kit.programs import TINY_NOTE, comments, program
from demo.kit.snippets import DIALECTS, Code
from demo.state.actions import ChooseDialect, Command
from tests.driver import App
from tests.pages import TABS, awkward_number, changed, documents, opened, random_document


def snippet_of(document, dialect="python"):
    (snippet,) = (block for block in document.figure().panel if isinstance(block, Code))
    return snippet._replace(dialect=dialect) if snippet.dialect else snippet


def run(source, variables=None):
    variables = variables or {}
    with contextlib.redirect_stdout(io.StringIO()):
        exec(source.encode("ascii"), variables)
    return variables


def plainly(value):
    return value if isinstance(value, int | float) else tuple(value)


def with_code(name, count):
    return [d for d in documents(name, count) if any(isinstance(b, Code) for b in d.figure().panel)]


@pytest.mark.parametrize("name", TABS)
def test_every_dialect_matches_the_readings(name):
    compared = set()
    for document, dialect in itertools.product(with_code(name, 8), DIALECTS):
        snippet = snippet_of(document, dialect)
        source, (remarks, note) = program(snippet), comments(snippet)
        variables = run(source)
        for line, remark in zip(snippet.lines, remarks, strict=True):
            for variable in line.settles if remark and note in ("", TINY_NOTE) else ():
                expected = snippet.result(variable).value
                assert plainly(variables[variable]) == pytest.approx(expected, abs=1e-8), source
                compared.add(dialect)
        # A variable named after an imported function would work for one frame only.
        imported = re.findall(r"\w+", " ".join(re.findall(r"from \S+ import (.*)", source)))
        assert all(callable(variables[each]) for each in imported), source
    assert compared == set(DIALECTS)


@pytest.mark.parametrize("name", TABS)
def test_no_snippet_crashes_on_one_spot_or_on_odd_numbers(name):
    rng = random.Random(name)
    for number in [lambda rng: 0] * 2 + [awkward_number] * 6:
        document = random_document(name, rng, number)
        if any(isinstance(block, Code) for block in document.figure().panel):
            for dialect in DIALECTS:
                assert run(program(snippet_of(document, dialect)))


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize("name", [name for name in TABS if name.startswith("bug-")])
def test_the_lines_that_a_fix_takes_out_really_have_the_bug(name, dialect):
    snippet = snippet_of(opened(name), dialect)
    variable = next(v for line in snippet.lines for v in line.settles if snippet.result(v))
    try:
        produced = run(program(snippet._replace(results={}, is_mended=False)))[variable]
    except (ZeroDivisionError, ValueError):
        assert name == "bug-zero-vector"
    else:
        assert plainly(produced) != pytest.approx(snippet.result(variable).value, abs=0.1)


@pytest.mark.parametrize(
    ("dialect", "facing"), [("python", "degrees"), ("pygame", "degrees"), ("mathcore", "radians")]
)
def test_the_pieces_fit_together_in_a_loop(dialect, facing):
    """The mouse gives a target, the target gives an angle, and a turret turns to that."""
    snippets = [snippet_of(opened(name), dialect) for name in ("screen", "trig/angle", "trig/turn")]
    variables = {}
    for snippet in reversed(snippets):
        variables = run(program(snippet), variables)
    for _ in range(200):
        for snippet in snippets:
            run("\n".join(line.code for line in snippet.lines), variables)
    radians = math.atan2(350, 750)
    assert variables[f"facing_{facing}"] == pytest.approx(
        radians if facing == "radians" else math.degrees(radians)
    )


def test_the_choice_is_remembered_and_copied_but_explain_prints_plain_python(capsys):
    app = App("distance")
    app.click_control(ChooseDialect("pygame"))
    app = App.started("distance")
    perform(app.session, Command.COPY)
    assert "player.distance_to(enemy)" in app.session.requests[0].text
    assert main(["explain", "arena"]) == 0
    printed = capsys.readouterr().out
    assert "math.sqrt" in printed and "aim_x" in printed and "Vector2" not in printed


@pytest.mark.parametrize(
    ("name", "changes", "dialect", "comment", "why"),
    [
        (
            "squared",
            {"enemies.0.position": (0.8, 1.5), "player.range": 1.7},
            "python",
            "# False",
            "Plain floats",
        ),
        (
            "squared",
            {"enemies.0.position": (0.8, 1.5), "player.range": 1.7},
            "mathcore",
            "# True",
            "",
        ),
        ("screen/rect", {"size": (31, 31)}, "pygame", "# (215, 115)", "whole numbers"),
        ("walls/sight", {"player": (0, 7), "enemy": (20, 7)}, "pygame", "# False", "far edges"),
    ],
)
def test_where_the_code_differs_from_the_working_the_panel_says_why(
    name, changes, dialect, comment, why
):
    remarks, note = comments(snippet_of(changed(name, changes, mode="squared"), dialect))
    assert remarks[-1] == comment and why in note and bool(why) == bool(note)


@pytest.mark.parametrize(
    ("name", "words"),
    [("bug-frame-rate", "clock.tick(60) / 1000. Here, 1 / fps"), ("trig/turn", "The sign % gives")],
)
def test_the_code_explains_what_a_beginner_has_not_met(name, words):
    assert words in App(name, size=(1280, 1400)).text
