"""Laying out the key: a grid of every version's answers, and then their working."""

import re
from collections.abc import Iterator, Sequence

from demo.kit.blocks import Table, Working
from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.render.fonts import text_width
from demo.render.shapes import Pane
from demo.render.theme import PRINTED, Font
from demo.worksheets.layouts import Layout
from demo.worksheets.paging import Group, Section, paged, with_footers
from demo.worksheets.questions import Question, Version
from demo.worksheets.strips import (
    Strip,
    flowed,
    number_width,
    numbered,
    one_line,
    overlaid,
    paragraphs,
    rule,
    stacked,
)
from demo.worksheets.tables import table_bands

# A longer answer of the teacher's is left out of the grid, and is found with its working.
_LONGEST_IN_THE_GRID = 48
_BETWEEN_STEPS = "     "


def key_pages(versions: Sequence[Version], title: str, layout: Layout) -> Iterator[Pane]:
    heading = paragraphs(f"{title}: answers", Font(layout.text + 10, bold=True), layout.width)
    working = _working_of(versions, layout)
    sections = [
        Section([[*heading, Strip(4)]]),
        Section(_grid(versions, layout), layout.text),
        Section(list(working), layout.key_text * (0.5 if layout.is_compact else 1), layout.columns),
    ]
    return with_footers(paged(sections, layout), "", versions[0].seed, layout)


def _grid(versions: Sequence[Version], layout: Layout) -> list[Group]:
    if len(versions) == 1 and not any(question.answer for question in versions[0].questions):
        return []
    in_version_a = {id(each.document): n for n, each in enumerate(versions[0].questions, start=1)}

    def cell(question: Question) -> str:
        if question.made_up or 0 < len(question.answer) <= _LONGEST_IN_THE_GRID:
            return " ".join(question.answer.split())
        number = in_version_a[id(question.document)]
        return f"See A{number}" if len(versions) > 1 else "See below"

    titles = ["Question", *(str(number + 1) for number in range(len(versions[0].questions)))]
    rows = [
        [
            f"Version {version.letter}" if version.letter else "Answer",
            *map(cell, version.questions),
        ]
        for version in versions
    ]
    bands = table_bands(titles, rows, Font(layout.key_text + layout.is_compact), layout.width)
    return [[*band, Strip(layout.text // 2)] for band in bands]


def _working_of(versions: Sequence[Version], layout: Layout) -> Iterator[Group]:
    """A teacher's scene is the same in every version, so it is worked only in the first."""
    font, bold = Font(layout.key_text), Font(layout.key_text + 2, bold=True)
    # A class's compact key leaves the wording to the sheets.
    has_wording = len(versions) == 1 or not layout.is_compact
    for version in versions:
        width = layout.column_width - number_width(font, version.letter)
        name = f"Working for version {version.letter}" if version.letter else "Working"
        heading = [one_line(name, bold).lowered(4), rule(layout.column_width), Strip(6)]
        for number, question in enumerate(version.questions, start=1):
            if question.made_up or version is versions[0]:
                strips = _worked(question, font, width, layout, has_wording=has_wording)
                yield [*heading, *numbered(number, font, strips, version.letter)]
                heading = []


def _worked(
    question: Question, font: Font, width: float, layout: Layout, *, has_wording: bool
) -> list[Strip]:
    strips, document = [], question.document
    if has_wording or not question.made_up:
        strips += paragraphs(question.wording, font, width, Ink.MUTED)
    if question.answer:
        strips += _answer(question, font, width)
    if len(document.roster) > 1 and not question.made_up:
        strips += paragraphs(
            f"The working is for {document.roster[document.selected].name}.", font, width, Ink.MUTED
        )
    # A lesson works through one triangle, so a question about several has its own working.
    made_up = question.made_up
    has_its_own = made_up and made_up.conclusion and len(made_up.triangles) > 1
    for block in () if has_its_own else document.figure().panel:
        if isinstance(block, Working):
            # The lesson's verdict is beside the point of a question that asks for a number.
            is_a_number = made_up and not made_up.choices
            working = block._replace(verdict=None) if is_a_number else block
            strips += _steps(working, font, width, packed=layout.is_compact)
        elif isinstance(block, Table) and not made_up:
            strips += _table(block, font, width)
    if made_up and made_up.conclusion:
        strips += paragraphs(made_up.conclusion, font, width)
    if document.notes:
        strips += [Strip(4), *paragraphs(f"Your notes: {document.notes}", font, width, Ink.MUTED)]
    return strips


def _answer(question: Question, font: Font, width: float) -> list[Strip]:
    """The teacher's own answer is shaded, as the lesson's working may end on something else."""
    bold = font._replace(bold=True)
    if question.made_up:
        return paragraphs(f"Answer: {question.answer}", bold, width)
    rows = paragraphs(f"Your answer: {question.answer}", bold, width - 12)
    shaded = [overlaid(rule(width, PRINTED.steel, row.height), row.indented(6)) for row in rows]
    return [Strip(3), *shaded, Strip(3)]


def _steps(working: Working, font: Font, width: float, *, packed: bool) -> list[Strip]:
    """When packed, short steps share a row."""
    steps: list[list[Span]] = []
    for line in working.lines:
        text = re.sub(" +", " ", line.phrase.text.strip())
        if line.struck:
            continue
        if steps and text.startswith(("=", "≈")):
            steps[-1].append(Span(f" {text}"))
        else:
            name = line.label and (
                f"{line.label} " if line.label.endswith("?") else f"{line.label}: "
            )
            steps.append([Span(name, Ink.MUTED), Span(text)])
    if working.verdict:
        steps.append([Span(working.verdict.text)])
    rows: list[list[Span]] = []
    for step in steps:
        joined = [*rows[-1], Span(_BETWEEN_STEPS), *step] if rows and packed else []
        if joined and text_width("".join(span.text for span in joined), font) <= width:
            rows[-1] = joined
        else:
            rows.append(step)
    return [strip for row in rows for strip in flowed(row, font, width, hang=font.size)]


def _table(table: Table, font: Font, width: float) -> list[Strip]:
    rows = [
        [f"{row.name} ({row.tag.text})" if row.tag else row.name, *(c.text for c in row.cells)]
        for row in map(table.row, range(table.size))
    ]
    bands = table_bands(table.columns, rows, font, width) if rows else []
    return [strip for first, *rest in bands for strip in (stacked([Strip(6), first]), *rest)]
