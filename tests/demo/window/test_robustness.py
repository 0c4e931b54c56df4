import pygame
import pytest

from tests import monkey
from tests.driver import IDS, App, key_events


@pytest.mark.parametrize("name", [*IDS, *monkey.OTHER_PAGES])
def test_random_use_never_raises_and_undoes_to_the_start(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert monkey.run(name, seed=0, events=130) >= 130


def test_the_window_survives_hundreds_of_copies():
    app = App()
    for _ in range(300):
        app.send(*key_events("Ctrl+C"))
        assert pygame.display.get_init()
