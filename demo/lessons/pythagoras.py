"""Pythagoras: any side of a right triangle from the other two, and why."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from demo.lessons import common
from demo.model.blocks import Slider, Verdict, Working, line, note, presets
from demo.model.constructions import on_circle, rearrangement, stops
from demo.model.fields import Fraction, Number, Size
from demo.model.figure import USUAL_LAYERS, Figure, Layer, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import ORIGIN, Along, Grip, Knob, Mark, Outward, Ring, Segment, Spot, Triangle
from demo.model.numbers import show
from demo.model.phrases import GIVEN, label
from demo.model.readings import read
from demo.model.snippets import code
from mathcore import hypotenuse, length_squared, missing_leg
from mathcore.working.lengths import length_steps, missing_leg_steps
from mathcore.working.paper import Amount, difference, square, to_hundredths, total

INKS = {"a": Ink.DX, "b": Ink.DY, "c": Ink.D}
Side = Literal["a", "b", "c"]
SIDES: tuple[Side, ...] = ("a", "b", "c")


@dataclass(frozen=True)
class Scene:
    a: Size = 3
    b: Size = 4
    c: Size = 5
    solve_for: Side = "c"
    rearrange: Fraction = 0


def draw(scene: Scene, view: View) -> Figure:
    sides: dict[str, Amount] = {"a": scene.a, "b": scene.b, "c": scene.c}
    squares = {name: square(size) for name, size in sides.items()}
    unknown, leg = scene.solve_for, "b" if scene.solve_for == "a" else "a"
    if unknown == "c":
        forward = length_steps((scene.a, scene.b))
        found = read("c", "Triangle", hypotenuse, scene.a, scene.b)
        sides["c"], squares["c"] = forward.root, forward.total
        lines = [*common.square_lines(forward, "c", GIVEN), common.root_line(forward, "c")]
        snippet = code({"a": scene.a, "b": scene.b}, ("c = math.sqrt(a*a + b*b)", found))
    else:
        back, ink = missing_leg_steps(scene.c, sides[leg]), INKS[unknown]
        found = read(unknown, "Triangle", missing_leg, scene.c, float(sides[leg]))
        known = show(scene.c, Ink.D), show(sides[leg], INKS[leg])
        lines = [
            line("square", f"{unknown}² = {{}}² − {{}}²", *known, step=GIVEN),
            line("subtract", "= {} − {} = {}", *back[:2], show(back.remainder, ink), step="sum"),
        ]
        if found.value is not None:
            sides[unknown], squares[unknown] = back.root, back.remainder
            lines.append(
                line("root", f"{unknown} = √{{}} = {{}}", back.remainder, show(back.root, ink))
            )
        snippet = code(
            {"c": scene.c, leg: float(sides[leg])},
            f"if {leg} <= c:",
            (f"    {unknown} = math.sqrt(c*c - {leg}*{leg})", found),
        )

    exists = found.value is not None
    carried = replace(scene, **{unknown: Number().clamp(to_hundredths(sides[unknown]))})  # type: ignore[arg-type]
    verdict = Verdict("No triangle: a leg cannot be longer than the hypotenuse", Ink.ENEMY)
    return Figure(
        "How long is the shortcut?",
        "The legs a and b meet at a right angle. The side across from it, c, is the hypotenuse. "
        "Drag a corner.",
        tuple(_triangle(scene, sides, squares) if exists else _too_short(scene, leg)),
        (
            Working(tuple(lines), Verdict("a² + b² = c²", Ink.D) if exists else verdict),
            presets("Solve for", carried, {n: replace(carried, solve_for=n) for n in SIDES}),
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
        ),
        lambda: [found],
        axes=(),
    )


def _triangle(scene: Scene, sides: dict[str, Amount], squares: Mapping[str, Amount]) -> list[Mark]:
    a, b, unknown = float(sides["a"]), float(sides["b"]), scene.solve_for
    titles = {"a": "a", "b": "b", "c": "hypotenuse c"}
    lengths = tuple(
        label(titles[n], sides[n], INKS[n], "root" if n == unknown else GIVEN) for n in SIDES
    )
    squaring = "squares" if unknown == "c" else "sum"
    areas = tuple(
        label(f"{n}²", squares[n], INKS[n], "sum" if n == unknown else squaring) for n in SIDES
    )
    ends = {"a": (a, 0), "b": (0, b)}
    marks: list[Mark] = [Triangle(ends["a"], ends["b"], lengths, areas=areas)]
    for name, other in (("a", "b"), ("b", "a")):
        if name == unknown:
            marks.append(Knob(ends[name], Ink.D, grip=Grip("c", ("c",), Outward(ends[other]))))
        else:
            marks.append(_leg_knob(name, ends[name]))
    return [*marks, *rearrangement(a, b, scene.rearrange, areas)]


def _too_short(scene: Scene, leg: str) -> list[Mark]:
    size, end = (scene.a, (scene.a, 0.0)) if leg == "a" else (scene.b, (0.0, scene.b))
    reach = on_circle(end, scene.c, 150 if leg == "a" else -60)
    return [
        Segment(ORIGIN, end, INKS[leg], label(leg, size, INKS[leg])),
        Segment(end, reach, Ink.D, label("c", scene.c, Ink.D)),
        Ring(end, scene.c, Ink.D, is_range=False),
        _leg_knob(leg, end),
        Knob(reach, Ink.D, grip=Grip("c", ("c",), Outward(end))),
    ]


def _leg_knob(name: str, at: Spot) -> Knob:
    return Knob(
        at, INKS[name], grip=Grip(name, (name,), Along(ORIGIN, (1, 0) if name == "a" else (0, 1)))
    )


LESSON = Lesson(
    "pythagoras",
    "Pythagoras",
    common.HOW_FAR,
    "a² + b² = c², and why",
    Scene(),
    draw,
    layers=USUAL_LAYERS | {Layer.SQUARES},
    challenges=(
        Prediction(
            "hypotenuse",
            "The legs are 9 and 12. How long is the hypotenuse?",
            "Square each leg, add, then take the square root.",
            Scene(9, 12),
            lambda s: hypotenuse(s.a, s.b),
            (
                (lambda s: length_squared((s.a, s.b)), "That is c². Take the root."),
                (lambda s: total(s.a, s.b), "That is the long way round, a + b. Add the squares."),
            ),
        ),
        Goal(
            "ten",
            "Leg a is 8. Drag leg b until the hypotenuse is exactly 10.",
            "10² is 100 and 8² is 64. What is left for b²?",
            Scene(8, 4),
            ("b",),
            lambda s: length_steps((s.a, s.b)).root == 10,
        ),
        Prediction(
            "leg",
            "The hypotenuse is 13 and leg a is 12. How long is leg b?",
            "Take a² away from c², then take the root.",
            Scene(12, 5, 13, "b"),
            lambda s: missing_leg(s.c, s.a),
            (
                (
                    lambda s: difference(s.c, s.a),
                    "That is c − a. Subtract the squares, not the sides.",
                ),
                (lambda s: missing_leg_steps(s.c, s.a).remainder, "That is b². Take the root."),
                (lambda s: hypotenuse(s.c, s.a), "That adds the squares. For a leg, subtract."),
            ),
        ),
    ),
)
