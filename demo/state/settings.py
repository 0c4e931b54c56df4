"""Theme, text size and solved challenges."""

from dataclasses import dataclass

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
