"""The working and marks that many lessons share."""

from collections.abc import Sequence

from demo.model.blocks import Formula, Line, Verdict, line
from demo.model.figure import View
from demo.model.inks import LEG_INKS, Ink
from demo.model.marks import RIGHTWARD, Grip, Knob, Outward, Ring, Segment, Spot, Token
from demo.model.numbers import Num, like, settled_pair, sharpened, show, summed
from demo.model.phrases import VERDICT, Phrase, comparison, label, maths, placed, words
from mathcore import Vec
from mathcore.working.lengths import LengthSteps
from mathcore.working.paper import Amount, difference, quotient, sign, square

HOW_FAR, WHICH_WAY = "Triangles and distance", "Aiming, touching and seeing"
MOVING, FURTHER = "Moving", "Going further"

LEG_NAMES = ("Δx", "Δy", "Δz")


def inked(parts: Sequence[Amount]) -> list[Num]:
    """A vector's parts, each in its axis's colour."""
    return [show(part, ink) for part, ink in zip(parts, LEG_INKS, strict=False)]


def leg_lines(a: Vec, b: Vec, steps: LengthSteps, view: View) -> list[Line]:
    dx, dy = inked(steps.legs)
    return [
        line("across", "Δx = {} − {} = {}", b.x, a.x, dx, step="legs"),
        line("up" if view.y_up else "down", "Δy = {} − {} = {}", b.y, a.y, dy, step="legs"),
    ]


def length_line(steps: LengthSteps, shown: Num | None = None) -> Line:
    """Pythagoras on one line, for lessons that have other things to show."""
    d = shown or show(steps.root, Ink.D)
    return line("distance", "d = √({}² + {}²) = {}", *inked(steps.legs), d, step="root")


def gap_line(
    steps: LengthSteps, radius: Amount, signed: float, caption: str, rooted: bool
) -> tuple[Line, Num]:
    """d − r, with d to as many places as the gap needs, or as √d² if no root is shown yet."""
    on_paper = difference(steps.root, radius)
    # Within the edge's slack the gap counts as 0, though on paper it is not quite.
    gap = show(on_paper, Ink.D) if signed else show(0, Ink.D)._replace(exact=not on_paper)
    d, r = like(steps.root, Ink.D, gap), like(radius, Ink.TEXT, gap)
    if not rooted:
        return line(caption, "√{} − {} = {}", steps.total, r, gap, step=VERDICT), gap
    return line(caption, "{} − {} = {}", d, r, gap, step=VERDICT), gap


def gap_segment(a: Spot, b: Spot, name: str, gap: Num, ink: Ink) -> Segment:
    """Dashed where the gap is negative."""
    return Segment(a, b, ink, label(name, gap, ink), dashed=sign(gap.printed) == -1, step=VERDICT)


def aim_formula(caption: str, steps: LengthSteps, view: View) -> Formula:
    if not steps.total:
        return Formula(caption, words("Same spot: no direction", Ink.TEXT, VERDICT, "?"))
    if view.rooted:
        template, length = "{} ÷ {} = {}", unit_divisor(steps)
    else:
        template, length = "{} ÷ √{} = {}", show(steps.total, Ink.D)
    return Formula(caption, maths(template, steps.legs, length, steps.unit, step=VERDICT))


def unit_divisor(steps: LengthSteps) -> Num:
    """d, with enough digits that the legs divided by it give the printed unit vector."""
    (d,) = sharpened(
        lambda d: [quotient(leg, d) for leg in steps.legs], [show(steps.root, Ink.D)], *steps.unit
    )
    return d


def turning_word(way: int, view: View) -> str:
    """How a turn with this sign looks on screen."""
    return "counter-clockwise" if (way == 1) == view.y_up else "clockwise"


def square_lines(steps: LengthSteps, name: str = "d", legs_step: str = "legs") -> list[Line]:
    terms, total = summed(steps.squares, steps.total, Ink.D)
    squares, sums = (" + ".join(slot for _ in terms) for slot in ("{}²", "{}"))
    partial = maths(f"= {sums} = ?", *terms, step="squares")
    return [
        line("square", f"{name}² = {squares}", *inked(steps.legs), step=legs_step),
        Line("add", maths(f"= {sums} = {{}}", *terms, total, step="sum"), partial),
    ]


