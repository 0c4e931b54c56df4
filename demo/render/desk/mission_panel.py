"""Laying out a mission's panel: the task, the editor, the verdict, the hints and the stars."""

from demo.kit.inks import Ink
from demo.kit.lesson import find_lesson
from demo.kit.phrases import Span
from demo.missions import number_of
from demo.missions.answers import call_in_words, evidence, roots_in_words
from demo.missions.lineup import is_written
from demo.missions.messages import Marking, Mistake, Report
from demo.missions.mission import Mission
from demo.render.desk.editor import add_editor
from demo.render.shapes import Art
from demo.render.sheet import Button, Sheet
from demo.state.actions import Command, OpenMission
from demo.state.camera import Box
from demo.state.desk import Desk, Writing, stars_of, suggested
from demo.state.focus import OnEditor
from demo.state.session import Session
from demo.state.shortcuts import as_labelled

_MOST_LINES_PRINTED, _LONGEST_LINE_PRINTED = 5, 120
_GOLD = (251, 191, 36)


def fill_mission_panel(sheet: Sheet, session: Session, desk: Desk, view: Box) -> None:
    mission, writing = desk.mission, desk.writing
    assert mission and writing
    # While a wrong answer is being played, what is wrong with it waits.
    report = None if desk.seconds_to_freeze else desk.report
    is_current = desk.reported_on == writing.editor.text
    sheet.gap(13)
    sheet.write(_title(desk, mission), 20, bold=True)
    sheet.gap(2)
    sheet.with_code(mission.task, 15.5, Ink.MUTED)
    sheet.gap(8)
    mistake = (report and report.mistake) or desk.crash
    values, bad_line = (report.values if report else {}), mistake and mistake.line
    is_focused = session.focus == OnEditor() and not session.dialog
    shown = (values, bad_line) if is_current else ({}, None)
    add_editor(sheet, writing.editor, view, *shown, is_focused=is_focused)
    sheet.gap(8)
    _add_buttons(sheet, mission, writing)
    if writing.trouble:
        sheet.gap(6)
        sheet.write(writing.trouble, 14, Ink.ENEMY)
    top = sheet.y
    if isinstance(desk.order, Marking) and not desk.report:
        add_card(sheet, Ink.MUTED, "Running…")
    elif desk.seconds_to_freeze:
        add_card(sheet, Ink.MUTED, "Not yet. Watch what your code does…")
    elif report and not (mistake or is_current):
        add_card(sheet, Ink.MUTED, "It worked before you changed it.", "Run it to test it again.")
    elif report or mistake:
        _add_verdict(sheet, session, mission, report, mistake)
        if not is_current:
            sheet.gap(4)
            sheet.write("That was before you changed it. Run it to test it again.", 14, Ink.MUTED)
    sheet.latest = Box(sheet.left, top, sheet.width, sheet.y - top)
    if report and report.printed:
        _add_printed(sheet, report.printed)
    _add_hints(sheet, mission, writing)
    best = stars_of(mission, session.settings)
    _add_stars(sheet, mission, desk.report.stars if desk.report else best, best)
    sheet.gap(8)
    if _is_homework(session, mission):
        sheet.link("This is part of your homework. See all of it", Command.HOMEWORK)
        sheet.gap(4)
    lesson = find_lesson(session.lessons, mission.lesson.partition("/")[0])
    sheet.link(f"Open the {lesson.title} lesson on these numbers", Command.MISSION_LESSON)
    sheet.gap(4)
    saved = "Not saved" if writing.trouble else "Saved"
    sheet.link(f"{saved} as {mission.file_name}. See where", Command.SHOW_FILE)
    sheet.gap(12)


def _is_homework(session: Session, mission: Mission) -> bool:
    return bool(session.homework and mission.id in session.homework.missions)


def _title(desk: Desk, mission: Mission) -> str:
    """The problem is the stub's. Other wrong code may go wrong in quite another way."""
    if desk.report and desk.report.grade == "right":
        return mission.success
    is_theirs = isinstance(desk.order, Marking) and is_written(mission, desk.reported_on)
    if is_theirs and desk.report:
        return f"Your {mission.id} function is not right yet"
    return f"Your code for {mission.id}" if is_theirs or not desk.order else mission.problem


