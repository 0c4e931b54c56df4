"""The commands' words and keys, and when each can be used. Help, menus and bars all read this."""

import sys
from typing import NamedTuple

from demo.kit.figure import Layer
from demo.state.actions import Command
from demo.state.session import Session
from demo.state.settings import LARGEST_TEXT, SMALLEST_TEXT


class Listing(NamedTuple):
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
        Command.SQUARED: Listing("Squared mode", ("S",)),
        Command.ROOTED: Listing("Rooted mode", ("R",)),
        Command.SWITCH: Listing("Switch mode", ("M",)),
        Command.TRIANGLES: Listing("Triangles", ("T",)),
        Command.RANGES: Listing("Range circles", ("C",)),
        Command.AIM: Listing("Aim arrows", ("A",)),
        Command.SQUARES: Listing("Squares on the sides", ("Q",)),
        Command.Y_AXIS: Listing("y up or down", ("Y",)),
        Command.HIDE: Listing("Hide the answers", ("H",)),
    },
    "Edit": {
        Command.TYPE: Listing("Type exact values", ("Enter",)),
        Command.ADD: Listing("Add an enemy", ("N",)),
        Command.REMOVE: Listing("Remove the enemy", ("Delete", "Backspace")),
        Command.SNAP: Listing("Snap: coarse, half, off", ("G",)),
        Command.UNDO: Listing("Undo", ("Ctrl+Z",)),
        Command.REDO: Listing("Redo", ("Ctrl+Y", "Ctrl+Shift+Z")),
        Command.RESET: Listing("Reset the scene", ("Home",)),
        Command.COPY: Listing("Copy the code", ("Ctrl+C",)),
    },
    "Go": {
        Command.LESSONS: Listing("Lessons", ("L",)),
        Command.NEXT: Listing("Next step or page", ("PageDown",)),
        Command.PREVIOUS: Listing("Back a step or page", ("PageUp",)),
        Command.NEXT_TAB: Listing("Next tab", ("V",)),
        Command.CHALLENGES: Listing("Challenges", ("K",)),
        Command.ANOTHER: Listing("A practice question", ("P",)),
        Command.PLAY: Listing("Play or pause", ("Space",)),
        Command.STEP: Listing("Step one frame", (".",)),
        Command.STOP: Listing("Stop the game", ("Esc",)),
        Command.HELP: Listing("Help", ("F1", "?")),
        Command.TOUR: Listing("Replay the tour"),
        Command.MORE: Listing("All commands", ("F10",)),
    },
    "Missions": {
        Command.MISSIONS: Listing("Write it in a mission", ("W",)),
        Command.RUN: Listing("Run your code", ("Ctrl+Enter",)),
        Command.MISSION_HINT: Listing("The next hint", ("Ctrl+H",)),
        Command.START_AGAIN: Listing("Start the mission again"),
        Command.YOUR_GAME: Listing("Play your game", ("Ctrl+G",)),
        Command.TAKE_HOME: Listing("Take your game home…"),
        Command.MY_GAME: Listing("My game: play, watch, check", ("F3",)),
    },
    "View": {
        Command.FIT: Listing("Fit everything", ("F",)),
        Command.ZOOM_IN: Listing("Zoom in", ("+", "=")),
        Command.ZOOM_OUT: Listing("Zoom out", ("-",)),
        Command.THEME: Listing("Dark theme", ("D",)),
        Command.LARGER: Listing("Larger text", ("Ctrl++", "Ctrl+=")),
        Command.SMALLER: Listing("Smaller text", ("Ctrl+-",)),
        Command.PRESENT: Listing("Projector view", ("F5",)),
        Command.BLANK: Listing("Blank the projector", ("B",)),
        Command.FULLSCREEN: Listing("Full screen", ("F11", "Ctrl+Shift+F")),
    },
    "File": {
        Command.OPEN: Listing("Open…", ("Ctrl+O",)),
        Command.SAVE: Listing("Save", ("Ctrl+S",)),
        Command.SAVE_AS: Listing("Save as…", ("Ctrl+Shift+S",)),
        Command.TITLE: Listing("Question, answer and names…", ("F2",)),
        Command.EXPORT: Listing("Export a picture…", ("Ctrl+E",)),
        Command.WORKSHEET: Listing("Print a worksheet…", ("Ctrl+P",)),
        Command.SET_HOMEWORK: Listing("Set homework…"),
        Command.RESULTS: Listing("Homework results…"),
        Command.FORGET: Listing("Reset progress and settings…"),
        Command.QUIT: Listing("Quit", ("Ctrl+Q",)),
    },
}
LISTINGS = {command: listing for group in GROUPS.values() for command, listing in group.items()}
BY_KEY = {key: command for command, listing in LISTINGS.items() for key in listing.keys}
LAYERS = {Command[layer.name]: layer for layer in Layer}

