"""Unsaved work comes back. To kill an app here is to stop sending it frames."""

import json
import random

import pygame
import pytest

from demo.cli import main
from demo.files import drafts
from demo.kit.blocks import OpenLesson
from demo.lessons.arena.scene import Scene
from demo.state.actions import Command, OpenDeckPage
from tests.driver import App, button, key_events, motion


@pytest.fixture
def store(config_folder):
    return config_folder / "work"


@pytest.fixture
def files(tmp_path):
    (tmp_path / "class").mkdir()
    for name in ("1.json", "2.json"):
        (tmp_path / "class" / name).write_text('{"lesson": "arena"}')
    return sorted((tmp_path / "class").iterdir())


def killed_after(*keys, opening=()):
    app = App.started(*opening)
    app.press(*keys)
    app.wait(2)
    return app


def test_it_returns_to_the_page_the_mode_and_every_edited_lesson():
    page = killed_after("Right", "S", "Q", "PageDown", "PageDown", "Right").session.page
    app = App.started()
    assert app.session.page.set_up == page.set_up and "Home resets the lesson" in app.text
    app.do(OpenLesson("arena"))
    assert app.scene.player.position == (7, 2) and "Δx² = 25" in app.text and "d² = 34" in app.text


def test_a_long_drag_keeps_the_edits_before_it_at_once_and_its_own_when_it_ends():
    app = App.started()
    app.press("N")
    start, middle, end = map(app.pixel, [(6, 2), (8, 4), (9, 4)])
    app.hold(start, middle)
    app.wait()
    app.send(motion(end, held=True))
    app.wait()
    kept = App.started().scene
    assert len(kept.enemies) == 4 and kept.player.position == (8, 4)
    app.send(button(pygame.MOUSEBUTTONUP, end))
    app.wait(0.25)
    assert App.started().scene.player.position == (9, 4)


def test_home_resets_a_lesson_for_good_and_undo_takes_that_back(store):
    app = App.started()
    app.fill_in("F2", "Mine")
    app.press("Right")
    app.wait()
    app = killed_after("Home")
    assert app.scene == Scene() and "Mine" not in app.text and not list(store.glob("draft-*"))
    app.press("Ctrl+Z")
    assert app.scene.player.position == (7, 2) and "Mine" in app.text


def test_quitting_asks_nothing_about_a_lesson_and_keeps_its_last_edit():
    app = App.started()
    app.press("Right", "Ctrl+Q")
    assert not app.window.is_open and App.started().scene.player.position == (7, 2)


@pytest.mark.parametrize("ending", [KeyboardInterrupt, IndexError])
def test_a_crash_or_ctrl_c_in_a_challenge_keeps_the_scene(ending, monkeypatch, config_folder):
    batches = [key_events("Up"), key_events("K") + key_events("Left")]

    def events():
        if not batches:
            raise ending
        return batches.pop(0)

    monkeypatch.setattr(pygame.event, "get", events)
    if ending is KeyboardInterrupt:
        assert main([]) == 130
    else:
        with pytest.raises(SystemExit, match="Your work is remembered"):
            main([])
        assert "IndexError" in (config_folder / "error.txt").read_text()
    assert App.started().scene.player.position == (6, 3)


def test_open_files_come_back_with_their_edits(files):
    killed_after("PageDown", "Right", opening=files)
    app = App.started()
    assert "2 of 2" in app.text and app.scene.player.position == (7, 2) and not app.session.dialog
    app.press("Ctrl+S")
    assert json.loads(files[1].read_text())["player"]["position"] == [7, 2]


def test_a_lesson_that_was_saved_comes_back_as_its_file(tmp_path):
    app = App.started()
    app.press("Right")
    app.fill_in("Ctrl+S", tmp_path / "mine")
    app.wait()
    app = App.started()
    assert (app.session.page.source, app.scene.player.position) == (tmp_path / "mine.json", (7, 2))
    app.do(OpenLesson("arena"))
    assert app.scene == Scene()


def test_edits_to_the_ready_class_come_back():
    app = App.started()
    app.do(Command.EXAMPLES)
    app.do(OpenDeckPage(2))
    app.press("Right")
    app.wait()
    again = App.started()
    assert "3 of 8" in again.text and again.scene.player.position == (7, 2)


@pytest.mark.parametrize(
    ("answer", "x", "is_offered_again"),
    [("Bring them back", 7, True), ("Not now", 6, True), ("Discard them", 6, False)],
)
def test_edits_are_offered_back_when_the_file_is_next_opened(files, answer, x, is_offered_again):
    killed_after("Right", opening=files[:1])
    app = App.started(files[0].parent)
    assert "You edited 1.json, and did not save." in app.text and app.scene == Scene()
    app.answer(answer)
    app.wait()
    assert app.scene.player.position.x == x
    app = App.started("dot")
    app.drop(files[0])
    assert bool(app.session.dialog) is is_offered_again


