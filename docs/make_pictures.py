"""Remake every picture in the docs from the real app: python docs/make_pictures.py"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parent.parent))
os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from PIL import Image

from demo.cli import main
from demo.files.starter import write_starter
from demo.missions import missions
from demo.state.actions import Command, OpenDeckPage, OpenMission
from tests.driver import IDS, App, button, key_events, motion

FOLDER = Path(__file__).parent / "pictures"
SIZE = (1280, 800)
BACKWARDS = """def direction(a, b):
    dx = a.x - b.x
    dy = a.y - b.y
    d = distance(a, b)
    return dx / d, dy / d"""
# Walks, fires, and takes a picture once the enemies have come into view.
WATCH = """
import collections, random, sys, pathlib, pygame
file, seen, frames = *sys.argv[1:], []
def flip():
    frames.append(0)
    if len(frames) == 262:
        pygame.image.save(pygame.display.get_surface(), seen)
        sys.exit()
pygame.display.flip = flip
pygame.key.get_pressed = lambda: collections.Counter([pygame.K_DOWN] * (len(frames) > 245))
pygame.mouse.get_pos = lambda: (840, 420)
pygame.mouse.get_pressed = lambda: (len(frames) in (60, 236), False, False)
from demo.watch.actors import Actors
from demo.watch.game import Game
from demo.watch.live.watcher import Watcher
from demo.watch.reading import GameCode
from demo.watch.reading.casting import hints_in
game = Game(pathlib.Path(file).resolve())
Watcher(game, Actors(), print, hints_in(GameCode(game.file))).take_over()
random.seed(2)
game.run()
"""


def picture(app, width=SIZE[0]):
    return app.picture().resize((width, width * SIZE[1] // SIZE[0]), Image.Resampling.LANCZOS)


def save(app, name):
    picture(app, 1120).save(FOLDER / f"{name}.webp", quality=82, method=6)


def pages():
    for name in IDS:
        app = App(name, races=True)
        while app.session.page.lesson.experiment and not app.session.measured:
            time.sleep(0.1)
            app.send()
        save(app, name)
        app.window.background.stop()


def states():
    save(App("walls/slide"), "slide")
    app = App()
    app.press("Space")
    for _ in range(62):
        app.send(seconds=1 / 60)
    app.press("Space")
    save(app, "playing")
    app = App()
    app.do(Command.EXAMPLES)
    app.do(OpenDeckPage(2))
    app.press("F5", "PageDown", "PageDown")
    save(app, "presenting")
    app = App()
    app.press("L")
    save(app, "menu")


def results():
    app = App()
    app.drop(FOLDER.parents[1] / "tests" / "fixtures" / "homework1" / "handed-in")
    save(app, "results")


def my_game():
    """The starter game, with its normalising left out."""
    with tempfile.TemporaryDirectory(prefix="games-") as folder:
        write_starter(Path(folder, "shooter"))
        game = Path(folder, "shooter", "game.py")
        right, wrong = "mc.normalize_or_zero((x, y))", "Vec2(x, y)"
        game.write_text(game.read_text("utf-8").replace(right, wrong), "utf-8")
        app = App()
        app.drop(game)
        app.finish()
        # The scratch folder's name would mean nothing to a reader.
        with patch("demo.render.my_game.printable", lambda text: text.replace(folder, "Documents")):
            app.do(Command.CHECK_GAME)
            app.finish()
        save(app, "my-game")


def mission_and_game():
    app = App()
    for mission in missions().values():
        if mission.id == "direction":
            app.do(OpenMission(mission.id))
            app.write(BACKWARDS)
            app.play(3.2)
            save(app, "mission")
        app.do(OpenMission(mission.id))
        app.write(mission.solution)
    app.press("Ctrl+G", "T")
    app.send(key_events("Space")[0])
    picture = app.session.desk.picture
    while "Wave 4" not in picture.status.text or len(picture.marks) < 24:
        app.play(0.05)
        picture = app.session.desk.picture
    app.play(3.5)
    save(app, "game")
    app.window.desk_runner.stop()


def watched():
    """The starter game under the overlay, in a process of its own."""
    with tempfile.TemporaryDirectory() as folder:
        write_starter(Path(folder))
        game, seen = Path(folder, "game.py"), Path(folder, "seen.png")
        subprocess.run(
            [sys.executable, "-c", WATCH, game, seen], cwd=FOLDER.parent.parent, check=True
        )
        Image.open(seen).save(FOLDER / "watch.webp", quality=82, method=6)


def worksheet():
    """The first page of the questions, beside the first page of the answers. Needs pdftoppm."""
    with tempfile.TemporaryDirectory() as folder:
        words = "worksheet pythagoras distance --questions 10 --versions 28 --seed 2026"
        main([*words.split(), "-o", f"{folder}/a.pdf"])
        both = Image.new("RGB", (1240, 876), "#c9ced8")
        for index, name in enumerate(["a", "a-answers"]):
            options = ["-png", "-singlefile", "-scale-to-x", "605", "-scale-to-y", "856"]
            subprocess.run(["pdftoppm", *options, f"{name}.pdf", name], cwd=folder, check=True)
            both.paste(Image.open(f"{folder}/{name}.png"), (10 + 615 * index, 10))
        both.save(FOLDER / "worksheet.webp", quality=82, method=6)


def animation():
    app = App()
    frames = [(picture(app), 1400)]

    def drag(*stops):
        pixels = [app.pixel(stop) for stop in stops]
        app.send(motion(pixels[0]), button(pygame.MOUSEBUTTONDOWN, pixels[0]))
        for pixel in pixels[1:]:
            app.send(motion(pixel, held=True))
            frames.append((picture(app), 420))
        app.send(button(pygame.MOUSEBUTTONUP, pixels[-1]))

    drag((6, 2), (7, 2), (7, 1), (8, 1), (10, 0))
    app.press("S")
    frames.append((picture(app), 1800))
    drag((10, 0), (8, 1), (7, 1), (7, 2), (6, 2))
    frames.append((picture(app), 1400))
    images, durations = zip(*frames, strict=True)
    palette = Image.new("RGB", (SIZE[0], 2 * SIZE[1]))
    palette.paste(images[0])
    palette.paste(images[5], (0, SIZE[1]))
    palette = palette.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    first.save(FOLDER / "drag.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as settings:
        os.environ["HYPOTENUSE_CONFIG_DIR"] = settings
        pages()
        states()
        mission_and_game()
        results()
        my_game()
        watched()
        worksheet()
        animation()
