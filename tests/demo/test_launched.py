"""What the Windows launcher is given to show."""

from pathlib import Path

import platformdirs
import pytest

from demo import cli, launched
from demo.window.loop import Window


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "documents").mkdir()
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path / "documents")
    return tmp_path / "documents"


def failing(error):
    def fail(*arguments):
        raise error

    return fail


def test_a_window_that_closes_says_nothing_and_began_in_the_documents(documents, monkeypatch):
    monkeypatch.setattr(Window, "run", lambda window: None)
    assert launched.run([]) == (0, "")
    assert Path.cwd().samefile(documents)


def test_with_no_documents_it_begins_at_home(documents, tmp_path, monkeypatch):
    documents.rename(tmp_path / "home")
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    launched.run(["--version"])
    assert Path.cwd().samefile(tmp_path / "home")


def test_a_file_named_from_the_current_folder_is_found():
    Path("scene.json").write_text('{"lesson": "arena"}')
    status, report = launched.run(["explain", "scene.json"])
    assert status == 0 and report


def test_a_bad_argument():
    status, report = launched.run(["--nonsense"])
    assert status == 2 and report.startswith("Hypotenuse had to stop: ") and "--nonsense" in report


def test_an_error_at_the_start(config_folder, monkeypatch):
    monkeypatch.setattr(cli, "main", failing(ValueError("no good")))
    status, report = launched.run([])
    assert status == 1 and "no good" in report and str(config_folder / "error.txt") in report
    assert "Traceback" in (config_folder / "error.txt").read_text("utf-8")


def test_a_crash_in_the_window(monkeypatch):
    monkeypatch.setattr(Window, "run", failing(ValueError("no good")))
    status, report = launched.run([])
    assert status == 1 and "no good" in report and "hypotenuse: " not in report
