"""A report as text or as JSON, and several as a table."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from demo.errors import printable
from demo.watch.bugs import CHECKS
from demo.watch.check.fixes import as_steps
from demo.watch.check.report import Remark, Report

_ABOUT = {check.bug: check.about for check in CHECKS}
_NOTHING_TO_TEST = {check.bug: check.without_any for check in CHECKS}
_COLUMNS = ["game", "findings", "worth a look", "tested", "trouble"]
_WIDTH = 88


def as_data(report: Report, name: str) -> dict[str, Any]:
    def entries(remarks: Sequence[Remark]) -> list[dict[str, Any]]:
        return [
            {
                "id": each.bug,
                "file": each.at.file,
                "line": each.at.line,
                "message": each.message,
                "fix": f"{each.fix.words}\n{as_steps(each.fix, each.at.file)}".rstrip(),
            }
            for each in remarks
        ]

    return {
        "game": name,
        "player": report.actors.player or None,
        "enemies": report.actors.enemies or None,
        "findings": entries(report.findings),
        "suspects": entries(report.suspects),
        "passed": list(report.passed),
        "untested": [{"id": bug, "reason": reason} for bug, reason in report.untested.items()],
        "notes": [note for note in report.passed.values() if note],
        "trouble": report.trouble and report.trouble.message,
    }


def as_text(report: Report) -> str:
    opening = summary(report)
    if report.trouble:
        opening = f"{opening.removesuffix('.')}, and the last line says why."
    elif not report.was_run:
        opening += " To play the game too, leave out --read-only."
    parts = [textwrap.fill(opening, _WIDTH), *map(_remark, report.findings)]
    if report.suspects:
        parts.append(f"Worth a look. {about_suspects(report)}:")
        parts += map(_remark, report.suspects)
    if report.passed:
        tested = "; ".join(passed(report))
        parts.append(f"Tested, and not found:\n{_indented(tested)}.")
    for bug, note in report.passed.items():
        if note:
            parts.append(f"{_hanging(f'A note: {note}')}\n{_see_why(bug)}")
    if report.untested and report.was_played:
        reasons = (_indented(reason, "    ") for reason in untested(report))
        parts.append("\n".join(["Not tested:", *reasons]))
    if report.actors.player and report.was_played:
        parts.append(f"Played with {report.actors.as_options}")
    return "\n\n".join(parts)


def summary(report: Report) -> str:
    found = []
    if report.findings:
        found.append(_counted(len(report.findings), "bug"))
    if report.suspects:
        found.append(f"{_counted(len(report.suspects), 'thing')} worth a look")
    what = " and ".join(found) or "no bug"
    if not (report.was_run or report.trouble):
        return (
            f"Reading the source found {what}. The game has not been run, so it may have bugs "
            "that only playing would show."
        )
    if found:
        sentences = [f"Found {what}."]
    elif report.passed:
        tested = f"{len(report.passed)} of the {len(CHECKS)} kinds of bug"
        sentences = [f"Found no bug. This game could be tested for {tested}."]
    else:
        sentences = ["Nothing was tested."]
    if report.trouble:
        how_far = "played to the end" if report.was_played else "played"
        how_far = how_far if report.was_run else "read"
        sentences.append(f"The game could not be {how_far}.")
    return " ".join(sentences)


def about(remark: Remark) -> str:
    return _ABOUT.get(remark.bug) or f"a mistake in {printable(remark.at.file)}"


def about_suspects(report: Report) -> str:
    doubt = "playing did not settle it" if report.was_played else "the game was not played"
    return f"The source suggests a bug here, but {doubt}"


def passed(report: Report) -> list[str]:
    return [_ABOUT[bug] for bug in report.passed]


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def _remark(remark: Remark) -> str:
    lines = [
        _hanging(f"{remark.at}: {remark.message}"),
        f"      {printable(remark.own_line.expandtabs(4))}",
        _indented(f"The fix: {remark.fix.words}"),
    ]
    # The code keeps the indents that it must have in the file, so that it can be pasted there.
    code = {line for edit in remark.fix.edits for line in edit.lines}
    for line in as_steps(remark.fix, remark.at.file).splitlines():
        lines.append(line if line in code else f"  {line}")
    return "\n".join([*lines, _see_why(remark.bug)])


def _see_why(bug: str) -> str:
    return f"  To see why, run: hypotenuse {bug}"


def untested(report: Report) -> Iterator[str]:
    """What the game has no code for matters least, so it comes last."""
    by_reason, absent = defaultdict[str, list[str]](list), []
    for bug, reason in report.untested.items():
        if reason == _NOTHING_TO_TEST[bug]:
            absent.append(_ABOUT[bug])
        else:
            by_reason[reason].append(_ABOUT[bug])
    if absent:
        by_reason["no code for these was found"] = absent
    for reason, abouts in by_reason.items():
        yield f"Because {reason}: {'; '.join(abouts)}."


def _hanging(text: str) -> str:
    return textwrap.fill(text, _WIDTH, subsequent_indent="  ")


def _indented(text: str, later: str = "  ") -> str:
    return textwrap.fill(text, _WIDTH, initial_indent="  ", subsequent_indent=later)


def as_rows(reports: Mapping[str, Report]) -> list[list[str]]:
    return [_COLUMNS, *(_row(name, report) for name, report in reports.items())]


def _row(name: str, report: Report) -> list[str]:
    def named(remarks: Sequence[Remark]) -> str:
        return " ".join(dict.fromkeys(each.bug for each in remarks))

    settled = {*report.passed, *(each.bug for each in report.findings)} & _ABOUT.keys()
    return [
        printable(name),
        named(report.findings),
        named(report.suspects),
        f"{len(settled)} of {len(CHECKS)}",
        printable(report.trouble.message) if report.trouble else "",
    ]


def row_in_words(name: str, report: Report) -> list[str]:
    """For the window, where a bug's id would mean nothing."""
    name, *_, tested, trouble = _row(name, report)
    bugs, suspects = [
        "; ".join(dict.fromkeys(map(about, each))) for each in (report.findings, report.suspects)
    ]
    if report.is_stuck_at_the_start:
        trouble = "nothing in the game began to move"
    if not (report.was_run or trouble):
        bugs, tested = bugs or "not checked yet", ""
    bugs = bugs or ("none found" if report.passed else "not tested")
    return [name, bugs, suspects, tested, textwrap.shorten(trouble, _WIDTH, placeholder="…")]
