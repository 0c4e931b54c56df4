"""Letting time pass, one fixed step at a time."""

from demo.actions.editing import edit
from demo.model.errors import InputError
from demo.model.session import Session
from mathcore import Vec, Vec2

STILL = Vec2(0, 0)

# After a stall, such as the window being moved, time resumes and does not race to catch up.
_LONGEST_GAP = 0.25


def play_or_pause(session: Session) -> None:
    session.playing = not session.playing
    if session.playing:
        _step_or_restart(session)


def step(session: Session) -> None:
    session.playing = False
    _step_or_restart(session)


def _step_or_restart(session: Session) -> None:
    page, playing = session.page, session.playing
    if session.attempt and not session.attempt.solved:
        session.playing = False
        raise InputError("Solve or close the challenge first.")
    if not _advance(session, STILL) and page.lesson.motion:
        page.adjust(scene=page.lesson.motion.rewind(page.scene))
        session.playing = playing


def pass_time(session: Session, seconds: float, steer: Vec = STILL) -> bool:
    """Run the frames that are due, and say whether there were any. The remainder carries over."""
    motion = session.page.lesson.motion
    if not (session.playing and motion) or session.dialog:
        return False
    due, session.frame_fraction = divmod(
        session.frame_fraction + min(seconds, _LONGEST_GAP) * motion.frames_a_second + 1e-9, 1
    )
    for _ in range(int(due)):
        if not _advance(session, steer):
            break
    return due > 0


def _advance(session: Session, steer: Vec) -> bool:
    page = session.page
    motion = page.lesson.motion
    assert motion
    scene = motion.advance(page.scene, page.document.view(), steer)
    if scene == page.scene:
        session.playing = False
        return False
    if motion.is_game:
        edit(session, scene)
    else:
        page.adjust(scene=scene)  # only the clock moved: nothing to undo
    return True
