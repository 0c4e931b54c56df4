"""Walls: the closest spot of a rectangle, a circle against it, a line of sight, and sliding."""

from demo.kit import *
from demo.lessons.walls.slide import SLIDE, Room, slide_readings
from mathcore import (
    Vec2,
    circle_hits_rect,
    closest_on_rect,
    distance,
    distance_to_rect,
    lerp,
    segment_hits_rect,
)
from mathcore.for_the_app import (
    LengthSteps,
    difference,
    distance_steps,
    level_between,
    on_paper,
    quotient,
)

CLAMP, ALONG_X, ALONG_Y = Step("clamp"), Step("x"), Step("y")
THE_BOX = (
    "pygame's colliderect tests the dashed box instead. The corners of that box stick out, so it "
    "can report a false hit on a wall that the circle never touched."
)
# The first two tabs share one function. {name}, {r} and {result} are where theirs differ.
TO_THE_WALL = Sample(
    python="""
        def {name}(you, {r}wall):
            wx, wy, width, height = wall
            x = max(wx, min(you[0], wx + width))
            y = max(wy, min(you[1], wy + height))
            dx, dy = x - you[0], y - you[1]
            d2 = dx*dx + dy*dy
            return {result}
    """,
    pygame="""
        def {name}(you, {r}wall):
            x = clamp(you.x, wall.left, wall.right)
            y = clamp(you.y, wall.top, wall.bottom)
            d2 = you.distance_squared_to((x, y))
            return {result}
    """,
    mathcore="""
        def {name}(you, {r}wall):
            spot = closest_on_rect(wall, you)
            d2 = distance_squared(you, spot)
            return {result}
    """,
)
SIGHT = Sample(
    python="""
        def stretch(start, end, low, high):
            if start != end:
                t1 = (low - start) / (end - start)
                t2 = (high - start) / (end - start)
                return min(t1, t2), max(t1, t2)
            if low <= start <= high:
                return 0, 1  # all the way
            return 1, 0  # never

        def is_blocked(a, b, x, y, w, h):
            x1, x2 = stretch(a[0], b[0], x, x + w)
            y1, y2 = stretch(a[1], b[1], y, y + h)
            return max(0, x1, y1) <= min(1, x2, y2)
    """,
    pygame="""
        def is_blocked(a, b, wall):
            part_inside = wall.clipline(a, b)
            return len(part_inside) > 0
    """,
    mathcore="""
        def is_blocked(a, b, wall):
            return segment_hits_rect(a, b, wall)
    """,
    caveat=(
        "clipline works in whole pixels, and leaves out the two far edges. So its answer can "
        "differ from the working when the line passes within a pixel of the wall's edge."
    ),
)


@dataclass(frozen=True)
class Scene:
    player: Vec2 = Vec2(1, 0)
    corner: WholePoint = Vec2(4, 4)
    size: WholeSize = Vec2(6, 3)
    radius: Size = 4.5
    enemy: Vec2 = Vec2(11, 10)
    room: Room = Room()

    @property
    def wall(self) -> tuple[float, ...]:
        return (*self.corner, *self.size)

    @property
    def spot(self) -> Vec2:
        return closest_on_rect(self.wall, self.player)

    @property
    def sides(self) -> LengthSteps:
        return distance_steps(self.player, self.spot)

    @property
    def touches(self) -> bool:
        return circle_hits_rect(self.player, self.radius, self.wall)

    @property
    def is_blocked(self) -> bool:
        return segment_hits_rect(self.player, self.enemy, self.wall)


