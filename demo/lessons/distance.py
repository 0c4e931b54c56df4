"""The distance between two points."""

from dataclasses import dataclass

from demo.lessons import common
from demo.model.blocks import Working, note, presets
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import Triangle
from demo.model.readings import read
from demo.model.snippets import code
from mathcore import Vec2, displacement, distance, distance_squared, length
from mathcore.working.lengths import distance_steps, mirror_y
from mathcore.working.paper import total


@dataclass(frozen=True)
class Scene:
    a: Vec2 = Vec2(2, 1)
    b: Vec2 = Vec2(7, 4)


def draw(scene: Scene, view: View) -> Figure:
    a, b = scene.a, scene.b
    steps, legs = distance_steps(a, b), read("", "B", displacement, a, b)
    dx, dy, d = legs.part("dx", 0), legs.part("dy", 1), read("distance", "B", distance, a, b)
    labels = (*common.leg_labels(steps), common.distance_label(steps, rooted=True))
    return Figure(
        "How far away is the enemy?",
        "Subtract A from B to get the legs of a right triangle. Δx (delta x) means the change in "
        "x. Drag A or B.",
        (
            common.token("A", a, Ink.PLAYER, "a"),
            common.token("B", b, Ink.ENEMY, "b"),
            Triangle(a, b, labels, areas=common.area_labels(steps)),
        ),
        (
            Working(
                (
                    *common.leg_lines(a, b, steps, view),
                    *common.square_lines(steps),
                    common.root_line(steps),
                )
            ),
            presets(
                "", None, {"Swap A and B": Scene(b, a), "Mirror y": Scene(mirror_y(a), mirror_y(b))}
            ),
            note(
                "Swapping flips the sign of both legs, and mirroring flips that of Δy. Squaring "
                "removes signs, so the distance stays the same."
            ),
            code(
                {"ax, ay": a, "bx, by": b},
                ("dx = bx - ax", dx),
                ("dy = by - ay", dy),
                ("d = math.sqrt(dx*dx + dy*dy)", d),
            ),
        ),
        lambda: [dx, dy, read("distance_squared", "B", distance_squared, a, b), d],
        frame=((-1, -4), (9, 5)),
    )


LESSON = Lesson(
    "distance",
    "Distance",
    common.HOW_FAR,
    "Subtract, square, add, root",
    Scene(),
    draw,
    challenges=(
        Prediction(
            "across-the-axis",
            "How far is it from A to B?",
            "Δx is 4 − (−2). Taking away a negative number adds.",
            Scene(Vec2(-2, -3), Vec2(4, 5)),
            lambda s: distance(s.a, s.b),
            (
                (lambda s: distance_squared(s.a, s.b), "That is d². Take the root."),
                (
                    lambda s: total(*displacement(s.a, s.b)),
                    "That is Δx + Δy, the way round the corner.",
                ),
                (lambda s: length(s.b), "That is from the origin to B. Subtract A first."),
            ),
        ),
        Goal(
            "five-slanted",
            "Put B exactly 5 from A, but not level with it and not straight above or below it.",
            "Which two squares add up to 25?",
            Scene(),
            ("b",),
            lambda s: distance_steps(s.a, s.b).root == 5 and all(displacement(s.a, s.b)),
        ),
    ),
)
