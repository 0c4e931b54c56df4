"""Writing a session's picture to a PNG or SVG file."""

from pathlib import Path

from demo.errors import InputError
from demo.files.storage import write_atomically
from demo.render.canvas import lay_out_canvas
from demo.render.canvas.labels import Memory
from demo.render.output.painter import to_png
from demo.render.output.svg import to_svg
from demo.render.scaling import scaled_pane
from demo.render.screen import compose, style_of
from demo.state.camera import Box
from demo.state.regions import scale_on_canvas
from demo.state.session import Session


def export(
    session: Session,
    path: Path,
    *,
    diagram_only: bool,
    memory: Memory,
    scale: float = 1.0,
    pixels: tuple[int, int] | None = None,
) -> None:
    """The picture's size is the session's, times the scale."""
    suffix = path.suffix.lower()
    if suffix not in (".png", ".svg"):
        raise InputError(f"cannot tell what kind of picture {path} is; end it in .png or .svg")
    page, size = session.page, session.size
    if diagram_only:
        box = Box(0, 0, *size)
        style = style_of(session)._replace(scale=scale_on_canvas(box, session.text_scale))
        panes = [lay_out_canvas(session.figure(), page, box, style, memory).pane]
    else:
        panes = compose(session, memory, {}).panes
    shown = [scaled_pane(pane, scale) for pane in panes]
    pixels = pixels or (round(size[0] * scale), round(size[1] * scale))
    is_png = suffix == ".png"
    write_atomically(
        path, to_png(shown, pixels) if is_png else to_svg(shown, pixels, page.name).encode()
    )
