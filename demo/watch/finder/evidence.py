"""How each position in a game has moved, against the keys, the mouse and the player.

A position goes by the Python expression that gives it, such as ``hero.rect.center``.
"""

from collections import Counter
from dataclasses import dataclass, field

from demo.watch.finder.survey import Sighting
from demo.watch.hints import Hints
from demo.watch.places import XY
from demo.watch.roles import Role, names_in, role_of
from mathcore import Vec2, dot, in_range, length, normalize_or_zero

# A move longer than this, between two looks, is a jump to somewhere else.
_JUMP = 200
_SAME_PLACE = 8
# A pair of numbers as small as this is more often a step or a direction than a place.
SMALL = 20
# Positions this close together may be of one sprite.
ONE_SPRITE = 80
# How far a sprite that the mouse carries may be from the pointer.
_CARRIED = 70


@dataclass
class Behaviour:
    """How a candidate has behaved."""

    order: int
    # Looks on which it went each key's way, and how far it went in all.
    obeyed: Counter[XY] = field(default_factory=Counter)
    travel: float = 0
    disobeyed: int = 0
    rested: int = 0
    restless: int = 0
    # Looks on which it went with the mouse, and on which it did not.
    heeded: int = 0
    ignored: int = 0
    # Of the first, those on which it was only on its way to the mouse.
    lagged: int = 0
    # For a group: moves with a key held, and those of them that went against that key.
    moves_under_keys: int = 0
    swept_back: int = 0
    has_moved: bool = False
    was_in_a_group: bool = False
    is_fractional: bool = False
    # A velocity starts at 0, and goes back toward it when the keys are let go.
    starts_at_zero: bool = False
    springs_back: bool = False
    # These are measured against the player.
    toward: int = 0
    astray: int = 0
    shadowing: int = 0
    opposing: int = 0
    # Moves while the player stood still.
    unprompted: int = 0
    has_been_apart: bool = False

    @property
    def moves(self) -> int:
        return self.toward + self.astray

    @property
    def follows_the_mouse(self) -> bool:
        return self.heeded >= 3 + 3 * self.ignored

    @property
    def is_carried_by_the_mouse(self) -> bool:
        return self.follows_the_mouse and 4 * self.lagged < self.heeded

    @property
    def obedience(self) -> float:
        """How clearly it follows the keys, or 0."""
        ways, count = self.obeyed, self.obeyed.total()
        goes_both_ways = any(ways[-x, -y] for x, y in list(ways))
        waits_for_keys = count >= 3 and self.rested >= 3 + self.restless
        is_clear = (goes_both_ways or waits_for_keys) and count > 3 * self.disobeyed
        is_clear = is_clear and not (self.starts_at_zero and self.springs_back)
        return count - 2 * self.disobeyed if is_clear else 0


