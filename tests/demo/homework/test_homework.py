"""Homework from end to end: it is set, done, handed in and read."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from demo.cli import main
from demo.homework import storing
from demo.homework.results import read_results
from demo.homework.work import Written, fresh_work
from demo.lessons import LESSONS
from demo.state.actions import (
    Command,
    FlipSwitch,
    OpenQuestion,
    PressButton,
    ProjectQuestion,
    ShowPupil,
)
from demo.state.answers import answer_text
from tests.driver import App, motion

# These are in format 1, and every later version must read them.
STORED = Path(__file__).parents[2] / "fixtures" / "homework1"
TRIG = next(each.title for each in LESSONS if each.id == "trig")
NO_ROOT = "def distance(a, b):\n    return (b.x - a.x) ** 2 + (b.y - a.y) ** 2\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def handed_in():
    """Zoë is right, Ben forgets the root once and skips one, and =Cy never gets the first."""
    return Path(shutil.copytree(STORED / "handed-in", "handed-in"))


def set_homework(*words):
    assert main(["homework", *words, "-o", "week.homework"]) == 0
    return storing.read_homework(Path("week.homework"), LESSONS)


def started_as(name, file="week.homework"):
    app = App.started(file)
    app.type(name)
    app.press("Enter")
    return app


def answer(app, text=None):
    app.type(text or answer_text(app.session.attempt.challenge))
    app.press("Enter")


def edit(path, change):
    data = json.loads(path.read_text("utf-8"))
    change(data)
    path.write_text(json.dumps(data), "utf-8")


def test_the_file_holds_only_what_was_chosen():
    set_homework(
        "distance", "mission/distance", "Mission Sword", "--questions", "4", "--level", "2"
    )
    data = json.loads(Path("week.homework").read_text())
    assert data.keys() == {
        "format",
        "kind",
        "version",
        "id",
        "title",
        "topics",
        "level",
        "questions",
    }
    assert data["topics"] == ["distance", "mission/distance", "mission/in_range"]
    assert (data["level"], data["questions"]) == ("2", 4)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["distnace"], 'did you mean "distance"'),
        (["mission/walks"], 'did you mean "walk"'),
        (["bug-jitter"], "has no questions"),
        (["distance", "--questions", "51"], "--questions"),
        (["distance", "--title", "x" * 81], "80 characters"),
    ],
)
def test_a_bad_choice_is_named_and_nothing_is_written(words, cause, capsys):
    assert main(["homework", *words, "-o", "week.homework"]) == 2
    assert cause in capsys.readouterr().err and not Path("week.homework").exists()


def test_another_kind_of_file_is_never_written_over():
    Path("scene.json").write_text('{"lesson": "arena"}')
    assert main(["homework", "distance", "-o", "scene.json"]) == 2
    assert Path("scene.json").read_text() == '{"lesson": "arena"}'


def at_the_list_of_topics(typed):
    """Gives the app, and the labels that are ticked."""
    app = App("distance")
    app.do(Command.SET_HOMEWORK)
    app.type("week")
    app.press("Tab")
    app.type(typed)
    app.answer("Choose the topics…")
    return app, [name for name, on in app.session.dialog.switches.items() if on]


def test_ticking_topics_keeps_what_was_typed_and_what_was_filled_in():
    app, ticked = at_the_list_of_topics("distance, trig")
    assert ticked == ["Distance", TRIG]
    for label in ("Distance", "Pythagoras", "Mission 2: Warmer, colder (distance)"):
        app.click_control(FlipSwitch(label))
    app.answer("OK")
    app.answer("Save")
    topics = json.loads(Path("week.homework").read_text())["topics"]
    assert topics == ["trig", "pythagoras", "mission/distance"]


def test_a_topic_is_ticked_however_it_was_typed_and_an_unknown_one_is_kept():
    app, ticked = at_the_list_of_topics("trig, in_range, fractions")
    for label in ticked:
        app.click_control(FlipSwitch(label))
    app.answer("OK")
    assert app.session.dialog.entries[1].text == "fractions"


def test_esc_in_the_list_of_topics_goes_back_to_what_was_filled_in():
    app = App("distance")
    app.do(Command.SET_HOMEWORK)
    app.type("week")
    app.answer("Choose the topics…")
    app.press("Esc", "Enter")
    assert Path("week.homework").exists()


def test_a_new_dialog_lights_only_the_button_that_is_under_the_mouse():
    app = App("distance")
    app.do(Command.SET_HOMEWORK)
    second = next(each for each in app.screen.controls if each.action == PressButton(1))
    app.send(motion(app.in_window(second.box.center)))
    assert app.session.hover == second.focus
    app.answer("Choose the topics…")
    assert app.session.hover != second.focus


def test_pupils_get_the_same_kinds_with_their_own_numbers():
    homework = set_homework("pythagoras", "distance", "--questions", "8")
    ana, again, ben = (
        [each.question for each in fresh_work(homework, name).questions]
        for name in ("Ana", "ANA", "Ben")
    )
    assert [q.prompt for q in ana] == [q.prompt for q in again] != [q.prompt for q in ben]
    assert [q.id for q in ana] == [q.id for q in ben]


def test_every_kind_of_question_comes_back_from_a_file_as_it_was_asked():
    lessons = [each.id for each in LESSONS if each.practice]
    for lesson in lessons:
        work = fresh_work(set_homework(lesson, "--questions", "18"), "Ana")
        for each in work.questions:
            each.tries.append(answer_text(each.question))
        storing.write_work(Path("ana.result"), work)
        (pupil,) = read_results([Path("ana.result")], LESSONS).pupils
        asked = [[each.question.prompt for each in w.questions] for w in (work, pupil.work)]
        assert pupil.score == 18 and asked[0] == asked[1], lesson


def test_a_pupil_stops_goes_on_and_hands_in_one_file():
    set_homework("distance", "mission/distance", "--questions", "3", "--title", "Week 3")
    app = started_as("Zoë Ng")
    answer(app, "?!")
    assert "did not count" in app.text
    answer(app)
    app.press("Enter")
    answer(app, "98765" if app.session.attempt.challenge.rounding else None)
    first_tries = [list(each.tries) for each in app.session.homework.questions]

    app = started_as("zoë ng")
    assert [each.tries for each in app.session.homework.questions] == first_tries
    assert "question 1 of" not in app.text
    app.click_control(Command.HOMEWORK)
    assert "✓ Right first time" in app.text and "Not tried yet" in app.text
    app.do(app.session.dialog.groups["Missions"][0].action)
    app.write(NO_ROOT)
    app.do(Command.HAND_IN)
    app.press("Enter")
    app.window.desk_runner.stop()
    data = json.loads(Path("Zoë-Ng-Week-3.result").read_text("utf-8"))
    assert [each["tries"] for each in data["questions"]] == first_tries
    assert data["missions"]["distance"]["code"] == NO_ROOT
    assert data["missions"]["distance"]["verdict"] == "wrong"


def test_code_that_was_changed_after_its_run_is_handed_in_as_not_run():
    set_homework("offset")
    app = started_as("Ana")
    app.press("Enter")
    app.write("def offset(a, b):\n    return b.x - a.x, b.y - a.y\n")
    assert "Back to your homework" in app.text
    app.type("#")
    app.do(Command.HAND_IN)
    app.window.desk_runner.stop()
    assert app.session.homework.missions["offset"].verdict == "not run"


def test_three_wrong_tries_close_a_question_and_show_its_answer(handed_in):
    work = storing.read_work(handed_in / "ben.result", LESSONS)
    app = App()
    app.session.homework = work
    app.do(OpenQuestion(1))
    for typed, said in (("1", "2 more tries"), ("1", "2 more tries"), ("2", "1 more try")):
        answer(app, typed)
        assert said in app.text and "Answer: 13" not in app.text
    answer(app, "3")
    assert "Answer: 13" in app.text and work.questions[1].tries == ["1", "2", "3"]
    app.do(Command.CHECK)
    assert len(work.questions[1].tries) == 3


def test_the_stored_homework_still_opens():
    assert "question 1 of 2" in started_as("Ana", STORED / "week-3.homework").text


def test_the_table_opens_in_a_spreadsheet_with_its_accents_and_no_formula(handed_in, capsys):
    assert main(["results", "handed-in", "--csv", "out.csv"]) == 0
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(Path("out.csv").read_text("utf-8-sig").splitlines()))
    assert [row[:6] for row in rows] == [
        ["name", "right first time", "right in the end", "out of", "missed", "mission distance"],
        ["'=Cy", "1", "1", "2", "Q1", "not run"],
        ["Ben", "0", "1", "2", "Q1 Q2", "wrong"],
        ["Zoë", "2", "2", "2", "", "right"],
    ]
    said = capsys.readouterr().out
    assert "Q1, by 2 pupils" in said and "Q2, by" not in said
    assert "2 pupils in Distance: " in said and "root" in said.partition("Commonest mistakes")[2]


def test_answers_are_marked_from_the_numbers_and_not_from_the_files_words(handed_in):
    def cheat(data):
        data["questions"][0] |= {"asked": "What is 25?", "tries": ["25"], "right": True}

    edit(handed_in / "ben.result", cheat)
    ben = read_results([handed_in], LESSONS).pupils[1]
    assert (ben.score, ben.right_in_the_end) == (0, 0)


def test_opening_runs_no_code_and_marking_again_does(handed_in, capsys):
    trap = f"open({str(Path('ran').absolute())!r}, 'w').close()\n{NO_ROOT}"
    edit(handed_in / "zoe.result", lambda data: data["missions"]["distance"].update(code=trap))
    main(["results", "handed-in"])
    app = App()
    app.drop(handed_in)
    app.do(ShowPupil(2))
    assert (
        "Mission 2: Warmer, colder (distance): right" in app.text
        and "def distance(a, b):" in app.text
    )
    app.do(Command.MARK_AGAIN)
    assert "runs your pupils' code" in app.text and not Path("ran").exists()
    app.answer("Run their code")
    assert Path("ran").exists() and "marked again" in app.text
    assert app.session.results.results.pupils[2].work.missions["distance"].verdict == "wrong"
    assert app.session.results.results.pupils[0].work.missions["distance"] == Written()


def test_verdicts_are_kept_if_python_cannot_be_started_to_mark_again(handed_in, no_new_processes):
    app = App()
    app.drop(handed_in)
    app.do(Command.MARK_AGAIN)
    app.answer("Run their code")
    assert "could not start Python" in app.text
    assert app.session.results.results.pupils[2].work.missions["distance"].verdict == "right"
    assert not app.session.results.is_marked_again


def test_a_click_outside_a_notice_goes_back_to_the_table_behind_it(handed_in):
    app = App()
    app.drop(handed_in)
    app.do(Command.SAVE_TABLE)
    app.press("Enter")
    assert app.session.dialog.title == "Saved"
    app.click((3, 400))
    assert app.session.dialog is app.session.results


def spoil(change):
    return lambda path: edit(path, change)


@pytest.mark.parametrize(
    ("spoiled", "why"),
    [
        (lambda path: None, "ben.result has the same pupil's name"),
        (lambda path: path.write_bytes(path.read_bytes()[:300]), "damaged"),
        (lambda path: path.write_bytes(b"\x89PNG\xff\x81"), "damaged"),
        (lambda path: path.write_bytes(b" " * 2_000_001), "over the limit"),
        (lambda path: path.write_text("[1]"), "not a result file"),
        (lambda path: shutil.copy(STORED / "week-3.homework", path), "the homework itself"),
        (spoil(lambda data: data.update(format=2)), "newer"),
        (spoil(lambda data: data.update(name=" ")), "no pupil's name"),
        (spoil(lambda data: data["homework"].update(id="other")), "other homework"),
        (spoil(lambda data: data["questions"].pop()), "not as many"),
        (spoil(lambda data: data["questions"][0].update(tries=["1"] * 4)), "at most 3"),
        (spoil(lambda data: data["questions"][0].update(scene=[])), "scene must be"),
        (spoil(lambda data: data.update(missions={})), "damaged"),
    ],
)
def test_a_bad_file_is_named_and_passed_over(handed_in, spoiled, why, capsys):
    spoiled(Path(shutil.copy(handed_in / "ben.result", handed_in / "ben (2).result")))
    assert main(["results", "handed-in"]) == 0
    out, error = capsys.readouterr()
    assert "3 pupils" in out and "ben (2).result was passed over" in error and why in error


def test_the_later_of_a_pupils_two_files_counts(handed_in):
    later = Path(shutil.copy(handed_in / "ben.result", handed_in / "a.result"))
    edit(later, lambda data: data.update(saved="2099-01-01", name="BEN"))
    assert read_results([handed_in], LESSONS).pupils[1].file == "a.result"


def test_a_folder_with_no_result_says_so(capsys):
    Path("empty").mkdir()
    assert main(["results", "empty"]) == 2 and "no pupil's result" in capsys.readouterr().err


def test_one_click_projects_a_missed_question_with_its_answer_hidden(handed_in):
    app = App.started(handed_in)
    assert "Question 1: 2 pupils" in app.text
    app.click_control(ProjectQuestion(1))
    assert app.session.presenting and app.session.is_hiding and "Cy" not in app.text
    assert "(1, 2)" in app.text and app.session.page.set_up.answer == "5"
    app.press("Esc")
    app.click_control(Command.RESULTS)
    app.do(Command.SAVE_TABLE)
    app.press("Enter")
    assert "Zoë" in (handed_in / "results.csv").read_text("utf-8-sig")


def test_the_window_sets_homework_and_finds_results(handed_in):
    app = App("squared")
    app.do(Command.SET_HOMEWORK)
    app.press("Enter")
    assert storing.read_homework(Path("this-week.homework"), LESSONS).title == "Squared"
    app.press("Enter")
    app.do(Command.OTHER_RESULTS)
    app.type("handed-in")
    app.press("Enter")
    assert "It has 2 questions and 1 mission. 3 pupils handed it in." in app.text


@pytest.mark.parametrize("file", sorted(STORED.glob("every-kind/*")), ids=lambda file: file.stem)
def test_every_stored_kind_of_question_keeps_its_answer(file):
    (pupil,) = read_results([file], LESSONS).pupils
    assert pupil.score == len(pupil.work.questions) >= 2
