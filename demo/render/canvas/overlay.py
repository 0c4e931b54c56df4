"""Marks drawn over someone else's picture, which may be any colour."""

import math
from collections.abc import Sequence

from demo.kit.inks import Ink
from demo.kit.marks import Knob, Mark, Ring, Trail
from demo.render.canvas.drawing import Drawing
from demo.render.canvas.labels import Memory, Perch
from demo.render.canvas.world import drawn
from demo.render.clipping import clip_segment, polar, shifted, unit_toward
from demo.render.shapes import Art, Circle, Copies, Head, Rect, Shape, Stroke
from demo.render.theme import THEMES, Style
from demo.state.camera import Box, Camera, Pixel, Viewport, box_around

STYLE = Style(THEMES["dark"], 0.9)
# Every bright line lies on a dark one, so that one of the two shows on any background.
_CASING = 2.2
# In a window that is stretched more one way than the other, a range is not a circle.
_STRETCH_FORGIVEN = 0.02
_SHAPES_OF_TWO_DOTS, _BETWEEN_DOTS = 4, 11


class _InPixels(Viewport):
    def __init__(self, box: Box, corner: Pixel, zoom: Pixel) -> None:
        super().__init__(Camera(corner, 1, 1), box, False, STYLE.scale, snug=True)
        self.middle, self.scale, self._corner, self._zoom = (0, 0), zoom[0], corner, zoom

    def project(self, spot: Sequence[float]) -> Pixel:
        (x, y), (across, down) = self._corner, self._zoom
        return (spot[0] - x) * across, (spot[1] - y) * down


def lay_out_overlay(
    marks: Sequence[Mark],
    box: Box,
    corner: Pixel,
    zoom: Pixel,
    memory: Memory,
    covered: Sequence[Box],
) -> list[Shape]:
    """The corner is where the box's top left is in the marks' world."""
    drawing = Drawing(_InPixels(box, corner, zoom), STYLE, memory)
    drawing.is_busy = True
    drawing.placer.solid += [each.grown(3).edges for each in covered]
    dots: list[Shape] = []
    dotted: list[Shape] = []
    others: list[Mark] = []
    is_round = abs(zoom[0] / zoom[1] - 1) < _STRETCH_FORGIVEN
    for mark in marks:
        if isinstance(mark, Knob):
            if box.holds(at := drawing.viewport.project(mark.at)):
                # Labels keep off the sprite that is probably there.
                drawing.occupy(at, 20, minor=len(dots) >= _SHAPES_OF_TWO_DOTS)
                dots[:0] = dot_shapes(at, mark.ink)  # the first is in front
        elif isinstance(mark, Ring):
            if is_round or not mark.label:
                _draw_ring(drawing, mark)
        elif isinstance(mark, Trail):  # shots come and go, so labels do not move for them
            points = [drawing.viewport.project(point) for point in mark.points]
            if mark.dashed:
                dotted += _dotted(points[0], points[-1], box, mark.ink)
            else:
                drawing.faint.path(points, STYLE.color(mark.ink), 1.5)
        else:
            others.append(mark)
    drawn(others, drawing).placer.place_all(drawing.labels)
    lines: list[Shape] = []
    for level in (
        drawing.faint.shapes,
        drawing.placer.leaders,
        drawing.bold.shapes,
        drawing.arrows.shapes,
    ):
        bright = [_on_whole_pixels(shape) for shape in level]
        lines += [*(dark for line in bright for dark in _casing(line)), *bright]
    return [*dotted, *lines, *dots, *drawing.placer.shapes]


def dot_shapes(at: Pixel, ink: Ink) -> list[Shape]:
    """The player's is round and an enemy's is square, so colour alone does not tell them apart."""
    box, radius = box_around((round(at[0]), round(at[1])), 8, 8), 4 if ink is Ink.PLAYER else 1
    return [Rect(box.grown(2), STYLE.theme.paper, radius + 2), Rect(box, STYLE.color(ink), radius)]


def _dotted(a: Pixel, b: Pixel, box: Box, ink: Ink) -> list[Shape]:
    """Dots are stamped, which is many times quicker than drawing dashes."""
    if not (visible := clip_segment(a, b, box)):
        return []
    first, last = (math.dist(a, end) / _BETWEEN_DOTS for end in visible)
    (x, y), (dx, dy) = a, unit_toward(a, b)
    gaps = [_BETWEEN_DOTS * count for count in range(max(1, math.ceil(first)), math.ceil(last))]
    return [dots_at([(x + dx * gap, y + dy * gap) for gap in gaps], ink)] if gaps else []


def dots_at(spots: Sequence[Pixel], ink: Ink) -> Copies:
    dot = Art("dot", (0, 0), 6, STYLE.color(ink), STYLE.theme.paper)
    return Copies({0: dot}, [(0, at) for at in spots])


def _draw_ring(drawing: Drawing, ring: Ring) -> None:
    """It is solid when someone is inside it, and has no knob to drag."""
    center, radius = drawing.viewport.project(ring.center), ring.radius * drawing.viewport.scale
    drawing.faint.circle(
        center, radius, STYLE.color(ring.ink), 1.8 if ring.hot else 1.3, not ring.hot
    )
    ways = (polar((0, 0), 1, turn * math.tau / 8) for turn in (5, 7, 3, 1, 6, 2, 4, 0))
    perches = [Perch(shifted(center, way, radius), way, 3) for way in ways] if ring.label else []
    drawing.key = ring.ink
    drawing.label(ring.label, [each for each in perches if drawing.box.holds(each.at)], 7, False)


def _on_whole_pixels(shape: Shape) -> Shape:
    """Round an arrowhead's corners, so that the painter can reuse a few pictures of them."""
    if isinstance(shape, Stroke) and len(shape.points) == 2:
        (x0, y0), (x1, y1) = shape.points
        if x0 == x1 or y0 == y1:  # or it and its casing could be rounded different ways
            a, b = ((math.floor(x) + 0.25, math.floor(y) + 0.25) for x, y in shape.points)
            return shape._replace(points=(a, b))
    if not isinstance(shape, Head):
        return shape
    x, y = shape.points[0]
    p, q, r = ((round(x) + round(px - x), round(y) + round(py - y)) for px, py in shape.points)
    return Head((p, q, r), shape.color)


def _casing(shape: Shape) -> list[Shape]:
    dark = STYLE.theme.paper
    match shape:
        case Stroke((a, b), _, width) if a[0] != b[0] and a[1] != b[1]:  # two edges are quicker
            dx, dy = unit_toward(a, b)
            sides = ((-dy * way, dx * way) for way in (width / 2 + 0.4, -width / 2 - 0.4))
            return [
                Stroke((shifted(a, side, 1), shifted(b, side, 1)), dark, 1, shape.dash)
                for side in sides
            ]
        case Stroke((_, _), _, width):  # a level or upright line is a whole number of pixels wide
            return [shape._replace(color=dark, width=round(width) + 2)]
        case Stroke() | Circle():
            return [shape._replace(color=dark, width=shape.width + _CASING)]
        case Head(points):
            x, y = (sum(axis) / 3 for axis in zip(*points, strict=True))
            a, b, c = ((x + (px - x) * 1.35, y + (py - y) * 1.35) for px, py in points)
            return [Head((a, b, c), dark)]
    return []
