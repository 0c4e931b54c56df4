"""Letter outlines, read from a variable TrueType font with one axis, its weight.

An SVG draws its letters from these, so it looks the same where the fonts are not installed.
Table and flag names are those of the OpenType specification.
"""

import struct
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

Spot = tuple[float, float]
# Each point, and whether it is on the curve.
Contour = list[tuple[float, float, bool]]


class _Reader:
    def __init__(self, data: bytes, at: int) -> None:
        self.data, self.at = data, at

    def many(self, layout: str) -> tuple[Any, ...]:
        values = struct.unpack_from(f">{layout}", self.data, self.at)
        self.at += struct.calcsize(f">{layout}")
        return values

    def one(self, layout: str) -> int:
        return int(self.many(layout)[0])


class Typeface:
    def __init__(self, file: Path, weight: int) -> None:
        self.data = file.read_bytes()
        directory = _Reader(self.data, 4)
        records = [directory.many("4sIII") for _ in range(directory.one("H6x"))]
        self.tables = {tag.decode(): offset for tag, _, offset, _ in records}
        self.position = self._axis_position(weight)

    def path(self, character: str) -> str:
        """SVG path data in font units, with y up."""
        return "".join(map(_path_data, self._contours(self._glyph_index(ord(character)))))

    def _table(self, tag: str, offset: int = 0) -> _Reader:
        return _Reader(self.data, self.tables[tag] + offset)

    def _axis_position(self, weight: int) -> float:
        _, default, most = self._table("fvar", self._table("fvar", 4).one("H") + 4).many("iii")
        position = (weight * 65536 - default) / (most - default)
        avar = self._table("avar", 8)
        mapping = [[part / 16384 for part in avar.many("hh")] for _ in range(avar.one("H"))]
        (x0, y0), (x1, y1) = next(pair for pair in pairwise(mapping) if position <= pair[1][0])
        return float(y0 + (y1 - y0) * (position - x0) / (x1 - x0))

    def _glyph_index(self, code: int) -> int:
        cmap = self._table("cmap", 2)
        for _, _, offset in [cmap.many("HHI") for _ in range(cmap.one("H"))]:
            table = self._table("cmap", offset)
            if table.one("H10x") == 12:
                for first, last, glyph in (table.many("III") for _ in range(table.one("I"))):
                    if first <= code <= last:
                        return int(glyph + code - first)
        return 0

    def _span(self, offsets: _Reader, glyph: int, is_long: int) -> tuple[int, int]:
        offsets.at += glyph * (4 if is_long else 2)
        start, end = offsets.many("II" if is_long else "HH")
        return (start, end) if is_long else (2 * start, 2 * end)

    def _contours(self, glyph: int) -> list[Contour]:
        start, end = self._span(self._table("loca"), glyph, self._table("head", 50).one("h"))
        if start == end:
            return []
        glyf = self._table("glyf", start)
        count = glyf.one("h8x")
        if count < 0:
            parts = list(_components(glyf))
            shifts = self._varied(glyph, [shift for _, shift, _ in parts], [])
            return [
                [(a * x + c * y + dx, b * x + d * y + dy, on) for x, y, on in contour]
                for (part, _, (a, b, c, d)), (dx, dy) in zip(parts, shifts, strict=True)
                for contour in self._contours(part)
            ]
        loops = [range(a + 1, b + 1) for a, b in pairwise((-1, *glyf.many(f"{count}H")))]
        glyf.many(f"{glyf.one('H')}x")  # hinting instructions
        flags: list[int] = []
        while len(flags) < loops[-1].stop:
            flag = glyf.one("B")
            flags += [flag] * (1 + (glyf.one("B") if flag & 8 else 0))
        xs, ys = _coordinates(glyf, flags, 2, 16), _coordinates(glyf, flags, 4, 32)
        points = self._varied(glyph, list(zip(xs, ys, strict=True)), loops)
        return [[(*points[i], bool(flags[i] & 1)) for i in loop] for loop in loops]

    def _varied(self, glyph: int, points: list[Spot], loops: list[range]) -> list[Spot]:
        """The points, moved from the font's default weight to ours."""
        gvar = self._table("gvar", 8)
        shared_peaks, flags, base = gvar.many("I2xHI")
        start, end = self._span(gvar, glyph, flags & 1)
        if start == end:
            return points
        header = self._table("gvar", base + start)
        count, data_offset = header.many("HH")
        body = self._table("gvar", base + start + data_offset)
        everyone = list(range(len(points) + 4))  # four more points hold the metrics
        shared = (_point_numbers(body) if count & 0x8000 else []) or everyone
        moved = points
        for _ in range(count & 0xFFF):
            size, index = header.many("HH")
            peaks = (
                header
                if index & 0x8000
                else self._table("gvar", shared_peaks + 2 * (index & 0xFFF))
            )
            peak = peaks.one("h")
            low, high = header.many("hh") if index & 0x4000 else (0, peak)
            own, at = _Reader(self.data, body.at), self.position * 16384
            body.at += size
            if low < at <= peak or peak < at < high:
                share = (at - low) / (peak - low) if at <= peak else (high - at) / (high - peak)
                numbers = (_point_numbers(own) or everyone) if index & 0x2000 else shared
                deltas = _deltas(own, 2 * len(numbers))
                dxs, dys = (
                    _inferred(
                        dict(zip(numbers, part, strict=True)), [p[axis] for p in points], loops
                    )
                    for axis, part in enumerate((deltas[: len(numbers)], deltas[len(numbers) :]))
                )
                moved = [(x + dxs[i] * share, y + dys[i] * share) for i, (x, y) in enumerate(moved)]
        return moved


