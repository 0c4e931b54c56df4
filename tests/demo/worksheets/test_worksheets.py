import json
import math
import re
import subprocess
from pathlib import Path
from unittest.mock import patch

import pytest

from demo.cli import main
from demo.lessons import LESSONS
from demo.render.shapes import Text
from demo.state.requests import Worksheet
from demo.worksheets.pages import question_pages
from demo.worksheets.questions import versions_of
from tests.demo.lessons.test_practice import numbers
from tests.driver import App
from tests.x11 import require


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pages_of(file):
    """As an independent reader sees them."""
    require("pdftotext")
    text = subprocess.run(["pdftotext", "-raw", file, "-"], capture_output=True, check=True).stdout
    return [" ".join(page.split()) for page in text.decode().split("\f")[:-1]]


def order_of(lessons, questions, versions=1):
    return Worksheet(path=Path("a.pdf"), lessons=lessons, scenes=(), questions=questions,
                     versions=versions, seed=7, paper="a4")  # fmt: skip


def test_a_seed_gives_the_same_file_and_another_seed_does_not():
    for name, seed in (("a", "7"), ("b", "7"), ("c", "8")):
        assert (
            main(["worksheet", "length", "-o", f"{name}.pdf", "--seed", seed, "--questions", "1"])
            == 0
        )
    a, b, c = (Path(f"{name}.pdf").read_bytes() for name in "abc")
    assert a == b != c and a.startswith(b"%PDF")


def test_the_key_answers_the_questions_of_each_version():
    words = ["distance", "-o", "out.pdf", "--versions", "2", "--questions", "3", "--seed", "41"]
    assert main(["worksheet", *words]) == 0
    sheet, key = " ".join(pages_of("out.pdf")), " ".join(pages_of("out-answers.pdf"))
    asked = [numbers(each) for each in re.findall(r"You are at (.*?) How far away", sheet)]
    answers = [numbers(each)[0] for each in re.findall(r"Answer: ((?:≈ )?\S+)", key)]
    assert len({*map(tuple, asked)}) == 6
    assert answers == [round(math.dist(each[:2], each[2:]), 2) for each in asked]
    for words in ("Name", "Version A, seed 41", "Version B, seed 41", "Page 1 of "):
        assert words in sheet
    assert "√" in key and "√" not in sheet and "import" not in sheet


def test_a_teachers_words_stay_text_and_the_notes_stay_off_the_sheet():
    question = r"Is **Zoë** <b>near</b> (a) \ {nb} [here](x)?"
    scene = {"lesson": "arena", "question": question, "notes": "Only for me"}
    Path("class").mkdir()
    Path("class/1.json").write_text(json.dumps(scene))
    Path("class/2.json").write_text('{"lesson": "bug-diagonal", "title": "Второй"}', "utf-8")
    assert main(["worksheet", "class", "-o", "out.pdf", "--paper", "letter"]) == 0
    sheet, key = " ".join(pages_of("out.pdf")), " ".join(pages_of("out-answers.pdf"))
    assert f"1. {question}" in sheet and "2. Второй" in sheet
    assert "Only for me" in key and "Only for me" not in sheet


def test_every_question_is_whole_on_its_page():
    lessons = [lesson for lesson in LESSONS if lesson.practice]
    (version,) = versions_of(order_of(lessons, len(lessons)))
    numbered = []
    for page in question_pages(version, "A title", (1000, 1294)):
        texts = [s for pane in page if pane.box.y == 0 for s in pane.shapes if type(s) is Text]
        here = [each.text for each in texts if re.fullmatch(r"\d+\.", each.text) and each.font.bold]
        diagrams = [pane.box for pane in page if pane.box.y]
        assert len(here) == len(diagrams) == sum(each.text == "Answer" for each in texts)
        assert all(box.bottom < 1294 - 60 for box in diagrams)
        numbered += here
    assert numbered == [f"{number}." for number in range(1, len(lessons) + 1)]


def test_versions_ask_like_questions_with_other_numbers():
    lessons = [lesson for lesson in LESSONS if lesson.id in ("pythagoras", "chase")]
    versions = list(versions_of(order_of(lessons, 6, versions=28)))
    assert [each.letter for each in versions[24:]] == ["Y", "Z", "AA", "AB"]
    a, b = ([each.wording for each in version.questions] for version in versions[:2])
    assert not {*a} & {*b}
    assert [re.sub(r"[−\d.]", "", each) for each in a] == [
        re.sub(r"[−\d.]", "", each) for each in b
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [("length --versions 101", "100"), ("length --questions 51", "50"),
     ("length --questions 0", "--questions"), ("length --seed x", "--seed"),
     ("lenght", "length"), ("bug-diagonal", "scene")],
)  # fmt: skip
def test_a_refusal_names_the_cause_and_writes_nothing(words, cause, capsys):
    assert main(["worksheet", *words.split(), "-o", "out.pdf"]) == 2
    assert cause in capsys.readouterr().err and not [*Path().glob("*.pdf")]


def test_the_dialog_writes_both_files_and_says_how_far_it_has_got():
    app, said = App("length"), set()
    app.press("Ctrl+P", "Tab", "Tab")
    app.type("1")
    app.press("Tab")
    app.type("2")
    with patch("pygame.display.update", lambda boxes: said.add(app.session.message)):
        app.press("Enter")
    assert "Writing version 2 of 2…" in said and "worksheet-answers.pdf" in app.text
    assert {file.name for file in Path().glob("*.pdf")} == {
        "worksheet.pdf",
        "worksheet-answers.pdf",
    }
