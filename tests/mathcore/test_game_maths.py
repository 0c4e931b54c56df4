"""Turning, following, leading, walls and bounces: by hand, by their laws, and in 50 digits."""

import math
import random
from fractions import Fraction

import mpmath
import pygame
import pytest

import mathcore as m

PI, WALL = math.pi, (4, 4, 6, 2)


BY_HAND = [
    ("from_heading", (PI / 6,), (0.75**0.5, 0.5)),
    ("angle_difference", (0, -PI), PI),
    ("angle_difference", (1, 1 + 4 * PI), 0),
    ("angle_difference", (3, -3), 2 * PI - 6),
    ("turn_towards", (3, -3, 0.25), 3.25 - 2 * PI),
    ("turn_towards", (3, -3, 0.3), -3),
    ("turn_towards", (1, 0, 0.25), 0.75),
    ("turn_towards", (7, 0, 0), 7 - 2 * PI),
    ("follow", (8, 0, math.log(2), 3), 1),
    ("follow", ((0, 0, 0), (8, 4, 2), math.log(4), 1), (6, 3, 1.5)),
    ("follow", (1, 5, 1e308, 1e308), 5),
    ("intercept", ((1, 1), 13, (13, 1), (0, -5)), (13, -4)),
    ("intercept", ((0, 0, 0), 5, (0, 0, 8), (3, 0, 0)), (6, 0, 8)),
    ("intercept", ((0, 0), 5, (6, 0), (-3, 4)), (3, 4)),  # equal speeds
    ("intercept", ((0, 0), 1, (8, 0), (-3, 0)), (2, 0)),  # the first of two meetings
    ("intercept", ((0, 0), 4, (6, 0), (-3, 4)), (0, 8)),  # only just
    ("intercept", ((0, 0), 0.4, (0.6, 0), (-0.3, 0.4)), (0, 0.8)),
    ("intercept", ((0, 0), 0, (6, 8), (-3, -4)), (0, 0)),  # it runs into the shot
    ("intercept", ((2, 2), 0, (2, 2), (9, 9)), (2, 2)),
    ("intercept", ((0, 0), 5e200, (8e200, 0), (0, 3e200)), (8e200, 6e200)),
    ("closest_on_rect", (pygame.Rect(WALL), (20, 20)), (10, 6)),
    ("closest_on_rect", (WALL, (5.5, 5)), (5.5, 5)),
    ("distance_to_rect", (WALL, (13, 0)), 5),
    ("distance_to_rect", ((0.1, 0, 0.7, 1), (0.8, 1)), 0),
    ("circle_hits_rect", ((-0.8, -1.5), 1.7, (0, 0, 1, 1)), True),
    ("circle_hits_rect", ((-5, 0), 1, (0, 0, 1e300, 1)), False),
    ("segment_hits_rect", ((0, 0.8), (0.8, 0), (0.1, 0.7, 5, 5)), True),  # through a corner
    ("segment_hits_rect", ((0, 6), (20, 6), WALL), True),
    ("segment_hits_rect", ((0, 7), (20, 7), WALL), False),
    ("segment_hits_rect", ((5, 5), (5, 5), WALL), True),
    ("segment_hits_rect", ((0, 7), (7, 0), WALL), False),
    ("reflect", ((1, 0), (-7, 7)), (0, 1)),
    ("reflect", ((1, 2, 3), (0, 0, 1e-300)), (1, 2, -3)),
    ("closest_on_segment", ((0, 0), (8, 6), (5, 0)), (3.2, 2.4)),
    ("push_apart", ((0, 0), 5, (0, 6), 3), ((0, -1), (0, 7))),
]


@pytest.mark.parametrize(("name", "args", "expected"), BY_HAND)
def test_by_hand(name, args, expected):
    found = getattr(m, name)(*args)
    assert found == expected or found == pytest.approx(expected, rel=1e-12, abs=1e-14)


@pytest.mark.parametrize(
    ("name", "args"),
    [
        ("intercept", ((0, 0), 2, (8, 0), (2, 0))),
        ("intercept", ((0, 0), 1, (0.8, -0.6), (0.6, 0.8))),  # equal speeds, straight across
        ("intercept", ((0, 0), 3.9, (6, 0), (-3, 4))),
        ("intercept", ((0, 0), 0, (3, 4), (0, 0))),
        ("push_apart", ((1, 1), 3, (1, 1), 0)),
        ("reflect", ((1, 1), (0, 0))),
    ],
)
def test_questions_with_no_answer(name, args):
    with pytest.raises(m.UndefinedError):
        getattr(m, name)(*args)


@pytest.mark.parametrize(
    ("name", "args", "cause"),
    [
        ("from_heading", (math.inf,), "finite"),
        ("angle_difference", (0, math.nan), "finite"),
        ("turn_towards", (0, 0, -1), "0 or more"),
        ("follow", (0, 1, -1, 1), "rate"),
        ("follow", (0, 1, 1, -1), "dt"),
        ("intercept", ((0, 0), -1, (0, 0), (0, 0)), "speed"),
        ("intercept", ((0, 0), 1, (0, 0), (0, 0, 0)), "mix"),
        ("closest_on_rect", ((0, 0, -1, 1), (0, 0)), "width"),
        ("distance_to_rect", ((0, 0), (0, 0, 1, 1)), "4 numbers"),
        ("circle_hits_rect", ((0, 0, 0), 1, WALL), "2D"),
        ("circle_hits_rect", ((20, 20), -1e-15, WALL), "radius"),
        ("segment_hits_rect", ((0, 0), (1, 1), (0, math.nan, 1, 1)), "finite"),
        ("push_apart", ((0, 0), -1, (5, 5), 1), "0 or more"),
    ],
)
def test_bad_input_names_its_cause(name, args, cause):
    with pytest.raises(ValueError, match=cause):
        getattr(m, name)(*args)


