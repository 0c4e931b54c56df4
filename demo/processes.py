"""Starting another Python, and making sure that nothing is left of it afterwards."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# The variable that tells a child how to notice that we have ended.
_PARENT = "HYPOTENUSE_PARENT"
# Our window sets these for itself. On a dense screen, the first would shrink a game's window.
_OURS = ("SDL_WINDOWS_DPI_AWARENESS", "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "SDL_IME_SHOW_UI")


def start(*command: str, streams: int = subprocess.PIPE) -> "subprocess.Popen[bytes]":
    """Run a Python with no window and no sound."""
    quiet = {"OPENBLAS_NUM_THREADS": "1", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return subprocess.Popen(
        command,
        stdin=streams,
        stdout=streams,
        stderr=streams,
        # From here it finds this very package, and not a learner's own demo.py or random.py.
        cwd=ROOT,
        env=os.environ | quiet | unseen,
        start_new_session=True,
        creationflags=_console_flags(),
    )


def start_on_screen(*command: str) -> "subprocess.Popen[bytes]":
    """Run a Python with its window and sound, and our terminal. See ``end_with_the_parent``."""
    streams, extra = _our_terminal(), {}
    if streams == subprocess.DEVNULL:  # or printing an arrow there would be an error on Windows
        extra["PYTHONIOENCODING"] = "utf-8"
    kept = () if sys.platform == "win32" else (_lifeline(),)
    extra[_PARENT] = str(kept[0] if kept else os.getpid())
    return subprocess.Popen(
        command,
        stdin=streams,
        stdout=streams,
        stderr=streams,
        env={name: each for name, each in os.environ.items() if name not in _OURS} | extra,
        pass_fds=kept,
        start_new_session=True,
        creationflags=_console_flags(),
    )


def start_and_leave(*command: str) -> None:
    """Run one of our own windows, which stays open for as long as the user likes."""
    nowhere = subprocess.DEVNULL
    process = subprocess.Popen(
        command,
        stdin=nowhere,
        stdout=nowhere,
        stderr=nowhere,
        cwd=ROOT,
        start_new_session=True,
        creationflags=_console_flags(),
    )
    threading.Thread(target=process.wait, daemon=True).start()


def _our_terminal() -> int | None:
    return None if sys.stdout and sys.__stdout__ else subprocess.DEVNULL


def _console_flags() -> int:
    """On Windows a child shares our console. If we have none, it must not open one of its own."""
    return 0 if sys.__stdout__ else getattr(subprocess, "CREATE_NO_WINDOW", 0)


@cache
def _lifeline() -> int:
    """One end of a pipe. We never write to the other end, and it closes however we end."""
    return os.pipe()[0]


def wait(process: "subprocess.Popen[bytes]", seconds: float) -> int | None:
    """Its exit status, or None if it is still running after so long."""
    try:
        return process.wait(seconds)
    except subprocess.TimeoutExpired:
        return None


def end(process: "subprocess.Popen[bytes]") -> None:
    """Stop it, with any processes that it started. On Windows, its job sees to those."""
    if sys.platform != "win32":
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def interrupt(process: "subprocess.Popen[bytes]", seconds: float) -> None:
    """Pass Ctrl+C on, and give it time to close. On Windows it has heard for itself."""
    if sys.platform != "win32":
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGINT)
    wait(process, seconds)


def end_with_the_parent() -> None:
    """For a process from ``start_on_screen``. All that it has started ends with it."""
    parent = int(os.environ.pop(_PARENT))

    def keep_watch() -> None:
        if sys.platform == "win32":
            import ctypes

            kernel, may_wait_for_it, for_ever = ctypes.windll.kernel32, 0x100000, -1
            handle = ctypes.c_void_p(kernel.OpenProcess(may_wait_for_it, False, parent))
            kernel.WaitForSingleObject(handle, for_ever)
            os._exit(1)
        else:
            os.read(parent, 1)
            os.killpg(0, signal.SIGKILL)

    _join_a_job(most_bytes=0)
    threading.Thread(target=keep_watch, daemon=True).start()


def confine(most_bytes: int) -> None:
    """Limit this process's memory, before it runs a learner's code."""
    _join_a_job(most_bytes)
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


def _join_a_job(most_bytes: int) -> None:
    """On Windows, what this process starts will end when it does. A limit of 0 is no limit."""
    if sys.platform == "win32":
        import ctypes
        import struct

        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with only its flags and its memory limit set.
        limit_memory, end_children_too, extended_limits = 0x100, 0x2000, 9
        flags = end_children_too | (limit_memory if most_bytes else 0)
        limits = struct.pack("16xINNINII48xN24x", flags, *[0] * 6, most_bytes)
        kernel = ctypes.windll.kernel32
        job, this_process = (
            ctypes.c_void_p(kernel.CreateJobObjectW(None, None)),
            ctypes.c_void_p(-1),
        )
        kernel.SetInformationJobObject(job, extended_limits, limits, len(limits))
        kernel.AssignProcessToJobObject(job, this_process)