def _add_buttons(sheet: Sheet, mission: Mission, writing: Writing) -> None:
    buttons = [Button(as_labelled("Run   Ctrl+Enter"), Command.RUN, is_main=True)]
    if (shown := writing.hints_shown) <= (count := len(mission.hints)):
        text = f"Show hint {shown + 1} of {count}" if shown < count else "Show the solution"
        buttons.append(Button(text, Command.MISSION_HINT))
    if is_written(mission, writing.editor.text):
        buttons.append(Button("Start again", Command.START_AGAIN))
    sheet.buttons(buttons)


def add_card(
    sheet: Sheet, ink: Ink, headline: str, *paragraphs: str, button: Button | None = None
) -> None:
    sheet.gap(10)
    card = sheet.begin_card(11)
    sheet.write(headline.replace("`", ""), 17, ink, bold=True)
    for paragraph in filter(None, paragraphs):
        sheet.gap(3)
        sheet.with_code(paragraph, 15.5)
    if button:
        sheet.gap(7)
        sheet.buttons([button])
    sheet.end_card(card, sheet.theme.tint(ink, 0.09), None)


def _add_verdict(
    sheet: Sheet, session: Session, mission: Mission, report: Report | None, mistake: Mistake | None
) -> None:
    if mistake:
        is_almost = report and report.grade == "almost"
        line = f"Line {mistake.line}: " if mistake.line else ""
        headline = f"{'Almost. ' if is_almost else '× '}{line}{mistake.headline}"
        ink, case = Ink.DX if is_almost else Ink.ENEMY, evidence(mission, report) if report else ""
        add_card(sheet, ink, headline, mistake.advice, case)
    elif report and report.case:
        button = Button("Play your game", Command.YOUR_GAME, is_main=True)
        if _is_homework(session, mission):
            button = Button("Back to your homework", Command.NEXT_QUESTION, is_main=True)
        elif following := suggested(session.settings, mission):
            text = f"Next: mission {number_of(following)}, {following.title}"
            button = Button(text, OpenMission(following.id), is_main=True)
        roots = f"{roots_in_words(report.roots)} For the third star, take none." * bool(
            report.roots
        )
        given = call_in_words(mission, report.case)
        values = f"The values beside your lines are from a test with {given}."
        add_card(sheet, Ink.GOOD, "✓ It works.", roots, values * bool(report.values), button=button)


def _add_printed(sheet: Sheet, printed: str) -> None:
    lines = printed.expandtabs().splitlines()
    shown = [line[:_LONGEST_LINE_PRINTED] for line in lines[:_MOST_LINES_PRINTED]]
    sheet.gap(8)
    sheet.write("Your code printed:", 14, Ink.MUTED)
    _add_listing(sheet, "\n".join(shown + ["…"] * (shown != lines)))


def _add_listing(sheet: Sheet, text: str) -> None:
    sheet.gap(3)
    card, font = sheet.begin_card(8), sheet.style.font(14, mono=True)
    for line in text.splitlines():
        sheet.flow((Span(line or " "),), font, hang=4 * font.size)
    sheet.end_card(card, sheet.theme.paper, sheet.theme.border)


def _add_hints(sheet: Sheet, mission: Mission, writing: Writing) -> None:
    top = sheet.y
    for number, hint in enumerate(mission.hints[: writing.hints_shown], 1):
        top = sheet.y
        sheet.gap(8)
        sheet.with_code(f"`Hint {number}.` {hint}", 15.5)
    if writing.hints_shown > len(mission.hints):
        top = sheet.y
        sheet.gap(8)
        sheet.write("This is one solution. Type it in yourself, so that it sticks.", 15.5)
        _add_listing(sheet, mission.solution)
    sheet.last_hint = Box(sheet.left, top, sheet.width, sheet.y - top)


def _add_stars(sheet: Sheet, mission: Mission, won: int, best: int) -> None:
    style, font = sheet.style, sheet.style.font(15.5)
    sheet.gap(8)
    for index, text in enumerate(mission.stars):
        sheet.gap(5)
        text += " (won before)" * (won <= index < best)
        size, fill = 22 * style.scale, _GOLD if index < won else sheet.theme.panel
        at = sheet.left + size / 2, sheet.y + font.line_height / 2
        sheet.shapes.append(Art("star", at, size, style.color(Ink.DX), fill))
        sheet.flow((Span(text, Ink.TEXT if index < won else Ink.MUTED),), font, indent=size + 8)
