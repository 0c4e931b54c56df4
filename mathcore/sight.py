"""Can the guard see me?"""

from mathcore.angles import angle_between
from mathcore.checks import not_negative
from mathcore.directions import direction
from mathcore.distances import distance
from mathcore.edge import slack
from mathcore.vectors import Point


def in_view_cone(origin: Point, facing: Point, half_angle: float, target: Point) -> bool:
    """Is the target at most half_angle away from the way that origin faces?

    >>> in_view_cone((0, 0), (1, 0), 0.5, (10, 1))
    True

    The cone has no end: add ``in_range`` for that. Its edge counts as inside. A zero facing, or a
    target on the origin, has no angle: that raises ``UndefinedError``.
    """
    half_angle = not_negative(half_angle, "the half angle")
    angle = angle_between(facing, direction(origin, target))
    # Slack is a length. Seen from this far away, it covers this angle.
    return angle <= half_angle + slack(*origin, *target) / distance(origin, target)
