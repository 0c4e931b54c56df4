"""Generated questions, against answers that are worked out from their wording alone."""

import contextlib
import io
import math
import re
import textwrap
from itertools import combinations

import pytest

from demo.files.scene_files import parse, serialise
from demo.kit.blocks import Working
from demo.kit.lesson import find_lesson
from demo.kit.practice import LEVELS
from demo.kit.sketches import SketchLine, chosen_by
from demo.lessons import LESSONS
from demo.state.answers import answer_text, judge_answer
from demo.state.conceal import conceal
from demo.state.page import set_as

SEEDS = range(16)
MAIN = ["pythagoras", "distance", "squared", "direction", "arena"]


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


def yes_if(is_so):
    return "yes" if is_so else "no"


def aim(x1, y1, x2, y2):
    return (x2 - x1) / apart(x1, y1, x2, y2), (y2 - y1) / apart(x1, y1, x2, y2)


def one_second_on(x1, y1, x2, y2, speed):
    assert speed < apart(x1, y1, x2, y2)
    x, y = aim(x1, y1, x2, y2)
    return x1 + x * speed, y1 + y * speed


def within_reach(*n):
    return yes_if(apart(*n[:4]) <= n[4])


def nearest_of(x, y, *n):
    names = ["Archer", "Brute", "Scout"]
    first, second, _ = sorted((apart(x, y, *n[2 * i : 2 * i + 2]), names[i]) for i in range(3))
    assert first[0] < second[0]
    return first[1]


def meeting_spot(*n):
    t = meeting_time(*n)
    return n[3] + n[5] * t, n[4] + n[6] * t


def printed_by(code):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(textwrap.dedent(code), {})
    text = output.getvalue().strip()
    return text if text.isalpha() else eval(text)


def first_mistake(lesson, task, lines):
    """The first line that does not end in what a right working has there."""
    n = numbers(task)
    if lesson == "pythagoras":
        right = [n[0] ** 2 + n[1] ** 2, n[0] ** 2 + n[1] ** 2, math.hypot(*n)]
    elif lesson == "direction":
        right = [(n[2] - n[0], n[3] - n[1]), apart(*n), aim(*n)]
    else:
        right = [n[2] - n[0], n[3] - n[1], apart(*n) ** 2, apart(*n)]
    ends = [re.split("[=≈]", line)[-1] for line in lines]
    values = [eval(end.replace("−", "-").replace("²", "**2")) for end in ends]
    checks = [v == pytest.approx(r, abs=0.006) for v, r in zip(values, right, strict=True)]
    return f"line {checks.index(False) + 1}"


def other_leg(c, a):
    return (c * c - a * a) ** 0.5


