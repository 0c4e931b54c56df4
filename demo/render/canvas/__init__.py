"""Laying out a figure's marks over the grid."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from demo.kit import marks
from demo.kit.figure import Figure
from demo.kit.inks import Ink
from demo.render.canvas import geometry, tokens
from demo.render.canvas.crowd import draw_crowd, with_crowds_in_detail
from demo.render.canvas.drawing import Drawing, Handle
from demo.render.canvas.floor import floor_grid
from demo.render.canvas.grid import flat_grid, tick
from demo.render.canvas.labels import Label, Memory, Placed
from demo.render.canvas.specks import draw_dots
from demo.render.shapes import Pane, Rect, Shape
from demo.render.theme import Style
from demo.state.camera import Box, Viewport
from demo.state.focus import Focus, OnGrip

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
    marks.Crowd: draw_crowd,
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
    focus: Focus | None = None,
    hover: Focus | None = None,
) -> Canvas:
    box = viewport.box
    make_grid = floor_grid if len(figure.axes) == 3 else flat_grid
    grid = make_grid(viewport.camera, box, viewport.y_sign < 0, style, figure.axes)
    drawing = Drawing(viewport, style, memory)
    placer = drawing.placer
    placer.solid += covered
    for a, b in grid.lines:
        placer.avoid(a, b, bold=False)
    drawn = with_crowds_in_detail(figure.marks)
    for mark in drawn:
        if isinstance(mark, marks.Token) and not mark.minor:
            drawing.token_spots.append(viewport.project(mark.at))
        elif isinstance(mark, marks.Knob) and mark.grip:
            drawing.knob_spots.append(viewport.project(mark.at))
        elif isinstance(mark, marks.Dots | marks.Crowd):
            drawing.is_busy = True
    for drawing.key, mark in enumerate(drawn):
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
    pane = Pane(box, shapes, grid.shapes)
    return Canvas(pane, drawing.handles, placer.placed, placer.dropped)


def _highlight(drawing: Drawing, focus: Focus | None, hover: Focus | None) -> None:
    style = drawing.style
    focused, hovered = (each.path if isinstance(each, OnGrip) else () for each in (focus, hover))
    for handle in drawing.handles:
        path = handle.grip.path
        if path == focused and not handle.is_rim:
            drawing.arrows.circle(handle.at, handle.radius + 3, style.color(Ink.TEXT), 2.4, False)
        elif path == hovered and handle.is_rim:
            drawing.faint.circle(handle.at, handle.radius, style.color(Ink.MUTED), 2.6, False)
        elif path == hovered:
            drawing.washes.disc(handle.at, handle.radius + 7, style.color(Ink.TEXT), 0.12)
