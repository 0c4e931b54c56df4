"""``hypotenuse worksheet``."""

import argparse
import random
from pathlib import Path

from demo.commands.console import progress, say, tell
from demo.commands.options import is_lesson, paths_named
from demo.errors import InputError
from demo.files.decks import load_deck
from demo.kit.fields import Number
from demo.kit.lesson import find_lesson
from demo.kit.practice import LEVEL_NAMES, RISING
from demo.lessons import LESSONS
from demo.state.requests import QUESTIONS, SEED, SHEET_LAYOUTS, SHEET_TITLE, VERSIONS, Worksheet
from demo.state.typed import checked_words, typed_number

HELP = "write a worksheet, and its worked answers, as PDFs"


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    sources = "lessons to ask about, your own scenes, or both"
    add("sources", nargs="+", metavar="LESSON|FILE|FOLDER", help=sources)
    output = "the answers go to OUT-answers.pdf"
    add("-o", "--output", required=True, metavar="OUT.pdf", help=output)
    add("--questions", metavar="6", help="how many to make up, from 1 to 50")
    add("--versions", default="1", metavar="1", help="how many different sheets, from 1 to 100")
    level = "how hard the questions are; rising, the default, goes from 1 to 3"
    add("--level", type=str.lower, choices=LEVEL_NAMES, help=level)
    layout = "compact, the default, saves paper; roomy leaves space to work; large is large print"
    add("--layout", type=str.lower, choices=SHEET_LAYOUTS, default="compact", help=layout)
    add("--title", default="", metavar="TEXT", help="the heading, in place of the lessons' names")
    add("--seed", metavar="N", help="a seed repeats its sheet, within one version of the app")
    papers = ["a4", "letter"]
    add("--paper", type=str.lower, choices=papers, default="a4", help="the size of the pages")


def run(options: argparse.Namespace) -> None:
    def whole(name: str, usual: int, limits: Number) -> int:
        if (typed := getattr(options, name)) is None:
            return usual
        return int(typed_number(typed, limits, f"--{name}"))

    questions, versions = whole("questions", 6, QUESTIONS), whole("versions", 1, VERSIONS)
    seed, path = whole("seed", random.randrange(1000, 10_000), SEED), Path(options.output)
    if path.suffix.lower() != ".pdf":
        raise InputError(f"a worksheet is a PDF, so end {path} in .pdf")
    if not path.parent.is_dir():
        cure = "create it or choose another folder"
        raise InputError(f"the folder {path.parent} does not exist; {cure}")
    lessons = [find_lesson(LESSONS, name) for name in options.sources if is_lesson(name)]
    others = [name for name in options.sources if not is_lesson(name)]
    files = [file for name in others for file in paths_named(name, options.commands)]
    pages, remarks = load_deck(files, LESSONS)
    if options.questions and not lessons:
        remarks.append("Each scene is one question, so --questions is not used.")
    if options.level and not lessons:
        remarks.append("Your scenes keep their numbers, so --level is not used.")
    if versions > 1 and pages:
        so = "they are the same in every version" if lessons else "only their order changes"
        remarks.append(f"Your scenes keep their numbers, so {so}.")
    order = Worksheet(
        path=path,
        lessons=lessons,
        scenes=[page.set_up for page in pages],
        questions=questions,
        versions=versions,
        seed=seed,
        paper=options.paper,
        layout=options.layout,
        level=options.level or RISING,
        title=checked_words(options.title, SHEET_TITLE, "--title"),
    )
    order.check()
    for remark in remarks:
        tell(remark)

    from demo.worksheets import write_worksheet

    for said in write_worksheet(order):
        progress(said if said.endswith("…") else "")
    say(said)
