"""The whole window as panes of shapes, with everything in it that can be pressed or grabbed."""

from dataclasses import dataclass
from typing import NamedTuple

from demo.kit.inks import Ink
from demo.kit.status import Status
from demo.render.bars import bottom_bar, canvas_tools, top_bar, tour_strip
from demo.render.canvas import lay_out_canvas
from demo.render.canvas.labels import Memory
from demo.render.canvas.world import Canvas, Pointing
from demo.render.desk import desk_bar, desk_panel
from demo.render.desk.field import lay_out_field
from demo.render.dialog import lay_out_dialog
from demo.render.fonts import text_width
from demo.render.panel import lay_out_panel
from demo.render.projector import question_strip, working_panel
from demo.render.shapes import Pane, Rect, Shape, Veil
from demo.render.sheet import Heights, Hotspot, Scrolled, Sheet
from demo.render.status import lay_out_status
from demo.render.theme import THEMES, Style, for_a_projector
from demo.state.camera import Box
from demo.state.desk import Desk
from demo.state.focus import Focus, OnEditor, OnEntry
from demo.state.regions import scale_on_canvas
from demo.state.session import Session


@dataclass(frozen=True)
class Screen:
    size: tuple[int, int]
    # Side by side, these cover the window. Overlays are drawn across them.
    panes: list[Pane]
    overlays: list[Pane]
    canvas: Canvas
    panel: Scrolled
    dialog: Scrolled | None
    # The controls outside the panel and the dialog.
    fixed: list[Hotspot]

    @property
    def controls(self) -> list[Hotspot]:
        """What can be used just now, in the order that Tab visits."""
        return self.dialog.sheet.hotspots if self.dialog else self.panel.sheet.hotspots + self.fixed

    def control_at(self, pixel: tuple[float, float]) -> Hotspot | None:
        scrolled = self.dialog or self.panel
        reachable = scrolled.sheet.hotspots if scrolled.box.holds(pixel) else self.fixed
        if self.dialog and reachable is self.fixed:
            return None
        return next((spot for spot in reachable if spot.box.holds(pixel)), None)


def style_of(session: Session) -> Style:
    theme = THEMES[session.settings.theme]
    if session.presenting:
        return Style(for_a_projector(theme), session.text_scale, weight=1.35)
    return Style(theme, session.text_scale)


class _Parts(NamedTuple):
    canvas: Canvas
    panel: Scrolled
    top: Sheet
    bottom: Sheet
    # The buttons over the canvas, and the tour's strip.
    tools: Sheet
    strip: Sheet


def _of_a_lesson(
    session: Session, style: Style, memory: Memory, heights: Heights, pointing: Pointing
) -> _Parts:
    figure, canvas_style = session.figure(), style._replace(scale=session.viewport.text_scale)
    top_box, canvas_box, panel_box, bottom_box, strip_box = session.regions
    if session.presenting:
        tools = bottom = Sheet(style)
        top = question_strip(session, figure, top_box, style)
        panel = working_panel(session, figure, panel_box, style, heights)
    else:
        tools = canvas_tools(session, figure, canvas_box, canvas_style)
        top = top_bar(session, figure, top_box, panel_box, style)
        panel = lay_out_panel(session, figure, panel_box, style, heights)
        bottom = bottom_bar(session, figure, bottom_box, style)
    covered = [spot.box.grown(2) for spot in tools.hotspots]
    status, beneath = lay_out_status(figure.status or Status(), canvas_box, canvas_style, covered)
    covered += beneath
    canvas = lay_out_canvas(
        figure, session.page, canvas_box, canvas_style, memory, covered, pointing
    )
    canvas = canvas._replace(
        pane=canvas.pane._replace(shapes=[*canvas.pane.shapes, *status.shapes])
    )
    return _Parts(canvas, panel, top, bottom, tools, tour_strip(session, strip_box, canvas_style))


def _of_the_desk(session: Session, desk: Desk, style: Style, memory: Memory) -> _Parts:
    top_box, canvas_box, panel_box, *_ = session.regions
    canvas_style = style._replace(scale=scale_on_canvas(canvas_box, style.scale))
    field = lay_out_field(desk, canvas_box, canvas_style, memory, has_the_keys=not session.focus)
    panel, nothing = desk_panel(session, desk, panel_box, style), Sheet(style)
    return _Parts(field, panel, desk_bar(session, desk, top_box, style), nothing, nothing, nothing)


