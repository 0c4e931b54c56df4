"""The options that several commands share, and what they ask for."""

import argparse
import glob
import os
import re
from dataclasses import replace
from pathlib import Path

from demo.actions.paging import open_lesson, show, toggle_projector
from demo.commands.console import tell
from demo.errors import InputError, quoted, suggest
from demo.files.decks import load_deck, natural_order
from demo.kit.fields import Number
from demo.lessons import LESSONS
from demo.state.session import Session
from demo.state.settings import LARGEST_TEXT, SMALLEST_TEXT, THEMES, Settings
from demo.state.typed import typed_number

SMALLEST_PICTURE, _LARGEST_SIDE = (320, 240), 8192


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_one_scene(parser: argparse.ArgumentParser) -> None:
    meaning = "a lesson's id, or a scene file"
    parser.add_argument("scenes", nargs=1, metavar="LESSON|FILE", help=meaning)
    add_view(parser)


def add_view(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--mode", type=str.lower, choices=["rooted", "squared"], help="how to compare distances")
    add("--y-axis", type=str.lower, choices=["up", "down"], help="which way y grows")
    add("--hide-answers", action="store_true", help="show ? for every answer")


def add_look(parser: argparse.ArgumentParser, *, can_present: bool = True) -> None:
    add = parser.add_argument
    add("--theme", type=str.lower, choices=THEMES, help="the colours")
    add("--size", metavar="1280x800", help="in pixels")
    if can_present:
        add(
            "--present",
            action="store_true",
            help="the projector view: question, picture and working",
        )
    add("--scale", metavar="1.5", help="text size, from 1 to 2")


def single_scene(options: argparse.Namespace) -> Session:
    if os.path.isdir(options.scenes[0]) and not is_lesson(options.scenes[0]):
        raise InputError(f"{options.scenes[0]} is a folder; name one scene file in it")
    session, remarks = session_from(options)
    if len(session.deck) > 1:
        raise InputError(f"{options.scenes[0]} matches {len(session.deck)} files; name one of them")
    for remark in remarks:
        tell(remark)
    apply_view(options, session)
    session.playing, session.is_a_picture = False, True
    return session


def session_from(options: argparse.Namespace) -> tuple[Session, list[str]]:
    """What the command line names, and what the user should know about how it was read."""
    names = options.scenes or ["arena"]
    if len(names) == 1 and is_lesson(names[0]):
        session, remarks = Session(LESSONS), list[str]()
        open_lesson(session, names[0])
    else:
        paths = [path for name in names for path in paths_named(name, options.commands)]
        pages, remarks = load_deck(paths, LESSONS)
        session = Session(LESSONS, deck=pages)
        show(session, session.page)
    return session, remarks


def apply_view(options: argparse.Namespace, session: Session) -> None:
    session.hide_answers = options.hide_answers
    if getattr(options, "present", False):
        toggle_projector(session)
    chosen = {key: value for key in ("mode", "y_axis") if (value := getattr(options, key))}
    for page in session.all_pages:
        page.assume(**chosen)


def is_lesson(name: str) -> bool:
    return any(lesson.id == name.strip().lower() for lesson in LESSONS)


def paths_named(name: str, commands: list[str]) -> list[Path]:
    if re.search("[*?]", name) and not os.path.exists(name):  # Windows leaves wildcards to us
        if matches := glob.glob(name.replace("[", "[[]")):
            return sorted(map(Path, matches), key=natural_order)
        raise InputError(f"no file matches {quoted(name)}; check the folder and the name")
    if os.path.exists(name) or re.search(r"[./\\]", name):
        return [Path(name)]
    if is_lesson(name):
        raise InputError(f"the lesson {quoted(name)} cannot be part of a deck; give it alone")
    cure = suggest(name, [*(lesson.id for lesson in LESSONS), *commands])
    cure = cure if cure.startswith("did") else "'hypotenuse list' names the lessons"
    raise InputError(f"there is no lesson or file {quoted(name)}; {cure}")


def settings_from(options: argparse.Namespace, stored: Settings) -> Settings:
    scale = stored.scale
    if options.scale is not None:
        allowed = Number(SMALLEST_TEXT, LARGEST_TEXT)
        scale = typed_number(options.scale, allowed, "--scale")
    return replace(stored, theme=options.theme or stored.theme, scale=scale)


def size_from(
    options: argparse.Namespace, least: tuple[int, int] | None = None
) -> tuple[int, int] | None:
    from demo.render.scaling import SMALLEST_LAYOUT

    if options.size is None:
        return None
    least = least or SMALLEST_LAYOUT
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", options.size)
    if not found:
        raise InputError(f"--size must look like 1280x800, got {quoted(options.size)}")
    w, h = int(found[1]), int(found[2])
    if w < least[0] or h < least[1] or max(w, h) > _LARGEST_SIDE:
        limits = f"{least[0]}x{least[1]} to {_LARGEST_SIDE}x{_LARGEST_SIDE}"
        raise InputError(f"--size must be from {limits}, got {w}x{h}")
    return w, h
