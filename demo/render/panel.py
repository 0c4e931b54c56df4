"""Laying out the panel: the question, the challenge, then the figure's blocks."""

from demo.model import blocks
from demo.model.blocks import Do, Option
from demo.model.camera import Box
from demo.model.figure import Figure
from demo.model.inks import Ink
from demo.model.numbers import show
from demo.model.phrases import Span
from demo.model.session import Attempt, Session
from demo.model.snippets import Code
from demo.render.charts import add_bars, add_number_lines
from demo.render.listing import add_code
from demo.render.painter.fonts import text_width
from demo.render.shapes import Rect
from demo.render.sheet import Hotspot, Scrolled, Sheet
from demo.render.table import add_table
from demo.render.theme import Style


def lay_out_panel(session: Session, figure: Figure, box: Box, style: Style) -> Scrolled:
    offset, margin = round(session.page.scroll), round(12 + 6 * style.scale)
    while True:
        sheet = Sheet(style, box.x + margin, box.w - 2 * margin, box.y - offset)
        _fill(sheet, session, figure)
        most = max(0, sheet.y + offset - box.bottom)
        if offset <= most:
            return Scrolled(sheet, box, offset, most)
        offset = round(most)  # the content has shrunk


def _fill(sheet: Sheet, session: Session, figure: Figure) -> None:
    sheet.gap(13)
    if session.attempt:
        _add_challenge(sheet, session, session.attempt)
    elif title := session.page.document.title:
        sheet.write(title, 20, bold=True)
        if title.casefold() != figure.question.casefold():
            sheet.write(figure.question, 15, Ink.MUTED)
    else:
        sheet.write(figure.question, 20, bold=True)
        sheet.gap(2)
        sheet.write(figure.intro, 15, Ink.MUTED)
    snippets = 0
    for block in figure.blocks:
        sheet.gap(10)
        match block:
            case blocks.Working():
                _add_working(sheet, block)
            case blocks.Paragraph():
                sheet.flow(block.phrase.spans, sheet.style.font(15))
            case blocks.Formula():
                sheet.write(block.caption, 14, Ink.MUTED)
                sheet.flow(block.phrase.spans, sheet.style.font(15.5, mono=True))
            case blocks.Table():
                add_table(sheet, block)
            case blocks.Slider():
                _add_slider(sheet, block)
            case blocks.Buttons():
                _add_buttons(sheet, block)
            case blocks.NumberLines():
                add_number_lines(sheet, block)
            case blocks.Bars():
                add_bars(sheet, block)
            case Code():
                add_code(sheet, block, snippets)
                snippets += 1
    if session.page.document.title and not session.attempt:
        sheet.gap(10)  # a teacher's title has the top, so the introduction comes last
        sheet.write(figure.intro, 15, Ink.MUTED)
    sheet.gap(12)


def _add_working(sheet: Sheet, working: blocks.Working) -> None:
    style, theme = sheet.style, sheet.theme
    small, mono = style.font(14), style.font(16, mono=True)
    card = sheet.begin_card(10)
    indent = max((text_width(line.label, small) for line in working.lines), default=0) + 14
    if sheet.width - indent < text_width("0" * 19, mono):
        indent = 0  # no room beside: each label goes above its line
    leads = [_lead_length(line.phrase.text) for line in working.lines]
    for line, lead in zip(working.lines, leads, strict=True):
        if indent:
            strip = Box(sheet.left + 2, sheet.y, indent, mono.line_height)
            sheet.text(line.label, strip, small, style.color(Ink.MUTED))
        elif line.label:
            sheet.write(line.label, 13, Ink.MUTED)
        spans = line.phrase.spans
        if lead >= 0 and indent:  # line up the equals signs
            pad = Span(" " * (max(leads) - lead))
            spans = (spans[0], pad, *spans[1:]) if lead else (pad, *spans)
        sheet.flow(spans, mono, indent + 2)
        sheet.gap(5)
    if verdict := working.verdict:
        sheet.gap(1)
        sheet.banner(verdict.text, style.color(verdict.ink), theme.tint(verdict.ink, 0.11))
    else:
        sheet.gap(-5)
    sheet.end_card(card, theme.paper, theme.border)


