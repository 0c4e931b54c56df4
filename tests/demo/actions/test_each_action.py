"""Each action, done straight to a session."""

from dataclasses import replace

import pytest

from demo.actions import editing, perform
from demo.files.assets import ASSETS
from demo.kit.blocks import OpenLesson, Preset
from demo.kit.figure import Layer
from demo.kit.grips import Grip
from demo.lessons import LESSONS
from demo.state import actions
from demo.state.actions import Command as C
from demo.state.dragging import Snap
from demo.state.requests import Errand
from demo.state.session import Session
from demo.state.shortcuts import unavailable
from tests.pages import FIXTURES, changed

MOVED = Preset("moved", changed("arena", {"player.position": (7, 7)}).scene)
# These need files, and are done in tests/demo/homework.
WITH_HOMEWORK = {
    C.HOMEWORK,
    C.NEXT_QUESTION,
    C.HAND_IN,
    C.SET_HOMEWORK,
    C.RESULTS,
    C.OTHER_RESULTS,
    C.SAVE_TABLE,
    C.MARK_AGAIN,
    actions.OpenQuestion,
    actions.ShowPupil,
    actions.ProjectQuestion,
}
BRUTE = actions.SelectEnemy(1)


def after(*steps):
    session = Session(LESSONS)
    for step in steps:
        perform(session, step)
    return session


def names(session):
    return [enemy.name for enemy in session.page.scene.enemies]


def position(session):
    return session.page.scene.player.position


def title(session):
    return session.dialog and session.dialog.title


def zoom(session):
    return round(session.viewport.scale / Session(LESSONS).viewport.scale, 6)


def hidden_layers(session):
    return set(Layer) - session.page.set_up.layers


TURN = actions.OpenMission("turn")


def task(session):
    return session.my_game.task.verb


