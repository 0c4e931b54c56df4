"""Laying out code with its live comments."""

from demo.kit.comments import commentary, signs_explained
from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.kit.samples import DIALECTS, Code
from demo.render.fonts import text_width
from demo.render.shapes import Rect
from demo.render.sheet import Button, Hotspot, Sheet
from demo.render.source import add_wrapped
from demo.render.theme import Font
from demo.state.actions import ChooseDialect, Command
from demo.state.camera import Box
from demo.state.focus import OnButton

# In characters: a comment with one value, and each further value.
_USUAL_COMMENT, _USUAL_VALUE = 9, 6


def add_code(sheet: Sheet, code: Code) -> None:
    style, theme = sheet.style, sheet.theme
    _add_heading(sheet, code)
    sheet.gap(4)

    remarks, about_floats = commentary(code)
    card = sheet.begin_card(10)
    is_fix = any(line.change for line in code.lines)
    gutter = round(9 * style.scale) if is_fix else 0
    sheet.left, sheet.width = sheet.left + gutter, sheet.width - gutter
    font = _fitting_font(sheet, code, remarks)
    pairs = list(zip(code.lines, remarks, strict=True))
    widest_code = max((text_width(f"{line.code}  ", font) for line, r in pairs if r), default=0)
    column = min(widest_code, sheet.width - max(text_width(remark, font) for remark in remarks))
    for line, remark in pairs:
        start, top = len(sheet.shapes), sheet.y
        code_width, remark_width = text_width(f"{line.code} ", font), text_width(remark, font)
        if remark and code_width + remark_width <= sheet.width:
            x = max(code_width, column)
            strip = Box(sheet.left + x, top, 0, font.line_height + 1)
            sheet.text(remark, strip, font, theme.code_comment)
            remark = ""
        is_comment = line.code.lstrip().startswith("#")
        add_wrapped(sheet, line.code, font, theme.code_comment if is_comment else theme.code_text)
        if remark:
            add_wrapped(
                sheet,
                f"{' ' * (len(line.code) - len(line.code.lstrip()))}  {remark}",
                font,
                theme.code_comment,
            )
        sheet.end_row(line, top)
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
    for footnote in filter(None, (about_floats, signs_explained(code.source))):
        sheet.gap(4)
        sheet.write(footnote, 14, Ink.MUTED)


def _add_heading(sheet: Sheet, code: Code) -> None:
    """The caption, the dialects and Copy share a row if there is room."""
    style, link, font = sheet.style, sheet.style.font(14, bold=True), sheet.style.font(14)
    tabs = Sheet(style._replace(scale=0.86 * style.scale), sheet.left, sheet.width, sheet.y)
    buttons = [
        Button(DIALECTS[dialect], ChooseDialect(dialect), chosen=dialect == code.dialect)
        for dialect in code.dialects
        if len(code.dialects) > 1
    ]
    caption, copy = text_width(code.caption, font) + 8, text_width("Copy", link)
    room = sheet.width - caption - copy - sum(tabs.button_width(each.text) + 6 for each in buttons)
    shares_a_row = buttons and room >= 0
    row = Box(
        sheet.left, sheet.y, sheet.width, tabs.button_height if shares_a_row else font.line_height
    )
    if shares_a_row:
        sheet.text(code.caption, row, font, style.color(Ink.MUTED))
    else:
        sheet.flow((Span(code.caption, Ink.MUTED),), font, less=copy + 10)
        tabs.y = sheet.y + 3
    if buttons:
        tabs.buttons(buttons, caption if shares_a_row else 0)
        sheet.take(tabs)
    box = row._replace(x=row.right - copy, w=copy)
    sheet.text("Copy", box, link, style.color(Ink.PLAYER))
    sheet.hotspots.append(Hotspot(OnButton(Command.COPY), box.grown(2)))


def _fitting_font(sheet: Sheet, code: Code, remarks: list[str]) -> Font:
    """A little smaller, if that keeps every line whole: Python broken across lines is wrong."""
    fonts = [sheet.style.font(size, mono=True) for size in (13.5, 13, 12.5, 12)]
    # A comment's length changes during a drag, so a usual length for its values stands in for it.
    with_comment = max(
        len(line.code) + (_USUAL_COMMENT + _USUAL_VALUE * remark.count(",") if remark else 0)
        for line, remark in zip(code.lines, remarks, strict=True)
    )
    if fitting := [font for font in fonts if text_width("0" * with_comment, font) <= sheet.width]:
        return fitting[0]
    longest = max(len(line.code) for line in code.lines)
    # Where even the smallest must break its lines, as with large text, it may as well be large.
    return fonts[-1] if text_width("0" * longest, fonts[-1]) <= sheet.width else fonts[0]
