"""Pythagoras: any side of a right triangle from the other two, and why."""

from demo.kit import *
from demo.lessons.pythagoras.practice import PRACTICE
from demo.lessons.pythagoras.scene import Scene, Side
from mathcore import clamp01, hypotenuse, length_squared, missing_leg, move_towards
from mathcore.for_the_app import length_steps, missing_leg_steps

SIDES: tuple[Side, ...] = ("a", "b", "c")
INKS = {"a": Ink.DX, "b": Ink.DY, "c": Ink.D}
BEFORE, AFTER = Step("before"), Step("after")
NO_TRIANGLE = Verdict("No triangle has a leg that is longer than its hypotenuse.", Ink.ENEMY)
THE_PROOF = (
    "Before the slide, the empty space is one tilted square, with an area of c². After it, the "
    "empty space is two smaller squares, a² and b². The big square and the triangles do not change "
    "size, so the empty space cannot change size either."
)
HYPOTENUSE = Sample(
    python="""
        def long_side(a, b):
            c2 = a*a + b*b
            return math.sqrt(c2)
    """,
    pygame="""
        def long_side(a, b):
            return Vector2(a, b).length()
    """,
    mathcore="""
        def long_side(a, b):
            return hypotenuse(a, b)
    """,
)
HYPOTENUSE_SQUARED = Sample(
    python="""
        def long_side_squared(a, b):
            return a*a + b*b
    """
)
# {known} is the leg that is given, and {unknown} is the one to find.
LEG = Sample(
    python="""
        def other_leg(c, {known}):
            if {known} > c:
                return None  # no such triangle
            {unknown}2 = c*c - {known}*{known}
            return math.sqrt({unknown}2)
    """,
    mathcore="""
        def other_leg(c, {known}):
            if {known} > c:
                return None  # no such triangle
            return missing_leg(c, {known})
    """,
)
LEG_SQUARED = Sample(
    python="""
        def other_leg_squared(c, {known}):
            return c*c - {known}*{known}
    """
)


def find_a_side(scene: Scene, view: View) -> Figure:
    size = Number().clamp(round(float(scene.sides[scene.solve_for]), 2))
    solved = put(scene, (scene.solve_for,), size)
    unknowns: dict[str, Scene] = {name: replace(solved, solve_for=name) for name in SIDES}
    return Figure(
        "How long is the shortcut?"
        if scene.solve_for == "c"
        else f"How long is leg {scene.solve_for}?",
        scene.trouble
        or "The knight can walk round the corner, along the legs a and b. Or he can cut across "
        "along the hypotenuse, c. Drag the knight or the flag.",
        marks=triangle(scene, view) if scene.exists else too_short(scene),
        panel=[
            working(scene, view),
            presets("Work out", unknowns, current=solved, is_a_given=True),
            code(scene, view),
            note(
                "a² means a × a, which is the area of a square with sides of length a. In every "
                "right triangle, the squares on the two legs add up to the square on the "
                "hypotenuse. This rule is named after Pythagoras. The square root, √, undoes "
                "squaring, so √25 is 5."
            ),
        ],
        axes=(),
    )


