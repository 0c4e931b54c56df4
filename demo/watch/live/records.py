"""What the game's process is asked to do, and the file in which it reports back."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from demo.watch.actors import Actors
from demo.watch.game import XY, Game
from demo.watch.hints import Hints

REMARK, SNAPSHOT, LAST_WORD = "remark", "snapshot", "last word"


class Job(NamedTuple):
    game: Game
    given: Actors
    has_overlay: bool
    hints: Hints
    is_pygame_zero: bool
    # The file of each package that holds a font. The game's Python has none of them.
    fonts: dict[str, str]
    folder: str = ""


class Snapshot(NamedTuple):
    """One frame, for the Arena."""

    frame: int
    rooted: bool
    player: XY
    reach: float
    # Each with its range, the nearest first.
    enemies: list[tuple[XY, float]]


class Postbox:
    """Each message is a line of JSON, so the game keeps its own input and output."""

    def __init__(self, scratch: Path) -> None:
        self._file, self._bytes_read = scratch / "messages", 0

    def send(self, kind: str, content: object) -> None:
        with self._file.open("ab") as file:
            file.write(json.dumps([kind, content]).encode() + b"\n")

    def received(self) -> Iterator[tuple[str, Any]]:
        written = self._file.read_bytes() if self._file.exists() else b""
        for line in written[self._bytes_read :].split(b"\n")[:-1]:
            self._bytes_read += len(line) + 1
            kind, content = json.loads(line)
            yield kind, content
