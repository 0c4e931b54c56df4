"""What the learner sees, from the broken scene to the frozen case."""

import math
import subprocess
import sys

import pytest

from demo.actions import perform
from demo.kit.marks import Segment
from demo.lessons import LESSONS
from demo.missions import missions
from demo.missions.marking.judge import cases_of
from demo.missions.messages import Mistake, Report
from demo.state.actions import Command, OpenMission
from demo.state.session import Session
from demo.state.settings import Settings
from tests.driver import App, key_events, motion
from tests.pages import laid_out
from tests.x11 import ROOT, eventually

REAL_POPEN = subprocess.Popen


@pytest.mark.parametrize("name", missions())
def test_the_scene_plays_differently_once_the_function_is_right(name, at_mission):
    app = at_mission(name)

    def film():
        frames = []
        for _ in range(40):
            app.window.desk_runner.pass_time(0.05, set())
            app.window.desk_runner.reply.result(60)
            frames.append(app.session.desk.picture)
        assert not app.session.desk.crash
        return frames

    app.play()
    broken = film()
    assert missions()[name].problem in app.text
    app.write(missions()[name].solution)
    assert sum(one != other for one, other in zip(broken, film(), strict=True)) > 10
    assert missions()[name].success in app.text


def test_a_verdict_is_not_claimed_for_code_that_has_changed_since(at_mission):
    app = at_mission("offset")
    app.write(missions()["offset"].solution)
    assert "It works." in app.text
    app.type("(")
    assert "It works." not in app.text and "It worked before you changed it." in app.text
    app.press("Ctrl+Enter")
    app.play(3)
    assert "is not right yet" in app.text and "before you changed it" not in app.text
    app.type(")")
    assert "That was before you changed it." in app.text


def test_a_wrong_answer_is_played_first_and_then_frozen_beside_the_right_one(at_mission):
    app = at_mission("offset")
    app.write("def offset(a, b):\n    step = a - b\n    return step")
    app.play(2)
    assert "The compass says" in app.text and "backwards" not in app.text
    app.play(1.2)
    assert "exactly backwards" in app.text and "a - b (−200, −150)" in app.text
    arrows = {m.label.text: m.b for m in app.session.desk.shown.marks if isinstance(m, Segment)}
    assert arrows == {"yours: (−200, −150)": (150, 100), "should be (200, 150)": (550, 400)}
    app.click((300, 300))
    assert "The compass says" in app.text
    app.press("Enter", "X")
    assert "a - b (−200, −150)" not in app.text  # those values were of other code


def test_the_knight_follows_the_mouse_and_then_the_keys(at_mission):
    app = at_mission("touching")
    app.play(0.2)
    viewport = app.session.desk.viewport(app.session.regions.canvas)
    app.send(motion(viewport.project((200, 300))))
    app.play(1)
    assert math.dist(app.session.desk.picture.marks[-1].at, (200, 300)) < 1
    app.press("Esc")
    app.send(key_events("Up")[0])
    app.play(2)
    assert app.session.desk.picture.marks[-1].at == pytest.approx((200, 30))


@pytest.mark.parametrize("name", missions())
def test_any_case_can_be_frozen_on_and_opened_in_its_lesson(name):
    mission, session = missions()[name], Session(LESSONS, Settings())
    for group in (mission.ordinary, *mission.awkward):
        for index, case in enumerate(cases_of(group)[:9:2]):
            right = mission.right(*case)
            yours = [
                None,
                not right if isinstance(right, bool) else right * [-1, 0, 1e90][index % 3],
            ]
            perform(session, OpenMission(name))
            session.desk.report = Report("wrong", 0, Mistake(None, "No."), case, yours[index > 0])
            session.desk.is_frozen = True
            labels = [each.label.text for each in laid_out(session, (960, 600)).canvas.labels]
            assert any(text.startswith("should be") for text in labels), case
        perform(session, Command.MISSION_LESSON)
        assert laid_out(session, (960, 600)) and session.page.lesson.id in mission.lesson


def test_the_lesson_opens_on_the_same_numbers_and_leaves_the_learners_own_alone(at_mission):
    app = at_mission("distance")
    app.click_control(Command.MISSION_LESSON)
    assert "(380, 320)" in app.text and "√40000 = 200" in app.text
    assert not app.session.own_page.unsaved
    app.press("Esc")
    assert "Mission 2" in app.text


def test_a_lesson_leads_to_its_own_mission():
    app = App("collision")
    app.click_control(Command.MISSIONS)
    app.window.desk_runner.stop()
    assert "Mission 5" in app.text


def test_an_endless_loop_leaves_the_window_answering_and_no_process_behind(at_mission):
    app = at_mission("offset")
    app.press("Ctrl+A")
    app.session.text_box.insert("while True: pass")
    app.press("Ctrl+Enter")
    process = app.window.desk_runner._runner.process
    app.type("  # typed")
    assert "Running…" in app.text and "# typed" in app.text
    app.play()
    assert "Line 1: Your code was still running" in app.text
    app.press("Ctrl+Enter")
    second = app.window.desk_runner._runner.process
    app.do(Command.TOUR)
    assert process.poll() is not None and second.poll() is not None


def test_a_worker_and_all_that_it_started_end_when_the_app_is_closed(at_mission, tmp_path):
    beat = tmp_path / "beat"
    child = (
        f"import time\nfor _ in range(600): open({str(beat)!r}, 'a').write('.'); time.sleep(0.02)"
    )
    app = at_mission("offset")
    app.write(f"import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', {child!r}])")
    eventually(beat.exists)
    app.window.desk_runner.stop()
    sizes = []
    eventually(lambda: sizes.append(beat.stat().st_size) or sizes[-10:].count(sizes[-1]) == 10)
    assert sizes[-1] < 600


def test_a_worker_ends_by_itself_when_the_app_is_killed():
    command = [sys.executable, "-m", "demo.missions.worker"]
    assert (
        subprocess.run(command, input=b"", capture_output=True, cwd=ROOT, timeout=60).stdout == b""
    )


def test_if_python_cannot_be_started_it_says_so_and_the_next_run_works(
    at_mission, no_new_processes
):
    app = at_mission("distance")
    app.write(missions()["distance"].solution)
    assert "could not start Python to run the code: Out of memory." in app.text
    assert "Running" not in app.text and app.session.desk.report is None
    app.play(0.1)
    tries = no_new_processes.call_count
    app.play(1)
    assert no_new_processes.call_count == tries

    no_new_processes.side_effect = REAL_POPEN
    app.press("Ctrl+Enter")
    app.play()
    assert app.session.desk.report.grade == "right"


def test_a_game_that_could_not_be_started_names_the_button_that_starts_it(no_new_processes):
    app = App()
    app.press("Ctrl+G")
    assert "could not start Python" in app.text and "Press Restart to play." in app.text
