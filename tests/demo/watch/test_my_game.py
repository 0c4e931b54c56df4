"""The My game page, worked as a learner and a teacher work it."""

import csv
import os
from pathlib import Path

import pytest

from demo.errors import InputError, as_a_sentence
from demo.kit.blocks import OpenLesson
from demo.state.actions import Command, CopyCode, OpenGame, ShowGame
from demo.watch.check.presses import openers_in
from tests.driver import App
from tests.games import game
from tests.x11 import eventually

pytestmark = pytest.mark.usefixtures("folder", "plain_install")

DIAGONAL = game(
    "x, y = 300, 200", "x += kx * 4\ny += ky * 4\npygame.draw.circle(screen, 'red', (x, y), 9)"
)
STEADY = game(
    "at = Vector2(300, 200)", "at += way * 200 * dt\npygame.draw.circle(screen, 'red', at, 9)"
)


@pytest.fixture
def app():
    app = App(size=(1366, 768))
    yield app
    app.window.game_runner.stop()


def written(name, source):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(source, "utf-8")
    return Path(name).absolute()


def opened(app, *paths):
    app.drop(*paths)
    app.finish()


def press(app, command):
    app.click_control(command)
    app.finish()


def test_opening_a_game_in_any_way_reads_it_and_runs_nothing(app):
    file = written("Zoë's game/game.py", "import os\nos.mkdir(__file__ + '.ran')\n" + DIAGONAL)
    line = file.read_text("utf-8").split("\n").index("    x += kx * 4") + 1
    for way in (
        lambda: app.drop(file),
        lambda: app.drop(file.parent),
        lambda: (app.press("Esc"), app.fill_in("Ctrl+O", file)),
    ):
        app.session.my_game = None
        way()
        app.finish()
        assert f"Worth a look: faster on diagonals On line {line} of game.py" in app.text
        assert "These three run the game's code" in app.text
    started = App.started(file)
    started.finish()
    assert "faster on diagonals" in started.text
    assert os.listdir(file.parent) == ["game.py"]


def test_check_measures_the_bug_and_leads_to_its_page_and_back(app):
    opened(app, written("game.py", DIAGONAL))
    press(app, Command.CHECK_GAME)
    # 4 across and 4 down is 4 × √2.
    assert "Found 1 bug." in app.text and "5.66 pixels a frame" in app.text
    assert "x += kx * 4" in app.text and "The fix:" in app.text
    app.click_control(OpenLesson("bug-diagonal"))
    assert app.session.page.lesson.id == "bug-diagonal" and "Back to my game" in app.text
    app.click_control(Command.MY_GAME)
    assert "5.66 pixels a frame" in app.text


def test_a_copied_fix_keeps_the_indent_that_it_needs(app, monkeypatch):
    copies = []
    monkeypatch.setattr("demo.window.loop.copy_text", copies.append)
    opened(
        app,
        written(
            "game.py",
            game(
                "a, b = Rect(0, 0, 9, 9), Rect(3, 4, 9, 9)",
                "dx, dy = b.x - a.x, b.y - a.y\nd = math.sqrt(dx * 2 + dy * 2)",
            ),
        ),
    )
    fix = [each.action.text for each in app.screen.controls if isinstance(each.action, CopyCode)][
        -1
    ]
    assert fix.startswith("    d = ") and "dx ** 2 + dy ** 2" in fix
    app.click_control(CopyCode(fix))
    assert copies == [fix] and "Copied" in app.text


def test_an_edit_to_any_of_its_files_is_read_and_not_run(app):
    rules = written(
        "rules.py",
        "import math\ndef far(a, b):\n    dx, dy = b.x - a.x, b.y - a.y\n    return "
        "math.sqrt(dx**2 + dy**2)\n",
    )
    opened(app, written("game.py", f"import rules\n{STEADY}"))
    assert "found no bug" in app.text
    for when, (line, words) in enumerate(
        [
            ("dx*2 + dy*2)", "On line 4 of rules.py"),
            ("(", "rules.py:4"),
            ("dx**2 + dy**2)", "no bug"),
        ]
    ):
        written(
            rules,
            "import math\ndef far(a, b):\n    dx, dy = b.x - a.x, b.y - a.y\n    return "
            f"math.sqrt({line}\n",
        )
        os.utime(rules, (when + 1e9, when + 1e9))
        app.wait(1)
        app.finish()
        assert words in app.text and "has been edited" in app.text
        assert not app.session.my_game.reports[Path("game.py").absolute()].was_run


@pytest.mark.parametrize("command", [Command.CHECK_GAME, Command.PLAY_GAME, Command.WATCH_GAME])
def test_a_game_that_hangs_leaves_the_window_free_and_can_be_stopped(app, command):
    opened(app, written("game.py", "import time\nwhile True:\n    time.sleep(0.02)\n"))
    app.click_control(command)
    work = app.window.game_runner.work
    app.press("Esc", "S")
    assert app.session.page.set_up.mode == "squared" and not work.outcome.done()
    app.press("F3")
    app.click_control(Command.CANCEL_GAME)
    eventually(work.outcome.done, 8)  # left alone, even a check would take longer than this
    assert "Run it in a window of its own" in app.text and "stopped" not in app.text