# For each lesson: some words of a question, and its answer from the numbers in that question.
SOLVERS = {
    "arena": {
        "How far apart": apart,
        "Can the Archer hit": within_reach,
        "nearest": nearest_of,
        "that aim": lambda *n: aim(*n[2:4], *n[:2]),
    },
    "pythagoras": {
        "is its hypotenuse": math.hypot,
        "field": math.hypot,
        "other leg": other_leg,
        "rope": other_leg,
        "right-angled": lambda a, b, c: yes_if(a * a + b * b == c * c),
    },
    "distance": {"How far away": apart, "a well": apart},
    "length": {"its speed": math.hypot},
    "squared": {
        "What is d²": lambda *n: apart(*n) ** 2,
        "in range": within_reach,
        "nearest": nearest_of,
        "twice": lambda squared: (2 * squared**0.5) ** 2,
    },
    "direction": {
        "x part": lambda *n: aim(*n)[0],
        "length 1": lambda *n: aim(*n[:4]),
        "velocity": lambda x, y, speed: (x * speed, y * speed),
        "one second": one_second_on,
        "the vector from": lambda x1, y1, x2, y2: (x2 - x1, y2 - y1),
    },
    "screen": {"mouse's x": lambda *n: n[0] + n[2], "drawn": lambda *n: n[0] - n[2]},
    "angles": {"How many degrees": lambda a, b: b - a, "in radians": math.radians},
    "trig": {
        "Δx": lambda d, angle: d * math.cos(math.radians(angle)),
        "Δy": lambda d, angle: d * math.sin(math.radians(angle)),
        "its angle": lambda *n: math.degrees(math.atan2(n[3], n[2])),
        "short turn": lambda a, b: min(b - a, b - a - 360, b - a + 360, key=abs),
    },
    "dot": {
        "f·v": lambda gx, gy, fx, fy, x, y: fx * (x - gx) + fy * (y - gy),
        "cosine": lambda gx, gy, fx, fy, x, y: math.cos(
            math.atan2(y - gy, x - gx) - math.atan2(fy, fx)
        ),
    },
    "turns": {
        "cross product": lambda vx, vy, tx, ty: vx * ty - vy * tx,
        "quarter turn": lambda x, y: ((turned := complex(x, y) * 1j).real, turned.imag),
    },
    "collision": {
        "gap": lambda x1, y1, r1, x2, y2, r2: apart(x1, y1, x2, y2) - r1 - r2,
        "edge": lambda x1, y1, r, x2, y2: apart(x1, y1, x2, y2) - r,
    },
    "walls": {"How far": to_a_wall, "reach": lambda *n: yes_if(to_a_wall(*n[:6]) <= n[6])},
    "lerp": {"How much": damage, "fraction": lambda near, far, at: (at - near) / (far - near)},
    "speed": {"How many seconds": lambda *n: apart(*n[:4]) / n[4], "How far": lambda v, t: v * t},
    "chase": {"each step": lambda speed, rate: speed / rate, "last step": last_step},
    "lead": {"meet": meeting_time, "which spot": meeting_spot},
    "arcs": {
        "its tip": lambda r, angle: 2 * math.pi * r * abs(angle) / 360,
        "way round": lambda r: math.tau * r,
    },
    "space": {"How far apart": apart, "in range": lambda *n: yes_if(apart(*n[:3], *n[4:]) <= n[3])},
    "cross": {"z part": lambda *n: n[0] * n[4] - n[1] * n[3], "area": ramp_area},
    "swarm": {"checks": lambda n: sum(range(int(n)))},
}
WITH_PRACTICE = [lesson for lesson in LESSONS if lesson.id in SOLVERS]
each_lesson = pytest.mark.parametrize("lesson", WITH_PRACTICE, ids=lambda lesson: lesson.id)


def numbers(text):
    found = re.findall(r"−?\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d{3})", "", text))
    return [float(number.replace("−", "-")) for number in found]


def solved(lesson, prompt):
    task, _, listing = prompt.partition("\n")
    if "code print" in task:
        return printed_by(listing)
    if "mistake" in task:
        return first_mistake(lesson.id, task, listing.splitlines())
    (solver,) = (solver for words, solver in SOLVERS[lesson.id].items() if words in prompt)
    return solver(*numbers(re.sub(r"(\d+) m (?:west|south)", r"−\1", prompt)))


def written(answer):
    """As a pupil would type it."""
    if isinstance(answer, tuple):
        return f"({', '.join(map(written, answer))})"
    return answer if isinstance(answer, str) else f"{answer:.2f}"


def each_kind(lesson, level, seeds=range(6)):
    count = sum(level in kind.levels for kind in lesson.practice)
    return [lesson.question(level, s, s * count + kind) for s in seeds for kind in range(count)]


def a_sheet(lesson, level, count, seed):
    asked = []
    for number in range(count):
        asked.append(lesson.question(level, f"{seed}/{number}", seed + number, asked))
    return asked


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
    questions = each_kind(lesson, level)
    assert len({question.prompt for question in questions}) > len(questions) / 2
    for question in questions:
        answer, grain = solved(lesson, question.prompt), 10.0**-question.places
        assert judge_answer(question, answer_text(question)).is_right, question.prompt
        if question.choices:
            right = [each for each in question.choices if judge_answer(question, each).is_right]
            assert right == [answer] and question.conclusion and not question.rounding
            continue
        parts = answer if question.is_a_pair else (answer,)

        def holds_it(text, parts=parts, grain=grain):
            return all(any(abs(abs(n) - abs(p)) < grain for n in numbers(text)) for p in parts)

        found = question.answer(question.start)
        found = [*map(float, found)] if question.is_a_pair else [float(found)]
        assert found == pytest.approx(list(parts), abs=grain / 10), question.prompt
        for why, slip in question.slips.items():
            wrong = slip(question.start)
            wrong = tuple(map(float, wrong)) if question.is_a_pair else float(wrong)
            assert judge_answer(question, written(wrong)) == (False, why), question.prompt
        figure = set_as(lesson, question).figure()
        assert holds_it(worked(figure)) or question.conclusion, question.prompt
        if not question.is_a_pair:
            hidden = conceal(figure, 0)
            assert abs(answer) > grain and not holds_it(question.prompt)
            assert not holds_it(worked(hidden) + labelled(hidden)), question.prompt


