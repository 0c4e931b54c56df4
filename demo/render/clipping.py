"""Cutting geometry down to the view. pygame is slow, or wrong, far outside it."""

import itertools
import math
from collections.abc import Sequence

from demo.state.camera import Box, Pixel


def clip_segment(a: Pixel, b: Pixel, box: Box) -> tuple[Pixel, Pixel] | None:
    if box.holds(a) and box.holds(b):
        return a, b
    enter, leave = 0.0, 1.0
    for start, end, low, high in ((a[0], b[0], box.x, box.right), (a[1], b[1], box.y, box.bottom)):
        if start == end:
            if not low <= start <= high:
                return None
        else:
            first, second = sorted(((low - start) / (end - start), (high - start) / (end - start)))
            enter, leave = max(enter, first), min(leave, second)
    return (between(a, b, enter), between(a, b, leave)) if enter <= leave else None


def clip_path(points: Sequence[Pixel], box: Box) -> list[Sequence[Pixel]]:
    """The runs of a path that lie in the box."""
    if all(map(box.holds, points)):
        return [points]
    runs: list[list[Pixel]] = []
    for a, b in itertools.pairwise(points):
        if piece := clip_segment(a, b, box):
            if runs and runs[-1][-1] == piece[0]:
                runs[-1].append(piece[1])
            else:
                runs.append(list(piece))
    return list(runs)


def clip_polygon(points: Sequence[Pixel], box: Box) -> Sequence[Pixel]:
    if all(map(box.holds, points)):
        return points
    for axis, limit, way in ((0, box.x, 1), (0, box.right, -1), (1, box.y, 1), (1, box.bottom, -1)):
        kept = []
        for index, b in enumerate(points):
            a = points[index - 1]
            a_inside, b_inside = (a[axis] - limit) * way >= 0, (b[axis] - limit) * way >= 0
            if a_inside != b_inside:
                kept.append(between(a, b, (limit - a[axis]) / (b[axis] - a[axis])))
            if b_inside:
                kept.append(b)
        points = kept
    return points


def arc_points(center: Pixel, radius: float, start: float, sweep: float) -> list[Pixel]:
    """Enough points that the chords stay within a twentieth of a pixel of the arc."""
    count = max(2, min(400, math.ceil(abs(sweep) * math.sqrt(max(radius, 1) * 2.5))))
    return [polar(center, radius, start + sweep * i / count) for i in range(count + 1)]


def visible_arc(center: Pixel, radius: float, box: Box) -> list[Pixel]:
    """The part of a circle much larger than the box that can cross it."""
    (x, y), reach = box.center, math.hypot(box.w, box.h) / 2
    away = math.dist(center, (x, y))
    if abs(away - radius) > reach:
        return []
    half = math.asin(reach / away) if away > reach else math.pi
    return arc_points(center, radius, math.atan2(y - center[1], x - center[0]) - half, 2 * half)


def between(a: Pixel, b: Pixel, t: float) -> Pixel:
    return b if t == 1 else (a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t)


def polar(center: Pixel, radius: float, angle: float) -> Pixel:
    return center[0] + radius * math.cos(angle), center[1] + radius * math.sin(angle)


def shifted(point: Pixel, way: Pixel, by: float) -> Pixel:
    return point[0] + way[0] * by, point[1] + way[1] * by


def unit_toward(a: Pixel, b: Pixel) -> Pixel:
    size = math.dist(a, b)
    return ((b[0] - a[0]) / size, (b[1] - a[1]) / size) if size else (0.0, 0.0)


def corners_of(box: Box) -> tuple[Pixel, ...]:
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
