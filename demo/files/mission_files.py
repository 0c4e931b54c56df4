"""The missions' .py files. Another editor or another window may change them at any time."""

import os
import shutil
import time
from collections.abc import Mapping
from importlib.util import decode_source
from itertools import count
from pathlib import Path

import mathcore
from demo.errors import InputError
from demo.files.assets import ASSETS
from demo.files.settings_file import config_folder
from demo.files.starter import copy_mathcore, make_empty_folder
from demo.files.storage import write_atomically
from demo.missions import missions
from demo.missions.lineup import Part, called_by, is_written
from demo.missions.mission import Mission
from demo.state.desk import Writing
from demo.state.text_boxes import Editor

MOST_BYTES = 100_000
EARLIER = "earlier"


def usual_folder() -> Path:
    if os.environ.get("HYPOTENUSE_CONFIG_DIR"):
        return config_folder() / "missions"
    import platformdirs

    return platformdirs.user_documents_path() / "Hypotenuse missions"


def read_source(path: Path) -> str | None:
    """The text of a Python file, as Python reads it, or None if there is no such file."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise InputError(
                f"{path.name} is over {MOST_BYTES // 1000} kB, which is too large for a mission."
            )
        return decode_source(content)
    except OSError as error:
        raise InputError(f"{path.name} cannot be read: {error.strerror}.") from error
    except (SyntaxError, ValueError, LookupError) as error:
        raise InputError(
            f"Python cannot read the letters in {path.name}. Save it as UTF-8."
        ) from error


def open_writing(mission: Mission, folder: Path) -> Writing:
    """The file is made if it is not there, so that another editor can open it."""
    writing = Writing(folder / mission.file_name, Editor(mission.stub), mission.stub)
    try:
        text = read_source(writing.path)
    except InputError as error:
        writing.trouble, writing.is_unreadable = str(error), True
        return writing
    if text is None:
        _write(writing)
    else:
        writing.editor, writing.saved = Editor(text), text
    return writing


def synchronise(writing: Writing) -> str:
    """Save what was typed, or take in a change from elsewhere. Gives what to say about a change."""
    try:
        on_disk = read_source(writing.path)
    except InputError as error:
        writing.trouble, writing.is_unreadable = str(error), True
        if writing.editor.text != writing.saved:
            _rescue(writing)
        return ""
    if writing.is_unreadable:
        writing.trouble, writing.is_unreadable = "", False
    has_edits = writing.editor.text != writing.saved
    writing.is_typed_here |= has_edits
    # Some editors empty a file just before they fill it.
    if on_disk == writing.saved or on_disk is None or not (on_disk or has_edits):
        if has_edits:
            _write(writing)
        return ""
    news = f"{writing.path.name} was changed outside this window, and this is the new version."
    if writing.is_typed_here and on_disk != writing.editor.text:
        news += f" What you typed here is kept in {keep_a_copy(writing)}."
    writing.editor.rewrite(on_disk)
    writing.saved, writing.is_typed_here, writing.trouble = on_disk, False, ""
    return news


def keep_a_copy(writing: Writing) -> Path:
    """In a folder beside the file, or failing that with the settings."""
    stamp = time.strftime("%Y-%m-%d %H.%M.%S")
    for folder in (writing.path.parent / EARLIER, config_folder() / EARLIER):
        names = (f"{writing.path.stem} {stamp}{f' ({n})' * (n > 1)}.py" for n in count(1))
        copy = next(folder / name for name in names if not os.path.exists(folder / name))
        if not _trouble_writing(copy, writing.editor.text):
            return copy
    raise InputError("No copy of your code could be kept, so it is left as it is.")


def _write(writing: Writing) -> None:
    writing.trouble = _trouble_writing(writing.path, writing.editor.text)
    if writing.trouble:
        _rescue(writing)
    else:
        writing.saved = writing.editor.text


def _rescue(writing: Writing) -> None:
    spare = config_folder() / EARLIER / f"{writing.path.stem} unsaved {os.getpid()}.py"
    if writing.is_typed_here or writing.is_unreadable:
        is_kept = not _trouble_writing(spare, writing.editor.text)
        writing.trouble += (
            f" Your code is kept in {spare}." if is_kept else " Copy your code somewhere safe."
        )


def _trouble_writing(path: Path, text: str) -> str:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text.encode(), wait_for_disk=False)
    except (OSError, InputError):
        return f"{path} cannot be written."
    return ""


def written_in(folder: Path) -> dict[str, str]:
    texts = {each: read_source(folder / each.file_name) or "" for each in missions().values()}
    return {mission.id: text for mission, text in texts.items() if is_written(mission, text)}


def write_game(folder: Path, parts: Mapping[str, Part]) -> None:
    """A folder that runs with pygame alone."""
    remarks = {
        "yours": "",
        "borrowed": "# This one is borrowed, until you write your own.\n",
        "unwritten": "# This one does not work yet. It is yours to write.\n",
    }
    with make_empty_folder(folder):
        for name in ("game.py", "rules.py"):
            shutil.copyfile(ASSETS / "game" / name, folder / name)
        loader = (ASSETS / "game" / "maths.py").read_text("utf-8")
        loads = [f"from {name} import {name}\n{name} = forgiving({name})\n" for name in parts]
        order = "# Keep them in this order, because the later ones use the earlier ones."
        (folder / "maths.py").write_text("\n".join([loader, "", order, *loads]), "utf-8")
        for name, (whose, text) in parts.items():
            called = called_by(missions()[name], text)
            imports = f"from maths import {', '.join(called)}\n\n" if called else ""
            (folder / f"{name}.py").write_text(remarks[whose] + imports + text, "utf-8")
        if any(mathcore.__name__ in part.text for part in parts.values()):
            copy_mathcore(folder)
