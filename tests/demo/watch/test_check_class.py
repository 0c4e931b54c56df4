"""Checking a whole class: finding the games, the table, and Ctrl+C."""

import csv
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from demo.watch.check import report
from demo.watch.check.games import games_in
from tests.demo.watch.samples import correct, walker
from tests.x11 import ROOT, eventually


def write(files):
    for name, source in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(source, "utf-8")


def test_a_class_gets_a_row_each_and_a_broken_game_stops_nobody(run_check, plain_install):
    write({"=1+1.py": walker(), "broken.py": "if x", "Zoë/game.py": correct()})
    checked = run_check(".", "--csv", "out.csv")
    assert checked.status == 1
    assert Path("out.csv").read_bytes().startswith("\N{BYTE ORDER MARK}".encode())
    with open("out.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["game"], row["findings"], row["trouble"][:12]) for row in rows] == [
        ("'=1+1.py", "bug-diagonal", ""),
        ("broken.py", "", "broken.py:1:"),
        (str(Path("Zoë/game.py")), "", ""),
    ]
    assert [row["tested"].startswith("0 of") for row in rows] == [False, True, False]
    printed = [line.split()[:2] for line in checked.out.splitlines()[:3]]
    assert printed == [["game", "findings"], ["=1+1.py", "bug-diagonal"], ["broken.py", "0"]]


def test_several_games_give_a_list_and_one_that_was_tested_makes_the_status_0(
    run_check, plain_install
):
    write({"good.py": correct()})
    checked = run_check("good.py", "absent.py", "--json")
    good, absent = checked.data["games"]
    assert checked.status == 0 and good.keys() == absent.keys()
    assert good["passed"] and "absent.py does not exist" in absent["trouble"]
    assert run_check("good.py", "absent.py", "--read-only").status == 2


def test_a_fault_of_our_own_in_one_game_stops_nobody(run_check, monkeypatch):
    def read(file, usual=report.GameCode):
        return usual(file) if file.name == "good.py" else {}["oops"]

    monkeypatch.setattr(report, "GameCode", read)
    write({"odd.py": correct(), "good.py": correct()})
    odd, good = run_check("odd.py", "good.py", "--read-only", "--json").data["games"]
    assert odd["trouble"].startswith("check itself went wrong") and good["trouble"] is None


def test_in_a_folder_only_the_files_that_start_games_count(folder):
    window = "import pygame\npygame.display.set_mode()\n"
    write(
        {
            "ann/run.py": "import engine",
            "ann/engine.py": window,
            "ann/settings.py": "SPEED = 5",
            "ann/test_engine.py": "import run",
            "bo/main.py": f"{window}import menu",
            "bo/menu.py": "import main",
            "cy/zero.py": "def draw(): screen.clear()",
            "cy/.venv/example.py": window,
            "python/Lib/os.py": "",
            "python/Lib/site.py": "",
            "python/Lib/test/bad_syntax.py": "if x",
        }
    )
    found = [Path(name).as_posix() for name in games_in(["."])]
    assert found == ["ann/run.py", "bo/main.py", "cy/zero.py"]


def test_a_folder_with_no_game_is_refused(run_check):
    write({"sums.py": "print(1 + 1)"})
    assert run_check(".")[::2] == (2, "hypotenuse: there is no pygame game in .\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C would reach the whole console")
@pytest.mark.parametrize("games", [["a.py"], ["a.py", "b.py"]], ids=["one", "several"])
def test_ctrl_c_ends_every_game_at_once(games, folder, tmp_path, plain_install):
    hangs = "import os, threading\nos.system('echo $PPID >> started')\nthreading.Event().wait()"
    write(dict.fromkeys(games, hangs))
    started, scratch = folder / "started", tmp_path / "scratch"
    scratch.mkdir()
    with subprocess.Popen(
        [sys.executable, "-m", "demo", "check", *(folder / name for name in games)],
        cwd=ROOT,
        env=os.environ | {"TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        # A test run that was started in the background ignores Ctrl+C, and would pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        eventually(lambda: started.exists() and started.read_text())
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=4)[1] == b"" and process.returncode == 130
    assert list(scratch.iterdir()) == []
    for number in started.read_text().split():
        with pytest.raises(ProcessLookupError):
            os.kill(int(number), 0)
