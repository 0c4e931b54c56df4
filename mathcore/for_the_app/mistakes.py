"""WRONG ON PURPOSE: twelve bugs that real games have had, each beside its fix.

Never use a ``_wrong`` function in a game. The bug lab runs each pair and shows their bodies, so
both are plain Python, with none of the checks that the rest of mathcore makes. This module is not
a public interface.
"""

import math

Pair = tuple[float, float]


def diagonal_wrong(kx: float, ky: float, speed: float) -> Pair:
    """I move faster diagonally. kx and ky are −1, 0 or 1, from the keys held."""
    x, y = kx, ky
    step = (x * speed, y * speed)
    return step


def diagonal_right(kx: float, ky: float, speed: float) -> Pair:
    size = math.hypot(kx, ky) or 1  # never 0
    x, y = kx / size, ky / size
    step = (x * speed, y * speed)
    return step


def squared_range_wrong(dx: float, dy: float, r: float) -> bool:
    """Enemies attack only when very close."""
    d2 = dx * dx + dy * dy
    hit = d2 <= r
    return hit


def squared_range_right(dx: float, dy: float, r: float) -> bool:
    d2 = dx * dx + dy * dy
    hit = d2 <= r * r
    return hit


def zero_vector_wrong(dx: float, dy: float) -> Pair:
    """It crashes when the enemy reaches me."""
    d = math.hypot(dx, dy)
    aim = (dx / d, dy / d)
    return aim


def zero_vector_right(dx: float, dy: float) -> Pair:
    d = math.hypot(dx, dy)
    aim = (dx / d, dy / d) if d else (0, 0)
    return aim


def aim_speed_wrong(dx: float, dy: float) -> Pair:
    """Bullets are faster at far targets."""
    velocity = (dx, dy)
    return velocity


def aim_speed_right(dx: float, dy: float, speed: float) -> Pair:
    d = math.hypot(dx, dy) or 1  # never 0
    velocity = (dx / d * speed, dy / d * speed)
    return velocity


def y_down_wrong(dx: float, dy: float) -> float:
    """My sprite aims mirrored. The angle is for ``pygame.transform.rotate``."""
    radians = math.atan2(dy, dx)
    angle = math.degrees(radians)
    return angle


def y_down_right(dx: float, dy: float) -> float:
    radians = math.atan2(-dy, dx)
    angle = math.degrees(radians)
    return angle


def int_position_wrong(start: float, speed: float, frames: int) -> Pair:
    """I move faster left than right. One runner goes each way."""
    a = b = start
    for _ in range(frames):
        a, b = int(a + speed), int(b - speed)
    moved = (a - start, b - start)
    return moved


def int_position_right(start: float, speed: float, frames: int) -> Pair:
    a = b = start
    for _ in range(frames):
        a, b = a + speed, b - speed
    moved = (a - start, b - start)
    return moved


def jitter_wrong(x: float, target: float, step: float, frames: int) -> float:
    """The enemy shakes on arrival."""
    for _ in range(frames):
        way = 1 if x < target else -1
        way = 0 if x == target else way
        x += way * step
    position = x
    return position


def jitter_right(x: float, target: float, step: float, frames: int) -> float:
    for _ in range(frames):
        way = 1 if x < target else -1
        way = 0 if x == target else way
        x += way * min(step, abs(target - x))
    position = x
    return position


def corner_wrong(a: Pair, b: Pair) -> float:
    """Hits land off to one side. a and b are the top-left corners of two square sprites."""
    p, q = a, b
    d = math.dist(p, q)
    return d


def corner_right(a: Pair, b: Pair, a_size: float, b_size: float) -> float:
    p = (a[0] + a_size / 2, a[1] + a_size / 2)
    q = (b[0] + b_size / 2, b[1] + b_size / 2)
    d = math.dist(p, q)
    return d


def tunnelling_wrong(bx: float, by: float, cx: float, cy: float, r: float) -> bool:
    """Fast bullets pass through. In one frame the bullet goes from a to b; the target is at c."""
    x, y = bx, by
    hit = math.hypot(cx - x, cy - y) <= r
    return hit


def tunnelling_right(
    ax: float, ay: float, bx: float, by: float, cx: float, cy: float, r: float
) -> bool:
    dx, dy = bx - ax, by - ay
    t = (cx - ax) * dx + (cy - ay) * dy
    t /= dx * dx + dy * dy or 1
    t = max(0, min(1, t))
    x, y = ax + dx * t, ay + dy * t
    hit = math.hypot(cx - x, cy - y) <= r
    return hit


def degrees_wrong(degrees: float) -> Pair:
    """It flies off at a strange angle."""
    a = degrees
    aim = (math.cos(a), math.sin(a))
    return aim


def degrees_right(degrees: float) -> Pair:
    a = math.radians(degrees)
    aim = (math.cos(a), math.sin(a))
    return aim


def long_turn_wrong(facing: float, target: float) -> float:
    """The turret turns the long way round. Both headings are in degrees."""
    gap = target - facing
    turn = gap
    return turn


def long_turn_right(facing: float, target: float) -> float:
    gap = target - facing
    turn = 180 - (180 - gap) % 360
    return turn


def square_range_wrong(dx: float, dy: float, r: float) -> bool:
    """Range is longer on diagonals."""
    hit = abs(dx) <= r and abs(dy) <= r
    return hit


def square_range_right(dx: float, dy: float, r: float) -> bool:
    hit = math.hypot(dx, dy) <= r
    return hit
