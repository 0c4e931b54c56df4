"""Writing a session's picture to a PNG or SVG file."""

from pathlib import Path

from demo.model.camera import Box
from demo.model.errors import InputError
from demo.model.session import Session
from demo.model.storage import write_atomically
from demo.render.canvas import lay_out_canvas
from demo.render.labels import Memory
from demo.render.painter import to_png
from demo.render.scaling import scaled_pane
from demo.render.screen import compose, style_of
from demo.render.svg import to_svg


def export(
    session: Session,
    path: Path,
    size: tuple[int, int],
    diagram_only: bool,
    memory: Memory,
    scale: float = 1.0,
) -> None:
    """The size is the layout's. The picture is that times the scale."""
    suffix = path.suffix.lower()
    if suffix not in (".png", ".svg"):
        raise InputError(f"cannot tell what kind of picture {path} is; end it in .png or .svg")
    page = session.page
    if diagram_only:
        box = Box(0, 0, *size)
        style = style_of(session).within(box)
        viewport = page.viewport(box, style.scale)
        panes = [lay_out_canvas(session.figure(), viewport, style, memory).pane]
    else:
        panes = compose(session, size, memory).panes
    shown = [scaled_pane(pane, scale) for pane in panes]
    pixels = round(size[0] * scale), round(size[1] * scale)
    is_png = suffix == ".png"
    write_atomically(
        path, to_png(shown, pixels) if is_png else to_svg(shown, pixels, page.name).encode()
    )
