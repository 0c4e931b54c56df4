"""Running the game for a person to play, in the process that ``start.py`` begins."""

import importlib.util
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from demo.processes import end_with_the_parent
from demo.watch.crashes import Crash, explained
from demo.watch.live.records import LAST_WORD, REMARK, SNAPSHOT, Job, Postbox

if TYPE_CHECKING:
    from demo.watch.live.watcher import Watcher

_CRASHED, _CANNOT_RUN, _INTERRUPTED = 1, 2, 130


def main(job: Job, scratch: Path) -> None:
    end_with_the_parent()
    game, postbox = job.game, Postbox(scratch)

    def end(status: int, crash: Crash) -> NoReturn:
        postbox.send(LAST_WORD, crash)
        sys.exit(status)

    watcher = _watcher(job, postbox) if job.has_overlay else None
    try:
        game.run(start_in=job.folder, is_pygame_zero=job.is_pygame_zero)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            end(_CRASHED, explained(leaving, game))
        if leaving.code:
            raise
    except Exception as error:
        crash = explained(error, game)
        end(_CRASHED if crash.traceback else _CANNOT_RUN, crash)
    if watcher and not watcher.has_drawn:
        cure = "name the file that you start your game with"
        end(_CANNOT_RUN, Crash(f"{game.file.name} ended without drawing a frame; {cure}"))


def _watcher(job: Job, postbox: Postbox) -> "Watcher":
    for name, file in job.fonts.items():  # only their place is needed, so they are not run
        if spec := importlib.util.spec_from_file_location(name, file):
            sys.modules.setdefault(name, importlib.util.module_from_spec(spec))
    from demo.watch.live.watcher import Watcher

    tell, open_frame = (partial(postbox.send, kind) for kind in (REMARK, SNAPSHOT))
    watcher = Watcher(job.game, job.given, tell, job.hints, open_frame)
    watcher.take_over()
    return watcher
