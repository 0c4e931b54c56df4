"""Counting the checks that a grid saves."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mathcore.careful.many import cells_near
from mathcore.vectors import Point


class GridSteps(NamedTuple):
    columns: range
    rows: range
    cells: int
    checks: int
    saved: int


def grid_steps(origin: Point, points: Any, radius: float, cell_size: float) -> GridSteps:
    """What ``Grid.within`` would check, counted without building the grid.

    The points are a list of pairs, or an N×2 array.

    >>> grid_steps((1, 1), [(2, 2), (9, 9)], 0.5, 4)[2:]
    (1, 1, 1)
    """
    columns, rows = cells_near(origin, radius, cell_size)
    cell_size = float(cell_size)  # floats compare faster with floats
    left, right = columns.start * cell_size, columns.stop * cell_size
    low, high = rows.start * cell_size, rows.stop * cell_size
    if isinstance(points, list):
        checks = len([1 for x, y in points if left <= x < right and low <= y < high])
    else:
        xs = points[:, 0].copy()  # side by side in memory, they compare several times faster
        ys = points[:, 1].take(((xs >= left) & (xs < right)).nonzero()[0])
        checks = int(((ys >= low) & (ys < high)).sum())
    return GridSteps(columns, rows, len(columns) * len(rows), checks, len(points) - checks)


def nearest_of(nearest: Callable[..., int], origin: Point, points: Any, in_range: Any) -> int:
    """If anyone is in range, the nearest is among them, and the rest need no second look."""
    if not len(in_range):
        return nearest(origin, points)
    is_list = isinstance(points, list)
    near = [points[i] for i in in_range] if is_list else points.take(in_range, axis=0)
    return int(in_range[nearest(origin, near)])


def pair_count(agents: int) -> int:
    """How many checks it takes to try everyone against everyone else once."""
    return agents * (agents - 1) // 2
