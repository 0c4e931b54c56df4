"""The app's tools, as the lesson menu and its search offer them."""

from typing import NamedTuple

from demo.state.actions import Action, Command


class Tool(NamedTuple):
    title: str
    detail: str
    icon: str
    action: Action


# By the names that they have in assets/search.toml.
TOOLS = {
    "my_game": Tool("My game", "Play, watch or check a game of your own", "code", Command.MY_GAME),
    "new": Tool("Start a new game", "A small shooter to change", "plus", Command.NEW_GAME),
    "games": Tool("A class's games", "Check a whole folder", "code", Command.CHOOSE_GAME),
    "missions": Tool("Missions", "Write the maths of a game yourself", "code", Command.MISSIONS),
    "your_game": Tool(
        "The missions' game", "Play it on the functions that you wrote", "play", Command.YOUR_GAME
    ),
    "take_home": Tool(
        "Take the missions' game home", "It needs only pygame", "file", Command.TAKE_HOME
    ),
    "examples": Tool(
        "Ready-made scenes", "Eight to present to a class", "folder", Command.EXAMPLES
    ),
    "present": Tool("Projector view", "Show this page a step at a time", "fit", Command.PRESENT),
    "worksheet": Tool("Print a worksheet", "With its worked answers", "file", Command.WORKSHEET),
    "set_homework": Tool("Set homework", "One file for a class", "edit", Command.SET_HOMEWORK),
    "results": Tool("Homework results", "See what they got wrong", "flag", Command.RESULTS),
    "do_homework": Tool("Do your homework", "Open your teacher's file", "edit", Command.OPEN),
    "open": Tool("Open scenes", "One file, or a whole folder", "folder", Command.OPEN),
    "save": Tool("Save this scene", "Keep it as a file", "file", Command.SAVE),
    "export": Tool("Export a picture", "For your own slides", "file", Command.EXPORT),
    "another": Tool("Practise", "A fresh question on this page", "edit", Command.ANOTHER),
    "theme": Tool("Change the theme", "Light or dark", "more", Command.THEME),
    "larger": Tool("Larger text", "Up to twice the size", "plus", Command.LARGER),
    "help": Tool("Help", "The keys, the symbols and the words", "more", Command.HELP),
    "tour": Tool("Take the tour", "Five short steps through the Arena", "play", Command.TOUR),
    "forget": Tool("Reset your progress", "It asks you first", "reset", Command.FORGET),
}
