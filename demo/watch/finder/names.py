"""What a name suggests, for when motion does not settle who is who."""

import re
from typing import Any

from demo.watch.places import position_of


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


PLAYER = _words("player|hero|ship|avatar|character|knight|paddle")
ENEMY = _words("enem|zombie|monster|mob|alien|ghost|foe|boss|guard|invader|villain|baddie|turret")
SHOT = _words("bullet|shot|laser|missile|projectile|bomb|particle|star|spark|explosion|cloud|trail")
CAMERA = _words("cam|scroll")
MAYBE_CAMERA = _words("offset|view|shift")
CAMERA_SETTING = _words("speed|size|thresh|margin")
# A value that is used on the way to a position, and is not one.
SCRAP = _words(
    r"vel|speed|dir|acc|change|size|start|spawn|old|prev|last|new|next|mouse|aim|\.topleft"
)
_RANGE = _words("range|reach|aggro")


def named_range(names: dict[str, Any], enemies: str) -> str:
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
