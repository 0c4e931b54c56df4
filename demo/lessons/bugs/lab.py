"""What the bug lab's pages share: running the two versions, and setting them side by side."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from demo.model.blocks import Block, Buttons, Do, Line, Option, Verdict, Working, note
from demo.model.fields import S
from demo.model.figure import Figure, View, YAxis
from demo.model.inks import Ink
from demo.model.lesson import Lesson, Motion
from demo.model.marks import Mark, Spot, Token, Trail
from demo.model.numbers import settled_pair, sharpened, show, show_parts
from demo.model.phrases import GIVEN, VERDICT, Phrase, Span, Term, comparison, maths, words
from demo.model.readings import Reading, read
from demo.model.snippets import Code, CodeLine, body_of, parameters_of, result_of
from mathcore.working.lengths import length_steps
from mathcore.working.paper import Amount

# The two versions differ in colour, and also in token shape, dashes and words.
INKS = {"wrong": Ink.ENEMY, "right": Ink.GOOD}

MIRRORED = "This picture is mirrored. Press Y to see it as a screen shows it."


class Run(NamedTuple):
    """One version of the code, called on the scene's values."""

    side: str
    function: Callable[..., Any]
    given: dict[str, Any]
    reading: Reading

    @property
    def value(self) -> Any:
        return self.reading.value

    @property
    def ink(self) -> Ink:
        return INKS[self.side]

    @property
    def is_wrong(self) -> bool:
        return self.side == "wrong"

    def token(self, at: Spot, caption: str = "") -> Token:
        text = f"{self.side}: {caption}" if caption else self.side
        return Token(
            at, self.side, self.ink, label=words(text, self.ink), minor=True, step=self.side
        )

    def trail(self, points: Sequence[Spot], dotted: bool = True) -> Trail:
        return Trail(tuple(points), self.ink, dashed=self.is_wrong, dotted=dotted, step=self.side)

    def line(self, template: str, *terms: Term) -> Line:
        return Line(self.side, maths(template, *terms, step=self.side))

    def length_line(self, length: Amount) -> Line:
        """The length of the vector that this version gave."""
        shown = show(length, self.ink)
        parts = sharpened(lambda *legs: length_steps(legs).root, show_parts(self.value), shown)
        return self.line("‖{}‖ = {}", parts, shown)

    def says(self, text: str) -> Line:
        return Line(self.side, words(text, self.ink, self.side, "?"))

    def compares(self, measure: Amount, limit: Amount) -> Line:
        """The comparison behind this version's hit or miss."""
        test = comparison(*settled_pair(measure, Ink.D, limit, self.ink, self.value), self.value)
        outcome = Span(f": {hit_or_miss(self.value)}", self.ink)
        return Line(self.side, Phrase((*test.spans, outcome), self.side, test.hidden))

    def again(self, **changes: Any) -> Any:
        """The same code's result for other values, such as an earlier frame."""
        return self.function(*{**self.given, **changes}.values())


def run_both(
    wrong: Callable[..., Any], right: Callable[..., Any], **values: Any
) -> tuple[Run, Run]:
    """Each version is given the values that it has parameters for."""

    def run(side: str, function: Callable[..., Any]) -> Run:
        given = {name: values[name] for name in parameters_of(function)}
        return Run(
            side, function, given, read(result_of(function), side, function, *given.values())
        )

    return run("wrong", wrong), run("right", right)


class Finding(NamedTuple):
    """What a page found on this scene."""

    runs: tuple[Run, Run]
    marks: Sequence[Mark]
    lines: Sequence[Line]
    agree: bool
    controls: Sequence[Block] = ()
    readings: Sequence[Reading] = ()
    frame: tuple[Spot, ...] = ()
    axes: tuple[str, ...] = ("x", "y")


def bug_page(
    name: str,
    symptom: str,
    blurb: str,
    prompt: str,
    cause: str,
    hides: str,
    explained_by: Lesson[Any],
    opening: S,
    examine: Callable[[S, View], Finding],
    motion: Motion[S] | None = None,
    y_axis: YAxis = "up",
) -> Lesson[S]:
    def draw(scene: S, view: View) -> Figure:
        found = examine(scene, view)
        wrong, right = found.runs
        if found.agree:
            verdict = Verdict(f"Both agree here. The bug hides {hides}.", Ink.D)
        else:
            verdict = Verdict("They disagree. Can you make them agree?", Ink.ENEMY)
        link = Option(f"{explained_by.title} →", Do("lesson", explained_by.id))
        return Figure(
            symptom,
            prompt,
            tuple(found.marks),
            (
                Working(tuple(found.lines), verdict),
                *found.controls,
                *([note(MIRRORED)] if y_axis == "down" and view.y_up else []),
                _listing(wrong, right),
                _listing(right, wrong),
                note(cause, VERDICT),
                Buttons("Learn why in", (link,)),
            ),
            lambda: [wrong.reading, right.reading, *found.readings],
            found.axes,
            found.frame,
        )

    return Lesson(
        f"bug-{name}", symptom, "Bug lab", blurb, opening, draw, y_axis=y_axis, motion=motion
    )


def _listing(run: Run, other: Run) -> Code:
    *earlier, last = body_of(run.function)
    unlike = {text for text in (*earlier, last) if text not in body_of(other.function)}
    lines = (
        *(CodeLine(text, None, text in unlike) for text in earlier),
        CodeLine(last, run.reading, last in unlike),
    )
    return Code(
        tuple(run.given.items()),
        lines,
        f"The {run.side} code",
        step=GIVEN if run.is_wrong else "right",
    )


def hit_or_miss(hit: bool) -> str:
    return "hit" if hit else "no hit"
