"""Run as the download's Python starts. It finishes what python311._pth and pyvenv.cfg begin."""

import os
import site
import sys


def _use_our_own_packages() -> None:
    """Our pyvenv.cfg makes site take the folder above ours for an environment."""
    if sys.prefix == os.path.dirname(sys.base_prefix):
        sys.path[:] = [folder for folder in sys.path if folder != sys.prefix]
        sys.prefix = sys.exec_prefix = sys.base_prefix
        site.PREFIXES = [sys.prefix]
        site.addsitedir(os.path.join(sys.prefix, "Lib", "site-packages"))


def _put_the_programs_folder_first() -> None:
    """Python does not when it has a ._pth file, and a game imports the files beside it."""
    options = sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]
    if "-I" in options or "-P" in options:
        return
    program = sys.argv[0]
    if program in ("", "-", "-c"):
        sys.path.insert(0, "")
    elif program == "-m":
        sys.path.insert(0, os.getcwd())
    else:
        sys.path.insert(0, os.path.dirname(os.path.abspath(program)))


# These belong to another Python. They would break a game's own, or our tkinter.
for name in ("PYTHONHOME", "PYTHONPATH", "TCL_LIBRARY", "TK_LIBRARY"):
    os.environ.pop(name, None)
# A shared folder stays as it was unpacked, whoever may write to it.
sys.dont_write_bytecode = True
_use_our_own_packages()
_put_the_programs_folder_first()
