import errno
import json
import os
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demo.errors import InputError
from demo.files.decks import load_deck
from demo.files.scene_files import load, parse, save, serialise
from demo.lessons import LESSONS
from tests.driver import IDS
from tests.pages import awkward_number, lopsided, opened, random_document

CLEAN = """{"lesson": "arena", "y_axis": "down",
 "player": {"position": [6, -2.5]},
 "enemies": [{"name": "Élodie", "position": [2, 5], "range": 5}]}"""


def read(text):
    return parse(text if isinstance(text, bytes) else text.encode(), LESSONS)


def arena(fields):
    return f'{{"lesson": "arena", {fields}}}'


@pytest.mark.parametrize("name", IDS)
def test_every_scene_comes_back_exactly(name):
    rng = random.Random(name)
    documents = [
        opened(name),
        lopsided(name),
        *(random_document(name, rng, awkward_number) for _ in range(30)),
    ]
    for document in documents:
        titled = replace(document, title='Ünï "<b>" \\ 数')
        assert read(serialise(titled)) == titled
    assert json.loads(serialise(opened(name)))["format"] == 1


@pytest.mark.parametrize("name", IDS)
def test_only_the_lesson_is_required(name):
    assert read(f'{{"lesson": "{name}"}}') == opened(name)


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(e) for e in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace('"y_axis": "down"', '" Y Axis ": " DOWN"').replace("arena", "Arena "),
        CLEAN.replace("[6, -2.5]", '["6", " −2,5"]'),
        CLEAN.replace("[6, -2.5]", '{"Y": -2.5, "x": 6}'),
        CLEAN.replace("É", " E\u0301"),
    ],
)
def test_files_as_people_save_them(saved):
    document = read(saved)
    assert document == read(CLEAN)
    assert (document.scene.player.position, document.scene.player.range) == ((6, -2.5), 4.5)
    assert (document.scene.enemies[0].name, document.y_axis) == ("Élodie", "down")


def test_missing_and_repeated_names_are_numbered():
    names = ["Imp", "imp", "Imp 2", "", "Player"]
    enemies = json.dumps([*({"name": name} for name in names), {}])
    found = [enemy.name for enemy in read(arena(f'"enemies": {enemies}')).scene.enemies]
    assert found == ["Imp", "imp 3", "Imp 2", "Enemy", "Player 2", "Enemy 2"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (arena('"enemies": [{}, {"range": -5}]'), "enemies[1].range must be 0 or more, got -5"),
        ('{"lesson": "arena",\n "title" "x"}', "line 2, column 10"),
        ('{"lesson": "arena",}', "remove the comma"),
        ("{'lesson': 'arena'}", "double quotes"),
        (arena('"player": {"rnage": 1}'), 'unknown key "rnage" in player; did you mean "range"?'),
        ('{"leson": "arena"}', 'did you mean "lesson"?'),
        ('{"lesson": "arnea"}', 'did you mean "arena"?'),
        (arena('"mode": "sqaured"'), 'did you mean "squared"?'),
        ('{"format": 2, "pages": []}', "format 2 is newer"),
        (
            arena('"player": {"range": NaN}'),
            "player.range must be a number from 0 to 1,000,000, got NaN",
        ),
        (arena('"player": {"range": true}'), "player.range must be a number, got true"),
        (arena('"player": {"range": 1, "Range": 1}'), "player.range is given twice"),
        (arena('"player": {"position": [1, 2, 3]}'), "like [x, y], got a list of 3"),
        (arena('"player": {"position": {"x": 1}}'), 'player.position has no "y"'),
        (
            arena(f'"player": {{"position": [1, {"9" * 5000}]}}'),
            "position[1] must be 1,000,000 or less",
        ),
        (arena(f'"enemies": [{"{}," * 100}{{}}]'), "at most 100, got 101"),
        (arena(f'"enemies": [{{"name": "{"n" * 41}"}}]'), "40 characters or fewer"),
        (arena('"title": "\\ud800"'), "U+D800"),
        (arena('"selected": "Archr"'), 'did you mean "archer"?'),
        ("[" * 500_000, "nest"),
        (" " * 2_000_000, "1 MB"),
        ("", "empty"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_file_names_the_file_the_place_and_the_cure(tmp_path, text, message):
    (tmp_path / "class.json").write_text(text)
    with pytest.raises(InputError) as refusal:
        load(tmp_path / "class.json", LESSONS)
    assert message in str(refusal.value) and "class.json" in str(refusal.value)


KEYS = sorted({key for name in IDS for key in json.loads(serialise(opened(name)))})
keys = st.sampled_from([*KEYS, "position", "range", "name", "x", "y"]) | st.text(max_size=3)
values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=6,
)


@pytest.mark.parametrize("name", IDS)
@settings(max_examples=25)
@given(data=st.data())
def test_any_json_gives_a_scene_or_a_clean_refusal(name, data):
    scene = json.loads(serialise(lopsided(name)))
    scene[data.draw(st.sampled_from(sorted(scene)))] = data.draw(values)
    for content in (scene, data.draw(values)):
        try:
            document = read(json.dumps(content))
        except InputError as refusal:
            assert str(refusal).isprintable()
        else:
            assert read(serialise(document)) == document and document.figure().marks


def test_a_folder_is_a_deck_in_natural_order(tmp_path):
    for name in ["10 end.json", "2 b.JSON", "2 A.json", ".hidden.json", "notes.txt"]:
        (tmp_path / name).write_text(CLEAN)
    pages = load_deck([tmp_path], LESSONS).pages
    assert [page.source.name for page in pages] == ["2 A.json", "2 b.JSON", "10 end.json"]


@pytest.mark.parametrize(
    ("call", "code", "why"),
    [("fsync", errno.ENOSPC, "disk is full"), ("replace", errno.EACCES, "no permission")],
)
def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch, call, code, why):
    def fail(*args):
        raise OSError(code, "refused")

    (tmp_path / "old.json").write_text("precious")
    monkeypatch.setattr(os, call, fail)
    with pytest.raises(InputError, match=why):
        save(tmp_path / "old.json", opened("arena"))
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("old.json", "precious")
    ]
