"""``hypotenuse watch``. Each game drives itself, and reports on what it sees."""

import json
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from demo.kit.marks import Knob, Note, Ring, Triangle
from demo.watch.live.moment import History, Moment
from tests.games import game
from tests.x11 import ROOT, RealWindow, eventually, require, running, virtual_screen


@pytest.fixture
def watch(tmp_path, plain_install):
    def run(source, *words):
        (tmp_path / "game.py").write_text(source, "utf-8")
        command = [sys.executable, "-m", "demo", "watch", str(tmp_path / "game.py"), *words]
        return subprocess.run(
            command, cwd=ROOT, input="", capture_output=True, text=True, timeout=60
        )

    return run


def window_of(process, environment):
    """The window belongs to the game's process, which is the command's child."""
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    return RealWindow(SimpleNamespace(pid=eventually(children.read_text).split()[0]), environment)


def test_the_game_keeps_its_own_modules_pixels_keys_and_time(watch, tmp_path):
    (tmp_path / "mathcore.py").write_text("MINE = True")
    source = game(
        """
        import threading
        from mathcore import MINE
        player, enemies, frame = Vector2(100, 300), [Vector2(400, 100)], 0
        def press(key):
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key))
        """,
        """
        frame += 1
        assert not [e for e in events if e.type == pygame.KEYDOWN and e.key != pygame.K_x]
        assert not any(pygame.image.tobytes(screen, "RGB"))
        if frame == 20:
            press(pygame.K_F5)
            threading.Timer(0.3, press, [pygame.K_x]).start()
            threading.Timer(1, press, [pygame.K_F5]).start()
            ticks, began = pygame.time.get_ticks(), time.time()
        if frame == 22:
            assert [e.key for e in events if e.type == pygame.KEYDOWN] == [pygame.K_x]
            assert dt < 0.5 and pygame.time.get_ticks() - ticks < 700 and time.time() - began < 0.7
            pygame.quit()
            pygame.display.init()
            screen, enemies[0].x = pygame.display.set_mode((500, 400)), 198.76
        if frame == 25:
            sys.exit(7)
        """,
    )
    result = watch(source)
    assert result.returncode == 7, result.stderr
    assert (
        result.stderr.count("\n") == 1 and '--player "player" --enemies "enemies"' in result.stderr
    )


@pytest.mark.parametrize(
    ("source", "status", "said"),
    [
        ("print('hello')", 2, "without drawing a frame"),
        ("import pygaem", 2, "module pygaem, which is not there. Did you mean pygame?"),
        (game("", "Vector2().normalize()"), 1, "game.py:14: the game crashed by normalising"),
    ],
    ids=["never draws", "missing module", "zero vector"],
)
def test_a_game_that_stops_is_explained_without_our_frames(watch, source, status, said):
    result = watch(source)
    assert result.returncode == status and said in result.stderr
    assert re.findall(r'File ".*?(\w+\.py)"', result.stderr) == ["game.py"] * (status == 1)


def test_a_fault_in_the_overlay_does_not_end_the_game(watch):
    source = game(
        "player, enemies, n = [1e308, 0], [(-1e308, 0)], 0", "if (n := n + 1) > 12: break"
    )
    result = watch(source, "--player", "player", "--enemies", "enemies")
    assert result.returncode == 0 and "the game goes on without it" in result.stderr


@pytest.mark.parametrize(
    ("step", "labels"), [(1e-9, []), (0.004, []), (0.25, ["speed = 0.25 a frame"])]
)
def test_something_that_has_all_but_stopped_has_no_speed_label(step, labels):
    history = History()
    history.moments.extend(Moment((100 + step * frame, 50), {}, [], (0, 0)) for frame in range(5))
    marks = history.marks(rooted=True)
    assert [mark.label.text for mark in marks if isinstance(mark, Note)] == labels


def test_the_marks_measure_to_the_nearest_three_and_give_real_speeds():
    history = History()
    for frame in range(5):
        enemies = {"a": (136, 168), "b": (500, 500), "c": (0, 120), "d": (100, 240)}
        history.moments.append(Moment((80 + 5 * frame, 100 + 5 * frame), enemies, [60], (0, 0)))
    marks = history.marks(rooted=True)
    triangles = [
        [each.text for each in mark.labels if each] for mark in marks if isinstance(mark, Triangle)
    ]
    assert triangles == [["Δx = 36", "Δy = 48", "d = 60"], ["d = 100"], ["d = 120"]]
    assert [mark.hot for mark in marks if isinstance(mark, Ring)] == [True, False, False]
    assert [mark.label.text for mark in marks if isinstance(mark, Note)] == ["speed ≈ 7.07 a frame"]


def test_in_a_real_window_it_finds_a_player_under_a_camera_and_opens_the_arena(
    tmp_path, config_folder
):
    require("Xvfb", "xdotool")
    source = game(
        "yo, lobos, vista = Vector2(2000, 900), [Vector2(2150, 1000)], Vector2()",
        """
        yo += way * 3
        lobos[0].move_towards_ip(yo, 0.3)
        vista = yo - (320, 240)
        screen.fill("white")
        """,
    )
    (tmp_path / "game.py").write_text(source)
    command = [sys.executable, "-m", "demo", "watch", tmp_path / "game.py"]
    with (
        virtual_screen() as environment,
        running(command, environment, stderr=subprocess.PIPE, text=True) as process,
    ):
        window = window_of(process, environment)

        def has_a_dot_on_the_player():
            for key in ("Left", "Right"):
                window.xdotool("keydown", key, "sleep", 0.3, "keyup", key)
            return window.picture().getpixel((320, 240)) == (0x7D, 0xB1, 0xFF)

        eventually(has_a_dot_on_the_player)
        window.keys("F8")
        eventually(lambda: len(window.picture().crop((0, 0, 640, 480)).getcolors(10**6)) == 1)
        window.keys("F7", "F9")
        file = eventually(lambda: next(config_folder.glob("watched/*.json"), None))
        eventually(lambda: window.picture().getpixel((900, 5)) != (0, 0, 0))
        process.kill()
    said = process.stderr.read()
    assert '--player "yo" --enemies "lobos" --camera "vista"' in said
    scene = json.loads(file.read_text())
    assert (scene["y_axis"], scene["mode"], scene["player"]["position"][1]) == (
        "down",
        "squared",
        900,
    )


@pytest.mark.parametrize(
    ("ranges", "nearest_first"),
    [([], []), ([25], [25, 25, 25]), ([10, 20, 30], [30, 10, 20]), ([10, 20], [20, 10, 20])],
)
def test_each_enemy_has_its_own_range_or_else_the_last_that_was_given(ranges, nearest_first):
    history = History()
    history.moments.append(
        Moment((0, 0), {"a": (60, 0), "b": (0, 90), "c": (40, 0)}, ranges, (0, 0))
    )
    rings = [mark for mark in history.marks(rooted=True) if isinstance(mark, Ring)]
    spots = [(40, 0), (60, 0), (0, 90)]
    assert [(r.center, r.radius) for r in rings] == list(zip(spots, nearest_first, strict=False))
    dots = [mark.at for mark in history.marks(rooted=True) if isinstance(mark, Knob)]
    assert dots == [(0, 0), *spots]