def why_it_works(scene: Scene, view: View) -> Figure:
    a2, b2, c2 = (show(area, INKS[name]) for name, area in scene.squares.items())
    lines = [
        line("before", "c² = {}", c2, step=BEFORE, inks=INKS),
        line("after", "a² + b² = {} + {} = {}", a2, b2, c2, step=AFTER, inks=INKS),
    ]
    slider = Slider(
        "Slide the triangles", ("rearrange",), scene.rearrange, stops(0, 1, 0.02), is_a_given=False
    )
    return Figure(
        "Why do the squares add up?",
        scene.trouble
        or "Four copies of the triangle fit inside a big square. Press Space to slide three of "
        "them, and watch the space that they leave empty.",
        marks=proof(scene) if scene.exists else too_short(scene),
        panel=[
            Working(letters("a² + b² = c²", INKS), lines) if scene.exists else working(scene, view),
            *([slider] if scene.exists else []),
            code(scene, replace(view, rooted=True)),
        ],
        axes=(),
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    if scene.solve_for == "c":
        return [read("c", "Triangle", hypotenuse, scene.a, scene.b)]
    return [read(scene.solve_for, "Triangle", missing_leg, scene.c, scene.leg[1])]


def working(scene: Scene, view: View) -> Working:
    unknown, (leg, size) = scene.solve_for, scene.leg
    if unknown == "c":
        sides = length_steps((scene.a, scene.b))
        lines = [*square_lines(sides, "c", step=NUMBERS), root_line(sides, "c", rooted=view.rooted)]
        return Working(letters("c² = a² + b²", INKS), lines)
    back, ink = missing_leg_steps(scene.c, size), INKS[unknown]
    known = show(scene.c, Ink.D), show(size, INKS[leg])
    lines = two_squares(unknown, "−", known, back[:2], show(back.remainder, ink), step=NUMBERS)
    if scene.exists:
        shown = show(back.root, ink) if view.rooted else None
        lines.append(root_line(back, unknown, rooted=view.rooted, shown=shown))
    return Working(
        letters(f"{unknown}² = c² − {leg}²", INKS), lines, None if scene.exists else NO_TRIANGLE
    )


def triangle(scene: Scene, view: View) -> list[Mark]:
    sides, unknown = scene.sides, scene.solve_for
    steps = {n: SUM if n == "c" or unknown != "c" else SQUARES for n in SIDES}
    areas = [label(f"{n}²", area, INKS[n], step=steps[n]) for n, area in scene.squares.items()]
    lengths = [
        label(n, size, INKS[n], step=ROOT if n == unknown else GIVEN)
        if view.rooted or n != unknown
        else area
        for (n, size), area in zip(sides.items(), areas, strict=True)
    ]
    a, b = (float(sides["a"]), 0), (0, float(sides["b"]))
    return [
        Triangle(a, b, labels=lengths, areas=areas),
        Token(
            a, "knight", Ink.PLAYER, grip=hypotenuse_grip(b) if unknown == "a" else leg_grip("a")
        ),
        Token(b, "flag", Ink.GOOD, grip=hypotenuse_grip(a) if unknown == "b" else leg_grip("b")),
        *(race(a, b, scene.played) if scene.played < 1 else []),
    ]


def race(start: Spot, flag: Spot, played: float) -> list[Mark]:
    """Two knights walk at one speed, so the one on the shortcut gets there first."""
    walked = played * (start[0] + flag[1])
    the_long_way = max(0, start[0] - walked), max(0, walked - start[0])
    places = move_towards(start, flag, walked), the_long_way
    return [Token(at, "knight", Ink.PLAYER, minor=True) for at in places]


def proof(scene: Scene) -> list[Mark]:
    a, b, (a2, b2, c2) = float(scene.sides["a"]), float(scene.sides["b"]), scene.squares.values()
    side, slid = a + b, scene.rearrange

    def piece(*corners: Spot, slide: Spot = ORIGIN, turn: int = 0) -> Area:
        so_far = clamp01(slid * 3 - turn)  # one triangle moves at a time
        return Area([moved(at, slide, so_far) for at in corners], Ink.PLAYER, strong=True)

    marks: list[Mark] = [
        Area(box_corners(ORIGIN, side), Ink.MUTED, dashed=True),
        replace(piece((a, 0), (side, 0), (side, a)), caption=THE_PROOF),
        piece((b, side), (0, side), (0, b), slide=(a, -b), turn=0),
        piece((side, a), (side, side), (b, side), slide=(-b, 0), turn=1),
        piece((0, 0), (a, 0), (0, b), slide=(0, a), turn=2),
        # The triangle that stays still carries the names of the sides.
        Segment((side, 0), (side, a), Ink.DX, label=words("a", Ink.DX)),
        Segment((a, 0), (side, 0), Ink.DY, label=words("b", Ink.DY)),
        Segment((a, 0), (side, a), Ink.D, label=words("c", Ink.D)),
    ]
    if scene.solve_for != "a":
        marks.append(Knob((a, 0), Ink.DX, grip=leg_grip("a")))
    if scene.solve_for != "b":
        marks.append(Knob((side, 0), Ink.DY, grip=Grip("b", ("b",), Along((a, 0), (1, 0)))))
    if slid == 0:
        tilted = [(a, 0), (side, a), (b, side), (0, b)]
        marks.append(Area(tilted, Ink.D, label=label("c²", c2, Ink.D, step=BEFORE)))
    elif slid == 1:
        marks.append(
            Area(box_corners(ORIGIN, a), Ink.DX, label=label("a²", a2, Ink.DX, step=AFTER))
        )
        marks.append(
            Area(box_corners((a, a), b), Ink.DY, label=label("b²", b2, Ink.DY, step=AFTER))
        )
    return marks


def too_short(scene: Scene) -> list[Mark]:
    leg, size = scene.leg
    end = (size, 0.0) if leg == "a" else (0.0, size)
    reach = on_circle(end, scene.c, 150 if leg == "a" else -60)
    return [
        Segment(ORIGIN, end, INKS[leg], label=label(leg, size, INKS[leg])),
        Segment(end, reach, Ink.D, label=label("c", scene.c, Ink.D)),
        Ring(end, scene.c, Ink.D, is_range=False),
        Knob(end, INKS[leg], grip=leg_grip(leg)),
        Knob(reach, Ink.D, grip=hypotenuse_grip(end)),
    ]


def leg_grip(name: Side) -> Grip:
    return Grip(name, (name,), RIGHTWARD if name == "a" else UPWARD)


def hypotenuse_grip(other_end: Spot) -> Grip:
    return Grip("c", ("c",), Outward(other_end))


def code(scene: Scene, view: View) -> Code:
    unknown, (leg, size), (found,) = scene.solve_for, scene.leg, readings(scene, view)
    given = {"a": scene.a, "b": scene.b, "c": scene.c}
    if unknown == "c":
        sample = HYPOTENUSE if view.rooted else HYPOTENUSE_SQUARED
        squared = read("c2", "Triangle", length_squared, (scene.a, scene.b))
    else:
        template = LEG if view.rooted else LEG_SQUARED
        sample = template.filled(known=leg, unknown=unknown)
        squared = read_field("", "Triangle", missing_leg_steps(scene.c, size), "remainder")
    return Code(sample, given, found if view.rooted else squared)


def slide(scene: Scene, view: View, controls: Controls) -> Scene:
    return replace(scene, rearrange=min(1, round(scene.rearrange + 0.005, 3)))


CHALLENGES = [
    Prediction(
        "hypotenuse",
        "The legs are 9 and 12. How long is the hypotenuse?",
        hint="Square each leg, add, then take the square root.",
        start=Scene(9, 12),
        answer=lambda s: s.sides["c"],
        slips={
            "That is c². Take the root.": lambda s: s.squares["c"],
            "That is the long way round, a + b. Add the squares.": lambda s: s.a + s.b,
        },
    ),
    Goal(
        "ten",
        "Leg a is 8. Drag the flag until the hypotenuse is exactly 10.",
        hint="10² is 100 and 8² is 64. What is left for b²?",
        start=Scene(8, 4),
        moves=("b",),
        met=lambda s: looks_like(s.sides["c"], 10),
    ),
    Prediction(
        "leg",
        "The hypotenuse is 13 and leg a is 12. How long is leg b?",
        hint="Take a² away from c², then take the root.",
        start=Scene(12, 5, 13, "b"),
        answer=lambda s: s.sides["b"],
        slips={
            "That is c − a. Subtract the squares, not the sides.": lambda s: s.c - s.a,
            "That is b². Take the root.": lambda s: s.squares["b"],
            "That adds the squares. For a leg, subtract.": lambda s: hypotenuse(s.c, s.a),
        },
    ),
]


LESSON = Lesson(
    "pythagoras",
    "Pythagoras",
    group=HOW_FAR,
    blurb="The long side of a right triangle",
    opening=Scene(),
    tabs=[
        Tab(find_a_side, "side", "Find a side", compares=True, motion=animation(3)),
        Tab(
            why_it_works,
            "proof",
            "Why it works",
            motion=Motion(slide, rewind=lambda scene: replace(scene, rearrange=0)),
        ),
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
    is_core=True,
    layers=USUAL_LAYERS | {Layer.SQUARES},
)
