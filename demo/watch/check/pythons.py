"""Choosing the Python that a game is played in, and saying how to get what it lacks."""

import difflib
import os
import shutil
import sys
from pathlib import Path

from demo.errors import InputError, as_typed

# What to install, where that is not the module's own name.
_PACKAGES = {
    "PIL": "pillow",
    "cv2": "opencv-python",
    "pgzrun": "pgzero",
    "yaml": "pyyaml",
    "OpenGL": "PyOpenGL",
}
_BRINGS_A_PYGAME = ("pygame", "pygame-ce", "pgzero", "pygame_gui")
_ENVIRONMENTS = (".venv", "venv", "env")
_USUAL_PLACE = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
# On Windows, conda keeps it at the top.
_PLACES = (_USUAL_PLACE, "python.exe") if sys.platform == "win32" else (_USUAL_PLACE,)
# How alike a name must be to "pygame", from 0 to 1, to be taken for a slip in typing it.
_ALIKE = 0.8


def chosen_python(given: str) -> str:
    """It may be named by its command, its file or its environment's folder."""
    found = _python_in(Path(given)) or shutil.which(given)
    if not found:
        raise InputError(f"--python {given} is not a program; give the path of a Python")
    return os.path.abspath(found)


def pythons_for(game: Path) -> list[str]:
    """The likeliest first: an environment beside the game, the active one, and then our own."""
    folders = [folder / name for folder in game.parents[:2] for name in _ENVIRONMENTS]
    for variable in ("VIRTUAL_ENV", "CONDA_PREFIX"):
        if active := os.environ.get(variable):
            folders.append(Path(active))
    theirs = [python for folder in folders if (python := _python_in(folder))]
    return list(dict.fromkeys([*theirs, sys.executable]))


def _python_in(folder: Path) -> str | None:
    files = (os.path.abspath(folder / place) for place in _PLACES)
    return next(filter(os.path.isfile, files), None)


def how_to_get(module: str, python: str, game: Path) -> str:
    return _advice(module, _installing(_PACKAGES.get(module, module), python, game), game)


def _advice(module: str, cure: str, game: Path) -> str:
    """A name that we do not know may be no package at all."""
    if module in (*_BRINGS_A_PYGAME, *_PACKAGES, "numpy"):
        return f"To get {module}, {cure}"
    if difflib.get_close_matches(module.lower(), ["pygame"], cutoff=_ALIKE):
        return "Did you mean pygame?"
    return f"If it is a file of your own, put it beside {game.name}. If it is a package, {cure}"


def _installing(package: str, python: str, game: Path) -> str:
    if python != sys.executable:
        return _with_pip(package, python)
    # Ours may have no pip, and is best left alone, so the game is given an environment of its own.
    unused = (game.parent / name for name in _ENVIRONMENTS if not (game.parent / name).exists())
    folder = next(unused, game.parent / _ENVIRONMENTS[0])
    packages = package if package in _BRINGS_A_PYGAME else f"{_our_pygame()} {package}"
    return (
        f"run `{as_typed(python)} -m venv {as_typed(folder)}` and then "
        f"`{as_typed(folder / _USUAL_PLACE)} -m pip install {packages}`. "
        "In a terminal, you can also use --python to name a Python that has it"
    )


def _with_pip(package: str, python: str) -> str:
    install = f"`{_pip(python, 'install')} {package}`"
    if package == "pygame-ce":  # the two would write over each other's files
        return f"run `{_pip(python, 'uninstall')} pygame` and then {install}"
    return f"run {install}"


def _pip(python: str, action: str) -> str:
    """An environment that uv or pipx has made may have no pip of its own."""
    environment = Path(python).parent.parent
    if (environment / "pipx_metadata.json").exists():
        return f"pipx runpip {as_typed(environment.name)} {action}"
    settings = environment / "pyvenv.cfg"
    if settings.is_file() and b"\nuv =" in settings.read_bytes():
        return f"uv pip {action} --python {as_typed(python)}"
    return f"{as_typed(python)} -m pip {action}"


def _our_pygame() -> str:
    """The one that is known to install on this Python."""
    import pygame

    return "pygame-ce" if getattr(pygame, "IS_CE", False) else "pygame"
