"""Finding the parts of a pane that need painting again. In a drag, most of the panel does not."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

import pygame

from demo.render.fonts import text_width
from demo.render.shapes import Circle, Head, Pane, Rect, Shape, Stroke, Text
from demo.state.camera import Box, Pixel, box_around

# Changes closer than this, from top to bottom, are painted as one.
_GAP = 12
# A text's pixels have a margin, which grows as the picture is scaled down.
_SPARE = 24


def changed_parts(before: Pane | None, now: Pane) -> list[Pane]:
    if before is None or now.backdrop:
        return [] if before == now else [now]
    whole = pygame.Rect(*map(round, now.box))
    pairs = zip_longest(before.shapes, now.shapes)
    changed = [_bounds(s, whole) for old, new in pairs if old != new for s in (old, new) if s]
    if not changed:
        return []
    areas: list[pygame.Rect] = []
    for area in sorted(changed, key=lambda area: area.top):
        if areas and area.top < areas[-1].bottom + _GAP:
            areas[-1] = areas[-1].union(area)
        else:
            areas.append(area)
    bounds = [_bounds(shape, whole) for shape in now.shapes]
    return [
        Pane(Box(*area), [now.shapes[index] for index in area.collidelistall(bounds)])
        for area in map(whole.clip, areas)
        if area
    ]


def _bounds(shape: Shape, pane: pygame.Rect) -> pygame.Rect:
    """With a little to spare. A shape that is neither text nor a box may be anywhere."""
    if type(shape) is Text:
        return _text_bounds(shape)
    if type(shape) is Rect:
        return pygame.Rect(shape.box).inflate(8, 8)
    return pane


@lru_cache(maxsize=512)
def _text_bounds(shape: Text) -> pygame.Rect:
    width, size = text_width(shape.text, shape.font), shape.font.size
    left, top = shape.x - _SPARE, shape.baseline - size - 4
    return pygame.Rect(left, top, width + 2 * _SPARE, size * 1.3 + 10)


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
