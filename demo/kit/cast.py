"""Ready-made marks that drag a field of the scene."""

import zlib
from functools import lru_cache

from demo.kit.figure import View
from demo.kit.grips import RIGHTWARD, Grip, Outward, Spot
from demo.kit.inks import Ink
from demo.kit.marks import Knob, Ring, Token
from demo.kit.phrases import Phrase, label, placed
from demo.kit.steps import VERDICT
from mathcore import Vec, displacement
from mathcore.for_the_app import heading_degrees, square

_VILLAINS = ("archer", "brute", "scout", "mage", "imp", "skull")
_ENEMY_ART = {*_VILLAINS, "guard", "drone", "enemy-shot"}
_INKS = {"flag": Ink.GOOD, "camera": Ink.DZ} | dict.fromkeys(_ENEMY_ART, Ink.ENEMY)


@lru_cache(maxsize=256)
def villain(name: str) -> str:
    """The art for an enemy: the one that its name asks for, or else always the same one."""
    lowered = name.lower()
    asked = (art for art in _VILLAINS if art in lowered)
    return next(asked, _VILLAINS[3 + zlib.crc32(lowered.encode()) % 3])


def character(
    art: str,
    name: str,
    at: Spot,
    *path: str | int,
    radius: float | None = None,
    facing: float | None = None,
    selected: bool = False,
    hurt: bool = False,
) -> Token:
    """A token labelled with its name and place, which drags the field at ``path``.

    While answers are hidden its range is too, so its label gives the radius instead.
    """
    ink = _INKS.get(art, Ink.PLAYER)
    caption = placed(name, at, ink)
    if radius is not None:
        with_radius = f"{caption.text}, {label('r', radius, ink).text}"
        caption = Phrase(caption.spans, VERDICT, (caption.spans[0]._replace(text=with_radius),))
    grip = Grip(name, path) if path else None
    return Token(
        at, art, ink, label=caption, grip=grip, facing=facing, selected=selected, hurt=hurt
    )


def facing(start: Vec | Spot, end: Vec | Spot) -> float:
    """The way for art at one point to face another. On the same spot it is left as it is drawn."""
    return heading_degrees(displacement(start, end)) if tuple(start) != tuple(end) else 0.0


def point_knob(name: str, at: Spot, ink: Ink, field: str = "") -> Knob:
    """A knob labelled with its coordinates. The field has the same name unless it is given."""
    return Knob(at, ink, label=placed(name, at, ink), grip=Grip(name, (field or name,)))


def axis_knob(name: str, x: float, ink: Ink) -> Knob:
    """A labelled knob on the x axis that drags the field of that name."""
    return Knob((x, 0), ink, label=label(name, x, ink), grip=Grip(name, (name,), RIGHTWARD))


def range_ring(owner: Token, radius: float, *path: str | int, hot: bool, view: View) -> Ring:
    """A labelled range around a token, which drags the field at ``path``."""
    at, ink = owner.at, owner.ink
    caption = label("r", radius, ink) if view.rooted else label("r²", square(radius), ink)
    grip = Grip(owner.grip.name if owner.grip and len(path) > 1 else "range", path, Outward(at))
    return Ring(at, radius, ink, hot=hot, label=caption, grip=grip)
