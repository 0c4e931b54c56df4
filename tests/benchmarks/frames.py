"""An Arena frame, from the mouse event to the finished pixels, beside the same frame in a release.

Each checkout runs this file in a process of its own. The two share one core and take turns of a
few frames, so a slow spell of the computer slows both.
"""

import gc
import itertools
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import timeit
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pygame

import demo
from demo.lessons.arena.scene import Enemy
from demo.state.actions import Command
from demo.state.dragging import Snap
from mathcore import Vec2
from tests.driver import App, button, motion

ROOT = Path(__file__).resolve().parents[2]
RELEASE, MOST = "3eb06cb", 1.1
TURNS, FRAMES_A_TURN = 100, 5


def dragging(app):
    """A function that drags one frame further. With snap off, every frame has new numbers."""
    app.session.snap = Snap.OFF
    x, y = next(handle.at for handle in app.screen.canvas.handles if not handle.is_rim)
    app.send(motion((x, y)), button(pygame.MOUSEBUTTONDOWN, (x, y)))
    frames = itertools.count(1)

    def one_frame():
        n = next(frames)
        to = x + 130 * math.sin(n / 19), y + 90 * math.sin(n / 31)
        app.send(motion(to, held=True), seconds=1 / 60)

    return one_frame


def take_turns(scene, activity):
    """For each line that comes in, print the times of the next few frames."""
    assert Path(demo.__file__).resolve().is_relative_to(Path.cwd()), "this is the wrong checkout"
    app = App.started("arena", size=(1920, 1080))
    app.do(Command.SKIP_TOUR)
    if scene == "100 enemies":
        rng = random.Random(1)
        spots = [Vec2(rng.randint(-20, 30), rng.randint(-14, 18)) for _ in range(100)]
        enemies = tuple(Enemy(f"Imp {i}", at, rng.randint(1, 5)) for i, at in enumerate(spots))
        app.session.page.adjust(scene=replace(app.scene, enemies=enemies))
    app.press("F", *["Space"] * (activity == "playing"))
    if page := app.session.page.running and app.session.page:  # so that the game never ends
        endless = replace(page.running.play, hits_taken=-(10**6), hits_dealt=-(10**6))
        page.running = replace(page.running, play=endless)
    one_frame = dragging(app)
    for _ in sys.stdin:
        # timeit would switch the garbage collector off, and its cost belongs in the frame.
        print(*timeit.repeat(one_frame, gc.enable, number=1, repeat=FRAMES_A_TURN), flush=True)


def started(checkout, settings, case, script=__file__):
    own = {"PYTHONPATH": str(checkout), "HYPOTENUSE_CONFIG_DIR": str(settings)}
    process = subprocess.Popen(
        [sys.executable, script, *case],
        cwd=checkout,
        env=os.environ | own,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    os.sched_setaffinity(process.pid, [max(os.sched_getaffinity(0))])
    return process


def one_turn(process):
    print(file=process.stdin, flush=True)
    return [float(seconds) for seconds in process.stdout.readline().split()]


def frame_times(other, case):
    """The seconds that each frame took, here and in the other checkout."""
    with (
        tempfile.TemporaryDirectory() as settings,
        started(ROOT, Path(settings, "ours"), case) as ours,
        started(other, Path(settings, "theirs"), case) as theirs,
    ):
        turns = [zip(one_turn(ours), one_turn(theirs), strict=True) for _ in range(TURNS)]
    return list(itertools.chain(*turns))


@contextmanager
def checkout_of(commit):
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield folder


def measure(commit=RELEASE):
    with checkout_of(commit) as other:
        for case in itertools.product(["opening scene", "100 enemies"], ["dragging", "playing"]):
            times = frame_times(other, case)
            ratio = statistics.median(ours / theirs for ours, theirs in times)
            yield f"Arena frame ÷ {commit}'s, 1920×1080: {', '.join(case)}", ratio, MOST
            yield "  its median, ms", 1000 * statistics.median(ours for ours, _ in times), None


if __name__ == "__main__":
    take_turns(*sys.argv[1:])
