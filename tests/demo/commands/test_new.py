"""The starter game, played with no window by a Python that cannot see this project."""

import itertools
import json
import math
import re
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from demo.cli import main
from demo.files.assets import ASSETS
from tests.driver import IDS

# Holds two keys and the mouse button for four seconds of the game's own time, then reports.
PLAY = """
import collections, json, random, runpy, sys, types
sys.path[:0] = [".", sys.argv[1]]
import pygame
random.seed(1)
frames = []
def events():
    frames.append(dict(sys._getframe(1).f_locals))
    return [pygame.event.Event(pygame.QUIT)] * (len(frames) > 200)
held = collections.defaultdict(bool)
def keys():
    held.update(dict.fromkeys([pygame.K_a, pygame.K_DOWN], len(frames) <= 10))
    return held
pygame.event.get, pygame.key.get_pressed = events, keys
pygame.mouse.get_pos = lambda: (780, 700)
pygame.mouse.get_pressed = lambda: (len(frames) > 198, 0, 0)
pygame.time.Clock = lambda: types.SimpleNamespace(tick=lambda rate: 50)
runpy.run_path("game.py", run_name="__main__")
last = frames[-1]
print(json.dumps({
    "player": last["player"].position, "aim": last["player"].aim, "camera": last["camera"],
    "enemies": [enemy.position for enemy in last["enemies"]],
    "mathcore": sys.modules["mathcore"].__file__,
}))
"""


def test_it_plays_with_nothing_but_pygame(tmp_path, capsys):
    folder = tmp_path / "my game"
    assert main(["new", str(folder)]) == 0
    assert "game.py" in capsys.readouterr().out.splitlines()[-1]
    assert sorted(each.name for each in folder.iterdir()) == ["game.py", "mathcore"]
    assert not (folder / "mathcore" / "for_the_app").exists()

    libraries = Path(pygame.__file__).parent.parent
    command = [sys.executable, "-I", "-S", "-c", PLAY, str(libraries)]
    played = json.loads(subprocess.check_output(command, cwd=folder, input=b"").splitlines()[-1])
    assert (folder / played["mathcore"]).resolve().is_relative_to(folder.resolve())
    # Half a second at 260, down and to the left.
    x, y = 800 - 130 / 2**0.5, 600 + 130 / 2**0.5
    assert played["player"] == pytest.approx([x, y])
    assert played["camera"] == pytest.approx([x - 480, y - 300])
    assert played["aim"] == pytest.approx([0.6, 0.8])
    away = [math.dist(enemy, (x, y)) for enemy in played["enemies"]]
    assert 100 < min(away) < 170  # those behind push the first ones a little closer
    assert min(itertools.starmap(math.dist, itertools.combinations(played["enemies"], 2))) > 30


def test_each_mechanic_names_a_lesson_that_exists():
    named = re.findall(r'"""Lesson: ([\w-]+)', (ASSETS / "starter" / "game.py").read_text("utf-8"))
    assert {"direction", "screen", "chase", "lead", "walls", "collision"} <= set(named) <= set(IDS)


@pytest.mark.parametrize(
    ("name", "cause"),
    [(".", "has files in it"), ("mine.py", "is a file"), ("mine.py/x", "could not be written")],
)
def test_it_never_writes_over_anything(name, cause, tmp_path, capsys):
    (tmp_path / "mine.py").write_text("precious")
    assert main(["new", str(tmp_path / name)]) == 2 and cause in capsys.readouterr().err
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("mine.py", "precious")
    ]
