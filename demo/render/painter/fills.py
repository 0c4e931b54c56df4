"""See-through fills, and swarms of specks."""

import math
from typing import Any

import pygame

from demo.render.shapes import Disc, Specks, Wash
from demo.render.theme import Color


def paint_wash(surface: pygame.Surface, wash: Wash) -> None:
    xs, ys = zip(*wash.points, strict=True)
    area, film = _film(surface, min(xs), min(ys), max(xs), max(ys))
    points = [(x - area.x, y - area.y) for x, y in wash.points]
    pygame.draw.polygon(film, _see_through(wash.color, wash.opacity), points)
    surface.blit(film, area)


def paint_disc(surface: pygame.Surface, disc: Disc) -> None:
    (x, y), r = disc.center, disc.radius
    area, film = _film(surface, x - r, y - r, x + r, y + r)
    center = round(x) - area.x, round(y) - area.y
    pygame.draw.circle(film, _see_through(disc.color, disc.opacity), center, round(r))
    surface.blit(film, area)


def _film(
    surface: pygame.Surface, left: float, top: float, right: float, bottom: float
) -> tuple[pygame.Rect, pygame.Surface]:
    """pygame.draw does not blend, so a fill is drawn on clear film and laid over the picture."""
    x, y = math.floor(left), math.floor(top)
    area = pygame.Rect(x, y, int(right) - x + 2, int(bottom) - y + 2).clip(surface.get_clip())
    return area, pygame.Surface(area.size, pygame.SRCALPHA)


def _see_through(color: Color, opacity: float) -> tuple[int, int, int, int]:
    return (*color, round(255 * opacity))


def paint_specks(surface: pygame.Surface, specks: Specks) -> None:
    size, color = specks.size, specks.color
    if isinstance(specks.xs, list) or surface.get_bytesize() != 4:
        speck = pygame.Surface((size, size), 0, surface)
        speck.fill(color)
        surface.blits([(speck, at) for at in zip(specks.xs, specks.ys, strict=True)], False)
        return
    import numpy as np

    buffer: Any = surface.get_buffer()
    pixels, stride = np.frombuffer(buffer, np.uint32), surface.get_pitch() // 4
    corners, value = specks.ys * stride + specks.xs, surface.map_rgb(color) & 0xFFFFFFFF
    for dy in range(size):
        for dx in range(size):
            pixels[dy * stride + dx :][corners] = value
