"""Answers that are not one bare number."""

import pytest

from demo.errors import InputError
from demo.kit.challenges import Prediction
from demo.state.answers import answer_text, judge_answer


def asking(answer, **options):
    return Prediction("", "?", hint="", start=0, answer=lambda s: answer, **{"slips": {}} | options)


@pytest.mark.parametrize(
    "typed",
    ["(-0.6, 0.8)", "-0.6,0.8", "−0.6 0.8", "(-0,6; 0,8)", "-0,6, 0,8", "[-3/5, 4/5]",
     "aim = (-.6, .8)", "x = -0.6, y = 0.8", "(-3/sqrt(25), 4/sqrt(25))", "(-3/5), (4/5)"],
)  # fmt: skip
def test_a_pair_may_be_written_in_many_ways(typed):
    assert judge_answer(asking((-0.6, 0.8)), typed).is_right


@pytest.mark.parametrize(
    "typed", ["", "0.6", "(1, 2, 3)", "0,6,0,8", "(1,)", "a, b", "y = 0.8, x = -0.6", "1" * 99]
)
def test_what_is_not_a_pair_is_no_answer(typed):
    with pytest.raises(InputError):
        judge_answer(asking((-0.6, 0.8)), typed)


@pytest.mark.parametrize(
    ("typed", "said"),
    [("(0.6, 0.8)", "Only the y"), ("(-0.6, 3)", "Only the x"), ("(-0.61, 0.79)", "close")],
)
def test_a_pair_that_is_nearly_right_is_told_so(typed, said):
    judged = judge_answer(asking((-0.6, 0.8)), typed)
    assert not judged.is_right and said in judged.mistake


@pytest.mark.parametrize(
    ("choices", "forms"),
    [(("yes", "no"), ["Yes.", "Y"]), (("Scout", "Brute"), ["scout", "the Scout"]),
     (("line 2", "line 1"), ["2", "Line 2", "line2"]), (("hit", "miss"), ['"hit"'])],
)  # fmt: skip
def test_a_choice_is_typed_as_a_word(choices, forms):
    question = asking(choices[0], choices=choices)
    assert all(judge_answer(question, typed).is_right for typed in forms)
    assert not judge_answer(question, choices[1]).is_right
    for typed in ("", "7", " or ".join(choices)):
        with pytest.raises(InputError, match=f"{choices[0]} or {choices[1]}"):
            judge_answer(question, typed)


def test_a_length_in_the_wrong_unit_is_sent_back():
    question = asking(13, unit="m")
    assert all(judge_answer(question, typed).is_right for typed in ("13", "13m", "13 metres"))
    for typed in ("13 km", "13 centimetres"):
        with pytest.raises(InputError, match="in m"):
            judge_answer(question, typed)


def test_a_key_prints_each_form():
    assert answer_text(asking((-0.6, 1))) == "(−0.6, 1)"
    assert answer_text(asking((-5 / 13, 12 / 13))) == "≈ (−0.38, 0.92)"
    assert answer_text(asking(2**0.5, unit="m")) == "≈ 1.41 m"
