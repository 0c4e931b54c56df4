"""The ``hypotenuse`` command."""

import argparse
import contextlib
import glob
import json
import os
import re
import signal
import sys
import traceback
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from demo import __version__
from demo.actions.paging import open_lesson, show
from demo.lessons import LESSONS
from demo.model.decks import load_deck, natural_order
from demo.model.errors import InputError, printable, quoted, suggest
from demo.model.fields import Number
from demo.model.session import Session
from demo.model.settings import (
    LARGEST_TEXT,
    SMALLEST_TEXT,
    THEMES,
    Settings,
    SettingsFile,
    config_folder,
)
from demo.model.typed import checked_number, read_number
from demo.render.text import as_json, as_text, columns, encodable, filled

_COMMANDS = {
    "list": "list the lessons",
    "explain": "print a scene's working, or its readings as JSON",
    "render": "write a scene as a .png or .svg picture",
    "bench": "race the ways to check range on this computer",
}
_SMALLEST_PICTURE, _LARGEST_SIDE = (320, 240), 8192


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")

    def _print_message(self, message: str, file: object = None) -> None:
        _print(message.rstrip("\n"))


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        command = _take_command(words)
        options = _parser(command).parse_intermixed_args(words)
        run = {"list": _list, "explain": _explain, "render": _render, "bench": _bench}
        run.get(command, _window)(options)
    except InputError as error:
        _tell(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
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
        add("--size", metavar="1280x800", help="in pixels")
        add("--scale", metavar="1.5", help="text size, from 1 to 2")
    if command == "render":
        add("-o", "--output", required=True, metavar="OUT", help="the .png or .svg file to write")
        add("--diagram-only", action="store_true", help="leave out the panel and the bars")
    return parser


def _window(options: argparse.Namespace) -> None:
    from demo.actions.remembering import resume
    from demo.model.place import read_place
    from demo.window.display import Display
    from demo.window.loop import Window

    (session, remarks), size, settings_file = (
        _session(options),
        _size(options, _SMALLEST_PICTURE),
        SettingsFile(),
    )
    _settings(options, Settings())  # refuse a bad option before a window opens
    display = Display(size, options.fullscreen)
    remarks += filter(None, [settings_file.load()])
    remarks += resume(session, None if options.scenes else read_place())
    session.message = " ".join(remarks[:3])
    session.settings = _settings(options, settings_file.stored)
    _apply_view(options, session)
    if sys.platform != "win32":  # closing the terminal ends the app as Ctrl+C does, work kept
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    window = Window(session, display, settings_file)
    try:
        window.run()
    except Exception as error:
        raise SystemExit(_crash_report(error, is_kept=window.keeper.keep())) from error


def _crash_report(error: Exception, is_kept: bool) -> str:
    report = f"hypotenuse: an unexpected error stopped the app ({type(error).__name__}: {error})."
    if is_kept:
        report += " Your work is remembered, and comes back when you start the app again."
    with contextlib.suppress(OSError):
        details = config_folder() / "error.txt"
        details.write_text("".join(traceback.format_exception(error)), "utf-8", "replace")
        report += f" The details are in {details}."
    return report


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
    size = _size(options, _SMALLEST_PICTURE if options.diagram_only else None) or (1280, 800)
    export(session, Path(options.output), size, options.diagram_only, {})


def _bench(options: argparse.Namespace) -> None:
    from demo.simulations import race, report, swarm, timing

    def progress(text: str) -> None:
        if sys.stderr and sys.stderr.isatty():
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
    session, remarks = _session(options)
    if len(session.deck) > 1:
        raise InputError(f"{options.scenes[0]} matches {len(session.deck)} files; name one of them")
    for remark in remarks:
        _tell(remark)
    _apply_view(options, session)
    session.playing = False
    return session


def _session(options: argparse.Namespace) -> tuple[Session, list[str]]:
    """What the command line names, and what the user should know about how it was read."""
    names = options.scenes or ["arena"]
    if len(names) == 1 and _is_lesson(names[0]):
        session, remarks = Session(LESSONS), list[str]()
        open_lesson(session, names[0])
    else:
        pages, remarks = load_deck([path for name in names for path in _paths(name)], LESSONS)
        session = Session(LESSONS, deck=pages)
        show(session, session.page)
    return session, remarks


def _apply_view(options: argparse.Namespace, session: Session) -> None:
    session.hide_answers = options.hide_answers
    chosen = {key: value for key in ("mode", "y_axis") if (value := getattr(options, key))}
    for page in session.all_pages:
        page.assume(**chosen)


def _is_lesson(name: str) -> bool:
    return any(lesson.id == name.strip().lower() for lesson in LESSONS)


def _paths(name: str) -> list[Path]:
    if re.search("[*?]", name) and not os.path.exists(name):  # Windows leaves wildcards to us
        if matches := glob.glob(name.replace("[", "[[]")):
            return sorted(map(Path, matches), key=natural_order)
        raise InputError(f"no file matches {quoted(name)}; check the folder and the name")
    if os.path.exists(name) or re.search(r"[./\\]", name):
        return [Path(name)]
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


def _print(text: str) -> None:
    if sys.stdout is None:
        raise InputError("standard output is closed, so there is nowhere to print")
    try:
        print(encodable(text, sys.stdout.encoding or "utf-8"), flush=True)
    except OSError as error:
        # Otherwise Python would try the same output again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # that is a reader who has seen enough
            raise InputError(f"the output could not be written: {error.strerror}") from error


def _tell(text: str) -> None:
    """One line on standard error."""
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(f"hypotenuse: {printable(text)}", file=sys.stderr, flush=True)
