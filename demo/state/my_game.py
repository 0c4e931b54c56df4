"""The My game page: a learner's own game or a class's games, and what has been found in them."""

from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from demo.state.dialogs import Menu

if TYPE_CHECKING:  # these are slow to load, and the window opens without them
    from demo.watch.check.records import Opener
    from demo.watch.check.report import Report
    from demo.watch.live.running import Ending

Verb = Literal["read", "check", "play", "watch"]


@dataclass(frozen=True, eq=False)
class Task:
    """Work for another thread. Every verb but "read" runs the game's code."""

    verb: Verb
    # One game, or else folders or several games.
    places: tuple[Path, ...]
    is_for_one: bool
    presses: "tuple[Opener, ...]" = ()


class Progress(NamedTuple):
    text: str
    # From 0 to 1. Playing has no end in sight, and so has none.
    share: float | None = None


@dataclass(kw_only=True)
class MyGame(Menu):
    # What was opened, if that is a folder or several games.
    places: tuple[Path, ...] = ()
    # The game that is shown. With none, the page shows the class's table.
    game: Path | None = None
    reports: "dict[Path, Report]" = field(default_factory=dict)
    task: Task | None = None
    progress: Progress = Progress("")
    # How the last Play or Watch ended.
    ending: "Ending | None" = None
    news: str = ""
    # What gets each game past its start screen, as it was typed.
    openers: dict[Path, str] = field(default_factory=dict)
    recent: list[Path] = field(default_factory=list)
    copied: str = ""

    def is_explained_by(self, page: str) -> bool:
        report = self.reports.get(self.game) if self.game else None
        remarks = report.findings + report.suspects if report else []
        return page in [*(each.bug for each in remarks), self.ending and self.ending.bug]

    @property
    def names(self) -> dict[Path, str]:
        """Each game's path, without the folders that the whole class shares."""
        levels = zip(*(game.parent.parts for game in self.reports), strict=False)
        shared = len([*takewhile(lambda folders: len(set(folders)) == 1, levels)])
        return {game: "/".join(game.parts[shared:]) for game in self.reports}
