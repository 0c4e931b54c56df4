"""The app's own two games, as they are written and after a learner has broken them."""

from pathlib import Path

import pytest

from demo.files.mission_files import write_game
from demo.files.starter import write_starter
from demo.missions import missions
from demo.missions.lineup import lineup


@pytest.fixture
def taken_home(folder, plain_install):
    def write(name="", right="", wrong=""):
        write_game(Path("home"), lineup({id: each.solution for id, each in missions().items()}))
        if name:
            text = Path("home", name).read_text("utf-8")
            assert right in text
            Path("home", name).write_text(text.replace(right, wrong), "utf-8")
        return "home/game.py"

    return write


def test_reading_finds_nothing_against_either_game(taken_home, run_check):
    write_starter(Path("new"))
    for game in (taken_home(), "new/game.py"):
        data = run_check(game, "--read-only", "--json").data
        assert data["findings"] == data["suspects"] == [] and not data["trouble"]


def test_the_functions_that_were_never_written_are_not_blamed(folder, plain_install, run_check):
    write_game(Path("home"), lineup({}))
    assert run_check("home/game.py", "--json").found == []


@pytest.mark.parametrize(
    ("name", "right", "wrong", "bug"),
    [
        ("direction.py", "dy = b.y - a.y", "dy = a.y - b.y", "bug-y-down"),
        ("rules.py", "direction(start, target)", "direction(target, start)", "bug-backwards"),
    ],
)
def test_a_broken_aim_is_measured_and_its_fix_puts_the_line_back(
    taken_home, run_check, name, right, wrong, bug
):
    (finding,) = run_check(taken_home(name, right, wrong), "--json").data["findings"]
    assert (finding["id"], finding["file"]) == (bug, name)
    assert "each shot goes" in finding["message"] and right in finding["fix"]


def test_a_mistake_that_play_cannot_see_is_named_once_and_nothing_is_passed(taken_home, run_check):
    data = run_check(taken_home("angle_to.py", "-dy", "dy"), "--json").data
    (finding,) = data["findings"]
    assert (finding["id"], finding["file"]) == ("trig", "angle_to.py")
    assert "mirrored" in finding["message"] and data["passed"] == []


def test_a_right_function_that_calls_a_wrong_one_is_not_blamed(taken_home, run_check):
    game = taken_home("direction.py", "dy = b.y - a.y", "dy = a.y - b.y")
    Path("home/walk.py").write_text(
        "from maths import direction\n\n"
        "def walk(keys, speed, dt):\n    return direction((0, 0), keys) * speed * dt\n"
    )
    (finding,) = run_check(game, "--json").data["findings"]
    assert finding["file"] == "direction.py" and "dy = b.y - a.y" in finding["fix"]
