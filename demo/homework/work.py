"""What a teacher sets, and one pupil's work on it."""

import secrets
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from demo.errors import InputError, listed, quoted, suggest
from demo.kit.challenges import Prediction
from demo.kit.fields import Number, Words
from demo.kit.lesson import Lesson, find_lesson
from demo.kit.practice import level_of
from demo.missions import missions
from demo.missions.mission import Mission

MOST_TRIES = 3
COUNT, TITLE, NAME = Number(1, 50, whole=True), Words(longest=80), Words(longest=60)
# Some missions have the same name as a lesson.
MISSION_PREFIX = "mission/"
NOT_RUN = "not run"
VERDICTS = ("right", "almost", "wrong", "error", NOT_RUN)


class Homework(NamedTuple):
    # It tells one homework from another, and goes into every pupil's numbers.
    id: str
    title: str
    lessons: tuple[Lesson[Any], ...]
    missions: tuple[Mission, ...]
    level: str
    # How many questions its lessons ask.
    length: int

    @property
    def contents(self) -> str:
        return counted(self.length, len(self.missions))


def counted(questions: int, to_write: int) -> str:
    counts = {"question": questions, "mission": to_write}
    return listed([f"{n} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items() if n])


@dataclass
class Asked:
    lesson: Lesson[Any]
    question: Prediction[Any]
    tries: list[str] = field(default_factory=list)


class Written(NamedTuple):
    """A mission's code, and what the marker said of it."""

    code: str = ""
    verdict: str = NOT_RUN
    mistake: str = ""


@dataclass
class Work:
    homework: Homework
    name: str
    questions: list[Asked]
    missions: dict[str, Written]
    # When it was last written, in UTC, in a form that sorts.
    saved: str = ""


def topics_named(
    lessons: Sequence[Lesson[Any]], names: Sequence[str]
) -> tuple[tuple[Lesson[Any], ...], tuple[Mission, ...]]:
    topics = [*dict.fromkeys(topic_named(lessons, name) for name in names if name.strip())]
    if not topics:
        raise InputError("homework needs a topic; name a lesson or a mission, such as distance")
    return (
        tuple(each for each in topics if isinstance(each, Lesson)),
        tuple(each for each in topics if isinstance(each, Mission)),
    )


def topic_named(lessons: Sequence[Lesson[Any]], typed: str) -> Lesson[Any] | Mission:
    name = typed.strip().lower().replace("mission ", MISSION_PREFIX)
    own = name.removeprefix(MISSION_PREFIX).replace("-", "_").replace(" ", "_")
    known = {
        each.title.lower().replace(" ", "_"): each for each in missions().values()
    } | missions()
    if own in known and all(name != each.id for each in lessons):
        return known[own]
    if name.startswith(MISSION_PREFIX):
        raise InputError(f"there is no mission {quoted(own)}; {suggest(own, missions())}")
    lesson = find_lesson(lessons, typed)
    if not lesson.practice:
        raise InputError(f"{lesson.id} has no questions to ask; choose a lesson or a mission")
    return lesson


def new_homework(
    lessons: Sequence[Lesson[Any]], topics: Sequence[str], level: str, count: int, title: str
) -> Homework:
    chosen, to_write = topics_named(lessons, topics)
    names = [each.title for each in chosen] + [f"mission {each.title}" for each in to_write]
    title = title or listed(names, 3)[: TITLE.longest]
    title = title[0].upper() + title[1:]
    return Homework(secrets.token_hex(6), title, chosen, to_write, level, count if chosen else 0)


def lesson_for(homework: Homework, index: int) -> Lesson[Any]:
    return homework.lessons[index % len(homework.lessons)]


def fresh_work(homework: Homework, name: str) -> Work:
    """Every pupil's third question is of the same kind, and only its numbers are their own."""
    asked: list[Asked] = []
    for index in range(homework.length):
        level = level_of(index, homework.length, homework.level)
        kind = zlib.crc32(homework.id.encode()) + index // len(homework.lessons)
        lesson, seed = lesson_for(homework, index), f"{homework.id}/{name.casefold()}/{index}"
        earlier = [each.question for each in asked]
        asked.append(Asked(lesson, lesson.question(level, seed, kind, earlier)))
    return Work(homework, name, asked, {each.id: Written() for each in homework.missions})
