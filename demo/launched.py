"""The app as Hypotenuse.exe starts it, where nobody can see a terminal.

The launcher shows in a message box whatever this writes to standard output. A part of the app may
be missing, so nothing of it is imported until a failure can be reported.
"""

import contextlib
import io
import os
import sys
import traceback
from pathlib import Path

_MOST_LINES, _MOST_LETTERS = 30, 3000
_UNPACK_AGAIN = (
    "Some of its files may be missing or blocked. Extract the whole zip again, or ask whoever "
    "looks after this computer."
)


def main() -> int:
    with open(os.dup(1), "wb") as launcher, open(os.devnull, "wb") as nothing:
        # A child that kept the launcher's pipe open would keep the launcher waiting.
        os.dup2(nothing.fileno(), 1)
        status, report = run(sys.argv[1:])
        launcher.write(report.encode("utf-8", "replace"))
    return status


def run(words: list[str]) -> tuple[int, str]:
    """The exit status, and what to tell the user. A window that just closes has nothing to tell."""
    results, remarks = io.StringIO(), io.StringIO()
    try:
        with contextlib.redirect_stdout(results), contextlib.redirect_stderr(remarks):
            from demo import cli

            _go_to_the_documents(words)
            status = cli.main(words)
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            return 1, _as_a_sentence(leaving.code)
        status = leaving.code or 0
    except Exception as error:
        return 1, _unexpected(error)
    lines = results.getvalue().splitlines()
    if status:
        lines += map(_as_a_sentence, remarks.getvalue().splitlines())
    return status, "\n".join(lines[-_MOST_LINES:])[-_MOST_LETTERS:]


def _go_to_the_documents(words: list[str]) -> None:
    """File dialogs begin in the current folder, and a double-click makes that the program's."""
    import platformdirs

    if any(os.path.exists(word) and not os.path.isabs(word) for word in words):
        return
    for folder in (platformdirs.user_documents_path, Path.home):
        with contextlib.suppress(OSError):
            return os.chdir(folder())


def _as_a_sentence(line: str) -> str:
    """A remark for a terminal starts with the command's name."""
    remark = line.removeprefix("hypotenuse: ")
    if remark == line:
        return line
    return f"Hypotenuse had to stop: {remark.removesuffix('.')}."


def _unexpected(error: Exception) -> str:
    report = f"Hypotenuse had to stop, because of an error ({type(error).__name__}: {error})."
    if isinstance(error, ImportError | FileNotFoundError):
        report += f"\n\n{_UNPACK_AGAIN}"
    with contextlib.suppress(Exception):  # what failed may be needed for this too
        from demo.files.settings_file import config_folder

        details = config_folder() / "error.txt"
        details.parent.mkdir(parents=True, exist_ok=True)
        details.write_text("".join(traceback.format_exception(error)), "utf-8", "replace")
        report += f"\n\nThe details are in {details}."
    return report


if __name__ == "__main__":
    sys.exit(main())
