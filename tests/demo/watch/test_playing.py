"""``played``: a game in a process of its own, from start to end."""

import importlib.util
import os
import signal
import subprocess
import sys
import threading

import pygame
import pytest

from demo.watch.actors import Actors
from demo.watch.game import Game, Place
from demo.watch.live import arena
from demo.watch.live.running import Ending, played
from tests.games import game
from tests.x11 import ROOT, eventually

# It starts a second process. Each holds the output open for as long as it lives.
WITH_A_HELPER = """
import subprocess, sys, time
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(90)"], stdout=sys.stdout)
print("started", flush=True)
try:
    time.sleep(90)
except KeyboardInterrupt:
    print("saved", flush=True)
"""
PARENT = """
import sys, threading
from pathlib import Path
from demo.watch.actors import Actors
from demo.watch.game import Game
from demo.watch.live.running import played
stop = threading.Event()
threading.Thread(target=lambda: (sys.stdin.readline(), stop.set()), daemon=True).start()
game = Game(Path(sys.argv[1]))
print(played(game, Actors(), [sys.executable], overlay=False, tell=print, stop=stop).status)
"""


@pytest.fixture
def play(tmp_path, plain_install):
    def run(source, name="game.py", overlay=True, pythons=(sys.executable,)):
        (file := tmp_path / name).parent.mkdir(exist_ok=True)
        file.write_text(source, "utf-8")
        stop = threading.Event()
        return played(
            Game(file), Actors(), pythons, overlay=overlay, tell=run.told.append, stop=stop
        )

    run.told = []
    return run


@pytest.mark.parametrize(("overlay", "status"), [(False, 3), (True, 4)])
def test_plain_play_hooks_nothing(play, overlay, status):
    source = "import sys, pygame\nsys.exit(3 if type(pygame.display.flip) is type(len) else 4)"
    assert play(source, overlay=overlay) == Ending(status)


def test_a_crash_comes_with_its_line_and_its_bug_page(play):
    status, trouble, bug = play(game("", "Vector2().normalize()"), overlay=False)
    assert (status, trouble.at, bug) == (1, Place("game.py", 14), "bug-zero-vector")
    assert "Vector2().normalize()" in trouble.traceback and "length 0" in trouble.message


@pytest.mark.parametrize(
    ("source", "status", "said"),
    [
        ("import pgzrun_or_other", 2, "-m pip install"),
        ("print(", 2, "game.py:1: Python cannot read this line"),
        ("raise SystemExit('No level 4')", 1, "saying: No level 4"),
        ("open('nowhere.txt')", 1, "FileNotFoundError"),
    ],
)
def test_other_endings_are_explained_at_the_first_try(play, source, status, said):
    ending = play(source, overlay=False)
    assert (ending.status, ending.bug, play.told) == (status, "", [])
    assert said in ending.trouble.message


def test_a_python_that_does_not_suit_is_passed_over(play, tmp_path):
    absent = str(tmp_path / "absent")
    assert play("raise SystemExit(5)", pythons=[absent, sys.executable]) == Ending(5)
    assert "could not be started" in play("", pythons=[absent]).trouble.message


def test_a_game_is_started_again_from_the_folder_that_has_its_files(play, tmp_path):
    (tmp_path / "level.txt").write_text("6")
    assert play("raise SystemExit(int(open('level.txt').read()))", "src/main.py") == Ending(6)
    assert len(play.told) == 1 and "starting again" in play.told[0]


def test_it_needs_no_console(play, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "__stdout__", None)
    ending = play("print('→')\ninput()", overlay=False)
    assert "game.py:2: the game waits for something to be typed" in ending.trouble.message


@pytest.mark.parametrize(
    ("how", "last_words"), [("stop", ["0"]), ("kill", []), ("Ctrl+C", ["saved"])]
)
def test_nothing_of_a_game_is_left_however_it_is_ended(tmp_path, plain_install, how, last_words):
    if how == "Ctrl+C" and sys.platform == "win32":
        pytest.skip("it would reach the tests too")
    (tmp_path / "game.py").write_text(WITH_A_HELPER)
    command = [sys.executable, "-c", PARENT, tmp_path / "game.py"]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as parent:
        assert "started\n" in iter(parent.stdout.readline, "")
        if how == "stop":
            print(file=parent.stdin, flush=True)
        else:
            os.kill(parent.pid, signal.SIGINT if how == "Ctrl+C" else signal.SIGTERM)
        rest = []
        threading.Thread(target=lambda: rest.append(parent.stdout.read()), daemon=True).start()
        assert eventually(lambda: rest)[0].split() == last_words


def test_the_overlay_and_f9_need_none_of_our_packages_in_the_games_python(
    play, tmp_path, monkeypatch, config_folder
):
    others = "fontpkg_source_sans_3 fontpkg_source_code_pro fontTools fpdf platformdirs PIL"
    (site := tmp_path / "site").mkdir()
    (site / "sitecustomize.py").write_text(f"""
import sys
class Without:
    def find_spec(name, *rest):
        if name in {others.split()}:
            raise ModuleNotFoundError(name=name)
sys.meta_path.insert(0, Without)
""")
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    opened = []
    monkeypatch.setattr(arena.processes, "start_and_leave", lambda *words: opened.append(words))
    source = game(
        "player, enemies, n = Vector2(100, 300), [Vector2(400, 100)], 0",
        """
        player.x, n = player.x + 1, n + 1
        for key in (pygame.K_F9, pygame.K_F5) * (n == 20):
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key))
        if n == 25:
            break
        """,
    )
    assert play(source) == Ending(0)
    (file,) = config_folder.glob("watched/*.json")
    assert opened == [(sys.executable, "-m", "demo", str(file.resolve()))]
    assert not [each for each in play.told if "switched off" in each]


@pytest.mark.skipif(not hasattr(pygame, "Window"), reason="needs pygame-ce")
def test_a_window_of_pygame_ces_is_drawn_over(play):
    source = """
import pygame
window, player = pygame.Window(size=(300, 300)), pygame.FRect(50, 50, 9, 9)
screen = window.get_surface()
for _ in range(20):
    pygame.event.get()
    window.flip()
"""
    assert play(source) == Ending(0)
    assert play.told == ['Watching with --player "player.center".']


@pytest.mark.skipif(not importlib.util.find_spec("pgzero"), reason="needs Pygame Zero")
def test_pygame_zeros_actors_are_at_their_centres_with_no_import(play, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH")  # Pygame Zero needs NumPy
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    (tmp_path / "images").mkdir()
    pygame.image.save(pygame.Surface((40, 40)), tmp_path / "images" / "box.png")
    source = """
hero = Actor("box", (100, 100), anchor=("left", "top"))
wolves = [Actor("box", (400, 300)), Actor("box", (500, 120))]
def draw():
    screen.clear()
def update():
    for wolf in wolves:
        wolf.x -= 2
    if wolves[0].x < 300:
        from demo.watch.places import position_of
        raise SystemExit(position_of(hero) != (120, 120))
"""
    assert play(source) == Ending(0)
    assert play.told[-1] == 'Watching with --player "hero" --enemies "wolves".'
