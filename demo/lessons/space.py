"""Distance in 3D: Pythagoras twice."""

from demo.kit import *
from mathcore import (
    Vec3,
    direction,
    distance,
    distance_squared,
    in_range,
    in_range_rooted,
    signed_distance_to_circle,
)
from mathcore.for_the_app import LengthSteps, distance_steps, length_steps

FLOOR, DIVIDE = Step("floor"), Step("divide")
AXES = ("x", "y", "z")
# {name}, {r} and {result} are where the functions of the two tabs and the two modes differ.
TO_THE_DRONE = Sample(
    python="""
        def {name}(knight, drone{r}):
            dx = drone[0] - knight[0]
            dy = drone[1] - knight[1]
            dz = drone[2] - knight[2]
            d2 = dx*dx + dy*dy + dz*dz
            return {result}
    """,
    pygame="""
        def {name}(knight, drone{r}):
            d2 = knight.distance_squared_to(drone)
            return {result}
    """,
    mathcore="""
        def {name}(knight, drone{r}):
            d2 = distance_squared(knight, drone)
            return {result}
    """,
)


@dataclass(frozen=True)
class Scene:
    a: Vec3 = Vec3(1, 1, 0)
    b: Vec3 = Vec3(3, 4, 6)
    range: Size = 3

    @property
    def sides(self) -> LengthSteps:
        return distance_steps(self.a, self.b)

    @property
    def floor(self) -> LengthSteps:
        return length_steps(self.sides.legs[:2])

    @property
    def gap(self) -> float:
        return signed_distance_to_circle(self.a, self.range, self.b)


def how_far(scene: Scene, view: View) -> Figure:
    sides, floor, (dx, dy, dz) = scene.sides, scene.floor.total, inked(scene.sides.legs)
    lines = [
        line("subtract", "{}", (dx, dy, dz), step=LEGS),
        line("floor", "f² = {}² + {}² = {}", dx, dy, floor, step=FLOOR),
        line("then up", "d² = {} + {}² = {}", floor, dz, show(sides.total, Ink.D), step=SUM),
        root_line(sides, rooted=view.rooted),
    ]
    formula = "d = √(Δx² + Δy² + Δz²)" if view.rooted else "d² = Δx² + Δy² + Δz²"
    return Figure(
        "How far away is the drone?",
        "In 3D there is a third number, z, for the height. Use Pythagoras twice: first along the "
        "floor to get f, and then up to the drone.",
        marks=[*people(scene), *triangles(scene, view)],
        panel=[
            Working(letters(formula), lines),
            code(scene, "how_far", "math.sqrt(d2)", read("", "", distance, scene.a, scene.b))
            if view.rooted
            else code(scene, "how_far_squared", "d2", readings(scene, view)[1]),
            note(
                "Drag the drone to move it about, or drag the arrows above it to change its "
                "height. Drag the ground to look from another side."
            ),
        ],
        axes=AXES,
        in_view=[(0, 0, 0)],
    )


