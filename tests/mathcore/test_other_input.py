"""Any kind of number gives the same answer, and a beginner's slip is told what to write."""

import math
import random
import warnings
from decimal import Decimal
from fractions import Fraction

import pygame
import pytest

import mathcore as m
from mathcore.careful import fallback

QUESTIONS = {
    "distance": lambda a, b, r: m.distance(a, b),
    "distance_squared": lambda a, b, r: m.distance_squared(a, b),
    "in_range": m.in_range,
    "in_range_rooted": m.in_range_rooted,
    "direction": lambda a, b, r: m.direction(a, b),
    "normalize_or_zero": lambda a, b, r: m.normalize_or_zero(b),
    "move_towards": m.move_towards,
    "circles_collide": lambda a, b, r: m.circles_collide(a, r, b, r - r),
    "gap": lambda a, b, r: m.signed_distance_circles(a, r, b, r - r),
    "graze": lambda a, b, r: m.segment_hits_circle(a, b, (0, 0), r),
    "within": lambda a, b, r: m.within(a, [b], r),
    "within_rooted": lambda a, b, r: m.within_rooted(a, [b], r),
    "nearest": lambda a, b, r: m.nearest(a, [b, b[::-1]]),
    "grid": lambda a, b, r: m.Grid([b], 0.1).within(a, r),
    "own point": lambda a, b, r: m.Grid([b], 0.1).within(b, 0),
    "sum": lambda a, b, r: (m.Vec2(*a) + b - a) * r / (r + 1),
}


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("kind", ["float32", "float64", "Decimal"])
def test_other_kinds_of_number_count_as_the_floats_that_they_equal(kind, question):
    number = Decimal if kind == "Decimal" else getattr(pytest.importorskip("numpy"), kind)
    rng, ask = random.Random(1), QUESTIONS[question]
    for x, y, r in [("-1.1", "6", "6.1"), ("0.8", "1.5", "1.7"), ("0.3", "0.4", "0.5")] * 5:
        start = rng.choice(["0", "0.7", "-2.1"])
        a, b = (number(start), number("0")), (number(x) + number(start), number(y))
        r = number(r)
        as_floats = tuple(map(float, a)), tuple(map(float, b))
        if question == "sum":  # r + 1 is rounded before mathcore sees it
            r = number("2")
        assert repr(ask(a, b, r)) == repr(ask(*as_floats, float(r)))


def test_fractions_work_in_searches():
    assert m.within((0, 0), [(Fraction(4, 5), Fraction(3, 2))], Fraction(17, 10)) == [0]


def test_the_plain_formula_and_the_careful_version_agree_on_and_around_the_edge():
    rng, verdicts = random.Random(2), set()
    for _ in range(4000):
        size = 10.0 ** rng.choice([-200, -161, -160, -16, -3, 0, 0, 3, 7, 14, 16, 200])
        a = [rng.uniform(-9, 9) * size * rng.choice([0, 1, 1e6]) for _ in "xy"]
        b = [part + rng.uniform(-9, 9) * size for part in a]
        r = math.dist(a, b) * (1 + rng.choice([-1, 1]) * 10.0 ** rng.randint(-17, -1))
        verdict = fallback.in_range(a, b, r)
        assert m.in_range(a, b, r) is m.in_range_rooted(a, b, r) is verdict
        assert m.circles_collide(a, r / 2, b, r / 2) is verdict
        assert m.move_towards(a, b, r) == fallback.move_towards(a, b, r)
        verdicts.add(verdict)
    assert verdicts == {True, False}


def test_a_numpy_number_scales_a_vector_and_an_array_stays_an_array():
    np = pytest.importorskip("numpy")
    assert repr(np.float64(2) * m.Vec2(1, 2)) == "Vec2(2.0, 4.0)"
    assert (np.array([(5, 5), (1, 2)]) - m.Vec2(1, 2)).tolist() == [[4, 3], [0, 0]]


def test_text_is_not_a_number_in_a_batch_either():
    pytest.importorskip("numpy")
    from mathcore import batch

    for search in (m.within, batch.within):
        with pytest.raises(TypeError):
            search((0, 0), [("3", "4")], 5)
        assert list(search((0, 0), [(Decimal(3), Decimal(4))], 5)) == [0]


def test_changing_one_part_says_what_to_write():
    v = m.Vec2(1, 2)
    with pytest.raises(AttributeError, match=r"write v \+= \(1, 0\)"):
        v.x += 1
    v += (1, 0)
    assert v == (2, 2)


def test_numbers_where_vectors_belong_say_what_to_write():
    with pytest.raises(TypeError, match="two vectors, not two angles"):
        m.signed_angle(170, -170)
    for function in (m.distance, m.direction, m.dot):
        with pytest.raises(TypeError, match=r"as \(x, y\).*the single number"):
            function(3, 4)


def test_a_half_angle_in_degrees_warns():
    with pytest.warns(UserWarning, match=r"write math.radians\(45\)"):
        assert m.in_view_cone((0, 0), (1, 0), 45, (-1, 0))
    with warnings.catch_warnings(action="error"):
        assert m.in_view_cone((0, 0), (1, 0), math.pi, (-1, 0))


def test_pygame_draws_at_a_vector_and_takes_its_rounded_parts_as_a_pixel():
    surface, v = pygame.Surface((9, 9)), m.Vec2(4.2, 3.9)
    pygame.draw.circle(surface, "red", v, 2)
    assert surface.get_at((round(v.x), round(v.y))) == pygame.Color("red")
