"""The values that one line of a running game works with."""

import dis
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

import pygame


def operands(frame: FrameType, line: int) -> dict[str, Any]:
    """Its constants, variables and their attributes. No code of the game's is run to get them."""
    names, found, name = {**frame.f_globals, **frame.f_locals}, dict[str, Any](), ""
    for step in _instructions(frame.f_code).get(line, ()):
        if step.opname in ("LOAD_CONST", "LOAD_SMALL_INT"):
            found[repr(step.argval)] = step.argval
        elif step.opname == "LOAD_ATTR" and name:
            holder = found[name]
            name = f"{name}.{step.argval}"
            is_vector = isinstance(holder, pygame.Vector2) and step.argval in ("x", "y")
            found[name] = (
                getattr(holder, step.argval) if is_vector else _stored(holder, step.argval)
            )
            continue
        elif step.opname.startswith("LOAD_") and isinstance(step.argval, str | tuple):
            loaded = [step.argval] if isinstance(step.argval, str) else step.argval
            found |= {each: names.get(each) for each in loaded}
            name = loaded[-1]
            continue
        name = name if step.opname == "COPY" else ""
    return found


def has_a_fraction(frame: FrameType, line: int) -> bool:
    def is_fractional(value: Any) -> bool:
        if isinstance(value, list | tuple | pygame.Vector2):
            return any(isinstance(part, float) and part % 1 != 0 for part in value)
        return isinstance(value, float) and value % 1 != 0

    return any(map(is_fractional, operands(frame, line).values()))


def _stored(holder: Any, name: str) -> Any:
    return getattr(holder, "__dict__", {}).get(name, vars(type(holder)).get(name))


@lru_cache(maxsize=64)
def _instructions(code: CodeType) -> dict[int | None, list[dis.Instruction]]:
    lines: dict[int | None, list[dis.Instruction]] = {}
    for step in dis.get_instructions(code):
        lines.setdefault(step.positions and step.positions.lineno, []).append(step)
    return lines
