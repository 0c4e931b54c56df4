"""What the user can do to a session. ``perform`` is the one way in."""

from collections.abc import Callable
from functools import partial

from demo.actions import (
    challenges,
    editing,
    files,
    forms,
    menus,
    paging,
    playing,
    remembering,
    viewing,
)
from demo.model.blocks import Do
from demo.model.commands import unavailable
from demo.model.dialogs import Menu
from demo.model.errors import InputError
from demo.model.figure import Layer
from demo.model.session import Session

_ACTIONS: dict[str, Callable[..., None]] = {
    "squared": partial(viewing.set_mode, mode="squared"),
    "rooted": partial(viewing.set_mode, mode="rooted"),
    "switch": viewing.switch_mode,
    **{layer.value: partial(viewing.toggle_layer, layer=layer) for layer in Layer},
    "y_axis": viewing.flip_y,
    "snap": viewing.cycle_snap,
    "fit": viewing.fit,
    "zoom_in": partial(viewing.zoom, factor=1.25),
    "zoom_out": partial(viewing.zoom, factor=0.8),
    "theme": viewing.toggle_theme,
    "larger": partial(viewing.resize_text, by=0.25),
    "smaller": partial(viewing.resize_text, by=-0.25),
    "fullscreen": lambda session: session.requests.append(Do("fullscreen")),
    "copy": viewing.copy_code,
    "preset": editing.use_preset,
    "select": editing.select,
    "add": editing.add_enemy,
    "remove": editing.remove_enemy,
    "undo": editing.undo,
    "redo": editing.redo,
    "reset": editing.reset,
    "type": forms.type_values,
    "title": forms.type_title,
    "entry": forms.focus_entry,
    "flip": forms.flip_switch,
    "button": forms.press_button,
    "close": forms.close,
    "lessons": menus.lessons,
    "help": menus.help_page,
    "more": menus.all_commands,
    "lesson": paging.open_lesson,
    "page": paging.open_deck_page,
    "next": paging.forward,
    "previous": paging.back,
    "hide": paging.toggle_answers,
    "play": playing.play_or_pause,
    "step": playing.step,
    "stop": playing.stop,
    "challenges": challenges.toggle,
    "challenge": challenges.start,
    "leave": challenges.leave,
    "hint": challenges.show_hint,
    "answer": challenges.focus_answer,
    "check": challenges.check_answer,
    "forget": challenges.ask_to_forget,
    "open": files.ask_to_open,
    "drop": files.open_paths,
    "draft": remembering.open_draft,
    "examples": files.open_examples,
    "save": files.save,
    "save_as": files.save_as,
    "export": files.export,
    "quit": files.quit_app,
}


def perform(session: Session, action: Do) -> None:
    """A refusal becomes a message, and the session stays as it was."""
    if isinstance(session.dialog, Menu):
        session.dialog = None
    if reason := unavailable(session, action.name):
        session.message = reason
        return
    try:
        _ACTIONS[action.name](session, *([] if action.arg is None else [action.arg]))
    except InputError as error:
        session.message = str(error)
