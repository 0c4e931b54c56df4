"""A game that was taken home from the missions, whose functions the missions' marker knows best."""

from collections.abc import Iterator
from threading import Event
from typing import NamedTuple

from demo.missions import missions
from demo.missions.answers import evidence
from demo.missions.messages import Marking, Source
from demo.missions.runner import mark_each
from demo.watch.game import Place
from demo.watch.reading import GameCode


class Slip(NamedTuple):
    # The id of the lesson that teaches it.
    lesson: str
    at: Place
    message: str
    advice: str


def slips_in(code: GameCode, stop: Event) -> Iterator[Slip]:
    """Only a mistake with a name counts, as a function may have been changed on purpose."""
    if "maths.py" not in code.lines or "forgiving" not in code.flow.functions:
        return
    places = {
        name: code.place(function)
        for name in missions()
        for function in code.flow.functions.get(name, ())
        if code.place(function).file == f"{name}.py"
    }
    orders = [Marking(name, _on_its_own(code, at.file)) for name, at in places.items()]
    for (name, source), report in zip(orders, mark_each(orders), strict=True):
        if stop.is_set():
            raise KeyboardInterrupt
        mission, mistake = missions()[name], report.mistake
        is_named = report.grade == "wrong" and mistake and mistake.id
        if mistake and is_named and mission.stub not in source.text:
            headline = mistake.headline[0].lower() + mistake.headline[1:]
            yield Slip(
                mission.lesson.partition("/")[0],
                places[name]._replace(line=mistake.line or places[name].line),
                f"{headline} {evidence(mission, report)}".replace("`", ""),
                mistake.advice.replace("`", ""),
            )


def _on_its_own(code: GameCode, file: str) -> Source:
    """Without this import it calls right versions, so it is not blamed for another's mistake."""
    lines = ["" if line.startswith("from maths import ") else line for line in code.lines[file]]
    return Source(str(code.folder / file), "\n".join(lines))
