"""Marking a class's missions again. This is the only part of homework that runs a pupil's code."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from demo.homework.marks import Results
from demo.homework.work import Written
from demo.missions.messages import Report, Source
from demo.missions.runner import mark_alone


def as_written(code: str, report: Report) -> Written:
    mistake = report.mistake.headline.replace("`", "") if report.mistake else ""
    return Written(code, report.grade, mistake)


def mark_again(results: Results) -> Iterator[str]:
    """Replaces the verdicts in the results, but not in the files. Yields its progress."""
    jobs = [
        (pupil.work, name, written.code)
        for pupil in results.pupils
        for name, written in pupil.work.missions.items()
    ]
    threads = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        reports = [
            threads.submit(mark_alone, name, Source(f"{name}.py", code)) if code else None
            for _, name, code in jobs
        ]
        for done, ((work, name, code), report) in enumerate(zip(jobs, reports, strict=True)):
            yield f"Marking {done + 1} of {len(jobs)}…"
            work.missions[name] = as_written(code, report.result()) if report else Written()
    finally:
        threads.shutdown(cancel_futures=True)
