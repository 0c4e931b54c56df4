"""The lesson menu: its search, and its way through the course."""

import json
import random
from dataclasses import replace

import pytest

from demo.actions.finding import find, search_words
from demo.actions.tools import TOOLS
from demo.cli import main
from demo.kit.blocks import OpenLesson
from demo.lessons import LESSONS
from demo.missions import missions
from demo.state.actions import Command, OpenMission, OpenShelf
from tests.driver import App

LAPTOP = (1366, 768)


def searched(words):
    app = App()
    app.fill_in("L", words)
    return app


@pytest.mark.parametrize(
    ("words", "page", "tab"),
    [
        ("my guy can walk into walls", "walls", "slide"),
        ("patrol", "chase", "patrol"),
        ("bullets should come out of the end of the barrel", "trig", "fire"),
        ("pool balls", "collision", "balls"),
        ("vision cone", "dot", "cone"),
        ("enemy runs away from me", "bug-backwards", ""),
        ("stuck in the paddle", "bug-sticky", ""),
        ("zombies stack on each other", "collision", "push"),
        ("dx ^ 2", "bug-formula", ""),
        ("normalising zero", "bug-zero-vector", ""),
        (
            'File "game.py", line 31, in <module> ZeroDivisionError: division by zero',
            "bug-zero-vector",
            "",
        ),
        # Half typed, and with slips.
        ("tunne", "bug-tunnelling", ""),
        ("pythagorus", "pythagoras", ""),
        ("diagnoal", "bug-diagonal", ""),
    ],
)
def test_enter_opens_the_best_page_on_its_right_tab(words, page, tab):
    set_up = searched(words).session.page.set_up
    assert (set_up.lesson.id, set_up.tab_id) == (page, tab)


def test_every_page_and_mission_is_first_for_its_own_name():
    for lesson in LESSONS:
        assert find(LESSONS, lesson.title).things[0][0] is lesson, lesson.title
    for mission in missions().values():
        assert find(LESSONS, f"mission {mission.title}").things[0][0] is mission, mission.title


def test_every_page_has_words_and_all_words_belong_to_a_real_tab_or_tool():
    names = {each.id for each in LESSONS}
    tabs = {f"{each.id}/{tab.id}" for each in LESSONS for tab in each.tabs}
    assert search_words()["pages"].keys() <= names | tabs
    assert {name.partition("/")[0] for name in search_words()["pages"]} == names
    assert search_words()["tools"].keys() == TOOLS.keys()


def test_a_search_opens_a_mission_or_a_tool():
    assert searched("compass").session.open_desk.mission.id == "offset"
    assert "Drop your game's .py file" in searched("check my game").text
    assert searched("print a worksheet").session.dialog.title == "Print a worksheet"


def test_with_no_match_it_says_so_and_offers_pages():
    app = App()
    app.press("L")
    app.type("xqzzy")
    assert "Nothing matches that" in app.text and "Pythagoras" in app.text
    app.press("Ctrl+A", "Backspace")
    assert "Nothing matches that" not in app.text and "Your next step" in app.text
    things, is_a_match = find(LESSONS, "wypnt")
    assert not is_a_match and things[0][0].id == "chase"


def test_anything_that_is_typed_is_only_words():
    pieces = [
        *"\"'*^():-+{}\\%;_\0\ud800 é中²",
        "NEAR",
        "AND",
        "OR",
        "NOT",
        "title:",
        "wall",
        "9" * 99,
    ]
    chance = random.Random(1)
    for _ in range(300):
        typed = "".join(chance.choices(pieces, k=chance.randint(1, 12)))
        assert find(LESSONS, typed).things, typed
    assert find(LESSONS, "ball NOT paddle").things[0][0].id == "bug-sticky"


def test_the_command_gives_the_menus_pages(capsys):
    app = App()
    app.press("L")
    app.type("pong ball goes through")
    shown = [item.action for item in app.session.dialog.found]
    assert main(["list", "pong", "ball", "goes", "through", "--json"]) == 0
    listed = [OpenLesson(row["id"], row["tab"]) for row in json.loads(capsys.readouterr().out)]
    assert listed == shown and listed[0].id == "bug-tunnelling"
    assert main(["list", "xqzzy"]) == 0 and "nothing matches" in capsys.readouterr().err
    assert main(["list", "check my game"]) == 0 and "My game" in capsys.readouterr().err


def having_finished(*names, size=LAPTOP):
    solved = {f"mission/{name[1:]}/{star}" for name in names if name[0] == "!" for star in (1, 2)}
    solved |= {
        each.progress_key(c) for each in LESSONS if each.id in names for c in each.challenges
    }
    app = App(size=size)
    app.session.settings = replace(app.session.settings, solved=frozenset(solved))
    app.press("L")
    return app


CORE = "pythagoras distance !offset !distance squared !in_range !nearest direction !direction !walk"
ALL_MISSIONS = " ".join(f"!{name}" for name in missions())


@pytest.mark.parametrize(
    ("finished", "then", "tally"),
    [
        ("", "pythagoras", "0 of 10"),
        ("pythagoras distance", "!offset", "2 of 10"),
        ("!offset !distance", "squared", "2 of 10"),
        ("!walk lerp", "pythagoras", "1 of 10"),
        (CORE, "!touching", "10 of 10"),
        (f"{CORE} {ALL_MISSIONS} arena", "length", "12 of 12"),
        (f"{ALL_MISSIONS} {' '.join(each.id for each in LESSONS)}", "arena", "finished them all"),
    ],
    ids=range(7),
)
def test_enter_takes_the_next_step(finished, then, tally):
    app = having_finished(*finished.split())
    assert tally in app.text
    app.press("Enter")
    desk = app.session.open_desk
    assert (f"!{desk.mission.id}" if desk else app.session.page.lesson.id) == then


@pytest.mark.parametrize("finished", ["", f"{CORE} {ALL_MISSIONS}"], ids=["new", "done"])
def test_every_shelf_fits_a_laptop_and_together_they_hold_everything_once(finished):
    app, seen = having_finished(*finished.split()), set()
    for shelf in app.session.dialog.groups:
        app.click_control(OpenShelf(shelf))
        actions = [each.action for each in app.screen.controls if each.action]
        assert app.screen.dialog.most == 0 and len(actions) == len(set(actions)), shelf
        seen |= set(actions)
    assert seen >= {OpenLesson(each.id) for each in LESSONS} | set(map(OpenMission, missions()))
    assert seen >= {Command.EXAMPLES, Command.WORKSHEET, Command.PRESENT}


def test_the_menu_opens_on_the_shelf_of_this_page_and_the_arrows_reach_it():
    app = App("bug-wobble", LAPTOP)
    app.press("L")
    assert app.session.dialog.shelf == "Bug lab"
    app.press("Down", "Down", "Down", "Down", "Enter")
    assert app.session.page.lesson.group == "Bug lab" and app.session.page.lesson.id != "bug-wobble"


def test_the_page_keys_go_round_the_shelves():
    app = having_finished()
    app.press("PageUp")
    assert "Set homework" in app.text
    app = having_finished()
    app.press("PageDown", "PageDown")
    assert app.session.dialog.shelf == "Bug lab" and "I move faster diagonally" in app.text
