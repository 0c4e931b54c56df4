"""The drawing vocabulary, in pixels. The pygame painter and the SVG writer both draw these."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from demo.files.assets import ASSETS
from demo.render.theme import Color, Font
from demo.state.camera import Box, Pixel


class Stroke(NamedTuple):
    points: Sequence[Pixel]
    color: Color
    width: float
    dash: float = 0.0


class Circle(NamedTuple):
    center: Pixel
    radius: float
    color: Color
    width: float
    dash: float = 0.0


class Wash(NamedTuple):
    """A see-through polygon."""

    points: Sequence[Pixel]
    color: Color
    opacity: float
    paper: Color


class Disc(NamedTuple):
    """A see-through circle."""

    center: Pixel
    radius: float
    color: Color
    opacity: float
    paper: Color


class Veil(NamedTuple):
    """Darkens the whole pane."""

    opacity: float


class Head(NamedTuple):
    """An arrowhead: a small solid triangle."""

    points: tuple[Pixel, Pixel, Pixel]
    color: Color


class Rect(NamedTuple):
    box: Box
    fill: Color | None
    radius: float = 0.0
    border: Color | None = None
    border_width: float = 1.0


class Text(NamedTuple):
    """One run of text, starting at x on its baseline. A halo lifts it off the lines behind."""

    x: float
    baseline: float
    text: str
    font: Font
    color: Color
    halo: Color | None = None


class Art(NamedTuple):
    name: str
    center: Pixel
    size: float
    color: Color
    paper: Color
    # Clockwise, in degrees.
    turn: int = 0


class Sprite(NamedTuple):
    """One of the cast. Its art is drawn in a square of 80, which is scaled to this size."""

    name: str
    center: Pixel
    size: float
    recolored: tuple[tuple[str, str], ...]
    # Clockwise, in degrees.
    turn: int = 0
    opacity: float = 1.0


Look = Circle | Art | Sprite


class Copies(NamedTuple):
    """A few shapes, each in many places. A crowd is much quicker to lay out and paint this way."""

    # Their own centres do not matter.
    looks: Mapping[Any, Look]
    # From back to front, the key of a look and the centre of a copy.
    places: Sequence[tuple[Any, Pixel]]

    def each(self) -> Iterator[Look]:
        return (self.looks[key]._replace(center=center) for key, center in self.places)


class Clip(NamedTuple):
    """The shapes after this one are cut to a box, or with None to their pane again."""

    box: Box | None


@dataclass(frozen=True, eq=False)
class Miniature:
    """A whole pane. It is made once, so a painter may keep its pixels."""

    pane: "Pane"


class Thumbnail(NamedTuple):
    box: Box
    of: Miniature


@dataclass(frozen=True, eq=False)
class Specks:
    """Many small squares. Their top-left corners are a list of pairs, or two NumPy arrays."""

    corners: list[Pixel] | tuple[Any, Any]
    size: int
    color: Color

    def pairs(self) -> Iterable[Pixel]:
        return self.corners if isinstance(self.corners, list) else zip(*self.corners, strict=True)


Shape = (
    Stroke | Circle | Wash | Disc | Veil | Head | Rect | Text | Art | Sprite | Clip | Thumbnail
    | Specks | Copies
)  # fmt: skip


def one_by_one(drawn: Iterable[Shape]) -> list[Shape]:
    """The same picture, with every copy as a shape of its own."""
    return [one for shape in drawn for one in (shape.each() if type(shape) is Copies else [shape])]


class Pane(NamedTuple):
    """Shapes clipped to a box. The backdrop rarely changes, so a painter may keep its pixels."""

    box: Box
    shapes: Sequence[Shape]
    backdrop: Sequence[Shape] = ()


@cache
def _art_source(name: str, folder: str = "art") -> str:
    source = (ASSETS / folder / f"{name}.svg").read_text(encoding="utf-8")
    return source[source.index(">") + 1 : source.rindex("</svg>")].strip()


def art_markup(name: str, color: Color, paper: Color, turn: int = 0) -> str:
    """The inside of a 24×24 art file, which is drawn in black and white, in these colours."""
    inks = {"black": hex_color(color), "white": hex_color(paper)}
    source = _art_source(name)
    for placeholder, code in inks.items():
        source = source.replace(f'"{placeholder}"', f'"{code}"')
    return f'<g transform="rotate({turn} 12 12)">{source}</g>' if turn else source


SPRITE_UNITS = 80


def sprite_markup(name: str, recolored: tuple[tuple[str, str], ...], turn: int) -> str:
    source, middle = _art_source(name, "cast"), SPRITE_UNITS // 2
    for usual, instead in recolored:
        source = source.replace(f'"{usual}"', f'"{instead}"')
    return f'<g transform="rotate({turn} {middle} {middle})">{source}</g>'


def hex_color(color: Color) -> str:
    return "#{:02x}{:02x}{:02x}".format(*color)
