import json
import signal
import subprocess
import sys
import time

import pytest

from demo.state.actions import Command
from tests.driver import App
from tests.x11 import RealWindow, desktop, eventually, real_window, require, running

PLAYER_BLUE, MODE_PURPLE = (0x1D, 0x4E, 0xD8), (0x6D, 0x28, 0xD9)


def test_drag_switch_mode_resize_copy_and_save(tmp_path):
    require("Xvfb", "xdotool", "xclip")
    file = tmp_path / "scene.json"
    file.write_text('{"lesson": "arena"}')
    large, small = App(), App(size=(1000, 640))
    small_spot, start, end = small.pixel((8, 4)), large.pixel((6, 2)), large.pixel((8, 4))
    squared = next(
        c.box for c in large.screen.controls if c.action is Command.SQUARED and c.takes_focus
    )

    with real_window(file, "--size", "1280x800") as window:

        def shows(color, x, y):
            return lambda: window.picture().getpixel((x, y)) == color

        eventually(shows(PLAYER_BLUE, start[0] - 16, start[1]))
        window.drag(start, end)
        eventually(shows(PLAYER_BLUE, end[0] - 16, end[1]))
        window.keys("s")
        eventually(shows(MODE_PURPLE, round(squared.x) + 10, round(squared.center[1])))
        window.xdotool("windowsize", window.id, 1000, 640)
        eventually(shows(PLAYER_BLUE, small_spot[0] - 16, small_spot[1]))

        window.keys("ctrl+c")
        paste = ["xclip", "-out", "-selection", "clipboard"]
        copied = eventually(
            lambda: subprocess.run(paste, env=window.environment, capture_output=True).stdout
        )
        window.keys("ctrl+s", "ctrl+q")
        assert window.process.wait(20) == 0

    saved = json.loads(file.read_text())
    assert (saved["player"]["position"], saved["mode"]) == ([8, 4], "squared")
    printed = subprocess.check_output([sys.executable, "-c", copied], text=True)
    assert printed == "False\n" and "player = (8, 4)" in copied.decode() and b"# 37" in copied


@pytest.mark.parametrize("ending", ["SIGHUP", "SIGINT", "SIGKILL"])
def test_work_survives_the_end_of_the_process(ending, config_folder):
    require("Xvfb", "xdotool")
    # A shell's background job ignores Ctrl+C, and the app would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    x, y = App.started(size=(1280, 800)).pixel((7, 2))
    with real_window("--size", "1280x800") as window:
        window.keys("Right")
        eventually(lambda: window.picture().getpixel((x - 16, y)) == PLAYER_BLUE)
        if ending == "SIGKILL":
            eventually(lambda: list(config_folder.glob("work/draft-*")))
        window.process.send_signal(getattr(signal, ending))
        window.process.wait(20)
    assert App.started().scene.player.position == (7, 2)


def test_full_screen_fills_the_screen_and_stays_when_another_window_takes_the_focus():
    require("Xvfb", "xdotool", "openbox")
    command, bar = [sys.executable, "-m", "demo", "--size", "1000x640"], (0xF8, 0xFA, 0xFC)
    other = "import pygame, time; pygame.display.set_mode((50, 50)); time.sleep(60)"
    with desktop() as environment, running(command, environment) as app:
        window = RealWindow(app, environment)
        window.keys("F11")
        eventually(lambda: window.picture().getpixel((1398, 898)) == bar)
        with running([sys.executable, "-c", other], environment) as small:
            window.focus(small, "windowactivate")
            time.sleep(0.5)
            assert window.picture().getpixel((1398, 898)) == bar
        window.focus(app, "windowactivate")
        window.keys("F11")
        eventually(lambda: window.picture().getpixel((1398, 898)) != bar)


def test_watching_a_game_that_the_desktop_resizes_does_not_crash_it(tmp_path):
    require("Xvfb", "xdotool", "openbox")
    game = tmp_path / "game.py"
    game.write_text(
        "import pygame\n"
        "screen = pygame.display.set_mode((800, 600), pygame.FULLSCREEN)\n"
        "for frame in range(30):\n"
        "    pygame.event.get()\n"
        "    screen.fill('red')\n"
        "    pygame.display.flip()\n"
        "    pygame.time.wait(10)\n"
        "print(screen is pygame.display.get_surface(), screen.get_size())\n"
    )
    with desktop() as environment:
        command = [sys.executable, "-m", "demo", "watch", game]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0 and "True (1400, 900)" in done.stdout


def test_a_mission_is_typed_cut_pasted_and_run(config_folder):
    require("Xvfb", "xdotool")
    with real_window("missions", "--size", "1366x768") as window:
        window.keys("ctrl+a")
        window.xdotool("type", "--delay", 30, "def offset(a, b):\rreturn [b[0] - a[0], b.y - a.y]")
        window.keys("ctrl+a", "ctrl+x", "ctrl+v", "ctrl+Return")
        settings = config_folder / "settings.json"
        eventually(lambda: settings.exists() and "mission/offset/2" in settings.read_text())
    typed = (config_folder / "missions" / "offset.py").read_text()
    assert typed == "def offset(a, b):\n    return [b[0] - a[0], b.y - a.y]"
