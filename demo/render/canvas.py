"""Laying out a figure's marks over the grid."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from demo.model import marks
from demo.model.camera import Box, Viewport
from demo.model.figure import Figure
from demo.model.inks import Ink
from demo.render import geometry, tokens
from demo.render.drawing import Drawing, Handle
from demo.render.floor import floor_grid
from demo.render.grid import flat_grid, tick
from demo.render.labels import Label, Memory, Placed
from demo.render.shapes import Pane, Rect, Shape
from demo.render.specks import draw_dots
from demo.render.theme import Style

_DRAW: dict[type, Callable[[Drawing, Any], None]] = {
    marks.Token: tokens.draw_token,
    marks.Knob: tokens.draw_knob,
    marks.Ring: tokens.draw_ring,
    marks.Triangle: geometry.draw_triangle,
    marks.Segment: geometry.draw_segment,
    marks.Aim: geometry.draw_aim,
    marks.Angle: geometry.draw_angle,
    marks.RightAngle: geometry.draw_right_angle,
    marks.Area: geometry.draw_area,
    marks.Trail: geometry.draw_trail,
    marks.Note: geometry.draw_note,
    marks.Dots: draw_dots,
}


class Canvas(NamedTuple):
    pane: Pane
    handles: list[Handle]
    labels: list[Placed]
    # Labels for which there was no room at all.
    dropped: list[Label]


def lay_out_canvas(
    figure: Figure,
    viewport: Viewport,
    style: Style,
    memory: Memory,
    covered: Sequence[Box] = (),
    focus: Hashable = None,
    hover: Hashable = None,
) -> Canvas:
    box = viewport.box
    make_grid = floor_grid if len(figure.axes) == 3 else flat_grid
    grid = make_grid(viewport.camera, box, viewport.y_sign < 0, style, figure.axes)
    drawing = Drawing(viewport, style, memory)
    placer = drawing.placer
    placer.solid += covered
    for a, b in grid.lines:
        placer.avoid(a, b, bold=False)
    for mark in figure.marks:
        if isinstance(mark, marks.Token) and not mark.minor:
            drawing.token_spots.append(viewport.project(mark.at))
        elif isinstance(mark, marks.Knob) and mark.grip:
            drawing.knob_spots.append(viewport.project(mark.at))
        elif isinstance(mark, marks.Dots) or (isinstance(mark, marks.Token) and mark.grip):
            drawing.is_busy = True
    for drawing.key, mark in enumerate(figure.marks):
        _DRAW[type(mark)](drawing, mark)
    _highlight(drawing, focus, hover)
    if not any(box.holds(handle.at) for handle in drawing.handles):
        drawing.caption = "Nothing to drag is in view: F fits it all"

    notices = list(grid.names)
    if drawing.caption:
        font = style.font(13)
        notices.append(tick(drawing.caption, box.x + 8, box.bottom - font.size - 8, font, style))
    shown: list[Shape] = []
    for notice in notices:
        if not any(map(notice.box.overlaps, placer.solid)):
            placer.solid.append(notice.box.grown(2))
            shown += [Rect(notice.box.grown(1), style.theme.paper, 4), notice.text]
    placer.place_all(drawing.labels)
    shown += [each.text for each in grid.ticks if placer.is_clear(each.box)]

    shapes = [
        *drawing.washes.shapes, *drawing.faint.shapes, *shown, *placer.leaders,
        *drawing.bold.shapes, *drawing.arrows.shapes, *drawing.tokens.shapes, *placer.shapes,
    ]  # fmt: skip
    pane = Pane(box, shapes, (*grid.shapes, *drawing.backdrop.shapes))
    return Canvas(pane, drawing.handles, placer.placed, placer.dropped)


def _highlight(drawing: Drawing, focus: Hashable, hover: Hashable) -> None:
    style = drawing.style
    for handle in drawing.handles:
        path = handle.grip.path
        if path == focus and not handle.is_rim:
            drawing.arrows.circle(handle.at, handle.radius + 3, style.color(Ink.TEXT), 2.4, False)
        elif path == hover and handle.is_rim:
            drawing.faint.circle(handle.at, handle.radius, style.color(Ink.MUTED), 2.6, False)
        elif path == hover:
            drawing.washes.disc(handle.at, handle.radius + 7, style.color(Ink.TEXT), 0.12)
