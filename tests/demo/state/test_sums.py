import math
import random

import pytest

from demo.errors import InputError
from demo.state.sums import read_sum


@pytest.mark.parametrize(
    ("typed", "value"),
    [("-3/5", -0.6), ("−3 / 5", -0.6), ("sqrt(34)", 5.830952), ("√34", 5.830952),
     ("2pi", 6.283185), ("2π", 6.283185), ("36.9°", 36.9), ("36,9 °", 36.9), ("3pi/2", 4.712389),
     ("2√2", 2.828427), ("SQRT(3^2+4**2)", 5), ("math.sqrt(100)", 10), ("-3²", -9),
     ("(-3)²", 9), ("1-2-3", -4), ("8÷4÷2", 1), ("2+3×4", 14), ("2(3+4)", 14), ("√9+16", 19)],
)  # fmt: skip
def test_an_answer_as_people_type_it(typed, value):
    assert read_sum(typed, "It") == pytest.approx(value, abs=1e-6)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "is empty"), ("3/0", "divides by 0"), ("√-4", "negative"), ("sqrt(", "not finished"),
     ("(1+2", "not finished"), ("2 apples", "does not belong"), ("9**9**9", "does not belong"),
     ("__import__('os')", "does not belong"), ("1e300*1e300", "too large"),
     ("(" * 61, "60 characters"), ("1,000", "1,000")],
)  # fmt: skip
def test_a_refusal_names_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_sum(typed, "It")


def test_any_text_gives_a_number_or_a_refusal():
    rng, read = random.Random(1), 0
    pieces = [*"0123456789+-*/()(). ,°²^√πe−٣\0", "sqrt", "pi", "1e308", "nan", "inf", "**"]
    for _ in range(5000):
        try:
            assert math.isfinite(read_sum("".join(rng.choices(pieces, k=rng.randrange(9))), "It"))
            read += 1
        except InputError:
            pass
    assert read > 200


def test_well_formed_sums_agree_with_python():
    rng = random.Random(2)

    def some_sum(depth):
        if not depth:
            return str(rng.randrange(1, 30))
        text = f"{some_sum(depth - 1)}{rng.choice('+-*')}{some_sum(rng.randrange(depth))}"
        return rng.choice([text, f"({text})", f"-({text})", f"({text})/7"])

    for text in (some_sum(2) for _ in range(500)):
        assert read_sum(text, "It") == pytest.approx(eval(text))
