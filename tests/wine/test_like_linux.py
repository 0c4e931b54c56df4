"""Windows' pygame, under Wine, beside Linux's. Run by .ci/windows, which sets Wine up."""

import json
import os
import subprocess
from subprocess import PIPE

import pytest
from PIL import Image, ImageChops

from demo.cli import main
from tests.driver import App
from tests.wine.school import in_wine
from tests.x11 import ROOT, RealWindow, eventually, running, virtual_screen

WINDOWS_PYTHON = ["wine", os.environ["WINDOWS_PYTHON"]]


def unlike(a, b):
    """How many pixels differ by more than rounding could."""
    difference = ImageChops.difference(a.convert("RGB"), b.convert("RGB"))
    return max(sum(band.histogram()[8:]) for band in difference.split())


def wine(*words, environment=None):
    subprocess.run(words, cwd=ROOT, env=environment, input=b"", capture_output=True, check=True)


@pytest.mark.parametrize(
    "words", ["arena", "arena --theme dark", "pythagoras", "dot", "space", "bug-diagonal"]
)
def test_a_picture_is_the_same(words, tmp_path):
    ours, theirs = tmp_path / "linux.png", tmp_path / "windows.png"
    assert main(["render", *words.split(), "-o", str(ours)]) == 0
    wine(*WINDOWS_PYTHON, "-m", "demo", "render", *words.split(), "-o", in_wine(theirs))
    assert unlike(Image.open(ours), Image.open(theirs)) < 20


@pytest.mark.parametrize("scale", [1, 1.5])
def test_the_arena_in_a_real_window(scale, tmp_path, monkeypatch):
    file, size = tmp_path / "scene.json", (round(1000 * scale), round(640 * scale))
    file.write_text('{"lesson": "arena"}')
    subprocess.run(["wineserver", "-w"], check=True)  # it keeps to the screen that it started on
    dpi = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", str(round(96 * scale)), "/f"]
    wine("wine", "reg", "add", r"HKCU\Control Panel\Desktop", *dpi)
    subprocess.run(["wineserver", "-w"], check=True)

    command = [*WINDOWS_PYTHON, "-m", "demo", in_wine(file), "--size", "{}x{}".format(*size)]
    with virtual_screen("1600x1000") as environment:
        environment |= {"SDL_VIDEODRIVER": "windows", "HYPOTENUSE_CONFIG_DIR": in_wine(tmp_path)}
        monkeypatch.setenv("HYPOTENUSE_DISPLAY_SCALE", str(scale))
        linux = App.started(file, size=size)
        start, end, nowhere = linux.pixel((6, 2)), linux.pixel((8, 4)), (5, 5)
        pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
        with running(command, environment, cwd=ROOT, **pipes) as process:
            window = RealWindow(process, environment)
            window.drag(start, end)
            window.point(nowhere)
            window.keys("s")
            linux.drag(start, end)
            linux.click(nowhere)
            linux.press("S")

            def look_alike():
                theirs, ours = window.picture().crop((0, 0, *size)), linux.picture()
                theirs.save(tmp_path / "windows.png")  # to look at if the test fails
                ours.save(tmp_path / "linux.png")
                return unlike(theirs, ours) < 20

            eventually(look_alike)

            window.keys("ctrl+c")
            paste = ["xclip", "-out", "-selection", "clipboard"]
            eventually(lambda: b"\nr = 5" in subprocess.run(paste, env=environment, **pipes).stdout)
            with running(
                ["xclip", "-quiet", "-selection", "clipboard"], environment, **pipes
            ) as owner:
                owner.stdin.write("Élodie и лучник".encode())
                owner.stdin.close()

                def pasted():
                    window.keys("F2", "ctrl+v", "Return", "ctrl+s")
                    return json.loads(file.read_text()).get("title") == "Élodie и лучник"

                eventually(pasted)
            window.keys("ctrl+s", "ctrl+q")
            assert process.wait(30) == 0
