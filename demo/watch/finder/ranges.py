"""Finding how far someone can reach. Nothing about motion gives that away, so it goes by name."""

import re
from typing import Any

from demo.watch.places import position_of
from demo.watch.roles import Role, is_a_range, role_of

# With no owner in its name, a range is a fighter's only if it is for one of these.
_OF_A_FIGHTER = re.compile(
    r"(?i)_?((attack|aggro|chase|sight|vision|view|detect\w*?|shoot\w*?|fire)_?)?(range|reach|radius)?"
)


def enemies_range(names: dict[str, Any], enemies: str, *, against_towers: bool) -> str:
    try:
        first = next(iter(eval(enemies, names)))
    except Exception:  # there is no such group just now
        first = None
    if position_of(first) and (own := _named(_fields_of(first), Role.ENEMY, None)):
        return f"[each.{own} for each in {enemies}]"
    return _named(names, Role.ENEMY, *[] if against_towers else [None])


def players_range(names: dict[str, Any], owner: str, *, is_a_tower: bool) -> str:
    """The owner is the expression of the object that holds the player's position."""
    try:
        own = _named(_fields_of(eval(owner, names)), Role.PLAYER, Role.TOWER, None)
    except Exception:  # it has gone
        own = ""
    if own:
        return f"{owner}.{own}"
    return _named(names, Role.TOWER, None) if is_a_tower else _named(names, Role.PLAYER)


def _fields_of(thing: Any) -> dict[str, Any]:
    return {**vars(type(thing)), **getattr(thing, "__dict__", {})}


def _named(fields: dict[str, Any], *owners: Role | None) -> str:
    found = [
        name
        for name, value in fields.items()
        if type(value) in (int, float)
        and value > 0
        and is_a_range(name)
        and role_of(name) in owners
        and (role_of(name) or _OF_A_FIGHTER.fullmatch(name))
        and not re.search("(?i)sq|2$", name)
    ]
    return min(found, key=lambda name: owners.index(role_of(name)), default="")