def how_far(scene: Scene, view: View) -> Figure:
    sides, far = scene.sides, scene.corner + scene.size
    lines = [
        line(axis, "clamp({}, {}, {}) = {}", at, low, high, show(kept, Ink.GOOD), step=CLAMP)
        for axis, at, low, high, kept in zip(
            "xy", scene.player, scene.corner, far, scene.spot, strict=True
        )
    ]
    lines += [
        line("legs", "{} − {} = {}", scene.spot, scene.player, inked(sides.legs), step=LEGS),
        sum_line(sides),
        root_line(sides, rooted=view.rooted),
    ]
    formula = letters("spot = clamp(you, low, high)", {"spot": Ink.GOOD})
    inside = Verdict("You are in the wall or touching it, so the distance is 0.", Ink.ENEMY)
    if view.rooted:
        code = to_the_wall_code(scene, "wall_distance", "math.sqrt(d2)", readings(scene, view)[1])
    else:
        code = to_the_wall_code(
            scene, "wall_distance_squared", "d2", read_field("", "", sides, "total")
        )
    return Figure(
        "How far is the wall?",
        "First find the wall's closest spot. Clamp your x between its left and right edges, and "
        "your y between its top and bottom. Then use Pythagoras. Drag the knight round the wall.",
        marks=[
            *picture(scene),
            *to_the_wall(scene, distance_label(sides, rooted=view.rooted), CLAMP),
        ],
        panel=[
            Working(formula, lines, None if sides.total else inside),
            code,
            note(
                "Beside the wall, one leg is 0, and the closest spot is straight across. When you "
                "are diagonally away from the wall, the closest spot is a corner."
            ),
        ],
        in_view=room_around(scene.player, scene.corner, far),
    )


def a_circle(scene: Scene, view: View) -> Figure:
    at, radius, sides, hit = scene.player, scene.radius, scene.sides, scene.touches
    d, _ = range_pair(sides, radius, Ink.PLAYER, inside=hit, view=view)
    lines = [
        sum_line(sides),
        *range_lines(sides, radius, Ink.PLAYER, inside=hit, view=view),
    ]
    verdict = (
        Verdict("✓ It touches the wall.", Ink.ENEMY)
        if hit
        else Verdict("It does not touch the wall.", Ink.MUTED)
    )
    grip = Grip("radius", ("radius",), Outward(at))
    test = "math.sqrt(d2) <= r" if view.rooted else "d2 <= r*r"
    return Figure(
        "Has the shield hit the wall?",
        "A circle touches a wall when the wall's closest spot is inside it. So this is a range "
        "check, with that spot in place of an enemy. Drag the knight toward a corner.",
        marks=[
            *picture(scene),
            Ring(
                at,
                radius,
                Ink.PLAYER,
                solid=True,
                label=label("r", radius, Ink.PLAYER),
                grip=grip,
                is_range=False,
                step=GIVEN,
            ),
            *box_test(scene),
            *to_the_wall(scene, distance_label(sides, rooted=view.rooted, shown=d), LEGS),
        ],
        panel=[
            Working(range_formula(Ink.PLAYER, view), lines, verdict),
            to_the_wall_code(scene, "hits_wall", test, readings(scene, view)[2]),
        ],
    )


def box_test(scene: Scene) -> list[Mark]:
    """The circle's box, and where that overlaps the wall although the circle does not."""
    box = box_corners(scene.player - (scene.radius, scene.radius), 2 * scene.radius)
    marks: list[Mark] = [Area(box, Ink.MUTED, dashed=True, caption=THE_BOX)]
    overlap = [closest_on_rect(scene.wall, corner) for corner in box]
    if len(set(overlap)) == len(box) and not scene.touches:
        name = words("false hit", Ink.ENEMY)
        marks += [
            Area(overlap, Ink.ENEMY, strong=True, step=VERDICT),
            Trail([*overlap, overlap[0]], Ink.ENEMY, label=name, bold=False, step=VERDICT),
        ]
    return marks


