"""What ``watch`` adds to a frame, beside what the release's adds. The two take turns."""

import gc
import itertools
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import pygame

import demo
from demo.watch.actors import Actors
from demo.watch.game import Game
from demo.watch.live.watcher import Watcher

TURNS, FRAMES_A_TURN, MOST = 60, 10, 1
CASES = [(20, 0), (20, 10), (1000, 0)]
GAME = """
class Thing:
    def __init__(self, pos, step=None):
        self.pos, self.step = pygame.Vector2(pos), step
player, bullets, ATTACK_RANGE = pygame.Vector2(640, 360), [], 120
enemies = [Thing((random.uniform(0, 1280), random.uniform(0, 720))) for _ in range(count)]
for frame in frames:
    player += pygame.Vector2(4, 0).rotate(frame * 2)
    for enemy in enemies:
        enemy.pos.move_towards_ip(player, 0.3)
    if shots and frame % 6 == 0:
        step = (pygame.mouse.get_pos() - player).normalize() * 8
        bullets = [*bullets[1 - shots :], Thing(player, step)]
    for bullet in bullets:
        bullet.pos += bullet.step
    screen.fill("darkgreen")
    for enemy in enemies:
        pygame.draw.circle(screen, "red", enemy.pos, 10)
    timed_flips()
"""


def take_turns(count, shots):
    """For each line that comes in, print what the overlay adds to the next few frames."""
    assert Path(demo.__file__).resolve().is_relative_to(Path.cwd()), "this is the wrong checkout"
    random.seed(1)
    pygame.display.init()
    screen, file = pygame.display.set_mode((1280, 720)), Path("/a game/game.py").resolve()
    watcher, added = watcher_of(Game(file), screen), []
    show = getattr(watcher, "display", watcher).show

    def timed_flips():
        began = time.perf_counter()
        pygame.display.flip()
        between = time.perf_counter()
        watcher.lookout.notice_input()
        show(pygame.display.flip)
        added.append(time.perf_counter() - between - (between - began))

    def frames():
        numbers = itertools.count()
        for _ in sys.stdin:
            yield from itertools.islice(numbers, FRAMES_A_TURN)
            assert not watcher.is_broken and all(watcher.lookout.actors[:3])
            print(*added[-FRAMES_A_TURN:], flush=True)

    names = {"__name__": "__main__", "count": int(count), "shots": int(shots), "screen": screen}
    names |= {"frames": frames(), "timed_flips": timed_flips, "pygame": pygame, "random": random}
    gc.collect()
    exec(compile(GAME, file, "exec"), names)


def watcher_of(game, screen):
    try:
        from demo.watch.hints import Hints
    except ImportError:  # the release reads no source, and draws no shots
        return Watcher(game, Actors(), lambda text: None)
    watcher = Watcher(game, Actors(), lambda text: None, Hints(aims_at_the_mouse=True))
    watcher.display._screen = screen
    return watcher


def measure(commit=None):
    from tests.benchmarks.frames import RELEASE, ROOT, checkout_of, one_turn, started

    commit = commit or RELEASE
    with checkout_of(commit) as other, tempfile.TemporaryDirectory() as settings:
        for count, shots in CASES:
            case = str(count), str(shots)
            with (
                started(ROOT, settings, case, __file__) as here,
                started(other, settings, case, __file__) as there,
            ):
                turns = [(one_turn(here), one_turn(there)) for _ in range(TURNS)]
            ours, theirs = (
                statistics.mean(itertools.chain(*each)) for each in zip(*turns, strict=True)
            )
            yield f"Overlay ÷ {commit}'s: {count:,} enemies, {shots} shots", ours / theirs, MOST
            yield "  what it adds to the mean frame, ms", 1000 * ours, None


if __name__ == "__main__":
    take_turns(*sys.argv[1:])