def _lead_length(text: str) -> int:
    """How far in a short name's equals sign is, or −1."""
    found = min((at for sign in "=≈" if (at := text.find(sign)) >= 0), default=-1)
    return found if found <= 5 and " " not in text[: max(found - 1, 0)] else -1


def _add_buttons(sheet: Sheet, row: blocks.Buttons) -> None:
    font = sheet.style.font(14)
    indent = text_width(row.caption, font) + 10 if row.caption else 0
    if indent:
        strip = Box(sheet.left, sheet.y, indent, sheet.button_height)
        sheet.text(row.caption, strip, font, sheet.style.color(Ink.MUTED))
    sheet.buttons(row.options, indent)


def _add_slider(sheet: Sheet, slider: blocks.Slider) -> None:
    style, theme, font = sheet.style, sheet.theme, sheet.style.font(14)
    value = f"{slider.value:,}" if isinstance(slider.value, int) else show(slider.value).text
    sheet.flow((Span(f"{slider.name}: ", Ink.MUTED), Span(value, bold=True)), font)
    knob = round(9 * style.bulk)
    box = Box(sheet.left, sheet.y, sheet.width, 2 * knob + 4)
    stop = min(range(len(slider.stops)), key=lambda i: abs(slider.stops[i] - slider.value))
    x = round(box.x + (box.w - 2 * knob) * stop / (len(slider.stops) - 1))
    color, middle = style.color(Ink.D), box.y + knob + 2
    sheet.shapes += [
        Rect(Box(box.x, middle - 3, box.w, 6), theme.border, 3),
        Rect(Box(box.x, middle - 3, x - box.x + knob, 6), color, 3),
        Rect(Box(x, middle - knob, 2 * knob, 2 * knob), theme.paper, knob, color, 2.5),
    ]
    sheet.hotspots.append(Hotspot(Do("slide", slider.path), box, slider=slider))
    sheet.y = box.bottom


def _add_challenge(sheet: Sheet, session: Session, attempt: Attempt) -> None:
    style, theme, challenges = sheet.style, sheet.theme, session.page.lesson.challenges
    index = challenges.index(attempt.challenge)
    card = sheet.begin_card(12)
    done_before = ", solved before" if session.solved_here()[index] and not attempt.solved else ""
    sheet.write(f"Challenge {index + 1} of {len(challenges)}{done_before}", 14, Ink.MUTED)
    sheet.write(attempt.challenge.prompt, 17, bold=True)
    sheet.gap(6)
    if attempt.solved:
        sheet.banner("✓ Solved", style.color(Ink.GOOD), theme.tint(Ink.GOOD, 0.12))
        sheet.gap(8)
    elif attempt.predicting:
        box = Box(
            sheet.left, sheet.y, sheet.width - sheet.button_width("Check") - 6, sheet.button_height
        )
        sheet.entry(attempt.answer, box, Do("answer"), session.entry is attempt.answer)
        sheet.y = sheet.button(box.right + 6, box.y, Option("Check", Do("check"), True)).bottom
        sheet.gap(8)
    hint = attempt.challenge.hint if attempt.hinted and not attempt.solved else ""
    for text, ink in ((attempt.feedback, Ink.ENEMY), (hint, Ink.TEXT)):
        if text:
            sheet.write(text, 15, ink)
            sheet.gap(8)
    options = [] if attempt.hinted or attempt.solved else [Option("Hint", Do("hint"))]
    if attempt.solved and all(session.solved_here()):
        options.append(Option("Next lesson", Do("next"), True))
    following = Do("challenge", (index + 1) % len(challenges))
    options.append(Option("Next", following, attempt.solved and not options))
    sheet.buttons([*options, Option("Close", Do("leave"))])
    sheet.end_card(card, theme.paper, style.color(Ink.D))
