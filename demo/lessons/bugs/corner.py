"""Bug: a distance measured between sprites' corners."""

from demo.kit import *
from demo.lessons.bugs.lab import RIGHT, Finding, bug_page, run_both
from demo.lessons.distance import LESSON as EXPLANATION
from mathcore import Vec2
from mathcore.for_the_app import distance_steps, mistakes, quotient, total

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
    a, b, sizes = scene.a, scene.b, {"a_size": scene.a_size, "b_size": scene.b_size}
    runs = run_both(mistakes.corner_wrong, mistakes.corner_right, a=a, b=b, **sizes)
    centers = _center(a, scene.a_size), _center(b, scene.b_size)
    marks, lines = [*sprite("b", b, scene.b_size), *sprite("a", a, scene.a_size)], []
    for run, ends in zip(runs, ((a, b), centers), strict=True):
        sides = distance_steps(*ends)
        caption = label(f"{run.side}: d", sides.root, run.ink)
        marks.append(Segment(*ends, run.ink, label=caption, dashed=run.is_wrong, step=run.step))
        lines.append(run.line("√({}² + {}²) = {}", *sides.legs, show(sides.root, run.ink)))
    return Finding(
        runs,
        marks=marks,
        lines=lines,
        agree=distance_steps(a, b).total == distance_steps(*centers).total,
        controls=[Slider("Size of b", ("b_size",), scene.b_size, SIZES)],
        in_view=[(-15, -15), (75, 45)],
    )


def sprite(name: str, corner: Vec2, size: float) -> list[Mark]:
    return [
        Area(box_corners(corner, size), Ink.PLAYER, strong=True),
        point_knob(name, corner, Ink.PLAYER),
        Knob(_center(corner, size), Ink.GOOD, step=RIGHT),
    ]


PAGE = bug_page(
    "corner",
    "Hits land off to one side",
    blurb="Corners are not centres",
    prompt=(
        "Each sprite's position is its top-left corner. Drag b right round a: the wrong d is too "
        "short on one side, and too long on the other."
    ),
    cause=(
        "A rect's x and y are its corner, and a bigger sprite's corner is further from its middle. "
        "Measure between centres: rect.center."
    ),
    hides="when the sprites are the same size, and along one diagonal line",
    explained_by=EXPLANATION,
    opening=Scene(),
    examine=examine,
    y_axis="down",
)
