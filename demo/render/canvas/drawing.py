"""A canvas being drawn: its levels from back to front, its labels, and what can be grabbed."""

from collections.abc import Hashable
from typing import NamedTuple

from demo.kit.grips import Grip
from demo.kit.phrases import Phrase
from demo.render.canvas.labels import Label, Memory, Perch, Placer
from demo.render.canvas.pen import Pen
from demo.render.theme import Style
from demo.state.camera import Box, Pixel, Viewport, box_around


class Handle(NamedTuple):
    """Where a grip can be grabbed: a spot, or with ``is_rim`` the edge of a circle."""

    grip: Grip
    at: Pixel
    radius: float
    # The pixel of the value itself, where the handle is drawn a little aside from it.
    anchor: Pixel
    is_rim: bool = False


class Drawing:
    def __init__(self, viewport: Viewport, style: Style, memory: Memory) -> None:
        self.viewport, self.style, self.box = viewport, style, viewport.box
        self.washes, self.faint, self.bold, self.arrows, self.tokens = (
            Pen(self.box, style) for _ in range(5)
        )
        self.placer = Placer(self.box, style, memory)
        self.labels: list[Label] = []
        self.handles: list[Handle] = []
        self.token_spots: list[Pixel] = []
        self.knob_spots: list[Pixel] = []
        self.piles: dict[tuple[int, int], float] = {}
        self.filled_rings = 0
        self.caption = ""
        self.key: Hashable = None
        # Over a swarm or a crowd, every label needs a pill to be legible.
        self.is_busy = False

    def label(
        self, phrase: Phrase | None, perches: list[Perch], rank: int, bold: bool, pill: bool = False
    ) -> None:
        if phrase and phrase.spans:
            ink = phrase.spans[0].ink
            key = (self.key, phrase.text.partition(" ")[0] if pill else rank)
            self.labels.append(
                Label(key, phrase.text, ink, perches, rank, bold, pill or self.is_busy)
            )

    def occupy(self, at: Pixel, radius: float, minor: bool = False) -> Box:
        box = box_around(at, 2 * radius, 2 * radius)
        if self.box.overlaps(box):
            (self.placer.minor if minor else self.placer.solid).append(box)
        return box
