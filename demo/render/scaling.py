"""One scale for the whole picture, for a high-DPI screen and for a small window alike.

Everything is laid out at its usual size. The finished shapes are then scaled, and painted sharp.
"""

import math
from collections.abc import Sequence
from typing import cast

from demo.render import shapes
from demo.render.shapes import Look, Pane, Shape
from demo.state.camera import Box, Pixel

SMALLEST_LAYOUT = (960, 600)
# Below this nothing could be read, and letters would have no pixels at all.
_SMALLEST_SCALE = 0.2
# A rule this thin keeps one thickness wherever it falls, so that a grid looks even.
_HAIRLINE = 2


def layout_scale(pixels: tuple[int, int], density: float = 1.0) -> float:
    """The screen's own scale, or less if the smallest layout would not fit at that."""
    fitting = min(have / need for have, need in zip(pixels, SMALLEST_LAYOUT, strict=True))
    return max(_SMALLEST_SCALE, min(density, fitting))


def layout_size(pixels: tuple[int, int], scale: float) -> tuple[int, int]:
    w, h = (math.ceil(round(side / scale, 6)) for side in pixels)
    return max(w, SMALLEST_LAYOUT[0]), max(h, SMALLEST_LAYOUT[1])


def scaled_pane(pane: Pane, scale: float) -> Pane:
    box, drawn, backdrop = pane
    return Pane(scaled_box(box, scale), scaled_shapes(drawn, scale), scaled_shapes(backdrop, scale))


def scaled_shapes(drawn: Sequence[Shape], scale: float) -> Sequence[Shape]:
    return drawn if scale == 1 else [_scaled(shape, scale) for shape in drawn]


def scaled_box(box: Box, scale: float) -> Box:
    """Edges go to whole pixels, so boxes that met still meet."""
    x, y = round(box.x * scale), round(box.y * scale)

    def side(start: int, size: float, end: float) -> int:
        return (
            max(1, round(size * scale - 0.01))
            if 0 < size <= _HAIRLINE
            else round(end * scale) - start
        )

    return Box(x, y, side(x, box.w, box.right), side(y, box.h, box.bottom))


def _scaled(shape: Shape, k: float) -> Shape:
    def at(point: Pixel) -> Pixel:
        return point[0] * k, point[1] * k

    match shape:
        case shapes.Text(x, baseline, text, font, color, halo):
            sized = font._replace(size=font.size * k)
            return shapes.Text(x * k, round(baseline * k), text, sized, color, halo)
        case shapes.Rect(box, fill, radius, border, width):
            return shapes.Rect(scaled_box(box, k), fill, radius * k, border, max(1, width * k))
        case shapes.Art(name, center, size, color, paper, turn):
            return shapes.Art(name, at(center), size * k, color, paper, turn)
        case shapes.Sprite(name, center, size, recolored, turn, opacity):
            return shapes.Sprite(name, at(center), size * k, recolored, turn, opacity)
        case shapes.Copies(looks, places):
            scaled = {key: cast(Look, _scaled(look, k)) for key, look in looks.items()}
            return shapes.Copies(scaled, [(key, (x * k, y * k)) for key, (x, y) in places])
        case shapes.Clip(box):
            return shapes.Clip(box and scaled_box(box, k))
        case shapes.Thumbnail(box, of):
            return shapes.Thumbnail(scaled_box(box, k), of)
        case shapes.Stroke(points, color, width, dash):
            return shapes.Stroke(tuple(map(at, points)), color, width * k, dash * k)
        case shapes.Circle(center, radius, color, width, dash):
            return shapes.Circle(at(center), radius * k, color, width * k, dash * k)
        case shapes.Wash(points, color, opacity, paper):
            return shapes.Wash(tuple(map(at, points)), color, opacity, paper)
        case shapes.Disc(center, radius, color, opacity, paper):
            return shapes.Disc(at(center), radius * k, color, opacity, paper)
        case shapes.Head((a, b, c), color):
            return shapes.Head((at(a), at(b), at(c)), color)
        case shapes.Specks(corners=corners, size=size, color=color):
            moved = list(map(at, corners)) if isinstance(corners, list) else at(corners)
            return shapes.Specks(moved, max(1, round(size * k)), color)
    return shape