@cache
def typeface(file: Path, weight: int) -> Typeface:
    return Typeface(file, weight)


def _components(glyf: _Reader) -> Iterator[tuple[int, Spot, tuple[float, ...]]]:
    flags = 0x20
    while flags & 0x20:
        flags, part = glyf.many("HH")
        dx, dy = glyf.many("hh" if flags & 1 else "bb")
        scales = [
            s / 16384 for s in glyf.many({8: "h", 0x40: "hh", 0x80: "4h"}.get(flags & 0xC8, ""))
        ]
        scales = scales or [1]
        yield part, (dx, dy), tuple(scales) if len(scales) == 4 else (scales[0], 0, 0, scales[-1])


def _coordinates(glyf: _Reader, flags: list[int], short: int, same: int) -> list[float]:
    def step(flag: int) -> float:
        if flag & short:
            return glyf.one("B") * (1 if flag & same else -1)
        return 0 if flag & same else glyf.one("h")

    return list(accumulate(map(step, flags)))


def _point_numbers(reader: _Reader) -> list[int]:
    count = reader.one("B")
    if count & 0x80:
        count = (count & 0x7F) << 8 | reader.one("B")
    steps: list[int] = []
    while len(steps) < count:
        control = reader.one("B")
        steps += reader.many(f"{(control & 0x7F) + 1}{'H' if control & 0x80 else 'B'}")
    return list(accumulate(steps))


def _deltas(reader: _Reader, count: int) -> list[int]:
    deltas: list[int] = []
    while len(deltas) < count:
        control = reader.one("B")
        run = (control & 0x3F) + 1
        deltas += (
            [0] * run if control & 0x80 else reader.many(f"{run}{'h' if control & 0x40 else 'b'}")
        )
    return deltas


def _inferred(given: dict[int, int], at: list[float], loops: list[range]) -> list[float]:
    """A point with no delta of its own moves with its neighbours that have one."""
    deltas: list[float] = [given.get(index, 0) for index in range(len(at))]
    for loop in loops:
        known = [index for index in loop if index in given]
        for index in set(loop) - set(known) if known else ():
            before = max((k for k in known if k < index), default=known[-1])
            after = min((k for k in known if k > index), default=known[0])
            (x0, d0), (x1, d1) = sorted((at[k], given[k]) for k in (before, after))
            if x0 == x1:
                deltas[index] = d0 if d0 == d1 else 0
            else:
                deltas[index] = d0 + (d1 - d0) * max(0, min(1, (at[index] - x0) / (x1 - x0)))
    return deltas


def _path_data(contour: Contour) -> str:
    def end_of(index: int) -> str:
        """Between two control points in a row, the curve passes through their midpoint."""
        (x, y, on), (next_x, next_y, next_on) = contour[index], contour[(index + 1) % len(contour)]
        if not on:
            x, y = (next_x, next_y) if next_on else ((x + next_x) / 2, (y + next_y) / 2)
        return f"{x:.0f} {y:.0f}"

    steps = (
        f"L{end_of(index)}" if on else f"Q{x:.0f} {y:.0f} {end_of(index)}"
        for index, (x, y, on) in enumerate(contour)
    )
    return f"M{end_of(-1)}{''.join(steps)}Z"
