"""``hypotenuse``, with no command: the window."""

import argparse
import contextlib
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from demo.commands.options import (
    SMALLEST_PICTURE,
    add_look,
    add_view,
    apply_view,
    is_lesson,
    session_from,
    settings_from,
    size_from,
)
from demo.files.settings_file import SettingsFile, config_folder
from demo.lessons import LESSONS
from demo.state.session import Session
from demo.state.settings import Settings

HELP = "How far, and which way: open the window."


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("scenes", nargs="*", metavar="LESSON|FILE|FOLDER", help="what to open (the Arena)")
    add("--fullscreen", action="store_true", help="fill the screen")
    add_view(parser)
    add_look(parser)


def run(options: argparse.Namespace, begin: Callable[[Session], None] | None = None) -> None:
    """``begin`` takes the user somewhere else than where they were."""
    from demo.actions import touring
    from demo.actions.files import MOST_REMARKS, opener_for
    from demo.actions.remembering import resume
    from demo.files.place import read_place
    from demo.window.display import Display
    from demo.window.loop import Window

    places = [Path(name) for name in options.scenes if not is_lesson(name)]
    if opener := opener_for(places, LESSONS):
        begin, options.scenes = opener, []
    session, remarks = session_from(options)
    size = size_from(options, SMALLEST_PICTURE)
    settings_file = SettingsFile()
    settings_from(options, Settings())  # refuse a bad option before a window opens
    display = Display(size, options.fullscreen)
    remarks += filter(None, [settings_file.load()])
    remarks += resume(session, None if options.scenes else read_place())
    session.message = " ".join(remarks[:MOST_REMARKS])
    session.settings = settings_from(options, settings_file.stored)
    apply_view(options, session)
    is_at_the_start = session.page is session.course[0] and not session.dialog
    if begin:
        begin(session)
    elif is_at_the_start and not (session.settings.toured or session.is_hiding):
        touring.begin(session)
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
