"""Bug: a distance measured between sprites' corners."""

from dataclasses import dataclass

from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.lessons.distance import LESSON as EXPLANATION
from demo.model.blocks import Slider
from demo.model.constructions import box_corners, stops
from demo.model.fields import Size
from demo.model.figure import View
from demo.model.inks import Ink
from demo.model.marks import Area, Grip, Knob, Mark, Segment
from demo.model.numbers import show
from demo.model.phrases import label, placed
from mathcore import Vec2, mistakes
from mathcore.working.lengths import distance_steps
from mathcore.working.paper import quotient, total

SIZES = stops(10, 40, 10)


@dataclass(frozen=True)
class Scene:
    a: Vec2 = Vec2(0, 0)
    b: Vec2 = Vec2(30, 0)
    a_size: Size = 10
    b_size: Size = 40


def _center(corner: Vec2, size: float) -> Vec2:
    """Added on paper, so that float noise cannot part two distances that are equal."""
    return Vec2(*(float(total(part, quotient(size, 2))) for part in corner))


def examine(scene: Scene, view: View) -> Finding:
    a, b = scene.a, scene.b
    _, right = runs = run_both(
        mistakes.corner_wrong,
        mistakes.corner_right,
        a=a,
        b=b,
        a_size=scene.a_size,
        b_size=scene.b_size,
    )
    centers = _center(a, scene.a_size), _center(b, scene.b_size)
    marks: list[Mark] = []
    for name, at, size, center in (
        ("b", b, scene.b_size, centers[1]),
        ("a", a, scene.a_size, centers[0]),
    ):
        marks.extend(
            [
                Area(box_corners(at, size), Ink.PLAYER, strong=True),
                Knob(at, Ink.PLAYER, placed(name, at, Ink.PLAYER), Grip(name, (name,))),
                Knob(center, right.ink, step="right"),
            ]
        )
    lines, squares = [], []
    for run, (start, end) in zip(runs, ((a, b), centers), strict=True):
        steps = distance_steps(start, end)
        squares.append(steps.total)
        caption = label(f"{run.side}: d", steps.root, run.ink)
        marks.append(Segment(start, end, run.ink, caption, dashed=run.is_wrong, step=run.side))
        lines.append(run.line("√({}² + {}²) = {}", *steps.legs, show(steps.root, run.ink)))
    size_slider = Slider("Size of b", ("b_size",), scene.b_size, SIZES)
    return Finding(
        runs, marks, lines, squares[0] == squares[1], [size_slider], frame=((-15, -15), (75, 45))
    )


PAGE = bug_page(
    "corner",
    "Hits land off to one side",
    "Corners are not centres",
    "Each sprite's position is its top-left corner. Drag b right round a: the wrong d is too "
    "short on one side, and too long on the other.",
    "A rect's x and y are its corner, and a bigger sprite's corner is further from its middle. "
    "Measure between centres: rect.center.",
    "when the sprites are the same size, and along one diagonal line",
    EXPLANATION,
    Scene(),
    examine,
    y_axis="down",
)
