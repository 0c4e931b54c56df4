"""Measuring and drawing text.

FreeType would round each letter's width to whole pixels, which spaces small text unevenly and
would not match an SVG. So letters are drawn four times too large, shrunk, and set at true widths.
"""

import importlib.util
import math
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import pygame
import pygame.freetype

from demo.model.errors import printable
from demo.render.theme import Color, Font

CAP_HEIGHT = 0.66
MISSING = "□"

_OVERSAMPLE = 4
_HALO = 2
_HALO_SHIFTS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if 2 <= x * x + y * y <= 4]


def font_file(mono: bool) -> Path:
    package, name = (
        ("fontpkg_source_code_pro", "SourceCodePro")
        if mono
        else ("fontpkg_source_sans_3", "SourceSans3")
    )
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent / "files" / f"{name}[wght].ttf"


def weight_of(bold: bool, mono: bool) -> int:
    return 700 if bold else 500 if mono else 400


@cache
def _face(bold: bool, mono: bool) -> Any:
    pygame.freetype.init()
    # In a variable font, the index's high half picks the weight: 1 is 200, 2 is 300, and so on.
    instance = weight_of(bold, mono) // 100 - 1
    return pygame.freetype.Font(str(font_file(mono)), 1000, font_index=instance << 16)


@lru_cache(maxsize=4096)
def letter_of(character: str, bold: bool, mono: bool) -> tuple[str, float]:
    """What to draw for a character, and its width at size 1."""
    metrics = printable(character) == character and _face(bold, mono).get_metrics(character)
    if metrics and metrics[0]:
        return character, metrics[0][4] / 1000
    return letter_of(MISSING, bold, mono)


@lru_cache(maxsize=4096)
def text_width(text: str, font: Font) -> float:
    size, bold, mono = font
    return size * sum([letter_of(character, bold, mono)[1] for character in text])


@lru_cache(maxsize=8192)
def _glyph(character: str, font: Font, phase: int) -> tuple[pygame.Surface, int, int]:
    """A letter's coverage, shifted right by quarters of a pixel, and its offset from the pen."""
    face = _face(font.bold, font.mono)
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
    coverage = pygame.Surface(size, pygame.SRCALPHA)
    coverage.blits(letters, False)
    sprite = _inked(size, color, [(coverage, (0, 0), None, pygame.BLEND_RGBA_ADD)])
    if halo:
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
