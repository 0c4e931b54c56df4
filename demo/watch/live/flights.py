"""Following each shot from where it was fired, and working out what it was fired at."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from demo.watch.live.moment import Moment
from demo.watch.places import XY
from mathcore import Vec2, angle_between, closest_on_segment, distance, dot, in_range, length

_MOST_SHOWN, _FRAMES_AFTER_IT_ENDS, _MOST_POINTS = 3, 15, 60
# In pixels: how far from its shooter a shot may start, and how far it goes to show its direction.
_MUZZLE, _UNDER_WAY = 90, 30
_LONGEST_STEP, _STRAIGHT, _BETWEEN_POINTS = 120, 2, 25
_POINTS_IN_A_TAIL, _PAST_ITS_TARGET = 4, 150
# The cosine of the smallest turn that is a bounce, and not the rounding of a step.
_A_BOUNCE = 0.65
_AT_REST = Vec2(0, 0)
# A shot must head this nearly for someone to have been aimed at them.
_AT_SOMEONE = math.radians(12)


class Aiming(NamedTuple):
    """What the player's and the enemies' shots may be aimed at in this game."""

    at_the_mouse: bool = False
    at_others: bool = False
    is_from_towers: bool = False


@dataclass
class Flight:
    points: list[XY]
    # The frame on which it was fired, unless it was already flying when it was first seen.
    fired: Moment | None
    step: Vec2 = _AT_REST
    age: int = 0
    frames_over: int = 0
    # Where the mouse or its target was on that frame.
    target: XY | None = None
    is_at_the_mouse: bool = False
    is_straight: bool = True

    @property
    def is_under_way(self) -> bool:
        return not in_range(self.points[0], self.points[-1], _UNDER_WAY)

    @property
    def path(self) -> list[XY]:
        """A straight one is only its two ends. With no target to compare, it is a short tail."""
        points = self.points if self.target else self.points[-_POINTS_IN_A_TAIL:]
        return [points[0], points[-1]] if self.is_straight else points

    @property
    def is_spent(self) -> bool:
        """Well past its target, the two lines have shown what they can."""
        start, end = self.points[0], self.points[-1]
        reach = distance(start, self.target) + _PAST_ITS_TARGET if self.target else math.inf
        return len(self.points) > _MOST_POINTS or distance(start, end) > reach

    def goes_on_to(self, at: XY) -> bool:
        """A shot that is used again, or that takes another's place in a list, jumps."""
        step = Vec2(*at) - self.points[-1]
        size = length(step)
        if size > _LONGEST_STEP or (self.age and size > 3 * length(self.step) + 6):
            return False
        if any(step):
            has_turned = dot(step, self.step) < _A_BOUNCE * size * length(self.step)
            is_close = len(self.points) > 1 and in_range(
                self.points[-2], self.points[-1], _BETWEEN_POINTS
            )
            if is_close and not has_turned:
                self.points.pop()
            elif self.is_straight and len(self.points) > 1:
                halfway = self.points[len(self.points) // 2]
                on_the_line = closest_on_segment(self.points[0], at, halfway)
                self.is_straight = not has_turned and in_range(halfway, on_the_line, _STRAIGHT)
            self.points.append(at)
            self.step, self.age = step, self.age + 1
        return True


class Flights:
    def __init__(self) -> None:
        self._live: dict[Hashable, Flight] = {}
        self._over: list[Flight] = []

    @property
    def shown(self) -> list[Flight]:
        """The newest last."""
        flying = (each for each in self._live.values() if each.frames_over < _FRAMES_AFTER_IT_ENDS)
        begun = [each for each in (*self._over, *flying) if each.is_under_way]
        return sorted(begun, key=lambda each: -each.age - each.frames_over)[-_MOST_SHOWN:]

    def add(
        self, shots: dict[Hashable, XY], now: Moment, aiming: Aiming, *, saw_them_fired: bool
    ) -> None:
        before, self._live = self._live, {}
        for key, at in shots.items():
            flight = before.get(key)
            if flight and not flight.age and at == flight.points[0]:  # it is waiting to be fired
                flight.fired = now
            elif flight and at == flight.points[-1]:
                flight.frames_over += 1
            elif flight and flight.frames_over < _FRAMES_AFTER_IT_ENDS and flight.goes_on_to(at):
                flight.frames_over = 0
                if flight.fired and flight.is_under_way:
                    _find_its_target(flight, flight.fired, aiming)
                    flight.fired = None
                if flight.is_spent:
                    flight.points, flight.target = flight.points[-_MOST_POINTS // 2 :], None
            else:
                self._live[key] = Flight([at], now if saw_them_fired else None)
                continue
            self._live[key] = before.pop(key)
        self._over += [each for each in before.values() if each.target]
        for flight in self._over:
            flight.frames_over += 1
        self._over = [each for each in self._over if each.frames_over < _FRAMES_AFTER_IT_ENDS]


def _find_its_target(flight: Flight, then: Moment, aiming: Aiming) -> None:
    """Where it cannot be told what a shot was aimed at, no line is drawn."""
    start, gone = flight.points[0], Vec2(*flight.points[-1]) - flight.points[0]

    def heads_for(spot: XY, within: float) -> bool:
        is_far_enough = not in_range(start, spot, _UNDER_WAY)
        return is_far_enough and angle_between(gone, Vec2(*spot) - start) <= within

    from_player = distance(start, then.player)
    from_enemy = min((distance(start, at) for at in then.enemies.values()), default=math.inf)
    is_the_players = from_player <= min(_MUZZLE, from_enemy)
    if is_the_players and aiming.at_the_mouse and heads_for(then.mouse, math.pi):
        flight.target, flight.is_at_the_mouse = then.mouse, True
    elif aiming.is_from_towers:
        ahead = [at for at in then.enemies.values() if heads_for(at, _AT_SOMEONE)]
        flight.target = ahead[0] if len(ahead) == 1 else None
    elif aiming.at_others and not is_the_players and from_enemy <= _MUZZLE:
        flight.target = then.player if heads_for(then.player, _AT_SOMEONE) else None
