from dataclasses import replace

import pytest

import mathcore
from demo.kit.blocks import OpenLesson, Working
from demo.kit.snippets import Code
from demo.lessons.bugs import PAGES
from demo.render.output.text import as_text
from mathcore import Vec2
from mathcore.for_the_app import mistakes
from tests.driver import App
from tests.pages import opened

# Each opening screen: wrong readings, right readings, and a change under which the bug hides.
OPENINGS = {
    "diagonal": ({"step": (5, 5), "distance": 7.07}, {"step": (3.54, 3.54)}, {"stick": 90}),
    "squared-range": ({"hit": False}, {"hit": True}, {"range": 1}),
    "zero-vector": ({"aim": None}, {"aim": (0, 0)}, {"frame": 59}),
    "aim-speed": ({"speed": 50}, {"velocity": (3, 4)}, {"target": Vec2(3, 4)}),
    "y-down": ({"angle": -45}, {"angle": 45}, {"target": Vec2(-4, 0)}),
    "int-position": ({"moved": (60, -120)}, {"moved": (90, -90)}, {"speed": 2}),
    "jitter": ({"position": 12}, {"position": 10}, {"target": 9}),
    "corner": ({"d": 30}, {"d": 47.43}, {"b_size": 10}),
    "tunnelling": ({"hit": False}, {"hit": True}, {"end": Vec2(9, 0)}),
    "degrees": ({"aim": (-0.448, 0.894)}, {"aim": (0, 1)}, {"angle": 0}),
    "long-turn": ({"turn": -340}, {"turn": 20}, {"target": 90}),
    "square-range": ({"hit": True}, {"hit": False, "distance": 5.66}, {"player": Vec2(5, 0)}),
}


def verdict(figure):
    return next(block for block in figure.panel if isinstance(block, Working)).verdict.text


def test_there_are_twelve_and_none_is_exported():
    assert [page.id for page in PAGES] == [f"bug-{name}" for name in OPENINGS]
    assert not set(mathcore.__all__) & set(dir(mistakes))


@pytest.mark.parametrize("name", OPENINGS)
def test_it_opens_on_the_symptom_and_says_when_the_bug_hides(name):
    wrong, right, hiding = OPENINGS[name]
    document = opened(f"bug-{name}")
    figure = document.figure()
    found = {(reading.of, reading.name): reading.value for reading in figure.readings}
    for side, expected in (("wrong", wrong), ("right", right)):
        for reading, value in expected.items():
            assert found[side, reading] == pytest.approx(value, abs=0.005)
    assert "disagree" in verdict(figure)
    listings = [block.lines for block in figure.panel if isinstance(block, Code)]
    assert [any(line.marked for line in lines) for lines in listings] == [True, True]
    hidden = replace(document, scene=replace(document.scene, **hiding))
    assert "Both agree" in verdict(hidden.figure())


def test_float_noise_does_not_part_two_distances_that_are_equal():
    document = opened("bug-corner")
    scene = replace(document.scene, a=Vec2(0.69, 0), b=Vec2(12.06, 3.1), b_size=10)
    assert "Both agree" in verdict(replace(document, scene=scene).figure())


def test_the_crash_page_shows_the_exception_and_jitter_its_shaking():
    assert "ZeroDivisionError: " in as_text(opened("bug-zero-vector").figure(), "")
    assert "9, 12, 9, 12" in as_text(opened("bug-jitter").figure(), "")


def test_a_moving_bug_replays_pauses_steps_and_links_to_its_lesson():
    app = App("bug-diagonal")
    app.press("Space")
    app.send(seconds=0.1)
    app.press("Space")
    app.send(seconds=0.1)
    app.press(".")
    assert app.scene.frame == 7
    app.click_control(OpenLesson("direction"))
    assert app.session.page.lesson.id == "direction"
