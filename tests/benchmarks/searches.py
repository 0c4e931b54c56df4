from functools import partial

import numpy as np
from scipy.spatial.distance import cdist

from mathcore import Grid, batch, within
from tests.benchmarks.timing import ratio

ORIGIN, RADIUS = (50.0, 50.0), 15.0


def by_norm(points):
    return np.linalg.norm(points - np.array(ORIGIN), axis=1) <= RADIUS


def by_cdist(points):
    return cdist([ORIGIN], points)[0] <= RADIUS


def plain_loop(points):
    (ox, oy), r2, found = ORIGIN, RADIUS * RADIUS, []
    for i, (x, y) in enumerate(points):
        dx, dy = x - ox, y - oy
        if dx * dx + dy * dy <= r2:
            found.append(i)
    return found


def measure():
    rng = np.random.default_rng(1)
    for count in (100_000, 1_000_000):
        points = rng.uniform(0, 100, (count, 2))
        ours = partial(batch.within, ORIGIN, points, RADIUS)
        assert np.array_equal(ours(), np.flatnonzero(by_norm(points)))
        yield (
            f"batch.within ÷ linalg.norm, {count:,} points",
            ratio(ours, partial(by_norm, points)),
            1 / 6,
        )
        yield f"batch.within ÷ cdist, {count:,} points", ratio(ours, partial(by_cdist, points)), 1.5

    tuples = list(map(tuple, rng.uniform(0, 100, (10_000, 2)).tolist()))
    ours = partial(within, ORIGIN, tuples, RADIUS)
    yield (
        "within ÷ a plain squared loop, 10,000 tuples",
        ratio(ours, partial(plain_loop, tuples)),
        1.5,
    )

    few, many = (rng.uniform(0, count**0.5, (count, 2)).tolist() for count in (2000, 20_000))
    growth = ratio(lambda: Grid(many, 1).pairs(1), lambda: Grid(few, 1).pairs(1), rounds=7)
    yield "Grid pairs, 20,000 agents ÷ 2,000", growth, 13