def sight(scene: Scene, view: View) -> Figure:
    a, b, blocked = scene.player, scene.enemy, scene.is_blocked
    spans = list(map(level_between, a, b, scene.corner, scene.size))
    marks: list[Mark] = [
        *picture(scene, names_corners=True),
        character("archer", "Archer", b, "enemy"),
    ]
    # Only the part of each stretch from 0 to 1 is on the walk.
    ends = enough_digits(
        *(
            min(max(on_paper(t), on_paper(0)), on_paper(1))
            for span in spans
            for t in span or (1, 0)
        ),
        until=lambda x1, x2, y1, y2: (max(x1, y1) <= min(x2, y2)) == blocked,
    )
    lines = []
    for index, (axis, span, step) in enumerate(zip("xy", spans, (ALONG_X, ALONG_Y), strict=True)):
        ink, (first, last), text = LEG_INKS[index], ends[2 * index : 2 * index + 2], "never"
        if span and span[0] <= 1 and span[1] >= 0:
            text = f"from {cell(first).text} to {cell(last).text}"
            p, q = (lerp(a, b, float(end.unrounded)) for end in (first, last))
            name = words(f"{axis} is between", ink)
            marks.append(
                Segment(p, q, ink, label=name, aside=True, other_side=index == 1, step=step)
            )
        lines += edges_met(scene, view, index, step)
        lines.append(Line(f"{axis} is between", words(text, ink, step=step, hidden="?")))
    stop = (
        lerp(a, b, min(1, max([0, *(float(span[0]) for span in spans if span)]))) if blocked else b
    )
    verdict = (
        Verdict("✓ The stretches meet, so the wall is in the way.", Ink.ENEMY)
        if blocked
        else Verdict("The stretches do not meet, so the way is clear.", Ink.GOOD)
    )
    given = {"a": a, "b": b, "wall": scene.wall, **dict(zip("xywh", scene.wall, strict=True))}
    return Figure(
        "Is the wall in the way?",
        "Walk to the archer, from 0 at the start to 1 at the end. For which stretch is your x "
        "between the wall's edges? And your y?",
        marks=[
            *marks,
            Segment(a, b, Ink.D, dashed=True, bold=False),
            Segment(a, stop, Ink.D, arrow=True, step=VERDICT),
        ],
        panel=[
            Working(letters("(edge − your x) ÷ Δx, then the same for y"), lines, verdict),
            Code(SIGHT, given, readings(scene, view)[3]),
            note(
                "You are inside the wall only where both are true at once. This also catches a "
                "fast bullet: test the line from where it was on the last frame to where it is now."
            ),
        ],
        in_view=room_around(a, b),
    )


def edges_met(scene: Scene, view: View, axis: int, step: Step) -> list[Line]:
    """How far along the walk each of one axis's two edges is reached."""
    names = (("left", "right"), ("bottom", "top") if view.y_up else ("top", "bottom"))[axis]
    start, low = scene.player[axis], scene.corner[axis]
    leg = difference(scene.enemy[axis], start)
    if not leg:
        return [nothing(name, f"{'xy'[axis]} never changes", step=step) for name in names]
    return [
        line(
            name,
            "({} − {}) ÷ {} = {}",
            edge,
            start,
            show(leg, LEG_INKS[axis]),
            quotient(difference(edge, start), leg),
            step=step,
        )
        for name, edge in zip(names, (low, (scene.corner + scene.size)[axis]), strict=True)
    ]


def readings(scene: Scene, view: View) -> list[Reading]:
    wall, at = scene.wall, scene.player
    return [
        read("closest", "Wall", closest_on_rect, wall, at),
        read("distance", "Wall", distance_to_rect, wall, at),
        read("hit", "Circle", circle_hits_rect, at, scene.radius, wall),
        read("blocked", "Sight", segment_hits_rect, at, scene.enemy, wall),
        *slide_readings(scene.room),
    ]


def picture(scene: Scene, *, names_corners: bool = False) -> list[Mark]:
    corner, far = scene.corner, scene.corner + scene.size
    names = [words(approximately(at), Ink.MUTED) for at in (corner, far)]
    for index, at in enumerate((corner, far)):
        if at == scene.spot and not names_corners:  # once revealed, that spot has its own label
            names[index] = Phrase((), LEGS, hidden=names[index].spans)
    return [
        character("knight", "You", scene.player, "player"),
        Wall(box_corners(corner, *scene.size)),
        Knob(corner, Ink.MUTED, label=names[0], grip=Grip("Wall", ("corner",))),
        Knob(far, Ink.MUTED, label=names[1], grip=Grip("size", ("size",), Offset(corner))),
    ]


