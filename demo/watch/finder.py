"""Working out who is who: by how things move first, and by their names second."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from demo.watch.actors import Actors
from demo.watch.places import Sighting, Spot, position_of, positions_in
from mathcore import Vec2, distance, dot, in_range, length, normalize_or_zero


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_PLAYER = _words("player|hero|ship|avatar|character|knight|paddle")
_ENEMY = _words("enem|zombie|monster|mob|alien|ghost|foe|boss|guard|invader|villain|baddie|turret")
_SHOT = _words(
    "bullet|shot|laser|missile|projectile|bomb|particle|star|spark|explosion|cloud|trail"
)
_CAMERA = _words("cam|scroll")
_MAYBE_CAMERA = _words("offset|view|shift")
_SCRAP = _words(
    r"vel|speed|dir|acc|change|size|start|spawn|old|prev|last|new|next|mouse|aim|\.topleft"
)
_RANGE = _words("range|reach|aggro")
# A move longer than this, between two looks, is a jump to somewhere else.
_JUMP = 200


@dataclass
class _Record:
    """How a candidate has behaved."""

    order: int
    # Looks on which it went each key's way, and how far it went in all.
    obeyed: Counter[Spot] = field(default_factory=Counter)
    travel: float = 0
    disobeyed: int = 0
    rested: int = 0
    restless: int = 0
    is_fractional: bool = False
    # These are measured against the player.
    toward: int = 0
    astray: int = 0
    shadowing: int = 0
    opposing: int = 0

    @property
    def obedience(self) -> float:
        """How clearly it follows the keys, or 0."""
        ways, count = self.obeyed, self.obeyed.total()
        goes_both_ways = any(ways[-x, -y] for x, y in list(ways))
        waits_for_keys = count >= 3 and self.rested >= 3 + self.restless
        is_clear = (goes_both_ways or waits_for_keys) and count > 3 * self.disobeyed
        return count - 2 * self.disobeyed if is_clear else 0


class Finder:
    def __init__(self, given: Actors) -> None:
        self.given = self.actors = given
        # Whether the player has been seen to follow the keys.
        self.is_sure = False
        # Other things that might have been chosen.
        self.other_players: list[str] = []
        self.other_enemies: list[str] = []
        self._records: dict[str, _Record] = {}
        self._last: dict[str, Sighting] = {}
        self._player: Spot | None = None

    def look(self, now: dict[str, Sighting], player: Spot | None, keys: Spot | None) -> None:
        """The keys are those held since the last look, or None if they have changed."""
        step = Vec2(*player) - self._player if player and self._player else Vec2(0, 0)
        for expression, sighting in now.items():
            record = self._records.get(expression) or self._records.setdefault(
                expression, _Record(len(self._records))
            )
            before = self._last[expression].spots if expression in self._last else {}
            for key, (x, y) in sighting.spots.items():
                record.is_fractional = record.is_fractional or bool(x % 1 or y % 1)
                if key in before and in_range(before[key], (x, y), _JUMP):
                    move = Vec2(float(x), float(y)) - before[key]
                    if keys is not None and not sighting.is_group:
                        _weigh_keys(record, move, keys)
                    if self._player and any(move):
                        _weigh_player(record, before[key], move, self._player, step)
        self._last, self._player = now, player

    def choose(self, names: dict[str, Any], window: Spot) -> Actors:
        player = self.given.player or self._choose_player(window) or self.actors.player
        if player != self.actors.player:
            self._player = None
            for record in self._records.values():
                record.toward = record.astray = record.shadowing = record.opposing = 0
        self.actors = self.actors._replace(player=player)
        if self._player:
            camera = (
                self.given.camera or self._choose_camera(self._player, window) or self.actors.camera
            )
            enemies = (
                self.given.enemies
                or self._choose_enemies(self._player, camera, names)
                or self.actors.enemies
            )
            self.actors = Actors(
                player, enemies, self.given.range or _named_range(names, enemies), camera
            )
        return self.actors

    def _spot(self, expression: str) -> Spot:
        return self._last[expression].spots[0]

    def _singles(self) -> list[str]:
        return [text for text, each in self._last.items() if not each.is_group]

    def _choose_player(self, window: Spot) -> str:
        records = {
            text: self._records[text] for text in self._singles() if not _CAMERA.search(text)
        }
        best = max((record.obedience for record in records.values()), default=0)
        found = [text for text, record in records.items() if record.obedience >= max(1, 0.7 * best)]
        furthest = max((records[text].travel for text in found), default=0)
        found = [text for text in found if records[text].travel >= 0.7 * furthest]
        if found:
            self.is_sure = True
        elif not self.is_sure:
            found = [
                text
                for text in records
                if _PLAYER.search(text)
                and not _SCRAP.search(text)
                and not self._last[text].owner.isupper()
                and length(self._spot(text)) > 20
            ]
        if not found:
            return ""

        def rank(text: str) -> tuple[object, ...]:
            spot = self._spot(text)
            is_a_camera = any(
                _is_central(Vec2(*self._spot(other)) - spot, window) for other in found
            )
            return (
                bool(_SCRAP.search(text)),
                is_a_camera,
                not _PLAYER.search(text),
                min(spot) < 0,
                records[text].order,
            )

        first = min(found, key=rank)
        near = sorted(
            (text for text in found if in_range(self._spot(text), self._spot(first), 80)), key=rank
        )
        self.other_players = [
            text for text in found if text not in near and not _SCRAP.search(text)
        ]
        # A Rect is often only a rounded copy of the real position.
        near = [text for text in near if not _SCRAP.search(text)]
        finer = [text for text in near if records[text].is_fractional]
        owner = self._last[first].owner
        no_rects = [
            text for text in near if self._last[text].owner == owner and ".center" not in text
        ]
        return (finer or no_rects or [first])[0]

    def _choose_camera(self, player: Spot, window: Spot) -> str:
        options = []
        for text in self._singles():
            record, corner = self._records[text], Vec2(*self._spot(text))
            is_named = bool(_CAMERA.search(text)) and not re.search(
                "speed|size|thresh|margin", text, re.IGNORECASE
            )
            if text.endswith(".center") or text == self.actors.player or not any(corner):
                continue
            has_moved = record.toward + record.astray > 0
            for way, support in ((1, record.shadowing), (-1, record.opposing)):
                on_screen = corner * -way + player
                is_in_view = all(
                    0 <= part <= side for part, side in zip(on_screen, window, strict=True)
                )
                is_needed = not all(
                    0 <= part <= side for part, side in zip(player, window, strict=True)
                )
                is_central = _is_central(on_screen, window)
                moves = record.toward + record.astray
                keeps_it_central = is_central and is_needed and support > 0.6 * moves
                # The way from an enemy to the player is often called an offset too.
                is_an_offset = (
                    _MAYBE_CAMERA.search(text)
                    and is_in_view
                    and support > 0.8 * moves
                    and not self._is_derived(text, player, "")
                )
                behaves = support >= 3 and (keeps_it_central or is_an_offset)
                if behaves or (is_named and is_in_view and (has_moved or is_needed or is_central)):
                    expression = text if way == 1 else f"[-part for part in {text}]"
                    options.append(
                        (
                            not support,
                            ".topleft" in text,
                            not is_named,
                            -support,
                            distance(on_screen, Vec2(*window) / 2),
                            expression,
                        )
                    )
        return min(options)[-1] if options else ""

    def _choose_enemies(self, player: Spot, camera: str, names: dict[str, Any]) -> str:
        groups = [each for each in self._last.values() if each.is_group]
        own = self._last.get(self.actors.player)
        in_a_group = frozenset().union(*(each.members for each in groups)) - {0}
        by_owner: dict[object, tuple[tuple[object, ...], str]] = {}
        for text, each in self._last.items():
            record = self._records[text]
            moves = record.toward + record.astray
            holds_the_player = own and each.is_group and (own.members - {0}) & each.members
            if (
                holds_the_player
                or (
                    not each.is_group
                    and (each.members & in_a_group or self._is_derived(text, player, camera))
                )
                or any(pattern.search(text) for pattern in (_SCRAP, _SHOT, _CAMERA))
                or (record.shadowing > 0.8 * moves > 0 and not record.toward > 0.8 * moves)
                or max(map(length, each.spots.values()), default=0) < min(20, length(player) / 10)
            ):
                continue
            is_chasing, is_named = record.toward >= max(3, 0.7 * moves), bool(_ENEMY.search(text))
            if moves or (is_named and not each.owner.isupper()):
                rank = (
                    not (is_chasing or is_named),
                    not moves,
                    not is_chasing,
                    not record.is_fractional,
                    record.order,
                )
                key = (
                    each.members - {0}
                    if each.is_group and each.members - {0}
                    else each.owner
                    if each.owner != "self"
                    else text
                )
                by_owner[key] = min(by_owner.get(key, (rank, text)), (rank, text))
        ranked = sorted(by_owner.values())
        chosen = [text for rank, text in ranked if not rank[0]][:3] or [
            text for _, text in ranked[:1]
        ]
        if any(self._last[text].is_group for text in chosen):  # a loop's variable is one of them
            chosen = [text for text in chosen if self._last[text].is_group or _ENEMY.search(text)]
        self.other_enemies = [text for _, text in ranked if text not in chosen]
        return self._joined(
            sorted(chosen, key=lambda text: (not self._last[text].is_group, text)), names
        )

    def _is_derived(self, text: str, player: Spot, camera: str) -> bool:
        """Whether it is a part of the player, or only the way from the player to someone."""
        own, spot = self._last.get(self.actors.player), Vec2(*self._spot(text))
        if text in (self.actors.player, camera) or (
            own and self._last[text].owner == own.owner != "self"
        ):
            return True
        # Of an enemy and the way to it, the enemy is the one that was made first, or is an object.
        order = self._records[text].order
        others = [
            at
            for name, each in self._last.items()
            if name != text
            and (
                each.is_group
                or ("." in name and "." not in text)
                or self._records[name].order < order
            )
            for at in each.spots.values()
            if length(at) > 20
        ]
        return any(
            in_range(spot * way + player, at, 8)
            for way in (1, -1)
            for at in others
            if not in_range(spot, at, 8)
        )

    def _joined(self, chosen: list[str], names: dict[str, Any]) -> str:
        """As short an expression as gives them all."""
        parts = []
        for text in chosen:
            sighting = self._last[text]
            if sighting.is_group and " for each in " in text:
                whole = eval(sighting.owner, names)
                is_same = (
                    not isinstance(whole, dict)
                    and positions_in(whole, len(sighting.spots)).items() >= sighting.spots.items()
                )
                text = sighting.owner if is_same else text
            parts.append(f"*{text}" if sighting.is_group else text)
        if len(parts) == 1 and parts[0].startswith("*"):
            return parts[0][1:]
        return f"[{', '.join(parts)}]" if parts else ""


def _weigh_keys(record: _Record, move: Vec2, keys: Spot) -> None:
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


def _weigh_player(record: _Record, start: Spot, move: Vec2, player: Spot, step: Vec2) -> None:
    way = normalize_or_zero(move)
    alike = dot(way, normalize_or_zero(step))
    record.shadowing += alike > 0.9
    record.opposing += alike < -0.9
    if dot(way, normalize_or_zero(Vec2(*player) - start)) > 0.65:
        record.toward += 1
    elif not in_range(start, player, 30):
        record.astray += 1


def _is_central(spot: Vec2, window: Spot) -> bool:
    return all(abs(part - side / 2) <= side / 6 for part, side in zip(spot, window, strict=True))


def _named_range(names: dict[str, Any], enemies: str) -> str:
    """Nothing about motion gives a range away, so this goes by name alone."""

    def among(fields: dict[str, Any]) -> str:
        found = [
            name
            for name, value in fields.items()
            if _RANGE.search(name)
            and "orange" not in name.lower()
            and type(value) in (int, float)
            and value > 0
        ]
        return min(
            found, key=lambda name: not re.search("enem|attack", name, re.IGNORECASE), default=""
        )

    try:
        first = next(iter(eval(enemies, names)))
    except Exception:  # there is no such group just now
        first = None
    if position_of(first) and (
        own := among({**vars(type(first)), **getattr(first, "__dict__", {})})
    ):
        return f"[each.{own} for each in {enemies}]"
    return among(names)