@each_lesson
@pytest.mark.parametrize("level", LEVELS)
def test_a_question_comes_back_whole_from_its_saved_scene(lesson, level):
    kinds = {kind.id: kind for kind in lesson.practice}
    for question in each_kind(lesson, level, range(2)):
        scene = parse(serialise(set_as(lesson, question)).encode(), LESSONS).scene
        assert kinds[question.id].about(scene, in_pixels=question.in_pixels) == question


def test_what_a_scene_chooses_never_changes():
    # The first byte of the SHA-256 of "3.000000 -4.000000", from sha256sum.
    assert chosen_by((3, -4.0), range(256)) == 0x7B


@each_lesson
def test_a_lesson_has_several_kinds_of_question(lesson):
    ids = [kind.id for kind in lesson.practice]
    assert len(ids) == len(set(ids)) >= 2
    for level in LEVELS if lesson.id in MAIN else ():
        assert sum(level in kind.levels for kind in lesson.practice) >= 4


@each_lesson
def test_the_first_level_has_friendly_numbers(lesson):
    for question in each_kind(lesson, 1):
        task = question.prompt.partition("\n")[0]
        assert "≈" not in task and "−" not in task
        assert question.id == "velocity" or all(n.is_integer() for n in numbers(task))
        assert lesson.id == "arcs" or "≈" not in answer_text(question), task


def test_negatives_come_at_the_second_level_and_rounding_or_pixels_at_the_third():
    lesson = find_lesson(LESSONS, "distance")
    easy, signed, hard = ([lesson.question(n, s, 4 * s) for s in SEEDS] for n in LEVELS)
    assert sum("−" in each.prompt for each in signed) > len(SEEDS) / 2
    assert all(solved(lesson, each.prompt).is_integer() for each in easy + signed)
    assert sum(not solved(lesson, each.prompt).is_integer() for each in hard) > len(SEEDS) / 2
    assert {each.in_pixels for each in hard} == {True, False}


@each_lesson
@pytest.mark.parametrize("level", LEVELS)
def test_a_sheet_repeats_no_question_and_no_triangle(lesson, level):
    sheet = a_sheet(lesson, level, 20 if lesson.id in MAIN else 10, seed=5)
    for one, other in combinations(sheet, 2):
        assert one.prompt != other.prompt and not one.triangles & other.triangles


def test_a_triangle_that_is_turned_round_or_asked_backwards_is_the_same_triangle():
    sheet = a_sheet(find_lesson(LESSONS, "pythagoras"), 1, 20, seed=5)
    sides = [
        frozenset([*numbers(each.prompt), *numbers(answer_text(each))])
        for each in sheet
        if each.id in ("usual", "leg", "field")
    ]
    assert len(sides) == len(set(sides)) >= 9


def test_a_level_that_runs_out_goes_back_to_its_oldest_triangle():
    lesson, asked = find_lesson(LESSONS, "length"), []
    for number in range(14):
        asked.append(lesson.question(1, number, 0, asked))
    used = [each.triangles for each in asked]
    assert len(set(used)) == 12 and used[12:] == used[:2]


@each_lesson
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_has_too_many_answers_to_guess(lesson, level):
    assert len({answer_text(lesson.question(level, seed)) for seed in range(50)}) >= 6


@each_lesson
def test_every_choice_is_often_the_answer(lesson):
    kinds = [kind for kind in lesson.practice if 2 in kind.levels]
    for index, kind in enumerate(kinds):
        answers = [
            answer_text(lesson.question(2, s, index)) for s in range(60 * bool(kind.choices))
        ]
        assert all(answers.count(each) >= 30 / len(kind.choices) for each in kind.choices)


@pytest.mark.parametrize("name", MAIN)
def test_a_sketch_is_not_to_scale_and_never_shows_the_answer(name):
    sketched = [each for each in each_kind(find_lesson(LESSONS, name), 2) if each.sketch]
    assert sketched
    for question in sketched:
        lines = [each for each in question.sketch if isinstance(each, SketchLine)]
        assert {round(math.dist(each.start, each.end), 2) for each in lines} == {2, 3, 3.61}
        assert set(numbers(" ".join(each.label for each in lines))) <= set(numbers(question.prompt))


@each_lesson
def test_a_seed_always_gives_the_same_question(lesson):
    assert lesson.question(2, "x") == lesson.question(2, "x")
