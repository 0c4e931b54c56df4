"""The whole game, in the app and taken home."""

import json
import random
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from pygame import Vector2

from demo.files.assets import ASSETS
from demo.kit.marks import Triangle
from demo.missions import missions
from demo.missions.lineup import lineup
from demo.missions.marking.loading import right_version
from demo.state.actions import Command, OpenMission
from tests.driver import key_events

RULES = SimpleNamespace(**runpy.run_path(str(ASSETS / "game" / "rules.py")))
# Holds the right arrow for half a second of the game's own time, and plays on for ten more.
PLAY = """
import collections, json, runpy, sys, types
sys.path[:0] = [".", sys.argv[1]]
import pygame
games = []
def events():
    games.append(sys._getframe(1).f_locals["game"])
    return [pygame.event.Event(pygame.QUIT)] * (len(games) > 210)
pygame.event.get = events
pygame.key.get_pressed = lambda: collections.defaultdict(bool, {pygame.K_RIGHT: len(games) <= 10})
pygame.time.Clock = lambda: types.SimpleNamespace(tick=lambda rate: 50)
runpy.run_path("game.py", run_name="__main__")
print(json.dumps([*games[0].player.position, games[0].score, "mathcore" in sys.modules]))
"""
# It changes its argument, gives plain pairs to an earlier function, and walks at half of the speed.
SLOW_WALK = """def walk(keys, speed, dt):
    keys *= 9
    return direction((0, 0), b=[keys.x, keys.y]) * speed * dt / 2
"""


def new_game():
    random.seed(1)
    return RULES.Game(SimpleNamespace(**{n: right_version(m) for n, m in missions().items()}))


def beside_the_player(game, kind, dx):
    enemy = RULES.Thing(kind, game.player.position + Vector2(dx, 0), 18)
    game.enemies.append(enemy)
    game.still_to_come, game.wait, game.player.reload, game.turret.reload = 1, 99, 99, 99
    return enemy


def test_a_hit_costs_one_heart_at_a_time_and_the_last_one_ends_the_game():
    game = new_game()
    for hearts in (4, 3, 2, 1, 0):
        assert not game.is_over
        beside_the_player(game, "imp", 30), beside_the_player(game, "imp", -30)
        game.update(Vector2(), None, False, 1.1)
        assert game.hearts == hearts and game.sparks
    assert game.is_over


def test_the_sword_reaches_95_and_a_beaten_enemy_scores_and_drops_a_coin():
    game = new_game()
    beside_the_player(game, "imp", 95)
    far = beside_the_player(game, "imp", -96)
    game.update(Vector2(), None, True, 0)
    assert (game.enemies, game.score, len(game.coins)) == ([far], 10, 1)


def test_each_wave_is_larger_than_the_last_and_surviving_them_all_wins():
    game, sizes = new_game(), [0] * 9
    while not game.is_over:
        game.update(Vector2(), None, False, 0.2)
        sizes[game.wave] += len(game.enemies)
        game.enemies = []
    assert sizes[1:] == [16, 24, 32, 40, 48, 56, 64, 72] and game.hearts == 5


def test_only_what_the_game_or_the_learners_code_cannot_do_without_is_borrowed():
    parts = lineup({"in_range": "def in_range(a, b, r): return distance(a, b) <= r  # not nearest"})
    borrowed = [name for name, part in parts.items() if part.whose == "borrowed"]
    assert borrowed == ["offset", "distance", "touching", "direction", "walk", "chase"]
    assert (parts["in_range"].whose, parts["nearest"].whose) == ("yours", "unwritten")


def test_it_runs_on_the_learners_own_function_and_a_key_shows_the_triangles(at_mission):
    app = at_mission("walk")
    app.write(SLOW_WALK)
    app.click_control(Command.YOUR_GAME)
    app.play()
    assert "You wrote 1 of its 12" in app.text and "Press an arrow key" in app.text
    down, up = key_events("Right")
    app.send(down)
    app.play(1)
    app.send(up)
    app.press("T")
    app.play(2)
    triangle = next(mark for mark in app.session.desk.picture.marks if isinstance(mark, Triangle))
    assert triangle.a == pytest.approx((400 + 115, 440), abs=12)


def test_an_error_stops_the_game_and_leads_to_its_line(at_mission):
    app = at_mission("walk")
    app.write("def walk(keys, speed, dt):\n    return 1 / 0")
    app.press("Ctrl+G")
    app.play()
    app.send(key_events("Left")[0])
    app.play(0.1)
    assert "divided by zero" in app.text and "walk.py, on line 2" in app.text
    assert "Press an arrow key" not in app.text
    app.click_control(OpenMission("walk"))
    assert "Mission 7" in app.text


def test_taken_home_it_plays_with_nothing_but_pygame(at_mission, tmp_path):
    app, home = at_mission("walk"), tmp_path / "my game"
    app.write(SLOW_WALK)
    app.press("Ctrl+G")
    app.click_control(Command.TAKE_HOME)
    app.fill_in("Ctrl+A", home)
    assert "It is yours" in app.text and (home / "walk.py").read_text().endswith(SLOW_WALK)
    command = [sys.executable, "-I", "-S", "-c", PLAY, str(Path(pygame.__file__).parent.parent)]
    output = subprocess.check_output(command, cwd=home, input=b"")
    x, y, score, has_mathcore = json.loads(output.splitlines()[-1])
    assert (x, y) == pytest.approx((400 + 230 / 2 * 0.5, 440)) and score > 0 and not has_mathcore
    app.press("Esc")
    app.click_control(Command.TAKE_HOME)
    app.fill_in("Ctrl+A", home)
    assert "has files in it already" in app.text
