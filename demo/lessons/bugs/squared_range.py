"""Bug: a squared distance compared with a range that was not squared."""

from demo.kit import *
from demo.lessons.bugs.lab import Finding, bug_page, run_both, verdict
from demo.lessons.bugs.standoff import Standoff, standoff_marks
from demo.lessons.recipes import fixes
from demo.lessons.squared import LESSON as EXPLANATION
from mathcore import Vec2, in_range
from mathcore.for_the_app import mistakes, root


def examine(scene: Standoff, view: View) -> Finding:
    at, radius, reach = scene.enemy, scene.range, root(scene.range)
    mended = mistakes.squared_range_rooted if view.rooted else mistakes.squared_range_right
    wrong, right = run_both("hit", mistakes.squared_range_wrong, mended, **scene.given())
    wrong = wrong.judged_by(in_range, at, scene.player, float(reach))
    right = right.judged_by(in_range, at, scene.player, radius)
    caption = label("wrong: it reaches √r", reach, wrong.ink)
    measures = [
        label("d²", scene.sides.total, Ink.D).text,
        *[label("d", scene.sides.root, Ink.D).text] * view.rooted,
    ]
    picture = [
        *standoff_marks(scene, right, label("right: it reaches r", radius, right.ink).text),
        Ring(at, float(reach), wrong.ink, label=caption, step=wrong.step),
        Segment(
            at,
            scene.player,
            Ink.D,
            label=words(", ".join(measures), Ink.D, step=wrong.step, hidden="d² = ?"),
        ),
    ]
    return Finding(
        runs=(wrong, right),
        formula=letters(f"wrong: d² ≤ r?  right: {'d ≤ r' if view.rooted else 'd² ≤ r²'}?"),
        lines=[wrong.compares(scene.sides.total, radius), *scene.right_lines(right, view)],
        verdict=verdict(agree=wrong.value == right.value),
        pictures=[picture],
    )


PAGE = bug_page(
    "squared-range",
    "Enemies attack only when very close",
    blurb="Only one side was squared",
    prompt=(
        "The archer should attack anyone inside the green circle. With the bug, it uses the red "
        "circle instead. Drag the player, or the green edge."
    ),
    cause=(
        "The distance is squared, but the range is not. So the archer really reaches √r, which "
        "is too short for any range above 1. Either take the root of d², or square the range "
        "too. Press S and R to see both fixes."
    ),
    found_by="range too short, distance_squared_to, length_squared, does not attack",
    explained_by=EXPLANATION,
    opening=Standoff(Vec2(0, 0), Vec2(3, 4), 6),
    recipe=fixes.SQUARED_RANGE,
    recipe_squared=fixes.SQUARED_RANGE_SQUARED,
    examine=examine,
)
