import json
import subprocess
import sys

from tests.driver import App
from tests.x11 import eventually, real_window, require

PLAYER_BLUE, MODE_PURPLE = (0x1D, 0x4E, 0xD8), (0x6D, 0x28, 0xD9)


def test_drag_switch_mode_resize_copy_and_save(tmp_path):
    require("Xvfb", "xdotool", "xclip")
    file = tmp_path / "scene.json"
    file.write_text('{"lesson": "arena"}')
    large, small = App(), App(size=(1000, 640))
    small_spot, start, end = small.pixel((8, 4)), large.pixel((6, 2)), large.pixel((8, 4))
    squared = next(
        c.box for c in large.screen.controls if c.action.name == "squared" and c.takes_focus
    )

    with real_window(file, "--size", "1280x800") as window:

        def shows(color, x, y):
            return lambda: window.picture().getpixel((x, y)) == color

        eventually(shows(PLAYER_BLUE, start[0] - 9, start[1]))
        window.drag(start, end)
        eventually(shows(PLAYER_BLUE, end[0] - 9, end[1]))
        window.keys("s")
        eventually(shows(MODE_PURPLE, round(squared.x) + 10, round(squared.center[1])))
        window.xdotool("windowsize", window.id, 1000, 640)
        eventually(shows(PLAYER_BLUE, small_spot[0] - 9, small_spot[1]))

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
    assert printed.splitlines() == ["dx = -6", "dy = 1", "d2 = 37", "hit = False"]