def test_edits_to_a_file_that_changed_meanwhile_do_not_overwrite_it(files):
    killed_after("Right", opening=files[:1])
    files[0].write_text('{"lesson": "arena", "title": "Theirs"}')
    app = App.started()
    app.press("Ctrl+S")
    assert app.scene.player.position == (7, 2) and "The file has changed" in app.text


def test_edits_outlive_their_file(files):
    killed_after("Right", opening=files)
    for file in files:
        file.unlink()
    app = App.started()
    assert len(app.session.deck) == 1 and "cannot be read" in app.text
    app.press("Ctrl+S")
    assert json.loads(files[0].read_text())["player"]["position"] == [7, 2]


@pytest.mark.parametrize(("answer", "x"), [("Keep for later", 7), ("Discard", 6)])
def test_the_answer_at_quitting_is_kept_to(files, answer, x):
    app = killed_after("Right", "Ctrl+Q", opening=files)
    app.answer(answer)
    app.window.keeper.keep(is_closing=True)
    again = App.started()
    assert (again.scene.player.position.x, again.session.dialog) == (x, None)


def test_two_windows_keep_both_edits_to_one_lesson():
    first = killed_after("Right")
    killed_after("Home", "Up")
    first.wait()
    app = App.started()
    assert app.scene.player.position == (6, 3)
    app.press("L")
    (item,) = app.session.dialog.groups["Other unsaved work"]
    app.do(item.action)
    assert app.scene.player.position == (7, 2)
    app.wait()
    again = App.started()
    assert [page.scene.player.position for page in again.session.all_pages[:2]] == [(7, 2), (6, 3)]


def test_the_store_stays_small(store, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 3)
    for steps in range(1, 8):
        app = App()  # a window that took up none of the earlier work
        app.press(*["Right"] * steps)
        app.wait(0.5)
    kept = drafts.read_drafts(app.session.lessons)
    assert [draft.kept.document.scene.player.position.x for draft in kept] == [13, 12, 11, 10]
    for _ in range(5):
        app.press("Up")
        app.wait(0.5)
    assert len(list(store.iterdir())) == 5


def spoiled(content, rng):
    record = json.loads(content)
    junk = rng.choice([None, 5, -1e300, "x", "\0", [], [[1]], {}, True, [["\ud800", 1, 2, 3]]])
    changed = json.dumps(record | {rng.choice(sorted(record)): junk}).encode()
    return rng.choice([b"", b"[]", b"\xff\xfe", b"[" * 9999, content[:-9], *[changed] * 12])


def test_a_damaged_store_never_stops_the_app(store, files):
    killed_after("Right", "PageDown", "Up", opening=files)
    whole, rng = {file: file.read_bytes() for file in store.iterdir()}, random.Random(1)
    for _ in range(40):
        for file in store.iterdir():
            file.unlink()
        for file, content in whole.items():
            file.write_bytes(spoiled(content, rng))
        app = App.started()
        app.press("Esc", "L", "Esc", "Right")
        app.wait(0.5)
        assert App.started().scene == app.scene


def test_a_damaged_draft_is_named_and_kept_aside(store):
    killed_after("Right")
    (draft,) = store.glob("draft-*")
    draft.write_text("{")
    assert "was damaged" in App.started().text and draft.with_suffix(".damaged").read_text() == "{"


def test_a_newer_store_is_left_alone(store):
    store.mkdir(parents=True)
    for name in ("draft-1.json", "place.json"):
        (store / name).write_text('{"format": 2}')
    killed_after("Right")
    assert {(store / name).read_text() for name in ("draft-1.json", "place.json")} == {
        '{"format": 2}'
    }


def test_an_unwritable_store_is_mentioned_and_then_quitting_asks(config_folder):
    config_folder.write_text("a file where the folder should be")
    app = killed_after("Right")
    assert "will not be remembered" in app.text
    app.press("Ctrl+Q")
    assert list(app.session.dialog.buttons) == ["Save", "Discard", "Cancel"]


def test_a_recovery_folder_from_the_first_release_still_opens(tmp_path):
    (tmp_path / "1-arena.json").write_text('{"format": 1, "lesson": "arena", "title": "Rescued"}')
    (tmp_path / "error.txt").write_text("Traceback")
    assert "Rescued" in App.started(tmp_path).text


def test_edits_come_back_to_a_file_that_now_holds_another_lesson(tmp_path):
    file = tmp_path / "mine.json"
    file.write_text('{"lesson": "arena", "tab": "aim"}')
    app = App.started(file)
    app.press("Right")
    app.wait()
    file.write_text('{"lesson": "length"}')
    app = App.started(file)
    app.answer("Bring them back")
    for key, lesson in [
        ("Home", "length"),
        ("Ctrl+Z", "arena"),
        ("Ctrl+Z", "length"),
        ("Ctrl+Y", "arena"),
    ]:
        app.press("Tab", key)
        assert app.session.page.lesson.id == lesson
    assert app.scene.player.position == (7, 2)
