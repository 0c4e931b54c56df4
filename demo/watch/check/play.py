"""All that the runs of a game showed, in the form that the checks ask for it."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from demo.watch.check.motion import steps_of
from demo.watch.check.records import Probe, Stride, Take, Track, Way
from demo.watch.game import XY, Place
from demo.watch.places import as_spot
from demo.watch.reading import GameCode
from demo.watch.reading.aims import twist_of
from mathcore import Vec2, in_range, length

# A shot appears within so many frames of its click, and is followed for so many.
_FRAMES_TO_APPEAR, _FRAMES_TO_RELOAD, _FRAMES_FOLLOWED = 5, 30, 6
# In pixels: how far apart one gun's shots may start, and how near a click is too near to judge.
_ONE_GUN, _TOO_NEAR = 130, 70
_DEGREES_FORGIVEN, _FEWEST_SHOTS = 20, 4


class Shot(NamedTuple):
    track: Track
    # From where it started to the click, and its move in one frame.
    aim: Vec2
    step: Vec2


def probe_for(code: GameCode, node: ast.expr) -> Probe:
    file = code.place(node).file
    return file, node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


class Play:
    def __init__(self, code: GameCode, takes: Sequence[Take]) -> None:
        self._code, self.takes = code, [take for take in takes if take.frames or take.crash]
        self.strides = [stride for take in takes[::-1] for stride in take.strides]
        self.drifts = frozenset[int]().union(*(take.drifts for take in takes))
        self.follows_keys = any(take.cast.follows_keys for take in takes)

    @cached_property
    def usual(self) -> dict[Way, Stride]:
        return {each.way: each for each in self.strides if not each.is_retimed}

    def series(self, node: ast.expr) -> Iterator[tuple[Take, list[tuple[int, Any]]]]:
        """The values that it had, each with its frame, in each run."""
        if node in self._code.parent:
            for take in self.takes:
                yield take, take.values.get(probe_for(self._code, node), [])

    def numbers(self, node: ast.expr) -> list[float]:
        """A pair counts as its two numbers."""
        values = (
            value for _, series in self.series(node) for _, value in series if value is not None
        )
        return [
            part for value in values for part in (value if isinstance(value, tuple) else [value])
        ]

    def spots(self, parts: Sequence[ast.expr]) -> Iterator[tuple[Take, list[tuple[int, XY]]]]:
        """As ``series``, for a position that is one pair, or an x and a y."""
        for runs in zip(*map(self.series, parts), strict=False):
            spots = []
            for samples in zip(*(series for _, series in runs), strict=False):
                values = [value for _, value in samples]
                if spot := as_spot(values if len(parts) == 2 else values[0]):
                    spots.append((samples[0][0], spot))
            yield runs[0][0], spots

    def ran(self, *nodes: ast.expr) -> bool:
        """Whether any of them did."""
        return any(series for node in nodes for _, series in self.series(node))

    def tracks(self, *scripts: str) -> Iterator[Track]:
        """Those that moved."""
        for take in self.takes:
            if take.script in scripts or not scripts:
                yield from (track for track in take.tracks if len(set(track.path)) > 1)

    @cached_property
    def shots(self) -> list[Shot]:
        """One for each click, if they all left one gun."""
        return self._shots_after_clicks() or self._shots_from_one_spot()

    def _newcomers(self, most_frames: int) -> Iterator[tuple[int, Shot]]:
        """What began to be drawn soon after a click and flew straight, with that click's frame."""
        for take in self.takes:
            for click, track in product(take.clicks, take.tracks):
                is_new = 0 <= track.first_frame - click.frame <= most_frames
                if is_new and (step := _straight_step(track)):
                    aim = Vec2(*click.at) - track.path[0] + step
                    if length(aim) > _TOO_NEAR:
                        yield click.frame, Shot(track, aim, step)

    def _shots_after_clicks(self) -> list[Shot]:
        found = defaultdict[Place, dict[int, Shot]](dict)
        for frame, shot in self._newcomers(_FRAMES_TO_APPEAR):
            found[shot.track.drawn_at].setdefault(frame, shot)
        for by_click in sorted(found.values(), key=len, reverse=True):
            shots = list(by_click.values())
            starts = [Vec2(*shot.track.path[0]) - shot.step for shot in shots]
            if len(shots) >= _FEWEST_SHOTS and all(
                in_range(starts[0], each, _ONE_GUN) for each in starts
            ):
                return shots
        return []

    def _shots_from_one_spot(self) -> list[Shot]:
        """A gun that fires by itself waits for no click, so its shots must show that they aim."""
        found = defaultdict[tuple[Place, XY], dict[int, Shot]](dict)
        for frame, shot in self._newcomers(_FRAMES_TO_RELOAD):
            found[shot.track.drawn_at, shot.track.path[0]].setdefault(frame, shot)
        guns = (list(each.values()) for each in found.values() if len(each) >= _FEWEST_SHOTS)
        return next(filter(_twist_in, guns), [])

    @cached_property
    def twist_of_the_shots(self) -> str:
        """What becomes of the way to the click, if that is the same for every shot."""
        return _twist_in(self.shots) if self.shots else ""


def _twist_in(shots: Sequence[Shot]) -> str:
    aims, steps = ([complex(*shot.aim) for shot in shots], [complex(*shot.step) for shot in shots])
    return twist_of(aims, steps, _DEGREES_FORGIVEN)


def _straight_step(track: Track) -> Vec2 | None:
    steps = steps_of(track.path[1 : _FRAMES_FOLLOWED + 2])
    if len(steps) < _FRAMES_FOLLOWED - 2:
        return None
    step = (Vec2(*track.path[len(steps) + 1]) - track.path[1]) / len(steps)
    is_straight = all(in_range(each, step, 1.2 + 0.15 * length(step)) for each in steps)
    return step if is_straight and any(step) else None
