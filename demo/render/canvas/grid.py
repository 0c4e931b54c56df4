"""The numbered grid of a flat view."""

import math
from functools import lru_cache
from typing import NamedTuple

from demo.kit.inks import Ink
from demo.kit.numbers import show
from demo.render.fonts import text_width
from demo.render.shapes import Rect, Shape, Text
from demo.render.theme import Font, Style
from demo.render.wrapping import baseline_in
from demo.state.camera import Box, Pixel, Viewport, round_step


class Tick(NamedTuple):
    """A number on an axis. It gives way to anything else that wants its place."""

    box: Box
    text: Text


class Ground(NamedTuple):
    """What lies under the marks: a grid, a floor or grass."""

    shapes: tuple[Shape, ...]
    ticks: tuple[Tick, ...]
    names: tuple[Tick, ...]
    # The axes, for labels to keep off.
    lines: tuple[tuple[Pixel, Pixel], ...] = ()


def tick(text: str, x: float, y: float, font: Font, style: Style) -> Tick:
    w, h = text_width(text, font), font.size
    return Tick(
        Box(x, y, w, h),
        Text(x, baseline_in(y, h, font), text, font, style.color(Ink.MUTED), style.theme.paper),
    )


def multiples(step: float, low: float, high: float) -> list[float]:
    return [round(i * step, 9) for i in range(math.ceil(low / step), math.floor(high / step) + 1)]


@lru_cache(maxsize=4)
def flat_grid(
    viewport: Viewport, style: Style, axes: tuple[str, ...], is_ruled: bool = True
) -> Ground:
    box, y_up, theme = viewport.box, viewport.y_sign < 0, style.theme
    left, top = viewport.unproject((box.x, box.y))
    right, bottom = viewport.unproject((box.right, box.bottom))
    spans = (left, right), (min(top, bottom), max(top, bottom))
    font, step = style.font(14), viewport.grid_step
    widest = max(text_width(show(round(end / step) * step).text, font) for end in spans[0])
    major = round_step(max(step, max(50 * style.bulk, widest + 24) / viewport.scale))
    if round(major / step, 6) % 1:
        major *= 2  # fives do not fall on a grid of twos
    shapes: list[Shape] = [Rect(box, theme.paper)]

    def rule(axis: int, value: float, width: int = 1) -> Box:
        at = math.floor(viewport.project((value, value))[axis] - (width - 1) / 2)
        return Box(box.x, at, box.w, width) if axis else Box(at, box.y, width, box.h)

    for every, color in ((step, theme.grid), (major, theme.major_grid)) if is_ruled else ():
        for axis in (0, 1):
            shapes += [Rect(rule(axis, value), color) for value in multiples(every, *spans[axis])]
    if not axes:
        return Ground(tuple(shapes), (), ())
    for axis in (0, 1):
        if spans[axis][0] <= 0 <= spans[axis][1]:
            shapes.append(Rect(rule(axis, 0, round(1.4 * style.bulk)), theme.axis))

    # When an axis is out of view, its numbers are shown at the edge.
    zero_x, zero_y = viewport.project((0, 0))
    row = max(box.y + 5, min(box.bottom - font.size - 5, zero_y + 6))
    if row < zero_y + 6 < box.bottom + 6:  # with no room under the axis, they go over it
        row = zero_y - font.size - 6
    ticks = []
    for value in multiples(major, *spans[0]):
        text, x = show(value).text, viewport.project((value, 0))[0]
        if value:
            ticks.append(tick(text, x - text_width(text, font) / 2, row, font, style))
    for value in multiples(major, *spans[1]):
        text, y = show(value).text, viewport.project((0, value))[1]
        x = max(box.x + 6, min(box.right - 6, zero_x - 8) - text_width(text, font))
        if box.x < zero_x < x + text_width(text, font) + 4:
            x = zero_x + 8
        if value:
            ticks.append(tick(text, x, y - font.size / 2, font, style))
        elif box.holds((zero_x, zero_y)):
            ticks.append(tick(text, x, row, font, style))

    bold, gap = style.font(16, bold=True), 10 * style.bulk
    x_name_top = max(
        box.y + 50 * style.bulk, min(box.bottom - 68 * style.bulk, zero_y - bold.size - 7)
    )
    y_name_left = max(box.x + widest + 2 * gap, min(box.right - 190 * style.bulk, zero_x + gap))
    y_name_top = box.y + gap if y_up else box.bottom - gap - bold.size
    x_name = tick(axes[0], box.right - text_width(axes[0], bold) - gap, x_name_top, bold, style)
    names = x_name, tick(axes[1], y_name_left, y_name_top, bold, style)
    inner = box.grown(-2)
    whole = [t for t in ticks if inner.contains(t.box)]
    kept: list[Tick] = []
    for each in whole:
        if not any(each.box.grown(2).overlaps(other.box) for other in (*kept, *names)):
            kept.append(each)
    lines = ((box.x, zero_y), (box.right, zero_y)), ((zero_x, box.y), (zero_x, box.bottom))
    return Ground(tuple(shapes), tuple(kept), names, lines)


@lru_cache(maxsize=4)
def grass(viewport: Viewport, style: Style) -> Ground:
    """The chequered ground of a game, in squares of a round size."""
    box, (light, dark) = viewport.box, style.theme.grass
    side, (x0, y0) = round_step(26 / viewport.scale) * viewport.scale, viewport.project((0, 0))
    columns = range(math.floor((box.x - x0) / side), math.ceil((box.right - x0) / side))
    rows = range(math.floor((box.y - y0) / side), math.ceil((box.bottom - y0) / side))

    def square(column: int, row: int) -> Box:
        x, y = round(x0 + column * side), round(y0 + row * side)
        return Box(x, y, round(x0 + (column + 1) * side) - x, round(y0 + (row + 1) * side) - y)

    squares = (Rect(square(i, j), dark) for i in columns for j in rows if (i + j) % 2)
    return Ground((Rect(box, light), *squares), (), ())
