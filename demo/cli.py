"""The ``hypotenuse`` command."""

import argparse
import json
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from demo import __version__
from demo.actions.paging import open_lesson, show
from demo.lessons import LESSONS
from demo.model.errors import InputError, quoted, suggest
from demo.model.fields import Number
from demo.model.scene_files import load_pages
from demo.model.session import Session
from demo.model.settings import LARGEST_TEXT, SMALLEST_TEXT, THEMES, Settings, SettingsFile
from demo.model.typed import checked_number, read_number
from demo.render.text import as_json, as_text, columns, encodable, filled

_COMMANDS = {
    "list": "list the lessons",
    "explain": "print a scene's working, or its readings as JSON",
    "render": "write a scene as a .png or .svg picture",
    "bench": "race the ways to check range on this computer",
}
_LARGEST_SIDE = 8192


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        command = _take_command(words)
        options = _parser(command).parse_intermixed_args(words)
        run = {"list": _list, "explain": _explain, "render": _render, "bench": _bench}
        run.get(command, _window)(options)
    except InputError as error:
        print(f"hypotenuse: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # whoever was reading has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _take_command(words: list[str]) -> str:
    """Remove and return the command, which options may come before."""
    takes_value = ("--mode", "--y-axis", "--theme", "--size", "--scale", "-o", "--output")
    for index, word in enumerate(words):
        if not word.startswith("-") and (index == 0 or words[index - 1] not in takes_value):
            return words.pop(index) if word in _COMMANDS else ""
    return ""


def _parser(command: str) -> _Parser:
    others = "\n".join(f"  {name:9} {text}" for name, text in _COMMANDS.items())
    parser = _Parser(
        prog=f"hypotenuse {command}".strip(),
        description=_COMMANDS.get(command, "How far, and which way: open the window."),
        epilog=None if command else f"commands that need no display:\n{others}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--version", action="version", version=f"hypotenuse {__version__}")
    if command in ("list", "explain", "bench"):
        add("--json", action="store_true", help="print JSON")
    if command in ("list", "bench"):
        return parser
    if command:
        add("scenes", nargs=1, metavar="LESSON|FILE", help="a lesson's id, or a scene file")
    else:
        add("scenes", nargs="*", metavar="LESSON|FILE|FOLDER", help="what to open (the Arena)")
        add("--fullscreen", action="store_true", help="fill the screen")
    add("--mode", type=str.lower, choices=["rooted", "squared"], help="how to compare distances")
    add("--y-axis", type=str.lower, choices=["up", "down"], help="which way y grows")
    add("--hide-answers", action="store_true", help="show ? for every answer")
    if command != "explain":
        add("--theme", type=str.lower, choices=THEMES, help="the colours")
        add("--size", metavar="1280x800", help="in pixels, 960x600 or more")
        add("--scale", metavar="1.5", help="text size, from 1 to 2")
    if command == "render":
        add("-o", "--output", required=True, metavar="OUT", help="the .png or .svg file to write")
        add("--diagram-only", action="store_true", help="leave out the panel and the bars")
    return parser


def _window(options: argparse.Namespace) -> None:
    from demo.model.recovery import rescue
    from demo.window.display import Display
    from demo.window.loop import Window

    session, size, settings_file = _session(options), _size(options), SettingsFile()
    _settings(options, Settings())  # refuse a bad option before a window opens
    display = Display(size, options.fullscreen)
    session.message = settings_file.load()
    session.settings = _settings(options, settings_file.stored)
    try:
        Window(session, display, settings_file).run()
    except Exception as error:
        raise SystemExit(f"hypotenuse: {rescue(session, error)}") from error


def _list(options: argparse.Namespace) -> None:
    rows = [{"id": lesson.id, "title": lesson.title, "group": lesson.group} for lesson in LESSONS]
    _print(json.dumps(rows, indent=2) if options.json else columns([[*r.values()] for r in rows]))


def _explain(options: argparse.Namespace) -> None:
    if options.json and options.hide_answers:
        raise InputError("--json prints only answers, so it cannot hide them; drop one option")
    session = _single_scene(options)
    figure, document = session.figure(), session.page.document
    _print(as_json(figure, document) if options.json else as_text(figure, document.title))


def _render(options: argparse.Namespace) -> None:
    from demo.render.export import export

    session = _single_scene(options)
    session.settings = _settings(options, Settings())
    size = _size(options, (320, 240) if options.diagram_only else None) or (1280, 800)
    export(session, Path(options.output), size, options.diagram_only, {})


def _bench(options: argparse.Namespace) -> None:
    from demo.simulations import race, report, swarm, timing

    def progress(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text:<30}\r", end="", file=sys.stderr, flush=True)

    progress("Warming up")
    job = race.Job(seed=1, enemies=swarm.MOST, px=30.0, py=26.0, r=5.0)
    results = timing.run(job, lambda done: progress(f"Round {done + 1} of {timing.ROUNDS}"))
    progress("")
    if options.json:
        _print(json.dumps(report.as_data(results), indent=2))
    else:
        _print(
            "\n\n".join([columns(report.as_rows(results)), *map(filled, race.conclusions(results))])
        )


def _single_scene(options: argparse.Namespace) -> Session:
    if os.path.isdir(options.scenes[0]) and not _is_lesson(options.scenes[0]):
        raise InputError(f"{options.scenes[0]} is a folder; name one scene file in it")
    session = _session(options)
    session.playing = False
    return session


def _session(options: argparse.Namespace) -> Session:
    names = options.scenes or ["arena"]
    if len(names) == 1 and _is_lesson(names[0]):
        session = Session(LESSONS)
        open_lesson(session, names[0])
    else:
        session = Session(LESSONS, deck=load_pages([_scene_path(name) for name in names], LESSONS))
        show(session, session.page)
    session.hide_answers = options.hide_answers
    chosen = {key: value for key in ("mode", "y_axis") if (value := getattr(options, key))}
    for page in session.course + session.deck:
        page.adjust(**chosen)
        page.saved = page.document
    return session


def _is_lesson(name: str) -> bool:
    return any(lesson.id == name.strip().lower() for lesson in LESSONS)


def _scene_path(name: str) -> Path:
    if os.path.exists(name) or re.search(r"[./\\]", name):
        return Path(name)
    if _is_lesson(name):
        raise InputError(f"the lesson {quoted(name)} cannot be part of a deck; give it alone")
    cure = suggest(name, [*(lesson.id for lesson in LESSONS), *_COMMANDS])
    cure = cure if cure.startswith("did") else "'hypotenuse list' names the lessons"
    raise InputError(f"there is no lesson or file {quoted(name)}; {cure}")


def _settings(options: argparse.Namespace, stored: Settings) -> Settings:
    scale = stored.scale
    if options.scale is not None:
        allowed = Number(SMALLEST_TEXT, LARGEST_TEXT)
        scale = checked_number(read_number(options.scale, "--scale"), allowed, "--scale")
    return replace(stored, theme=options.theme or stored.theme, scale=scale)


def _size(
    options: argparse.Namespace, least: tuple[int, int] | None = None
) -> tuple[int, int] | None:
    from demo.render.screen import SMALLEST_WINDOW

    if options.size is None:
        return None
    least = least or SMALLEST_WINDOW
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", options.size)
    if not found:
        raise InputError(f"--size must look like 1280x800, got {quoted(options.size)}")
    w, h = int(found[1]), int(found[2])
    if w < least[0] or h < least[1] or max(w, h) > _LARGEST_SIDE:
        limits = f"{least[0]}x{least[1]} to {_LARGEST_SIDE}x{_LARGEST_SIDE}"
        raise InputError(f"--size must be from {limits}, got {w}x{h}")
    return w, h


def _print(text: str) -> None:
    print(encodable(text, sys.stdout.encoding or "utf-8"), flush=True)
