"""The docs' examples run, and their lists are complete."""

import re
import shlex
import sys
import types

import pygame
import pytest

import mathcore
from demo.cli import main
from demo.files.scene_files import parse, serialise
from demo.lessons import LESSONS
from demo.lessons.swarm import field
from demo.state.page import opening
from demo.state.shortcuts import LISTINGS
from tests.pages import laid_out, session_of
from tests.x11 import ROOT

DOCS = ROOT / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def examples(name, language):
    found = re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)
    assert found
    return found


def run(source, monkeypatch):
    module = types.ModuleType("example")
    monkeypatch.setitem(sys.modules, "example", module)
    exec(source, vars(module))
    return module


def test_the_mathcore_examples_and_the_game(monkeypatch):
    frames = iter([[]] * 60 + [[pygame.event.Event(pygame.QUIT)]])
    monkeypatch.setattr(pygame.event, "get", lambda: next(frames))
    monkeypatch.setattr(pygame.time, "Clock", lambda: types.SimpleNamespace(tick=lambda rate: 50))
    *_, game = [run(source, monkeypatch) for source in examples("mathcore", "python")]
    assert game.attacking and 84 <= mathcore.distance(game.enemy, (400, 300)) <= 90


def test_the_example_lesson(monkeypatch):
    lesson = run(examples("architecture", "python")[0], monkeypatch).LESSON
    document = opening(lesson)
    assert [reading.value for reading in document.figure().readings] == [(4, 3)]
    assert len(laid_out(session_of(document), (960, 600)).canvas.handles) == 2
    assert parse(serialise(document).encode(), [lesson]) == document


@pytest.mark.parametrize("name", ["controls", "teaching"])
def test_the_commands(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(field, "MOST", 500)
    for command in "".join(examples(name, "sh")).splitlines():
        assert main(shlex.split(command)[1:]) == 0


def test_the_scene_file():
    assert (
        parse(examples("scene-files", "json")[0].encode(), LESSONS).title == "Can the archer reach?"
    )


def test_nothing_is_left_out():
    assert [
        name for name in mathcore.__all__ if not re.search(rf"`{name}[(`]", page("mathcore"))
    ] == []
    keys = [command.keys[0] for command in LISTINGS.values() if command.keys]
    assert [key for key in keys if f"`{key}`" not in page("controls")] == []
    for lesson in LESSONS:
        row = re.search(rf"^\| `{lesson.id}` \|(.*)", page("scene-files"), re.MULTILINE)[1]
        assert re.findall(r"`(\w+)`", row) == list(vars(lesson.opening))
        assert f"pictures/{lesson.id}.webp" in page("tour")


def test_links_lead_somewhere_and_the_pictures_are_small():
    linked = {
        (file.parent / target).resolve()
        for file in [ROOT / "README.md", *DOCS.glob("*.md")]
        for target in re.findall(r"\]\(([^)#]+)[^)]*\)", file.read_text("utf-8"))
    }
    pictures = {file.resolve() for file in (DOCS / "pictures").iterdir()}
    assert all(file.exists() for file in linked) and pictures <= linked
    assert sum(file.stat().st_size for file in pictures) < 3_000_000
