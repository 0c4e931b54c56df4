"""Saying why a game stopped, in its own terms."""

import re
import sys
import traceback
from types import FrameType
from typing import NamedTuple

from demo.watch.game import Game, Place
from demo.watch.operands import operands
from demo.watch.places import as_spot, paired

ZERO_VECTOR_FIX = (
    "Check the length before you divide by it or normalise: if d > 0, or with a Vector2, "
    "if v.length() > 0."
)
_ZERO_LENGTH = re.compile("length (of )?zero|zero length|zero vector|same spot", re.IGNORECASE)
_ROOTS = {"sqrt", "hypot", "dist", "length", "magnitude", "distance_to", "norm"}
_A_LENGTH = re.compile("dist|len|mag|norm|hyp|^[dlh]$", re.IGNORECASE)


class Crash(NamedTuple):
    message: str
    # The game's own traceback. It is empty where the message says it all.
    traceback: str = ""
    # Set if it normalised a vector of length 0.
    zero_vector_at: Place | None = None


def explained(error: BaseException, game: Game) -> Crash:
    steps = list(traceback.walk_tb(error.__traceback__))
    own = [(frame, line) for frame, line in steps if game.owns(frame.f_code.co_filename)]
    if isinstance(error, SyntaxError) and game.owns(error.filename or "<>"):
        at = game.place(error.filename or "", error.lineno or 1)
        return Crash(f"{at}: Python cannot read this line: {error.msg}")
    if not own:
        return Crash(f"{game.file.name} could not be run: {error}")
    frame, line = own[-1]
    at = game.place(frame.f_code.co_filename, line)
    if isinstance(error, ModuleNotFoundError):
        return Crash(
            f"{at}: the game needs the module {error.name}, which Hypotenuse's Python does not "
            f"have. If it is a library, install it there with {sys.executable} -m pip install"
        )
    if isinstance(error, EOFError):
        return Crash(f"{at}: the game waits for something to be typed in the terminal")
    text = _without_our_frames(error, game)
    if _is_zero_length(error, frame, line):
        cause = "the game crashed by normalising a vector of length 0, which has no direction"
        return Crash(f"{at}: {cause}", text, at)
    return Crash(f"{at}: the game stopped with a {type(error).__name__}", text)


def _without_our_frames(error: BaseException, game: Game) -> str:
    report = traceback.TracebackException.from_exception(error)
    first = next(i for i, step in enumerate(report.stack) if game.owns(step.filename))
    ours = __file__.removesuffix("crashes.py")
    report.stack[:] = [step for step in report.stack[first:] if not step.filename.startswith(ours)]
    return "".join(report.format())


def _is_zero_length(error: BaseException, frame: FrameType, line: int) -> bool:
    """Other things are divided by 0 too, such as a score, so this asks for more than the error."""
    if isinstance(error, ValueError):
        return bool(_ZERO_LENGTH.search(str(error)))
    if not isinstance(error, ZeroDivisionError):
        return False
    used, names = operands(frame, line), dict(frame.f_locals)
    zeros = {name for name, value in used.items() if isinstance(value, float) and value == 0}
    takes_a_root = bool(_ROOTS & set(frame.f_code.co_names)) or 0.5 in frame.f_code.co_consts
    legs = {
        name for x, y in paired(names) if as_spot((names[x], names[y])) == (0, 0) for name in (x, y)
    }
    has_zero_vector = bool(legs & used.keys()) or (0, 0) in map(as_spot, used.values())
    is_named = any(_A_LENGTH.search(name.rpartition(".")[2]) for name in zeros)
    return takes_a_root + has_zero_vector + is_named >= 2
