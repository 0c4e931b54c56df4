"""The numbers that practice questions are dealt, and the deals that are thrown back."""

import itertools
import math
import random

import pytest

from demo.kit.practice import Dice, Practice, question_from, saying

SMALL = {1, 2, 3, 4, 5, 6}
SIGNED = SMALL | {-each for each in SMALL}


def rolls(roll, level, in_pixels=False):
    dice = Dice(random.Random(1), level, in_pixels=in_pixels)
    return {roll(dice) for _ in range(1500)}


@pytest.mark.parametrize(("level", "parts"), [(1, SMALL), (2, SIGNED), (3, SIGNED)])
def test_points_are_small_and_are_negative_only_after_the_first_level(level, parts):
    assert rolls(Dice.point, level) == set(itertools.product(parts, parts))


def test_a_point_in_pixels_is_a_round_number_near_the_middle_of_a_screen():
    xs, ys = map(set, zip(*rolls(Dice.point, 3, in_pixels=True), strict=True))
    assert (xs, ys) == (set(range(250, 601, 10)), set(range(250, 451, 10)))


@pytest.mark.parametrize("level", [1, 2])
def test_easy_legs_come_either_way_round_and_have_a_small_whole_hypotenuse(level):
    legs = rolls(Dice.triple, level)
    assert legs == {(b, a) for a, b in legs} and len(legs) >= 14
    assert all(min(a, b) > 0 and math.hypot(a, b) in range(101) for a, b in legs)


def test_hard_legs_are_any_two_from_2_to_11_or_ten_times_that_in_pixels():
    for in_pixels, sizes in ((False, range(2, 12)), (True, range(20, 111, 10))):
        legs = {(abs(x), abs(y)) for x, y in rolls(Dice.legs, 3, in_pixels)}
        assert legs == set(itertools.product(sizes, sizes))
    # Neither leg is likelier than the other to be the longer.
    dice = Dice(random.Random(1), 3, in_pixels=False)
    assert abs(sum(x - y for x, y in (dice.triple() for _ in range(1000)))) < 400


@pytest.mark.parametrize("level", [1, 2, 3])
def test_after_the_first_level_at_least_one_leg_is_negative(level):
    signs = {(x / abs(x), y / abs(y)) for x, y in rolls(Dice.legs, level)}
    assert signs == ({(1, 1)} if level == 1 else {(1, -1), (-1, 1), (-1, -1)})


def kind(name="", **options):
    usual = {"deal": lambda dice: 1, "answer": lambda scene: 500, "slips": {}, "hint": ""}
    return Practice(lambda scene: name, **usual | options)


def test_a_level_asks_each_of_its_own_kinds_about_equally_often():
    kinds = [kind("a"), kind("b", levels=(2, 3)), kind("c"), kind("d", levels=(3,))]
    for level, names in ((1, "ac"), (2, "abc"), (3, "abcd")):
        in_turn = [question_from(kinds, level, "", which).prompt for which in range(2 * len(names))]
        assert "".join(in_turn) == 2 * names
        by_chance = [question_from(kinds, level, seed, None).prompt for seed in range(240)]
        assert all(by_chance.count(name) > 0.7 * 240 / len(names) for name in names)


@pytest.mark.parametrize(
    ("level", "which", "uses_pixels", "is_on_a_screen"),
    [(3, 1, True, True), (3, 3, True, True), (3, 2, True, False), (3, 4, True, False),
     (2, 1, True, False), (3, 1, None, False)],
)  # fmt: skip
def test_every_other_hard_question_is_on_a_screen_and_says_so(
    level, which, uses_pixels, is_on_a_screen
):
    options = {"uses_pixels": True} if uses_pixels else {}
    question = question_from([kind("Why?", deal=lambda d: d.unit, **options)], level, "", which)
    on_a_screen = True, 10, "These numbers are pixels on a screen. Why?"
    expected = on_a_screen if is_on_a_screen else (False, 1, "Why?")
    assert (question.in_pixels, question.start, question.prompt) == expected


@pytest.mark.parametrize(
    ("answer", "slips", "places", "is_kept"),
    [
        # An answer must be more than five in the last place from 0, and from what is printed.
        (0, [], 2, False), (-0.04, [], 2, False), (0.06, [], 2, True), (1, [], 2, True),
        (12, [], 2, False), (-12, [], 2, False), (11.96, [], 2, False), (12.06, [], 2, True),
        (3.5, [], 2, False), (3, [], 2, True), (12.4, [], 1, False), (12.6, [], 1, True),
        # So it must from each slip, and the slips from each other.
        (7, [7.04], 2, False), (7, [6.96], 2, False), (7, [7.06, 6.94], 2, True),
        (7, [9, 2, 9.04], 2, False), (7, [-7], 2, True),
        # The digit after the last must not be close to 5.
        (7.1245, [], 2, False), (-7.1255, [], 2, False), (7.1235, [], 2, True),
        (-7.1265, [], 2, True), (7.15, [], 1, False), (7.15, [], 2, True),
    ],
)  # fmt: skip
def test_a_deal_is_thrown_back_if_it_could_be_answered_wrongly_and_pass(
    answer, slips, places, is_kept
):
    deals = iter([(answer, *slips), (100, 200, 300, 400)])
    practice = kind(
        "From −12 to 3.5?",
        deal=lambda dice: next(deals),
        answer=lambda scene: scene[0],
        slips={str(i): lambda scene, i=i: scene[i + 1] for i in range(len(slips))},
        places=places,
    )
    assert question_from([practice], 1, "", 0).start[0] == (answer if is_kept else 100)


def test_a_deal_with_no_answer_is_thrown_back_and_a_lesson_with_no_other_is_an_error():
    deals = iter([-1] * 500 + [49])
    rarely = kind(deal=lambda dice: next(deals), answer=math.sqrt)
    assert question_from([rarely], 1, "", 0).start == 49
    with pytest.raises(AssertionError, match="level 2"):
        question_from([kind(answer=lambda scene: 0)], 2, "", 0)


def test_a_question_marks_the_numbers_that_it_has_rounded():
    assert saying("{} and {}", (-1, 2.5), 2 / 3) == "(−1, 2.5) and ≈ 0.667"
