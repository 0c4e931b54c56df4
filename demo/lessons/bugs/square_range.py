"""Bug: a range checked one axis at a time."""

from demo.kit import *
from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.lessons.bugs.standoff import Standoff, standoff_marks
from demo.lessons.distance import LESSON as EXPLANATION
from mathcore import Vec2, distance
from mathcore.for_the_app import distance_steps, mistakes


def examine(scene: Standoff, view: View) -> Finding:
    at, radius, sides = scene.enemy, scene.range, distance_steps(scene.enemy, scene.player)
    dx, dy = map(float, sides.legs)
    versions = mistakes.square_range_wrong, mistakes.square_range_right
    wrong, right = runs = run_both(*versions, dx=dx, dy=dy, r=radius)
    reach = box_corners(at - (radius, radius), 2 * radius)
    labels = [*leg_labels(sides), label("d", sides.root, Ink.D, step=right.step)]
    return Finding(
        runs,
        marks=[
            *standoff_marks(scene, right, "right: a circle"),
            Area(reach, wrong.ink, dashed=True, step=wrong.step),
            Knob(reach[1], wrong.ink, label=words("wrong: a square", wrong.ink), step=wrong.step),
            Triangle(at, scene.player, labels=labels),
        ],
        lines=[wrong.compares(max(abs(dx), abs(dy)), radius), right.compares(sides.root, radius)],
        agree=wrong.value == right.value,
        readings=[read("distance", "right", distance, at, scene.player)],
        in_view=[(-6, -6), (6, 6)],
    )


PAGE = bug_page(
    "square-range",
    "Range is longer on diagonals",
    blurb="Each axis checked alone",
    prompt="The enemy should attack only inside its range. Drag the player, or the range.",
    cause=(
        "Checking each axis alone tests only the longer leg. That makes a square, whose corners "
        "reach about 1.41 times as far. Check the distance."
    ),
    hides="everywhere but in the square's corners",
    explained_by=EXPLANATION,
    opening=Standoff(Vec2(0, 0), Vec2(4, 4), 5),
    examine=examine,
)
