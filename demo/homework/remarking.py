"""Marking a class's missions again. This is the only part of homework that runs a pupil's code."""

from collections.abc import Iterator

from demo.homework.marks import Results
from demo.homework.work import Written
from demo.missions.messages import Marking, Report, Source
from demo.missions.runner import mark_each


def as_written(code: str, report: Report) -> Written:
    mistake = report.mistake.headline.replace("`", "") if report.mistake else ""
    return Written(code, report.grade, mistake)


def mark_again(results: Results) -> Iterator[str]:
    """Replaces the verdicts in the results, but not in the files. Yields its progress."""
    handed_in = [
        (pupil.work, name, written.code)
        for pupil in results.pupils
        for name, written in pupil.work.missions.items()
    ]
    orders = [Marking(name, Source(f"{name}.py", code)) for _, name, code in handed_in if code]
    marking, reports = mark_each(orders), []
    for done in range(len(orders)):
        yield f"Marking {done + 1} of {len(orders)}…"
        reports.append(next(marking))
    # Nothing is replaced until all are marked, so old and new verdicts are never mixed.
    for work, name, code in handed_in:
        work.missions[name] = as_written(code, reports.pop(0)) if code else Written(code)
