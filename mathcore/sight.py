"""Can the guard see me?"""

import warnings

from mathcore.angles import angle_between
from mathcore.careful.checks import not_negative
from mathcore.careful.edge import slack
from mathcore.directions import direction
from mathcore.distances import distance
from mathcore.vectors import Point

# π, with room for the ways that people round it.
_ALL_THE_WAY_ROUND = 3.15


def in_view_cone(origin: Point, facing: Point, half_angle: float, target: Point) -> bool:
    """Is the target at most half_angle away from the way that origin faces?

    >>> in_view_cone((0, 0), (1, 0), 0.5, (10, 1))
    True

    The half angle is in radians, and one that looks like degrees gives a warning.
    The cone has no end: add ``in_range`` for that. Its edge counts as inside. A zero facing, or a
    target on the origin, has no angle: that raises ``UndefinedError``.
    """
    half_angle = not_negative(half_angle, "the half angle")
    if half_angle > _ALL_THE_WAY_ROUND:
        warnings.warn(
            f"a half angle of {half_angle:g} radians sees all the way round. If you meant degrees, "
            f"write math.radians({half_angle:g})",
            stacklevel=2,
        )
    angle = angle_between(facing, direction(origin, target))
    # Slack is a length. Seen from this far away, it covers this angle.
    return angle <= half_angle + slack(*origin, *target) / distance(origin, target)
