"""Bug: a range checked one axis at a time."""

from demo.lessons import common
from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.lessons.bugs.standoff import Standoff, standoff_marks
from demo.lessons.distance import LESSON as EXPLANATION
from demo.model.constructions import box_corners, moved
from demo.model.figure import View
from demo.model.inks import Ink
from demo.model.marks import Area, Knob, Mark, Triangle
from demo.model.phrases import label, words
from demo.model.readings import read
from mathcore import Vec2, distance, mistakes
from mathcore.working.lengths import distance_steps, longest_leg
from mathcore.working.paper import product


def examine(scene: Standoff, view: View) -> Finding:
    at, radius, steps = scene.enemy, scene.range, distance_steps(scene.enemy, scene.player)
    dx, dy = map(float, steps.legs)
    wrong, right = runs = run_both(
        mistakes.square_range_wrong, mistakes.square_range_right, dx=dx, dy=dy, r=radius
    )
    reach = box_corners(moved(at, (radius, radius), -1), float(product(radius, 2)))
    marks: list[Mark] = [
        *standoff_marks(scene, right, "right: a circle"),
        Area(reach, wrong.ink, dashed=True, step="wrong"),
        Knob(reach[1], wrong.ink, words("wrong: a square", wrong.ink), step="wrong"),
        Triangle(
            at, scene.player, (*common.leg_labels(steps), label("d", steps.root, Ink.D, "right"))
        ),
    ]
    lines = [wrong.compares(longest_leg(steps), radius), right.compares(steps.root, radius)]
    readings = [read("distance", "right", distance, at, scene.player)]
    return Finding(
        runs, marks, lines, wrong.value == right.value, readings=readings, frame=((-6, -6), (6, 6))
    )


PAGE = bug_page(
    "square-range",
    "Range is longer on diagonals",
    "Each axis checked alone",
    "The enemy should attack only inside its range. Drag the player, or the range.",
    "Checking each axis alone tests only the longer leg. That makes a square, whose corners "
    "reach about 1.41 times as far. Check the distance.",
    "everywhere but in the square's corners",
    EXPLANATION,
    Standoff(Vec2(0, 0), Vec2(4, 4), 5),
    examine,
)