def compose(session: Session, memory: Memory, heights: Heights) -> Screen:
    """Lay the session out. Only the memory of where labels sat, and the heights, are changed."""
    style, size, desk = style_of(session), session.size, session.open_desk
    top_box, canvas_box, panel_box, bottom_box, strip_box = session.regions
    focus = session.focus if session.focus_visible and not session.dialog else None
    hover = None if session.dialog else session.hover
    canvas, panel, top, bottom, tools, strip = (
        _of_the_desk(session, desk, style, memory)
        if desk
        else _of_a_lesson(session, style, memory, heights, Pointing(focus, hover))
    )
    fixed = strip.hotspots + tools.hotspots + bottom.hotspots + top.hotspots

    notices = [
        *_message(session.message, canvas_box, style),
        *_tip(fixed, hover, canvas_box, style),
    ]
    panel_ground = [
        Rect(panel_box, style.theme.panel),
        Rect(panel_box._replace(w=1), style.theme.border),
    ]
    panes = [
        canvas.pane._replace(shapes=[*canvas.pane.shapes, *_lit(tools, focus, hover), *notices]),
        Pane(panel_box, [*panel_ground, *_lit(panel.sheet, focus, hover), *panel.scrollbar()]),
        Pane(top_box, _lit(top, focus, hover)),
        Pane(bottom_box, _lit(bottom, focus, hover)),
    ]
    if strip_box.h:
        panes.append(Pane(strip_box, _lit(strip, focus, hover)))
    dialog, overlays = None, []
    if session.dialog:
        window = Box(0, 0, *size)
        dialog = lay_out_dialog(
            session.dialog, window, style._replace(scale=session.settings.scale)
        )
        card = Rect(dialog.box.grown(6), style.theme.paper, 12, style.theme.border)
        inside = _lit(dialog.sheet, session.dialog.focus, session.hover)
        overlays = [
            Pane(window, [Veil(0.4), card]),
            Pane(dialog.box, [*inside, *dialog.scrollbar()]),
        ]
    if session.is_blank:
        overlays = [Pane(Box(0, 0, *size), [Rect(Box(0, 0, *size), (0, 0, 0))])]
    return Screen(size, panes, overlays, canvas, panel, dialog, fixed)


def _lit(sheet: Sheet, focus: Focus | None, hover: Focus | None) -> list[Shape]:
    """A sheet's shapes, with its focused and hovered controls outlined."""
    shapes = list(sheet.shapes)
    for spot in sheet.hotspots:
        if isinstance(spot.focus, OnEntry | OnEditor):
            continue  # a text box shows its own focus
        if spot.focus == focus and spot.takes_focus:
            shapes.append(Rect(spot.box.grown(2), None, 8, sheet.style.color(Ink.TEXT), 2))
        elif spot.focus == hover and not spot.slider:
            shapes.append(Rect(spot.box.grown(2), None, 8, sheet.theme.chosen_border, 2))
    return shapes


def _message(text: str, canvas: Box, style: Style) -> list[Shape]:
    if not text:
        return []
    width = round(min(canvas.w - 32, text_width(text, style.font(16)) + 24 * style.bulk))

    def banner(top: float) -> Sheet:
        sheet = Sheet(style, canvas.x + (canvas.w - width) // 2, width, top)
        sheet.banner(text, style.theme.paper, style.color(Ink.TEXT), bold=False)
        return sheet

    above_tools = canvas.bottom - 16 - Sheet(style).button_height
    return banner(max(canvas.y, above_tools - banner(0).y)).shapes


def _tip(controls: list[Hotspot], hover: Focus | None, canvas: Box, style: Style) -> list[Shape]:
    """What a hovered button does, if its face does not say."""
    spot = next((spot for spot in controls if spot.tip and spot.focus == hover), None)
    if spot is None:
        return []
    width = round(text_width(spot.tip, style.font(16)) + 24 * style.bulk)
    left = max(4, min(canvas.right - width - 4, round(spot.box.center[0] - width / 2)))
    height = style.font(16).line_height + 10 * style.bulk
    below = spot.box.y < canvas.center[1]
    top = (
        max(spot.box.bottom, canvas.y) + 6 if below else min(spot.box.y, canvas.bottom) - height - 6
    )
    sheet = Sheet(style, left, width, round(top))
    sheet.banner(spot.tip, style.theme.paper, style.color(Ink.TEXT), bold=False)
    return sheet.shapes
