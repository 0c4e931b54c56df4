"""Writing panes as SVG, with real shapes and real text."""

from collections.abc import Sequence
from html import escape

from demo.errors import printable
from demo.render import shapes
from demo.render.fonts import letter_of, text_width
from demo.render.output.outlines import outline
from demo.render.shapes import SPRITE_UNITS, Pane, Shape, art_markup, hex_color, sprite_markup
from demo.render.theme import Color, Font
from demo.state.camera import Box, Pixel

_UNITS = 1000  # in both fonts, to a font size of 1


def to_svg(panes: Sequence[Pane], size: tuple[int, int], title: str) -> str:
    w, h = size
    parts = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" viewBox="0 0 {w} {h}" '
        'xmlns:xlink="http://www.w3.org/1999/xlink" font-family="sans-serif">',
        f"<title>{escape(printable(title))}</title>",
        _letter_outlines(panes),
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
        case shapes.Sprite(name, (x, y), size, recolored, turn, opacity):
            place = (
                f"translate({x - size / 2:.2f} {y - size / 2:.2f}) scale({size / SPRITE_UNITS:.4f})"
            )
            art = sprite_markup(name, recolored, turn)
            return f'<g transform="{place}" opacity="{opacity:g}">{art}</g>'
        case shapes.Clip(None):
            return "</svg>"
        case shapes.Clip(Box() as box):  # an inner picture cuts off what is outside it
            return f'<svg {_box(box)} viewBox="{box.x:g} {box.y:g} {box.w:g} {box.h:g}">'
        case shapes.Clip() | shapes.Thumbnail():  # only menus have thumbnails, and none is exported
            return ""
        case shapes.Copies():
            return "\n".join(map(_element, shape.each()))
        case shapes.Veil(opacity):
            return f'<rect width="100%" height="100%" opacity="{opacity}"/>'
        case shapes.Art(name, (x, y), size, color, paper, turn):
            place = f"translate({x - size / 2:.2f} {y - size / 2:.2f}) scale({size / 24:.4f})"
            return f'<g transform="{place}">{art_markup(name, color, paper, turn)}</g>'
    side = shape.size
    squares = (f"M{int(x)} {int(y)}h{side}v{side}h-{side}z" for x, y in shape.pairs())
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
    """The letters' outlines, under clear text that can be selected, searched and read aloud."""
    font, words = text.font, text.text.strip(" ")
    if not words:
        return ""
    x, uses = 0.0, ""
    for character in text.text:
        drawn, width = letter_of(character, font.bold, font.mono)
        if drawn != " ":
            uses += f'<use xlink:href="#{_letter_id(drawn, font)}" x="{x:.0f}"/>'
        x += width * _UNITS
    size = font.size / _UNITS
    place = f'transform="translate({text.x:.2f} {text.baseline:g}) scale({size:g} {-size:g})"'
    halo = ""
    if text.halo:
        edge = f'stroke="{hex_color(text.halo)}" stroke-width="{4 / size:.0f}"'
        halo = f'<g {place} {edge} stroke-linejoin="round" fill="none">{uses}</g>'
    left = text.x + text_width(text.text[: text.text.index(words)], font)
    return (
        f"<g>{halo}<g {place} {_fill(text.color)}>{uses}</g>"
        f'<text x="{left:.2f}" y="{text.baseline:g}" font-size="{font.size:g}" fill-opacity="0" '
        f'textLength="{text_width(words, font):.2f}">{escape(printable(words))}</text></g>'
    )


def _letter_id(character: str, font: Font) -> str:
    return f"{'mono' if font.mono else 'sans'}{'-bold' * font.bold}-{ord(character):x}"


def _letter_outlines(panes: Sequence[Pane]) -> str:
    texts = [shape for pane in panes for shape in pane.shapes if isinstance(shape, shapes.Text)]
    used = {
        _letter_id(drawn := letter_of(character, *text.font[1:])[0], text.font): (drawn, text.font)
        for text in texts
        for character in text.text.replace(" ", "")
    }
    paths = (
        f'<path id="{name}" d="{outline(drawn, bold=bold, mono=mono)}"/>'
        for name, (drawn, (_, bold, mono)) in used.items()
    )
    return "\n".join(["<defs>", *paths, "</defs>"])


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
