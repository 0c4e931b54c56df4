import json
import math
import re
import subprocess
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest

from demo import __version__
from demo.cli import main
from demo.kit.practice import saying
from demo.state.actions import OpenFiles, PickOption
from tests.demo.lessons.test_practice import numbers
from tests.demo.worksheets.made_up import lesson_of, practice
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


def test_the_key_answers_the_questions_of_each_version(monkeypatch):
    def deal(dice):
        return replace(lesson.opening, a=(at := dice.point()), b=at + dice.legs())

    ask = practice(lambda s: saying("From {} to {}?", s.a, s.b), deal)
    lesson = lesson_of(replace(ask, answer=lambda s: math.dist(s.a, s.b)))
    monkeypatch.setattr("demo.commands.worksheet.LESSONS", [lesson])
    words = ["distance", "-o", "out.pdf", "--versions", "2", "--questions", "3", "--seed", "41"]
    assert main(["worksheet", *words, "--title", "Year 9"]) == 0
    sheet, key = " ".join(pages_of("out.pdf")), " ".join(pages_of("out-answers.pdf"))
    asked = [numbers(each) for each in re.findall(r"From (.*?)\?", sheet)]
    wanted = [round(math.dist(each[:2], each[2:]), 2) for each in asked]
    assert len({*map(tuple, asked)}) == 6
    grid = re.match(r"Year 9: answers Question 1 2 3 (Version A .*?) Working", key)[1]
    assert numbers(grid) == wanted
    assert [numbers(each)[0] for each in re.findall(r"Answer: ((?:≈ )?\S+)", key)] == wanted
    for words in ("Year 9", "Name", f"Version B, seed 41, Hypotenuse {__version__}", "Page 1 of 1"):
        assert words in sheet
    assert f"Seed 41, Hypotenuse {__version__}" in key
    assert "√" in key and "√" not in sheet


def test_geometrys_symbols_print_and_a_letter_that_cannot_is_named(capsys):
    question = "In △ABC, ∠C = 90° ⊥ ∥ ≅ ∴\na) Find AB."
    Path("a.json").write_text(json.dumps({"lesson": "pythagoras", "question": question}))
    assert main(["worksheet", "a.json", "-o", "out.pdf"]) == 0
    assert " ".join(question.split()) in pages_of("out.pdf")[0]
    assert "cannot" not in capsys.readouterr().out
    assert main(["worksheet", "a.json", "-o", "out.pdf", "--title", "中"]) == 0
    assert "cannot draw 中 (U+4E2D), so it is printed as a box." in capsys.readouterr().out


def test_lessons_and_scenes_share_a_sheet():
    Path("a.json").write_text('{"lesson": "arena", "question": "Who wins?"}')
    assert main(["worksheet", "a.json", "length", "-o", "out.pdf", "--questions", "2"]) == 0
    assert "3. Who wins?" in pages_of("out.pdf")[0]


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
     (f"length --title {'x' * 81}", "80"), ("lenght", "length"), ("bug-diagonal", "scene")],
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
    progress = {each for each in said if each.startswith("Writing version")}
    assert progress == {"Writing version 1 of 2…", "Writing version 2 of 2…"}
    assert "worksheet-answers.pdf" in app.text
    assert {file.name for file in Path().glob("*.pdf")} == {
        "worksheet.pdf",
        "worksheet-answers.pdf",
    }


def test_the_dialog_offers_a_title_a_level_and_a_layout_and_adds_lessons_to_a_class(monkeypatch):
    asked = []
    monkeypatch.setattr("demo.worksheets.write_worksheet", lambda order: asked.append(order) or [])
    Path("a.json").write_text('{"lesson": "pythagoras"}')
    app = App("length", (960, 600))
    app.do(OpenFiles((Path("a.json"),)))
    app.press("Ctrl+P", "Tab")
    app.type("Pythagoras")
    app.press(*["Tab"] * 4)
    app.type("Year 9")
    app.click_control(PickOption("level", "2"))
    app.click_control(PickOption("layout", "large"))
    app.press("Enter")
    (order,) = asked
    assert (order.title, order.level, order.layout) == ("Year 9", "2", "large")
    assert [lesson.id for lesson in order.lessons] == ["pythagoras"] and len(order.scenes) == 1
    app.press("Ctrl+P", "Enter")
    assert (asked[1].level, asked[1].layout, asked[1].lessons) == ("2", "large", [])


def test_a_second_sheet_starts_from_the_lessons_of_the_first(monkeypatch):
    asked = []
    monkeypatch.setattr("demo.worksheets.write_worksheet", lambda order: asked.append(order) or [])
    app = App("length")
    app.press("Ctrl+P", "Tab")
    app.type("Pythagoras, Distance")
    app.press("Enter", "Ctrl+P", "Enter")
    assert [lesson.id for lesson in asked[1].lessons] == ["pythagoras", "distance"]


def test_the_key_works_out_all_three_distances_of_who_is_nearest():
    assert main(["worksheet", "arena", "-o", "out.pdf", "--questions", "5", "--level", "2"]) == 0
    key = " ".join(pages_of("out-answers.pdf"))
    working = re.search(r"Who is nearest to the player\? (.*?) The smallest wins", key)[1]
    sums = re.findall(r"(\d+)\)?² \+ \(?−?(\d+)\)?² = (\d+) for the", working)
    assert [int(a) ** 2 + int(b) ** 2 == int(total) for a, b, total in sums] == [True] * 3
    assert "range" not in working
