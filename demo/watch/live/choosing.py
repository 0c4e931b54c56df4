"""The things that can be clicked in a pause, to say that one is the player or an enemy."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from demo.watch.finder.enemies import as_one_group
from demo.watch.finder.survey import Sighting, survey
from demo.watch.lookout import Lookout
from demo.watch.places import XY
from demo.watch.roles import Role, is_a_camera, is_scrap, role_of
from mathcore import in_range, length

_MOST_OF_A_GROUP, _MOST_THINGS = 200, 150
# In pixels: positions this close are of one sprite, and a pair this small is not a place.
_ONE_SPRITE, _SMALL = 14, 20


class Thing(NamedTuple):
    at: XY
    # The expressions of its own position, of the object that holds it, and of it with all its kind.
    alone: str
    owner: str
    with_its_kind: str
    role: Role | None


def things_in(lookout: Lookout, corner: XY, size: XY) -> list[Thing]:
    """Those in a part of the world, with one for each object."""
    seen = survey(lookout.names, lookout.terms._replace(sample=_MOST_OF_A_GROUP))

    def rank(text: str) -> tuple[bool, ...]:
        each = seen[text]
        is_in_use = text == lookout.actors.player or text in lookout.actors.enemies
        return not each.is_group, not is_in_use, not each.classes, ".center" in text

    found: list[Thing] = []
    counted: set[object] = set()
    for text in sorted(filter(lambda text: _may_be_someone(text, seen[text]), seen), key=rank):
        each = seen[text]
        whose = each.members - {0} or {each.owner}
        if each.classes or each.is_group:
            if whose & counted:
                continue
            counted |= whose
        for thing in _things_of(text, seen, lookout):
            x, y = thing.at[0] - corner[0], thing.at[1] - corner[1]
            is_in_view = 0 <= x <= size[0] and 0 <= y <= size[1] and length(thing.at) > _SMALL
            if is_in_view and not any(in_range(thing.at, other.at, _ONE_SPRITE) for other in found):
                found.append(thing)
            if len(found) == _MOST_THINGS:
                return found
    return found


def _may_be_someone(text: str, each: Sighting) -> bool:
    is_a_part = "[0]" in each.owner or "[1]" in each.owner or each.is_a_constant
    is_ruled_out = role_of(text, each.classes) in (Role.SCENERY, Role.SHOT)
    return not (is_a_part or is_ruled_out or is_scrap(text) or is_a_camera(text))


def _things_of(text: str, seen: dict[str, Sighting], lookout: Lookout) -> Iterator[Thing]:
    each, whole = seen[text], as_one_group(seen, [text], lookout.names)
    role = role_of(text, each.classes)
    for index, (key, at) in enumerate(each.spots.items()):
        if not each.is_group:
            yield Thing(at, text, each.owner, whole, role)
        elif key in each.members:  # it stays itself when others in its group come and go
            yield Thing(
                at, _only(text, key), _only(f"[each for each in {each.owner}]", key), whole, role
            )
        else:
            yield Thing(at, f"{text}[{index}]", "", whole, role)


def _only(comprehension: str, identity: Hashable) -> str:
    return f"{comprehension[:-1]} if id(each) == {identity}][0]"
