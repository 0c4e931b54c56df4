"""All that a lesson is written with: ``from demo.kit import *``.

docs/architecture.md explains the words, and has a lesson to start from.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from demo.kit.blocks import (
    Bar,
    Bars,
    Block,
    Buttons,
    Line,
    NumberLines,
    OpenLesson,
    Option,
    Paragraph,
    Preset,
    Row,
    Slider,
    Table,
    Verdict,
    Working,
    line,
    note,
    presets,
    stops,
)
from demo.kit.cast import axis_knob, point_knob, range_ring, token
from demo.kit.challenges import Goal, Prediction
from demo.kit.constructions import (
    arc,
    box_corners,
    cone,
    counting_to,
    first_contact,
    frames_up_to,
    moved,
    on_circle,
    toward,
)
from demo.kit.fields import Count, Degrees, Fraction, Heading, Many, Number, S, Size, clamped, put
from demo.kit.figure import USUAL_LAYERS, Figure, Layer, View, YAxis
from demo.kit.grips import ORIGIN, RIGHTWARD, UPWARD, Along, Around, Grip, Outward, Spot
from demo.kit.inks import LEG_INKS, Ink
from demo.kit.lesson import (
    BUG_LAB,
    FRAMES_A_SECOND,
    FURTHER,
    HOW_FAR,
    MOVING,
    START_HERE,
    WHICH_WAY,
    Experiment,
    Lesson,
    Motion,
    frame_counter,
)
from demo.kit.marks import (
    Aim,
    Angle,
    Area,
    Crowd,
    Dots,
    Knob,
    Mark,
    Member,
    Note,
    RightAngle,
    Ring,
    Segment,
    Token,
    Trail,
    Triangle,
    featured,
)
from demo.kit.numbers import Num, degrees, enough_digits, giving, show, show_parts
from demo.kit.phrases import (
    Phrase,
    Span,
    Term,
    approximately,
    cell,
    comparison,
    label,
    placed,
    sentence,
    tick_or_dash,
    words,
)
from demo.kit.readings import Reading, read, read_field
from demo.kit.snippets import Code, CodeLine, body_of, code, parameters_of, result_of
from demo.kit.steps import GIVEN, LEGS, ROOT, SQUARES, SUM, VERDICT, Step
from demo.kit.triangles import (
    aim_formula,
    area_labels,
    compared,
    distance_label,
    gap_line,
    gap_segment,
    inked,
    leg_labels,
    leg_lines,
    length_line,
    range_lines,
    range_pair,
    range_verdict,
    root_line,
    shown_gap,
    square_lines,
    unit_divisor,
)

__all__ = [
    "BUG_LAB", "FRAMES_A_SECOND", "FURTHER", "GIVEN", "HOW_FAR", "LEGS", "LEG_INKS", "MOVING",
    "ORIGIN", "RIGHTWARD", "ROOT", "SQUARES", "START_HERE", "SUM", "UPWARD", "USUAL_LAYERS",
    "VERDICT", "WHICH_WAY", "Aim", "Along", "Angle", "Annotated", "Area", "Around", "Bar", "Bars",
    "Block", "Buttons", "Code", "CodeLine", "Count", "Crowd", "Degrees", "Dots", "Experiment",
    "Figure", "Fraction", "Goal", "Grip", "Heading", "Ink", "Knob", "Layer", "Lesson", "Line",
    "Literal", "Many", "Mark", "Member", "Motion", "Note", "Num", "Number", "NumberLines",
    "OpenLesson", "Option", "Outward", "Paragraph", "Phrase", "Prediction", "Preset", "Reading",
    "RightAngle", "Ring", "Row", "S", "Segment", "Size", "Slider", "Span", "Spot", "Step", "Table",
    "Term", "Token", "Trail", "Triangle", "Verdict", "View", "Working", "YAxis", "aim_formula",
    "approximately", "arc", "area_labels", "axis_knob", "body_of", "box_corners", "cell", "clamped",
    "code", "compared", "comparison", "cone", "counting_to", "dataclass", "degrees",
    "distance_label", "enough_digits", "featured", "first_contact", "frame_counter", "frames_up_to",
    "gap_line", "gap_segment", "giving", "inked", "label", "leg_labels", "leg_lines", "length_line",
    "line", "moved", "note", "on_circle", "parameters_of", "placed", "point_knob", "presets", "put",
    "range_lines", "range_pair", "range_ring", "range_verdict", "read", "read_field", "replace",
    "result_of", "root_line", "sentence", "show", "show_parts", "shown_gap", "square_lines",
    "stops", "tick_or_dash", "token", "toward", "unit_divisor", "words",
]  # fmt: skip
