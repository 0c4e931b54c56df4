"""What is remembered about the learner: their choices, and their solved challenges."""

from dataclasses import dataclass

from demo.kit.snippets import Dialect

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
