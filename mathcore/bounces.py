"""Which way does it bounce?"""

from mathcore.directions import normalize
from mathcore.products import dot
from mathcore.vectors import Point, Vec, as_pair


def reflect(v: Point, normal: Point) -> Vec:
    """What is a velocity after it bounces off a surface? v − 2 × (v·n) × n.

    >>> reflect((3, -4), (0, 2))
    Vec2(3.0, 4.0)

    The normal points straight out of the surface. It may have any length but 0, which raises
    ``UndefinedError``. Bounce only while ``dot(v, normal) < 0``, or a ball that is already on its
    way out is turned back in, and sticks.
    """
    v, n = as_pair(v, normalize(normal))
    into_surface = n * dot(v, n)
    return v - into_surface - into_surface
