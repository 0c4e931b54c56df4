"""Choosing the player: what follows the keys, or else what is likeliest."""

from collections.abc import Iterator

from demo.watch.finder.camera import is_central
from demo.watch.finder.evidence import ONE_SPRITE, SMALL, Evidence
from demo.watch.places import XY
from demo.watch.roles import Role, is_a_camera, is_scrap
from mathcore import in_range, length

_SOMEONE_ELSE = (Role.ENEMY, Role.SHOT, Role.SCENERY)


def following_the_keys(seen: Evidence) -> list[str]:
    if not seen.hints.reads_direction_keys:
        return []
    records = {
        text: seen.records[text]
        for text in seen.singles()
        if seen.records[text].obedience
        and not (is_a_camera(text) or text.endswith(".topleft"))
        and not (is_scrap(text) and length(seen.spot(text)) < SMALL)
    }
    # A hand on the mouse often goes the same way as the one on the keys.
    records = {text: each for text, each in records.items() if not each.is_carried_by_the_mouse}
    # A chaser that has caught up follows the keys too, but the source shows what they move.
    steered = [text for text in records if seen.is_among(seen.hints.steered, text)]
    possible = steered or [text for text in records if seen.role(text) not in _SOMEONE_ELSE]
    best = max((records[text].obedience for text in possible), default=0)
    found = [text for text in possible if records[text].obedience >= max(1, 0.7 * best)]
    furthest = max((records[text].travel for text in found), default=0)
    return [text for text in found if records[text].travel >= 0.7 * furthest]


def likeliest(seen: Evidence) -> list[str]:
    """For a player that steers like a car, follows the mouse, or has not moved."""
    return next(filter(None, _in_order_of_likelihood(seen)), [])


def _in_order_of_likelihood(seen: Evidence) -> Iterator[list[str]]:
    hints, roles = seen.hints, {}
    for text in seen.singles():
        is_a_place = length(seen.spot(text)) > SMALL or seen.latest[text].classes
        is_ruled_out = is_scrap(text) or is_a_camera(text) or seen.latest[text].is_a_constant
        if is_a_place and not is_ruled_out and seen.role(text) not in _SOMEONE_ELSE:
            roles[text] = seen.role(text)
    led = [text for text in roles if seen.records[text].follows_the_mouse]
    steered = [text for text in roles if seen.is_among(hints.steered, text)]
    central = [text for text in roles if seen.is_among(hints.central, text)]

    def cast_as(*wanted: Role | None, among: list[str] | None = None) -> list[str]:
        return [text for text in (roles if among is None else among) if roles[text] in wanted]

    yield cast_as(Role.PLAYER, Role.VEHICLE, among=[*steered, *led])
    yield cast_as(Role.PLAYER)
    yield cast_as(None, Role.TOWER, among=steered)
    yield cast_as(Role.VEHICLE)
    # A tower that follows the mouse is only being carried to its place.
    towers = [text for text in cast_as(Role.TOWER) if text not in led]
    yield [text for text in towers if text.endswith("][0]")] or towers
    drawn = frozenset(name for pair in hints.drawn_at for name in pair)
    carried = [text for text in led if seen.records[text].is_carried_by_the_mouse]
    yield cast_as(None, among=[text for text in carried if seen.is_among(drawn, text)])
    yield cast_as(None, among=[text for text in led if text in central])
    yield cast_as(None, among=[text for text in led if seen.latest[text].classes])
    yield cast_as(None, among=[text for text in central if not seen.records[text].has_moved])
    if not hints.steered:
        yield led


def choose_player(seen: Evidence, found: list[str], window: XY) -> tuple[str, list[str]]:
    """The best of those found, and the others that are somewhere else."""

    def rank(text: str) -> tuple[object, ...]:
        spot, record = seen.spot(text), seen.records[text]
        is_the_view = any(is_central(seen.spot(other) - spot, window) for other in found)
        return (
            is_scrap(text),
            is_the_view and seen.role(text) is None,
            seen.role(text) not in (Role.PLAYER, Role.VEHICLE),
            not record.has_moved,
            min(spot) < 0,
            _is_only_a_part(seen, text),
            record.order,
        )

    first = min(found, key=rank)
    real = [text for text in found if not (is_scrap(text) or _is_only_a_part(seen, text))]
    near = [text for text in real if in_range(seen.spot(text), seen.spot(first), ONE_SPRITE)]
    near.sort(key=rank)
    # A Rect is often only a rounded copy of the real position.
    finer = [text for text in near if seen.records[text].is_fractional]
    owner = seen.latest[first].owner
    no_rects = [text for text in near if seen.latest[text].owner == owner and ".center" not in text]
    return (finer or no_rects or [first])[0], [text for text in real if text not in near]


def _is_only_a_part(seen: Evidence, text: str) -> bool:
    """An object that has a place of its own may also keep where its gun's tip is."""
    own = seen.latest[text]
    others = (seen.latest[other] for other in seen.singles())
    return not own.classes and any(each.classes and each.owner == own.owner for each in others)
