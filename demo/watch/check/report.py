"""Checking one game from start to end, and settling what can be said about each bug."""

import ast
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from threading import Event
from typing import NamedTuple

from demo.errors import InputError
from demo.watch.actors import Actors
from demo.watch.bugs import CHECKS
from demo.watch.check import unit
from demo.watch.check.fixes import Fix
from demo.watch.check.play import Play, probe_for
from demo.watch.check.records import Job, Probe, Take
from demo.watch.check.supervisor import Supervisor
from demo.watch.check.taken_home import Slip, slips_in
from demo.watch.check.unit import Check, Lead, Outcome
from demo.watch.crashes import Crash, our_own_fault
from demo.watch.game import Place
from demo.watch.reading import GameCode
from demo.watch.reading.program import name_of
from demo.watch.reading.steering import steered_names

# More of one bug than this would bury the others.
_MOST_OF_ONE_BUG = 3
_USES_THE_MOUSE = {"mouse", "MOUSEBUTTONDOWN", "MOUSEMOTION", "MOUSEBUTTONUP", "on_mouse_down"}
_MOST_NEIGHBOURS = 50
_NOTHING_MOVED = Crash(
    "nothing in the game began to move. If it has a start screen, say what gets past it, "
    "with --press KEY or --click X,Y"
)


class Remark(NamedTuple):
    """A finding or a suspect."""

    # The id of the page that explains it: one of the bug lab, or for a mission's function a lesson.
    bug: str
    at: Place
    own_line: str
    message: str
    fix: Fix


@dataclass
class Report:
    actors: Actors = Actors()
    findings: list[Remark] = field(default_factory=list)
    suspects: list[Remark] = field(default_factory=list)
    # Each bug that was tested, with any note, and each that was not, with the reason.
    passed: dict[str, str] = field(default_factory=dict)
    untested: dict[str, str] = field(default_factory=dict)
    # Why the game could not be played, or not to the end.
    trouble: Crash | None = None
    # Whether it was started at all, and whether it then drew a frame.
    was_run: bool = False
    was_played: bool = False
    # The files that were read, and when each had last been changed.
    read_from: dict[Path, float] = field(default_factory=dict)

    @property
    def is_out_of_date(self) -> bool:
        return self.read_from != _times_of(self.read_from)

    @property
    def files_to_mend_first(self) -> list[Path]:
        """All of the game's files, beginning with those that a remark is about."""
        named = {Path(each.at.file).name for each in self.findings + self.suspects}
        return sorted(self.read_from, key=lambda file: file.name not in named)

    @property
    def is_stuck_at_the_start(self) -> bool:
        return self.trouble is _NOTHING_MOVED

    @property
    def status(self) -> int:
        if self.findings:
            return 1
        has_crashed = self.trouble and self.trouble.traceback
        return 0 if self.passed and not has_crashed else 2


def unread(trouble: Crash) -> Report:
    return Report(untested={check.bug: trouble.message for check in CHECKS}, trouble=trouble)


def checked(
    job: Job, pythons: Sequence[str], progress: Callable[[str], None], stop: Event | None = None
) -> Report:
    """With no Python to play it in, the game is only read."""
    # If it cannot be read, the fault may be in any file that is beside it.
    files = _times_of([job.game.file, *islice(job.game.file.parent.glob("*.py"), _MOST_NEIGHBOURS)])
    try:
        code = GameCode(job.game.file)
        files = _times_of(code.folder / name for name in code.lines)
        report = _judged(job, code, pythons, progress, stop or Event())
    except InputError as error:
        report = unread(Crash(str(error)))
    except Exception as error:  # a game may be written in a way that no check has allowed for
        report = unread(our_own_fault(error))
    report.read_from = files
    return report


def _times_of(files: Iterable[Path]) -> dict[Path, float]:
    return {file: os.path.getmtime(file) if os.path.exists(file) else 0 for file in files}


def _judged(
    job: Job, code: GameCode, pythons: Sequence[str], progress: Callable[[str], None], stop: Event
) -> Report:
    leads = {check.bug: list(check.read(code)) for check in CHECKS}
    takes: list[Take] = []
    if pythons:
        job = _informed(job, code, [lead for each in leads.values() for lead in each])
        uses_the_mouse = not _USES_THE_MOUSE.isdisjoint({*code.names, *code.flow.functions})
        takes = Supervisor(job, pythons, stop).play(uses_the_mouse, progress)
    play = Play(code, takes)
    has_drawn = any(take.frames for take in takes)
    report = Report(_actors_in(takes, job.given), was_run=bool(takes), was_played=has_drawn)
    for check in CHECKS:
        _settle(report, check, code, leads[check.bug], play)
    if takes:
        report.trouble = _trouble(job, takes, report.findings)
        _put_the_missions_first(report, code, list(slips_in(code, stop)))
    return report


def _put_the_missions_first(report: Report, code: GameCode, slips: Sequence[Slip]) -> None:
    """What play saw elsewhere may only follow from a wrong function, so it waits for that."""
    files = {slip.at.file for slip in slips}
    if files <= {each.at.file for each in report.findings}:
        return
    for bug in [*report.passed, *(each.bug for each in report.findings + report.suspects)]:
        report.untested[bug] = "the missions' functions must be mended first"
    # The marker knows that a function is wrong, and reading may know the very line.
    exact = {each.at.file: each for each in report.suspects + report.findings if each.fix.edits}
    report.passed, report.suspects, report.findings = {}, [], []
    for lesson, at, message, advice in slips:
        remark = exact.get(at.file) or Remark(lesson, at, code.line(at).strip(), "", Fix(advice))
        report.findings.append(remark._replace(message=message))
        report.untested.pop(remark.bug, None)


