"""Running a learner's file, and calling its function the way that a game does."""

import builtins
import inspect
import io
import math
import sys
from ast import Module
from collections.abc import Mapping
from inspect import Parameter
from numbers import Real
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

import pygame

from demo.missions import earlier_than
from demo.missions.messages import Mistake, Source
from demo.missions.mission import Function, Gives, Mission
from mathcore import Vec2

# In characters, for one call.
_MOST_PRINTED = 20_000
# Beyond this, a number cannot be drawn or safely worked with.
_LARGEST = 1e100
_WANTED = {Gives.NUMBER: float, Gives.ANGLE: float, Gives.YES_OR_NO: bool}
_KINDS = {float: "one number", bool: "True or False", Vec2: "a pair of numbers, x and y"}


class Stopped(BaseException):
    """A mistake that is already in words. A learner's ``except Exception`` cannot swallow it."""

    def __init__(self, id: str, headline: str, advice: str) -> None:
        self.mistake = Mistake(id, headline, advice)


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() + len(text) > _MOST_PRINTED:
            super().write(text[:_MOST_PRINTED])
            raise Stopped(
                "too-much-output",
                "Your code printed far too much.",
                "Look for a `print` inside a loop that goes on too long.",
            )
        return super().write(text)


def start_capturing() -> Printed:
    sys.stdout = sys.stderr = printed = Printed()
    return printed


def guard_against_mistakes() -> None:
    def no_input(*prompt: object) -> NoReturn:
        raise Stopped(
            "input",
            "A game cannot wait for `input()`.",
            "Take it out. The game hands your function all that it needs, in its brackets.",
        )

    def no_quitting() -> NoReturn:
        raise Stopped(
            "quit",
            "`pygame.quit()` would close the whole game.",
            "Take it out. To leave a function, use `return`.",
        )

    builtins.input, pygame.quit = no_input, no_quitting
    sys.dont_write_bytecode = True


def given(value: Any) -> Any:
    """Any pair arrives as a fresh Vector2, so the learner's code may change it."""
    if isinstance(value, Vec2 | pygame.Vector2) or isinstance(plain(value), Vec2):
        return pygame.Vector2(*value)
    return [given(each) for each in value] if isinstance(value, list | tuple) else value


def plain(value: Any) -> bool | float | Vec2 | None:
    """True or False, a float or a Vec2. Anything else gives None."""
    if type(value).__name__ in ("bool", "bool_"):  # NumPy has its own
        return bool(value)
    if isinstance(value, Real):
        return None if _is_unusable(value) else float(value)
    if isinstance(value, str | bytes | set | dict) or not hasattr(value, "__len__"):
        return None
    parts: list[Any] = [plain(part) for part in value] if len(value) == 2 else [None]
    return Vec2(*parts) if all(isinstance(part, float | bool) for part in parts) else None


def _is_unusable(number: Any) -> bool:
    return not abs(number) < _LARGEST  # NaN fails every comparison


def answer_from(mission: Mission, value: Any) -> Any:
    """The value as an answer of the mission's kind."""
    wanted, answer = _WANTED.get(mission.gives, Vec2), plain(value)
    if wanted is bool and type(value) is int and value in (0, 1):
        return bool(value)
    if type(answer) is wanted:
        return answer
    if value is None:
        raise Stopped(
            "missing-return",
            f"`{mission.id}` ended without giving anything back.",
            f"Every way through it needs a `return`, with {_KINDS[wanted]} after it.",
        )
    parts = value if isinstance(value, tuple | list | pygame.Vector2) else [value]
    if any(isinstance(part, complex) for part in parts):
        raise Stopped(*NEGATIVE_ROOT)
    if any(isinstance(part, Real) and _is_unusable(part) for part in parts):
        is_nan = any(isinstance(part, float) and math.isnan(part) for part in parts)
        what = "nan, which means “not a number”" if is_nan else "a number that is too big"
        raise Stopped(
            "not-a-number",
            f"It gave {what}.",
            "A game cannot draw anything with that. Follow the values beside your lines.",
        )
    gave = _KINDS.get(type(answer)) or _kind_of(value)
    raise Stopped(
        "wrong-type",
        f"It gave {gave}.",
        f"`{mission.id}` must give {_KINDS[wanted]}. Look at what comes after `return`.",
    )


def _kind_of(value: Any) -> str:
    if isinstance(value, str):
        return "some text, because of the quotes or `str`"
    if callable(value):
        return "a function, which needs brackets after its name to be called"
    if isinstance(value, tuple | list):
        return f"a {type(value).__name__} of {len(value)} thing{'s' * (len(value) != 1)}"
    return f"a value of the type `{type(value).__name__}`"


NEGATIVE_ROOT = (
    "negative-root",
    "Your code took the square root of a negative number.",
    "Square each leg and then add them. That total is never negative.",
)


def right_version(mission: Mission) -> Function:
    """For a later mission to call. It takes any kind of pair, and gives a Vector2."""

    def taken(value: Any) -> Any:
        pair = plain(value)
        if isinstance(value, list | tuple) and pair is None:
            return [taken(each) for each in value]
        return pair if isinstance(pair, Vec2) else value

    def call(*arguments: Any, **named: Any) -> Any:
        bound = signature.bind(*arguments, **named)
        return given(mission.right(*map(taken, bound.args)))

    signature = inspect.Signature(
        [Parameter(n, Parameter.POSITIONAL_OR_KEYWORD) for n in mission.parameters]
    )
    call.__name__ = mission.id
    return call


def right_versions_before(mission: Mission) -> dict[str, Function]:
    return {each.id: right_version(each) for each in earlier_than(mission)}


def load(
    mission: Mission, source: Source, names: Mapping[str, Any], tree: Module | None = None
) -> Function:
    """Run the file with these names ready in it, and give the mission's function."""
    module = sys.modules["learner"] = ModuleType("learner")  # a dataclass looks its module up
    vars(module).update(names, __file__=source.path)
    folder = str(Path(source.path).parent)
    sys.path += [folder] * (folder not in sys.path)
    exec(compile(tree or source.text, source.path, "exec"), vars(module))
    function: Function | None = getattr(module, mission.id, None)
    heading = mission.stub.splitlines()[0]
    if not callable(function):
        raise Stopped(
            "no-function",
            f"There is no function called `{mission.id}`.",
            f"The game looks for that very name. Start it with `{heading}`",
        )
    try:
        inspect.signature(function).bind(*mission.parameters)
    except TypeError:
        raise Stopped(
            "wrong-parameters",
            f"`{mission.id}` must take {len(mission.parameters)} things.",
            f"You may rename them, but the game calls it like this: `{heading}`",
        ) from None
    return function


def for_a_game(mission: Mission, function: Function) -> Function:
    """It is given copies, and its answer is checked before the game can use it."""

    def call(*arguments: Any, **named: Any) -> Any:
        value = function(*map(given, arguments), **{name: given(named[name]) for name in named})
        try:
            return answer_from(mission, value)
        except Stopped as stopped:
            stopped.mistake = stopped.mistake._replace(path=mission.file_name)
            raise

    return call
