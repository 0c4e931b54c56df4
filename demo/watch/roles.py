"""What the names in an expression suggest that a thing is, for when motion does not settle it."""

import re
from enum import Enum, auto
from functools import lru_cache


class Role(Enum):
    PLAYER = auto()
    ENEMY = auto()
    SHOT = auto()
    SCENERY = auto()
    # These give way to the others, as in enemy_ship and player_turret.
    VEHICLE = auto()
    TOWER = auto()
    POINTER = auto()


def _words(anywhere: str, whole: str) -> re.Pattern[str]:
    """A short word counts only by itself, or "start" would be a star and "level" a velocity."""
    return re.compile(rf"\w*(?:{anywhere})\w*|(?:{whole})(?:e?s)?[xy]?")


_PATTERNS = {
    Role.SCENERY: _words(
        "waypoint|checkpoint|platform|particle|explosion|cloud|background|button|powerup|pickup"
        "|polygon|vertices|outline|overlay|terrain",
        "path|route|point|corner|vert|wall|tile|floor|ground|ledge|tree|star|spark|trail|smoke|dust"
        "|coin|gem|item|heart|health|hud|bar|text|label|icon|menu|title|score|time|timer|font|fps|bg|btn|shadow",
    ),
    Role.SHOT: _words(
        "bullet|laser|missile|projectile|fireball|cannonball",
        "shot|bomb|shell|bolt|arrow|bala|tiro",
    ),
    Role.ENEMY: _words(
        "enem|zombie|monster|alien|ghost|invader|villain|baddie|asteroid|meteor|opponent|chaser"
        "|goblin|slime|skeleton|inimigo|gegner",
        "mob|foe|boss|guard|orc|creep|bot|ufo",
    ),
    Role.PLAYER: _words("player|avatar|jugador|jogador|spieler|joueur", "hero|heroe"),
    Role.VEHICLE: _words("character|knight|paddle|spaceship", "ship|tank|car"),
    Role.TOWER: _words("tower|turret|castle", "cannon"),
    Role.POINTER: _words("mouse|cursor|crosshair|reticle", "mx|my"),
}
_WEAK = (Role.VEHICLE, Role.TOWER, Role.POINTER)
_CAMERA = _words("camera|scroll", "cam")
_MAYBE_CAMERA = _words("offset|viewport", "view|shift")
_CAMERA_SETTING = _words("speed|thresh|margin", "size|focus|target|last")
# A value that is used on the way to a position, and is not one.
_SCRAP = _words(
    "veloc|speed|direction|accel|change|previous|topleft|initial|origin|destination|delta|colou?r",
    "vel|dir|acc|size|start|starting|spawn|old|prev|last|new|next|aim|dest|dx|dy|vx|vy|rgb|count",
)
_RANGE = _words("aggro", "range|reach")


@lru_cache(maxsize=4096)
def names_in(text: str) -> tuple[str, ...]:
    """From the outside in: a group comes before what is taken from each of its members."""
    way, _, group = text.partition(" for each in ")
    return tuple(re.findall(r"[^\W\d]\w*", f"{group} {way}"))


def _words_in(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]


@lru_cache(maxsize=4096)
def role_of(text: str, classes: tuple[str, ...] = ()) -> Role | None:
    """The last word counts most: enemy.path is a path, and player_bullets are bullets."""
    for name in (*reversed(names_in(text)), *classes):
        roles = [
            role
            for word in reversed(_words_in(name))
            for role, pattern in _PATTERNS.items()
            if pattern.fullmatch(word)
        ]
        if roles:
            return min(roles, key=lambda role: role in _WEAK)
    return None


@lru_cache(maxsize=8192)
def _has(pattern: re.Pattern[str], text: str) -> bool:
    return any(pattern.fullmatch(word) for name in names_in(text) for word in _words_in(name))


def is_scrap(text: str) -> bool:
    return _has(_SCRAP, text) or ".target" in text.replace(".targets", "")


def is_a_camera(text: str) -> bool:
    return _has(_CAMERA, text)


def is_a_camera_setting(text: str) -> bool:
    return _has(_CAMERA_SETTING, text)


def may_be_a_camera(text: str) -> bool:
    return _has(_MAYBE_CAMERA, text)


def is_a_range(text: str) -> bool:
    return _has(_RANGE, text)
