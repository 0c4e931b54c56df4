"""What a lesson can put on the canvas, in world units. Angles are in degrees.

A mark's ``step`` is the step that reveals it when answers are hidden.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from demo.model.fields import Path
from demo.model.inks import Ink
from demo.model.phrases import GIVEN, VERDICT, Phrase

Spot = tuple[float, ...]
ORIGIN: Spot = (0.0, 0.0)


class Along(NamedTuple):
    """A dragged number: how many steps from the origin."""

    origin: Spot
    step: Spot


RIGHTWARD = Along(ORIGIN, (1, 0))


class Outward(NamedTuple):
    """A dragged number: the distance from a centre."""

    center: Spot


class Around(NamedTuple):
    """A dragged number: degrees around a centre, counted from ``zero``."""

    center: Spot
    zero: float = 0.0


class Grip(NamedTuple):
    """What dragging a mark changes. With no track, it is a point that moves freely."""

    name: str
    path: Path
    track: Along | Outward | Around | None = None


class Token(NamedTuple):
    """Someone or something. ``art`` names a file in assets/art."""

    at: Spot
    art: str
    ink: Ink
    letter: str = ""
    label: Phrase | None = None
    grip: Grip | None = None
    selected: bool = False
    minor: bool = False
    step: str = GIVEN


class Knob(NamedTuple):
    """A handle to drag, or without a grip a plain dot."""

    at: Spot
    ink: Ink
    label: Phrase | None = None
    grip: Grip | None = None
    step: str = GIVEN
    # In 3D, whether it has a drop line.
    grounded: bool = True


class Ring(NamedTuple):
    """A range or a body: solid and filled when ``hot``, dashed when not. In 3D, a sphere."""

    center: Spot
    radius: float
    ink: Ink
    hot: bool = False
    label: Phrase | None = None
    grip: Grip | None = None
    is_range: bool = True
    in_crowd: bool = False
    step: str = VERDICT


class Triangle(NamedTuple):
    """The right triangle from a, along x, then along y to b. Sides go Δx, Δy, hypotenuse."""

    a: Spot
    b: Spot
    labels: tuple[Phrase | None, ...] = (None, None, None)
    bold: bool = True
    areas: tuple[Phrase, ...] = ()
    step: str = GIVEN


class Segment(NamedTuple):
    a: Spot
    b: Spot
    ink: Ink
    label: Phrase | None = None
    arrow: bool = False
    dashed: bool = False
    bold: bool = True
    step: str = GIVEN


class Aim(NamedTuple):
    """A unit arrow, kept visible at any zoom."""

    origin: Spot
    unit: Spot
    ink: Ink
    minor: bool = False
    step: str = GIVEN


class Angle(NamedTuple):
    """The arc that marks an angle, or the square mark at 90°."""

    center: Spot
    start: float
    sweep: float
    ink: Ink
    label: Phrase | None = None
    nested: int = 0
    step: str = GIVEN


class RightAngle(NamedTuple):
    """The square mark at a corner, between the lines to p and q."""

    corner: Spot
    p: Spot
    q: Spot
    step: str = GIVEN


class Area(NamedTuple):
    """A shaded polygon, labelled in its middle."""

    corners: tuple[Spot, ...]
    ink: Ink
    label: Phrase | None = None
    strong: bool = False
    dashed: bool = False
    step: str = GIVEN


class Trail(NamedTuple):
    """A path, with or without a dot at each of its points."""

    points: tuple[Spot, ...]
    ink: Ink
    label: Phrase | None = None
    dashed: bool = False
    dotted: bool = False
    bold: bool = False
    step: str = GIVEN


class Note(NamedTuple):
    at: Spot
    label: Phrase
    step: str = GIVEN


class Dots(NamedTuple):
    """A swarm, as an N×2 array or a list of pairs, and the indices of those that are lit."""

    points: Any
    lit: Sequence[int] | Any
    step: str = GIVEN


Mark = (
    Token | Knob | Ring | Triangle | Segment | Aim | Angle | RightAngle | Area | Trail | Note | Dots
)


def squares_on(triangle: Triangle) -> list[tuple[Spot, Spot, Spot, Spot]]:
    """The corners of the square on each side, standing outside the triangle."""
    (ax, ay), (bx, by) = triangle.a, triangle.b
    turn = 1 if (bx - ax) * (by - ay) >= 0 else -1
    squares = []
    for (px, py), (qx, qy) in [((ax, ay), (bx, ay)), ((bx, ay), (bx, by)), ((bx, by), (ax, ay))]:
        out_x, out_y = turn * (qy - py), turn * (px - qx)
        squares.append(((px, py), (qx, qy), (qx + out_x, qy + out_y), (px + out_x, py + out_y)))
    return list(squares)


def extent(mark: Mark) -> Sequence[Spot]:
    """The points that must be in view for the whole mark to be."""
    match mark:
        case Token() | Knob() | Note():
            return [mark.at]
        case Ring(center=center, radius=radius):
            return [tuple(part + way * radius for part in center) for way in (-1, 1)]
        case Triangle() if mark.areas:
            return [corner for square in squares_on(mark) for corner in square]
        case Triangle() | Segment():
            return [mark.a, mark.b]
        case Area():
            return mark.corners
        case Trail():
            return mark.points
    return []
