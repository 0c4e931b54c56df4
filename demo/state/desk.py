"""The missions as they are open: the learner's files, and what their code is doing on screen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from demo.kit.marks import extent
from demo.kit.status import Status
from demo.missions import missions
from demo.missions.kit.diagrams import frozen
from demo.missions.kit.field import HEIGHT, MIDDLE, WIDTH
from demo.missions.lineup import Part
from demo.missions.messages import Marking, Mistake, Playing, Report
from demo.missions.mission import Mission, Picture
from demo.state.camera import Box, Camera, Viewport
from demo.state.settings import Settings
from demo.state.text_boxes import Editor

# The viewport keeps a margin, which the field may fill.
_WHOLE_FIELD = Camera(MIDDLE, WIDTH / 2 - 10, HEIGHT / 2 - 10)
# A frozen case is framed with this much room round it for its labels.
_ROOM = 1.35


@dataclass
class Writing:
    """One mission's file."""

    path: Path
    editor: Editor
    # The text as it last was on the disk.
    saved: str
    # Whether it holds anything that was typed in this window.
    is_typed_here: bool = False
    # Why it cannot be read, or cannot be saved.
    trouble: str = ""
    is_unreadable: bool = False
    has_been_run: bool = False
    hints_shown: int = 0


@dataclass
class Desk:
    folder: Path
    # None while the whole game is being played.
    mission: Mission | None = None
    writings: dict[str, Writing] = field(default_factory=dict)
    parts: Mapping[str, Part] = field(default_factory=dict)
    # What the window should have running. Each new one starts afresh, even if it is equal.
    order: Marking | Playing | None = None
    picture: Picture = Picture(())
    report: Report | None = None
    # The code that the report is about.
    reported_on: str = ""
    # Why the scene stopped, if an error stopped it.
    crash: Mistake | None = None
    # A wrong answer is played for a while, and then the picture freezes on its failing case.
    seconds_to_freeze: float | None = None
    is_frozen: bool = False
    is_paused: bool = False
    shows_triangles: bool = False
    scroll: float = 0.0

    @property
    def writing(self) -> Writing | None:
        return self.writings[self.mission.id] if self.mission else None

    @property
    def is_moving(self) -> bool:
        return bool(self.order) and not (self.is_frozen or self.is_paused or self.crash)

    @property
    def shown(self) -> Picture:
        report = self.report
        if self.is_frozen and self.mission and report and report.case:
            marks = frozen(self.mission, report.case, report.yours)
            return Picture(marks, Status("Here, y grows downward"))
        if self.crash:  # a headline such as "Press an arrow key to start" is no longer true
            return self.picture._replace(status=self.picture.status._replace(headline=""))
        return self.picture

    def viewport(self, box: Box) -> Viewport:
        camera = _WHOLE_FIELD
        if self.is_frozen:
            xs, ys = zip(*(at for mark in self.shown.marks for at in extent(mark)), strict=True)
            middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
            halves = [(max(each) - min(each)) / 2 * _ROOM for each in (xs, ys)]
            least = max(halves) / 2 or WIDTH / 2
            camera = Camera(middle, max(halves[0], least), max(halves[1], least))
        return Viewport(camera, box, False, 1, snug=True)


def star_key(mission: Mission, star: int) -> str:
    """Stars are stored with the solved challenges."""
    return f"mission/{mission.id}/{star}"


def stars_of(mission: Mission, settings: Settings) -> int:
    return sum(star_key(mission, n + 1) in settings.solved for n in range(len(mission.stars)))


def is_done(mission: Mission, settings: Settings) -> bool:
    return stars_of(mission, settings) >= 2


def suggested(settings: Settings, after: Mission | None = None) -> Mission | None:
    """The first that is not done, looking on from one of them and then round from the start."""
    course = list(missions().values())
    start = course.index(after) + 1 if after else 0
    return next(
        (each for each in course[start:] + course[:start] if not is_done(each, settings)), None
    )
