"""``hypotenuse check``."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from demo.commands.console import progress, say, tell
from demo.commands.games import actors_from, add_game_options, game_at, games_in
from demo.commands.options import add_json
from demo.errors import InputError, quoted
from demo.files.spreadsheets import csv_path, write_csv
from demo.render.output.text import columns

if TYPE_CHECKING:
    from demo.watch.actors import Actors
    from demo.watch.check.report import Report

HELP = "read and play your own game, or a class's, and report the bugs in its maths"
_MOST_AT_ONCE = 8
_SECONDS_BETWEEN_LOOKS = 0.1


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("games", nargs="+", metavar="GAME.py|FOLDER", help="what to check. It will be run")
    add_game_options(parser)
    add("--read-only", action="store_true", help="read the source, and run nothing")
    add("--python", metavar="PATH", help="the Python to run it in (its own, if it has one)")
    add_opener = partial(add, action="append", dest="presses")
    meaning = "that gets past a start screen. Repeat it for more"
    add_opener("--press", type=_key, metavar="KEY", help=f"a key {meaning}")
    add_opener("--click", type=_spot, metavar="X,Y", help=f"a click {meaning}")
    add("--csv", metavar="OUT", help="write the table, one row a game, to this file")
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    from demo.watch.check import telling
    from demo.watch.check.pythons import chosen_python

    given = actors_from(options)
    if options.python:
        options.python = chosen_python(options.python)
    out = csv_path(options.csv) if options.csv else None
    first = options.games[0]
    try:
        if len(options.games) == 1 and not os.path.isdir(first):
            reports = {first: _checked(first, options, given, progress, Event())}
            show = _show_one
        else:
            reports = _side_by_side(games_in(options.games), options, given)
            show = _show_several
    finally:
        progress("")
    show(reports, options.json)
    if out:
        write_csv(out, telling.as_rows(reports))
    statuses = {report.status for report in reports.values()}
    return 1 if 1 in statuses else min(statuses)


def _checked(
    name: str,
    options: argparse.Namespace,
    given: "Actors",
    show_progress: Callable[[str], None],
    stop: Event,
) -> "Report":
    from demo.watch.check.pythons import pythons_for
    from demo.watch.check.records import Job
    from demo.watch.check.report import checked, unread
    from demo.watch.crashes import our_own_fault

    job = Job(game_at(name, options.words), given, tuple(options.presses or ()))
    pythons: list[str] = []
    if not options.read_only:
        pythons = [options.python] if options.python else pythons_for(job.game.file)
    try:
        return checked(job, pythons, show_progress, stop)
    except Exception as error:  # a game may be written in a way that no check has allowed for
        return unread(our_own_fault(error))


def _side_by_side(
    names: Sequence[str], options: argparse.Namespace, given: "Actors"
) -> dict[str, "Report"]:
    from demo.watch.check.report import unread
    from demo.watch.crashes import Crash

    stop = Event()

    def alone(name: str) -> "Report":
        try:
            return _checked(name, options, given, lambda text: None, stop)
        except InputError as error:
            return unread(Crash(str(error)))

    threads = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE))
    try:
        futures = {name: threads.submit(alone, name) for name in names}
        waiting = set(futures.values())
        while waiting:
            progress(f"Checked {len(names) - len(waiting)} of {len(names)} games")
            # On Windows, a wait with no time limit does not hear Ctrl+C.
            waiting = wait(waiting, _SECONDS_BETWEEN_LOOKS).not_done
    finally:
        stop.set()
        threads.shutdown(cancel_futures=True)
    return {name: future.result() for name, future in futures.items()}


def _show_one(reports: Mapping[str, "Report"], as_json: bool) -> None:
    from demo.watch.check.telling import as_data, as_text

    ((name, report),) = reports.items()
    say(json.dumps(as_data(report, name), indent=2) if as_json else as_text(report))
    if report.trouble:
        print(report.trouble.traceback, end="", file=sys.stderr)
        tell(report.trouble.message)


def _show_several(reports: Mapping[str, "Report"], as_json: bool) -> None:
    from demo.watch.check.telling import as_data, as_rows

    if as_json:
        games = [as_data(report, name) for name, report in reports.items()]
        say(json.dumps({"games": games}, indent=2))
    else:
        say(columns(as_rows(reports)))
        say("\nTo see one game's lines and fixes, run: hypotenuse check GAME.py")


def _key(name: str) -> str:
    """As pygame spells it, after its K_."""
    import pygame

    spelling = name.lower().removeprefix("pygame.").removeprefix("k_")
    spelling = {"enter": "return", "esc": "escape", " ": "space"}.get(spelling, spelling)
    for candidate in (spelling, spelling.upper()):
        if hasattr(pygame, f"K_{candidate}"):
            return candidate
    raise InputError(
        f"--press {quoted(name)} is not a key; use a name such as space, enter, a or f1"
    )


def _spot(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"\(?\s*([0-9]{1,5})\s*,\s*([0-9]{1,5})\s*\)?", text.strip()):
        return int(found[1]), int(found[2])
    raise InputError(
        f"--click {quoted(text)} is not a place; give two whole numbers, as in 400,300"
    )
