"""How the window is divided. Actions need this too, to know what is in view."""

from typing import NamedTuple

from demo.state.camera import Box

_CANVAS_PIXELS_A_SCALE = 340


class Regions(NamedTuple):
    top: Box
    canvas: Box
    panel: Box
    bottom: Box


def regions(size: tuple[int, int], text_scale: float) -> Regions:
    w, h = size
    top, bottom = round(34 + 20 * text_scale), round(22 + 17 * text_scale)
    side = round(min(max(380, min(410, w * 0.33)) * text_scale, w * 0.47))
    middle = h - top - bottom
    return Regions(
        Box(0, 0, w, top),
        Box(0, top, w - side, middle),
        Box(w - side, top, side, middle),
        Box(0, h - bottom, w, bottom),
    )


def scale_on_canvas(canvas: Box, text_scale: float) -> float:
    """Smaller on a small canvas, where large labels would be pushed far from what they name."""
    room = max(1.0, round(min(canvas.w, canvas.h) / _CANVAS_PIXELS_A_SCALE, 1))
    return min(text_scale, room)
