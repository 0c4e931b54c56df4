"""Where everyone is on one frame of a game."""

import heapq
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from demo.watch.places import XY
from mathcore import distance_squared


class Enemy(NamedTuple):
    key: Hashable
    at: XY
    reach: float | None


class Moment(NamedTuple):
    player: XY
    enemies: dict[Hashable, XY]
    # None, one for all of them, or one for each.
    ranges: Sequence[float] = ()
    # The player's own range.
    reach: float | None = None
    camera: XY = (0, 0)
    mouse: XY = (0, 0)
    seconds: float = 0

    def nearest(self, count: int) -> list[Enemy]:
        keys, spots = list(self.enemies), list(self.enemies.values())
        squares = [distance_squared(self.player, spot) for spot in spots]
        chosen = heapq.nsmallest(count, range(len(spots)), key=squares.__getitem__)
        return [Enemy(keys[i], spots[i], self._range(i)) for i in chosen]

    def enemy(self, key: Hashable) -> Enemy:
        return Enemy(key, self.enemies[key], self._range(list(self.enemies).index(key)))

    def _range(self, index: int) -> float | None:
        return self.ranges[min(index, len(self.ranges) - 1)] if self.ranges else None
