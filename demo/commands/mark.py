"""``hypotenuse mark``."""

import argparse
import json
import textwrap
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from demo.commands.console import progress, say, tell
from demo.commands.options import add_json
from demo.errors import InputError, listed, printable
from demo.missions import missions
from demo.missions.answers import evidence, roots_in_words

if TYPE_CHECKING:
    from demo.commands.class_marking import Marked

HELP = "run and mark the missions' functions in a file, or in a class's folders"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "place", metavar="FILE|FOLDER", help="a folder is searched all the way down"
    )
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    from demo.commands.class_marking import mark_files
    from demo.files.mission_files import read_source
    from demo.files.programs import python_files

    place = Path(options.place)
    if not place.is_dir() and read_source(place) is None:
        raise InputError(f"there is no file or folder {place}")
    within = place if place.is_dir() else place.parent
    rows = [_row(each, within) for each in mark_files(python_files(place), progress)]
    progress("")
    if options.json:
        say(json.dumps({"missions": rows}, indent=2))
    elif rows:
        counts = Counter(row["verdict"] for row in rows)
        total = listed([f"{count} {verdict}" for verdict, count in counts.most_common()])
        say("\n".join([*map(_in_words, rows), "", f"In all: {total}."]))
    if not rows:
        tell(f"{place} has no mission's function in it; they are {', '.join(missions())}")
        return 2
    return int(any(row["verdict"] != "right" for row in rows))


def _row(marked: "Marked", within: Path) -> dict[str, Any]:
    path, mission, report = marked
    mistake = report.mistake
    if mistake:
        sentences = [mistake.headline, mistake.advice, evidence(mission, report)]
    else:
        sentences = ["It works.", roots_in_words(report.roots) * bool(report.roots)]
    return {
        "id": mission.id,
        "file": path.relative_to(within).as_posix(),
        "verdict": report.grade,
        "mistake": mistake and mistake.id,
        "line": mistake and mistake.line,
        "message": " ".join(filter(None, sentences)),
        "stars": report.stars,
    }


def _in_words(row: dict[str, Any]) -> str:
    where = f"{row['file']}, line {row['line']}" if row["line"] else row["file"]
    stars = f"{row['stars']} of {len(missions()[row['id']].stars)} stars"
    heading = printable(f"{row['verdict']:7}{row['id']} in {where}: {stars}")
    message = textwrap.indent(textwrap.fill(printable(row["message"]), 81), " " * 7)
    return heading if row["verdict"] == "right" else f"{heading}\n{message}"
