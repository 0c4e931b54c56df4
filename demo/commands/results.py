"""``hypotenuse results``."""

import argparse
import textwrap
from pathlib import Path

from demo.commands.console import progress, say, tell
from demo.errors import printable
from demo.homework.marks import Results, pupils_in_words
from demo.lessons import LESSONS
from demo.render.output.text import columns

HELP = "show a folder of homework results, one row a pupil"
_MOST_LISTED = 5


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="FOLDER", help="where the pupils' result files are")
    add("--csv", metavar="OUT", help="write the table to this file")
    add("--mark-again", action="store_true", help="mark the missions again. This runs pupils' code")


def run(options: argparse.Namespace) -> None:
    from demo.files.spreadsheets import csv_path, write_csv
    from demo.homework.remarking import mark_again
    from demo.homework.results import read_results

    out = csv_path(options.csv) if options.csv else None
    results = read_results([Path(options.folder)], LESSONS)
    if options.mark_again:
        for said in mark_again(results):
            progress(said)
        progress("")
    for name, why in results.passed_over:
        tell(f"{name} was passed over, because {why}")
    say(_as_text(results, is_marked_again=options.mark_again))
    if out:
        write_csv(out, results.as_rows())


def _as_text(results: Results, *, is_marked_again: bool) -> str:
    table = columns([[*map(str, row[:-2])] for row in results.as_rows()])
    parts = [f"{results.homework.title}: {pupils_in_words(len(results.pupils))}", table]
    missed = [
        f"  Q{each.number}, by {pupils_in_words(each.pupils)}. For example:\n"
        + textwrap.indent(each.example.question.prompt, "    ")
        for each in results.most_missed(_MOST_LISTED)
    ]
    mistakes = [
        f"  {pupils_in_words(count)} in {printable(name)}"
        for name, count in results.commonest_mistakes(_MOST_LISTED)
    ]
    for heading, lines in (
        ("Most often wrong at first:", missed),
        ("Commonest mistakes:", mistakes),
    ):
        if lines:
            parts.append("\n".join([heading, *lines]))
    if results.homework.missions and not is_marked_again:
        parts.append(
            "The missions' verdicts are as the pupils' computers recorded them. To check them, add "
            "--mark-again, which runs the pupils' code."
        )
    return "\n\n".join(parts)
