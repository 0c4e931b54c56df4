"""Pythagoras: any side of a right triangle from the other two, and why."""

from demo.kit import *
from mathcore import clamp01, hypotenuse, missing_leg
from mathcore.for_the_app import Amount, length_steps, missing_leg_steps, root, square

Side = Literal["a", "b", "c"]
INKS: dict[Side, Ink] = {"a": Ink.DX, "b": Ink.DY, "c": Ink.D}
NO_TRIANGLE = Verdict("No triangle: a leg cannot be longer than the hypotenuse", Ink.ENEMY)


@dataclass(frozen=True)
class Scene:
    a: Size = 3
    b: Size = 4
    c: Size = 5
    solve_for: Side = "c"
    rearrange: Fraction = 0

    @property
    def leg(self) -> tuple[Side, float]:
        """The leg that is known, when the other is to be found."""
        return ("b", self.b) if self.solve_for == "a" else ("a", self.a)

    @property
    def squares(self) -> dict[Side, Amount]:
        """With the unknown one worked out. It is negative where there is no triangle."""
        given: dict[Side, Amount] = {"a": square(self.a), "b": square(self.b), "c": square(self.c)}
        if self.solve_for == "c":
            return given | {"c": length_steps((self.a, self.b)).total}
        return given | {self.solve_for: missing_leg_steps(self.c, self.leg[1]).remainder}

    @property
    def exists(self) -> bool:
        return self.squares[self.solve_for] >= 0

    @property
    def sides(self) -> dict[Side, Amount]:
        given: dict[Side, Amount] = {"a": self.a, "b": self.b, "c": self.c}
        return (
            given | {self.solve_for: root(self.squares[self.solve_for])} if self.exists else given
        )


def draw(scene: Scene, view: View) -> Figure:
    found, snippet = solution(scene)
    size = Number().clamp(round(float(scene.sides[scene.solve_for]), 2))
    solved = put(scene, (scene.solve_for,), size)
    return Figure(
        "How long is the shortcut?",
        "The legs a and b meet at a right angle. The side across from it, c, is the hypotenuse. "
        "Drag a corner.",
        marks=[*triangle(scene), *proof(scene)] if scene.exists else too_short(scene),
        panel=[
            Working(lines(scene), Verdict("a² + b² = c²", Ink.D) if scene.exists else NO_TRIANGLE),
            presets("Solve for", {n: replace(solved, solve_for=n) for n in INKS}, current=solved),
            note(
                "a² means a × a: the cells in the square on side a. The square root, √, undoes "
                "squaring."
            ),
            Slider("Rearrange, to see why", ("rearrange",), scene.rearrange, stops(0, 1, 0.02)),
            note(
                "The four triangles slide, so the space they leave stays the same: first c², "
                "then a² and b²."
            ),
            snippet,
        ],
        readings=[found],
        axes=(),
    )


def solution(scene: Scene) -> tuple[Reading, Code]:
    unknown, (leg, size) = scene.solve_for, scene.leg
    if unknown == "c":
        found = read("c", "Triangle", hypotenuse, scene.a, scene.b)
        return found, code({"a": scene.a, "b": scene.b}, ("c = math.sqrt(a*a + b*b)", found))
    found = read(unknown, "Triangle", missing_leg, scene.c, size)
    formula = f"    {unknown} = math.sqrt(c*c - {leg}*{leg})"
    return found, code({"c": scene.c, leg: size}, f"if {leg} <= c:", (formula, found))


def lines(scene: Scene) -> list[Line]:
    unknown, (leg, size) = scene.solve_for, scene.leg
    if unknown == "c":
        sides = length_steps((scene.a, scene.b))
        return [*square_lines(sides, "c", step=GIVEN), root_line(sides, "c")]
    back, ink = missing_leg_steps(scene.c, size), INKS[unknown]
    known, result = (show(scene.c, Ink.D), show(size, INKS[leg])), show(scene.sides[unknown], ink)
    return [
        line("square", f"{unknown}² = {{}}² − {{}}²", *known, step=GIVEN),
        line("subtract", "= {} − {} = {}", *back[:2], show(back.remainder, ink), step=SUM),
        *(
            [line("root", f"{unknown} = √{{}} = {{}}", back.remainder, result, step=ROOT)]
            * scene.exists
        ),
    ]


