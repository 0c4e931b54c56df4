"""Ready-made marks that drag a field of the scene."""

from demo.kit.figure import View
from demo.kit.grips import RIGHTWARD, Grip, Outward, Spot
from demo.kit.inks import Ink
from demo.kit.marks import Knob, Ring, Token
from demo.kit.phrases import Phrase, label, placed
from demo.kit.steps import VERDICT
from mathcore.for_the_app import square


def token(
    name: str,
    at: Spot,
    ink: Ink,
    *path: str | int,
    radius: float | None = None,
    selected: bool = False,
    minor: bool = False,
) -> Token:
    """A named token that drags the field at ``path``.

    While answers are hidden its circle is too, so its label gives the radius instead.
    """
    caption = placed(name, at, ink)
    if radius is not None:
        with_radius = f"{caption.text}, {label('r', radius, ink).text}"
        caption = Phrase(caption.spans, VERDICT, (caption.spans[0]._replace(text=with_radius),))
    art = "enemy" if ink is Ink.ENEMY else "player"
    return Token(
        at,
        art,
        ink,
        letter=initial(name),
        label=caption,
        grip=Grip(name, path),
        selected=selected,
        minor=minor,
    )


def initial(name: str) -> str:
    """One letter, even where the capital is two, as for ß."""
    return name[:1].upper()[:1]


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