def to_the_wall(scene: Scene, hypotenuse: Phrase, step: Step) -> list[Mark]:
    return [
        Triangle(scene.player, scene.spot, labels=[*leg_labels(scene.sides), hypotenuse]),
        Knob(scene.spot, Ink.GOOD, label=placed("closest spot", scene.spot, Ink.GOOD), step=step),
    ]


def to_the_wall_code(scene: Scene, name: str, result: str, answer: Reading) -> Code:
    blanks = {"name": name, "r": "r, " if "<=" in result else "", "result": result}
    sample = TO_THE_WALL.filled(**blanks)
    return Code(sample, {"you": scene.player, "r": scene.radius, "wall": scene.wall}, answer)


def past_a_corner(dice: Dice, legs: Vec2) -> Scene:
    at, size = dice.point(), Vec2(dice.whole(4, 9), dice.whole(3, 6)) * dice.unit
    return Scene(at, at + legs - (size.x * (legs.x < 0), size.y * (legs.y < 0)), size)


CHALLENGES = [
    Prediction(
        "corner",
        "How far is the knight from the wall?",
        hint=(
            "Clamp the knight's x between 4 and 10, and its y between 7 and 10. Then measure to "
            "that spot."
        ),
        start=Scene(Vec2(18, 1), Vec2(4, 7), Vec2(6, 3)),
        answer=lambda s: s.sides.root,
        slips={
            "That is only how far across. Use both legs.": lambda s: -s.sides.legs[0],
            "That is to the wall's first corner. Another corner is closer.": lambda s: distance(
                s.player, s.corner
            ),
        },
    ),
    Goal(
        "just-touch",
        "The shield's radius is 5. Make it just touch a corner of the wall, with neither leg at 0.",
        hint="The closest spot must be exactly 5 away. Which two squares add up to 25?",
        start=Scene(Vec2(-2, -1), radius=5),
        tab="circle",
        moves=("player",),
        met=lambda s: (
            looks_like(s.sides.root, s.radius, within=ALMOST_TOUCHING) and all(s.sides.legs)
        ),
    ),
]


def a_near_thing(dice: Dice) -> Scene:
    legs = dice.any_legs()
    return replace(past_a_corner(dice, legs), radius=a_close_range(dice, legs))


PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "A wall has opposite corners at {} and {}. You are at {}. How far away is the wall?",
            s.corner,
            s.corner + s.size,
            s.player,
        ),
        deal=lambda dice: past_a_corner(dice, dice.legs()),
        answer=lambda s: s.sides.root,
        slips={
            **distance_slips(lambda s: s.sides),
            "That is to the middle of the wall. Measure to its closest spot.": lambda s: distance(
                s.player, s.corner + s.size / 2
            ),
        },
        triangles=lambda s: [s.sides.legs],
        hint="Clamp your x and your y between the wall's edges. Then measure to that spot.",
        uses_pixels=True,
    ),
    in_or_out(
        lambda s: saying(
            "A wall has opposite corners at {} and {}. You are at {}, in the middle of a "
            "round shield with a radius of {}. Does the shield reach the wall?",
            s.corner,
            s.corner + s.size,
            s.player,
            s.radius,
        ),
        id="shield",
        deal=a_near_thing,
        sides=lambda s: s.sides,
        radius=lambda s: s.radius,
        mode="squared",
        tab="circle",
    ),
]

LESSON = Lesson(
    "walls",
    "Walls",
    group=WHICH_WAY,
    blurb="Rectangles, and lines of sight",
    opening=Scene(),
    tabs=[
        Tab(how_far, "closest", "Closest spot", compares=True),
        Tab(a_circle, "circle", "A circle", compares=True),
        Tab(sight, "sight", "Line of sight"),
        SLIDE,
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
)