def areas(scene: Scene) -> list[Phrase]:
    steps = {n: SUM if n == "c" or scene.solve_for != "c" else SQUARES for n in INKS}
    return [label(f"{n}²", area, INKS[n], step=steps[n]) for n, area in scene.squares.items()]


def triangle(scene: Scene) -> list[Mark]:
    sides, unknown = scene.sides, scene.solve_for
    lengths = [
        label(
            "hypotenuse c" if n == "c" else n, size, INKS[n], step=ROOT if n == unknown else GIVEN
        )
        for n, size in sides.items()
    ]
    a, b = (float(sides["a"]), 0), (0, float(sides["b"]))
    return [
        Triangle(a, b, labels=lengths, areas=areas(scene)),
        hypotenuse_knob(a, b) if unknown == "a" else leg_knob("a", a),
        hypotenuse_knob(b, a) if unknown == "b" else leg_knob("b", b),
    ]


def proof(scene: Scene) -> list[Mark]:
    """Four triangles in a square. Sliding them turns the empty c² into an empty a² and b²."""
    a, b, (a2, b2, c2) = float(scene.sides["a"]), float(scene.sides["b"]), areas(scene)
    side = a + b

    def shape(*corners: Spot, slide: Spot = ORIGIN, turn: int = 0) -> list[Spot]:
        offset = moved((side * 1.2, (b - a) / 2), slide, clamp01(scene.rearrange * 3 - turn))
        return [moved(offset, corner) for corner in corners]

    triangles = [
        shape((a, 0), (side, 0), (side, a)),
        shape((b, side), (0, side), (0, b), slide=(a, -b), turn=0),
        shape((side, a), (side, side), (b, side), slide=(-b, 0), turn=1),
        shape((0, 0), (a, 0), (0, b), slide=(0, a), turn=2),
    ]
    marks: list[Mark] = [Area(shape(*box_corners(ORIGIN, side)), Ink.MUTED)]
    marks += [Area(corners, Ink.PLAYER, strong=True) for corners in triangles]
    if scene.rearrange == 0:
        marks.append(Area(shape((a, 0), (side, a), (b, side), (0, b)), Ink.D, label=c2))
    elif scene.rearrange == 1:
        marks.append(Area(shape(*box_corners(ORIGIN, a)), Ink.DX, label=a2))
        marks.append(Area(shape(*box_corners((a, a), b)), Ink.DY, label=b2))
    return marks


def too_short(scene: Scene) -> list[Mark]:
    leg, size = scene.leg
    end = (size, 0.0) if leg == "a" else (0.0, size)
    reach = on_circle(end, scene.c, 150 if leg == "a" else -60)
    return [
        Segment(ORIGIN, end, INKS[leg], label=label(leg, size, INKS[leg])),
        Segment(end, reach, Ink.D, label=label("c", scene.c, Ink.D)),
        Ring(end, scene.c, Ink.D, is_range=False),
        leg_knob(leg, end),
        hypotenuse_knob(reach, end),
    ]


def leg_knob(name: Side, at: Spot) -> Knob:
    return Knob(at, INKS[name], grip=Grip(name, (name,), RIGHTWARD if name == "a" else UPWARD))


def hypotenuse_knob(at: Spot, other_end: Spot) -> Knob:
    return Knob(at, Ink.D, grip=Grip("c", ("c",), Outward(other_end)))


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
        "Leg a is 8. Drag leg b until the hypotenuse is exactly 10.",
        hint="10² is 100 and 8² is 64. What is left for b²?",
        start=Scene(8, 4),
        moves=("b",),
        met=lambda s: s.sides["c"] == 10,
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
    blurb="a² + b² = c², and why",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
    layers=USUAL_LAYERS | {Layer.SQUARES},
)
