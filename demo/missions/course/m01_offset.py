"""The step from one point to another."""

from demo.missions.kit import *
from mathcore import displacement


def scene(knight: Knight, offset: Function) -> Iterator[Picture]:
    while True:
        step = offset(knight.at, knight.goal)
        compass = Segment(knight.at, knight.at + step, Ink.D, arrow=True)
        status = Status(f"The compass says ({step.x:z.0f}, {step.y:z.0f})".replace("-", "−"))
        yield Picture([sprite("chest", knight.goal), knight.mark, compass], status)


MISSION = Mission(
    "offset",
    "Compass",
    problem="Your compass does not point to the treasure",
    success="Your compass points right at the treasure",
    task="Write `offset`. You are at the point `a`, and the treasure is at `b`. Give the step from "
    "`a` to `b`: how far across, and how far down. A point's two numbers are `a.x` and `a.y`.",
    stub="""
        def offset(a, b):
            dx = 100
            dy = 0
            return dx, dy
    """,
    hints=(
        "If you are at x = 200 and the treasure is at x = 500, how far across must you go?",
        "That is 500 − 200: where you want to be, minus where you are.",
        "So the first line is `dx = b.x - a.x`. Do the same with y.",
    ),
    solution="""
        def offset(a, b):
            dx = b.x - a.x
            dy = b.y - a.y
            return dx, dy
    """,
    stars=("It finds treasure to the right and below", "It finds treasure on every other side"),
    gives=Gives.STEP,
    right=displacement,
    ordinary=Cases(
        [(Vec2(350, 250), Vec2(550, 400)), (Vec2(0, 0), Vec2(3, 4))],
        two_points_where(lambda step: min(step) > 0),
    ),
    awkward=[
        Cases(
            [(Vec2(450, 400), Vec2(250, 250)), (Vec2(300, 300), Vec2(500, 300)), (MIDDLE, MIDDLE)],
            two_points_where(lambda step: min(step) <= 0),
            "other-sides",
            "b is not both to the right of a and below it",
            "A step to the left, or up the screen, is a negative number. The same subtraction "
            "works on every side.",
        )
    ],
    slips=[
        *slip(
            "backwards",
            "Your compass points exactly backwards.",
            "That is the step from b to a. You need where you want to be, minus where you are.",
            lambda a, b: a - b,
        ),
        *slip(
            "points-added",
            "You added the two points.",
            "To find how far it is from one number to another, subtract.",
            lambda a, b: a + b,
        ),
        *slip(
            "no-signs",
            "Your step has lost its minus signs.",
            "A step to the left, or up the screen, must be negative. Leave out `abs`.",
            lambda a, b: [abs(part) for part in b - a],
        ),
        *slip(
            "y-up",
            "Your y is upside down.",
            "On a screen y grows downward, so subtract the y numbers just as you do the x numbers.",
            lambda a, b: (b.x - a.x, a.y - b.y),
        ),
        *slip(
            "x-with-y",
            "You mixed an x with a y.",
            "Take x from x for the step across, and y from y for the step down.",
            lambda a, b: (a.y - a.x, b.y - b.x),
            lambda a, b: (a.x - a.y, b.x - b.y),
            lambda a, b: (b.x - a.y, b.y - a.x),
        ),
    ],
    scene=scene,
    diagram=lambda a, b: Diagram(a, a_and_b(a, b, ("knight", "chest"))),
    lesson="distance",
    lesson_numbers=lambda a, b: {"a": a, "b": b},
)
