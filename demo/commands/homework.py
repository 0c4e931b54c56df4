"""``hypotenuse homework``."""

import argparse
import os
from pathlib import Path

from demo.commands.console import say
from demo.errors import InputError
from demo.homework import work
from demo.kit.practice import LEVEL_NAMES, RISING
from demo.lessons import LESSONS
from demo.state.typed import checked_words, typed_number

HELP = "write a homework file, from which each pupil gets their own numbers"


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    topics = "a lesson, or a mission such as in_range or mission/distance"
    add("topics", nargs="+", metavar="TOPIC", help=topics)
    add("-o", "--output", required=True, metavar="FILE", help="such as week-3.homework")
    add("--questions", default="6", metavar="6", help="how many the lessons ask, from 1 to 50")
    levels = "how hard they are (rising, from 1 to 3)"
    add("--level", type=str.lower, choices=LEVEL_NAMES, default=RISING, help=levels)
    add("--title", default="", metavar="TEXT", help="what the pupils see it called")


def run(options: argparse.Namespace) -> None:
    from demo.homework.storing import HOMEWORK, kind_of, write_homework

    count = typed_number(options.questions, work.COUNT, "--questions")
    title, path = checked_words(options.title, work.TITLE, "--title"), Path(options.output)
    homework = work.new_homework(LESSONS, options.topics, options.level, int(count), title)
    if os.path.isfile(path) and os.path.getsize(path) and kind_of(path) != HOMEWORK:
        raise InputError(f"{path} is not a homework file, so it is left alone; choose another name")
    write_homework(path, homework)
    say(f"{path} has {homework.contents}. Pupils open it with Ctrl+O, or drop it on the window.")
