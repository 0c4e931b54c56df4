"""What a lesson can put in the panel."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from demo.model.fields import Path
from demo.model.inks import Ink
from demo.model.phrases import GIVEN, VERDICT, Phrase, Term, maths, words
from demo.model.snippets import Code


class Do(NamedTuple):
    """What a button does: an action's name, and its argument."""

    name: str
    arg: Any = None


@dataclass(frozen=True)
class Preset:
    """Known by its name alone, so its button keeps the focus while its scene changes."""

    name: str
    scene: Any = field(compare=False)


class Line(NamedTuple):
    label: str
    phrase: Phrase
    # The line half done, for a step of its own on the way.
    partial: Phrase | None = None


class Verdict(NamedTuple):
    text: str
    ink: Ink


class Working(NamedTuple):
    lines: tuple[Line, ...]
    verdict: Verdict | None = None


class Paragraph(NamedTuple):
    phrase: Phrase


class Formula(NamedTuple):
    caption: str
    phrase: Phrase


class Row(NamedTuple):
    name: str
    cells: tuple[Phrase, ...]
    tag: Phrase | None = None


class Table(NamedTuple):
    """Rows are made on demand: a crowd's table shows a few at a time."""

    columns: tuple[str, ...]
    size: int
    row: Callable[[int], Row]
    selected: int | None = None


class Slider(NamedTuple):
    """Sets a number to one of its stops. Enter types any other."""

    name: str
    path: Path
    value: float
    stops: tuple[float, ...]


class Option(NamedTuple):
    text: str
    action: Do
    chosen: bool = False


class Buttons(NamedTuple):
    caption: str
    options: tuple[Option, ...]


class NumberLines(NamedTuple):
    """Two number lines from 0, with each item's places on them linked."""

    names: tuple[str, str]
    items: tuple[tuple[str, Ink, float, float], ...]
    step: str = VERDICT


class Bar(NamedTuple):
    name: str
    value: float
    low: float
    high: float
    text: str
    ink: Ink
    action: Do
    chosen: bool


class Bars(NamedTuple):
    caption: str
    bars: tuple[Bar, ...]
    step: str = VERDICT


Block = Working | Paragraph | Formula | Table | Code | Slider | Buttons | NumberLines | Bars


def line(label: str, template: str, *terms: Term, step: str | None = None) -> Line:
    """A line of working. Unless told otherwise, it is a step of its own, named by its label."""
    return Line(label, maths(template, *terms, step=label if step is None else step))


def note(text: str, step: str = GIVEN) -> Paragraph:
    return Paragraph(words(text, Ink.MUTED, step))


def presets(caption: str, current: Any, scenes: dict[str, Any]) -> Buttons:
    """Buttons that each change to a scene. The one that is current shows as chosen."""
    options = (
        Option(text, Do("preset", Preset(text, scene)), scene == current)
        for text, scene in scenes.items()
    )
    return Buttons(caption, tuple(options))
