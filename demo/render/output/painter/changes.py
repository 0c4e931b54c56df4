"""Finding the strips of a pane that need painting again. In a drag, most of the panel does not."""

import math
from collections.abc import Sequence
from itertools import zip_longest

import pygame

from demo.render.shapes import Circle, Head, Pane, Rect, Shape, Stroke, Text
from demo.state.camera import Pixel, box_around

# Strips closer than this are painted as one.
_GAP = 12


def changed_parts(before: Pane | None, now: Pane) -> list[Pane]:
    if before is None or now.backdrop:
        return [] if before == now else [now]
    pairs = zip_longest(before.shapes, now.shapes)
    changed = [_span(shape) for old, new in pairs if old != new for shape in (old, new) if shape]
    if not changed:
        return []
    strips: list[list[float]] = []
    for top, bottom in sorted(changed):
        if strips and top < strips[-1][1] + _GAP:
            strips[-1][1] = max(strips[-1][1], bottom)
        else:
            strips.append([max(top, now.box.y), bottom])
    spans, parts = [(shape, *_span(shape)) for shape in now.shapes], []
    for top, bottom in strips:
        box = now.box._replace(y=top, h=min(bottom, now.box.bottom) - top)
        if box.h > 0:
            parts.append(Pane(box, [shape for shape, a, b in spans if a < bottom and b > top]))
    return parts


def _span(shape: Shape) -> tuple[float, float]:
    """From top to bottom, with a little to spare."""
    if type(shape) is Text:
        return shape.baseline - shape.font.size - 3, shape.baseline + shape.font.size * 0.3 + 4
    if type(shape) is Rect:
        return shape.box.y - 2, shape.box.y + shape.box.h + 2
    return -math.inf, math.inf


def area_of(shapes: Sequence[Shape]) -> pygame.Rect:
    """Around some lines, circles and boxes, with room for their widths. Text lies on a box."""
    corners: list[Pixel] = []
    for shape in shapes:
        if isinstance(shape, Stroke | Head):
            corners += shape.points
        elif isinstance(shape, Circle | Rect):
            box = (
                shape.box
                if isinstance(shape, Rect)
                else box_around(shape.center, 2 * shape.radius, 2 * shape.radius)
            )
            corners += [(box.x, box.y), (box.right, box.bottom)]
    xs, ys = zip(*corners or [(0, 0)], strict=True)
    return pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(16, 16)
