"""Laying out the field on which a mission or the game is played."""

from functools import lru_cache

from demo.kit.inks import Ink
from demo.missions.mission import Gives
from demo.render.canvas.grid import Ground, grass
from demo.render.canvas.labels import Memory
from demo.render.canvas.tokens import sprites
from demo.render.canvas.world import Canvas, Pointing, lay_out_world
from demo.render.fonts import text_width
from demo.render.sheet import Sheet
from demo.render.status import lay_out_status
from demo.render.theme import Style
from demo.state.camera import Box, Viewport
from demo.state.desk import Desk
from demo.state.shortcuts import as_labelled

_TREES = [(40, 250), (765, 45), (760, 250), (45, 625), (115, 640), (770, 630)]


def lay_out_field(
    desk: Desk, box: Box, style: Style, memory: Memory, *, has_the_keys: bool
) -> Canvas:
    picture, viewport = desk.shown, desk.viewport(box)
    sheet, covered = lay_out_status(picture.status, box, style)
    if text := _invitation(desk, has_the_keys):
        width = round(min(box.w - 32, text_width(text, style.font(16)) + 24 * style.bulk))
        measured = Sheet(style, 0, width)
        measured.banner(text, style.theme.paper, style.theme.paper, bold=False)
        at = Box(box.x + (box.w - width) // 2, box.bottom - 12 - measured.y, width, measured.y)
        sheet.left, sheet.width, sheet.y = at.x, at.w, at.y
        is_quiet = desk.is_moving
        colors = (
            (style.color(Ink.MUTED), style.theme.paper)
            if is_quiet
            else (style.theme.paper, style.color(Ink.TEXT))
        )
        sheet.banner(text, *colors, bold=False)
        covered.append(at)
    has_trees = bool(desk.mission) and not desk.is_frozen
    ground = _with_trees(viewport, style) if has_trees else grass(viewport, style)
    canvas = lay_out_world(picture.marks, viewport, ground, style, memory, covered, Pointing())
    return canvas._replace(pane=canvas.pane._replace(shapes=[*canvas.pane.shapes, *sheet.shapes]))


@lru_cache(maxsize=2)
def _with_trees(viewport: Viewport, style: Style) -> Ground:
    ground, radius = grass(viewport, style), 26 * viewport.scale
    trees = [
        each for at in _TREES for each in sprites("tree", viewport.project(at), radius, style.theme)
    ]
    return ground._replace(shapes=(*ground.shapes, *trees))


def _invitation(desk: Desk, has_the_keys: bool) -> str:
    mission, report = desk.mission, desk.report
    if desk.is_frozen and mission and report and report.case:
        is_enlarged = mission.gives is Gives.STEP and mission.diagram(*report.case).unit != 1
        scale = " The arrows are drawn larger than life." * is_enlarged
        return (
            f"Paused on a case that goes wrong.{scale}{'' if desk.crash else ' Click to play on.'}"
        )
    if desk.crash:
        return "The game has stopped." + " Mend your code, and run it again." * bool(mission)
    if desk.is_paused:
        return "Paused. Click to play on."
    if not (desk.order or mission):
        return "Press Restart to play."
    if not desk.order:
        return as_labelled("Press Ctrl+Enter to play with your code.")
    if not mission:
        return "" if has_the_keys else "Click here to play."
    if desk.seconds_to_freeze:
        return ""
    if report and report.grade != "right":
        return "Click to see the case that goes wrong."
    return (
        "Steer with the arrow keys, or the mouse."
        if has_the_keys
        else "Move the mouse here to steer, or click to use the keys."
    )
