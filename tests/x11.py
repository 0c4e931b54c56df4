"""A real window, on a private virtual screen."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def require(*programs):
    if sys.platform != "linux":
        pytest.skip("needs X11")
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
        self.id = self.focus(process)

    def focus(self, process, how="windowfocus"):
        """Gives the focus to a program's window, and returns the window's id."""

        def attempt():
            # X refuses a search that meets a closing window, even one of another program.
            with suppress(subprocess.CalledProcessError):
                found = self.xdotool("search", "--onlyvisible", "--pid", process.pid).split()[0]
                self.xdotool(how, "--sync", found)
                return found

        return eventually(attempt)

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=20)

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
def virtual_screen(size="1400x900"):
    """Gives the environment for programs that are to use it."""
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-noreset"]
    server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    try:
        with os.fdopen(reader) as pipe:
            display = f":{pipe.readline().strip()}"
        yield os.environ | {
            "DISPLAY": display,
            "PYTHONPATH": str(ROOT),
            "SDL_VIDEODRIVER": "x11",
            "SDL_VIDEO_WINDOW_POS": "0,0",
        }
    finally:
        server.terminate()
        server.wait()


@contextmanager
def desktop():
    """A virtual screen with a window manager, which full screen needs."""
    with virtual_screen() as environment, running(["openbox"], environment):
        count = ["xdotool", "get_num_desktops"]
        eventually(lambda: subprocess.run(count, env=environment, capture_output=True).stdout)
        yield environment


@contextmanager
def running(command, environment, **options):
    process = subprocess.Popen(list(map(str, command)), env=environment, **options)
    try:
        yield process
    finally:
        process.kill()  # asked nicely, the app would ask about unsaved changes
        process.wait()


@contextmanager
def real_window(*arguments, screen="1400x900", cwd=None):
    command = [sys.executable, "-m", "demo", *arguments]
    with virtual_screen(screen) as environment, running(command, environment, cwd=cwd) as app:
        yield RealWindow(app, environment)
