"""How much of each enemy is drawn, and the quick drawing of those who are only part of a crowd."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from demo.kit.grips import Grip
from demo.kit.inks import Ink
from demo.kit.marks import Crowd, Labelled, Mark, Member, Triangle, featured
from demo.render.canvas.drawing import Drawing, Handle
from demo.render.canvas.geometry import aim_length
from demo.render.canvas.tokens import MINOR_TOKEN_RADIUS, SPRITE_SIZE, sprites
from demo.render.shapes import Art, Shape, Sprite
from demo.render.theme import Style, Theme
from demo.state.camera import Box, Pixel, Viewport, box_around

# Past these numbers of enemies, labels and then triangles go only to the featured ones.
MOST_LABELLED, MOST_IN_DETAIL = 5, 12


def with_crowds_in_detail(marks: Sequence[Mark]) -> list[Mark]:
    """A small crowd becomes its members' own marks. A large one stays, after its featured ones."""
    drawn: list[Mark] = []
    for mark in marks:
        if not isinstance(mark, Crowd):
            drawn.append(mark)
        elif len(mark.members) > MOST_IN_DETAIL:
            drawn += [*featured(mark), mark]
        else:
            for index in range(len(mark.members)):
                is_labelled = len(mark.members) <= MOST_LABELLED or index in mark.featured
                drawn += mark.detail(index) if is_labelled else map(_bare, mark.detail(index))
    return drawn


def _bare(mark: Mark) -> Mark:
    if isinstance(mark, Triangle):
        return replace(mark, labels=(None, None, None))
    return replace(mark, label=None) if isinstance(mark, Labelled) else mark


def draw_crowd(drawing: Drawing, crowd: Crowd) -> None:
    viewport, style = drawing.viewport, drawing.style
    places, dart_size = _places_in(viewport, style), 2 * aim_length(drawing) if crowd.aims else 0
    color, paper, bodies = style.color(Ink.ENEMY), style.theme.paper, list[Shape]()
    for index, member in enumerate(crowd.members):
        if index in crowd.featured:
            continue
        place, key = places.get(index), _lasting(member)
        if place is None or place.of != key:
            place = places[index] = _place(drawing, member, crowd.grip(index))
        drawing.handles.append(place.handle)
        if crowd.ranges:
            drawing.washes.shapes += place.ring
        if place.body:
            bodies += place.body
            drawing.placer.minor.append(place.box)
            if crowd.aims and any(member.aim):  # ready-made art, to the nearest few degrees
                angle = math.atan2(member.aim[1] * viewport.y_sign, member.aim[0])
                turn = 6 * round(math.degrees(angle) / 6)
                drawing.faint.shapes.append(
                    Art("dart", place.handle.at, dart_size, color, paper, turn)
                )
    drawing.tokens.shapes[:0] = bodies


class _Place(NamedTuple):
    """The part of a member's layout that lasts until it moves, or the view does."""

    of: tuple[object, ...]
    handle: Handle
    box: Box
    body: list[Shape]
    ring: list[Shape]


def _lasting(member: Member) -> tuple[object, ...]:
    return member.name, member.at, member.radius, member.hot, member.hurt


@lru_cache(maxsize=1)
def _places_in(viewport: Viewport, style: Style) -> dict[int, _Place]:
    return {}


def _place(drawing: Drawing, member: Member, grip: Grip) -> _Place:
    viewport, style = drawing.viewport, drawing.style
    at, size = viewport.project(member.at), MINOR_TOKEN_RADIUS * style.bulk
    box, pen = box_around(at, 2 * size, 2 * size), drawing.washes
    start, tint = len(pen.shapes), style.theme.tint(Ink.ENEMY, 0.55 if member.hot else 0.2)
    pen.circle(at, member.radius * viewport.scale, tint, 1, False)
    ring, pen.shapes[start:] = pen.shapes[start:], []
    body = (
        _body(member.art, at, size, style.theme, member.hurt) if drawing.box.overlaps(box) else []
    )
    return _Place(_lasting(member), Handle(grip, at, size, at), box, body, ring)


def _body(art: str, at: Pixel, size: float, theme: Theme, is_hurt: bool) -> list[Shape]:
    if is_hurt:
        return sprites(art, at, size, theme, hurt=True)
    return [Sprite(art, at, size * SPRITE_SIZE, theme.recolored)]
