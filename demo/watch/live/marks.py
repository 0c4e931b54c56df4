"""What is drawn for one frame of a game: one enemy in full, the others as dots, and the shots."""

import math
from collections.abc import Iterator, Sequence

from demo.kit.grips import Spot
from demo.kit.inks import Ink
from demo.kit.marks import Knob, Mark, Note, Ring, Segment, Trail, Triangle
from demo.kit.numbers import Num, show
from demo.kit.phrases import Phrase, approximately, label, words
from demo.watch.live.flights import Flight
from demo.watch.live.moment import Enemy, Moment
from demo.watch.live.strides import Pace
from demo.watch.places import XY
from mathcore import (
    Vec2,
    angle_between,
    closest_on_segment,
    distance,
    in_range,
    in_range_rooted,
    lerp,
)
from mathcore.for_the_app import Amount, distance_steps, square

_SHOT_INK, _AIM_INK = Ink.DZ, Ink.TEXT
# A pace is drawn as the move of so many frames, within these lengths.
_ARROW_FRAMES, _SHORTEST_ARROW, _LONGEST_ARROW = 12, 34, 90
# In the window's pixels: a side that is shorter than this has no room for its name.
_SHORT = 60
_TARGET_RADIUS = 6
# Where a path and its aim are closer than this, only the path is drawn.
_APART = 5


def marks_for(
    now: Moment,
    enemies: Sequence[Enemy],
    paces: tuple[Pace | None, Pace | None],
    *,
    rooted: bool,
    zoom: float = 1,
) -> list[Mark]:
    """The first enemy is the one in full. The paces are the player's and that enemy's."""
    here, is_inside = now.player, in_range_rooted if rooted else in_range
    marks: list[Mark] = [Knob(here, Ink.PLAYER), *_arrow(here, paces[0], zoom)]
    for rank, (_, at, reach) in enumerate(enemies):
        if rank == 0:
            marks += [_triangle(here, at, rooted, zoom), Knob(at, Ink.ENEMY)]
            marks += _arrow(at, paces[1], zoom)
            if reach:
                name = _range_label(reach, Ink.ENEMY, rooted)
                marks.append(Ring(at, reach, Ink.ENEMY, hot=is_inside(at, here, reach), label=name))
        else:
            marks.append(Knob(at, Ink.ENEMY))
    if now.reach:
        is_hot = any(is_inside(here, each.at, now.reach) for each in enemies)
        name = _range_label(now.reach, Ink.PLAYER, rooted)
        marks.append(Ring(here, now.reach, Ink.PLAYER, hot=is_hot, label=name))
    return marks


def shot_marks(flights: Sequence[Flight], zoom: float = 1) -> Iterator[Mark]:
    for flight in flights:
        path, is_newest = flight.path, flight is flights[-1]
        if flight.target:
            yield Trail(
                [flight.target, _parting(path, flight.target, _APART / zoom)], _AIM_INK, dashed=True
            )
            yield Ring(flight.target, _TARGET_RADIUS / zoom, _AIM_INK, hot=True)
        yield Trail(path, _SHOT_INK)
        if is_newest and flight.target and flight.is_at_the_mouse and len(path) == 2:
            miss = angle_between(Vec2(*path[1]) - path[0], Vec2(*flight.target) - path[0])
            # Whole pixels alone can put a short path this far out.
            if miss > math.radians(2):
                amount = approximately(_rounded(math.degrees(miss), 0))
                yield Note(flight.target, label=words(f"shot {amount}° off", _SHOT_INK))


def _parting(path: Sequence[XY], target: XY, apart: float) -> Spot:
    """The place on the line to the target at which the shot left it, or has got to."""
    if len(path) > 2:
        return path[0]
    level = closest_on_segment(path[0], target, path[1])
    aside = distance(level, closest_on_segment(path[0], path[1], level))
    return lerp(path[0], level, apart / aside) if aside > apart else level


def _triangle(here: XY, at: XY, rooted: bool, zoom: float) -> Triangle:
    sides = distance_steps(here, at)
    has_both_legs = all(abs(leg) >= 1 for leg in sides.legs)
    is_roomy = has_both_legs and not in_range(here, at, _SHORT / zoom)
    legs = [
        label(name, _in_pixels(leg), ink) if is_roomy else None
        for name, leg, ink in zip(("Δx", "Δy"), sides.legs, (Ink.DX, Ink.DY), strict=True)
    ]
    name, amount = ("d", sides.root) if rooted else ("d²", sides.total)
    return Triangle(here, at, labels=[*legs, label(name, _in_pixels(amount), Ink.D)])


def _in_pixels(amount: Amount) -> Num:
    """Hundredths of a pixel only flicker."""
    return _rounded(amount, 0)


def _rounded(amount: Amount, places: int) -> Num:
    shown = round(amount, places)
    return show(shown)._replace(exact=shown == amount)


def _range_label(reach: float, ink: Ink, rooted: bool) -> Phrase:
    return label("r", reach, ink) if rooted else label("r²", square(reach), ink)


def _arrow(at: XY, pace: Pace | None, zoom: float) -> list[Mark]:
    if not pace:
        return []
    size = max(_SHORTEST_ARROW, min(_LONGEST_ARROW, pace.a_frame * _ARROW_FRAMES * zoom))
    tip = pace.way * (size / zoom) + at
    a_frame = approximately(_rounded(round(pace.a_frame, 9), 1 if pace.a_frame >= 1 else 2))
    a_second = show(float(f"{pace.a_second:.2g}")).text  # a frame's length is never quite steady
    caption = words(f"{a_frame} a frame\n≈ {a_second} a second", Ink.GOOD)
    return [Segment(at, tip, Ink.GOOD, arrow=True), Note(tip, label=caption)]
