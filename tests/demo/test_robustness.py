import re
from pathlib import Path

import pygame
import pytest

from demo.cli import main
from demo.lessons import LESSONS
from demo.model.scene_files import load
from tests import monkey
from tests.driver import IDS, App, key_events


@pytest.mark.parametrize("name", IDS)
def test_random_use_never_raises_and_undoes_to_the_start(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert monkey.run(name, seed=0, events=150) >= 150


def test_the_window_survives_hundreds_of_copies():
    app = App()
    for _ in range(300):
        app.send(*key_events("Ctrl+C"))
        assert pygame.display.get_init()


def test_an_unexpected_error_saves_the_work_and_names_the_file(monkeypatch):
    batches = [key_events("Right"), key_events("PageDown")]
    monkeypatch.setattr(pygame.event, "get", lambda: batches.pop(0))  # fails on the third frame
    with pytest.raises(SystemExit) as stop:
        main([])
    file = Path(re.search(r"saved as (.*\.json)", str(stop.value))[1])
    assert load(file, LESSONS).lesson.id == "angles"
    assert load(file.with_name("2-arena.json"), LESSONS).scene.player.position == (7, 2)
    assert "IndexError" in file.with_name("error.txt").read_text()


@pytest.mark.parametrize("name", IDS)
def test_a_window_below_the_smallest_size_shows_the_top_left_corner(name):
    corner = (0, 0, 300, 190)
    whole = App(name, size=(960, 600)).window.display.surface.subsurface(corner).copy()
    part = App(name, size=(400, 260)).window.display.surface.subsurface(corner)
    same = pygame.mask.from_threshold(part, 0, (40, 40, 40), whole).count()
    assert same > 0.99 * 300 * 190
