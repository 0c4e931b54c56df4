"""What the user can ask for, as plain values. ``demo.actions`` carries them out."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from demo.kit.blocks import OpenLesson, Preset
from demo.kit.grips import Grip
from demo.kit.samples import Dialect
from demo.state.camera import Pixel


class Command(Enum):
    """An action that needs no details. ``shortcuts`` has the words and keys of most."""

    SQUARED = auto()
    ROOTED = auto()
    SWITCH = auto()
    TRIANGLES = auto()
    RANGES = auto()
    AIM = auto()
    SQUARES = auto()
    Y_AXIS = auto()
    HIDE = auto()

    TYPE = auto()
    ADD = auto()
    REMOVE = auto()
    SNAP = auto()
    UNDO = auto()
    REDO = auto()
    RESET = auto()
    COPY = auto()

    LESSONS = auto()
    NEXT_STEP = auto()
    EXAMPLES = auto()
    NEXT = auto()
    PREVIOUS = auto()
    NEXT_TAB = auto()
    TOUR = auto()
    SKIP_TOUR = auto()
    PLAY = auto()
    STEP = auto()
    STOP = auto()
    HELP = auto()
    MORE = auto()
    CLOSE = auto()

    CHALLENGES = auto()
    HINT = auto()
    CHECK = auto()
    ANOTHER = auto()
    SHOW_A_STEP = auto()
    PRESENT = auto()
    BLANK = auto()
    LEAVE = auto()

    MISSIONS = auto()
    RUN = auto()
    FREEZE = auto()
    MISSION_HINT = auto()
    START_AGAIN = auto()
    SHOW_FILE = auto()
    MISSION_LESSON = auto()
    YOUR_GAME = auto()
    GAME_TRIANGLES = auto()
    TAKE_HOME = auto()

    HOMEWORK = auto()
    NEXT_QUESTION = auto()
    HAND_IN = auto()
    SET_HOMEWORK = auto()
    RESULTS = auto()
    OTHER_RESULTS = auto()
    SAVE_TABLE = auto()
    MARK_AGAIN = auto()

    MY_GAME = auto()
    CHOOSE_GAME = auto()
    NEW_GAME = auto()
    PLAY_GAME = auto()
    WATCH_GAME = auto()
    CHECK_GAME = auto()
    CANCEL_GAME = auto()
    START_SCREEN = auto()
    SAVE_GAMES = auto()

    FIT = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    THEME = auto()
    LARGER = auto()
    SMALLER = auto()
    FULLSCREEN = auto()

    OPEN = auto()
    SAVE = auto()
    SAVE_AS = auto()
    TITLE = auto()
    EXPORT = auto()
    WORKSHEET = auto()
    NEW_FOLDER = auto()
    FORGET = auto()
    QUIT = auto()


@dataclass(frozen=True)
class SelectEnemy:
    index: int


@dataclass(frozen=True)
class AddEnemyAt:
    pixel: Pixel


@dataclass(frozen=True)
class TypeValues:
    grip: Grip


@dataclass(frozen=True)
class ChooseDialect:
    dialect: Dialect


@dataclass(frozen=True)
class StartChallenge:
    index: int


@dataclass(frozen=True)
class PressButton:
    index: int


@dataclass(frozen=True)
class FlipSwitch:
    name: str


@dataclass(frozen=True)
class PickOption:
    choice: str
    option: str


@dataclass(frozen=True)
class OpenTab:
    id: str


@dataclass(frozen=True)
class OpenMission:
    id: str


@dataclass(frozen=True)
class ExplainTerm:
    name: str


@dataclass(frozen=True)
class OpenGame:
    """A recent one."""

    path: Path


@dataclass(frozen=True)
class ShowGame:
    """One of a class's games, or with none, their table."""

    path: Path | None


@dataclass(frozen=True)
class EditFile:
    path: Path


@dataclass(frozen=True)
class CopyCode:
    text: str


@dataclass(frozen=True)
class OpenShelf:
    """One of the lesson menu's lists."""

    name: str


@dataclass(frozen=True)
class OpenDeckPage:
    index: int


@dataclass(frozen=True)
class OpenDraft:
    name: str


@dataclass(frozen=True)
class ChoosePath:
    """A file or a folder in a dialog's list."""

    path: Path


@dataclass(frozen=True)
class OpenFiles:
    paths: tuple[Path, ...]


@dataclass(frozen=True)
class OpenQuestion:
    """One of the homework's."""

    index: int


@dataclass(frozen=True)
class ShowPupil:
    index: int


@dataclass(frozen=True)
class ProjectQuestion:
    number: int


Action = (
    Command | Preset | OpenLesson | SelectEnemy | AddEnemyAt | TypeValues | ChooseDialect
    | StartChallenge | PressButton | FlipSwitch | PickOption | OpenDeckPage | OpenDraft | OpenFiles
    | OpenTab | ExplainTerm | ChoosePath | OpenMission | OpenShelf
    | OpenQuestion | ShowPupil | ProjectQuestion | OpenGame | ShowGame | CopyCode | EditFile
)  # fmt: skip
