"""What only the window can do. An action leaves one of these in the session."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any

from demo.errors import InputError
from demo.kit.fields import Number, Words
from demo.kit.lesson import Lesson
from demo.kit.practice import RISING
from demo.state.page import Document


class Errand(Enum):
    QUIT = auto()
    TOGGLE_FULLSCREEN = auto()
    PASTE = auto()
    FORGET_SETTINGS = auto()
    MARK_AGAIN = auto()


@dataclass(frozen=True)
class CopyText:
    text: str
    # What to say once it is copied.
    message: str = ""


@dataclass(frozen=True)
class EditInNotepad:
    path: Path


@dataclass(frozen=True, kw_only=True)
class ExportPicture:
    path: Path
    with_answers: bool
    diagram_only: bool


@dataclass(frozen=True, kw_only=True)
class Worksheet:
    """The lessons give so many questions, and then there is one for each scene."""

    path: Path
    lessons: Sequence[Lesson[Any]] = ()
    scenes: Sequence[Document] = ()
    questions: int = 6
    versions: int = 1
    seed: int = 1
    paper: str = "a4"
    layout: str = "compact"
    level: str = RISING
    # With none, the sheet is named after its lessons.
    title: str = ""

    def check(self) -> None:
        if not (self.lessons or self.scenes):
            raise InputError("a worksheet needs at least one lesson; name one, such as distance")
        if len(self.scenes) > QUESTIONS.high:
            raise InputError(
                f"a worksheet holds at most {QUESTIONS.high} questions, and there are "
                f"{len(self.scenes)} scenes"
            )
        for lesson in self.lessons:
            if not lesson.practice:
                raise InputError(
                    f"{lesson.id} has no practice questions; save it as a scene file, and use that"
                )

    @property
    def key_path(self) -> Path:
        return self.path.with_name(f"{self.path.stem}-answers{self.path.suffix}")


# What a worksheet's numbers may be.
QUESTIONS, VERSIONS, SEED = (
    Number(low, high, whole=True) for low, high in ((1, 50), (1, 100), (0, 999_999_999))
)
SHEET_TITLE = Words(longest=80)
SHEET_LAYOUTS = ("compact", "roomy", "large")

Request = Errand | CopyText | EditInNotepad | ExportPicture | Worksheet
