"""Reading and marking 300 results beside 30."""

import tempfile
import tracemalloc
from functools import partial
from pathlib import Path

from demo.homework.results import read_results
from demo.homework.storing import write_work
from demo.homework.work import fresh_work, new_homework
from demo.lessons import LESSONS
from demo.state.answers import answer_text
from tests.benchmarks.timing import ratio

MOST_GROWTH = 13


def table(folder):
    return read_results([folder], LESSONS).as_rows()


def memory(folder):
    tracemalloc.start()
    table(folder)
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most


def measure():
    homework = new_homework(LESSONS, ["pythagoras", "distance", "squared"], "rising", 10, "")
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        few, many = Path(few), Path(many)
        for number in range(300):
            work = fresh_work(homework, f"Pupil {number}")
            for each in work.questions:
                each.tries += ["1", answer_text(each.question)]
            for folder in (many, few) if number < 30 else (many,):
                write_work(folder / f"{number}.result", work)
        seconds = ratio(partial(table, many), partial(table, few), 5)
        yield "Time for 300 results ÷ 30", seconds, MOST_GROWTH
        yield "Memory for 300 results ÷ 30", memory(many) / memory(few), MOST_GROWTH