def within_reach(scene: Scene, view: View) -> Figure:
    a, b, radius, sides = scene.a, scene.b, scene.range, scene.sides
    hit, (drone, you) = in_range(a, b, radius), people(scene, radius=radius)
    d, _ = range_pair(sides, radius, Ink.PLAYER, inside=hit, view=view)
    lines = [sum_line(sides), *range_lines(sides, radius, Ink.PLAYER, inside=hit, view=view)]
    test = "math.sqrt(d2) <= r" if view.rooted else "d2 <= r*r"
    return Figure(
        "Can the knight reach the drone?",
        "In 3D a range is a ball instead of a circle, but the test is just the same. Compare the "
        "distance with the radius.",
        marks=[
            drone,
            you,
            range_ring(you, radius, "range", hot=hit, view=view),
            Segment(a, b, Ink.D, label=distance_label(sides, rooted=view.rooted, shown=d)),
            *([Aim(a, direction(a, b), Ink.PLAYER)] if a != b else []),
        ],
        panel=[
            Working(
                letters("d ≤ r?" if view.rooted else "d² ≤ r²?", {"r": Ink.PLAYER}),
                lines,
                range_verdict(sides, radius, Ink.PLAYER, inside=hit),
            ),
            code(scene, "can_reach", test, read("", "", in_range, a, b, radius)),
            note(
                "Aiming works the same way too. Subtract the two positions, then divide all "
                "three parts by the distance."
            ),
        ],
        axes=AXES,
        in_view=[(0, 0, 0)],
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    a, b, radius = scene.a, scene.b, scene.range
    return [
        read_field("floor_squared", "B", scene.floor, "total"),
        read("distance_squared", "B", distance_squared, a, b),
        *([read("distance", "B", distance, a, b)] if view.rooted else []),
        read("in_range", "B", in_range_rooted if view.rooted else in_range, a, b, radius),
        read("signed_distance", "B", signed_distance_to_circle, a, radius, b),
        read("aim", "A", direction, a, b),
    ]


def people(scene: Scene, *, radius: float | None = None) -> list[Token]:
    return [
        character("drone", "Drone", scene.b, "b"),
        character("knight", "Knight", scene.a, "a", radius=radius),
    ]


def triangles(scene: Scene, view: View) -> list[Mark]:
    a, b, sides = scene.a, scene.b, scene.sides
    corner, below, (dx, dy, dz) = (b.x, a.y, a.z), (b.x, b.y, a.z), leg_labels(sides)
    across = label("f²", scene.floor.total, Ink.MUTED, step=FLOOR)
    return [
        Area([a, corner, below], Ink.MUTED),
        Area([a, below, b], Ink.D),
        Segment(a, corner, Ink.DX, label=dx),
        Segment(corner, below, Ink.DY, label=dy),
        Segment(below, b, Ink.DZ, label=dz),
        Segment(a, below, Ink.MUTED, label=across, dashed=True),
        Segment(a, b, Ink.D, label=distance_label(sides, rooted=view.rooted)),
        RightAngle(corner, a, below),
        RightAngle(below, a, b),
    ]


def code(scene: Scene, name: str, result: str, answer: Reading) -> Code:
    blanks = {"name": name, "r": ", r" if "<=" in result else "", "result": result}
    given = {"knight": scene.a, "drone": scene.b, "r": scene.range}
    return Code(TO_THE_DRONE.filled(**blanks), given, answer)


def a_drone(dice: Dice) -> Scene:
    whole = [(1, 2, 2), (2, 3, 6), (4, 4, 7), (4, 1, 8), (2, 6, 9), (4, 2, 4), (6, 6, 7), (6, 2, 3)]
    if dice.deals_large:
        whole += [(3, 6, 6), (3, 4, 12), (4, 8, 8), (2, 10, 11), (10, 20, 20), (20, 30, 60)]
    x, y, z = dice.pick(whole) if dice.level < 3 else (dice.whole(2, 7) for _ in range(3))
    at = Vec3(dice.signed(1, 3), dice.signed(1, 3), 0)
    return Scene(at, at + Vec3(x if dice.level == 1 else -x, y * dice.signed(1, 1), z))


CHALLENGES = [
    Prediction(
        "nine",
        "How far is it from the knight to the drone?",
        hint="Square all three legs, add them, and take the root.",
        start=Scene(Vec3(0, 0, 0), Vec3(4, 4, 7)),
        answer=lambda s: s.sides.root,
        slips={
            "That is d². Take the root.": lambda s: s.sides.total,
            "That is only across the floor. Add Δz² too.": lambda s: s.floor.root,
            "That adds the legs. Add their squares.": lambda s: sum(s.b - s.a),
        },
    ),
    Goal(
        "on-the-sphere",
        "Bring the drone to exactly 3 from the knight. It must be off the floor, and not "
        "straight above or below the knight.",
        hint="d² must be 9, and 1 + 4 + 4 is 9. The arrows above the drone set its height.",
        start=Scene(),
        tab="range",
        moves=("b",),
        met=lambda s: (
            looks_like(s.gap, 0, within=ALMOST_TOUCHING) and s.b.z != 0 and s.floor.total > 0
        ),
    ),
]


def a_drone_near_the_edge(dice: Dice) -> Scene:
    at, most = Vec3(dice.signed(1, 3), dice.signed(1, 3), 0), 3 + 2 * dice.level
    legs = Vec3(dice.signed(1, most), dice.signed(1, most), dice.whole(1, most))
    return Scene(at, at + legs, a_close_range(dice, legs))


PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "The knight is at {}, and the drone is at {}. How far apart are they?", s.a, s.b
        ),
        deal=a_drone,
        answer=lambda s: s.sides.root,
        slips={
            **distance_slips(lambda s: s.sides),
            "That is only across the floor. Add Δz² too.": lambda s: s.floor.root,
        },
        triangles=lambda s: [s.sides.legs],
        hint="Square all three legs, add them, and take the root.",
    ),
    in_or_out(
        lambda s: saying(
            "The knight is at {}, with a range of {}. The drone is at {}. Is the drone in range?",
            s.a,
            s.range,
            s.b,
        ),
        deal=a_drone_near_the_edge,
        sides=lambda s: s.sides,
        radius=lambda s: s.range,
        mode="squared",
        tab="range",
        uses_pixels=False,
    ),
]

LESSON = Lesson(
    "space",
    "Space",
    group=FURTHER,
    blurb="Distance in 3D",
    opening=Scene(),
    tabs=[
        Tab(how_far, "distance", "Distance", compares=True),
        Tab(within_reach, "range", "Range", compares=True),
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
)
