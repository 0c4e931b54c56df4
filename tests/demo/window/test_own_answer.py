"""A teacher's own answer, units, names and line breaks, from the file to the screen."""

import json
from dataclasses import replace

import pytest

from demo.cli import main
from demo.errors import InputError
from demo.files.scene_files import parse, serialise
from demo.kit.blocks import OpenLesson
from demo.lessons import LESSONS
from demo.render.shapes import Text
from demo.state.focus import OnEntry
from tests.driver import App
from tests.pages import TABS, labels_of, opened

LADDER = {
    "lesson": "pythagoras",
    "question": "A ladder leans on a wall.\na) How far out is its foot?\n    print(2 * a)",
    "answer": "5.000",
    "units": "m",
    "names": {"knight": "Zoë"},
    "hide_answers": True,
    **{"b": 12, "c": 13, "solve_for": "a"},
}


@pytest.fixture
def ladder(tmp_path):
    (tmp_path / "ladder.json").write_text(json.dumps(LADDER))
    return tmp_path / "ladder.json"


def read(**keys):
    return parse(json.dumps({"lesson": "distance"} | keys).encode(), LESSONS)


def texts(app):
    panes = app.screen.panes + app.screen.overlays
    return {shape.text: shape for pane in panes for shape in pane.shapes if type(shape) is Text}


@pytest.mark.parametrize("options", [[], ["--present"]])
def test_the_answer_is_the_last_click(ladder, options):
    app = App.started(ladder, *options)
    assert "Lengths are in m." in app.text and "Zoë" in app.text and "13²" not in app.text
    for coming in ("13² − 12²", "169 − 144", "= 25", "√25 = 5", "Answer 5.000 m"):
        assert coming not in app.text and "5.000" not in app.text
        app.press("PageDown")
        assert coming in app.text
    app.press("PageUp")
    assert "5.000" not in app.text and "√25 = 5" in app.text
    app.press("PageDown", "PageDown")
    assert "This is the last page" in app.text


def test_a_hidden_answer_is_neither_explained_nor_exported(ladder, tmp_path, capsys):
    picture = tmp_path / "ladder.svg"
    for is_in_file, options, times in (
        (True, [], 0),
        (False, ["--hide-answers"], 0),
        (False, [], 1),
    ):
        ladder.write_text(json.dumps(LADDER | {"hide_answers": is_in_file}))
        assert main(["explain", str(ladder), *options]) == 0
        assert capsys.readouterr().out.count("5.000 m") == times
        assert main(["render", str(ladder), "-o", str(picture), *options]) == 0
        assert ("5.000 m" in picture.read_text(encoding="utf-8")) == bool(times)
        picture.unlink()


@pytest.mark.parametrize(
    ("answer", "shown"),
    [(13, "13 m"), ("≈ 5.66", "≈ 5.66 m"), ("4 s", "4 s"), ("Yes, by 2", "Yes, by 2"), ("", "")],
)
def test_only_a_bare_number_is_given_the_units(answer, shown):
    assert read(answer=answer, units="m").figure().answer == shown


def test_an_answer_says_when_its_scene_has_been_changed(ladder):
    app = App.started(ladder)
    app.press("H")
    app.fill_in("Enter", 20)
    assert "Answer, before the scene was changed 5.000 m" in app.text
    app.press("Ctrl+Z")
    assert "Answer 5.000 m" in app.text


@pytest.mark.parametrize("options", [[], ["--present"]])
def test_a_question_keeps_its_lines_and_its_code(ladder, options):
    seen = texts(App.started(ladder, *options))
    rows = [seen[line.strip()] for line in LADDER["question"].split("\n")]
    assert rows[0].baseline < rows[1].baseline < rows[2].baseline
    assert [row.font.mono for row in rows] == [False, False, True]


def test_a_question_of_too_many_lines_is_still_projected_whole(ladder):
    ladder.write_text(json.dumps(LADDER | {"question": "\n".join(map(str, range(100)))}))
    app = App.started(ladder, "--present")
    strip = app.screen.panes[2]
    assert "97 98 99" in app.text
    assert all(0 < s.baseline < strip.box.bottom for s in strip.shapes if type(s) is Text)


def test_everything_is_typed_remembered_saved_and_undone(tmp_path):
    app = App.started()
    app.do(OpenLesson("distance"))
    app.press("F2", "Tab")
    app.type("One")
    app.press("Ctrl+Enter")
    for text in ("Two", "7", "km"):
        app.type(text)
        app.press("Tab")
    app.answer("Name the characters…")
    app.press("Tab")
    app.type("Dragon")
    app.press("Enter", "Ctrl+Z")
    assert "Dragon" not in app.text and "Answer 7 km" in app.text
    app.press("Ctrl+Z")
    assert "km" not in app.text
    app.press("Ctrl+Y", "Ctrl+Y")
    app.wait(2)
    app = App.started()
    assert "Dragon (7, 4)" in app.text and "Answer 7 km" in app.text
    app.fill_in("Ctrl+S", tmp_path / "dragon.json")
    saved = json.loads((tmp_path / "dragon.json").read_text())
    expected = {"question": "One\nTwo", "answer": "7", "units": "km", "names": {"Enemy": "Dragon"}}
    assert saved.items() >= expected.items()


def test_a_long_question_is_whole_in_its_box_and_a_click_places_the_caret(ladder):
    question = f"Start {'and so on, ' * 50}finish."
    ladder.write_text(json.dumps(LADDER | {"question": question}))
    app = App.started(ladder)
    app.press("F2")
    assert question in " ".join(s.text for s in app.screen.dialog.sheet.shapes if type(s) is Text)
    box = next(each.box for each in app.screen.controls if each.focus == OnEntry(1))
    app.click(app.in_window((box.x + 4, box.y + 12)))
    app.type("Now ")
    app.press("Enter")
    assert "Now Start and" in app.text


@pytest.mark.parametrize("name", TABS)
def test_every_character_can_be_renamed_and_saved(name):
    plain = opened(name)
    roles = plain.roles([plain.tab])
    names = tuple(sorted((role, f"Zed{index}") for index, role in enumerate(roles)))
    document = parse(serialise(replace(plain, names=names)).encode(), LESSONS)
    labels = str(labels_of(document.figure()))
    assert document.names == names and all(own in labels for _, own in names)
    assert [each.of for each in document.readings()] == [each.of for each in plain.readings()]


def test_a_name_takes_its_place_in_the_question():
    figure = read(names={"you": "Ada", "enemy": r"Bo\1"}).figure()
    assert figure.question == r"How far away is Bo\1?"
    assert "Ada plays the part of “You”." in figure.panel[-1].phrase.text


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"names": {"enemi": "Bo"}}, 'did you mean "enemy"'),
        ({"names": ["Bo"]}, 'an object like {"You": "Ada"}'),
        ({"names": {"you": "o" * 41}}, "names.you must be 40 characters or fewer"),
        ({"lesson": "cross", "names": {"u": "Bo"}}, "no characters to name"),
        ({"answer": "5" * 201}, "answer must be 200 characters or fewer"),
        ({"units": "m" * 21}, "units must be 20 characters or fewer"),
        ({"show_table": True}, 'unknown key "show_table"'),
    ],
)
def test_a_bad_key_is_refused_with_its_cure(keys, said):
    with pytest.raises(InputError) as refusal:
        read(**keys)
    assert said in str(refusal.value)