class Evidence:
    def __init__(self, hints: Hints) -> None:
        self.hints = hints
        self._mouse: XY | None = None
        self.records: dict[str, Behaviour] = {}
        self.latest: dict[str, Sighting] = {}
        self.player_at: XY | None = None

    def add(
        self, now: dict[str, Sighting], player: XY | None, keys: XY | None, mouse: XY | None
    ) -> None:
        step = Vec2(*player) - self.player_at if player and self.player_at else Vec2(0, 0)
        for expression, sighting in now.items():
            if expression not in self.records:
                self.records[expression] = Behaviour(
                    len(self.records),
                    starts_at_zero=length(sighting.spots.get(0, (SMALL, 0))) < SMALL,
                )
            record = self.records[expression]
            before = self.latest[expression].spots if expression in self.latest else {}
            # When a list of waypoints loses its first, each of the others only takes a new number.
            taken = set(before.values()) if len(before) > 1 else ()
            for key, (x, y) in sighting.spots.items():
                if (x, y) in taken:
                    continue
                record.is_fractional = record.is_fractional or bool(x % 1 or y % 1)
                if key in before and in_range(before[key], (x, y), _JUMP):
                    move = Vec2(float(x), float(y)) - before[key]
                    record.has_moved = record.has_moved or any(move)
                    if mouse and self._mouse and not sighting.is_group:
                        _weigh_mouse(record, before[key], move, self._mouse, mouse)
                    if keys and any(keys) and any(move) and sighting.is_group:
                        record.moves_under_keys += 1
                        record.swept_back += dot(normalize_or_zero(move), keys) < -0.6
                    if keys is not None and not sighting.is_group:
                        _weigh_keys(record, move, keys)
                        record.springs_back |= not any(keys) and dot(move, before[key]) < 0
                    if self.player_at and any(move):
                        _weigh_player(record, before[key], move, self.player_at, step)
        self.latest, self.player_at, self._mouse = now, player, mouse

    def forget_the_player(self) -> None:
        self.player_at = None
        for record in self.records.values():
            record.toward = record.astray = record.shadowing = record.opposing = 0
            record.unprompted, record.has_been_apart = 0, False

    def role(self, text: str) -> Role | None:
        """The game's own word for it counts first, and then what the source does with it."""
        if not self.hints.outlines.isdisjoint(names_in(self.latest[text].owner)[-1:]):
            return Role.SCENERY
        if named := role_of(text, self.latest[text].classes):
            return named
        return Role.SHOT if self.is_among(self.hints.shots - self.hints.steered, text) else None

    def is_among(self, names: frozenset[str], text: str) -> bool:
        return not names.isdisjoint((*names_in(text), *self.latest[text].classes))

    def spot(self, expression: str) -> Vec2:
        return Vec2(*self.latest[expression].spots[0])

    def singles(self) -> list[str]:
        return [text for text, each in self.latest.items() if not each.is_group]

    def is_derived(self, text: str, player: str, player_at: XY) -> bool:
        """Whether it is a part of the player, or only the way from the player to someone."""
        own, spot = self.latest.get(player), self.spot(text)
        if text == player or (own and self.latest[text].owner == own.owner != "self"):
            return True

        def is_more_real(name: str) -> bool:
            """Of an enemy and the way to it, the enemy was made first, or is an object."""
            is_older = self.records[name].order < self.records[text].order
            return self.latest[name].is_group or ("." in name and "." not in text) or is_older

        others = [
            at
            for name, each in self.latest.items()
            if name != text and is_more_real(name)
            for at in each.spots.values()
            if length(at) > SMALL and not in_range(spot, at, _SAME_PLACE)
        ]
        return any(
            in_range(spot * way + player_at, at, _SAME_PLACE) for way in (1, -1) for at in others
        )


def _weigh_keys(record: Behaviour, move: Vec2, keys: XY) -> None:
    if not any(keys):
        record.restless += any(move)
        record.rested += not any(move)
    elif any(move):
        agreement = dot(normalize_or_zero(move), normalize_or_zero(keys))
        if agreement > 0.6:
            record.obeyed[keys] += 1
            record.travel += length(move)
        elif agreement < -0.6:
            record.disobeyed += 1


def _weigh_mouse(record: Behaviour, start: XY, move: Vec2, was: XY, mouse: XY) -> None:
    """A bat goes with the mouse along one axis only, so each axis is taken by itself."""
    if not any(move):
        record.ignored += not in_range(was, mouse, _CARRIED) and record.has_moved
        return
    gaps, swings = Vec2(*mouse) - start - move, Vec2(*mouse) - was
    is_carried = all(
        abs(gap) < _CARRIED and part * swing > 0
        for part, gap, swing in zip(move, gaps, swings, strict=True)
        if part
    )
    if is_carried or dot(normalize_or_zero(move), normalize_or_zero(Vec2(*mouse) - start)) > 0.95:
        record.heeded += 1
        record.lagged += not is_carried
    else:
        record.ignored += 1


def _weigh_player(record: Behaviour, start: XY, move: Vec2, player: XY, step: Vec2) -> None:
    way = normalize_or_zero(move)
    alike = dot(way, normalize_or_zero(step))
    record.has_been_apart = record.has_been_apart or not in_range(start, player, ONE_SPRITE)
    record.unprompted += not any(step)
    record.shadowing += alike > 0.9
    record.opposing += alike < -0.9
    if dot(way, normalize_or_zero(Vec2(*player) - start)) > 0.65:
        record.toward += 1
    elif not in_range(start, player, 30):
        record.astray += 1
