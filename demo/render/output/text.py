"""A figure as plain text, or as JSON."""

import json
import textwrap

from demo.kit import blocks
from demo.kit.comments import commentary
from demo.kit.figure import Figure
from demo.kit.programs import program
from demo.kit.samples import Code
from demo.state.page import Document

_ASCII = {
    "√": "sqrt ", "²": "^2", "−": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≈": "~",
    "°": " deg", "θ": "theta", "π": "pi", "Δ": "d", "✓": "yes", "–": "no", "‖": "|", "·": ".",
    "₁": "1", "₂": "2", "→": "->", "“": '"', "”": '"', "’": "'", "…": "...", "±": "+-", "µ": "u",
}  # fmt: skip


def as_text(figure: Figure) -> str:
    heading = "\n".join(filter(None, [figure.question, figure.about_units, filled(figure.intro)]))
    answer = figure.answer and f"Answer: {figure.answer}"
    return "\n\n".join(filter(None, [heading, answer, *map(_block, figure.panel)]))


def as_json(document: Document) -> str:
    readings = [
        {"name": reading.name, "of": reading.of, "value": reading.value}
        | ({"reason": reading.reason} if reading.value is None else {})
        for reading in document.readings()
    ]
    result = {"lesson": document.lesson.id, "mode": document.mode, "readings": readings}
    return json.dumps(result, indent=2, allow_nan=False)


def encodable(text: str, encoding: str) -> str:
    """The text, with whatever a console cannot encode spelled another way."""

    def spelled(character: str) -> str:
        try:
            character.encode(encoding)
        except UnicodeEncodeError:
            return _ASCII.get(character) or ascii(character)[1:-1]
        return character

    return "".join(map(spelled, text))


def columns(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    padded = ([cell.ljust(w) for cell, w in zip(row, widths, strict=True)] for row in rows)
    return "\n".join("  ".join(row).rstrip() for row in padded)


def _block(block: blocks.Block) -> str:
    match block:
        case blocks.Working(formula, lines, verdict):
            steps = columns([[line.label, line.phrase.text] for line in lines])
            outcome = verdict.text.removeprefix("✓ ") if verdict else ""
            return textwrap.indent("\n".join(filter(None, [formula.text, steps, outcome])), "  ")
        case blocks.Paragraph(phrase, title):
            return f"{title}\n{filled(phrase.text)}".strip()
        case blocks.Table():
            rows = map(block.row, range(block.size))
            body = [[r.name, *(c.text for c in r.cells), r.tag.text if r.tag else ""] for r in rows]
            return columns([[*block.columns, ""], *body])
        case blocks.Slider():
            return block.text
        case Code():
            comments, note = commentary(block)
            parts = [block.caption, textwrap.indent(program(block, comments).rstrip(), "  ")]
            if any(line.change for line in block.lines):
                changes = (f"  {line.change:1} {line.code}" for line in block.lines)
                parts[1:1] = [*changes, "", "The mended code, ready to run"]
            return "\n".join([*parts, "", filled(note)]).rstrip()
    return ""


def filled(text: str) -> str:
    return textwrap.fill(text, 88)
