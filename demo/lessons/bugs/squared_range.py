"""Bug: a squared distance compared with a range that was not squared."""

from demo.kit import *
from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.lessons.bugs.standoff import Standoff, standoff_marks
from demo.lessons.squared import LESSON as EXPLANATION
from mathcore import Vec2
from mathcore.for_the_app import distance_steps, mistakes, root, square


def examine(scene: Standoff, view: View) -> Finding:
    at, radius, sides = scene.enemy, scene.range, distance_steps(scene.enemy, scene.player)
    dx, dy = map(float, sides.legs)
    versions = mistakes.squared_range_wrong, mistakes.squared_range_right
    wrong, right = runs = run_both(*versions, dx=dx, dy=dy, r=radius)
    too_short = words(f"wrong: reaches {approximately(root(radius))}", wrong.ink)
    return Finding(
        runs,
        marks=[
            *standoff_marks(scene, right, f"right: reaches {approximately(radius)}"),
            Ring(at, float(root(radius)), wrong.ink, label=too_short, step=wrong.step),
            Segment(at, scene.player, Ink.D, label=label("d²", sides.total, Ink.D)),
        ],
        lines=[wrong.compares(sides.total, radius), right.compares(sides.total, square(radius))],
        agree=wrong.value == right.value,
    )


PAGE = bug_page(
    "squared-range",
    "Enemies attack only when very close",
    blurb="d² against r, not r²",
    prompt="The enemy should attack anyone inside its range. Drag the player, or the range.",
    cause=(
        "The distance is squared but the range is not, so the enemy reaches only √r. Compare d² "
        "with r²."
    ),
    hides="inside both circles, outside both, and everywhere at range 1",
    explained_by=EXPLANATION,
    opening=Standoff(Vec2(0, 0), Vec2(3, 4), 6),
    examine=examine,
)
