"""Hiding a figure's answers, for a class to predict them one step at a time."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from demo.kit.blocks import Bars, Block, Buttons, Line, NumberLines, Paragraph, Row, Table, Working
from demo.kit.figure import Figure
from demo.kit.marks import Crowd, Dots, Labelled, Mark, Token, Triangle, featured
from demo.kit.phrases import Phrase, Span
from demo.kit.samples import Code
from demo.kit.steps import ANSWER, GIVEN, LEGS, ROOT, SUM, VERDICT, Step


def steps_of(figure: Figure) -> list[Step]:
    """The steps in the order that they are revealed.

    Steps that are only in the picture come before those of the working. Then come the verdict,
    if there is one, and the teacher's answer. The lesson's last step reveals all else of its own.
    """
    named = [
        phrase.step
        for block in figure.panel
        if isinstance(block, Working)
        for line in block.lines
        for phrase in (line.partial, line.phrase)
        if phrase
    ]
    pictured = {phrase.step for mark in figure.marks for phrase in _labels_of(mark) if phrase}
    first = [step for step in (LEGS, SUM, ROOT) if step in pictured and step not in named]
    steps = [step for step in dict.fromkeys([*first, *named]) if step not in (GIVEN, VERDICT)]
    if not steps or VERDICT in named or any(map(_has_a_verdict, figure.panel)):
        steps.append(VERDICT)
    return [*steps, ANSWER] if figure.answer else steps


def _has_a_verdict(block: Block) -> bool:
    if isinstance(block, NumberLines | Bars):
        return block.step is VERDICT
    return isinstance(block, Table) or (isinstance(block, Working) and block.verdict is not None)


def _labels_of(mark: Mark) -> Sequence[Phrase | None]:
    if isinstance(mark, Triangle):
        return mark.labels
    return [mark.label] if isinstance(mark, Labelled) else []


def conceal(figure: Figure, revealed: int) -> Figure:
    """The figure with only its first few steps shown."""
    steps = steps_of(figure)
    if revealed >= len(steps):
        return figure
    if steps[revealed] is ANSWER:
        return replace(figure, answer="", waiting=(ANSWER,))
    mask = _Mask({GIVEN, *steps[:revealed]}, coming=steps[revealed])
    return replace(
        figure,
        marks=mask.marks(figure.marks),
        panel=[masked for block in figure.panel if (masked := mask.block(block))],
        twin=mask.marks(figure.twin),
        status=None,
        waiting=tuple(steps[revealed:]),
        is_ruled=not _could_be_counted(figure, mask.shown),
        answer="",
    )


def _could_be_counted(figure: Figure, shown: set[Step]) -> bool:
    """Whether a triangle has a hidden leg. A crowd needs its grid, to show where everyone is."""
    marks = list(figure.marks)
    for crowd in (mark for mark in figure.marks if isinstance(mark, Crowd)):
        if len(crowd.members) > 1:
            return False
        marks += featured(crowd)
    legs = (leg for mark in marks if isinstance(mark, Triangle) for leg in mark.labels[:2])
    return any(leg and leg.step not in shown for leg in legs)


class _Mask:
    """Hides all that belongs to a step that is not shown. ``coming`` is the next step to show."""

    def __init__(self, shown: set[Step], coming: Step) -> None:
        self.shown, self.coming = shown, coming

    def marks(self, marks: Iterable[Mark]) -> list[Mark]:
        return [self._mark(mark) for mark in marks if mark.step in self.shown]

    def block(self, block: Block) -> Block | None:
        match block:
            case NumberLines() | Bars() if block.step not in self.shown:
                return None
            case Code():
                return self._code(block)
            case Table(row=row):
                return block._replace(row=lambda index: self._row(row(index)))
            case Working():
                lines_so_far = [self._line(line) for line in block.lines]
                return Working(block.formula, lines_so_far, None)
            case Paragraph(phrase, title):
                # A paragraph may state the answer, so it is hidden until the last step.
                return Paragraph(Phrase(phrase.hidden), title) if phrase.hidden else None
            case Buttons(options=options, is_a_given=False):
                return block._replace(options=[each._replace(chosen=False) for each in options])
        return block

    def _code(self, code: Code) -> Code:
        # Its arguments go too, because one of them may be the answer of an earlier step.
        code = code._replace(answer=None, given={}, setup={})
        if code.fix_step in self.shown:
            return code
        return code._replace(is_mended=False, caption="The code with the bug")

    def _phrase(self, phrase: Phrase) -> Phrase:
        return phrase if phrase.step in self.shown else Phrase(phrase.hidden)

    def _mark(self, mark: Mark) -> Mark:
        if isinstance(mark, Token) and mark.hurt:  # a hit would show who is in range
            mark = replace(mark, hurt=False)
        if isinstance(mark, Token) and mark.facing_meanwhile is not None:
            mark = replace(mark, facing=mark.facing_meanwhile)
        match mark:
            case Labelled(label=Phrase() as label):
                return replace(mark, label=self._phrase(label))
            case Triangle():
                labels = [label and self._phrase(label) for label in mark.labels]
                # A ruled square gives away both its area and its side.
                ruled = tuple(
                    area.step in self.shown and (not side or side.step in self.shown)
                    for area, side in zip(mark.areas, mark.labels, strict=False)
                )
                return replace(
                    mark, labels=labels, areas=[*map(self._phrase, mark.areas)], ruled=ruled
                )
            case Dots():
                return replace(mark, lit=())
            case Crowd(detail=detail):
                return replace(
                    mark,
                    detail=lambda index: self.marks(detail(index)),
                    ranges=False,
                    featured=mark.chosen,
                )
        return mark

    def _row(self, row: Row) -> Row:
        return Row(row.name, [*map(self._phrase, row.cells)], row.tag and self._phrase(row.tag))

    def _line(self, line: Line) -> Line:
        phrase = (
            line.partial if line.partial and line.phrase.step not in self.shown else line.phrase
        )
        # The 3 and 4 in "3 × 4 = ?" are the answers of earlier steps. So such a line shows only
        # "?" until its step is the next one. In the first step and the verdict, it stays "?".
        quotes_numbers = any(re.search("[0-9]", span.text) for span in phrase.hidden)
        is_asked = phrase.step is self.coming is not VERDICT and len(self.shown) > 1
        if quotes_numbers and not is_asked:
            phrase = phrase._replace(hidden=(Span("?"),))
        return Line(line.label, self._phrase(phrase), struck=line.struck)