def test_play_runs_the_game_in_its_own_folder_and_explains_its_crash(app):
    source = game(
        "open('score.txt', 'w').close()\nat = Vector2(5, 5)",
        "step = (at - Vector2(5, 5)).normalize()",
    )
    opened(app, written("mine/game.py", source))
    press(app, Command.PLAY_GAME)
    assert Path("mine/score.txt").exists() and "The game stopped" in app.text
    assert OpenLesson("bug-zero-vector") in [control.action for control in app.screen.controls]


def test_a_start_screen_that_check_cannot_pass_is_asked_about(app):
    wait = "while not any(getattr(e, 'key', 0) == 0x7A for e in pygame.event.get()):\n"
    wait += "    clock.tick(60)\n    pygame.display.flip()\nx, y = 300, 200"
    opened(app, written("game.py", DIAGONAL.replace("x, y = 300, 200", wait)))
    press(app, Command.CHECK_GAME)
    assert "--press" not in app.text
    app.click_control(Command.START_SCREEN)
    app.type("zed")
    app.press("Enter")
    assert '"zed" is not a key' in app.text
    app.type("z")
    app.press("Enter")
    app.finish()
    assert "5.66 pixels a frame" in app.text


def test_keys_and_clicks_are_read_as_people_type_them():
    assert openers_in(" Enter, (400, 300) space 12,7 1") == (
        "RETURN",
        (400, 300),
        "SPACE",
        (12, 7),
        "1",
    )
    with pytest.raises(InputError, match="is not a place"):
        openers_in("4000000,3")


def test_a_new_game_is_written_and_remembered():
    app = App.started()
    app.press("F3")
    app.click_control(Command.NEW_GAME)
    app.press("Enter")
    app.finish()
    assert "Here is your new game" in app.text and "found no bug" in app.text
    later = App.started()
    later.press("F3")
    later.click_control(OpenGame(Path("new-game/game.py").absolute()))
    later.finish()
    assert "found no bug" in later.text


def test_a_folder_gives_the_classs_table(app):
    written("class/Zoë/game.py", DIAGONAL)
    written("class/=Bo/game.py", STEADY)
    written("class/broken.py", "print(")
    written("class/level.json", "[1, 2]")
    opened(app, Path("class").absolute())
    assert "with nothing run" in app.text
    assert "Zoë/game.py not checked yet faster on diagonals" in app.text
    press(app, Command.CHECK_GAME)
    assert "not checked yet" not in app.text and "broken.py not tested" in app.text
    app.click_control(Command.SAVE_GAMES)
    app.press("Enter", "Enter")
    with open("games.csv", encoding="utf-8-sig", newline="") as file:
        rows = {row["game"]: (row["findings"], row["trouble"][:11]) for row in csv.DictReader(file)}
    assert rows == {
        "broken.py": ("", "broken.py:1"),
        "'=Bo/game.py": ("", ""),
        "Zoë/game.py": ("bug-diagonal", ""),
    }
    app.click_control(ShowGame(Path("class/Zoë/game.py").absolute()))
    assert "5.66 pixels a frame" in app.text
    app.click_control(ShowGame(None))
    assert "Check them all" in app.text


def test_a_folder_of_scenes_stays_one_with_a_program_in_it(app):
    written("lesson/1.json", '{"lesson": "distance"}')
    written("lesson/game.py", DIAGONAL)
    app.drop(Path("lesson").absolute())
    assert [page.file_name for page in app.session.deck] == ["1.json"] and not app.session.my_game


def test_what_is_not_a_game_is_named(app):
    opened(app, written("sums/add.py", "print(1 + 1)").parent)
    assert "There is no pygame game in" in app.text
    app.click_control(Command.CHOOSE_GAME)
    app.type(written("sums/essay.txt", "").name)
    app.press("Enter")
    assert "essay.txt is not a Python program" in app.text


def test_a_message_becomes_a_sentence_without_changing_a_name():
    assert as_a_sentence("the game closed") == "The game closed."
    assert as_a_sentence("game.py:3: did you mean pygame?") == "game.py:3: did you mean pygame?"


def test_choosing_a_game_offers_the_folder_of_a_recent_scene_and_not_the_scene(app):
    scene = Path("class/one.json").absolute()
    written(scene, '{"lesson": "arena"}')
    app.drop(scene)
    app.do(Command.CHOOSE_GAME)
    assert app.session.dialog.browser.recent == [scene.parent]
    app.press("Enter")
    assert "The name is empty; type one." in app.text


def test_the_file_with_the_bug_is_the_first_that_is_offered_for_editing(app):
    written("mine/gap.py", "def gap(a, b):\n    return ((b.x - a.x)^2 + (b.y - a.y)^2) ** 0.5\n")
    file = written("mine/game.py", "from gap import gap\n" + STEADY + "\ngap(at, at)\n")
    opened(app, file)
    (report,) = app.session.my_game.reports.values()
    assert [each.name for each in report.files_to_mend_first] == ["gap.py", "game.py"]
