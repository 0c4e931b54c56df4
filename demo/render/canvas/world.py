"""Laying out marks over a grid."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from demo.kit import marks
from demo.kit.inks import Ink
from demo.render.canvas import geometry, scenery, tokens
from demo.render.canvas.crowd import draw_crowd, featured_radius, with_crowds_in_detail
from demo.render.canvas.drawing import Drawing, Handle
from demo.render.canvas.floor import floor_grid
from demo.render.canvas.grid import Ground, Tick, flat_grid, tick
from demo.render.canvas.labels import Label, Memory, Placed
from demo.render.canvas.specks import draw_dots
from demo.render.shapes import Pane, Rect, Shape
from demo.render.theme import Style
from demo.state.camera import Box, SolidViewport, Viewport
from demo.state.focus import Focus, OnGrip

_DRAW: dict[type, Callable[[Drawing, Any], None]] = {
    marks.Token: tokens.draw_token,
    marks.Knob: tokens.draw_knob,
    marks.Ring: tokens.draw_ring,
    marks.Sword: tokens.draw_sword,
    marks.Wall: scenery.draw_wall,
    marks.GameWindow: scenery.draw_window,
    marks.Glow: geometry.draw_glow,
    marks.Triangle: geometry.draw_triangle,
    marks.Segment: geometry.draw_segment,
    marks.Aim: geometry.draw_aim,
    marks.Angle: geometry.draw_angle,
    marks.RightAngle: geometry.draw_right_angle,
    marks.Area: geometry.draw_area,
    marks.Trail: geometry.draw_trail,
    marks.Footsteps: geometry.draw_footsteps,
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
    # Where the two games are, on a page that has them.
    games: tuple[Box, ...] = ()


class Pointing(NamedTuple):
    focus: Focus | None = None
    hover: Focus | None = None


def grid_for(
    viewport: Viewport, style: Style, axes: tuple[str, ...], is_ruled: bool = True
) -> Ground:
    if isinstance(viewport, SolidViewport):
        return floor_grid(viewport, style, axes)
    return flat_grid(viewport, style, axes, is_ruled)


def drawn(shown: Sequence[marks.Mark], drawing: Drawing) -> Drawing:
    """The drawing with the marks in it. Its labels are not placed yet."""
    each, project = with_crowds_in_detail(shown), drawing.viewport.project
    for mark in each:
        if isinstance(mark, marks.Token) and not (mark.minor or mark.ghost or mark.art == "cursor"):
            drawing.token_spots.append(project(mark.at))
        elif isinstance(mark, marks.Knob) and mark.grip:
            drawing.knob_spots.append(project(mark.at))
        elif isinstance(mark, marks.Dots | marks.Crowd):
            drawing.is_busy, drawing.is_crowded = True, isinstance(mark, marks.Crowd)
    if drawing.is_crowded:
        drawing.token_radius = featured_radius(drawing)
    for drawing.key, mark in enumerate(each):
        _DRAW[type(mark)](drawing, mark)
    return drawing


def lay_out_world(
    shown: Sequence[marks.Mark],
    viewport: Viewport,
    grid: Ground,
    style: Style,
    memory: Memory,
    covered: Sequence[Box],
    pointing: Pointing,
) -> Canvas:
    box, drawing = viewport.box, Drawing(viewport, style, memory)
    placer = drawing.placer
    placer.solid += [each.edges for each in covered]
    for a, b in grid.lines:
        placer.avoid(a, b, bold=False)
    _highlight(drawn(shown, drawing), pointing)
    if drawing.handles and not any(box.holds(handle.at) for handle in drawing.handles):
        drawing.caption = "Press F to bring everything back into view."

    numbers = [shape for name in grid.names for shape in _if_there_is_room(name, drawing)]
    caption: list[Shape] = []
    if drawing.caption:
        font = style.font(13)
        notice = tick(drawing.caption, box.x + 8, box.bottom - font.size - 8, font, style)
        caption = _if_there_is_room(notice, drawing)
    placer.place_all(drawing.labels)
    numbers += [each.text for each in grid.ticks if placer.is_clear(each.box.edges)]
    shapes = [*drawing.shapes(between=[*numbers, *placer.leaders]), *caption, *placer.shapes]
    return Canvas(Pane(box, shapes, grid.shapes), drawing.handles, placer.placed, placer.dropped)


def _if_there_is_room(notice: Tick, drawing: Drawing) -> list[Shape]:
    if not drawing.box.contains(notice.box) or drawing.placer.is_taken(notice.box.edges):
        return []
    drawing.placer.solid.append(notice.box.grown(2).edges)
    return [Rect(notice.box.grown(1), drawing.style.theme.paper, 4), notice.text]


def _highlight(drawing: Drawing, pointing: Pointing) -> None:
    style = drawing.style
    focused, hovered = (each.path if isinstance(each, OnGrip) else () for each in pointing)
    for handle in drawing.handles:
        path = handle.grip.path
        if path == focused and not handle.is_rim:
            drawing.arrows.circle(handle.at, handle.radius + 4, style.color(Ink.TEXT), 2.4, False)
        elif path == hovered and handle.is_rim:
            drawing.faint.circle(handle.at, handle.radius, style.color(Ink.MUTED), 2.6, False)
        elif path == hovered:
            drawing.washes.disc(handle.at, handle.radius + 7, style.color(Ink.TEXT), 0.12)
