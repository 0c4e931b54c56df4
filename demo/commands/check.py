"""``hypotenuse check``."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Mapping
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from demo.commands.console import progress, say, tell
from demo.commands.games import actors_from, add_game_options, game_at
from demo.commands.options import add_json
from demo.files.spreadsheets import csv_path, write_csv
from demo.render.output.text import columns

if TYPE_CHECKING:
    from demo.watch.actors import Actors
    from demo.watch.check.report import Report

HELP = "read and play your own game, or a class's, and report the bugs in its maths"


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
            reports = _side_by_side(options, given)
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
    from demo.watch.check.report import checked

    job = Job(game_at(name, options.words), given, tuple(options.presses or ()))
    pythons: list[str] = []
    if not options.read_only:
        pythons = [options.python] if options.python else pythons_for(job.game.file)
    return checked(job, pythons, show_progress, stop)


def _side_by_side(options: argparse.Namespace, given: "Actors") -> dict[str, "Report"]:
    from demo.watch.check.games import games_in, side_by_side

    names, stop = games_in(options.games), Event()
    return side_by_side(
        names,
        lambda name: _checked(name, options, given, lambda text: None, stop),
        lambda done: progress(f"Checked {done} of {len(names)} games"),
        stop,
    )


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
    from demo.watch.check.presses import key_named

    return key_named(name, "--press ")


def _spot(text: str) -> tuple[int, int]:
    from demo.watch.check.presses import spot_named

    return spot_named(text, "--click ")
