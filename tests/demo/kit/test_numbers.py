from decimal import Decimal

import pytest

from demo.errors import InputError
from demo.kit.fields import Number
from demo.kit.numbers import enough_digits, show
from demo.kit.phrases import comparison, maths
from demo.kit.triangles import compared
from demo.state.typed import read_number, typed_number


@pytest.mark.parametrize(
    ("value", "text", "exact"),
    [
        (5.0, "5", True),
        (-0.0, "0", True),
        (0.1 + 0.2, "0.3", True),
        (-2500000.0, "−2500000", True),
        (25.040016, "25.040016", True),
        (34**0.5, "5.83", False),
        (0.5**0.5, "0.707", False),
        (-1 / 3000, "−0.000333", False),
        (4.99999999, "5.00", False),
        (3e-200, "3.00e−200", False),
        (Decimal("1000000000000.000001"), "1000000000000.000001", True),
    ],
)
def test_show(value, text, exact):
    assert show(value)[:2] == (text, exact)


def test_equals_is_exact_and_negatives_are_bracketed():
    assert maths("x = {} − {} = {}", 2, -3, 5).text == "x = 2 − (−3) = 5"
    assert maths("d = √{} = {}", 34, 34**0.5).text == "d = √34 ≈ 5.83"


def test_digits_grow_until_they_bear_out_the_verdict():
    pair = compared(show(5.0040001234), show(5), at_most=False)
    assert comparison(*pair, at_most=False).text == "5.004 > 5"


def test_digits_grow_until_a_sum_adds_up():
    # 1.11 + 2.22 would be 3.33, and the total is printed as 3.34.
    assert maths("{} + {} = {}", 1.1141111, 2.2241111, 3.3382222).text == "1.114 + 2.224 ≈ 3.34"


def test_digits_that_never_satisfy_the_check_are_left_as_they_were():
    assert [n.text for n in enough_digits(1 / 3, 2, until=lambda a, b: False)] == ["0.333", "2"]


@pytest.mark.parametrize(
    ("typed", "value"),
    [("−3", -3), (" 2.5 ", 2.5), ("2,5", 2.5), ("0,125", 0.125), ("+.5", 0.5), ("1e3", 1000),
     ("1\u00a0000", 1000), ("1,000,000", 1e6), ("1.234,5", 1234.5), ("1,234.5", 1234.5),
     ("1.234", 1.234), ("90°", 90), ("３", 3)],
)  # fmt: skip
def test_numbers_as_people_type_them(typed, value):
    assert read_number(typed, "x") == value


@pytest.mark.parametrize("typed", ["", "inf", "1,2,3", "1 2", "2,500", "5²", "1_0", "--1"])
def test_what_is_no_number_is_refused(typed):
    with pytest.raises(InputError, match=r"^x "):
        read_number(typed, "x")


@pytest.mark.parametrize("typed", ["ten", ""])
@pytest.mark.parametrize(
    ("kind", "wanted"),
    [
        (Number(), "a number such as 2.5 or -3"),
        (Number(1, 20, whole=True), "a whole number from 1 to 20"),
        (Number(0.5, 4), "a number from 0.5 to 4"),
    ],
)
def test_a_refusal_asks_only_for_numbers_that_would_be_taken(typed, kind, wanted):
    with pytest.raises(InputError, match=wanted):
        typed_number(typed, kind, "x")
