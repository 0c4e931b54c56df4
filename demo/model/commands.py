"""Every command, with its keys. Help, the menus, the bars and the keyboard all read this table."""

import sys
from typing import NamedTuple

from demo.model.figure import Layer
from demo.model.session import Session
from demo.model.settings import LARGEST_TEXT, SMALLEST_TEXT


class Command(NamedTuple):
    text: str
    keys: tuple[str, ...] = ()

    @property
    def shortcut(self) -> str:
        usable = (key for key in self.keys if sys.platform != "darwin" or key != "F11")
        return as_labelled(next(usable, ""))


def as_labelled(keys: str) -> str:
    """Keys as this computer names them. macOS keeps F11 and Ctrl+Up, so Cmd stands in."""
    return keys.replace("Ctrl", "Cmd") if sys.platform == "darwin" else keys


GROUPS = {
    "Show": {
        "squared": Command("Squared mode", ("S",)),
        "rooted": Command("Rooted mode", ("R",)),
        "switch": Command("Switch mode", ("M",)),
        "triangles": Command("Triangles", ("T",)),
        "ranges": Command("Range circles", ("C",)),
        "aim": Command("Aim arrows", ("A",)),
        "squares": Command("Squares on the sides", ("Q",)),
        "y_axis": Command("y up or down", ("Y",)),
        "hide": Command("Hide the answers", ("H",)),
    },
    "Edit": {
        "type": Command("Type exact values", ("Enter",)),
        "add": Command("Add an enemy", ("N",)),
        "remove": Command("Remove the enemy", ("Delete", "Backspace")),
        "snap": Command("Snap: coarse, half, off", ("G",)),
        "undo": Command("Undo", ("Ctrl+Z",)),
        "redo": Command("Redo", ("Ctrl+Y", "Ctrl+Shift+Z")),
        "reset": Command("Reset the scene", ("Home",)),
        "copy": Command("Copy the code", ("Ctrl+C",)),
    },
    "Go": {
        "lessons": Command("Lessons", ("L",)),
        "next": Command("Next step or page", ("PageDown",)),
        "previous": Command("Back a step or page", ("PageUp",)),
        "challenges": Command("Challenges", ("K",)),
        "play": Command("Play or pause", ("Space",)),
        "step": Command("Step one frame", (".",)),
        "stop": Command("Stop the game", ("Esc",)),
        "help": Command("Help", ("F1", "?")),
        "more": Command("All commands", ("F10",)),
    },
    "View": {
        "fit": Command("Fit everything", ("F",)),
        "zoom_in": Command("Zoom in", ("+", "=")),
        "zoom_out": Command("Zoom out", ("-",)),
        "theme": Command("Dark theme", ("D",)),
        "larger": Command("Larger text", ("Ctrl++", "Ctrl+=")),
        "smaller": Command("Smaller text", ("Ctrl+-",)),
        "fullscreen": Command("Full screen", ("F11", "Ctrl+Shift+F")),
    },
    "File": {
        "open": Command("Open…", ("Ctrl+O",)),
        "save": Command("Save", ("Ctrl+S",)),
        "save_as": Command("Save as…", ("Ctrl+Shift+S",)),
        "title": Command("Title…", ("F2",)),
        "export": Command("Export a picture…", ("Ctrl+E",)),
        "forget": Command("Reset progress and settings…"),
        "quit": Command("Quit", ("Ctrl+Q",)),
    },
}
COMMANDS = {name: command for group in GROUPS.values() for name, command in group.items()}
BY_KEY = {key: name for name, command in COMMANDS.items() for key in command.keys}


def unavailable(session: Session, name: str) -> str:
    """Why a command cannot be used just now, or nothing if it can."""
    page = session.page
    lesson = page.lesson
    match name:
        case "squared" | "rooted" | "switch" if not lesson.compares:
            return "This page compares no distances, so the mode makes no difference."
        case "triangles" | "ranges" | "aim" | "squares" if name not in session.layers_available:
            return f"There are no {COMMANDS[name].text.lower()} to show here."
        case "add" | "remove" if not lesson.roster:
            return "This page has no enemies to add or remove."
        case "remove" if not page.document.roster:
            return "There is no enemy to remove."
        case "undo" if not (page.past or page.in_game):
            return "Nothing to undo."
        case "redo" if not page.future:
            return "Nothing to redo."
        case "play" | "step" if not lesson.motion:
            return "Nothing moves on this page."
        case "challenges" if not lesson.challenges:
            return "This page has no challenges."
        case "stop" if not page.in_game:
            return "No game is being played."
        case "save" | "save_as" | "title" if session.attempt:
            return "Close the challenge first, to get your scene back."
        case "larger" if session.settings.scale >= LARGEST_TEXT:
            return "The text is at its largest."
        case "smaller" if session.settings.scale <= SMALLEST_TEXT:
            return "The text is at its smallest."
    return ""


def is_on(session: Session, name: str) -> bool:
    document = session.page.document
    if name in tuple(Layer):
        return name in document.layers
    states = {"hide": session.hide_answers, "theme": session.settings.theme == "dark"}
    return name == document.mode or states.get(name, False)
