import json

import pytest

from demo.kit.marks import Ring, extent
from demo.render.shapes import Rect, Text
from demo.state.actions import Command, FlipSwitch, StartChallenge
from demo.state.conceal import steps_of
from tests.driver import App
from tests.pages import TABS, laid_out, marks_of, opened, session_of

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
    app.press("Tab", "Tab", "Tab")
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


@pytest.mark.parametrize("mode", ["rooted", "squared"])
@pytest.mark.parametrize("name", TABS)
def test_every_click_shows_something_new(name, mode):
    session = session_of(opened(name, mode=mode), hide_answers=True, presenting=True)
    before = None
    for revealed in range(len(steps_of(session.whole_figure())) + 1):
        session.page.revealed = revealed
        seen = [pane.shapes for pane in laid_out(session, (1024, 768)).panes]
        assert seen != before, revealed
        before = seen


@pytest.mark.parametrize("key", ["B", "."])
def test_a_clicker_blanks_the_screen_and_any_key_or_click_brings_it_back(folder, key):
    app = App.started(folder, "--present")
    app.press("PageDown")
    before = app.picture()
    for wake in (lambda: app.press(key), lambda: app.press("PageDown"), lambda: app.click((9, 9))):
        app.press(key)
        assert app.picture().getbbox() is None
        wake()
        assert app.picture() == before


def test_the_ready_class_starts_hidden_and_keeps_its_circles_in_view():
    app = App(size=(1024, 768))
    app.do(Command.EXAMPLES)
    app.press("F5")
    for number in range(1, 9):
        assert f"{number} of 8" in app.text and "= ?" in app.text and "Answer" not in app.text
        while app.session.figure().waiting:
            app.press("PageDown")
        rings = [mark for mark in marks_of(app.session.figure()) if isinstance(mark, Ring)]
        edges = [app.session.viewport.project(spot) for ring in rings for spot in extent(ring)]
        assert all(map(app.session.regions.canvas.holds, edges))
        app.press("PageDown")


def test_the_table_is_projected_if_the_scene_asks_for_it(tmp_path):
    enemies = [{"name": f"Orc {n}", "position": [n, 9 - n]} for n in range(1, 8)]
    file = tmp_path / "orcs.json"
    file.write_text(json.dumps({"lesson": "arena", "enemies": enemies, "hide_answers": True}))
    app = App.started(file, "--present")
    assert "hits you" not in app.text
    app.press("F2")
    app.click_control(FlipSwitch("Project the table of enemies in place of the working"))
    app.answer("OK")
    app.press("Ctrl+S")
    app = App.started(file, "--present")
    rows = [s.text for s in app.screen.panel.sheet.shapes if isinstance(s, Text)]
    assert "Orc 7 (7, 2)" in rows and "hits you" in app.text and "nearest" not in app.text
    app.press(*["PageDown"] * 3)
    assert "nearest" in app.text and not app.screen.panel.most


def has_grid_lines(app):
    return sum(isinstance(shape, Rect) for shape in app.screen.canvas.pane.backdrop) > 3


def test_a_hidden_leg_cannot_be_counted_off_the_grid(tmp_path):
    file = tmp_path / "leg.json"
    file.write_text('{"lesson": "pythagoras", "b": 12, "c": 13, "solve_for": "a"}')
    app = App.started(file, "--hide-answers")
    while "a = 5" not in app.text:
        assert not has_grid_lines(app) and not app.session.figure().marks[0].ruled[0]
        app.press("PageDown")
    assert has_grid_lines(app)
    app = App("distance")
    app.do(StartChallenge(0))
    assert not has_grid_lines(app)
