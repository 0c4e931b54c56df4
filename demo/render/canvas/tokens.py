"""Drawing what can be grabbed: tokens, knobs and rings."""

import math
from itertools import product

from demo.kit.grips import Grip, Spot
from demo.kit.inks import Ink
from demo.kit.marks import Knob, Ring, Token
from demo.render.canvas.drawing import Drawing, Handle
from demo.render.canvas.labels import around
from demo.render.clipping import polar, shifted, unit_toward
from demo.render.fonts import text_width
from demo.render.shapes import Art, Shape, Text
from demo.render.theme import Font
from demo.render.wrapping import baseline_in
from demo.state.camera import Pixel, SolidViewport

TOKEN_RADIUS, MINOR_TOKEN_RADIUS, KNOB_RADIUS = 17, 11, 7
# More fills than this, one on another, would drown the lines.
_MOST_FILLED_RINGS = 4


def draw_token(drawing: Drawing, token: Token) -> None:
    style, true_spot = drawing.style, drawing.viewport.project(token.at)
    radius = (MINOR_TOKEN_RADIUS if token.minor else TOKEN_RADIUS) * style.bulk
    at = true_spot if token.art == "shot" else _in_pile(drawing, true_spot, radius)
    color = style.color(token.ink)
    if token.grip:
        drawing.handles.append(Handle(token.grip, at, radius, true_spot))
    _ground(drawing, token.at, token.ink)
    if drawing.box.grown(radius).holds(at):
        if token.selected:
            drawing.bold.circle(at, radius + 6, style.theme.tint(token.ink, 0.5), 1.6, False)
        shapes: list[Shape] = [
            Art(token.art, at, 2 * radius, color, style.theme.paper),
            *_letter(drawing, token, at),
        ]
        # The first of a pile stays on top, in its true place.
        index = 0 if at != true_spot or token.minor else len(drawing.tokens.shapes)
        drawing.tokens.shapes[index:index] = shapes
        if token.art != "shot":  # labels would jump out of the way of each one
            drawing.occupy(at, radius, minor=token.minor and not token.label)
    if token.label:
        gap = radius + (8 if token.selected else 3)
        prominent = token.selected or token.art != "enemy"
        drawing.label(token.label, around(at, gap, _outward(drawing, at)), 2, prominent)
    _lift_handle(drawing, token.at, token.grip, token.ink, radius)


def draw_knob(drawing: Drawing, knob: Knob) -> None:
    true_spot = drawing.viewport.project(knob.at)
    if knob.grounded:
        _ground(drawing, knob.at, knob.ink)
    if knob.grip:
        at = _in_pile(drawing, true_spot, (KNOB_RADIUS + 4) * drawing.style.bulk)
        _knob(drawing, at, knob.ink, knob.grip, true_spot)
    else:
        at = true_spot
        drawing.arrows.dot(at, 4, drawing.style.color(knob.ink))
        drawing.occupy(at, 4 * drawing.style.bulk)
    radius = KNOB_RADIUS * drawing.style.bulk
    drawing.label(knob.label, around(at, radius + 5, _outward(drawing, at)), 3, True)
    _lift_handle(drawing, knob.at, knob.grip, knob.ink, radius)


def draw_ring(drawing: Drawing, ring: Ring) -> None:
    viewport, theme = drawing.viewport, drawing.style.theme
    center, radius = viewport.project(ring.center), ring.radius * viewport.scale_at(ring.center)
    color = drawing.style.color(ring.ink)
    if isinstance(viewport, SolidViewport):
        radius = _sphere(drawing, viewport, ring, radius)
    drawing.placer.rims.append((center, radius))
    if ring.hot:
        drawing.filled_rings += 1
        if drawing.filled_rings <= _MOST_FILLED_RINGS:
            drawing.washes.disc(center, radius, color, 0.075)
        drawing.faint.circle(center, radius, color, 2.1, False)
    else:
        drawing.faint.circle(center, radius, theme.tint(ring.ink, 0.8), 1.3, True)
    if ring.grip:
        drawing.handles.append(Handle(ring.grip, center, radius, center, is_rim=True))
    if ring.label:
        _ring_knob(drawing, ring, center, radius)


