"""Bug: testing only where a fast bullet lands."""

from dataclasses import dataclass
from typing import Annotated

from demo.lessons import common
from demo.lessons.bugs.lab import Finding, bug_page, hit_or_miss, run_both
from demo.lessons.collision import LESSON as EXPLANATION
from demo.model.constructions import first_contact
from demo.model.fields import Number, Size
from demo.model.figure import View
from demo.model.inks import Ink
from demo.model.lesson import frame_counter
from demo.model.marks import Grip, Knob, Mark, Outward, Ring, Segment
from demo.model.phrases import label, placed
from mathcore import Vec2, mistakes
from mathcore.circles import closest_on_segment
from mathcore.working.lengths import distance_steps


@dataclass(frozen=True)
class Scene:
    start: Vec2 = Vec2(0, 0)
    end: Vec2 = Vec2(20, 0)
    target: Vec2 = Vec2(10, 0)
    radius: Size = 3
    frame: Annotated[int, Number(0, 1, whole=True)] = 1


def examine(scene: Scene, view: View) -> Finding:
    a, c, radius = scene.start, scene.target, scene.radius
    b = scene.end if scene.frame else a
    wrong, right = runs = run_both(
        mistakes.tunnelling_wrong,
        mistakes.tunnelling_right,
        ax=a.x,
        ay=a.y,
        bx=b.x,
        by=b.y,
        cx=c.x,
        cy=c.y,
        r=radius,
    )
    closest = closest_on_segment(a, b, c)
    stop = first_contact(a, closest, c, radius) if right.value else b
    marks: list[Mark] = [
        Knob(
            scene.end,
            Ink.PLAYER,
            placed("next frame: b", scene.end, Ink.PLAYER),
            Grip("b", ("end",)),
        ),
        Knob(a, Ink.PLAYER, placed("this frame: a", a, Ink.PLAYER), Grip("a", ("start",))),
        common.token("c", c, Ink.PLAYER, "target", radius=radius),
        Ring(
            c,
            radius,
            Ink.PLAYER,
            True,
            label("r", radius, Ink.PLAYER),
            Grip("radius", ("radius",), Outward(c)),
            False,
        ),
        wrong.trail([a, b], dotted=False),
        Segment(a, stop, right.ink, step="right"),
        wrong.token(b, hit_or_miss(wrong.value)),
        right.token(stop, hit_or_miss(right.value)),
    ]
    lines = [
        run.compares(distance_steps(tested, c).root, radius)
        for run, tested in ((wrong, b), (right, closest))
    ]
    return Finding(runs, marks, lines, wrong.value == right.value, frame=((-3, -5), (24, 5)))


PAGE = bug_page(
    "tunnelling",
    "Fast bullets pass through",
    "It jumps the target in one frame",
    "In one frame the bullet jumps from a to b, past the target c. Drag b to slow it down, and "
    "press Space.",
    "The bullet is never inside the target on a frame that is tested. Test the closest point of "
    "its whole path, as segment_hits_circle does.",
    "when the bullet lands inside the target, or never reaches it",
    EXPLANATION,
    Scene(),
    examine,
    frame_counter(lambda scene: scene.frame == 1, frames_a_second=2),
)