_NEEDING_A_MISSION = {Command.RUN, Command.MISSION_HINT, Command.START_AGAIN}
_NEEDING_HOMEWORK = {Command.HOMEWORK, Command.NEXT_QUESTION, Command.HAND_IN}
_NEEDING_RESULTS = {Command.SAVE_TABLE, Command.MARK_AGAIN}
_NEEDING_A_GAME = {Command.PLAY_GAME, Command.WATCH_GAME, Command.START_SCREEN}
_NEEDING_GAMES = {Command.CHECK_GAME, Command.CANCEL_GAME, Command.SAVE_GAMES}
_AT_THE_DESK = {
    *GROUPS["Missions"], Command.FREEZE, Command.SHOW_FILE, Command.MISSION_LESSON,
    Command.GAME_TRIANGLES, Command.LESSONS, Command.EXAMPLES, Command.HELP, Command.TOUR,
    Command.MORE, Command.CLOSE, Command.THEME, Command.LARGER, Command.SMALLER, Command.FULLSCREEN,
    Command.OPEN, Command.NEW_FOLDER, Command.FORGET, Command.QUIT, Command.NEXT_STEP,
    Command.WORKSHEET, *_NEEDING_HOMEWORK, *_NEEDING_RESULTS, Command.SET_HOMEWORK, Command.RESULTS,
    Command.OTHER_RESULTS, Command.CHOOSE_GAME, Command.NEW_GAME, *_NEEDING_A_GAME, *_NEEDING_GAMES,
}  # fmt: skip


def unavailable(session: Session, command: Command) -> str:
    """Why a command cannot be used just now, or nothing if it can."""
    page = session.page
    lesson, desk, mine = page.lesson, session.open_desk, session.my_game
    match command:
        case Command.SAVE if desk:
            return "A mission is saved as you type."
        case _ if desk and command not in _AT_THE_DESK:
            return "That works only in a lesson."
        case _ if command in _NEEDING_A_MISSION and not (desk and desk.mission):
            return "Open a mission first."
        case _ if command in _NEEDING_HOMEWORK and not session.homework:
            return "Open a homework file first."
        case _ if command in _NEEDING_RESULTS and not session.results:
            return "Open a folder of results first."
        case _ if command in _NEEDING_A_GAME and not (mine and mine.game):
            return "Choose a game first."
        case _ if command in _NEEDING_GAMES and not (mine and (mine.game or mine.places)):
            return "Choose a game first."
        case Command.TAKE_HOME if not desk:
            return "Open a mission first."
        case Command.SAVE | Command.SAVE_AS | Command.TITLE if session.example:
            return "These numbers are a mission's. Choose the lesson from the menu to make a scene."
        case Command.SQUARED | Command.ROOTED | Command.SWITCH if not page.set_up.tab.compares:
            return "Nothing here can skip a square root, so the mode makes no difference."
        case _ if command in LAYERS and LAYERS[command] not in session.figure().layers:
            return f"There are no {LISTINGS[command].text.lower()} to show here."
        case Command.Y_AXIS if lesson.y_axis == "down":
            return "This page is about the screen, where y always grows downward."
        case Command.ADD | Command.REMOVE if not lesson.roster:
            return "This page has no enemies to add or remove."
        case Command.REMOVE if not page.document.roster:
            return "There is no enemy to remove."
        case Command.UNDO if not (page.past or page.in_game):
            return "Nothing to undo."
        case Command.REDO if not page.future:
            return "Nothing to redo."
        case Command.PLAY | Command.STEP if not page.motion:
            return "Nothing moves on this page."
        case Command.CHALLENGES | Command.ANOTHER if not lesson.challenges:
            return "This page has no challenges."
        case Command.NEXT_TAB if len(lesson.tabs) == 1:
            return "This page has only one tab."
        case Command.BLANK if not session.presenting:
            return "That works only in the projector view, which F5 opens."
        case Command.STOP if not page.in_game:
            return "No game is being played."
        case Command.SAVE | Command.SAVE_AS | Command.TITLE if session.attempt:
            return "Close the challenge first, to get your scene back."
        case Command.LARGER if session.settings.scale >= LARGEST_TEXT:
            return "The text is at its largest."
        case Command.SMALLER if session.settings.scale <= SMALLEST_TEXT:
            return "The text is at its smallest."
    return ""


def is_on(session: Session, command: Command) -> bool:
    set_up = session.page.set_up
    if command in LAYERS:
        return LAYERS[command] in set_up.layers
    states = {
        Command.SQUARED: set_up.mode == "squared",
        Command.ROOTED: set_up.mode == "rooted",
        Command.HIDE: session.is_hiding,
        Command.THEME: session.settings.theme == "dark",
    }
    return states.get(command, False)
