"""The settings folders in fixtures/stored were written by versions 1.0 and 1.1. Never edit them."""

import json
import shutil
from pathlib import Path

import pytest

from demo.files.scene_files import serialise
from demo.lessons import LESSONS
from tests.driver import App

STORED = Path(__file__).parents[2] / "fixtures" / "stored"


def read(path):
    return json.loads(path.read_text("utf-8"))


@pytest.mark.parametrize("version", ["1.0", "1.1"])
def test_every_setting_and_solved_challenge_is_kept(version, config_folder):
    shutil.copytree(STORED / version, config_folder)
    before = read(config_folder / "settings.json")
    app = App.started()
    known = {each.progress_key(challenge) for each in LESSONS for challenge in each.challenges}
    assert (
        len(before["solved"]) > 20 and set(before["solved"]) == app.session.settings.solved & known
    )
    app.press("D", "D")  # this has the file written again
    after = read(config_folder / "settings.json")
    assert "games" in after and {key: after[key] for key in before} == before


def test_every_piece_of_unsaved_work_comes_back_whole(config_folder):
    shutil.copytree(STORED / "1.1", config_folder)
    session = App.started().session
    assert (session.page.ready_name, len(session.deck)) == ("3-archer", 8)
    pages = {(page.ready_name, page.lesson.id): page for page in session.all_pages}
    drafts = [read(file) for file in (STORED / "1.1" / "work").glob("draft-*.json")]
    assert len(drafts) == 37
    for draft in drafts:
        stored = json.loads(draft["scene"])
        now = json.loads(serialise(pages[draft["ready"], stored["lesson"]].set_up))
        assert {key: now[key] for key in stored} == stored
