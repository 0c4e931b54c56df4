"""Generated questions, against answers that are worked out from their wording alone."""

import math
import re

import pytest

from demo.kit.blocks import Working
from demo.kit.practice import LEVELS
from demo.lessons import LESSONS
from demo.state.conceal import conceal
from demo.state.page import set_as

SEEDS = range(16)


def apart(*n):
    return math.dist(n[: len(n) // 2], n[len(n) // 2 :])


def to_a_wall(x1, y1, x2, y2, x, y):
    return math.hypot(max(x1 - x, 0, x - x2), max(y1 - y, 0, y - y2))


def last_step(x1, y1, x2, y2, speed, frame_rate):
    left = apart(x1, y1, x2, y2)
    while left > speed / frame_rate + 1e-9:
        left -= speed / frame_rate
    return left


def meeting_time(x1, y1, speed, x2, y2, vx, vy):
    """Let time pass in ever smaller steps, until the shot could just have got there."""
    t = 0
    for tick in (0.01, 0.0001, 0.000001):
        while speed * (t + tick) < apart(x1, y1, x2 + vx * (t + tick), y2 + vy * (t + tick)):
            t += tick
            assert t < 100
    return t


def ramp_area(*n):
    u, v = n[:3], n[3:]
    along = sum(a * b for a, b in zip(u, v, strict=True))
    return math.sqrt((math.hypot(*u) * math.hypot(*v)) ** 2 - along**2)


def damage(near_damage, near, far_damage, far, at):
    return near_damage + (far_damage - near_damage) * min(max((at - near) / (far - near), 0), 1)


# For each lesson: some words of a question, and its answer from the numbers in that question.
SOLVERS = {
    "arena": {"How far apart": apart},
    "pythagoras": {"its hypotenuse": math.hypot, "other leg": lambda c, a: (c * c - a * a) ** 0.5},
    "distance": {"How far away": apart},
    "length": {"its speed": math.hypot},
    "squared": {"What is d²": lambda *n: apart(*n) ** 2},
    "direction": {"x part": lambda *n: (n[2] - n[0]) / apart(*n)},
    "screen": {"mouse's x": lambda *n: n[0] + n[2], "drawn": lambda *n: n[0] - n[2]},
    "angles": {"How many degrees": lambda a, b: b - a, "in radians": math.radians},
    "trig": {
        "Δx": lambda d, angle: d * math.cos(math.radians(angle)),
        "its angle": lambda *n: math.degrees(math.atan2(n[3], n[2])),
    },
    "dot": {"f·v": lambda gx, gy, fx, fy, x, y: fx * (x - gx) + fy * (y - gy)},
    "turns": {"cross product": lambda vx, vy, tx, ty: vx * ty - vy * tx},
    "collision": {"gap": lambda x1, y1, r1, x2, y2, r2: apart(x1, y1, x2, y2) - r1 - r2},
    "walls": {"the wall": to_a_wall},
    "lerp": {"How much": damage},
    "speed": {"How many seconds": lambda *n: apart(*n[:4]) / n[4]},
    "chase": {"each step": lambda speed, rate: speed / rate, "last step": last_step},
    "lead": {"meet": meeting_time},
    "arcs": {"its tip": lambda r, angle: 2 * math.pi * r * abs(angle) / 360},
    "space": {"How far apart": apart},
    "cross": {"z part": lambda *n: n[0] * n[4] - n[1] * n[3], "area": ramp_area},
    "swarm": {"checks": lambda n: sum(range(int(n)))},
}
WITH_PRACTICE = [lesson for lesson in LESSONS if lesson.id in SOLVERS]
each_lesson = pytest.mark.parametrize("lesson", WITH_PRACTICE, ids=lambda lesson: lesson.id)


def numbers(text):
    found = re.findall(r"−?\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d{3})", "", text))
    return [float(number.replace("−", "-")) for number in found]


def solved(lesson, prompt):
    (solver,) = (solver for words, solver in SOLVERS[lesson.id].items() if words in prompt)
    return solver(*numbers(prompt))


def worked(figure):
    workings = [block for block in figure.panel if isinstance(block, Working)]
    return " ".join(line.phrase.text for working in workings for line in working.lines)


def labelled(figure):
    phrases = [
        p for m in figure.marks for p in (getattr(m, "label", None), *getattr(m, "labels", ()))
    ]
    return " ".join(phrase.text for phrase in phrases if phrase and "=" in phrase.text)


@each_lesson
@pytest.mark.parametrize("level", LEVELS)
def test_a_question_is_right_and_gives_nothing_away(lesson, level):
    questions = [lesson.question(level, seed) for seed in SEEDS]
    assert len({question.prompt for question in questions}) > len(SEEDS) / 2
    for question in questions:
        answer, grain = solved(lesson, question.prompt), 10.0**-question.places

        def holds_it(text, answer=answer, grain=grain):
            return any(abs(abs(number) - abs(answer)) < grain for number in numbers(text))

        assert float(question.answer(question.start)) == pytest.approx(answer, abs=grain / 10)
        assert abs(answer) > grain and not holds_it(question.prompt)
        assert all(
            abs(float(slip(question.start)) - answer) > grain for slip in question.slips.values()
        )
        figure = set_as(lesson, question).figure()
        assert holds_it(worked(figure)), question.prompt
        assert not holds_it(worked(conceal(figure, 0)) + labelled(conceal(figure, 0))), (
            question.prompt
        )


@each_lesson
def test_the_first_level_has_friendly_numbers(lesson):
    for seed in SEEDS:
        prompt = lesson.question(1, seed).prompt
        assert "≈" not in prompt and all(number.is_integer() for number in numbers(prompt))


def test_negatives_come_at_the_second_level_and_rounding_or_pixels_at_the_third():
    (lesson,) = (each for each in LESSONS if each.id == "distance")
    easy, signed, hard = ([lesson.question(level, s) for s in SEEDS] for level in LEVELS)
    assert not any("−" in each.prompt for each in easy)
    assert sum("−" in each.prompt for each in signed) > len(SEEDS) / 2
    assert all(solved(lesson, each.prompt).is_integer() for each in easy + signed)
    assert sum(not solved(lesson, each.prompt).is_integer() for each in hard) > len(SEEDS) / 2
    assert {each.in_pixels for each in hard} == {True, False}


@each_lesson
def test_a_seed_always_gives_the_same_question(lesson):
    assert lesson.question(2, "x") == lesson.question(2, "x")
