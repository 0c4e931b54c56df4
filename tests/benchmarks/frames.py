"""Whole frames, from the mouse event to the finished pixels, on SDL's dummy display."""

import math
import random
import statistics
import time
import timeit
from dataclasses import replace
from functools import cache
from unittest.mock import patch

import pygame

from demo.lessons.arena.scene import Enemy
from demo.lessons.swarm import field
from demo.render import shapes
from demo.state.dragging import Snap
from mathcore import Vec2
from tests.benchmarks.timing import ratio
from tests.driver import App, button, motion
from tests.pages import TABS

FRAME_MS = 1000 / 60
LARGE = (1920, 1080)


def dragging(app):
    """A function that drags one frame further. With snap off, every frame has new numbers."""
    app.session.snap = Snap.OFF
    x, y = next(handle.at for handle in app.screen.canvas.handles if not handle.is_rim)
    app.send(motion((x, y)), button(pygame.MOUSEBUTTONDOWN, (x, y)))
    frames = iter(range(1, 10**9))

    def one_frame():
        n = next(frames)
        to = x + 130 * math.sin(n / 19), y + 90 * math.sin(n / 31)
        app.send(motion(to, held=True), seconds=1 / 60)

    return one_frame


def frame_times(app, frames=500):
    one_frame, times = dragging(app), []
    for _ in range(frames):
        start = time.perf_counter()
        one_frame()
        times.append((time.perf_counter() - start) * 1000)
    app.window.background.stop()
    return times


def slowest(times):
    return statistics.quantiles(times, n=100)[-1]


def unsteadiness():
    """How much the machine alone stretches the slow frames. A quiet one gives about 1."""
    times = timeit.repeat("sum(n * n % 7 for n in range(50_000))", number=1, repeat=500)
    return slowest(times) / min(times)


def with_scene(name, size, races=False, **changes):
    app = App(name, size, races=races)
    app.session.page.adjust(scene=replace(app.scene, **changes))
    app.press("F")
    return app


def crowded_arena(playing):
    rng = random.Random(1)
    spots = [Vec2(rng.randint(-20, 30), rng.randint(-14, 18)) for _ in range(100)]
    enemies = tuple(Enemy(f"Imp {i}", at, rng.randint(1, 5)) for i, at in enumerate(spots))
    app = with_scene("arena", LARGE, enemies=enemies)
    if playing:
        app.press("Space")
    return app


@cache
def plain_font(size):
    pygame.font.init()
    return pygame.font.Font(None, round(size * 1.3))


def draw_plainly(surface, panes):
    """The same shapes and text, as a first pygame script would draw them."""
    draw = pygame.draw
    for shape in (shape for pane in panes for shape in (*pane.backdrop, *pane.shapes)):
        match shape:
            case shapes.Rect(box, fill, radius, border):
                for color, width in ((fill, 0), (border, 1)):
                    if color:
                        draw.rect(surface, color, box, width, int(radius))
            case shapes.Text(x, y, text, font, color):
                surface.blit(plain_font(font.size).render(text or " ", False, color), (x, y))
            case shapes.Stroke(points, color, width):
                draw.lines(surface, color, False, points, round(width))
            case shapes.Circle(center, radius, color, width):
                draw.circle(surface, color, center, radius, round(width))
            case shapes.Disc(center, radius, color):
                draw.circle(surface, color, center, radius)
            case shapes.Wash(points, color) | shapes.Head(points, color):
                draw.polygon(surface, color, points)
            case shapes.Art(_, center, size, color):
                draw.circle(surface, color, center, size / 2)
            case shapes.Sprite(_, center, size):
                draw.circle(surface, "red", center, size * 0.3)


def measure():
    app, plain = App(), pygame.Surface((1280, 800))
    times = ratio(dragging(app), lambda: draw_plainly(plain, app.screen.panes), rounds=300)
    yield "Arena frame ÷ plain drawing, 1280×800", times, 3

    pages = {name: frame_times(App(name, LARGE)) for name in TABS}
    worst = max(pages, key=lambda name: slowest(pages[name]))
    missed = sum(slowest(times) > FRAME_MS for times in pages.values())
    yield f"Tabs of {len(TABS)} whose 99th percentile misses a frame, 1920×1080", missed, 0
    yield from rows(f"The slowest tab, {worst}", pages[worst])

    yield "A fixed loop, 500 times: 99th percentile ÷ quickest", unsteadiness(), None
    for work, playing in (("100 enemies", False), ("100 enemies playing", True)):
        replays = [frame_times(crowded_arena(playing)) for _ in range(4)]
        yield from rows(f"{work}, 1920×1080", replays[0])
        # A frame that is slow in every replay is our doing. One that is slow once is the machine's.
        yield from rows("  each frame's quickest of four replays", list(map(min, *replays)))

    full = with_scene("swarm", (1280, 800), races=True, count=field.MOST)
    yield from rows("100,000 with the race running, 1280×800", frame_times(full))
    with patch.object(field, "has_numpy", lambda: False):
        few = with_scene("swarm", (1280, 800), count=field.MOST_WITHOUT_NUMPY)
        yield from rows("5,000 without NumPy, 1280×800", frame_times(few))


def rows(work, times):
    yield f"{work}: mean ms", statistics.mean(times), FRAME_MS
    yield f"{work}: 99th percentile ms", slowest(times), FRAME_MS
