"""What the bug lab's pages share: running the two versions, and setting them side by side."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY
from typing import Any, NamedTuple

from demo.kit import *
from mathcore import length
from mathcore.for_the_app import Amount, length_steps

# The two versions differ in colour, and also in token shape, dashes and words.
INKS = {"wrong": Ink.ENEMY, "right": Ink.GOOD}
WRONG, RIGHT = Step("wrong"), Step("right")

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

    @property
    def step(self) -> Step:
        return WRONG if self.is_wrong else RIGHT

    def token(self, at: Spot, caption: str) -> Token:
        name = words(f"{self.side}: {caption}", self.ink)
        return Token(at, self.side, self.ink, label=name, minor=True, step=self.step)

    def trail(self, points: Sequence[Spot], *, dotted: bool = True) -> Trail:
        return Trail(points, self.ink, dashed=self.is_wrong, dotted=dotted, step=self.step)

    def journey(self, points: Sequence[Spot], caption: str, *, dotted: bool = True) -> list[Mark]:
        return [self.trail(points, dotted=dotted), self.token(points[-1], caption)]

    def line(self, template: str, *terms: Term) -> Line:
        return line(self.side, template, *terms, step=self.step)

    def length_line(self) -> Line:
        """The length of the vector that this version gave."""
        shown = show(length(self.value), self.ink)
        gives_length = giving(lambda *legs: length_steps(legs).root, shown)
        return self.line(
            "‖{}‖ = {}", enough_digits(*show_parts(self.value), until=gives_length), shown
        )

    def says(self, text: str) -> Line:
        return Line(self.side, words(text, self.ink, step=self.step, hidden="?"))

    def compares(self, measure: Amount, limit: Amount) -> Line:
        """The comparison behind this version's hit or miss."""
        pair = compared(show(measure, Ink.D), show(limit, self.ink), at_most=self.value)
        test = comparison(*pair, at_most=self.value)
        outcome = Span(f": {hit_or_miss(self.value)}", self.ink)
        return Line(self.side, Phrase((*test.spans, outcome), self.step, test.hidden))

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


@dataclass(frozen=True)
class Finding:
    """What a page found on this scene."""

    runs: tuple[Run, Run]
    _: KW_ONLY
    marks: Sequence[Mark]
    lines: Sequence[Line]
    agree: bool
    controls: Sequence[Block] = ()
    readings: Sequence[Reading] = ()
    in_view: Sequence[Spot] = ()
    axes: tuple[str, ...] = ("x", "y")


def bug_page(
    name: str,
    symptom: str,
    *,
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
        link = Option(f"{explained_by.title} →", OpenLesson(explained_by.id))
        return Figure(
            symptom,
            prompt,
            marks=found.marks,
            panel=[
                Working(found.lines, verdict),
                *found.controls,
                *([note(MIRRORED)] if y_axis == "down" and view.y_up else []),
                _listing(wrong, right),
                _listing(right, wrong),
                note(cause, step=VERDICT),
                Buttons("Learn why in", [link]),
            ],
            readings=[wrong.reading, right.reading, *found.readings],
            axes=found.axes,
            in_view=found.in_view,
        )

    return Lesson(
        f"bug-{name}",
        symptom,
        group=BUG_LAB,
        blurb=blurb,
        opening=opening,
        draw=draw,
        y_axis=y_axis,
        motion=motion,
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
        step=GIVEN if run.is_wrong else RIGHT,
    )


def hit_or_miss(hit: bool) -> str:
    return "hit" if hit else "no hit"
