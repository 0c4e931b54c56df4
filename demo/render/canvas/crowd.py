"""How much of each enemy is drawn, and the quick drawing of those who are only part of a crowd."""

import math
from collections.abc import Sequence
from dataclasses import replace

from demo.kit.inks import Ink
from demo.kit.marks import Crowd, Labelled, Mark, Member, Triangle, featured
from demo.render.canvas.drawing import Drawing, Handle
from demo.render.canvas.geometry import aim_length
from demo.render.canvas.tokens import MINOR_TOKEN_RADIUS, in_pile
from demo.render.shapes import Art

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
    for index, member in enumerate(crowd.members):
        if index not in crowd.featured:
            _draw_member(drawing, crowd, index, member)


def _draw_member(drawing: Drawing, crowd: Crowd, index: int, member: Member) -> None:
    viewport, theme = drawing.viewport, drawing.style.theme
    center, color = viewport.project(member.at), theme.inks[Ink.ENEMY]
    size = MINOR_TOKEN_RADIUS * drawing.style.bulk
    at = in_pile(drawing, center, size)
    drawing.handles.append(Handle(crowd.grip(index), at, size, center))
    if crowd.ranges:
        tint = theme.tint(Ink.ENEMY, 0.55 if member.hot else 0.2)
        drawing.washes.circle(center, member.radius * viewport.scale, tint, 1, False)
    if not drawing.box.grown(size).holds(at):
        return
    drawing.tokens.shapes.insert(0, Art("enemy", at, 2 * size, color, theme.paper))
    drawing.occupy(at, size, minor=True)
    if crowd.aims and any(member.aim):  # ready-made art, to the nearest few degrees
        degrees = math.degrees(math.atan2(member.aim[1] * viewport.y_sign, member.aim[0]))
        dart = Art(
            "dart", center, 2 * aim_length(drawing), color, theme.paper, round(degrees / 3) * 3
        )
        drawing.faint.shapes.append(dart)