def root_line(steps: LengthSteps, name: str = "d", root: Num | None = None) -> Line:
    return line("root", f"{name} = √{{}} = {{}}", steps.total, root or show(steps.root, Ink.D))


def range_lines(
    steps: LengthSteps, radius: Amount, ink: Ink, inside: bool, view: View
) -> list[Line]:
    """From d² to the comparison with a range, in either mode."""
    d, r = compared_pair(steps, radius, ink, inside, view)
    if view.rooted:
        last_step = root_line(steps, root=d)
    else:
        last_step = line("range", "r² = {}² = {}", radius, r, step=VERDICT)
    return [last_step, Line("compare", comparison(d, r, inside))]


def compared_pair(
    steps: LengthSteps, radius: Amount, ink: Ink, inside: bool, view: View
) -> tuple[Num, Num]:
    """d and r, or d² and r², with enough digits to bear out the verdict."""
    if view.rooted:
        return settled_pair(steps.root, Ink.D, radius, ink, inside)
    return settled_pair(steps.total, Ink.D, square(radius), ink, inside)


def range_verdict(
    steps: LengthSteps, radius: Amount, inside: bool, ink: Ink = Ink.ENEMY
) -> Verdict:
    if not inside:
        return Verdict("Out of range", Ink.MUTED)
    on_edge = is_on_edge(steps, radius)
    return Verdict("✓ In range: exactly on the edge" if on_edge else "✓ In range", ink)


def is_on_edge(steps: LengthSteps, radius: Amount) -> bool:
    return steps.total == square(radius)


def leg_labels(steps: LengthSteps) -> tuple[Phrase, ...]:
    return tuple(
        label(name, leg, ink, "legs")
        for name, leg, ink in zip(LEG_NAMES, steps.legs, LEG_INKS, strict=False)
    )


def distance_label(steps: LengthSteps, rooted: bool, shown: Num | None = None) -> Phrase:
    if rooted:
        return label("d", shown or steps.root, Ink.D, "root")
    return label("d²", shown or steps.total, Ink.D, "sum")


def radius_label(radius: float, ink: Ink, rooted: bool) -> Phrase:
    return label("r", radius, ink) if rooted else label("r²", square(radius), ink)


def area_labels(steps: LengthSteps, names: Sequence[str] = ("Δx", "Δy", "d")) -> tuple[Phrase, ...]:
    areas, when = (*steps.squares, steps.total), ("squares", "squares", "sum")
    return tuple(
        label(f"{name}²", area, ink, step)
        for name, area, ink, step in zip(names, areas, (Ink.DX, Ink.DY, Ink.D), when, strict=True)
    )


def token(name: str, at: Spot, ink: Ink, *path: str | int, radius: float | None = None) -> Token:
    """A named token that drags the field at ``path``.

    While answers are hidden its circle is too, so its label gives the radius instead.
    """
    caption = placed(name, at, ink)
    if radius is not None:
        with_radius = f"{caption.text}, {label('r', radius, ink).text}"
        caption = Phrase(caption.spans, VERDICT, (caption.spans[0]._replace(text=with_radius),))
    art = "enemy" if ink is Ink.ENEMY else "player"
    return Token(at, art, ink, initial(name), caption, Grip(name, path) if path else None)


def axis_knob(name: str, x: float, ink: Ink) -> Knob:
    """A labelled knob on the x axis that drags the field of that name."""
    return Knob((x, 0), ink, label(name, x, ink), Grip(name, (name,), RIGHTWARD))


def initial(name: str) -> str:
    """One letter, even where the capital is two, as for ß."""
    return name[:1].upper()[:1]


def range_ring(
    name: str, center: Spot, radius: float, ink: Ink, hot: bool, view: View, *path: str | int
) -> Ring:
    """A labelled range that drags the field at ``path``."""
    grip = Grip(name, path, Outward(center))
    return Ring(center, radius, ink, hot, radius_label(radius, ink, view.rooted), grip)


def tick_or_dash(yes: bool, ink: Ink) -> Phrase:
    return words("✓" if yes else "–", ink, VERDICT, "?")
