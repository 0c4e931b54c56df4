"""Where a seeded swarm is on any frame. NumPy makes it faster, and changes no position."""

import importlib.util
import random
from array import array
from functools import cache, lru_cache
from types import ModuleType
from typing import Any

from demo.model.lesson import FRAMES_A_SECOND
from mathcore import search

WIDTH, HEIGHT = 64, 48
CELL_SIZE = 4
MOST, MOST_WITHOUT_NUMPY = 100_000, 5_000

# The same swarm as ``positions`` gives, for code that is copied out of the app.
RECIPE = (
    "rng = random.Random(seed)",
    "def place(size):",
    "    start, drift = rng.random(), rng.random() - 0.5",
    f"    return (start + drift * (frame / {FRAMES_A_SECOND} / 16)) % 1 * size",
    f"points = [(place({WIDTH}), place({HEIGHT})) for _ in range(count)]",
)


@cache
def has_numpy() -> bool:
    return importlib.util.find_spec("numpy") is not None


def affordable(count: int) -> int:
    return count if has_numpy() else min(count, MOST_WITHOUT_NUMPY)


def searches() -> ModuleType:
    """The module whose ``within``, ``within_rooted`` and ``nearest`` suit ``positions``."""
    if not has_numpy():
        return search
    from mathcore import batch

    return batch


@lru_cache(maxsize=1)
def _starts_and_drifts(seed: int) -> tuple[random.Random, "array[float]", "array[float]"]:
    return random.Random(seed), array("d"), array("d")


@lru_cache(maxsize=1)
def positions(seed: int, count: int, frame: int) -> Any:
    """An N×2 array, or without NumPy a list of pairs. Enemies drift, and wrap round the edges."""
    rng, starts, drifts = _starts_and_drifts(seed)
    for _ in range(2 * count - len(starts)):  # a larger swarm keeps the smaller one's enemies
        starts.append(rng.random())
        drifts.append(rng.random() - 0.5)
    time = frame / FRAMES_A_SECOND / 16
    if not has_numpy():
        end = 2 * count
        moving = zip(starts[:end:2], drifts[:end:2], starts[1:end:2], drifts[1:end:2], strict=True)
        return [
            ((x + dx * time) % 1 * WIDTH, (y + dy * time) % 1 * HEIGHT) for x, dx, y, dy in moving
        ]
    import numpy as np

    flat = np.frombuffer(drifts, count=2 * count) * time
    flat += np.frombuffer(starts, count=2 * count)
    flat -= np.floor(flat)
    flat[::2] *= WIDTH
    flat[1::2] *= HEIGHT
    return flat.reshape(count, 2)
