"""Choosing the enemies: what chases the player, or else what moves."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from demo.watch.finder.evidence import ONE_SPRITE, SMALL, Evidence
from demo.watch.finder.survey import Sighting
from demo.watch.places import XY, positions_in
from demo.watch.roles import Role, is_a_camera, is_scrap
from mathcore import in_range, length

_MOST_KINDS, _A_FEW = 3, 3
_NEVER_ENEMIES = (Role.SHOT, Role.SCENERY, Role.POINTER)


class Choice(NamedTuple):
    chosen: list[str]
    passed_over: list[str]
    # Whether they chase the player or are named as enemies, and do not merely move.
    is_likely: bool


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
        record, each, role = seen.records[text], seen.latest[text], seen.role(text)
        if role is Role.TOWER and against_towers:
            continue
        is_chasing = record.toward >= max(3, 0.7 * record.moves)
        is_named = role is Role.ENEMY or "turret" in text.lower()
        if record.moves or (is_named and not each.owner.isupper()):
            is_likely = is_chasing or is_named or seen.is_among(seen.hints.chasers, text)
            # A loose pair that moves only when the player does is most often worked out from it.
            if not (is_likely or each.classes or each.is_group or record.unprompted >= _A_FEW):
                continue
            if not (is_named or record.has_been_apart or each.is_group):  # such as its gun's tip
                continue
            rank = _Rank(
                not is_likely,
                not record.moves,
                not (each.classes or is_chasing),
                not (is_chasing or (is_named and each.classes)),
                not record.is_fractional,
                record.order,
            )
            # One group or object may offer several positions, such as its pos and its rect.
            whose = (each.is_group and each.members - {0}) or (
                text if each.owner == "self" and not each.classes else each.owner
            )
            best_of_each[whose] = min(best_of_each.get(whose, (rank, text)), (rank, text))
    ranks = {text: rank for rank, text in sorted(best_of_each.values())}
    likely = [text for text, rank in ranks.items() if not rank.is_unlikely]
    chosen = _without_repeats(seen, likely)[:_MOST_KINDS] or list(ranks)[:1]
    return Choice(chosen, [text for text in ranks if text not in chosen], bool(likely))


def _without_repeats(seen: Evidence, likely: list[str]) -> list[str]:
    groups = [text for text in likely if seen.latest[text].is_group]
    has_a_mover = any(seen.records[text].moves for text in likely)
    is_named = any(seen.role(text) is Role.ENEMY and seen.records[text].moves for text in likely)
    kept: list[str] = []
    for text in likely:
        each, record = seen.latest[text], seen.records[text]
        is_counted = any((each.members - {0}) & seen.latest[other].members for other in kept)
        is_left_over = not each.is_group and any(_is_one_of(seen, text, other) for other in groups)
        is_a_mere_place = has_a_mover and not record.moves and not each.classes
        is_passing_by = is_named and not (
            seen.role(text) in (Role.ENEMY, Role.TOWER) or seen.is_among(seen.hints.chasers, text)
        )
        is_a_part = not (each.is_group or each.classes) and any(
            not seen.latest[other].is_group
            and in_range(seen.spot(text), seen.spot(other), ONE_SPRITE)
            for other in kept
        )
        if not (is_counted or is_a_part or is_left_over or is_a_mere_place or is_passing_by):
            kept.append(text)
    return kept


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
