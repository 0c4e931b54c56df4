"""The working adds up as printed."""

import random
import re

import mpmath
import pytest

from demo.kit.blocks import Working
from demo.render.output.text import as_json, as_text
from tests.pages import TABS, awkward_number, documents, opened, random_document

NUMBER = r"\d+\.?\d*(?:e-?\d+)?"
FUNCTIONS = {
    "sqrt": mpmath.sqrt,
    "pi": mpmath.pi,
    "max": max,
    "clamp": lambda value, low, high: sorted([low, value, high])[1],
    "exp": mpmath.exp,
    "sin": lambda degrees: mpmath.sin(mpmath.radians(degrees)),
    "norm": mpmath.norm,
    "atan": lambda y, x: mpmath.degrees(mpmath.atan2(y, x)),
    "cos": lambda degrees: mpmath.cos(mpmath.radians(degrees)),
    "vec": lambda *parts: mpmath.matrix(parts),
    "n": mpmath.mpf,
}


def evaluate(side, wobble=lambda text: 0):
    """Read printed maths with no help from the app. A name alone has no value."""
    text = (
        re.sub("‖(.*)‖", r"norm(\1)", re.sub(": a (hit|miss)", "", side))
        .strip()
        .replace("atan2", "atan")
        .replace("°", "")
        .replace("−", "-")
    )
    if (
        re.search(r"[^\W\d]", re.sub(rf"{NUMBER}|atan|cos|sin|exp|clamp|max|norm|π|²", "", text))
        or not text
    ):
        return None
    text = re.sub(rf"(√|cos |sin )(-?{NUMBER})", r"\1(\2)", text)
    text = re.sub(r"(?<![a-z])\((?=[^()]*,)", "vec(", text)
    text = re.sub(NUMBER, lambda m: f"(n('{m[0]}')+n('{wobble(m[0])}'))", text)
    for sign, python in {"×": "*", "÷": "/", "²": "**2", "√": "sqrt", "π": "pi"}.items():
        text = text.replace(sign, python)
    value = eval(text, dict(FUNCTIONS))
    return list(value) if isinstance(value, mpmath.matrix) else [value]


def rounding_allows(side):
    """How far the value could move if each decimal in it were rounded."""
    middle, allowed = evaluate(side), 0
    for target in range(len(re.findall(NUMBER, side.replace("atan2", "")))):
        seen = iter(range(99))

        def wobble(text, target=target, seen=seen):
            digits, _, power = text.partition("e")
            places = len(digits.partition(".")[2]) - int(power or 0)
            return f"0.51e{-places}" if next(seen) == target and "." in digits else 0

        allowed += max(abs(a - b) for a, b in zip(middle, evaluate(side, wobble), strict=True))
    return allowed


def faults(text):
    parts, found = re.split(r"(?:^| )([=≈≤>]) ", text), []
    with mpmath.workdps(50):
        for left, sign, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            a, b = evaluate(left), evaluate(right)
            if a is None or b is None:
                continue
            miss = max(abs(p - q) for p, q in zip(a, b, strict=True))
            if sign == "≈":
                edge_slack = 2e-6 + 3e-12 * abs(a[0])
                holds = miss <= 1.1 * (rounding_allows(left) + rounding_allows(right)) + edge_slack
            else:
                holds = {"=": miss < 1e-35, "≤": a[0] <= b[0], ">": a[0] > b[0]}[sign]
            found += [] if holds else [text]
    return found


def printed(figure):
    texts = []
    for block in figure.panel:
        for line in block.lines if isinstance(block, Working) else ():
            continues = line.phrase.text.startswith(("=", "≈"))
            texts.append(f"{texts.pop()} {line.phrase.text}" if continues else line.phrase.text)
    return texts


@pytest.mark.parametrize(
    "wrong",
    ["d = √34 = 5.83", "5.00 > 5", "d² = (−4)² + 3² = −7", "(4, 3) ÷ 5 = (0.6, 0.8)", "√34 ≈ 5.81"],
)
def test_the_checker_can_fail(wrong):
    assert faults(wrong)


@pytest.mark.parametrize("name", TABS)
def test_the_working_adds_up(name):
    rng = random.Random(1)
    awkward = [random_document(name, rng, awkward_number) for _ in range(25)]
    for document in [*documents(name, 25), *awkward]:
        figure = document.figure()
        assert [fault for text in printed(figure) for fault in faults(text)] == [], document.scene
        assert "{" not in as_text(figure)  # a template left unfilled
        everything = as_text(figure) + as_json(document)
        assert not re.search(r"(?i)\b(nan|inf|infinity)\b|−0(\.0+)?(?![.\d])", everything)


def last_digit_faults(text):
    """Where a calculator, given the left as printed, would not round to the right as printed."""
    *_, left, sign, right = ["", "", *re.split(r"(?:^| )([=≈≤>]) ", text)]
    worked, answer = evaluate(left), evaluate(right)
    if sign != "≈" or worked is None or answer is None:
        return []
    halves = [0.5001 / 10 ** len(n.partition(".")[2]) for n in re.findall(NUMBER, right)]
    misses = [abs(a - b) > half for a, b, half in zip(worked, answer, halves, strict=True)]
    return [text] if any(misses) else []


def test_the_last_digit_check_can_fail():
    assert last_digit_faults("r × θ ≈ 2 × 2.36 ≈ 4.71")
    assert last_digit_faults("(4, 5.13) ÷ 6.51 ≈ (0.615, 0.789)")


@pytest.mark.parametrize("name", TABS)
def test_a_calculator_gets_the_last_digit_too(name):
    texts = [text for document in documents(name, 80) for text in printed(document.figure())]
    assert [fault for text in texts for fault in last_digit_faults(text)] == []


def test_guard_digits_are_added_only_where_needed():
    assert "2 × 2.356 ≈ 4.71" in printed(opened("arcs").figure())
    assert "‖(3.536, 3.536)‖ ≈ 5" in printed(opened("bug-diagonal").figure())


@pytest.mark.parametrize("name", ["arena", "squared", "space/range"])
def test_the_comparison_never_contradicts_the_verdict(name):
    for document in documents(name, 60):
        for block in document.figure().panel:
            if isinstance(block, Working):
                (compare,) = (line.phrase.text for line in block.lines if line.label == "compare")
                assert ("≤" in compare) == ("In range" in block.verdict.text)
