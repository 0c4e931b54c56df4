"""Painting panes with pygame."""

import io
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import floor
from typing import Any

import pygame

from demo.render import shapes
from demo.render.output.painter import fills, letters, sprites, strokes
from demo.render.output.painter.changes import PaintedPane
from demo.render.scaling import scaled_box, scaled_pane, scaled_shapes
from demo.render.shapes import Pane, Shape
from demo.state.camera import Box


@lru_cache(maxsize=64)
def _shrunk(miniature: shapes.Miniature, size: tuple[int, int]) -> pygame.Surface:
    """Painted large and then shrunk, which is smoother than painting it small."""
    scale = 2 * size[0] / miniature.pane.box.w
    large = to_surface([scaled_pane(miniature.pane, scale)], (2 * size[0], 2 * size[1]))
    return pygame.transform.smoothscale(large, size)


def _paint_thumbnail(surface: pygame.Surface, thumbnail: shapes.Thumbnail) -> None:
    area = pygame.Rect(*map(round, thumbnail.box))
    if area.colliderect(surface.get_clip()):
        surface.blit(_shrunk(thumbnail.of, area.size), area)


_STAMP: dict[type, Callable[[Any], pygame.Surface | None]] = {
    shapes.Circle: strokes.circle_stamp,
    shapes.Art: sprites.art_stamp,
    shapes.Sprite: sprites.sprite_stamp,
}


def _paint_copies(surface: pygame.Surface, copies: shapes.Copies) -> None:
    stamps = {}
    for key, look in copies.looks.items():
        if not (stamp := _STAMP[type(look)](look)):
            _paint_all(surface, list(copies.each()))
            return
        stamps[key] = stamp, stamp.get_width() // 2 - 0.5  # so that floor() rounds
    placed = []
    for key, (x, y) in copies.places:
        stamp, half = stamps[key]
        placed.append((stamp, (floor(x - half), floor(y - half))))
    surface.blits(placed, False)


_PAINT: dict[type, Callable[[pygame.Surface, Any], None]] = {
    shapes.Stroke: strokes.paint_stroke,
    shapes.Circle: strokes.paint_circle,
    shapes.Head: sprites.paint_head,
    shapes.Wash: fills.paint_wash,
    shapes.Veil: fills.paint_veil,
    shapes.Disc: fills.paint_disc,
    shapes.Specks: fills.paint_specks,
    shapes.Rect: sprites.paint_rect,
    shapes.Art: sprites.paint_art,
    shapes.Sprite: sprites.paint_sprite,
    shapes.Copies: _paint_copies,
    shapes.Thumbnail: _paint_thumbnail,
    shapes.Text: letters.paint_text,
}


class Painter:
    """Paints one surface again and again, skipping what has not changed."""

    def __init__(self) -> None:
        self._painted: dict[Box, PaintedPane] = {}
        self._backdrop: tuple[Pane, pygame.Surface] | None = None

    def paint(
        self,
        surface: pygame.Surface,
        panes: Sequence[Pane],
        overlays: Sequence[Pane] = (),
        scale: float = 1,
    ) -> list[pygame.Rect]:
        """Returns the areas that changed."""
        before, self._painted = {} if overlays else self._painted, {}
        areas = []
        for whole in (*panes, *overlays):
            clip = pygame.Rect(*scaled_box(whole.box, scale))
            painted = before.get(whole.box) or PaintedPane()
            if not overlays:
                self._painted[whole.box] = painted
            for pane in painted.parts_to_paint(whole):
                surface.set_clip(clip.clip(scaled_box(pane.box, scale)))
                areas.append(surface.get_clip())
                if pane.backdrop:
                    self._paint_backdrop(surface, pane._replace(shapes=()), scale)
                _paint_all(surface, scaled_shapes(pane.shapes, scale))
        surface.set_clip(None)
        return areas

    def _paint_backdrop(self, surface: pygame.Surface, pane: Pane, scale: float) -> None:
        if self._backdrop and self._backdrop[0] == pane:
            area = surface.get_clip()
            surface.blit(self._backdrop[1], area, area)
        else:
            _paint_all(surface, scaled_shapes(pane.backdrop, scale))
            # SDL copies quickest between surfaces of one width, so the whole window is kept.
            self._backdrop = pane, surface.copy()


def _paint_all(surface: pygame.Surface, drawn: Sequence[Shape]) -> None:
    whole = surface.get_clip()
    for shape in drawn:
        if type(shape) is shapes.Clip:
            surface.set_clip(whole.clip(shape.box) if shape.box else whole)
        else:
            _PAINT[type(shape)](surface, shape)


def to_surface(panes: Sequence[Pane], size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size, 0, 32)
    Painter().paint(surface, panes)
    return surface


def to_png(panes: Sequence[Pane], size: tuple[int, int]) -> bytes:
    file = io.BytesIO()
    pygame.image.save(to_surface(panes, size), file, "picture.png")
    return file.getvalue()
