"""How the window is divided. Actions need this too, to know what is in view."""

from typing import NamedTuple

from demo.kit.lesson import Games
from demo.state.camera import Box

_CANVAS_PIXELS_A_SCALE = 340
PROJECTOR_TEXT = 1.3
# On a projector, a question with more characters than this gets a taller strip.
_BRIEF_QUESTION, _LETTERS_A_ROW = 110, 100


class Regions(NamedTuple):
    top: Box
    canvas: Box
    panel: Box
    bottom: Box
    # The tour's strip. It has no height when there is no tour.
    strip: Box


def regions(size: tuple[int, int], text_scale: float, *, touring: bool = False) -> Regions:
    w, h = size
    top, bottom = round(34 + 20 * text_scale), round(22 + 17 * text_scale)
    side = round(min(max(380, min(480, w * 0.35)) * text_scale, w * 0.47))
    middle = h - top - bottom
    strip = round(44 + 44 * min(text_scale, 1.5)) if touring else 0
    return Regions(
        Box(0, 0, w, top),
        Box(0, top, w - side, middle - strip),
        Box(w - side, top, side, middle),
        Box(0, h - bottom, w, bottom),
        Box(0, h - bottom - strip, w - side, strip),
    )


def desk_regions(size: tuple[int, int], text_scale: float, *, has_an_editor: bool) -> Regions:
    """The editor needs a wider panel than a lesson does, and there is no bar along the bottom."""
    (w, h), top = size, regions(size, text_scale).top
    side = round(min(max(470, min(560, w * 0.4)) * text_scale, w * 0.6))
    side = side if has_an_editor else round(min(400 * text_scale, w * 0.38))
    nothing = Box(0, h, w, 0)
    canvas, panel = Box(0, top.h, w - side, h - top.h), Box(w - side, top.h, side, h - top.h)
    return Regions(top, canvas, panel, nothing, nothing)


def projector_regions(size: tuple[int, int], question: str) -> Regions:
    """The question goes along the top, and there are no bars."""
    w, h = size
    rows = sum(1 + len(line) // _LETTERS_A_ROW for line in question.split("\n"))
    is_brief = "\n" not in question and len(question) <= _BRIEF_QUESTION
    top = 84 if is_brief else min(max(140, 36 + 27 * rows), round(h * 0.42))
    side = round(w * 0.42)
    nothing = Box(0, h, w, 0)
    return Regions(
        Box(0, 0, w, top),
        Box(0, top, w - side, h - top),
        Box(w - side, top, side, h - top),
        nothing,
        nothing,
    )


def scale_on_canvas(canvas: Box, text_scale: float) -> float:
    """Smaller on a small canvas, where large labels would be pushed far from what they name."""
    room = max(1.0, round(min(canvas.w, canvas.h) / _CANVAS_PIXELS_A_SCALE, 1))
    return min(text_scale, room)


def game_boxes(canvas: Box, games: Games, text_scale: float) -> tuple[Box, Box]:
    """Where the wrong game and the right game go, between the rows of buttons."""
    buttons, gap = round(32 + 17 * text_scale), 14
    x = canvas.x + gap
    y = canvas.y + buttons + 2
    w = canvas.w - 2 * gap
    h = canvas.h - 2 * buttons - 4
    if games == "stacked":
        first = Box(x, y, w, (h - gap) // 2)
        return first, first.moved(0, first.h + gap)
    first = Box(x, y, (w - gap) // 2, h)
    return first, first.moved(first.w + gap, 0)