def _ring_knob(drawing: Drawing, ring: Ring, center: Pixel, radius: float) -> None:
    """On the rim, wherever it is in view and clear of tokens. A tiny ring's knob stands off."""
    bulk = drawing.style.bulk
    reach = max(radius, (TOKEN_RADIUS + KNOB_RADIUS + 8) * bulk)
    first = math.radians(125 if ring.ink is Ink.PLAYER else -125)
    angles = [
        first + turn * math.tau / 14 for turn in (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7)
    ]
    middle, room = drawing.box.center, drawing.box.grown(-24 * bulk)
    angles.append(math.atan2(middle[1] - center[1], middle[0] - center[0]))

    def is_clear(angle: float) -> bool:
        at = polar(center, reach, angle)
        others = (spot for spot in drawing.token_spots if spot != center)
        return (
            room.holds(at)
            and all(math.dist(at, spot) > 44 * bulk for spot in others)
            and not any(box.grown(KNOB_RADIUS * bulk).holds(at) for box in drawing.placer.solid)
        )

    angle = next(filter(is_clear, angles), first)
    at = polar(center, reach, angle)
    if ring.grip:
        if reach > radius:
            drawing.faint.path((center, at), drawing.style.theme.tint(ring.ink, 0.5), 1)
        _knob(drawing, at, ring.ink, ring.grip, polar(center, radius, angle))
    gap = (KNOB_RADIUS + 3) * bulk
    drawing.label(ring.label, around(at, gap, unit_toward(center, at)), 4, True)


def _knob(drawing: Drawing, at: Pixel, ink: Ink, grip: Grip, anchor: Pixel) -> None:
    style = drawing.style
    drawing.tokens.dot(at, KNOB_RADIUS, style.theme.paper, style.color(ink))
    drawing.occupy(at, KNOB_RADIUS * style.bulk)
    drawing.handles.append(Handle(grip, at, KNOB_RADIUS * style.bulk, anchor))


def _letter(drawing: Drawing, token: Token, at: Pixel) -> list[Text]:
    if token.minor or not token.letter:
        return []
    font, (x, y) = Font(15 * drawing.style.bulk, bold=True), map(round, at)
    left = x - text_width(token.letter, font) / 2
    return [Text(left, baseline_in(y, 0, font), token.letter, font, drawing.style.theme.paper)]


def _in_pile(drawing: Drawing, at: Pixel, radius: float) -> Pixel:
    """Things on one spot fan out like cards, so that each shows and can be picked."""
    x, y = round(at[0]), round(at[1])
    nearby = product((x, x - 1, x + 1), (y, y - 1, y + 1))
    spot = next(filter(drawing.piles.__contains__, nearby), (x, y))
    edge = drawing.piles.get(spot)
    offset = 0 if edge is None else min(edge + radius * 0.6, 80 * drawing.style.bulk)
    drawing.piles[spot] = offset + radius
    return shifted(at, (0.8, -0.6), offset) if offset else at


def _outward(drawing: Drawing, at: Pixel) -> Pixel:
    """Labels look best above what is high in the picture, and below what is low."""
    spots = drawing.token_spots or [drawing.box.center]
    return (0, -1) if at[1] * len(spots) <= sum(spot[1] for spot in spots) + 1 else (0, 1)


def _ground(drawing: Drawing, at: Spot, ink: Ink) -> None:
    """In 3D, a drop line and a shadow say where over the floor a point is."""
    viewport, theme = drawing.viewport, drawing.style.theme
    if len(at) == 3 and at[2]:
        size = 7 / viewport.scale
        turns = (math.tau * i / 16 for i in range(17))
        shadow = [viewport.project((*polar((at[0], at[1]), size, turn), 0)) for turn in turns]
        drawing.washes.wash(shadow, drawing.style.color(ink), 0.35)
        drawing.faint.path(shadow, theme.tint(ink, 0.5), 1)
        foot = viewport.project((at[0], at[1], 0))
        drawing.faint.path((foot, viewport.project(at)), theme.tint(ink, 0.7), 1.2, dashed=True)


def _lift_handle(drawing: Drawing, at: Spot, grip: Grip | None, ink: Ink, radius: float) -> None:
    """In 3D, a point drags across the floor, and this handle above it drags it up and down."""
    if len(at) == 3 and grip:
        style, anchor = drawing.style, drawing.viewport.project(at)
        size = 10 * style.bulk
        spot = (anchor[0], anchor[1] - radius - size - 2)
        drawing.handles.append(Handle(grip.lift(at), spot, size, anchor))
        if drawing.box.holds(spot):
            drawing.tokens.shapes.append(
                Art("lift", spot, 2 * size, style.color(ink), style.theme.paper)
            )
            drawing.occupy(spot, size)


def _sphere(drawing: Drawing, viewport: SolidViewport, ring: Ring, radius: float) -> float:
    """Draw the equator, dashed behind, and give the outline's radius."""
    x, y, z = ring.center
    if ring.radius > viewport.depth(ring.center) * 0.8:
        return radius
    facing = math.atan2(viewport.forward[1], viewport.forward[0])
    for behind in (True, False):
        start = facing + (-1 if behind else 1) * math.pi / 2
        half = [polar((x, y), ring.radius, start + math.pi * i / 36) for i in range(37)]
        color = drawing.style.theme.tint(ring.ink, 0.35 if behind else 0.55)
        drawing.faint.path([viewport.project((*spot, z)) for spot in half], color, 1.1, behind)
    return radius / math.sqrt(1 - (ring.radius / viewport.depth(ring.center)) ** 2)
