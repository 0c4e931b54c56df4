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
    jobs = [
        (pupil.work, Marking(name, Source(f"{name}.py", written.code)))
        for pupil in results.pupils
        for name, written in pupil.work.missions.items()
        if written.code
    ]
    marking, reports = mark_each([order for _, order in jobs]), []
    for done in range(len(jobs)):
        yield f"Marking {done + 1} of {len(jobs)}…"
        reports.append(next(marking))
    # Nothing is replaced until all are marked, so old and new verdicts are never mixed.
    for work in (pupil.work for pupil in results.pupils):
        work.missions = {name: Written(written.code) for name, written in work.missions.items()}
    for (work, (name, source)), report in zip(jobs, reports, strict=True):
        work.missions[name] = as_written(source.text, report)
