"""What each lesson needs besides its own file, and the rules that every figure keeps."""

import random
import re
from dataclasses import replace

import pytest

from demo.kit.blocks import Working
from demo.kit.challenges import Goal
from demo.kit.fields import record_of
from demo.kit.glossary import GLOSSARY, with_terms
from demo.kit.lesson import BUG_LAB
from demo.kit.marks import Crowd, Labelled, Triangle, featured
from demo.kit.phrases import Span
from demo.kit.samples import Code
from demo.kit.steps import GIVEN, VERDICT
from demo.lessons import LESSONS
from demo.render.output.text import as_text
from demo.state.actions import Command
from demo.state.conceal import steps_of
from tests.demo.lessons.test_practice import SOLVERS
from tests.demo.lessons.test_readings import EXPECTED
from tests.demo.lessons.test_what_is_read import ANSWERS, GOALS
from tests.driver import IDS
from tests.pages import FIXTURES, TABS, laid_out, opened, random_document, session_of
from tests.x11 import ROOT


def still_to_add(lesson):
    name, fields = lesson.id, list(record_of(type(lesson.opening)).fields)
    tour, formats = ((ROOT / "docs" / f).read_text("utf-8") for f in ("tour.md", "scene-files.md"))
    row = re.search(rf"^\| `{name}` \|(.*)", formats, re.MULTILINE)
    needs = {
        f"a scene with uneven numbers, as tests/fixtures/format1/{name}.json": (
            FIXTURES / f"{name}.json"
        ).exists(),
        "that scene's hand-worked readings, in test_readings.py": name in EXPECTED,
        f"a row in docs/scene-files.md that names `{'`, `'.join(fields)}`": row
        and re.findall(r"`(\w+)`", row[1]) == fields,
        f"a place in docs/tour.md, with pictures/{name}.webp": f"pictures/{name}.webp" in tour,
        "two or three challenges, each with its own id": lesson.group == BUG_LAB
        or len({c.id for c in lesson.challenges}) in (2, 3),
        "practice for all three levels": lesson.group == BUG_LAB
        or {level for kind in lesson.practice for level in kind.levels} == {1, 2, 3},
        "a way to work out its practice answers, in test_practice.py": name in SOLVERS
        or not lesson.practice,
    }
    for challenge in lesson.challenges:
        key = lesson.progress_key(challenge)
        table = GOALS if isinstance(challenge, Goal) else ANSWERS
        needs[f"hand-worked answers for {key}, in test_what_is_read.py"] = key in table
    return [need for need, is_there in needs.items() if not is_there]


@pytest.mark.parametrize("lesson", LESSONS, ids=IDS)
def test_a_lesson_has_all_that_goes_with_it(lesson):
    if missing := still_to_add(lesson):
        pytest.fail("\n- ".join([f"Add these for {lesson.id}:", *missing]), pytrace=False)


@pytest.mark.parametrize("name", TABS)
def test_every_step_in_the_picture_is_a_step_of_the_working(name):
    figure = opened(name).figure()
    marks = [
        m for mark in figure.marks for m in (featured(mark) if isinstance(mark, Crowd) else [mark])
    ]
    phrases = [mark.label for mark in marks if isinstance(mark, Labelled)]
    phrases += [p for mark in marks if isinstance(mark, Triangle) for p in mark.labels]
    used = {each.step for each in (*marks, *phrases) if each}
    assert used <= {GIVEN, VERDICT, *steps_of(figure)}


@pytest.mark.parametrize("name", TABS)
def test_the_keyboard_reaches_what_the_mouse_does(name):
    for document in (opened(name), random_document(name, random.Random(name))):
        session = session_of(document)
        handles = laid_out(session, (1280, 800)).canvas.handles
        assert {h.grip.path for h in handles if not h.is_rim} == set(session.figure().grips)


def prose_of(figure):
    """All that is written on the page, but for its code."""
    return as_text(replace(figure, panel=[b for b in figure.panel if not isinstance(b, Code)]))


@pytest.mark.parametrize("name", TABS)
def test_no_term_comes_before_the_page_that_teaches_it(name):
    for mode in ("rooted", "squared"):
        text = prose_of(opened(name, mode=mode).figure())
        terms = [GLOSSARY[span.term] for span in with_terms(Span(text), frozenset()) if span.term]
        taught = IDS[: IDS.index(opened(name).lesson.id) + 1]
        assert [term.name for term in terms if term.lesson not in taught] == []


@pytest.mark.parametrize("name", TABS)
def test_the_mode_is_offered_exactly_where_it_changes_the_page(name):
    rooted, squared = (as_text(opened(name, mode=mode).figure()) for mode in ("rooted", "squared"))
    is_offered = any(
        control.action is Command.SQUARED
        for control in laid_out(session_of(opened(name)), (1280, 800)).controls
    )
    # The grid's page compares distances too, but shows the difference only in its picture.
    assert is_offered == (rooted != squared) or name == "swarm/grid"


@pytest.mark.parametrize(
    "name",
    ["arena", "pythagoras", "distance", "length", "squared", "collision", "space",
     "bug-squared-range", "bug-square-range"],
)  # fmt: skip
def test_squared_mode_crosses_out_the_root(name):
    def crossed_out(mode):
        (working,) = (b for b in opened(name, mode=mode).figure().panel if isinstance(b, Working))
        return ["√" in line.phrase.text for line in working.lines if line.struck]

    assert (crossed_out("rooted"), crossed_out("squared")) == ([], [True])
