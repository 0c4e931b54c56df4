"""Laying out what was found in one game, with the learner's own lines and their fixes."""

import textwrap

from demo.errors import as_a_sentence, printable
from demo.kit.blocks import OpenLesson
from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.render.fonts import text_width
from demo.render.sheet import Button, Sheet
from demo.render.source import add_source
from demo.state.actions import Command, CopyCode
from demo.watch.check import telling
from demo.watch.check.fixes import steps_of
from demo.watch.check.report import Remark, Report
from demo.watch.crashes import Crash
from demo.watch.live.running import Ending

_LAST_LINES_OF_A_TRACEBACK = 12


def add_ending(sheet: Sheet, ending: Ending) -> None:
    if ending.trouble:
        why = Button("See why", OpenLesson(ending.bug), is_main=True) if ending.bug else None
        _add_trouble(sheet, "The game stopped", ending.trouble, why)


def add_report(sheet: Sheet, report: Report, copied: str) -> None:
    sheet.gap(14)
    sheet.write(telling.summary(report), 17, bold=True)
    if report.is_stuck_at_the_start:
        trouble = Crash("it may be waiting at a start screen")
        button = Button("Say what starts it…", Command.START_SCREEN, is_main=True)
        _add_trouble(sheet, "Nothing in the game began to move", trouble, button)
    elif report.trouble:
        _add_trouble(sheet, "What went wrong", report.trouble)
    for finding in report.findings:
        _add_remark(sheet, finding, "× A bug", Ink.ENEMY, copied)
    if report.suspects and report.was_run:
        sheet.heading(f"{telling.about_suspects(report)}.")
    for suspect in report.suspects:
        _add_remark(sheet, suspect, "Worth a look", Ink.DX, copied)
    if report.passed:
        sheet.heading("Tested, and not found")
    for column, about in sheet.in_columns(telling.passed(report), 340):
        column.flow((Span("✓ ", Ink.GOOD), Span(about)), sheet.style.font(15), hang=16)
    for bug, note in report.passed.items():
        if note:
            sheet.gap(6)
            sheet.write(f"A note: {printable(note)}", 15)
            sheet.link("See why", OpenLesson(bug))
    if report.untested and report.was_played:
        sheet.heading("Not tested")
        for reason in telling.untested(report):
            sheet.write(printable(reason), 15, Ink.MUTED)
            sheet.gap(3)


def _add_trouble(sheet: Sheet, headline: str, crash: Crash, button: Button | None = None) -> None:
    sheet.gap(10)
    card = sheet.begin_card(12)
    sheet.write(headline, 17, Ink.ENEMY, bold=True)
    sheet.with_code(printable(as_a_sentence(crash.message)), 15.5)
    if crash.traceback:
        add_source(sheet, crash.traceback.splitlines()[-_LAST_LINES_OF_A_TRACEBACK:])
    if button:
        sheet.gap(8)
        sheet.buttons([button])
    sheet.end_card(card, sheet.theme.tint(Ink.ENEMY, 0.07), None)


def _add_remark(sheet: Sheet, remark: Remark, kind: str, ink: Ink, copied: str) -> None:
    """What is wrong is on the left, and its fix is on the right, where there is room."""
    style, (file, line) = sheet.style, remark.at
    sheet.gap(10)
    card = sheet.begin_card(12)
    sheet.write(f"{kind}: {telling.about(remark)}", 17, ink, bold=True)
    sheet.gap(4)
    is_wide = sheet.width >= 860 * style.scale
    width = sheet.width * 2 // 5 if is_wide else sheet.width
    wrong = Sheet(style, sheet.left, width, sheet.y)
    wrong.write(printable(f"On line {line} of {file}, {remark.message}"), 15.5)
    add_source(wrong, [remark.own_line], line)
    wrong.gap(8)
    wrong.buttons([Button("See why", OpenLesson(remark.bug))])
    indent = width + 20 if is_wide else 0
    fix = Sheet(
        style, sheet.left + indent, sheet.width - indent, sheet.y if is_wide else wrong.y + 10
    )
    fix.write(f"The fix: {printable(remark.fix.words)}", 15.5)
    steps = steps_of(remark.fix, file)
    for number, (instruction, lines) in enumerate(steps, 1):
        which = f"Step {number} of {len(steps)}. " if len(steps) > 1 else ""
        _add_step(fix, which + instruction, "\n".join(lines), copied)
    for part in (wrong, fix):
        sheet.take(part)
    sheet.end_card(card, sheet.theme.tint(ink, 0.06), None)


def _add_step(sheet: Sheet, instruction: str, code: str, copied: str) -> None:
    """The lines are shown without the indent that they need, which their copy keeps."""
    if spaces := len(code) - len(code.lstrip(" ")):
        instruction = f"{instruction.removesuffix(':')} this, indented by {spaces} spaces:"
    sheet.gap(6)
    text, link = "Copied" if code == copied else "Copy", Sheet(sheet.style, top=sheet.y)
    link.width = round(text_width(text, sheet.style.font(15))) + 2
    link.left = sheet.right - link.width
    link.link(text, CopyCode(code))
    sheet.flow((Span(printable(instruction)),), sheet.style.font(15, bold=True), less=link.width)
    sheet.take(link)
    add_source(sheet, textwrap.dedent(code).split("\n"))
