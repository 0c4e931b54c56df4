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
    jobs = []
    for pupil in results.pupils:
        for name, written in pupil.work.missions.items():
            pupil.work.missions[name] = Written(written.code)
            if written.code:
                jobs.append((pupil.work, Marking(name, Source(f"{name}.py", written.code))))
    reports = mark_each([order for _, order in jobs])
    for done, (work, (name, source)) in enumerate(jobs):
        yield f"Marking {done + 1} of {len(jobs)}…"
        work.missions[name] = as_written(source.text, next(reports))
