"""Drawing aids for lessons: where to put marks. Nothing here is shown as a number."""

import math
from collections.abc import Sequence
from decimal import Decimal

from demo.model.inks import Ink
from demo.model.marks import Area, Mark, Segment, Spot
from demo.model.phrases import Phrase

Parts = Sequence[float | Decimal]


def moved(origin: Parts, step: Parts, times: float | Decimal = 1) -> Spot:
    return tuple(float(o) + float(s) * float(times) for o, s in zip(origin, step, strict=True))


def on_circle(center: Spot, radius: float, degrees: float | Decimal) -> Spot:
    turn = math.radians(degrees)
    return center[0] + radius * math.cos(turn), center[1] + radius * math.sin(turn)


def toward(start: Spot, end: Spot, how_far: float | Decimal) -> Spot:
    """That far along the line, past its end if need be. With no line, along +x."""
    size = math.dist(start, end)
    if not size:
        return (start[0] + float(how_far), *start[1:])
    return moved(start, [(e - s) / size for s, e in zip(start, end, strict=True)], how_far)


def arc(center: Spot, radius: float, start: float, sweep: float) -> tuple[Spot, ...]:
    count = max(2, math.ceil(abs(sweep) / 2.5))
    return tuple(on_circle(center, radius, start + sweep * i / count) for i in range(count + 1))


def cone(center: Spot, radius: float, facing: float, half_angle: float) -> tuple[Spot, ...]:
    return (center, *arc(center, radius, facing - half_angle, 2 * half_angle))


def unrolled(radius: float, degrees: float, amount: float) -> tuple[Spot, ...]:
    """An arc that starts at the origin, with its circle rolled part of its way along +x."""
    flat = radius * math.radians(degrees) * amount
    curled = arc((flat, radius), radius, -90, degrees * (1 - amount)) if amount < 1 else [(flat, 0)]
    return ((0, 0), *curled) if flat else tuple(curled)


def whole_steps(limit: float | Decimal, most: int = 12) -> range:
    """1, 2, 3… up to the limit, or none if that would be a crowd."""
    return range(1, int(limit) + 1) if limit < most + 1 else range(0)


def patch(u: Spot, v: Spot, margin: float = 0) -> tuple[Spot, ...]:
    """The parallelogram of two vectors, or with a margin more of their plane."""
    low, high = -margin, 1 + margin
    corners = ((low, low), (high, low), (high, high), (low, high))
    return tuple(tuple(p * s + q * t for p, q in zip(u, v, strict=True)) for s, t in corners)


def rearrangement(a: float, b: float, slide: float, areas: Sequence[Phrase]) -> list[Mark]:
    """Four triangles in a square. Sliding them turns the empty c² into an empty a² and b²."""
    side = a + b
    left, bottom = side * 1.2, (b - a) / 2

    def placed(*corners: Spot, by: Spot = (0, 0), turn: int = 0) -> tuple[Spot, ...]:
        t = max(0, min(1, slide * 3 - turn))  # one triangle moves at a time
        return tuple((left + x + by[0] * t, bottom + y + by[1] * t) for x, y in corners)

    triangles = [
        placed((a, 0), (side, 0), (side, a)),
        placed((b, side), (0, side), (0, b), by=(a, -b), turn=0),
        placed((side, a), (side, side), (b, side), by=(-b, 0), turn=1),
        placed((0, 0), (a, 0), (0, b), by=(0, a), turn=2),
    ]
    marks: list[Mark] = [Area(placed((0, 0), (side, 0), (side, side), (0, side)), Ink.MUTED)]
    marks += [Area(corners, Ink.PLAYER, strong=True) for corners in triangles]
    if slide == 0:
        marks.append(Area(placed((a, 0), (side, a), (b, side), (0, b)), Ink.D, areas[2]))
    elif slide == 1:
        marks.append(Area(placed((0, 0), (a, 0), (a, a), (0, a)), Ink.DX, areas[0]))
        marks.append(Area(placed((a, a), (side, a), (side, side), (a, side)), Ink.DY, areas[1]))
    return marks


def cell_block(columns: range, rows: range, size: float, ink: Ink) -> list[Mark]:
    """A block of a grid's cells, ruled unless there are too many to tell apart."""
    left, right, low, high = (
        n * size for n in (columns.start, columns.stop, rows.start, rows.stop)
    )
    marks: list[Mark] = [Area(((left, low), (right, low), (right, high), (left, high)), ink)]
    if len(columns) <= 40:
        marks += [Segment((n * size, low), (n * size, high), ink, bold=False) for n in columns[1:]]
        marks += [Segment((left, n * size), (right, n * size), ink, bold=False) for n in rows[1:]]
    return marks


def box_corners(corner: Spot, size: float) -> tuple[Spot, ...]:
    return tuple(moved(corner, way, size) for way in ((0, 0), (1, 0), (1, 1), (0, 1)))


def first_contact(start: Spot, end: Spot, center: Spot, radius: float) -> Spot:
    """Where a path that ends inside a circle enters it."""
    size = math.dist(start, end)
    along = sum((c - s) * (e - s) for s, e, c in zip(start, end, center, strict=True)) / (size or 1)
    half_chord = math.sqrt(max(0, radius**2 - math.dist(start, center) ** 2 + along**2))
    return toward(start, end, max(0, min(size, along - half_chord)))


def keys_toward(degrees: float) -> tuple[int, int]:
    """The arrow keys, as −1, 0 or 1 on each axis, that come nearest to a heading."""
    x, y = on_circle((0, 0), 1, round(degrees / 45) * 45)
    return round(x), round(y)


def frames_up_to(last: int, every: int) -> list[int]:
    """The frames on which a trail leaves a dot, ending with the present one."""
    return [*range(0, last, every), last]


def stops(low: float, high: float, step: float) -> tuple[float, ...]:
    """A slider's positions."""
    return tuple(round(low + i * step, 9) for i in range(round((high - low) / step) + 1))