GAME = actions.OpenGame(ASSETS / "starter" / "game.py")
CASES = [
    ([C.SQUARED], lambda s: s.page.set_up.mode, "squared"),
    ([C.SQUARED, C.ROOTED], lambda s: s.page.set_up.mode, "rooted"),
    ([C.SWITCH], lambda s: s.page.set_up.mode, "squared"),
    ([C.SQUARED, OpenLesson("squared"), C.SWITCH], lambda s: s.page.set_up.mode, "rooted"),
    ([C.TRIANGLES], hidden_layers, {"triangles", "squares"}),
    ([C.RANGES], hidden_layers, {"ranges", "squares"}),
    ([C.AIM], hidden_layers, {"aim", "squares"}),
    ([C.SQUARES], hidden_layers, set()),
    ([C.Y_AXIS], lambda s: s.viewport.y_sign, 1),
    ([C.HIDE], lambda s: len(s.figure().waiting), 5),
    ([C.HIDE, C.NEXT, C.NEXT, C.PREVIOUS], lambda s: s.page.revealed, 1),
    ([C.HIDE, C.NEXT, C.HIDE, C.HIDE], lambda s: len(s.figure().waiting), 5),
    ([C.TYPE], title, "Player"),
    ([BRUTE, C.TYPE], lambda s: [e.text for e in s.dialog.entries], ["Brute", "9", "-1", "2"]),
    ([actions.TypeValues(Grip("Scout", ("enemies", 2, "range")))], lambda s: s.entry.text, "3"),
    ([C.ADD], lambda s: (names(s)[3:], s.page.set_up.selected), (["Enemy"], 3)),
    ([actions.AddEnemyAt((10, 400))], lambda s: s.page.scene.enemies[3].position.x, -5),
    ([BRUTE, C.REMOVE], names, ["Archer", "Scout"]),
    ([actions.SelectEnemy(2), C.REMOVE], lambda s: s.page.set_up.selected, 1),
    ([C.SNAP], lambda s: s.snap, Snap.HALF),
    ([C.SNAP, C.SNAP], lambda s: s.snap, Snap.OFF),
    ([MOVED], position, (7, 7)),
    ([MOVED, C.UNDO], position, (6, 2)),
    ([MOVED, C.UNDO, C.REDO], position, (7, 7)),
    ([MOVED, C.UNDO, C.ADD], lambda s: unavailable(s, C.REDO), "Nothing to redo."),
    ([MOVED, C.RESET], position, (6, 2)),
    ([MOVED, C.RESET, C.UNDO], position, (7, 7)),
    ([C.COPY], lambda s: "enemy = (2, 5)" in s.requests[0].text, True),
    (
        [BRUTE, actions.ChooseDialect("pygame"), C.COPY],
        lambda s: "Vector2(9, -1)" in s.requests[0].text,
        True,
    ),
    ([C.LESSONS], title, "Lessons"),
    ([C.LESSONS, actions.OpenShelf("Bug lab")], lambda s: s.dialog.shelf, "Bug lab"),
    ([C.NEXT_STEP], lambda s: s.page.lesson.id, "pythagoras"),
    ([C.MY_GAME], title, "My game"),
    ([C.CHOOSE_GAME], title, "Choose a game"),
    ([C.NEW_GAME], title, "New game"),
    ([GAME], task, "read"),
    ([GAME, C.PLAY_GAME], task, "play"),
    ([GAME, C.WATCH_GAME], task, "watch"),
    ([GAME, C.CHECK_GAME], task, "check"),
    ([GAME, C.CHECK_GAME, C.CANCEL_GAME], lambda s: s.my_game.task, None),
    ([GAME, C.START_SCREEN], title, "Get past the start screen"),
    ([GAME, C.SAVE_GAMES], title, "Save the table"),
    ([GAME, actions.ShowGame(None)], lambda s: s.my_game.game, None),
    ([GAME, actions.EditFile(GAME.path)], lambda s: s.requests[0].path, GAME.path),
    ([GAME, actions.CopyCode("  x = 1")], lambda s: s.requests[0].text, "  x = 1"),
    ([C.PLAY_GAME], lambda s: s.message, "Choose a game first."),
    ([C.HELP], title, "Help"),
    ([C.MORE], title, "All commands"),
    ([C.HELP, C.CLOSE], title, None),
    ([C.NEXT], lambda s: s.page.lesson, LESSONS[1]),
    ([C.PREVIOUS], lambda s: s.message, "This is the first page."),
    ([OpenLesson("lerp")], lambda s: s.page.lesson.id, "lerp"),
    ([C.EXAMPLES, actions.OpenDeckPage(2)], lambda s: s.page.ready_name, "3-archer"),
    ([actions.OpenFiles((FIXTURES / "arena.json",))], names, ["Élodie", "Ogre"]),
    ([actions.OpenDraft("gone")], lambda s: "Look in the menu again" in s.message, True),
    ([C.PLAY], lambda s: (s.playing, s.page.scene.play.frame), (True, 1)),
    ([C.PLAY, C.STEP, C.STEP], lambda s: (s.playing, s.page.scene.play.frame), (False, 3)),
    ([C.PLAY, C.STOP], lambda s: (s.playing, s.page.scene.play), (False, None)),
    ([C.CHALLENGES], lambda s: s.attempt.challenge.id, "safe-shot"),
    ([C.CHALLENGES, C.HINT], lambda s: s.attempt.hinted, True),
    ([C.CHALLENGES, C.LEAVE], lambda s: s.attempt, None),
    ([actions.StartChallenge(1), C.CHECK], lambda s: "is empty" in s.attempt.feedback, True),
    ([C.ZOOM_IN], zoom, 1.25),
    ([C.ZOOM_OUT], zoom, 0.8),
    ([C.ZOOM_IN, C.FIT], zoom, 1),
    ([C.THEME], lambda s: s.settings.theme, "dark"),
    ([C.LARGER] * 5, lambda s: s.settings.scale, 2),
    ([C.LARGER, C.LARGER, C.SMALLER], lambda s: s.settings.scale, 1.25),
    ([C.FULLSCREEN], lambda s: s.requests, [Errand.TOGGLE_FULLSCREEN]),
    ([C.OPEN], title, "Open"),
    ([C.SAVE], title, "Save the scene"),
    ([C.SAVE_AS], title, "Save the scene"),
    ([C.TITLE], title, "Question, answer and names"),
    ([C.WORKSHEET], lambda s: [e.text for e in s.dialog.entries[1:4]], ["Arena", "6", "1"]),
    (
        [C.WORKSHEET, actions.PickOption("level", "2")],
        lambda s: [choice.chosen for choice in s.dialog.choices.values()],
        ["2", "compact"],
    ),
    ([C.SAVE, C.NEW_FOLDER], title, "New folder"),
    ([C.OPEN, actions.ChoosePath(FIXTURES / "arena.json")], names, ["Élodie", "Ogre"]),
    ([C.PRESENT], lambda s: s.presenting, True),
    ([C.PRESENT, C.BLANK], lambda s: s.is_blank, True),
    ([C.ANOTHER], lambda s: (s.attempt.level, s.attempt.predicting), (1, True)),
    ([C.ANOTHER, C.SHOW_A_STEP], lambda s: s.attempt.page.revealed, 1),
    (
        [C.EXPORT, actions.FlipSwitch("The diagram alone")],
        lambda s: [*s.dialog.switches.values()],
        [True, True],
    ),
    ([C.THEME, C.FORGET, actions.PressButton(0)], lambda s: s.settings.theme, "light"),
    ([C.THEME, C.FORGET, actions.PressButton(1)], lambda s: s.settings.theme, "dark"),
    ([C.NEXT_TAB], lambda s: s.figure().question, "Which way should Archer aim?"),
    ([actions.OpenTab("aim"), C.NEXT_TAB], lambda s: s.page.set_up.tab.id, "range"),
    ([actions.ExplainTerm("Lerp")], lambda s: [*s.dialog.buttons], ["Close", "Learn it in Lerp →"]),
    ([OpenLesson("dot"), C.TOUR], lambda s: (s.page.lesson.id, s.tour_stop), ("arena", 0)),
    ([C.TOUR, C.SKIP_TOUR], lambda s: (s.tour, s.settings.toured), (None, True)),
    ([C.MISSIONS, C.RUN], lambda s: s.desk.order.source.text[:10], "def offset"),
    ([TURN, C.FREEZE], lambda s: s.desk.is_moving, False),
    ([TURN, C.MISSION_HINT, C.START_AGAIN], lambda s: s.desk.writing.hints_shown, 1),
    ([TURN, C.SHOW_FILE], lambda s: "turn.py" in s.dialog.note, True),
    ([TURN, C.MISSION_LESSON], lambda s: (s.page.scene.facing, s.page.scene.turn_rate), (30, 40)),
    ([C.YOUR_GAME, C.GAME_TRIANGLES, C.TAKE_HOME], lambda s: s.dialog.title, "Take it home"),
    ([C.QUIT], lambda s: s.requests, [Errand.QUIT]),
]


@pytest.mark.parametrize(("steps", "look", "expected"), CASES)
def test_action(steps, look, expected):
    assert look(after(*steps)) == expected


def test_every_kind_of_action_has_a_case():
    done = {step if isinstance(step, C) else type(step) for steps, *_ in CASES for step in steps}
    assert done | WITH_HOMEWORK == {*C, *actions.Action.__args__} - {C}


def test_a_dragged_value_stops_at_its_limit_and_a_heading_wraps():
    session = after(OpenLesson("dot"))
    editing.move(session, ("guard", "range"), -3, None)
    editing.move(session, ("guard", "facing"), 190, None)
    assert session.page.scene.guard == replace(session.page.scene.guard, range=0, facing=-170)
