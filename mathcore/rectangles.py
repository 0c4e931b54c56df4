"""Walls and boxes. A rectangle is any (x, y, width, height), so a ``pygame.Rect`` works.

It spans from x to x + width and from y to y + height, and all four edges count as inside.
"""

from mathcore.careful.checks import answer, finite, not_negative
from mathcore.careful.edge import slack
from mathcore.distances import displacement, distance
from mathcore.ranges import in_range
from mathcore.vectors import Point, Vec2, as_flat


def closest_on_rect(rect: Point, point: Point) -> Vec2:
    """Which spot of a rectangle is closest to a point? Clamp x and y between its edges.

    >>> closest_on_rect((4, 4, 6, 2), (0, 5))
    Vec2(4.0, 5.0)

    For a point that is inside, it is that very point.
    """
    (left, right), (low, high) = _edges(rect)
    x, y = as_flat(point)
    return Vec2(max(left, min(x, right)), max(low, min(y, high)))


def distance_to_rect(rect: Point, point: Point) -> float:
    """How far is the wall? The distance to its closest spot, which is 0 from inside.

    >>> distance_to_rect((3, 4, 5, 5), (0, 0))
    5.0
    """
    if circle_hits_rect(point, 0, rect):
        return 0.0
    return distance(point, closest_on_rect(rect, point))


def circle_hits_rect(center: Point, radius: float, rect: Point) -> bool:
    """Does a circle touch a rectangle? It does if the rectangle's closest spot is in range.

    >>> circle_hits_rect((0, 0), 5, (4, 4, 3, 3))
    False

    Testing the box around the circle would call that a hit, on a corner that it never touched.
    """
    closest = closest_on_rect(rect, center)
    # The two far edges were worked out by adding, so they carry that sum's rounding.
    axes = zip(_edges(rect), as_flat(center), strict=True)
    rounding = sum(slack(near, far) for (near, far), part in axes if part > far)
    return in_range(center, closest, not_negative(radius, "the radius") + rounding)


def segment_hits_rect(a: Point, b: Point, rect: Point) -> bool:
    """Does the path from a to b touch a rectangle? This tests a line of sight, or a fast bullet.

    >>> segment_hits_rect((0, 0), (20, 0), (9, -5, 0.5, 10))
    True

    For x and then for y, find the part of the path that is between the rectangle's edges, as
    fractions from 0 to 1. The path hits if some of it is between both pairs. Grazing counts.
    """
    enter, leave = 0.0, 1.0
    for start, step, (near, far) in zip(as_flat(a), displacement(a, b), _edges(rect), strict=True):
        near, far = near - slack(start, step, near), far + slack(start, step, near, far)
        if step != 0:
            first, last = sorted([(near - start) / step, (far - start) / step])
            enter, leave = max(enter, first), min(leave, last)
        elif not near <= start <= far:
            return False
    return enter <= leave


def _edges(rect: Point) -> tuple[tuple[float, float], tuple[float, float]]:
    """The lowest and highest x, then the lowest and highest y."""
    if len(rect) != 4:
        raise ValueError(f"a rectangle needs 4 numbers, (x, y, width, height), got {len(rect)}")
    x, y, width, height = rect
    x, y = finite(x, "the rectangle's x"), finite(y, "the rectangle's y")
    width, height = not_negative(width, "the width"), not_negative(height, "the height")
    return (x, answer(x + width)), (y, answer(y + height))
