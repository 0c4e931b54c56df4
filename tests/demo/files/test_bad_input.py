"""Input that is wrong, odd or too long gets a message that names the cause."""

import os
import subprocess
import sys
import unicodedata
from xml.etree import ElementTree

import pytest

from demo.cli import main
from demo.errors import InputError
from demo.files.decks import load_deck
from demo.files.scene_files import load, parse, serialise
from demo.lessons import LESSONS
from demo.state import typed
from tests.driver import App
from tests.pages import opened
from tests.x11 import ROOT

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's file names and shell")


def refusal(text):
    with pytest.raises(InputError) as raised:
        parse(text.encode(), LESSONS)
    return str(raised.value)


@pytest.mark.parametrize("number", ["10³", "2⁵", "10⁻³", "1₂", "①", "1½", "1ᵉ3"])
def test_a_raised_or_decorated_digit_is_not_read_as_a_plain_one(number):
    assert "v[0] must be a number" in refusal(f'{{"lesson": "length", "v": ["{number}", 1]}}')


def test_lengths_are_checked_before_any_work_on_the_text(monkeypatch):
    monkeypatch.setattr(typed, "_PLAIN", None)
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: text[:200] == text and text)
    digits, accents = "9" * 50_000 + "x", "e" + "\u0301\u0316" * 100_000
    assert "400 characters or fewer" in refusal(f'{{"lesson": "length", "v": ["{digits}", 1]}}')
    assert "120 characters or fewer" in refusal(f'{{"lesson": "arena", "title": "{accents}"}}')


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('```json\n{"lesson": "length"}\n```', "Markdown fence"),
        ('{"lesson": "length"}\n```', "Markdown fence"),
        ('{"lesson":\u00a0"length"}', "no-break space (U+00A0)"),
        ('{"lesson":\u200b"length"}', "zero width space (U+200B)"),
        ('{"lesson": "length"，"v": [3, 4]}', "fullwidth comma (U+FF0C)"),
        ('{"lesson": "length", "v": [−3, 4]}', "minus sign (U+2212)"),
        ('{"lesson": "length", "v": (3, 4)}', "round bracket ("),
        ('{"lesson": "length\n}', "line break"),
    ],
)
def test_a_character_that_breaks_the_json_is_named(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("{“lesson”: “arena”}", "line 1, column 2: “"),
        ('{"lesson": “arena"}', "line 1, column 12: “"),
        ('{"lesson": „arena“}', "line 1, column 12: „"),
        ('{"lesson": "arena”}', "line 1, column 18: ”"),
        ('{"lesson”: "arena”}', "line 1, column 9: ”"),
        ('{"lesson": "arena”, "mode": "rooted"}', "line 1, column 18: ”"),
        ('{"lesson": "arena”, “mode": "rooted"}', "line 1, column 18: ”"),
        ('{\n"lesson": "arena”\n}', "line 2, column 17: ”"),
        (
            '{"lesson": "arena",\n"title": "Say “hi”, Jo”,\n"mode": "rooted"}',
            "line 2, column 23: ”",
        ),
    ],
)
def test_a_curly_quote_is_named_and_pointed_at(text, place):
    assert refusal(text).startswith(f"{place} is a curly quote")


def test_curly_quotes_inside_a_title_are_kept_and_not_blamed():
    start = '{"lesson": "arena", "title": "Say “hi”, to Jo’s imp"'
    assert parse(f"{start}}}".encode(), LESSONS).title == "Say “hi”, to Jo’s imp"
    assert "curly" not in refusal(f'{start}"mode": "rooted"}}')


@pytest.mark.parametrize(
    ("content", "remark"),
    [
        (b'{"lesson": "pythagoras", "a": 5, "c": 13}', 'write "solve_for": "b"'),
        (b'{"lesson": "speed", "time": 3}', 'write "solve_for": "speed"'),
        ('{"lesson": "arena", "title": "Лучник"}'.encode("cp1251"), "read as Windows-1252"),
    ],
)
def test_a_file_that_may_be_misread_opens_with_a_remark(tmp_path, capsys, content, remark):
    file = tmp_path / "a.json"
    file.write_bytes(content)
    assert main(["explain", str(file), "--json"]) == 0
    out, error = capsys.readouterr()
    assert remark in error and out.startswith("{") and remark in App.started(file).text


@pytest.mark.parametrize("name", ["pythagoras", "speed"])
def test_a_file_that_the_app_saved_needs_no_remark(tmp_path, name):
    (tmp_path / "a.json").write_text(serialise(opened(name)))
    assert load(tmp_path / "a.json", LESSONS).remarks == []


def test_a_folder_opens_what_notepad_saved_and_names_what_it_skips(tmp_path):
    for name in ("1.json", "2.json.txt", "10.json", "3.json.bak", "1.png"):
        (tmp_path / name).write_text('{"lesson": "arena"}')
    (tmp_path / "old.json").mkdir()
    pages, (remark,) = load_deck([tmp_path], LESSONS)
    assert [page.file_name for page in pages] == ["1.json", "2.json.txt", "10.json"]
    assert remark.endswith("skipped 3.json.bak and old.json.")


def test_a_wildcard_that_the_shell_left_alone_is_expanded(tmp_path, capsys):
    for name in ("10.json", "9.json"):
        (tmp_path / name).write_text('{"lesson": "arena"}')
    deck = App.started(tmp_path / "*.json").session.deck
    assert [page.file_name for page in deck] == ["9.json", "10.json"]
    assert main([str(tmp_path / "*.jsn")]) == 2 and "no file matches" in capsys.readouterr().err


def test_a_program_is_named_for_what_it_is(tmp_path, capsys):
    (tmp_path / "game.py").write_text("import pygame")
    assert main(["explain", str(tmp_path / "game.py")]) == 2
    assert "is a Python program" in capsys.readouterr().err


@on_linux
@pytest.mark.parametrize("name", [b"caf\xe9.json", b"caf\x01.json"])
def test_an_odd_file_name_is_shown_with_a_replacement_character(tmp_path, name):
    file = tmp_path / os.fsdecode(name)
    file.write_text('{"lesson": "arena"}')
    app = App.started(file)
    app.press("Right", "Ctrl+Shift+S", "Enter", "Up", "L")
    app.wait()
    assert "caf\ufffd.json" in app.text and "[7, 2]" in file.read_text()
    assert App.started().session.page.source == file
    assert main(["render", str(file), "-o", str(tmp_path / "a.svg")]) == 0
    assert ElementTree.parse(tmp_path / "a.svg").getroot()[0].text == "caf\ufffd.json"


@on_linux
@pytest.mark.parametrize("words", ["list >/dev/full", "list >&-", "--help >/dev/full"])
def test_output_that_cannot_be_written_gets_one_line(words):
    command = f'"{sys.executable}" -m demo {words}'
    result = subprocess.run(command, shell=True, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 2 and result.stderr.count("\n") == 1 and "output" in result.stderr
