"""A real window, on a private virtual screen."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")


def eventually(probe, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class RealWindow:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment
        # SDL may replace its window on the way to the first frame, so wait for that.
        eventually(lambda: self.picture().getbbox())
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid).split()[0]
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=60)

    def point(self, pixel):
        self.xdotool("mousemove", "--window", self.id, *map(round, pixel))
        time.sleep(0.05)

    def drag(self, start, end):
        self.point(start)
        self.xdotool("mousedown", 1)
        self.point(end)
        self.xdotool("mouseup", 1)

    def keys(self, *names):
        self.xdotool("key", "--delay", 40, *names)

    def picture(self):
        from PIL import ImageGrab

        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"])


@contextmanager
def real_window(*arguments, screen="1400x900", cwd=None):
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{screen}x24", "-noreset"]
    started = [subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)]
    os.close(writer)
    try:
        with os.fdopen(reader) as pipe:
            display = f":{pipe.readline().strip()}"
        environment = os.environ | {"DISPLAY": display, "PYTHONPATH": str(ROOT)}
        environment |= {"SDL_VIDEODRIVER": "x11", "SDL_VIDEO_WINDOW_POS": "0,0"}
        command = [sys.executable, "-m", "demo", *map(str, arguments)]
        started.append(subprocess.Popen(command, env=environment, cwd=cwd))
        yield RealWindow(started[-1], environment)
    finally:
        for app in started[1:]:
            app.kill()  # asked nicely, it would ask about unsaved changes
            app.wait()
        started[0].terminate()
        started[0].wait()
