"""Hiding a figure's answers, for a class to predict them one step at a time."""

import re
from dataclasses import replace
from typing import Any

from demo.model.blocks import (
    Bars,
    Block,
    Formula,
    Line,
    NumberLines,
    Paragraph,
    Row,
    Table,
    Verdict,
    Working,
)
from demo.model.figure import Figure
from demo.model.inks import Ink
from demo.model.marks import Dots, Mark
from demo.model.phrases import GIVEN, VERDICT, Phrase, Span
from demo.model.snippets import Code


def steps_of(figure: Figure) -> list[str]:
    """The steps of the working, in order. The last one reveals everything."""
    named = [
        phrase.step
        for block in figure.blocks
        if isinstance(block, Working)
        for line in block.lines
        for phrase in (line.partial, line.phrase)
        if phrase
    ]
    return [*(step for step in dict.fromkeys(named) if step not in (GIVEN, VERDICT)), VERDICT]


def conceal(figure: Figure, revealed: int) -> Figure:
    """The figure with only its first few steps shown."""
    steps = steps_of(figure)
    if revealed >= len(steps):
        return figure
    shown = {GIVEN, *steps[:revealed]}
    marks = (_mark(mark, shown) for mark in figure.marks if mark.step in shown)
    blocks = (_block(block, shown, steps[revealed]) for block in figure.blocks)
    return replace(
        figure,
        marks=tuple(marks),
        blocks=tuple(filter(None, blocks)),
        readings=list,
        waiting=tuple(steps[revealed:]),
    )


def _masked(value: Any, shown: set[str]) -> Any:
    """The value with every phrase in it, however deep, masked until its step."""
    if isinstance(value, Phrase):
        return value if value.step in shown else Phrase(value.hidden)
    if not isinstance(value, tuple) or not value or isinstance(value[0], float | int):
        return value
    parts = [_masked(part, shown) for part in value]
    return value._make(parts) if hasattr(value, "_make") else tuple(parts)


def _mark(mark: Mark, shown: set[str]) -> Mark:
    masked: Mark = mark._replace(lit=()) if isinstance(mark, Dots) else _masked(mark, shown)
    return masked


def _line(line: Line, shown: set[str], coming: str) -> Line:
    phrase = line.partial if line.partial and line.phrase.step not in shown else line.phrase
    # "3 × 4 = ?" may quote earlier answers, so it waits until it is the next to be asked.
    quotes_numbers = any(re.search("[0-9]", span.text) for span in phrase.hidden)
    if quotes_numbers and (phrase.step != coming or coming == VERDICT):
        phrase = phrase._replace(hidden=(Span("?"),))
    return Line(line.label, phrase)


def _block(block: Block, shown: set[str], coming: str) -> Block | None:
    match block:
        case Code() if block.step in shown:
            lines = (line._replace(result=None, marked=False) for line in block.lines)
            return block._replace(lines=tuple(lines))
        case Table(row=row):

            def masked_row(index: int) -> Row:
                return Row(*_masked(row(index), shown))

            return block._replace(row=masked_row)
        case Working():
            so_far = tuple(_line(line, shown, coming) for line in block.lines)
            return Working(_masked(so_far, shown), block.verdict and Verdict("?", Ink.MUTED))
        case Formula(caption, phrase):
            block = Formula(*_line(Line(caption, phrase), shown, coming)[:2])
        case NumberLines() | Bars() | Code():
            return block if block.step in shown else None
        case Paragraph(phrase=phrase) if phrase.step not in shown and not phrase.hidden:
            return None
    masked: Block = _masked(block, shown)
    return masked
