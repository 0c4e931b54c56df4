"""One frame of a game, as marks to draw and as an Arena scene."""

import heapq
from collections import deque
from collections.abc import Hashable, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from demo.kit.inks import Ink
from demo.kit.marks import Aim, Knob, Mark, Note, Ring, Segment, Triangle
from demo.kit.phrases import label, words
from demo.kit.triangles import distance_label, leg_labels
from demo.watch.places import XY
from mathcore import (
    Vec2,
    direction,
    distance_squared,
    dot,
    in_range,
    in_range_rooted,
    length,
    normalize_or_zero,
)
from mathcore.for_the_app import distance_steps, square

NEAREST_FEW = 3
_REMEMBERED_FRAMES = 7
# A velocity is drawn as the move of so many frames, within these lengths.
_ARROW_FRAMES, _SHORTEST_ARROW, _LONGEST_ARROW = 12, 26, 130
_LONGEST_STEP = 150
# Friction and easing never quite reach 0, but below this nobody can see a move.
_SLOWEST = 0.01
# A triangle this small has no room for the names of its legs.
_SMALL = 50


class Moment(NamedTuple):
    player: XY
    enemies: dict[Hashable, XY]
    # None, one for all of them, or one for each.
    ranges: Sequence[float]
    camera: XY

    def nearest(self, count: int) -> list[tuple[Hashable, XY, float | None]]:
        keys, spots, ranges = list(self.enemies), list(self.enemies.values()), self.ranges
        squares = [distance_squared(self.player, spot) for spot in spots]
        chosen = heapq.nsmallest(count, range(len(spots)), key=squares.__getitem__)
        return [
            (keys[i], spots[i], ranges[min(i, len(ranges) - 1)] if ranges else None) for i in chosen
        ]


class History:
    def __init__(self) -> None:
        self.moments = deque[Moment](maxlen=_REMEMBERED_FRAMES)

    def marks(self, *, rooted: bool) -> list[Mark]:
        now = self.moments[-1]
        here = now.player
        marks = _actor([each.player for each in self.moments], Ink.PLAYER)
        for rank, (key, at, reach) in enumerate(now.nearest(NEAREST_FEW)):
            sides = distance_steps(here, at)
            legs = (
                leg_labels(sides) if rank == 0 and not in_range(here, at, _SMALL) else [None, None]
            )
            marks += [
                Triangle(
                    here, at, labels=[*legs, distance_label(sides, rooted=rooted)], bold=rank == 0
                ),
                *_actor(
                    [each.enemies[key] for each in self.moments if key in each.enemies], Ink.ENEMY
                ),
                *([Aim(at, direction(at, here), Ink.ENEMY)] if at != here else []),
            ]
            if reach is not None:
                is_inside = (in_range_rooted if rooted else in_range)(at, here, reach)
                name = (
                    label("r", reach, Ink.ENEMY)
                    if rooted
                    else label("r²", square(reach), Ink.ENEMY)
                )
                marks.append(
                    Ring(at, reach, Ink.ENEMY, hot=is_inside, label=name if rank == 0 else None)
                )
        return marks


def _actor(path: Sequence[XY], ink: Ink) -> list[Mark]:
    """A dot on the exact point, and an arrow for how it has really been moving."""
    at, velocity = path[-1], _velocity(path)
    speed = round(length(velocity), 9)
    if speed < _SLOWEST:
        return [Knob(at, ink)]
    tip = (
        normalize_or_zero(velocity)
        * max(_SHORTEST_ARROW, min(_LONGEST_ARROW, speed * _ARROW_FRAMES))
        + at
    )
    caption = words(f"{label('speed', speed, Ink.GOOD).text} a frame", Ink.GOOD)
    return [Knob(at, ink), Segment(at, tip, Ink.GOOD, arrow=True), Note(tip, label=caption)]


def _velocity(path: Sequence[XY]) -> Vec2:
    """Averaged over the frames in which it kept to one direction, so that the number is steady."""
    steps = [Vec2(*end) - start for start, end in pairwise(path)][::-1]
    if not steps or length(steps[0]) > _LONGEST_STEP:
        return Vec2(0, 0)
    way = normalize_or_zero(steps[0])
    alike = [
        steps[0],
        *takewhile(
            lambda step: (
                dot(normalize_or_zero(step), way) > 0.97 and length(step) < 2.1 * length(steps[0])
            ),
            steps[1:],
        ),
    ]
    return (Vec2(*path[-1]) - path[-1 - len(alike)]) / len(alike)
