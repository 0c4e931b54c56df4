"""How fast something has really been moving, averaged so that the number is steady."""

from collections import deque
from typing import NamedTuple

from demo.watch.places import XY
from mathcore import Vec, Vec2, distance, in_range, length, normalize_or_zero, speed

_MOST_FRAMES, _FEWEST_STEPS = 20, 3
# A step that differs from the usual one by more than this share of it starts a new average.
_CHANGE = 0.3
# In whole pixels, even a steady walk has steps that differ by this much.
_ROUNDING = 1.5
# Friction and easing never quite reach 0, but below this nobody can see a move.
_SLOWEST = 0.01


class Pace(NamedTuple):
    way: Vec
    a_frame: float
    a_second: float


class Strides:
    def __init__(self) -> None:
        self._run = deque[tuple[XY, float]](maxlen=_MOST_FRAMES + 1)

    def add(self, at: XY, seconds: float) -> None:
        run = self._run
        if len(run) > 1:
            first, last = run[0][0], run[-1][0]
            usual, step = (Vec2(*last) - first) / (len(run) - 1), Vec2(*at) - last
            is_whole = not (step.x % 1 or step.y % 1)
            if not in_range(usual, step, max(_CHANGE * length(usual), _ROUNDING * is_whole)):
                self._run = run = deque([run[-1]], run.maxlen)
            elif len(run) == 2 and not any(usual):  # standing still is no part of the next walk
                run.popleft()
        run.append((at, seconds))
        if len(run) > _FEWEST_STEPS + 1 and at == run[-_FEWEST_STEPS - 2][0]:
            self._run = deque([run[-1]], run.maxlen)

    @property
    def pace(self) -> Pace | None:
        """There is none for a jump to somewhere else, as that is not kept up."""
        steps = len(self._run) - 1
        if steps < _FEWEST_STEPS:
            return None
        (start, began), (end, ended) = self._run[0], self._run[-1]
        gone = distance(start, end)
        if gone < _SLOWEST * steps or ended <= began:
            return None
        lately = Vec2(*end) - self._run[-min(steps, 2 * _FEWEST_STEPS) - 1][0]
        return Pace(normalize_or_zero(lately), speed(gone, steps), speed(gone, ended - began))
