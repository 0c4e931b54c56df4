"""What the user can do to a session. ``perform`` is the one way in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import assert_never

from demo.actions import (
    browsing,
    challenges,
    class_results,
    editing,
    exporting,
    files,
    forms,
    homework,
    lesson_menu,
    menus,
    missions,
    my_game,
    paging,
    playing,
    remembering,
    touring,
    viewing,
)
from demo.errors import InputError
from demo.kit.blocks import OpenLesson, Preset
from demo.state import actions
from demo.state.actions import Action, Command
from demo.state.dialogs import Menu
from demo.state.requests import Errand
from demo.state.session import Session
from demo.state.shortcuts import LAYERS, unavailable

_COMMANDS: dict[Command, Callable[[Session], object]] = {
    Command.SQUARED: partial(viewing.set_mode, mode="squared"),
    Command.ROOTED: partial(viewing.set_mode, mode="rooted"),
    Command.SWITCH: viewing.switch_mode,
    **{command: partial(viewing.toggle_layer, layer=layer) for command, layer in LAYERS.items()},
    Command.Y_AXIS: viewing.flip_y,
    Command.SNAP: viewing.cycle_snap,
    Command.FIT: viewing.fit,
    Command.ZOOM_IN: partial(viewing.zoom, factor=1.25),
    Command.ZOOM_OUT: partial(viewing.zoom, factor=0.8),
    Command.THEME: viewing.toggle_theme,
    Command.LARGER: partial(viewing.resize_text, by=0.25),
    Command.SMALLER: partial(viewing.resize_text, by=-0.25),
    Command.FULLSCREEN: lambda session: session.requests.append(Errand.TOGGLE_FULLSCREEN),
    Command.COPY: viewing.copy_code,
    Command.ADD: editing.add_enemy,
    Command.REMOVE: editing.remove_enemy,
    Command.UNDO: editing.undo,
    Command.REDO: editing.redo,
    Command.RESET: editing.reset,
    Command.TYPE: forms.type_values,
    Command.TITLE: forms.type_title,
    Command.CLOSE: forms.close,
    Command.LESSONS: lesson_menu.open_menu,
    Command.NEXT_STEP: lesson_menu.take_the_next_step,
    Command.HELP: menus.help_page,
    Command.MORE: menus.all_commands,
    Command.NEXT: paging.forward,
    Command.PREVIOUS: paging.back,
    Command.NEXT_TAB: paging.next_tab,
    Command.TOUR: touring.begin,
    Command.SKIP_TOUR: touring.end,
    Command.HIDE: paging.toggle_answers,
    Command.PLAY: playing.play_or_pause,
    Command.STEP: playing.step,
    Command.STOP: playing.stop,
    Command.CHALLENGES: challenges.toggle,
    Command.LEAVE: challenges.leave,
    Command.HINT: challenges.show_hint,
    Command.CHECK: homework.check_answer,
    Command.ANOTHER: challenges.another,
    Command.SHOW_A_STEP: challenges.show_a_step,
    Command.PRESENT: paging.toggle_projector,
    Command.BLANK: paging.blank,
    Command.WORKSHEET: exporting.worksheet,
    Command.NEW_FOLDER: browsing.ask_for_a_folder,
    Command.FORGET: challenges.ask_to_forget,
    Command.OPEN: files.ask_to_open,
    Command.EXAMPLES: files.open_examples,
    Command.SAVE: files.save,
    Command.SAVE_AS: files.save_as,
    Command.EXPORT: exporting.picture,
    Command.QUIT: files.quit_app,
    Command.HOMEWORK: homework.show_the_list,
    Command.NEXT_QUESTION: homework.go_on,
    Command.HAND_IN: homework.hand_in,
    Command.SET_HOMEWORK: class_results.set_homework,
    Command.RESULTS: class_results.show_results,
    Command.OTHER_RESULTS: class_results.ask_for_results,
    Command.SAVE_TABLE: class_results.save_the_table,
    Command.MARK_AGAIN: class_results.ask_to_mark_again,
    **missions.COMMANDS,
    **my_game.COMMANDS,
}


def perform(session: Session, action: Action) -> None:
    """A refusal becomes a message, and the session stays as it was."""
    if isinstance(session.dialog, Menu) and not isinstance(action, actions.OpenShelf):
        session.dialog = None
    session.is_blank = False
    playing.interrupt(session)
    try:
        _carry_out(session, action)
    except InputError as error:
        session.message = str(error)


def _carry_out(session: Session, action: Action) -> None:
    match action:
        case Command():
            if reason := unavailable(session, action):
                raise InputError(reason)
            _COMMANDS[action](session)
        case Preset():
            editing.use_preset(session, action)
        case OpenLesson(name, tab):
            paging.open_lesson(session, name)
            if tab:
                paging.open_tab(session, tab)
        case actions.OpenShelf(name):
            lesson_menu.open_shelf(session, name)
        case actions.OpenGame(path):
            my_game.open_games(session, [path])
        case actions.ShowGame(game):
            my_game.show_one(session, game)
        case actions.EditFile(path):
            my_game.edit(session, path)
        case actions.CopyCode(text):
            my_game.copy(session, text)
        case actions.SelectEnemy(index):
            editing.select(session, index)
        case actions.AddEnemyAt(pixel):
            editing.add_enemy(session, pixel)
        case actions.TypeValues(grip):
            forms.type_values(session, grip)
        case actions.ChooseDialect(dialect):
            session.settings = replace(session.settings, dialect=dialect)
        case actions.StartChallenge(index):
            challenges.start(session, index)
        case actions.PressButton(index):
            forms.press_button(session, index)
        case actions.FlipSwitch(name):
            forms.flip_switch(session, name)
        case actions.PickOption(choice, option):
            forms.pick_option(session, choice, option)
        case actions.OpenDeckPage(index):
            paging.show(session, session.deck[index])
        case actions.OpenMission(id):
            missions.open_mission(session, id)
        case actions.OpenTab(id):
            paging.open_tab(session, id)
        case actions.ExplainTerm(name):
            menus.explain_term(session, name)
        case actions.OpenDraft(name):
            remembering.open_draft(session, name)
        case actions.ChoosePath(path):
            browsing.choose(session, path)
        case actions.OpenFiles(paths):
            files.open_paths(session, paths)
        case actions.OpenQuestion(index):
            homework.open_question(session, index)
        case actions.ShowPupil(index):
            class_results.show_a_pupil(session, index)
        case actions.ProjectQuestion(number):
            class_results.project(session, number)
        case _:
            assert_never(action)