def _informed(job: Job, code: GameCode, leads: Sequence[Lead]) -> Job:
    def probes_for(nodes: Iterable[ast.expr]) -> frozenset[Probe]:
        return frozenset(probe_for(code, node) for node in nodes if node in code.parent)

    watched = [node for lead in leads for node in lead.watched]
    watched += [node for check in CHECKS for node in check.concerns(code)]
    steered = [mover for mover in code.movers if mover.keys]
    signs = [move.step for mover in steered or code.movers for move in mover.moves]
    keys = {name.removeprefix("K_") for name in code.names if name.startswith("K_")}
    if code.is_pygame_zero:
        keys.update(_pygame_zero_keys(code))
    return job._replace(
        probes=probes_for([*watched, *signs]),
        signs_of_life=probes_for(signs),
        keys_named=frozenset(keys),
        steered=steered_names(code),
        is_pygame_zero=code.is_pygame_zero,
    )


def _pygame_zero_keys(code: GameCode) -> Iterator[str]:
    """It writes keyboard.left or keys.A for pygame's K_LEFT and K_a."""
    for node in code.every(ast.Attribute):
        if name_of(node.value) in ("keyboard", "keys"):
            yield node.attr.lower() if len(node.attr) == 1 else node.attr.upper()


def _settle(report: Report, check: Check, code: GameCode, leads: list[Lead], play: Play) -> None:
    def remark(at: Place, message: str, fix: Fix) -> Remark:
        return Remark(check.bug, at, code.line(at).strip(), message, fix)

    concerns, open_leads = check.concerns(code), list(leads)
    findings, suspects = [], []
    note = None  # until it has been tested
    reason = "those lines did not run while it was played" if concerns else check.without_any
    for outcome in _outcomes(check, code, leads, play):
        match outcome:
            case unit.Confirmed(lead, measurement, fix) if lead in open_leads:
                open_leads.remove(lead)
                findings.append(remark(code.place(lead.node), measurement, fix or lead.fix))
            case unit.Cleared(lead) if lead in open_leads:
                open_leads.remove(lead)
            case unit.Doubted(lead, measurement) if lead in open_leads:
                message = measurement or lead.message
                open_leads[open_leads.index(lead)] = lead._replace(message=message, is_faint=False)
            case unit.Measured():
                findings.append(remark(*outcome))
            case unit.Tested():
                note = outcome.note
            case unit.NotTested() if concerns:
                reason = outcome.reason
    for lead in open_leads:
        if lead.is_sure:
            findings.append(remark(code.place(lead.node), lead.message, lead.fix))
        elif not lead.is_faint:
            message = f"{lead.message} {lead.to_try}".strip()
            suspects.append(remark(code.place(lead.node), message, lead.fix))
    report.findings += _the_first_few(findings)
    report.suspects += _the_first_few(suspects)
    if findings or suspects:
        return
    # What ran on a start screen says nothing about the game behind it.
    has_started = any(take.has_started for take in play.takes if take.script == "walk")
    if not has_started and (concerns or note is not None):
        reason = "the game did not get going" if report.was_played else "the game was not played"
    elif note is not None and open_leads:
        reason = "playing could not settle it"
    elif note is not None:
        report.passed[check.bug] = note
        return
    report.untested[check.bug] = reason


def _outcomes(check: Check, code: GameCode, leads: list[Lead], play: Play) -> Iterable[Outcome]:
    if check.judge and play.takes:
        return check.judge(code, leads, play)
    return [unit.Tested()] if play.ran(*check.concerns(code)) else []


def _the_first_few(remarks: list[Remark]) -> list[Remark]:
    one_a_line = {each.at: each for each in remarks}
    return list(one_a_line.values())[:_MOST_OF_ONE_BUG]


def _actors_in(takes: Sequence[Take], given: Actors) -> Actors:
    player, enemies = given.player, given.enemies
    for take in takes:
        if take.frames:
            player = take.cast.actors.player or player
            enemies = take.cast.actors.enemies or enemies
    return Actors(player, enemies)


def _trouble(job: Job, takes: Sequence[Take], findings: Sequence[Remark]) -> Crash | None:
    """A crash on the line of a finding has been explained already."""
    crashes = [take.crash for take in takes if take.crash]
    if not crashes:
        return _why_not_played(job, takes)
    explained = {each.at for each in findings}
    return next((crash for crash in crashes if crash.at not in explained), None)


def _why_not_played(job: Job, takes: Sequence[Take]) -> Crash | None:
    name, last = job.game.file.name, takes[-1]
    if not any(take.frames for take in takes):
        return Crash(
            f"{name} never drew a frame. Name the file that you start your game with, and check "
            "that its loop calls pygame.display.flip()"
        )
    for option in (Actors(player=job.given.player), Actors(enemies=job.given.enemies)):
        if trouble := dict(last.cast.troubles).get(option.player or option.enemies):
            return Crash(f"{option.as_options} did not work in the game ({trouble})")
    if not any(take.has_started for take in takes if take.script == "walk"):
        if not takes[0].is_finished:
            return Crash(
                f"{name} closed itself on frame {takes[0].frames}, before it could be played"
            )
        return _NOTHING_MOVED
    return None
