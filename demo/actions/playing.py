"""Letting time pass, one whole frame at a time."""

import time

from demo.actions.viewing import keep_in_view
from demo.errors import InputError
from demo.state.session import Session
from mathcore import Vec, Vec2

STILL = Vec2(0, 0)

# After a stall, such as the window being moved, time resumes and does not race to catch up.
_LONGEST_GAP = 0.25
# On a slow computer, a heavy scene runs in slow motion so that the window still answers.
_MOST_SECONDS_OF_WORK = 0.05


def play_or_pause(session: Session) -> None:
    session.playing = not session.playing
    if session.playing:
        _step_or_restart(session)


def step(session: Session) -> None:
    session.playing = False
    _step_or_restart(session)


def stop(session: Session) -> None:
    session.playing = False
    session.page.stop()
    keep_in_view(session)


def _step_or_restart(session: Session) -> None:
    page, playing = session.page, session.playing
    if session.attempt and not session.attempt.solved:
        session.playing = False
        raise InputError("Solve or close the challenge first.")
    if not _advance(session, STILL) and page.lesson.motion:
        page.running = page.lesson.motion.rewind(page.scene)
        session.playing = playing


def pass_time(session: Session, seconds: float, steer: Vec = STILL) -> bool:
    """Run the frames that are due, and say whether there were any. The remainder carries over."""
    motion = session.page.lesson.motion
    if not (session.playing and motion) or session.dialog:
        return False
    due, session.frame_fraction = divmod(
        session.frame_fraction + min(seconds, _LONGEST_GAP) * motion.frames_a_second + 1e-9, 1
    )
    deadline = time.process_time() + _MOST_SECONDS_OF_WORK
    for _ in range(int(due)):
        if not _advance(session, steer) or time.process_time() > deadline:
            break
    return due > 0


def _advance(session: Session, steer: Vec) -> bool:
    page = session.page
    motion = page.lesson.motion
    assert motion
    scene = motion.advance(page.scene, page.set_up.view(), steer)
    if scene == page.scene:
        session.playing = False
        return False
    page.running = scene
    return True
