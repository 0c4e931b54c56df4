"""Opening a mission, running it, and taking in what the learner's code did."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from demo.actions import my_game, paging
from demo.actions.browsing import browser_for, remember, typed_path
from demo.files import mission_files
from demo.kit.fields import clamped, put
from demo.kit.lesson import find_lesson
from demo.missions import missions, still_picture
from demo.missions.lineup import is_written, lineup
from demo.missions.messages import Marking, Mistake, Playing, Report, Source
from demo.missions.mission import Mission, Picture
from demo.missions.runner import Reply
from demo.state.actions import Command
from demo.state.desk import Desk, Writing, star_key, suggested
from demo.state.dialogs import Form, do_nothing
from demo.state.focus import OnEditor
from demo.state.page import Page, opening
from demo.state.requests import CopyText
from demo.state.session import Session
from demo.state.text_boxes import Entry

SECONDS_BEFORE_FREEZING = 3.0


def sit_down(session: Session, folder: Path | None = None) -> Desk:
    synchronise(session)
    paging.show(session, session.own_page)
    if not session.desk:
        session.desk = Desk(folder or mission_files.usual_folder())
    session.is_at_the_desk, session.playing, session.presenting = True, False, False
    session.demonstration_in, session.desk.scroll = None, 0
    _start_afresh(session.desk, None)
    return session.desk


def open_the_next(session: Session) -> None:
    """From a lesson, this is that lesson's mission, or else the next that is not done."""
    desk, lesson = session.desk, session.own_page.lesson
    if desk and session.is_at_the_desk:
        mission = suggested(session.settings, desk.mission)
    elif desk and session.example:
        mission = desk.mission
    else:
        mission = session.mission_for(lesson)
    open_mission(session, (mission or suggested(session.settings) or _first()).id)


def _first() -> Mission:
    return next(iter(missions().values()))


def open_mission(session: Session, name: str) -> None:
    desk = sit_down(session)
    mission = desk.mission = missions()[name]
    if name not in desk.writings:
        desk.writings[name] = mission_files.open_writing(mission, desk.folder)
    writing, session.focus = desk.writings[name], OnEditor()
    session.message = mission_files.synchronise(writing)
    desk.picture = still_picture(mission)
    if not is_written(mission, writing.editor.text):  # only the stub plays without being asked
        desk.order = Playing(name, {name: Source(str(writing.path), mission.stub)})


def _start_afresh(desk: Desk, order: Marking | Playing | None) -> None:
    desk.order, desk.report, desk.crash, desk.seconds_to_freeze = order, None, None, None
    desk.is_frozen = desk.is_paused = False


def _at_work(session: Session) -> tuple[Desk, Mission, Writing]:
    desk = session.desk
    assert desk and desk.mission and desk.writing
    return desk, desk.mission, desk.writing


def run(session: Session) -> None:
    desk, mission, writing = _at_work(session)
    session.message = mission_files.synchronise(writing) or session.message
    writing.has_been_run, desk.reported_on = True, writing.editor.text
    _start_afresh(desk, Marking(mission.id, Source(str(writing.path), writing.editor.text)))


def synchronise(session: Session) -> bool:
    """Save the open file, or take in a change to it. Says whether anything on screen changed."""
    writing = session.desk and session.desk.writing
    if not writing:
        return False
    trouble = writing.trouble
    if news := mission_files.synchronise(writing):
        session.message = news
        if writing.has_been_run and session.is_at_the_desk:
            run(session)
    return bool(news) or trouble != writing.trouble


def receive(session: Session, reply: Reply) -> None:
    desk = session.desk
    assert desk
    match reply:
        case Picture():
            desk.picture = reply
        case Mistake():
            desk.crash = reply
            _freeze_if_it_failed(desk)
        case Report() if desk.mission:
            desk.report = reply
            stars = {star_key(desk.mission, n + 1) for n in range(reply.stars)}
            session.settings = replace(session.settings, solved=session.settings.solved | stars)
            if reply.grade == "error":
                desk.crash, desk.picture = reply.mistake, Picture([])  # that was other code's
                _freeze_if_it_failed(desk)
            elif reply.grade != "right":
                desk.seconds_to_freeze = SECONDS_BEFORE_FREEZING


def _freeze_if_it_failed(desk: Desk) -> None:
    report, desk.seconds_to_freeze = desk.report, None
    desk.is_frozen = bool(report and report.case and report.grade != "right")


def pass_time(desk: Desk, seconds: float) -> bool:
    """Says whether the picture has just frozen."""
    if desk.seconds_to_freeze is None:
        return False
    desk.seconds_to_freeze -= seconds
    if desk.seconds_to_freeze <= 0:
        _freeze_if_it_failed(desk)
    return desk.is_frozen


