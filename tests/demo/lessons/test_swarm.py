import json
from functools import wraps

import pytest

from demo.cli import main
from demo.kit.blocks import Preset
from demo.lessons import swarm
from demo.lessons.swarm import field, race, timing
from demo.lessons.swarm.race import Neighbours, Results, Timing
from tests.driver import App
from tests.x11 import eventually


@pytest.fixture
def without_numpy(monkeypatch):
    caches = field.positions, swarm.search
    for each in caches:
        each.cache_clear()
    monkeypatch.setattr(field, "has_numpy", lambda: False)
    yield
    for each in caches:
        each.cache_clear()


def test_the_swarm_is_the_same_with_and_without_numpy(request):
    pytest.importorskip("numpy")
    fast = field.positions(7, 300, 12345).tolist()
    request.getfixturevalue("without_numpy")
    assert [list(point) for point in field.positions(7, 300, 12345)] == fast


def test_without_numpy_the_slider_stops_and_says_why(without_numpy):
    app = App("swarm")
    slider = next(control for control in app.screen.controls if control.slider)
    app.click((slider.box.right - 1, slider.box.center[1]))
    assert app.scene.count == 5000 and "does not have NumPy" in app.text


def test_the_mode_keys_switch_the_test_that_runs(monkeypatch):
    ran, searches = [], field.searches()
    swarm.search.cache_clear()
    for name in ("within", "within_rooted"):
        spy = wraps(getattr(searches, name))(lambda *args, name=name: ran.append(name) or [])
        monkeypatch.setattr(searches, name, spy)
    app = App("swarm")
    app.press("S")
    swarm.search.cache_clear()
    assert (ran[0], ran[-1]) == ("within_rooted", "within")


def test_the_code_follows_the_mode_until_a_contender_is_picked():
    app = App("swarm/contenders", size=(1280, 1200))
    assert "math.sqrt(" in app.text
    app.press("S")
    assert "math.sqrt(" not in app.text and "<= r2" in app.text
    app.click([c for c in app.screen.controls if isinstance(c.action, Preset)][2].box.center)
    app.press("R")
    assert "math.dist(" in app.text


def test_it_opens_moving_and_the_race_reports_from_another_process():
    app = App("swarm/contenders", size=(1280, 1200), races=True)
    try:
        eventually(lambda: app.send(seconds=0.02) or app.session.measured, seconds=90)
        assert app.scene.frame and "All found the same enemies" in app.text
        worker = app.window.background._process
        app.press("PageUp")
        assert worker.poll() is not None
    finally:
        app.window.background.stop()


def results_with(rooted, squared):
    timings = dict.fromkeys(race.NAMES, Timing(1, 1, 1)) | {
        "loop_rooted": rooted,
        "loop_squared": squared,
    }
    return Results(500, 9, True, timings, Neighbours(2000, 5, True, 1, 8))


@pytest.mark.parametrize(
    ("rooted", "squared", "wording"),
    [
        (Timing(3, 2.9, 3.1), Timing(2, 1.9, 2.1), "squared was 1.5× as fast as the root"),
        (Timing(1, 0.9, 1.1), Timing(2, 1.9, 2.1), "the root was 2.0× as fast as squared"),
        (Timing(2.5, 2, 3), Timing(2, 1.9, 2.1), "the root and squared were too close to call"),
        (Timing(2.04, 2.04, 2.04), Timing(2, 2, 2), "the root and squared were too close to call"),
    ],
)
def test_the_conclusion_is_worded_from_the_measurement(rooted, squared, wording):
    assert f"In a Python loop, {wording}." in race.conclusions(results_with(rooted, squared))[1]


def test_a_contender_that_finds_other_enemies_is_reported(monkeypatch):
    monkeypatch.setattr(race.contenders, "math_dist", lambda points, px, py, r: [0])
    monkeypatch.setattr(timing, "ROUNDS", 2)
    assert "different enemies" in race.conclusions(timing.run(race.Heat(1, 200, 30, 26, 8)))[0]


def test_bench(monkeypatch, capsys):
    monkeypatch.setattr(field, "MOST", 1000)
    assert main(["bench", "--json"]) == 0
    out, progress = capsys.readouterr()
    data = json.loads(out)
    assert [each["id"] for each in data["contenders"]] == race.entrants() and progress == ""
    assert data["agree"] and data["neighbours"]["agree"] and data["neighbours"]["agents"] == 2000
    assert main(["bench"]) == 0
    assert "Grid, building it first" in capsys.readouterr().out
