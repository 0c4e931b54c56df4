from dataclasses import dataclass

import pytest

from demo.errors import InputError
from demo.files.scene_files import parse, serialise
from demo.kit import Figure, Lesson
from demo.kit.fields import record_of
from demo.kit.lesson import Tab


@dataclass(frozen=True)
class Scene:
    lives: int = 3
    shielded: bool = False


def draw(scene, view):
    return Figure("", "", marks=[], panel=[])


LESSONS = [
    Lesson(
        "test",
        "Test",
        group="",
        blurb="",
        opening=Scene(),
        tabs=[Tab(draw)],
        readings=lambda scene, view: [],
    )
]


def read(fields):
    return parse(f'{{"lesson": "test", {fields}}}'.encode(), LESSONS)


def test_whole_numbers_and_flags_come_back_as_they_were():
    document = read('"lives": -2, "shielded": true')
    assert repr(document.scene) == "Scene(lives=-2, shielded=True)"
    assert '"shielded": true' in serialise(document) and '"lives": -2,' in serialise(document)
    assert read('"shielded": "False"').scene.shielded is False


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ('"lives": 2.5', "whole number"),
        ('"lives": true', "a number"),
        ('"shielded": 1', "true or false"),
    ],
)
def test_the_wrong_kind_is_refused(fields, cause):
    with pytest.raises(InputError, match=cause):
        read(fields)


def test_a_field_of_an_unknown_kind_says_where_to_look():
    @dataclass
    class Odd:
        z: complex = 0

    with pytest.raises(TypeError, match=r"fields\.py"):
        record_of(Odd)
