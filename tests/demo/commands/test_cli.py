import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from demo.cli import main
from tests.driver import IDS
from tests.x11 import ROOT


def run(*words, **environment):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT")
    inherited = {key: value for key, value in os.environ.items() if key not in unset}
    command = [sys.executable, "-m", "demo", *words]
    return subprocess.run(
        command, env=inherited | environment, cwd=ROOT, capture_output=True, timeout=60
    )


def test_list(capsys):
    assert main(["list", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert listed[0] == {"id": "arena", "title": "Arena", "group": "Start here"}
    assert [entry["id"] for entry in listed] == IDS


def test_squared_json_has_no_distance_and_an_undefined_aim_has_a_reason(tmp_path, capsys):
    file = tmp_path / "stacked.json"
    file.write_text('{"lesson": "arena", "enemies": [{"name": "Imp", "position": [6, 2]}]}')
    assert main(["--mode", "squared", "explain", str(file), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    readings = {reading["name"]: reading for reading in result["readings"]}
    assert result["mode"] == "squared" and "distance" not in readings
    assert readings["aim"]["value"] is None and "same spot" in readings["aim"]["reason"]
    assert readings["nearest"] == {"name": "nearest", "of": "Player", "value": "Imp"}


def test_render_takes_its_options(tmp_path):
    out = tmp_path / "a.PNG"
    assert main(["render", "arena", "-o", str(out), "--size", "1000x700", "--theme", "dark"]) == 0
    with Image.open(out) as picture:
        assert picture.size == (1000, 700) and picture.getpixel((2, 2))[:3] == (0x1A, 0x22, 0x33)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("explain arean", 'did you mean "arena"'),
        ("rendr arena", 'did you mean "render"'),
        ("explain missing.json", "missing.json: No such file"),
        ("explain", "required"),
        ("explain arena --mode cubed", "squared"),
        ("explain arena --json --hide-answers", "drop one"),
        ("render arena -o a.gif", ".png or .svg"),
        ("render arena -o no/such/a.png", "does not exist"),
        ("render arena -o a.png --size 10x10", "960x600"),
        ("render arena -o a.png --size big", "1280x800"),
        ("render arena -o a.png --scale 9", "2 or less"),
        ("render . -o a.png", "is a folder"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(words, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(words.split()) == 2
    out, error = capsys.readouterr()
    assert out == "" and cause in error and error.count("\n") == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_render_and_explain():
    result = run()
    assert (result.returncode, result.stdout) == (2, b"")
    assert b"render" in result.stderr and b"explain" in result.stderr
    assert result.stderr.count(b"\n") == 1


def test_a_console_that_cannot_encode_a_root_sign():
    result = run("explain", "arena", PYTHONIOENCODING="ascii")
    assert result.stdout.startswith(b"Can Archer") and result.stderr == b""
    assert b"sqrt 25 = 5" in result.stdout and b"5 <= 5" in result.stdout
