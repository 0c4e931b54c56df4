"""Which questions a worksheet asks, and what it gives as their answers."""

from collections import Counter

import pytest

from demo.kit.blocks import Slider
from demo.worksheets.questions import title_of, versions_of
from tests.demo.lessons.test_practice import WITH_PRACTICE, numbers, solved
from tests.demo.worksheets.made_up import lesson_of, order_of, practice, scene_of


def wordings(*order, **options):
    versions = versions_of(order_of(*order, **options))
    return [[question.wording for question in version.questions] for version in versions]


@pytest.mark.parametrize(
    ("count", "levels"), [(1, "1"), (2, "12"), (3, "123"), (6, "112233"), (8, "11122233")]
)
def test_the_questions_get_harder_down_the_sheet(count, levels):
    lesson = lesson_of(practice(deal=lambda dice: dice.level))
    assert wordings([lesson], count, versions=2) == [[*levels]] * 2


@pytest.mark.parametrize(("seed", "asked"), [(0, "axbycxay"), (1, "bycxaybx"), (2, "cxaybxcy")])
def test_the_lessons_take_turns_and_each_asks_every_kind_of_its_questions(seed, asked):
    def asking(letters):
        return lesson_of(*(practice(f"{letter} {{}}".format) for letter in letters))

    sheets = wordings([asking("abc"), asking("xy")], 8, versions=2, seed=seed)
    assert ["".join(wording[0] for wording in sheet) for sheet in sheets] == [asked] * 2
    assert len({*sheets[0], *sheets[1]}) == 16


@pytest.mark.parametrize(("choices", "times_each"), [(40, 1), (6, 4), (3, 8)])
def test_too_few_questions_are_shared_evenly_and_no_sheet_has_one_twice(choices, times_each):
    lesson = lesson_of(practice(deal=lambda dice: dice.whole(1, choices)))
    sheets = wordings([lesson], 3, versions=8)
    assert all(len({*sheet}) == 3 for sheet in sheets)
    assert {*Counter(each for sheet in sheets for each in sheet).values()} == {times_each}


def test_a_question_that_other_sheets_have_is_better_than_one_that_this_sheet_has():
    """Every sheet needs b twice at the end, so b soon becomes the commoner of the two."""
    only_a, either, only_b = (
        lesson_of(practice(deal=lambda dice, pool=pool: dice.pick(pool)))
        for pool in ("a", "ab", "b")
    )
    assert wordings([only_a, either, only_b, only_b], 4, versions=4) == [[*"abbb"]] * 4


@pytest.mark.parametrize(
    ("answer", "places", "printed", "rounding"),
    [
        (17, 2, "17", ""),
        (-0.6, 2, "−0.6", ""),
        (0.1 + 0.2, 2, "0.3", ""),
        (-2 / 3, 2, "≈ −0.67", ""),
        (4.9996, 2, "≈ 5.00", ""),
        (-36.8699, 1, "≈ −36.9", " If you need to round, give 1 decimal place."),
        (1 / 7, 3, "≈ 0.143", " If you need to round, give 3 decimal places."),
    ],
)
def test_an_answer_is_rounded_as_its_question_asks(answer, places, printed, rounding):
    lesson = lesson_of(practice(lambda scene: "How far?", answer=answer, places=places))
    (version,) = versions_of(order_of([lesson], 1))
    (question,) = version.questions
    assert (question.wording, question.answer) == (f"How far?{rounding}", printed)


def test_every_lessons_key_agrees_with_the_wording_on_its_sheet():
    for lesson in WITH_PRACTICE:
        (version,) = versions_of(order_of([lesson]))
        for question in version.questions:
            prompt, _, places = question.wording.partition(" If you need to round, give ")
            answer = solved(lesson, prompt)
            if isinstance(answer, str):
                assert question.answer == answer
                continue
            parts = answer if isinstance(answer, tuple) else [answer]
            expected = [round(part, int(places[:1] or 2)) for part in parts]
            assert numbers(question.answer) == expected, prompt


def test_versions_have_letters_only_when_there_are_several():
    def letters(count):
        return [each.letter for each in versions_of(order_of(scenes=[scene_of()], versions=count))]

    many = letters(100)
    assert (letters(1), letters(2)) == ([""], ["A", "B"])
    assert many[24:28] + many[51:53] + many[-1:] == ["Y", "Z", "AA", "AB", "AZ", "BA", "CV"]


def test_a_teachers_scenes_are_in_their_own_order_and_then_in_orders_that_the_seed_fixes():
    scenes = [scene_of(question=letter) for letter in "abcdefg"]
    sheets, again, other = (wordings(scenes=scenes, versions=3, seed=seed) for seed in (7, 7, 8))
    assert sheets == again and sheets[0] == other[0] == [*"abcdefg"]
    assert len({*map(tuple, sheets + other)}) == 5
    assert all(sorted(sheet) == sheets[0] for sheet in sheets)


def test_a_scene_is_asked_with_its_title_and_the_numbers_that_its_sliders_give():
    sliders = [Slider("Speed", ("a",), 4, ()), Slider("Frame", ("b",), 9, (), is_a_given=False)]
    scenes = [scene_of(panel=sliders, title="Homework"), scene_of(title="HOW FAR?"), scene_of()]
    assert wordings(scenes=scenes) == [["Homework\nHow far?\nSpeed: 4", "How far?", "How far?"]]


@pytest.mark.parametrize(
    ("names", "title"),
    [("A", "A"), ("BAB", "B and A"), ("ABC", "A, B and C"), ("ABCD", "How far, and which way")],
)
def test_the_title_names_up_to_three_lessons(names, title):
    assert title_of(order_of([lesson_of(practice(), title=name) for name in names])) == title


def test_a_scene_from_a_page_with_no_practice_goes_by_the_name_of_its_group():
    scene = scene_of(lesson=lesson_of(title="It shakes", group="Bug lab"))
    assert title_of(order_of(scenes=[scene])) == "Bug lab"
