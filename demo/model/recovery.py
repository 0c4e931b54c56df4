"""Saving the user's work after an error that nobody expected."""

import contextlib
import tempfile
import time
import traceback
from pathlib import Path

from demo.model.errors import InputError
from demo.model.scene_files import save
from demo.model.session import Session
from demo.model.settings import config_folder


def rescue(session: Session, error: Exception) -> str:
    """Save the current scene and every edited one. Returns what to tell the user."""
    edited = [
        p for p in session.deck + session.course if p.document != p.saved and (p.past or p.unsaved)
    ]
    pages = list(dict.fromkeys([session.page, *edited]))
    what = f"an unexpected error stopped the app ({type(error).__name__}: {error})"
    for parent in (config_folder(), Path(tempfile.gettempdir())):
        with contextlib.suppress(OSError, InputError):
            parent.mkdir(parents=True, exist_ok=True)
            folder = Path(tempfile.mkdtemp(prefix=time.strftime("recovery-%Y%m%d-"), dir=parent))
            files = [folder / f"{n}-{page.lesson.id}.json" for n, page in enumerate(pages, 1)]
            for file, page in zip(files, pages, strict=True):
                save(file, page.document)
            (folder / "error.txt").write_text("".join(traceback.format_exception(error)), "utf-8")
            others = "other edited scenes and " if files[1:] else ""
            return f"{what}. Your scene is saved as {files[0]}, with {others}error.txt beside it."
    return f"{what}, and no recovery file could be written."
