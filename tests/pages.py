"""Scenes and layouts for tests that sweep every page."""

import random
from dataclasses import replace
from pathlib import Path

from demo.files.scene_files import load
from demo.kit import fields
from demo.kit.lesson import find_lesson
from demo.lessons import LESSONS
from demo.render.screen import compose
from demo.state.page import Page, opening
from demo.state.session import Session
from demo.state.settings import Settings
from mathcore.vectors import as_vector

FIXTURES = Path(__file__).parent / "fixtures" / "format1"
# Every tab of every page. A first tab goes by its lesson's id alone.
TABS = [
    f"{lesson.id}/{tab.id}" if index else lesson.id
    for lesson in LESSONS
    for index, tab in enumerate(lesson.tabs)
]


def opened(name, **changes):
    """The name is a lesson's id, or "lesson/tab"."""
    name, _, tab_id = name.partition("/")
    return replace(opening(find_lesson(LESSONS, name)), tab_id=tab_id, **changes)


def with_values(scene, values):
    for path, value in values.items():
        keys = (
            [int(k) if k.isdigit() else k for k in path.split(".")]
            if isinstance(path, str)
            else path
        )
        scene = fields.put(scene, tuple(keys), as_vector(value) if type(value) is tuple else value)
    return scene


def changed(name, values, **changes):
    """The opening scene with some values changed, such as {"player.position": (1, 2)}."""
    return opened(name, scene=with_values(opened(name).scene, values), **changes)


def lopsided(name, **changes):
    lesson, _, tab_id = name.partition("/")
    file = FIXTURES / f"{lesson}.json"
    if not file.exists():  # test_every_lesson.py asks for one; until then, the sweeps still run
        return replace(random_document(name, random.Random(name)), **changes)
    return replace(load(file, LESSONS).document, tab_id=tab_id, **changes)


def session_of(document, theme="light", scale=1.0, **options):
    return Session(LESSONS, Settings(theme, scale), deck=[Page(document)], **options)


def laid_out(session, size):
    session.size = size
    return compose(session, {}, {})


def tidy_number(rng):
    return round(rng.uniform(-9, 12), rng.choice([0, 0, 1, 2]))


def awkward_number(rng):
    return rng.choice([0, 0, 1, -1, 0.1, 5.004, 1e6, -1e6, 1e-9, 5e-324, rng.uniform(-9, 9)])


def random_value(kind, rng, number):
    match kind:
        case fields.Number(whole=True):
            return kind.clamp(kind.low + rng.randrange(200))
        case fields.Number():
            return kind.clamp(abs(number(rng)) if kind.low >= 0 else number(rng))
        case fields.Coordinates():
            return as_vector([part.clamp(number(rng)) for part in kind.parts[: len(kind.axes)]])
        case fields.Words():
            return f"{rng.choice(['Imp', 'Élodie <b>&', 'Bat'])} {rng.randrange(10**6)}"
        case fields.Flag():
            return rng.random() < 0.5
        case fields.Choice():
            return rng.choice(kind.options)
        case fields.Many():
            return tuple(random_value(kind.item, rng, number) for _ in range(rng.randrange(4)))
    if kind.optional:
        return None
    return kind.make(**{key: random_value(k, rng, number) for key, k in kind.fields.items()})


def random_document(name, rng, number=tidy_number):
    document = opened(
        name, mode=rng.choice(["rooted", "squared"]), y_axis=rng.choice(["up", "down"])
    )
    return replace(
        document, scene=random_value(fields.record_of(type(document.scene)), rng, number)
    )


def documents(name, count):
    rng = random.Random(name)
    yield from (opened(name), lopsided(name), lopsided(name, mode="squared"))
    yield from (random_document(name, rng) for _ in range(count))
