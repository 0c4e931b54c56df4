"""A surface for text and controls, filled from the top down."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from demo.kit.blocks import Slider
from demo.kit.glossary import with_terms
from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.render.fonts import text_width
from demo.render.shapes import Art, Rect, Shape, Text
from demo.render.theme import Color, Font, Style
from demo.render.wrapping import Piece, baseline_in, wrap, wrap_plain
from demo.state.actions import Action, ExplainTerm
from demo.state.camera import Box, Pixel
from demo.state.focus import Focus, OnButton

# The tallest that each row of a panel has been since its numbers began to change.
Heights = dict[Hashable, float]

Thing = TypeVar("Thing")


class Button(NamedTuple):
    text: str
    action: Action
    chosen: bool = False
    # The one button that a page most wants pressed.
    is_main: bool = False
    # Shown where it is in a row of buttons.
    icon: str = ""


class Hotspot(NamedTuple):
    """Where a control is."""

    focus: Focus
    box: Box
    tip: str = ""
    takes_focus: bool = True
    slider: Slider | None = None
    # In a box for typing, the place in its text that is nearest to a pixel.
    place_at: Callable[[Pixel], int] | None = None

    @property
    def action(self) -> Action | None:
        return self.focus.action if isinstance(self.focus, OnButton) else None


class Sheet:
    def __init__(self, style: Style, left: float = 0, width: float = 0, top: float = 0) -> None:
        self.style, self.theme = style, style.theme
        self.left, self.width, self.y = left, width, top
        self.shapes: list[Shape] = []
        self.hotspots: list[Hotspot] = []
        # To be kept in view: the last line of working or verdict, the last hint, and the caret.
        self.latest: Box | None = None
        self.last_hint: Box | None = None
        self.caret: Box | None = None
        self.heights: Heights = {}
        self._terms = frozenset[str]()

    @property
    def right(self) -> float:
        return self.left + self.width

    def gap(self, size: float) -> None:
        self.y += round(size * self.style.bulk)

    def end_row(self, name: Hashable, top: float) -> None:
        """A row keeps any room that it has needed, so that what is below it does not shake."""
        key = name, self.style.scale
        self.heights[key] = max(self.y - top, self.heights.get(key, 0))
        self.y = top + self.heights[key]

    def text(self, text: str, box: Box, font: Font, color: Color, align: float = 0) -> None:
        """One line, centred in the box's height. ``align`` runs from 0, left, to 1, right."""
        x = box.x + (box.w - text_width(text, font)) * align
        self.shapes.append(Text(x, baseline_in(box.y, box.h, font), text, font, color))

    def flow(
        self,
        spans: tuple[Span, ...],
        font: Font,
        indent: float = 0,
        less: float = 0,
        hang: float = 0,
    ) -> None:
        """Wrapped text, moving down past it. Lines after the first start ``hang`` further in."""
        inks, height = self.theme.inks, font.line_height
        for line in wrap(spans, font, self.width - indent - less, hang):
            baseline = baseline_in(self.y, height, font)
            for run in line:
                x = self.left + indent + run.x
                self.shapes.append(Text(x, baseline, run.text, run.font, inks[run.ink]))
                if run.term:
                    self._underline(run, x, baseline)
            self.y += height

    def _underline(self, run: Piece, x: float, baseline: int) -> None:
        box = Box(round(x), self.y, round(text_width(run.text, run.font)), run.font.line_height)
        line = box._replace(y=baseline + round(2 * self.style.scale), h=round(self.style.bulk))
        self.shapes.append(Rect(line, self.theme.link))
        self.hotspots.append(Hotspot(OnButton(ExplainTerm(run.term)), box, takes_focus=False))

    def prose(self, span: Span, size: float = 15.5) -> None:
        """A paragraph, in which the sheet's first use of each term can be clicked."""
        spans = with_terms(span, self._terms)
        self._terms |= {each.term for each in spans if each.term}
        self._flow_as_before(spans, self.style.font(size))

    def write(self, text: str, size: float, ink: Ink = Ink.TEXT, bold: bool = False) -> None:
        self._flow_as_before((Span(text, ink),), self.style.font(size, bold))

    def heading(self, text: str, above: float = 14) -> None:
        self.gap(above)
        self.write(text, 14, Ink.D, bold=True)
        self.gap(4)

    def take(self, part: "Sheet") -> None:
        """Add all that is on another sheet, and move down past it."""
        self.shapes += part.shapes
        self.hotspots += part.hotspots
        self.y = max(self.y, part.y)

    def in_columns(
        self, things: Sequence[Thing], least_width: float, gutter: float = 16, between: float = 0
    ) -> Iterator[tuple["Sheet", Thing]]:
        """Each thing with a narrow sheet to write it on, side by side and wrapping into rows."""
        count = max(1, int(self.width // (least_width * self.style.scale)))
        width = (self.width + gutter) // count
        for start in range(0, len(things), count):
            self.gap(between if start else 0)
            top = self.y
            for index, thing in enumerate(things[start : start + count]):
                column = Sheet(self.style, self.left + index * width, width - gutter, top)
                yield column, thing
                self.take(column)

    def with_code(self, text: str, size: float, ink: Ink = Ink.TEXT) -> None:
        """A paragraph in which whatever is between backticks stands out."""
        pieces = enumerate(text.split("`"))
        spans = tuple(Span(p, Ink.TEXT, True) if n % 2 else Span(p, ink) for n, p in pieces)
        self._flow_as_before(spans, self.style.font(size))

    def link(self, text: str, action: Action) -> None:
        top, font = self.y, self.style.font(15)
        self.write(text, 15, Ink.PLAYER)
        box = Box(self.left, top, round(min(self.width, text_width(text, font))), self.y - top)
        self.hotspots.append(Hotspot(OnButton(action), box.grown(2)))

    def _flow_as_before(self, spans: tuple[Span, ...], font: Font) -> None:
        self.take(_flowed(self.style, self.left, self.width, self.y, spans, font))

    def banner(self, text: str, color: Color, fill: Color, bold: bool = True) -> None:
        font, pad = self.style.font(16, bold), round(5 * self.style.bulk)
        rows = wrap_plain(text, font, self.width - 4 * pad)
        box = Box(self.left, self.y, self.width, len(rows) * font.line_height + 2 * pad)
        self.shapes.append(Rect(box, fill, 7))
        for index, row in enumerate(rows):
            top = self.y + pad + index * font.line_height
            self.text(row, Box(box.x, top, box.w, font.line_height), font, color, 0.5)
        self.y = box.bottom

    def begin_card(self, pad: float) -> tuple[int, float, float]:
        """Indent until ``end_card``, which puts a box behind all that came between."""
        pad = round(pad * self.style.bulk)
        start = len(self.shapes), self.y, pad
        self.left, self.width, self.y = self.left + pad, self.width - 2 * pad, self.y + pad
        return start

    def end_card(self, start: tuple[int, float, float], fill: Color, border: Color | None) -> Box:
        index, top, pad = start
        self.left, self.width, self.y = self.left - pad, self.width + 2 * pad, self.y + pad
        box = Box(self.left, top, self.width, self.y - top)
        self.shapes.insert(index, Rect(box, fill, 9, border))
        return box

    @property
    def button_height(self) -> int:
        return round(14 + 17 * self.style.scale)

    def button_width(self, text: str, icon: str = "") -> int:
        if not text:
            return self.button_height
        icon_room = 23 * self.style.scale if icon else 0
        return round(text_width(text, self.style.font(15)) + icon_room + 24 * self.style.bulk)

    def button(
        self,
        x: float,
        y: float,
        button: Button,
        icon: str = "",
        *,
        enabled: bool = True,
        pill: bool = False,
        tip: str = "",
    ) -> Box:
        style, theme = self.style, self.theme
        box = Box(round(x), round(y), self.button_width(button.text, icon), self.button_height)
        fill, border, color = theme.paper, theme.border, style.color(Ink.TEXT)
        if not enabled:
            fill, color = theme.panel, theme.tint(Ink.MUTED, 0.5)
        elif button.is_main:
            fill, border, color = style.color(Ink.D), style.color(Ink.D), theme.paper
        elif button.chosen:
            fill, border, color = theme.chosen, theme.chosen_border, theme.chosen_text
        # A chosen button's heavier border says so without colour.
        border_width = 2 if button.chosen and enabled else 1
        self.shapes.append(Rect(box, fill, box.h // 2 if pill else 7, border, border_width))
        words = box
        if icon:
            size = 18 * style.scale
            x = box.x + 10 * style.bulk + size / 2 if button.text else box.center[0]
            self.shapes.append(Art(icon, (x, box.center[1]), size, color, fill))
            words = Box(box.x + size + 2, box.y, box.w - size - 2, box.h)
        if button.text:
            self.text(button.text, words, style.font(15), color, 0.5)
        self.hotspots.append(Hotspot(OnButton(button.action), box, tip, takes_focus=enabled))
        return box

    def buttons(self, buttons: Sequence[Button], indent: float = 0) -> None:
        """A row of buttons that wraps."""
        x = self.left + indent
        for button in buttons:
            if x > self.left and x + self.button_width(button.text, button.icon) > self.right:
                x, self.y = self.left, self.y + self.button_height + 6
            x = self.button(x, self.y, button, button.icon).right + 6
        self.y += self.button_height


@lru_cache(maxsize=128)
def _flowed(
    style: Style, left: float, width: float, top: float, spans: tuple[Span, ...], font: Font
) -> Sheet:
    """Kept, because prose stays as it is while the numbers around it change."""
    sheet = Sheet(style, left, width, top)
    sheet.flow(spans, font)
    return sheet


class Scrolled(NamedTuple):
    """A sheet seen through a box."""

    sheet: Sheet
    box: Box
    offset: float
    # How far it can scroll.
    most: float

    @property
    def track(self) -> Box:
        return Box(self.box.right - 14, self.box.y, 14, self.box.h)

    def scrollbar(self) -> list[Shape]:
        if not self.most:
            return []
        box = self.box.grown(-4)
        length = max(30, round(box.h * box.h / (box.h + self.most)))
        top = round(box.y + (box.h - length) * self.offset / self.most)
        return [Rect(Box(box.right - 5, top, 6, length), self.sheet.theme.axis, 3)]
