"""The missions, in which a learner writes the maths. Each file in ``course`` is one of them."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from demo.missions import course
from demo.missions.kit.field import Knight
from demo.missions.mission import Mission, Picture
from mathcore import Vec2


@cache
def missions() -> dict[str, Mission]:
    """By id, in the order of their files' names."""
    names = sorted(module.name for module in iter_modules(course.__path__))
    found = [import_module(f"{course.__name__}.{name}").MISSION for name in names]
    return {mission.id: mission for mission in found}


def number_of(mission: Mission) -> int:
    return list(missions()).index(mission.id) + 1


def numbered(mission: Mission) -> str:
    return f"Mission {number_of(mission)}: {mission.title}"


def full_name(mission: Mission) -> str:
    """A pupil knows a mission by its title, and a teacher's table knows it by its function."""
    return f"{numbered(mission)} ({mission.id})"


def earlier_than(mission: Mission) -> list[Mission]:
    return list(missions().values())[: number_of(mission) - 1]


def still_picture(mission: Mission) -> Picture:
    """The first frame, on the stub. That is our own code, so it needs no worker and no asking."""
    names = {each.id: each.right for each in earlier_than(mission)}
    exec(mission.stub, names)

    def stub(*case: Any) -> Any:
        answer = names[mission.id](*case)
        return Vec2(*answer) if isinstance(answer, tuple) else answer

    return next(mission.scene(Knight(), stub))
