"""Choosing the enemies: what chases the player, or else what moves."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum, auto
from itertools import chain
from typing import Any, NamedTuple

from demo.watch.finder.evidence import ONE_SPRITE, SMALL, Evidence
from demo.watch.finder.survey import Sighting
from demo.watch.places import XY, positions_in
from demo.watch.roles import Role, is_a_camera, is_scrap, names_in, role_of
from mathcore import in_range, length

_MOST_KINDS, _A_FEW = 3, 3
_NEVER_ENEMIES = (Role.SHOT, Role.SCENERY, Role.POINTER)
_NUMBERING = re.compile(r"(?<=[A-Za-z])_?\d+")


class Case(IntEnum):
    """How good the reason is for taking something as an enemy."""

    ONLY_A_NAME = auto()
    IT_MOVES = auto()
    # It chases the player, or it is named as an enemy and is more than a pair of numbers at rest.
    LIKELY = auto()


class Choice(NamedTuple):
    chosen: list[str]
    passed_over: list[str]
    case: Case


class _Rank(NamedTuple):
    """The least is the best."""

    is_unlikely: bool
    is_still: bool
    is_not_where_it_is: bool
    is_not_chasing: bool
    is_whole: bool
    order: int


def choose_enemies(
    seen: Evidence, player: str, player_at: XY, camera: str, against_towers: bool
) -> Choice:
    best_of_each: dict[object, tuple[_Rank, str]] = {}
    for text in _candidates(seen, player, player_at, camera):
        is_on_our_side = against_towers and seen.role(text) is Role.TOWER
        if not is_on_our_side and (rank := _rank(seen, text)):
            # One group or object may offer several positions, such as its pos and its rect.
            each = seen.latest[text]
            whose = (each.is_group and each.members - {0}) or (
                text if each.owner == "self" and not each.classes else each.owner
            )
            best_of_each[whose] = min(best_of_each.get(whose, (rank, text)), (rank, text))
    ranks = {text: rank for rank, text in sorted(best_of_each.values())}
    if likely := [text for text, rank in ranks.items() if not rank.is_unlikely]:
        chosen, case = _without_repeats(seen, likely, ranks), Case.LIKELY
    else:
        chosen = _numbered_like(next(iter(ranks), ""), ranks)
        case = Case.ONLY_A_NAME if all(ranks[text].is_still for text in chosen) else Case.IT_MOVES
    return Choice(chosen, [text for text in ranks if text not in chosen], case)


def _rank(seen: Evidence, text: str) -> _Rank | None:
    """There is none for something that cannot be an enemy."""
    record, each = seen.records[text], seen.latest[text]
    is_named = seen.role(text) is Role.ENEMY or "turret" in text.lower()
    is_chasing = record.toward >= max(3, 0.7 * record.moves)
    is_a_chaser, is_loose = seen.is_among(seen.hints.chasers, text), not each.classes
    is_a_mere_pair = is_loose and not each.is_group
    if not record.moves and (not is_named or each.is_a_constant):
        return None
    # What never leaves the player's side is something that they hold, such as a gun.
    if not (is_named or record.has_been_apart or (each.is_group and is_a_chaser)):
        return None
    # A loose pair that moves only when the player does is most often worked out from it.
    if (
        is_a_mere_pair
        and not (is_named or is_chasing or is_a_chaser)
        and record.unprompted < _A_FEW
    ):
        return None
    return _Rank(
        not (is_chasing or is_a_chaser or (is_named and (record.moves or not is_a_mere_pair))),
        not record.moves,
        is_loose and not is_chasing,
        not (is_chasing or (is_named and not is_loose)),
        not record.is_fractional,
        record.order,
    )


def _numbered_like(text: str, others: Iterable[str]) -> list[str]:
    """Before they know about lists, beginners write rock, rock2 and rock3."""
    return [other for other in others if _NUMBERING.sub("", other) == _NUMBERING.sub("", text)]


def _without_repeats(seen: Evidence, likely: list[str], everyone: Iterable[str]) -> list[str]:
    groups = [text for text in likely if seen.latest[text].is_group]
    has_a_mover = any(seen.records[text].moves for text in likely)
    is_named = any(seen.role(text) is Role.ENEMY and seen.records[text].moves for text in likely)
    kinds: list[list[str]] = []
    for text in likely:
        each, record, kept = seen.latest[text], seen.records[text], [*chain(*kinds)]
        is_counted = any(_are_the_same(seen, text, other) for other in kept)
        is_left_over = not each.is_group and any(_is_one_of(seen, text, other) for other in groups)
        is_a_mere_place = has_a_mover and not record.moves and not each.classes
        is_passing_by = is_named and not (
            seen.role(text) in (Role.ENEMY, Role.TOWER) or seen.is_among(seen.hints.chasers, text)
        )
        if not (is_counted or is_left_over or is_a_mere_place or is_passing_by):
            kinds.append(_numbered_like(text, everyone))
    return [*chain(*kinds[:_MOST_KINDS])]


def _are_the_same(seen: Evidence, text: str, other: str) -> bool:
    """They share a member, or one is a loose pair that lies on the other's sprite."""
    a, b = seen.latest[text], seen.latest[other]
    if text == other or (a.members - {0}) & b.members:
        return True
    may_be_a_part = not (a.is_group or b.is_group or (a.classes and b.classes))
    return may_be_a_part and in_range(seen.spot(text), seen.spot(other), ONE_SPRITE)


def _is_one_of(seen: Evidence, text: str, group: str) -> bool:
    """Beside a group, a lone variable is most often one of them, or one that has left it."""
    is_alike = seen.latest[text].classes[:1] == seen.latest[group].classes[:1]
    return not seen.role(text) or (is_alike and "boss" not in text.lower())


def _candidates(seen: Evidence, player: str, player_at: XY, camera: str) -> Iterator[str]:
    own = seen.latest[player].members - {0} if player in seen.latest else frozenset()
    groups = [each.members for each in seen.latest.values() if each.is_group]
    in_a_group = frozenset().union(*(each for each in groups if not own & each)) - {0}
    for text, each in seen.latest.items():
        record = seen.records[text]
        if each.is_group:
            is_someone_else = bool(own & each.members)
        else:
            # A loop's variable outlasts its group, so this is remembered.
            record.was_in_a_group = record.was_in_a_group or bool(each.members & in_a_group)
            is_someone_else = (
                record.was_in_a_group or text == camera or seen.is_derived(text, player, player_at)
            )
        is_misnamed = is_scrap(text) or is_a_camera(text) or seen.role(text) in _NEVER_ENEMIES
        # A shot may keep a list of the enemies that it has hit.
        is_misnamed = is_misnamed or Role.SHOT in map(role_of, names_in(each.owner))
        is_carried = (
            record.shadowing > 0.8 * record.moves > 0 or record.follows_the_mouse
        ) and record.toward <= 0.8 * record.moves
        is_carried = is_carried or (record.is_carried_by_the_mouse and not each.classes)
        size = max(map(length, each.spots.values()), default=0)
        is_a_place = size >= min(SMALL, length(player_at) / 10)
        if is_a_place and not (is_someone_else or is_misnamed or is_carried):
            yield text


def as_one_group(seen: Mapping[str, Sighting], chosen: list[str], names: dict[str, Any]) -> str:
    """As short an expression as gives them all."""
    parts = []
    for text in sorted(chosen, key=lambda text: (not seen[text].is_group, text)):
        sighting = seen[text]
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
