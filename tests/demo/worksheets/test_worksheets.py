import json
import math
import re
import subprocess
from pathlib import Path
from unittest.mock import patch

import pytest

from demo.cli import main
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


def test_a_seed_gives_the_same_file_and_another_seed_does_not():
    for name, seed in (("a", "7"), ("b", "7"), ("c", "8")):
        assert (
            main(["worksheet", "length", "-o", f"{name}.pdf", "--seed", seed, "--questions", "1"])
            == 0
        )
    a, b, c = (Path(f"{name}.pdf").read_bytes() for name in "abc")
    assert a == b != c and a.startswith(b"%PDF")


def test_the_key_answers_the_questions_of_each_version():
    words = ["distance", "-o", "out.pdf", "--versions", "2", "--questions", "1", "--seed", "40"]
    assert main(["worksheet", *words]) == 0
    sheet, key = " ".join(pages_of("out.pdf")), " ".join(pages_of("out-answers.pdf"))
    asked = [numbers(each) for each in re.findall(r"You are at (.*?) How far away", sheet)]
    answers = [numbers(each)[0] for each in re.findall(r"Answer: ((?:≈ )?\S+)", key)]
    assert len({*map(tuple, asked)}) == 2
    assert answers == [round(math.dist(each[:2], each[2:]), 2) for each in asked]
    for words in ("Name", "Version A, seed 40", "Version B, seed 40", "Page 1 of "):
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
    progress = {each for each in said if each.endswith("…")}
    assert progress == {"Writing version 1 of 2…", "Writing version 2 of 2…"}
    assert "worksheet-answers.pdf" in app.text
    assert {file.name for file in Path().glob("*.pdf")} == {
        "worksheet.pdf",
        "worksheet-answers.pdf",
    }
