"""Painting text.

FreeType would round each letter's width to whole pixels, which spaces small text unevenly and
would not match an SVG. So letters are drawn four times too large, shrunk, and set at true widths.
"""

import math
from functools import lru_cache
from typing import Any

import pygame

from demo.render.fonts import face_of, letter_of, text_width
from demo.render.theme import Color, Font

_OVERSAMPLE = 4
_HALO = 2
_HALO_SHIFTS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if 2 <= x * x + y * y <= 4]


@lru_cache(maxsize=8192)
def _glyph(character: str, font: Font, phase: int) -> tuple[pygame.Surface, int, int]:
    """A letter's coverage, shifted right by quarters of a pixel, and its offset from the pen."""
    face = face_of(font.bold, font.mono)
    large, bounds = face.render(character, (0, 0, 0), size=font.size * _OVERSAMPLE)
    left, dx = divmod(bounds.x + phase, _OVERSAMPLE)
    top, dy = divmod(-bounds.y, _OVERSAMPLE)
    w = max(1, math.ceil((dx + large.get_width()) / _OVERSAMPLE))
    h = max(1, math.ceil((dy + large.get_height()) / _OVERSAMPLE))
    padded = pygame.Surface((w * _OVERSAMPLE, h * _OVERSAMPLE), pygame.SRCALPHA)
    padded.blit(large, (dx, dy), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(padded, (w, h)), left, top


@lru_cache(maxsize=768)
def text_sprite(
    text: str, font: Font, color: Color, halo: Color | None
) -> tuple[pygame.Surface, int, int]:
    """The text's pixels, and their offset from the start of its baseline."""
    margin, ascent = _HALO + 2, math.ceil(font.size) + _HALO
    size = (
        math.ceil(text_width(text, font)) + 2 * margin,
        ascent + math.ceil(font.size * 0.3) + _HALO,
    )
    x, letters = 0.0, list[Any]()
    for character in text:
        drawn, width = letter_of(character, font.bold, font.mono)
        if drawn != " ":
            whole, phase = divmod(round(x * _OVERSAMPLE), _OVERSAMPLE)
            glyph, left, top = _glyph(drawn, font, phase)
            letters.append(
                (glyph, (margin + whole + left, ascent + top), None, pygame.BLEND_RGBA_ADD)
            )
        x += width * font.size
    sprite = _inked(size, color, letters)
    if halo:
        coverage = _inked(size, (0, 0, 0), letters)
        spread = [(coverage, shift, None, pygame.BLEND_RGBA_ADD) for shift in _HALO_SHIFTS]
        behind = _inked(size, halo, spread)
        behind.blit(sprite, (0, 0))
        sprite = behind
    return sprite, -margin, -ascent


def _inked(size: tuple[int, int], color: Color, coverage: list[Any]) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*color, 0))
    surface.blits(coverage, False)
    return surface
