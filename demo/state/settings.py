"""What is remembered about the learner: their choices, and their solved challenges."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from demo.kit.samples import Dialect

THEMES = ("light", "dark")
SMALLEST_TEXT, LARGEST_TEXT = 1.0, 2.0


@dataclass(frozen=True)
class Settings:
    theme: str = "light"
    scale: float = 1.0
    # Each is "lesson/challenge".
    solved: frozenset[str] = frozenset()
    # Whether the first-run tour has been finished or skipped.
    toured: bool = False
    dialect: Dialect = "python"
    # Each lesson's level of practice, where it is above the first.
    levels: Mapping[str, int] = field(default_factory=dict)
    # Files and folders, the newest first.
    recent: tuple[str, ...] = ()
    # The games, and folders of games, that My game has opened. The newest is first.
    games: tuple[str, ...] = ()
    # What was last ticked or typed in a dialog, by its label.
    choices: Mapping[str, bool | str] = field(default_factory=dict)

    def level(self, lesson: str) -> int:
        return self.levels.get(lesson, 1)
