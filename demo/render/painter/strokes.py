"""Smooth lines of any width, from side-by-side passes of pygame's one-pixel smooth line."""

import itertools
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import pygame
from pygame.draw import aaline, aalines

from demo.model.camera import Pixel
from demo.render.clipping import between, unit_toward
from demo.render.shapes import Circle, Stroke
from demo.render.theme import Color

# Shapes put a pixel's centre at .5, as SVG does. pygame puts it at the whole number.
_HALF = 0.5


@lru_cache(maxsize=64)
def _offsets(width: float) -> tuple[float, ...]:
    """Each pass is a pixel wide, and overlapping passes darken each other's edges a little."""
    spread = width - 1.05
    if spread <= 0:
        return (0.0,)
    passes = math.ceil(spread / 0.46)
    return tuple(spread * (index / passes - 0.5) for index in range(passes + 1))


def paint_stroke(surface: pygame.Surface, stroke: Stroke) -> None:
    points = [(x - _HALF, y - _HALF) for x, y in stroke.points]
    for run in _dashes(points, stroke.dash) if stroke.dash else [points]:
        if len(run) == 2:
            _line(surface, run[0], run[1], stroke.color, stroke.width)
        else:
            _curve(surface, run, stroke.color, stroke.width)


def _line(surface: pygame.Surface, a: Pixel, b: Pixel, color: Color, width: float) -> None:
    (ax, ay), (bx, by) = a, b
    size = math.hypot(bx - ax, by - ay)
    if not size:
        return
    if (ax == bx or ay == by) and width > 1.2:  # upright lines are crisper, and quicker, as boxes
        thick = max(1, round(width))
        x, y = (
            round(min(p, q) + _HALF - (thick / 2 if p == q else 0)) for p, q in ((ax, bx), (ay, by))
        )
        box = pygame.Rect(x, y, round(abs(bx - ax)) or thick, round(abs(by - ay)) or thick)
        surface.fill(color, box.clip(surface.get_clip()))
        return
    nx, ny = (ay - by) / size, (bx - ax) / size
    for by_how_much in _offsets(width):
        dx, dy = nx * by_how_much, ny * by_how_much
        aaline(surface, color, (ax + dx, ay + dy), (bx + dx, by + dy))


def _curve(surface: pygame.Surface, points: Sequence[Pixel], color: Color, width: float) -> None:
    last = len(points) - 1
    ways = [unit_toward(points[max(i - 1, 0)], points[min(i + 1, last)]) for i in range(last + 1)]
    for offset in _offsets(width):
        beside = [
            (x - dy * offset, y + dx * offset)
            for (x, y), (dx, dy) in zip(points, ways, strict=True)
        ]
        aalines(surface, color, False, beside)


def _dashes(points: Sequence[Pixel], dash: float) -> Iterator[list[Pixel]]:
    run, left, drawing = [points[0]], dash, True
    for a, b in itertools.pairwise(points):
        size, gone = math.dist(a, b), 0.0
        while size - gone > left:
            gone += left
            cut = between(a, b, gone / size)
            if drawing:
                yield [*run, cut]
            run, left, drawing = [cut], dash, not drawing
        left -= size - gone
        run.append(b)
    if drawing:
        yield run


@lru_cache(maxsize=128)
def _unit_circle(count: int) -> tuple[Pixel, ...]:
    return tuple(
        (math.cos(math.tau * i / count), math.sin(math.tau * i / count)) for i in range(count)
    )


def paint_circle(surface: pygame.Surface, circle: Circle) -> None:
    (x, y), radius, color, width, dash = circle
    x, y = x - _HALF, y - _HALF
    if dash:
        ways = _unit_circle(2 * max(4, round(math.pi * radius / dash)))
    else:
        ways = _unit_circle(8 * math.ceil(math.sqrt(radius) * 0.9))
    for offset in _offsets(width):
        r = radius + offset
        points = [(x + r * dx, y + r * dy) for dx, dy in ways]
        if dash:
            for start, end in zip(points[::2], points[1::2], strict=True):
                aaline(surface, color, start, end)
        else:
            aalines(surface, color, True, points)
