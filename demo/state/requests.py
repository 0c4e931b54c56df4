"""What only the window can do. An action leaves one of these in the session."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path


class Errand(Enum):
    QUIT = auto()
    TOGGLE_FULLSCREEN = auto()
    PASTE = auto()
    FORGET_SETTINGS = auto()


@dataclass(frozen=True)
class CopyText:
    text: str


@dataclass(frozen=True, kw_only=True)
class ExportPicture:
    path: Path
    with_answers: bool
    diagram_only: bool


Request = Errand | CopyText | ExportPicture
