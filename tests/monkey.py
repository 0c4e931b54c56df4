"""Random clicks, drags, keys, typing, zooms and resizes.

For a long run: python -m tests.monkey 200000 [FIRST_SEED]
"""

import os
import random
import re
import shutil
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import pygame
from pygame.event import Event

from demo.actions import browsing
from demo.files.scene_files import parse, serialise
from demo.lessons import LESSONS
from demo.missions import missions
from demo.state.actions import Command, OpenMission
from demo.state.shortcuts import BY_KEY
from tests.driver import App, button, key_events, motion
from tests.games import GAMES
from tests.pages import TABS

KEYS = [
    *(key for key, name in BY_KEY.items() if name is not Command.FULLSCREEN),
    *["Tab", "Shift+Tab", "Left", "Right", "Up", "Down", "Enter", "Esc"] * 4,
    *["Shift+Left", "Shift+Up", "Ctrl+Down", "Ctrl+Up", "End", "Ctrl+A", "Ctrl+V", "Ctrl+X"],
]
# No slashes and no "..": a file that the monkey saves stays in its own folder.
TEXTS = ["0", "-3", "2,5", "1e6", "-1000000", "1e-300", "1e999", "abc", "0.1", "5.004", "180", "",
         "Élodie <b>&", "数\u200b", "W" * 40, "1,000"]  # fmt: skip
SIZES = [(960, 600), (1280, 800), (1024, 768), (1500, 620), (300, 200)]
OTHER_PAGES = ["missions", "my game", "homework", "results"]
HOMEWORK = Path(__file__).parent / "fixtures" / "homework1"


def random_events(app, rng):
    screen, roll = app.screen, rng.random()
    anywhere = rng.randrange(-40, screen.size[0] + 40), rng.randrange(-40, screen.size[1] + 40)
    spots = [handle.at for handle in screen.canvas.handles] or [anywhere]
    buttons = [control.box.center for control in screen.controls] or [anywhere]
    at = rng.choice([anywhere, rng.choice(spots), rng.choice(spots), rng.choice(buttons)])
    at = tuple(max(-9999, min(9999, part)) for part in app.in_window(at))
    down, up = button(pygame.MOUSEBUTTONDOWN, at), button(pygame.MOUSEBUTTONUP, at)
    if app.session.entry and roll < 0.6:
        typed = Event(pygame.TEXTINPUT, text=rng.choice(TEXTS))
        return [*key_events("Ctrl+A"), typed, *key_events(rng.choice(["Enter", "Enter", "Tab"]))]
    if app.session.dialog and roll > 0.7:
        return key_events("Esc")
    if roll < 0.3:  # a drag, sometimes left unfinished
        return [motion(at), down, motion(rng.choice([anywhere, *spots[:2]]), True), up][
            : rng.choice([3, 4, 4])
        ]
    if roll < 0.4:
        return [motion(at), *[down, up] * rng.choice([1, 2])]
    if roll < 0.47:
        return [motion(anywhere, held=rng.random() < 0.7)]
    if roll < 0.53:
        return [Event(pygame.MOUSEWHEEL, y=rng.choice([-10, -1, 1, 10]))] * rng.choice([1, 1, 8])
    if roll < 0.55:
        size = rng.choice(SIZES)
        pygame.display.set_mode(size, pygame.RESIZABLE)
        return [Event(pygame.VIDEORESIZE, w=size[0], h=size[1])]
    return key_events(rng.choice(KEYS))


def run(name, seed, events):
    """Raises if anything goes wrong. Returns how many events it sent."""
    home, look_in = Path.cwd(), browsing._look_in

    def fenced(browser, folder):  # the monkey saves files, so it must not wander
        look_in(browser, folder if folder.is_relative_to(home) else home)

    with patch.object(browsing, "_look_in", fenced), patch("demo.window.loop._edit_in_notepad"):
        return _run(name, seed, events)


def _opened(name, rng):
    app = App("arena" if name in OTHER_PAGES else name, size=(960, 600))
    if name == "missions":
        app.do(OpenMission(rng.choice(list(missions()))))
    elif name == "my game":
        Path("games").mkdir(exist_ok=True)
        for number, (source, *_) in enumerate(list(GAMES.values())[:3]):
            Path("games", f"{number}.py").write_text(source)
    elif name in OTHER_PAGES:
        shutil.copytree(HOMEWORK, "class", dirs_exist_ok=True)
    return app


def _come_back(app, name, rng):
    """Esc soon closes these pages, so they are opened again and again."""
    if name == "my game":
        app.drop(rng.choice([Path("games"), *Path("games").iterdir()]).absolute())
    elif name == "results":
        app.drop(Path("class/handed-in").absolute())
    elif name == "homework":
        app.drop(Path("class/week-3.homework").absolute())
        app.send(Event(pygame.TEXTINPUT, text=rng.choice(TEXTS)), *key_events("Enter"))


def _run(name, seed, events):
    rng, sent = random.Random(f"{name}{seed}"), 0
    random.seed(seed)  # the app deals its questions with this one
    app = _opened(name, rng)
    pages = {page: page.set_up.scene for page in app.session.course}
    while sent < events:
        if not app.session.dialog and not app.session.attempt and rng.random() < 0.5:
            _come_back(app, name, rng)
        batch = random_events(app, rng)
        app.send(*batch, seconds=rng.choice([0, 0.02, 0.1]))
        sent += len(batch)
        assert not re.search(r"\b(nan|NaN|inf|Infinity)\b", app.text)
        pages = {page: page.saved.scene for page in app.session.all_pages} | pages
    app.window.desk_runner.stop()
    app.window.game_runner.stop()
    for page, start in pages.items():
        assert parse(serialise(page.set_up).encode(), LESSONS) == page.set_up
        while page.past:
            page.undo()
        assert page.set_up.scene == start
    return sent


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"SDL_VIDEODRIVER": "dummy", "HYPOTENUSE_CONFIG_DIR": folder}
        os.chdir(folder)
        total, seed = 0, int(sys.argv[2]) if sys.argv[2:] else 1
        while total < int(sys.argv[1]):
            print(f"seed {seed}, after {total:,} events", flush=True)
            total += sum(run(name, seed, 1000) for name in [*TABS, *OTHER_PAGES * 6])
            seed += 1
        print(f"{total:,} events, and nothing went wrong")
