"""Bug: a range checked one axis at a time."""

from demo.kit import *
from demo.lessons.bugs.lab import RIGHT, Finding, bug_page, run_both, verdict
from demo.lessons.bugs.standoff import Standoff, standoff_marks
from demo.lessons.distance import LESSON as EXPLANATION
from demo.lessons.recipes import fixes
from mathcore import Vec2, distance, in_range
from mathcore.for_the_app import mistakes


def examine(scene: Standoff, view: View) -> Finding:
    at, radius, sides = scene.enemy, scene.range, scene.sides
    mended = mistakes.square_range_right if view.rooted else mistakes.square_range_right_squared
    wrong, right = run_both("hit", mistakes.square_range_wrong, mended, **scene.given())
    right = right.judged_by(in_range, at, scene.player, radius)
    reach = box_corners(at - (radius, radius), 2 * radius)
    picture = [
        *standoff_marks(scene, right, f"right: a circle, {label('r', radius, right.ink).text}"),
        *wrong.hidden(
            Area(reach, wrong.ink, dashed=True),
            Knob(reach[1], wrong.ink, label=words("wrong: a square", wrong.ink)),
        ),
        Triangle(
            at,
            scene.player,
            labels=[
                *leg_labels(sides),
                distance_label(sides, rooted=view.rooted)._replace(step=RIGHT),
            ],
        ),
    ]
    return Finding(
        runs=(wrong, right),
        formula=letters(f"wrong: longer leg ≤ r?\nright: {'d ≤ r' if view.rooted else 'd² ≤ r²'}?"),
        lines=[wrong.compares(max(map(abs, sides.legs)), radius), *scene.right_lines(right, view)],
        verdict=verdict(agree=wrong.value == right.value),
        pictures=[picture],
    )


PAGE = bug_page(
    "square-range",
    "Range is longer on diagonals",
    blurb="Each axis was checked alone",
    prompt=(
        "The archer should attack only inside the green circle. With the bug, it attacks "
        "anywhere in the red square. Drag the player, or the green edge."
    ),
    cause=(
        "Checking x and y one at a time only tests the longer leg. That makes a square, and its "
        "corners are about 1.41 times as far away as its sides. Test the real distance instead."
    ),
    found_by="hit from too far, box instead of circle, abs, corners",
    explained_by=EXPLANATION,
    opening=Standoff(Vec2(0, 0), Vec2(4, 4), 5),
    recipe=fixes.SQUARE_RANGE,
    recipe_squared=fixes.SQUARE_RANGE_SQUARED,
    examine=examine,
    readings=lambda scene, runs: [read("distance", "right", distance, scene.enemy, scene.player)],
)
