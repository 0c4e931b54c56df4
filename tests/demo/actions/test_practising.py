"""Generated questions in the window: levels, help, and what may not pass for an answer."""

import json
from itertools import pairwise

import pygame
import pytest
from pygame.event import Event

from demo.kit.blocks import Buttons
from demo.kit.challenges import Goal
from demo.kit.lesson import find_lesson
from demo.kit.marks import Ring
from demo.lessons import LESSONS
from demo.state.actions import Command, StartChallenge
from tests.demo.lessons.test_practice import solved, written
from tests.driver import App


def reply(app, off_by=0):
    answer = solved(app.session.page.lesson, app.session.attempt.challenge.prompt)
    app.type(written(answer + off_by if off_by else answer))
    app.press("Enter")


def test_another_follows_the_challenges_and_released_progress_is_kept(config_folder):
    config_folder.mkdir()
    done = ["distance/across-the-axis", "distance/five-slanted"]
    (config_folder / "settings.json").write_text(json.dumps({"format": 1, "solved": done}))
    app = App.started("distance")
    app.press("K")
    assert app.session.attempt.level == 1 and "Practice" in app.text
    for level in (1, 1, 1, 2, 2, 2, 3, 3, 3, 3):
        assert app.session.attempt.level == level
        reply(app)
        assert app.session.attempt.solved
        app.press("Enter")
    app = App.started("distance")
    app.press("L")
    assert "level 3" in app.text.lower() and app.session.settings.solved == set(done)


def test_a_wrong_answer_ends_the_run():
    app = App("length")
    app.press("P")
    for is_wrong_first in (False, False, True, False, False):
        if is_wrong_first:
            reply(app, off_by=1000)
        reply(app)
        app.press("Enter")
    assert app.session.attempt.level == 1
    reply(app)
    app.press("Enter")
    assert app.session.attempt.level == 2


def test_a_run_of_practice_changes_kind_and_repeats_no_triangle():
    app, asked = App("pythagoras"), []
    app.press("P")
    for _ in range(20):
        asked.append(app.session.attempt.challenge)
        app.do(Command.ANOTHER)
    triangles = [legs for each in asked for legs in each.triangles]
    assert len(triangles) == len(set(triangles)) == 20
    assert all(one.id != other.id for one, other in pairwise(asked))


def asked_about(lesson, kind):
    app = App(lesson)
    app.press("P")
    while app.session.attempt.challenge.id != kind:
        app.do(Command.ANOTHER)
    return app


def test_the_range_circle_waits_until_the_question_is_answered():
    app = asked_about("walls", "shield")
    conclusion = app.session.attempt.challenge.conclusion
    assert "Type yes or no." in app.text and conclusion not in app.text
    assert not any(isinstance(mark, Ring) for mark in app.session.figure().marks)
    reply(app)
    assert conclusion in app.text
    assert any(isinstance(mark, Ring) for mark in app.session.figure().marks)


def test_a_question_about_code_shows_only_its_own_code():
    app = asked_about("squared", "code")
    assert 'print("hit")' in app.text and "def can_hit" not in app.text


def test_help_comes_a_step_at_a_time_and_is_followed_by_fresh_numbers():
    app = App("distance")
    app.do(StartChallenge(0))
    answers = ["Δx = 6", "100", "d = 10"]
    seen = []
    while app.session.figure().waiting:
        app.click_control(Command.SHOW_A_STEP)
        seen.append(sum(each in app.text for each in answers))
    assert seen == sorted(seen) and {*seen} >= {1, 2, 3}
    app.press("Enter")
    attempt = app.session.attempt
    assert (attempt.level, attempt.is_helped, app.session.settings.solved) == (1, False, set())


@pytest.mark.parametrize(("typed", "is_right"), [("-3/5", True), ("-√9/5", True), ("3/5", False)])
def test_a_sum_is_an_answer(typed, is_right):
    app = App("direction")
    app.do(StartChallenge([c.id for c in app.session.page.lesson.challenges].index("x-part")))
    app.type(typed)
    app.press("Enter")
    assert app.session.attempt.solved == is_right


def answered(lesson, challenge, typed):
    app = App(lesson, size=(960, 600))
    app.do(StartChallenge([c.id for c in app.session.page.lesson.challenges].index(challenge)))
    app.send(Event(pygame.TEXTINPUT, text=typed))
    app.press("Enter")
    return app


@pytest.mark.parametrize(
    ("typed", "reply", "wrong_tries"),
    [
        ("d = 17 cm", "Solved", 0),
        ("289**0.5", "Solved", 0),
        ("d = 289 cm", "Take the root", 1),
        ("17 + 1/50", "That is close", 1),
        ("17°", "does not ask for degrees", 0),
        ("1·7", "write 1·7 as either 1.7 or 1*7", 0),
    ],
)
def test_only_a_wrong_answer_counts_as_a_wrong_try(typed, reply, wrong_tries):
    app = answered("arena", "how-far", typed)
    assert reply in app.text and app.session.attempt.wrong_tries == wrong_tries
    assert "Python needs" not in app.text


def test_a_caret_passes_with_a_word_about_python():
    text = answered("arena", "how-far", "289^0.5").text
    assert "Solved" in text and "Python needs **" in text


@pytest.mark.parametrize(
    ("lesson", "unit"), [("angles", "rad"), ("speed", "s"), ("lead", "s"), ("arcs", "cm")]
)
def test_a_challenge_takes_the_unit_that_it_asks_for(lesson, unit):
    challenges = find_lesson(LESSONS, lesson).challenges
    asked = next(each for each in challenges if not isinstance(each, Goal))
    assert "That is not it" in answered(lesson, asked.id, f"999 {unit}").text


@pytest.mark.parametrize(
    "lesson", [each for each in LESSONS if each.challenges], ids=lambda e: e.id
)
def test_no_button_sets_the_scene_during_a_challenge(lesson):
    app = App(lesson.id, size=(960, 600))
    for index, challenge in enumerate(lesson.challenges):
        app.do(StartChallenge(index))
        assert not any(isinstance(block, Buttons) for block in app.session.figure().panel)
        if isinstance(challenge, Goal):
            assert "PgDn" not in app.text


def test_a_drag_that_only_passes_through_the_goal_does_not_solve_it():
    app = App()
    app.press("K")
    app.hold(app.pixel((0, 2)), app.pixel((7, 2)))
    assert app.scene.player.position == (7, 2) and not app.session.attempt.solved
    app.press("Esc")
    app.drag(app.pixel((0, 2)), app.pixel((7, 2)))
    assert app.session.attempt.solved
    app.press("Enter")
    assert app.session.dialog is None and app.session.attempt.challenge.id == "how-far"
