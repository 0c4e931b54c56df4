"""Bug: a distance measured between sprites' corners."""

from demo.kit import *
from demo.lessons.bugs.lab import RIGHT, Finding, bug_page, run_both, verdict
from demo.lessons.recipes import fixes
from demo.lessons.screen import LESSON as EXPLANATION
from mathcore import Vec2
from mathcore.for_the_app import distance_steps, mistakes, quotient, total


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
    rooted = (mistakes.corner_wrong, mistakes.corner_right)
    squared = (mistakes.corner_wrong_squared, mistakes.corner_right_squared)
    wrong, right = rooted if view.rooted else squared
    runs = run_both("d", wrong, right, a=a, b=b, **sizes)
    centers = _center(a, scene.a_size), _center(b, scene.b_size)
    marks = [*sprite("brute", "b", b, scene.b_size), *sprite("knight", "a", a, scene.a_size)]
    lines = []
    for run, ends in zip(runs, ((a, b), centers), strict=True):
        sides = distance_steps(*ends)
        name, template, result = (
            ("d", "√({}² + {}²) = {}", sides.root)
            if view.rooted
            else ("d²", "{}² + {}² = {}", sides.total)
        )
        caption = label(f"{run.side}: {name}", result, run.ink)
        marks += run.hidden(Segment(*ends, run.ink, label=caption, dashed=run.side == "wrong"))
        lines.append(run.line(template, *sides.legs, show(result, run.ink)))
    skipped = line("skip", "d = √{}", distance_steps(*centers).total, step=RIGHT)._replace(
        struck=True
    )
    return Finding(
        runs=runs,
        formula=letters("centre = corner + size ÷ 2"),
        lines=lines if view.rooted else [*lines, skipped],
        verdict=verdict(agree=distance_steps(a, b).total == distance_steps(*centers).total),
        pictures=[marks],
        controls=[Slider("Size of the brute", ("b_size",), scene.b_size, stops(10, 40, 10))],
        in_view=[a - (scene.a_size / 2, scene.a_size / 2)],
    )


def sprite(art: str, field: str, corner: Vec2, size: float) -> list[Mark]:
    ink, center = Ink.PLAYER if field == "a" else Ink.MUTED, _center(corner, size)
    return [
        Area(box_corners(corner, size), ink, dashed=True),
        Token(center, art, ink, width=size * 0.86, ghost=True),
        point_knob(field, corner, ink),
        Knob(center, Ink.GOOD, label=placed("centre", center, Ink.GOOD), step=RIGHT),
    ]


PAGE = bug_page(
    "corner",
    "Hits land off to one side",
    blurb="Corners are not centres",
    prompt=(
        "pygame keeps each picture in a box, and its position is the top left corner of that "
        "box. Drag the corner b all the way round the knight, and compare the two distances."
    ),
    cause=(
        "A big picture's corner is further from its middle than a small one's is. So a distance "
        "between corners is too short on one side, and too long on the other. Measure between the "
        "centres, which pygame calls rect.center. Aim and fire from the centre too."
    ),
    found_by=(
        "hitbox offset, collision off centre, topleft, rect.center, aim from the corner or the "
        "muzzle, sprite sizes"
    ),
    explained_by=EXPLANATION,
    opening=Scene(),
    recipe=fixes.CORNER,
    recipe_squared=fixes.CORNER_SQUARED,
    examine=examine,
    y_axis="down",
)
