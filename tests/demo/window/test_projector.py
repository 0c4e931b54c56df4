import json

import pytest

from demo.render.shapes import Text
from demo.state.conceal import steps_of
from tests.driver import App
from tests.pages import TABS, laid_out, opened, session_of

SCENE = {
    "lesson": "distance",
    "a": [1, 1],
    "b": [6, 13],
    "question": "How far is <b>Zoë's</b> den?",
    "notes": "Ask the back row first.",
    "hide_answers": True,
}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/1.json").write_text(json.dumps(SCENE))
    (tmp_path / "class/2.json").write_text('{"lesson": "length"}')
    return tmp_path / "class"


def test_a_clicker_alone_reveals_each_step_and_turns_the_page(folder):
    app = App.started(folder, "--present", size=(1024, 768))
    assert SCENE["question"] in app.text and "1 of 2" in app.text
    assert not app.screen.controls and "In your game" not in app.text
    seen = []
    while "1 of 2" in app.text:
        assert SCENE["notes"] not in app.text
        seen.append(("Δy = 12" in app.text, "169" in app.text, "d = 13" in app.text))
        app.press("PageDown")
    assert [sum(each) for each in seen][:: len(seen) - 1] == [0, 3] and seen == sorted(seen)
    assert "?" not in app.text.replace(app.session.figure().question, "")
    app.press("PageUp", "Esc")
    assert SCENE["notes"] in app.text and "In your game" in app.text


def test_the_picture_is_large(folder):
    app = App.started(folder, "--present", size=(1024, 768))
    assert app.pixel((1, 1))[1] - app.pixel((6, 13))[1] > 300


def test_the_teachers_words_are_edited_saved_and_undone(folder):
    app = App.started(folder / "2.json")
    app.press("F2", "Tab")
    app.type("Who is faster?")
    app.press("Tab")
    app.type("Private")
    app.press("Tab", "Space")
    app.answer(next(iter(app.session.dialog.buttons)))
    app.press("Ctrl+S")
    saved = json.loads((folder / "2.json").read_text())
    assert [saved[key] for key in ("question", "notes", "hide_answers")] == [
        "Who is faster?",
        "Private",
        True,
    ]
    assert app.session.figure().waiting
    app.press("Ctrl+Z")
    assert "Who is faster?" not in app.text and not app.session.figure().waiting


@pytest.mark.parametrize("name", TABS)
def test_every_step_is_in_view(name):
    session = session_of(opened(name), hide_answers=True, presenting=True)
    for revealed in (0, len(steps_of(session.page.document.figure()))):
        session.page.revealed = revealed
        for size in ((1024, 768), (1280, 720)):
            for pane in laid_out(session, size).panes[1:]:
                words = [shape for shape in pane.shapes if isinstance(shape, Text)]
                assert all(pane.box.y < each.baseline < pane.box.bottom for each in words)