@pytest.fixture
def rng():
    with mpmath.workdps(50):
        yield random.Random(1)


def point(rng):
    return rng.uniform(-50, 50), rng.uniform(-50, 50)


def test_a_turn_agrees_with_complex_numbers_and_arrives_in_the_fewest_steps(rng):
    for _ in range(300):
        a, b = point(rng)
        turn = float(mpmath.arg(mpmath.expj(b) / mpmath.expj(a)))
        assert m.angle_difference(a, b) == pytest.approx(turn, abs=1e-13)
        for _ in range(math.ceil(abs(turn) / 0.3)):
            assert m.angle_difference(a, b) != 0
            a = m.turn_towards(a, b, 0.3)
        assert -PI < a <= PI and m.angle_difference(a, b) == 0
        assert m.heading(m.from_heading(b)) == pytest.approx(a, abs=1e-13)


def test_following_is_the_same_at_any_frame_rate(rng):
    for _ in range(100):
        (a, b), rate, frames = point(rng), rng.uniform(0, 9), rng.randrange(1, 200)
        exact = b + (a - mpmath.mpf(b)) * mpmath.exp(-rate)
        for _ in range(frames):
            a = m.follow(a, b, rate, 1 / frames)
        assert a == pytest.approx(float(exact), abs=1e-11)


def test_a_led_shot_meets_its_target_at_the_quadratics_first_root(rng):
    caught = 0
    for _ in range(1000):
        shooter, target, velocity = point(rng), point(rng), point(rng)
        speed = math.hypot(*velocity) * rng.choice([0.5, 0.9, 0.999, 1.001, 1.1, 3])
        gap, v = mpmath.mpc(*target) - mpmath.mpc(*shooter), mpmath.mpc(*velocity)
        a, b, c = abs(v) ** 2 - mpmath.mpf(speed) ** 2, (gap * v.conjugate()).real, abs(gap) ** 2
        roots = [(-b + way * mpmath.sqrt(b * b - a * c)) / a for way in (1, -1)]
        times = [t for t in roots if not t.imag and t > 0]
        if times:
            met = complex(mpmath.mpc(*target) + v * min(times))
            found = m.intercept(shooter, speed, target, velocity)
            assert complex(*found) == pytest.approx(met, rel=1e-10)
            caught += 1
        else:
            with pytest.raises(m.UndefinedError):
                m.intercept(shooter, speed, target, velocity)
    assert 600 < caught < 800


def test_walls_agree_with_exact_fractions_on_a_grid_full_of_ties(rng):
    def tenths(count, low=-9):
        return [Fraction(rng.randint(low, 9), 10) for _ in range(count)]

    for _ in range(3000):
        (x, y, ax, ay, bx, by), (w, h, r) = tenths(6), tenths(3, low=0)
        rect, a, b = (tuple(map(float, each)) for each in ((x, y, w, h), (ax, ay), (bx, by)))
        d_squared = max(x - ax, 0, ax - x - w) ** 2 + max(y - ay, 0, ay - y - h) ** 2
        assert m.circle_hits_rect(a, float(r), rect) == (d_squared <= r * r)
        assert m.distance_to_rect(rect, a) == pytest.approx(math.sqrt(d_squared), abs=0, rel=1e-12)
        # They miss only if a line parts them: along x, along y, or the path's own.
        sides = [
            (bx - ax) * (q - ay) - (by - ay) * (p - ax) for p in (x, x + w) for q in (y, y + h)
        ]
        across = min(ax, bx) <= x + w and max(ax, bx) >= x
        along = min(ay, by) <= y + h and max(ay, by) >= y
        assert m.segment_hits_rect(a, b, rect) == (
            across and along and min(sides) <= 0 <= max(sides)
        )


def test_pushing_leaves_circles_touching_about_the_same_middle(rng):
    for _ in range(300):
        a, b, r1, r2 = point(rng), point(rng), rng.uniform(0, 50), rng.uniform(0, 50)
        p, q = m.push_apart(a, r1, b, r2)
        assert math.dist(p, q) == pytest.approx(max(r1 + r2, math.dist(a, b)))
        assert p + q == pytest.approx((a[0] + b[0], a[1] + b[1]))
        assert m.direction(p, q) == pytest.approx(m.direction(a, b))
        assert m.push_apart(p, r1, q, r2) == (p, q)


def test_a_bounce_agrees_with_complex_numbers_and_undoes_itself(rng):
    for _ in range(300):
        v, normal = point(rng), point(rng)
        n = mpmath.mpc(*normal)
        exact = complex(-mpmath.mpc(*v).conjugate() * n / n.conjugate())
        assert complex(*m.reflect(v, normal)) == pytest.approx(exact, rel=1e-14)
        assert m.reflect(m.reflect(v, normal), normal) == pytest.approx(v)
