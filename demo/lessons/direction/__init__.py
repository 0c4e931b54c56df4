"""Direction: subtract, then normalise."""

from demo.kit import *
from demo.lessons.direction.practice import PRACTICE
from demo.lessons.direction.scene import Scene
from mathcore import Vec2, direction, distance, heading, in_range, lerp
from mathcore.for_the_app import product, step_toward, sum_of

DIVIDE, VELOCITY = Step("divide"), Step("velocity")
SAME_SPOT = Verdict("They are on the same spot, so there is no direction.", Ink.ENEMY)
ON_THE_CIRCLE = "The direction is 1 long, so its arrow always ends on the dashed circle."
SAME_LENGTH = "Wherever you drag the target, the velocity's arrow keeps the same length."
DIRECTION = Sample(
    python="""
        def direction_to(bow, target):
            dx = target[0] - bow[0]
            dy = target[1] - bow[1]
            d = math.sqrt(dx*dx + dy*dy)
            if d == 0:
                return 0, 0
            return dx / d, dy / d
    """,
    pygame="""
        def direction_to(bow, target):
            offset = target - bow
            if offset.length() == 0:
                return offset
            return offset.normalize()
    """,
    mathcore="""
        def direction_to(bow, target):
            return normalize_or_zero(target - bow)
    """,
)
_FLY = """
    def fly(shot, aim, speed, dt):
        velocity = aim * speed
        return shot + velocity * dt
"""
FLY = Sample(
    python="""
        def fly(shot, aim, speed, dt):
            velocity_x = aim[0] * speed
            velocity_y = aim[1] * speed
            x = shot[0] + velocity_x * dt
            y = shot[1] + velocity_y * dt
            return x, y
    """,
    pygame=_FLY,
    mathcore=_FLY,
)


def which_way(scene: Scene, view: View) -> Figure:
    a, sides = scene.a, scene.sides
    lines = [
        line("subtract", "{} − {} = {}", scene.target, a, inked(sides.legs), step=LEGS),
        length_line(sides),
    ]
    marks = [
        *standoff(scene),
        Ring(a, 1, Ink.MUTED, is_range=False, step=GIVEN),
        Note(on_circle(a, 1, -45), label=words("circle of radius 1", Ink.MUTED)),
        Triangle(a, scene.target, labels=[*leg_labels(sides), distance_label(sides, rooted=True)]),
    ]
    if sides.total:
        lines.append(divide_line(sides, rooted=True, step=DIVIDE))
        marks += [replace(unit_arrow(scene, DIVIDE), caption=ON_THE_CIRCLE)]
        marks += flight(scene, scene.target)
    return Figure(
        "Which way should the arrow fly?",
        "The vector from the bow to the target points the right way, but it gets longer as the "
        "target gets further away. Divide it by its own length, and only the direction is left.",
        marks=marks,
        panel=[
            Working(letters("direction = (Δx, Δy) ÷ d"), lines, None if sides.total else SAME_SPOT),
            Code(DIRECTION, {"bow": a, "target": scene.target}, scene.aim),
            note(
                "This is called normalising, and the result is a unit vector. When the target is "
                "on the bow, the distance is 0, and you cannot divide by 0. So the code checks "
                "for that first."
            ),
        ],
        in_view=room_around(a, scene.target),
    )


def how_fast(scene: Scene, view: View) -> Figure:
    a, sides = scene.a, scene.sides
    marks = [*standoff(scene), Segment(a, scene.target, Ink.MUTED, dashed=True, bold=False)]
    lines = []
    if sides.total:
        velocity = [product(part, scene.speed) for part in sides.unit]
        tip, shown = moved(a, velocity), [show(part, Ink.GOOD) for part in velocity]
        lines = [
            line("aim", "{}", sides.unit, step=GIVEN),
            line("multiply", "{} × {} = {}", sides.unit, scene.speed, shown, step=VELOCITY),
        ]
        marks += [
            Segment(a, tip, Ink.GOOD, arrow=True, step=VELOCITY, caption=SAME_LENGTH),
            Note(tip, label=label("velocity", velocity, Ink.GOOD), step=VELOCITY),
            replace(unit_arrow(scene, GIVEN), aside=True),
            *flight(scene, tip),
        ]
    given = {"shot": a, "aim": scene.aim.value, "speed": scene.speed, "dt": 1 / FRAMES_A_SECOND}
    one_frame_on = read("shot", "A", sum_of, a, scene.aim.value, scene.speed / FRAMES_A_SECOND)
    return Figure(
        "How do I give the arrow a speed?",
        "A direction is 1 long. Multiply it by a speed, and you get a vector that is exactly "
        "that long. This is the arrow's velocity. Press Space to fly it for one second.",
        marks=marks,
        panel=[
            Working(
                letters(
                    "velocity = direction × speed", {"velocity": Ink.GOOD, "direction": Ink.PLAYER}
                ),
                lines,
                None if sides.total else SAME_SPOT,
            ),
            Slider("Speed, in grid units a second", ("speed",), scene.speed, stops(0, 5, 0.5)),
            Code(FLY, given, one_frame_on),
        ],
        in_view=room_around(a, scene.target),
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    a, target = scene.a, scene.target
    return [
        read("distance", "A", distance, a, target),
        read("direction", "A", direction, a, target),
        read("step", "A", step_toward, a, target, scene.speed),
        read("heading", "A", heading, target - a),
    ]


def standoff(scene: Scene) -> list[Mark]:
    return [
        character("bow", "Bow", scene.a, "a", facing=facing(scene.a, scene.target)),
        character("imp", "Target", scene.target, "target"),
    ]


def unit_arrow(scene: Scene, step: Step) -> Segment:
    name = label("direction", scene.sides.unit, Ink.PLAYER)
    return Segment(
        scene.a, moved(scene.a, scene.sides.unit), Ink.PLAYER, label=name, arrow=True, step=step
    )


def flight(scene: Scene, end: Spot) -> list[Mark]:
    at, way = lerp(scene.a, end, scene.played), facing(scene.a, scene.target)
    return [Token(at, "arrow", Ink.PLAYER, facing=way)] if 0 < scene.played < 1 else []


CHALLENGES = [
    Prediction(
        "x-part",
        "What is the x part of the direction from the bow to the target?",
        hint="Find Δx and d, then divide Δx by d.",
        start=Scene(Vec2(4, 0), Vec2(1, 4)),
        answer=lambda s: s.sides.unit[0],
        slips={
            "That is Δx. Divide it by the length.": lambda s: s.sides.legs[0],
            "That points away. Subtract the bow from the target.": lambda s: -s.sides.unit[0],
        },
    ),
    Goal(
        "heading",
        "Drag the target until the direction is (−0.6, 0.8).",
        hint="Multiply that direction by 5. The result is a move that you can count on the grid.",
        start=Scene(),
        moves=("target",),
        met=lambda s: (
            s.a != s.target and in_range(direction(s.a, s.target), (-0.6, 0.8), SAME_AS_PRINTED)
        ),
    ),
]

LESSON = Lesson(
    "direction",
    "Direction",
    group=WHICH_WAY,
    blurb="Which way, without how far",
    opening=Scene(),
    tabs=[
        Tab(which_way, "direction", "Direction", motion=animation(1)),
        Tab(how_fast, "velocity", "Add a speed", motion=animation(1)),
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
    is_core=True,
)
