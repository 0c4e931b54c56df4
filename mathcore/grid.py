"""The fastest check is the one never made: sort points into cells, and look only nearby."""

import math
from collections import defaultdict
from collections.abc import Iterable

from mathcore.careful.checks import not_negative
from mathcore.careful.many import cells_near, checked_copies
from mathcore.search import within
from mathcore.vectors import Point, as_pair, as_vector


class Grid:
    """Who is near whom? Points sorted into square cells, by x and y.

    >>> grid = Grid([(1, 1), (2, 1), (50, 50)], cell_size=4)
    >>> grid.within((0, 0), 3)
    [0, 1]
    >>> grid.pairs(1)
    [(0, 1)]

    Cells about as wide as the usual radius work best. Building visits every point, so a grid pays
    off only when it answers many queries. It does not follow points that move: build a new one.
    """

    def __init__(self, points: Iterable[Point], cell_size: float) -> None:
        if not_negative(cell_size, "the cell size") == 0:
            raise ValueError("the cell size must be more than 0")
        self._cell_size = cell_size = float(cell_size)
        self._points = checked_copies(points)
        self._cells: dict[tuple[int, int], list[int]] = defaultdict(list)
        try:
            for index, point in enumerate(self._points):
                cell = math.floor(point[0] / cell_size), math.floor(point[1] / cell_size)
                self._cells[cell].append(index)
        except OverflowError:
            raise ValueError("the points are too far out for cells of this size") from None

    def candidates(self, origin: Point, radius: float) -> list[int]:
        """The points in the cells that a range touches: the only ones worth checking."""
        if self._points:
            as_pair(origin, self._points[0])
        columns, rows = cells_near(origin, radius, self._cell_size)
        if (columns.stop - columns.start) * (rows.stop - rows.start) > len(self._cells):
            touched = [cell for cell in self._cells if cell[0] in columns and cell[1] in rows]
        else:
            touched = [(column, row) for column in columns for row in rows]
        return sorted(index for cell in touched for index in self._cells.get(cell, ()))

    def within(self, origin: Point, radius: float) -> list[int]:
        """The same answer as ``mathcore.within``, from fewer checks."""
        return self._in_range(origin, self.candidates(origin, radius), radius)

    def pairs(self, radius: float) -> list[tuple[int, int]]:
        """Every (i, j) with i < j whose points are in range of each other, ascending."""
        not_negative(radius, "the radius")
        found = []
        for i, point in enumerate(map(as_vector, self._points)):
            later = [j for j in self.candidates(point, radius) if j > i]
            found += [(i, j) for j in self._in_range(point, later, radius)]
        return found

    def _in_range(self, origin: Point, indices: list[int], radius: float) -> list[int]:
        return [indices[k] for k in within(origin, [self._points[i] for i in indices], radius)]
