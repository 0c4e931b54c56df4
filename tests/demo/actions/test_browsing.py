"""The lists of folders and files in Open, Save and Export."""

import pytest

from demo.state.actions import ChoosePath, Command, FlipSwitch
from tests.driver import App


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / "home"
    (home / "Year 9").mkdir(parents=True)
    for name in ("10.json", "2.json", ".hidden.json", "photo.jpg", "Year 9/ship.json"):
        (home / name).write_text('{"lesson": "length"}')
    monkeypatch.chdir(home)
    return home


def listed(app):
    return [path.name for path, _ in app.session.dialog.browser.listed]


def test_open_lists_folders_then_scenes_and_offers_recent_ones_next_time(home):
    app = App.started()
    app.press("Ctrl+O")
    assert listed(app) == ["Year 9", "2.json", "10.json"]
    app.click_control(ChoosePath(home / "Year 9"))
    app.click_control(ChoosePath(home / "Year 9/ship.json"))
    assert app.session.page.source == home / "Year 9/ship.json" and not app.session.dialog
    app = App.started("arena")
    app.press("Ctrl+O")
    browser = app.session.dialog.browser
    assert (browser.folder, browser.recent) == (home / "Year 9", [home / "Year 9/ship.json"])


def test_a_folder_can_be_made_and_saved_into(home):
    app = App()
    app.press("Ctrl+S")
    app.click_control(Command.NEW_FOLDER)
    app.type("2.json")
    app.press("Enter")
    assert "could not be made" in app.session.dialog.error
    app.press("Ctrl+A")
    app.type("Monday")
    app.press("Enter", "Enter")
    assert (home / "Monday/arena.json").is_file()


def test_export_remembers_its_ticks_after_a_restart(home):
    app = App.started()
    app.press("Ctrl+E")
    app.click_control(FlipSwitch("Show the answers"))
    app.click_control(FlipSwitch("The diagram alone"))
    app.answer("SVG")
    app = App.started()
    app.press("Ctrl+E")
    form = app.session.dialog
    assert form.switches == {"Show the answers": False, "The diagram alone": True}
    assert (next(iter(form.buttons)), listed(app)) == ("SVG", ["Year 9", "arena.svg"])


def test_a_folder_that_has_gone_is_explained(home):
    app = App()
    app.press("Ctrl+O")
    (home / "Year 9").rename(home / "Year 10")
    app.click_control(ChoosePath(home / "Year 9"))
    assert "Year 9" in app.session.dialog.error and app.session.page.lesson.id == "arena"
