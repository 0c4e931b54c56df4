"""Bug: a squared distance compared with a range that was not squared."""

from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.lessons.bugs.standoff import Standoff, standoff_marks
from demo.lessons.squared import LESSON as EXPLANATION
from demo.model.figure import View
from demo.model.inks import Ink
from demo.model.marks import Mark, Ring, Segment
from demo.model.phrases import approximately, label, words
from mathcore import Vec2, mistakes
from mathcore.working.lengths import distance_steps
from mathcore.working.paper import root, square


def examine(scene: Standoff, view: View) -> Finding:
    at, radius, steps = scene.enemy, scene.range, distance_steps(scene.enemy, scene.player)
    dx, dy = map(float, steps.legs)
    wrong, right = runs = run_both(
        mistakes.squared_range_wrong, mistakes.squared_range_right, dx=dx, dy=dy, r=radius
    )
    marks: list[Mark] = [
        *standoff_marks(scene, right, f"right: reaches {approximately(radius)}"),
        Ring(
            at,
            float(root(radius)),
            wrong.ink,
            False,
            words(f"wrong: reaches {approximately(root(radius))}", wrong.ink),
            step="wrong",
        ),
        Segment(at, scene.player, Ink.D, label("d²", steps.total, Ink.D)),
    ]
    lines = [
        run.compares(steps.total, limit)
        for run, limit in ((wrong, radius), (right, square(radius)))
    ]
    return Finding(runs, marks, lines, wrong.value == right.value)


PAGE = bug_page(
    "squared-range",
    "Enemies attack only when very close",
    "d² against r, not r²",
    "The enemy should attack anyone inside its range. Drag the player, or the range.",
    "The distance is squared but the range is not, so the enemy reaches only √r. Compare d² with "
    "r².",
    "inside both circles, outside both, and everywhere at range 1",
    EXPLANATION,
    Standoff(Vec2(0, 0), Vec2(3, 4), 6),
    examine,
)
