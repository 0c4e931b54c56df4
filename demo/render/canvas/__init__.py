"""Laying out a page's picture: one world over its grid, or two games over their ground."""

from collections.abc import Sequence

from demo.kit.figure import Figure
from demo.render.canvas.games import lay_out_games
from demo.render.canvas.labels import Memory
from demo.render.canvas.world import Canvas, Pointing, grid_for, lay_out_world
from demo.render.theme import Style
from demo.state.camera import Box
from demo.state.page import Page


def lay_out_canvas(
    figure: Figure,
    page: Page,
    box: Box,
    style: Style,
    memory: Memory,
    covered: Sequence[Box] = (),
    pointing: Pointing = Pointing(),  # noqa: B008
    *,
    is_bare: bool = False,
) -> Canvas:
    """A bare canvas has no buttons over it, so the picture can be larger."""
    viewport, games = page.viewport(box, style.scale, is_bare=is_bare), page.set_up.tab.games
    if games:
        return lay_out_games(figure, viewport, box, games, style, memory, pointing)
    grid = grid_for(viewport, style, figure.axes, figure.is_ruled)
    return lay_out_world(figure.marks, viewport, grid, style, memory, covered, pointing)
