"""Finding the parts of a pane that need painting again. In a drag, most of the panel does not."""

from collections.abc import Sequence
from operator import attrgetter

import pygame

from demo.render.fonts import text_width
from demo.render.shapes import Circle, Copies, Head, Pane, Rect, Shape, Stroke, Text
from demo.state.camera import Box, Pixel

# Changes closer than this, from top to bottom, are painted as one.
_GAP = 12
# A text's pixels have a margin, which grows as the picture is scaled down.
_SPARE = 24
# How far to look for a shape that was there before, past those that have changed or gone.
_LOOK_AHEAD = 12


class PaintedPane:
    """A pane as it was last painted, and where each of its shapes is."""

    def __init__(self) -> None:
        self._pane: Pane | None = None
        self._bounds: list[pygame.Rect] = []

    def parts_to_paint(self, now: Pane) -> list[Pane]:
        before, self._pane = self._pane, now
        if before == now:
            return []
        if now.backdrop:
            return [now]
        whole = pygame.Rect(*map(round, now.box))
        if before is None or before.backdrop:
            self._bounds = [_bounds(shape, whole) for shape in now.shapes]
            return [now]
        return [
            Pane(Box(*area), [now.shapes[index] for index in area.collidelistall(self._bounds)])
            for area in map(whole.clip, _bands(self._changes(before.shapes, now.shapes, whole)))
            if area
        ]

    def _changes(
        self, before: Sequence[Shape], now: Sequence[Shape], whole: pygame.Rect
    ) -> list[pygame.Rect]:
        """Where the shapes that changed were, and where they are now."""
        changed, bounds, start = [], [], 0
        for shape in now:
            if shape in before[start : start + _LOOK_AHEAD]:
                found = before.index(shape, start)
                changed += self._bounds[start:found]
                bounds.append(self._bounds[found])
                start = found + 1
            else:
                bounds.append(_bounds(shape, whole))
                changed.append(bounds[-1])
        changed += self._bounds[start:]
        self._bounds = bounds
        return changed


def _bands(changed: list[pygame.Rect]) -> list[pygame.Rect]:
    areas: list[pygame.Rect] = []
    for area in sorted(changed, key=attrgetter("top")):
        if areas and area.top < areas[-1].bottom + _GAP:
            areas[-1] = areas[-1].union(area)
        else:
            areas.append(area)
    return areas


def _bounds(shape: Shape, pane: pygame.Rect) -> pygame.Rect:
    """An area that surely holds the shape. For all but text and boxes, it is the whole pane."""
    if type(shape) is Text:
        x, baseline, text, font, _, _ = shape
        width, size = text_width(text, font), font.size
        return pygame.Rect(x - _SPARE, baseline - size - 4, width + 2 * _SPARE, size * 1.3 + 10)
    if type(shape) is Rect:
        return pygame.Rect(shape.box).inflate(8, 8)
    return pane


def area_of(shapes: Sequence[Shape]) -> pygame.Rect:
    """The area around some lines, rows of dots, circles and boxes. Text lies on a box."""
    corners: list[Pixel] = []
    for shape in shapes:
        if isinstance(shape, Stroke | Head):
            corners += shape.points
        elif isinstance(shape, Rect):
            corners += [(shape.box.x, shape.box.y), (shape.box.right, shape.box.bottom)]
        elif isinstance(shape, Copies):
            corners += [shape.places[0][1], shape.places[-1][1]]
        elif isinstance(shape, Circle):
            (x, y), radius = shape.center, shape.radius
            corners += [(x - radius, y - radius), (x + radius, y + radius)]
    xs, ys = zip(*corners or [(0, 0)], strict=True)
    return pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(16, 16)
