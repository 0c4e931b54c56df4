"""Laying out code with its live comments."""

from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.kit.snippets import Code, comments
from demo.render.fonts import text_width
from demo.render.shapes import Rect
from demo.render.sheet import Hotspot, Sheet
from demo.render.theme import Color, Font
from demo.render.wrapping import wrap_plain
from demo.state.actions import CopyCode
from demo.state.camera import Box
from demo.state.focus import OnButton


def add_code(sheet: Sheet, snippet: Code, index: int) -> None:
    style, theme = sheet.style, sheet.theme
    link = style.font(14, bold=True)
    width = text_width("Copy", link)
    box = Box(sheet.right - width, sheet.y, width, link.line_height)
    sheet.text("Copy", box, link, style.color(Ink.PLAYER))
    sheet.hotspots.append(Hotspot(OnButton(CopyCode(index)), box.grown(4)))
    sheet.flow((Span(snippet.caption, Ink.MUTED),), style.font(14), less=width + 10)
    sheet.gap(4)

    remarks, about_floats = comments(snippet)
    card = sheet.begin_card(10)
    is_fix = any(line.change for line in snippet.lines)
    gutter = round(9 * style.scale) if is_fix else 0
    sheet.left, sheet.width = sheet.left + gutter, sheet.width - gutter
    font = _fitting_font(sheet, snippet)
    pairs = list(zip(snippet.lines, remarks, strict=True))
    widest_code = max((text_width(f"{line.code}  ", font) for line, r in pairs if r), default=0)
    for line, remark in pairs:
        start, top = len(sheet.shapes), sheet.y
        code_width, remark_width = text_width(f"{line.code} ", font), text_width(remark, font)
        if remark and code_width + remark_width <= sheet.width:
            x = max(code_width, min(widest_code, sheet.width - remark_width))
            strip = Box(sheet.left + x, top, 0, font.line_height + 1)
            sheet.text(remark, strip, font, theme.code_comment)
            remark = ""
        is_comment = line.code.lstrip().startswith("#")
        _add_wrapped(sheet, line.code, font, theme.code_comment if is_comment else theme.code_text)
        if remark:
            _add_wrapped(sheet, f"  {remark}", font, theme.code_comment)
        if line.change:
            strip = Box(sheet.left - gutter - 6, top, sheet.width + gutter + 12, sheet.y - top)
            sheet.shapes.insert(
                start, Rect(strip, theme.code_added if line.change == "+" else theme.code_removed)
            )
            sheet.text(
                line.change, Box(strip.x + 2, top, 0, font.line_height + 1), font, theme.code_text
            )
    sheet.left, sheet.width = sheet.left - gutter, sheet.width + gutter
    sheet.end_card(card, theme.code, None)
    if about_floats:
        sheet.gap(4)
        sheet.prose(Span(about_floats, Ink.MUTED), 14)


def _fitting_font(sheet: Sheet, snippet: Code) -> Font:
    """A little smaller, if that keeps every line whole: Python broken across lines is wrong."""
    fonts = [sheet.style.font(size, mono=True) for size in (13.5, 13, 12.5, 12)]
    longest = max((line.code for line in snippet.lines), key=len)
    return next((font for font in fonts if text_width(longest, font) <= sheet.width), fonts[0])


def _add_wrapped(sheet: Sheet, text: str, font: Font, color: Color) -> None:
    rows = wrap_plain(text, font, sheet.width)
    hang = 0.0
    if len(rows) > 1:  # continued lines hang, so they do not read as new statements
        hang = text_width(" " * min(len(text) - len(text.lstrip()) + 2, 6), font)
        rows[1:] = wrap_plain(text[len(rows[0]) :].lstrip(), font, sheet.width - hang)
    for index, row in enumerate(rows):
        strip = Box(sheet.left + (hang if index else 0), sheet.y, 0, font.line_height + 1)
        sheet.text(row, strip, font, color)
        sheet.y = strip.bottom
