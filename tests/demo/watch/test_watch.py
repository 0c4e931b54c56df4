"""``hypotenuse watch``. Each game drives itself, and reports on what it sees."""

import json
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.games import game
from tests.x11 import ROOT, RealWindow, eventually, require, running, virtual_screen


@pytest.fixture
def watch(tmp_path, plain_install):
    def run(source, *words, typed=""):
        (tmp_path / "game.py").write_text(source, "utf-8")
        command = [sys.executable, "-m", "demo", "watch", str(tmp_path / "game.py"), *words]
        return subprocess.run(
            command, cwd=ROOT, input=typed, capture_output=True, text=True, timeout=60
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


def test_the_game_keeps_its_terminal_and_its_words_and_saves_as_usual(watch, tmp_path):
    set_up = """
        with open("save.txt", "w") as file:
            file.write(input("Name? ") + sys.argv[1])
        timer: pygame.time.Clock | None = clock
        assert isinstance(clock, pygame.time.Clock)
        pygame.display.flip()
        print("Goodbye")
        """
    result = watch(game(set_up, "break"), "--", "!", typed="Ada\n")
    assert (result.returncode, result.stdout) == (0, "Name? Goodbye\n")
    assert (tmp_path / "save.txt").read_text() == "Ada!"


def test_a_python_that_is_not_there_is_refused(watch):
    result = watch("print('It ran.')", "--python", "no-such-python")
    assert (result.returncode, result.stdout) == (2, "") and "is not a program" in result.stderr


def test_a_fault_in_the_overlay_does_not_end_the_game(watch):
    source = game(
        "player, enemies, n = [1e308, 0], [(-1e308, 0)], 0", "if (n := n + 1) > 12: break"
    )
    result = watch(source, "--player", "player", "--enemies", "enemies")
    assert result.returncode == 0 and "the game goes on without it" in result.stderr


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


def test_in_a_real_pause_a_click_chooses_the_player_and_never_reaches_the_game(tmp_path):
    require("Xvfb", "xdotool")
    source = game(
        "a, b = Rect(90, 190, 20, 20), Rect(390, 290, 20, 20)",
        """
        screen.fill("white")
        for event in events:
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                sys.exit("It was clicked.")
            if event.type == pygame.KEYDOWN:
                sys.exit(7)
        """,
    )
    (tmp_path / "game.py").write_text(source)
    command = [sys.executable, "-m", "demo", "watch", tmp_path / "game.py"]
    with virtual_screen() as environment, running(command, environment) as process:
        window = window_of(process, environment)

        def color_at(spot):
            return window.picture().getpixel(spot)

        window.keys("F5")
        eventually(lambda: color_at((117, 200)) != (255, 255, 255))  # its ring
        for (x, y), down, dot in ((100, 200), -15, 0x7DB1FF), ((400, 300), 15, 0xFB8496):
            for spot in (x, y), (x + 80, y + down):
                window.point(spot)
                window.xdotool("click", 1)
            eventually(lambda at=(x, y), dot=dot: color_at(at) == tuple(dot.to_bytes(3)))
        window.keys("F5", "x")
        assert process.wait(20) == 7
