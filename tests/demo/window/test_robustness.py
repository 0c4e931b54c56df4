import pygame
import pytest

from tests import monkey
from tests.driver import App, key_events
from tests.pages import TABS


@pytest.mark.parametrize("name", TABS)
def test_random_use_never_raises_and_undoes_to_the_start(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert monkey.run(name, seed=0, events=150) >= 150


def test_the_window_survives_hundreds_of_copies():
    app = App()
    for _ in range(300):
        app.send(*key_events("Ctrl+C"))
        assert pygame.display.get_init()