def play_or_freeze(session: Session) -> None:
    """Go between the failing case and the scene. The game, which has no such case, pauses."""
    desk = session.desk
    assert desk
    if desk.is_frozen and not desk.crash:
        desk.is_frozen = False
    elif desk.report and desk.report.grade != "right":
        _freeze_if_it_failed(desk)
    else:
        desk.is_paused = not desk.is_paused


def show_a_hint(session: Session) -> None:
    """After the last hint comes the solution. It is shown, and never typed over the learner's."""
    _, mission, writing = _at_work(session)
    writing.hints_shown = min(writing.hints_shown + 1, len(mission.hints) + 1)


def start_again(session: Session) -> None:
    _, mission, writing = _at_work(session)
    mission_files.synchronise(writing)
    if is_written(mission, writing.editor.text):
        copy = mission_files.keep_a_copy(writing)
        writing.editor.rewrite(mission.stub)
        writing.hints_shown = 0
        open_mission(session, mission.id)
        session.message = f"Ctrl+Z brings your code back. It is also kept in {copy}."


def show_the_file(session: Session) -> None:
    path = _at_work(session)[2].path
    note = (
        f"It is saved as you type, in {path}. You can open it in any other editor. Once you have "
        "run it here, saving it there runs it again."
    )

    def copy(form: Form) -> None:
        session.requests.append(CopyText(str(path), "The path is copied."))

    session.dialog = Form("Your file", {"Close": do_nothing, "Copy the path": copy}, note)


def open_the_lesson(session: Session) -> None:
    """On the failing case, or else on the first. The learner's own work on that page is kept."""
    desk, mission, _ = _at_work(session)
    name, _, tab = mission.lesson.partition("/")
    numbers = mission.lesson_numbers(
        *((desk.report and desk.report.case) or mission.ordinary.chosen[0])
    )
    document = opening(find_lesson(session.lessons, name))
    y_axis, scene = numbers.pop("y_axis", "down"), document.scene
    for field, value in numbers.items():
        path = tuple(field.split("."))
        if isinstance(value, list):
            kind = type(document.roster[0])
            enemies = tuple(kind(f"Enemy {n + 1}", at) for n, at in enumerate(value))
            scene = put(scene, path, enemies)
        else:
            scene = put(scene, path, clamped(scene, path, value))
    paging.open_lesson(session, name)
    session.example = Page(replace(document, scene=scene, tab_id=tab, y_axis=y_axis))
    if y_axis == "up":
        session.message = "This lesson measures from (0, 0), and draws y upward as on paper."


def play_the_game(session: Session) -> None:
    synchronise(session)
    folder = session.desk.folder if session.desk else mission_files.usual_folder()
    texts = mission_files.written_in(folder)
    desk = sit_down(session)
    unsaved = {name: each.editor.text for name, each in desk.writings.items() if each.trouble}
    desk.mission, desk.parts, desk.picture = None, lineup(texts | unsaved), Picture(())
    sources = {
        name: Source(str(folder / f"{name}.py"), part.text) for name, part in desk.parts.items()
    }
    desk.order = Playing("", sources)


def toggle_triangles(session: Session) -> None:
    assert session.desk
    session.desk.shows_triangles = not session.desk.shows_triangles


def take_it_home(session: Session) -> None:
    desk = session.desk
    assert desk

    def write(form: Form) -> None:
        folder = typed_path(form)
        mission_files.write_game(folder, lineup(mission_files.written_in(desk.folder)))
        remember(session, folder.parent)
        note = (
            f"Your game is in {folder}. It plays from the My game page, and on any computer that "
            "has Python and pygame. To make it your own, start with the numbers at the top of "
            "rules.py."
        )
        buttons: dict[str, Callable[[Form], None]] = {
            "Open it in My game": partial(open_it, folder),
            "Close": do_nothing,
        }
        session.dialog = Form("It is yours", buttons, note)

    def open_it(folder: Path, form: Form) -> None:
        my_game.open_games(session, [folder / "game.py"])

    note = "This writes a new folder, with your functions and a game that needs only pygame."
    buttons = {"Save": write, "Cancel": do_nothing}
    browser = browser_for(session, ".py")
    session.dialog = Form(
        "Take it home", buttons, note, [Entry("folder name", "my-game")], browser=browser
    )


COMMANDS = {
    Command.MISSIONS: open_the_next,
    Command.RUN: run,
    Command.FREEZE: play_or_freeze,
    Command.MISSION_HINT: show_a_hint,
    Command.START_AGAIN: start_again,
    Command.SHOW_FILE: show_the_file,
    Command.MISSION_LESSON: open_the_lesson,
    Command.YOUR_GAME: play_the_game,
    Command.GAME_TRIANGLES: toggle_triangles,
    Command.TAKE_HOME: take_it_home,
}
