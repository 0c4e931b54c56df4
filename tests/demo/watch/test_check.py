"""What ``hypotenuse check`` says about one game, and the options that it takes."""

import shlex
import sys

import pytest

from demo.files.mission_files import write_game
from demo.files.starter import write_starter
from demo.missions.lineup import lineup
from demo.watch.actors import Actors
from demo.watch.bugs import CHECKS
from demo.watch.reading.program import DEEPEST, MOST_BYTES, MOST_BYTES_IN_ALL
from tests.demo.watch.samples import DIAGONAL, correct, walker
from tests.games import game

RELEASED_KEYS = {"game", "player", "enemies", "findings", "passed", "untested", "notes"}


def test_the_json_keeps_its_keys_and_accounts_for_every_bug_once(check):
    source = walker(each_frame="print('{ not JSON')")
    checked = check(source, "--json")
    data = checked.data
    assert checked.status == 1 and checked.error == ""
    assert data.keys() == RELEASED_KEYS | {"suspects", "trouble"}
    assert (data["game"], data["player"], data["trouble"]) == ("game.py", "(x, y)", None)
    (finding,) = data["findings"]
    assert finding.keys() == {"id", "file", "line", "message", "fix"}
    assert source.splitlines()[finding["line"] - 1].strip() == "x += 5 * kx"
    bugs = [finding["id"], *data["passed"], *(each["id"] for each in data["untested"])]
    assert sorted(bugs) == sorted(each.bug for each in CHECKS)


def test_the_report_leads_with_the_bug_and_its_line(check):
    source = walker("assert sys.argv[1:] == ['--level', '2']")
    checked = check(source, "--player", "(x, y)", "--", "--level", "2")
    in_order = [
        "Found 1 bug.",
        "7.07 pixels a frame",
        "x += 5 * kx",
        "The fix:",
        "hypotenuse bug-diagonal",
        "Tested, and not found:",
        "Not tested:",
        'Played with --player "(x, y)"',
    ]
    places = [checked.sentences.index(each) for each in in_order]
    assert checked.status == 1 and places[0] == 0 and places == sorted(places)


def test_a_clean_report_says_how_much_was_tested(check):
    checked = check(correct())
    assert checked.status == 0 and checked.out.startswith("Found no bug. This game could be tested")
    assert f"of the {len(CHECKS)} kinds of bug" in checked.sentences


@pytest.mark.parametrize(
    "write",
    [write_starter, lambda folder: write_game(folder, lineup({}))],
    ids=["starter", "take-home"],
)
def test_our_own_games_have_nothing_against_them(write, folder, run_check, plain_install):
    write(folder / "ours")
    checked = run_check("ours/game.py", "--json")
    assert (checked.data["findings"], checked.data["suspects"]) == ([], [])
    assert checked.status == 0 and "bug-diagonal" in checked.data["passed"]


@pytest.fixture
def no_process(monkeypatch):
    monkeypatch.setattr("subprocess.Popen", lambda *_, **__: pytest.fail("something was run"))


def test_read_only_runs_nothing_and_so_can_only_suspect_or_clear_nothing(check, no_process):
    checked = check(walker(), "--read-only", "--json")
    assert checked.status == 2 and checked.data["passed"] == checked.found == []
    assert [each["id"] for each in checked.data["suspects"]] == DIAGONAL
    text = check(walker(), "--read-only").sentences
    assert text.startswith("Reading the source found 1 thing worth a look. The game has not")
    assert "but the game was not played" in text and "Not tested" not in text


def test_read_only_still_finds_what_the_source_leaves_in_no_doubt(check, no_process):
    source = walker("ex, ey = 9, 9", "dx, dy = ex - x, ey - y\nd = math.sqrt(dx ^ 2 + dy ^ 2)")
    checked = check(source, "--read-only", "--json")
    assert checked.status == 1 and "bug-formula" in checked.found


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("#" * (MOST_BYTES + 1), "game.py is too large to check"),
        ("x = " + "+".join("1" * (DEEPEST + 1)), "game.py is too deeply nested"),
        ("x = " + "-" * 100_000 + "1", "game.py is too deeply nested"),
        ("import pygame\nif x", "game.py:2: Python cannot read this line"),
        ("x = 1\0", "Python cannot read"),
    ],
    ids=["large", "deep", "very deep", "syntax", "null"],
)
def test_a_file_that_cannot_be_read_is_refused_unrun(source, cause, check, no_process):
    checked = check(source)
    assert checked.status == 2 and cause in checked.error
    assert checked.out.startswith("Nothing was tested.")


def test_the_size_limit_counts_the_modules_too(check, folder, no_process):
    names = [f"part{n}" for n in range(MOST_BYTES_IN_ALL // MOST_BYTES + 1)]
    for name in names:
        (folder / f"{name}.py").write_text("#" * MOST_BYTES)
    assert "too large to check" in check(f"import {', '.join(names)}").error


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--player", "hero."], "is not a Python expression"),
        (["--press", "anykey"], "is not a key"),
        (["--click", "middle"], "is not a place"),
        (["--python", "no-such-python"], "is not a program"),
        (["--csv", "game.py"], "must end in .csv"),
    ],
)
def test_a_wrong_option_is_refused(words, cause, check, no_process):
    checked = check(walker(), *words)
    assert checked.status == 2 and cause in checked.error and checked.out == ""


@pytest.mark.skipif(sys.platform == "win32", reason="shlex reads a Unix shell's quotes")
@pytest.mark.parametrize("text", ["(x, y)", "me['x']", 'me["x"]', """all["Bo's"]""", "d['$a\\n']"])
def test_an_echoed_option_can_be_pasted(text):
    assert shlex.split(Actors(player=text).as_options) == ["--player", text]


def test_a_move_that_reading_cannot_find_is_shown_at_the_keys(check):
    source = game("hero = Vector2(320, 240)", "hero += Vector2(kx, ky) * 100 * dt")
    (finding,) = check(source, "--json").data["findings"]
    assert "K_RIGHT" in source.split("\n")[finding["line"] - 1]
