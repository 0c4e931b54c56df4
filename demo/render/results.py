"""Laying out a class's homework results, or one pupil's."""

from demo.errors import printable
from demo.homework.marks import Pupil, Results, pupils_in_words
from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.missions import full_name, missions
from demo.render.class_table import add_table
from demo.render.panel.question import add_prompt
from demo.render.shapes import Rect
from demo.render.sheet import Button, Hotspot, Sheet
from demo.render.source import LONGEST_LINE, add_source
from demo.state.actions import Action, Command, ProjectQuestion, ShowPupil
from demo.state.answers import answer_text
from demo.state.camera import Box
from demo.state.dialogs import ResultsTable
from demo.state.focus import OnButton

_MOST_MISSED, _MOST_MISTAKES, _MOST_PASSED_OVER, _MOST_LINES = 3, 5, 40, 60


def add_results(sheet: Sheet, table: ResultsTable) -> None:
    results = table.results
    if table.pupil is not None:
        _add_a_pupil(sheet, results.pupils[table.pupil], table.is_marked_again)
        return
    summary = (
        f"It has {results.homework.contents}. {pupils_in_words(len(results.pupils))} handed it in."
    )
    if count := len(results.passed_over):
        were = "1 file was" if count == 1 else f"{count} files were"
        summary += f" {were} passed over, as the foot of this page explains."
    sheet.write(summary, 15.5, Ink.MUTED)
    sheet.gap(8)
    buttons = [Button("Save as CSV…", Command.SAVE_TABLE)]
    if results.homework.missions:
        buttons.append(Button("Mark the missions again…", Command.MARK_AGAIN))
    sheet.buttons([*buttons, Button("Open a folder…", Command.OTHER_RESULTS)])
    _add_what_went_wrong(sheet, results)
    sheet.heading("Each pupil. Click one to see their tries and their code.")
    _add_table(sheet, results)
    if results.homework.missions:
        sheet.gap(4)
        sheet.write(_whose_verdicts(table.is_marked_again), 14, Ink.MUTED)
    if results.passed_over:
        sheet.heading("Passed over")
    for name, why in results.passed_over[:_MOST_PASSED_OVER]:
        sheet.write(f"{name}, because {why}.", 14.5)
    if (more := len(results.passed_over) - _MOST_PASSED_OVER) > 0:
        sheet.write(f"There are {more} more. The command “hypotenuse results” lists them.", 14.5)


def _whose_verdicts(is_marked_again: bool) -> str:
    if is_marked_again:
        return "The missions have been marked again on this computer."
    return "Missions were marked on the pupils' own computers, and have not been marked again here."


def _add_what_went_wrong(sheet: Sheet, results: Results) -> None:
    missed = results.most_missed(_MOST_MISSED)
    if missed:
        sheet.heading(
            "Most often wrong at first. Click one to put it on the projector, where Page Down "
            "shows each step and Esc leaves."
        )
    across = max(1, min(_MOST_MISSED, int(sheet.width // (280 * sheet.style.scale))))
    width = (sheet.width + 10) // across
    for start in range(0, len(missed), across):
        top, cards = sheet.y + (8 if start else 0), []
        for index, each in enumerate(missed[start : start + across]):
            card = Sheet(sheet.style, sheet.left + index * width + 11, width - 32, top + 8)
            card.write(f"Question {each.number}: {pupils_in_words(each.pupils)}", 16, bold=True)
            add_prompt(card, each.example.question.prompt, 14, bold=False)
            cards.append((card, ProjectQuestion(each.number)))
        sheet.y = max(card.y for card, _ in cards) + 9
        for card, action in cards:
            box = Box(card.left - 11, top, width - 10, sheet.y - top)
            sheet.shapes += [Rect(box, sheet.theme.panel, 8, sheet.theme.border), *card.shapes]
            sheet.hotspots.append(Hotspot(OnButton(action), box))
    if mistakes := results.commonest_mistakes(_MOST_MISTAKES):
        sheet.heading("The commonest mistakes, in the words that the pupils were shown")
    for name, count in mistakes:
        spans = Span(f"{pupils_in_words(count)} ", bold=True), Span(f"in {printable(name)}")
        sheet.flow(spans, sheet.style.font(15))


def _add_table(sheet: Sheet, results: Results) -> None:
    homework, columns = results.homework, {"Name": 3.0}
    if homework.length:
        columns |= {"Right first time": 2, "Right in the end": 2, "Missed at first": 3}
    if homework.missions:
        columns["Missions"] = 3.5
    rows: dict[Action, list[str]] = {}
    for index, pupil in enumerate(results.pupils):
        cells = rows[ShowPupil(index)] = [pupil.work.name]
        if homework.length:
            cells += [f"{n} of {homework.length}" for n in (pupil.score, pupil.right_in_the_end)]
            cells.append(", ".join(f"Q{number}" for number in pupil.missed) or "none")
        if homework.missions:
            cells.append(", ".join(f"{id}: {w.verdict}" for id, w in pupil.work.missions.items()))
    add_table(sheet, columns, rows)


def _add_a_pupil(sheet: Sheet, pupil: Pupil, is_marked_again: bool) -> None:
    sheet.write(f"{pupil.work.name}, from {pupil.file}", 17)
    sheet.gap(8)
    sheet.buttons([Button("Back to the class", Command.RESULTS)])
    font = sheet.style.font(15)
    for number, asked in enumerate(pupil.work.questions, 1):
        sheet.heading(f"Question {number}")
        add_prompt(sheet, asked.question.prompt, 15, bold=False)
        sheet.write(f"The right answer: {answer_text(asked.question)}", 15, Ink.MUTED)
        for index, (is_right, mistake) in enumerate(pupil.verdicts[number - 1]):
            verdict, ink = ("right", Ink.GOOD) if is_right else ("wrong", Ink.ENEMY)
            mark = Span(f"Try {index + 1} was {verdict}: {asked.tries[index]}", ink, True)
            sheet.flow((mark, Span(f"   {mistake}", Ink.MUTED)), font)
        if not asked.tries:
            sheet.write("It was not tried.", 15, Ink.ENEMY)
    for name, written in pupil.work.missions.items():
        sheet.heading(f"{full_name(missions()[name])}: {written.verdict}")
        sheet.write(printable(written.mistake) or _whose_verdicts(is_marked_again), 15, Ink.MUTED)
        if written.code:
            _add_code(sheet, written.code)


def _add_code(sheet: Sheet, code: str) -> None:
    lines = code.rstrip().expandtabs(4).splitlines()
    add_source(sheet, lines[:_MOST_LINES], 1)
    if len(lines) > _MOST_LINES or any(len(line) > LONGEST_LINE for line in lines):
        sheet.write("This is not all of it. The rest is in the pupil's file.", 14, Ink.ENEMY, True)
