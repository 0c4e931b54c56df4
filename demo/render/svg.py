"""Writing panes as SVG, with real shapes and real text."""

from collections.abc import Sequence
from html import escape

from demo.model.camera import Box, Pixel
from demo.render import shapes
from demo.render.painter.fonts import text_width
from demo.render.shapes import Pane, Shape, art_markup, hex_color
from demo.render.theme import Color

_SANS = "'Source Sans 3','Source Sans Pro',Calibri,Carlito,'Arial Narrow',sans-serif"
_MONO = "'Source Code Pro',Menlo,'DejaVu Sans Mono','Courier New',monospace"


def to_svg(panes: Sequence[Pane], size: tuple[int, int], title: str) -> str:
    w, h = size
    parts = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" viewBox="0 0 {w} {h}" '
        f'font-family="{_SANS}" xml:space="preserve" '
        'style="white-space:pre;font-kerning:none;font-variant-ligatures:none">',
        f"<title>{escape(title)}</title>",
    ]
    for index, pane in enumerate(panes):
        parts.append(f'<clipPath id="pane{index}"><rect {_box(pane.box)}/></clipPath>')
        parts.append(f'<g clip-path="url(#pane{index})">')
        parts += map(_element, (*pane.backdrop, *pane.shapes))
        parts.append("</g>")
    return "\n".join([*filter(None, parts), "</svg>\n"])


def _element(shape: Shape) -> str:
    match shape:
        case shapes.Stroke(points, color, width, dash):
            return f'<polyline points="{_points(points)}" {_stroke(color, width, dash)}/>'
        case shapes.Circle(center, radius, color, width, dash):
            return f"<circle {_circle(center, radius)} {_stroke(color, width, dash)}/>"
        case shapes.Wash(points, color, opacity):
            return f'<polygon points="{_points(points)}" {_fill(color)} opacity="{opacity}"/>'
        case shapes.Disc(center, radius, color, opacity):
            return f'<circle {_circle(center, radius)} {_fill(color)} opacity="{opacity}"/>'
        case shapes.Head(corners, color):
            return f'<polygon points="{_points(corners)}" {_fill(color)}/>'
        case shapes.Rect():
            return _rect(shape)
        case shapes.Text():
            return _text(shape)
        case shapes.Art(name, (x, y), size, color, paper):
            place = f"translate({x - size / 2:.2f} {y - size / 2:.2f}) scale({size / 24:.4f})"
            return f'<g transform="{place}">{art_markup(name, color, paper)}</g>'
    side = shape.size
    squares = (f"M{x} {y}h{side}v{side}h-{side}z" for x, y in zip(shape.xs, shape.ys, strict=True))
    return f'<path d="{"".join(squares)}" {_fill(shape.color)}/>'


def _rect(rect: shapes.Rect) -> str:
    if not rect.border:
        return f'<rect {_box(rect.box)} rx="{rect.radius:g}" {_fill(rect.fill)}/>'
    inset = rect.border_width / 2  # the painter's border lies inside the box
    return (
        f'<rect {_box(rect.box.grown(-inset))} rx="{max(rect.radius - inset, 0):g}" '
        f'{_fill(rect.fill)} stroke="{hex_color(rect.border)}" '
        f'stroke-width="{rect.border_width:g}"/>'
    )


def _text(text: shapes.Text) -> str:
    font, words = text.font, text.text.strip(" ")
    if not words:
        return ""
    indent = text_width(text.text[: text.text.index(words)], font)
    # textLength holds the layout where the fonts are not installed.
    common = (
        f'x="{text.x + indent:.2f}" y="{text.baseline:g}" font-size="{font.size:g}" '
        f'textLength="{text_width(words, font):.2f}" lengthAdjust="spacingAndGlyphs"'
        + f' font-weight="{700 if font.bold else 500 if font.mono else 400}"'
        + (f' font-family="{_MONO}"' if font.mono else "")
    )
    halo = ""
    if text.halo:
        outline = f'stroke="{hex_color(text.halo)}" stroke-width="4" stroke-linejoin="round"'
        halo = f'<text {common} fill="none" {outline} aria-hidden="true">{escape(words)}</text>'
    return f"{halo}<text {common} {_fill(text.color)}>{escape(words)}</text>"


def _box(box: Box) -> str:
    return f'x="{box.x:g}" y="{box.y:g}" width="{box.w:g}" height="{box.h:g}"'


def _circle(center: Pixel, radius: float) -> str:
    return f'cx="{center[0]:.2f}" cy="{center[1]:.2f}" r="{radius:.2f}"'


def _points(points: Sequence[Pixel]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in points)


def _fill(color: Color | None) -> str:
    return f'fill="{hex_color(color) if color else "none"}"'


def _stroke(color: Color, width: float, dash: float) -> str:
    dashes = f' stroke-dasharray="{dash:g}"' if dash else ""
    return f'fill="none" stroke="{hex_color(color)}" stroke-width="{width:g}"{dashes}'
