"""WRONG ON PURPOSE: bugs that real games have had, each beside its fix.

Never use a ``_wrong`` function in a game. The bug lab runs each pair and shows their bodies, so
both are plain Python, with none of the checks that the rest of mathcore makes. This module is not
a public interface.
"""

import math

Pair = tuple[float, float]


def diagonal_wrong(kx: float, ky: float, speed: float) -> Pair:
    """I move faster diagonally. kx and ky are −1, 0 or 1, from the keys held."""
    x, y = kx, ky
    velocity = (x * speed, y * speed)
    return velocity


def diagonal_right(kx: float, ky: float, speed: float) -> Pair:
    size = math.hypot(kx, ky) or 1  # never 0
    x, y = kx / size, ky / size
    velocity = (x * speed, y * speed)
    return velocity


def squared_range_wrong(dx: float, dy: float, r: float) -> bool:
    """Enemies attack only when very close."""
    d2 = dx * dx + dy * dy
    hit = d2 <= r
    return hit


def squared_range_right(dx: float, dy: float, r: float) -> bool:
    d2 = dx * dx + dy * dy
    hit = d2 <= r * r
    return hit


def squared_range_rooted(dx: float, dy: float, r: float) -> bool:
    d2 = dx * dx + dy * dy
    hit = math.sqrt(d2) <= r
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
    dx, dy = dx / d * speed, dy / d * speed
    velocity = (dx, dy)
    return velocity


def y_down_wrong(dx: float, dy: float) -> float:
    """My sprite aims mirrored. The angle is for ``pygame.transform.rotate``."""
    radians = math.atan2(dy, dx)
    sprite_degrees = math.degrees(radians)
    return sprite_degrees


def y_down_right(dx: float, dy: float) -> float:
    radians = math.atan2(-dy, dx)
    sprite_degrees = math.degrees(radians)
    return sprite_degrees


def int_position_wrong(start: float, step: float, frames: int) -> Pair:
    """I move faster one way than the other. One runner goes each way."""
    a = b = start
    for _ in range(frames):
        # In a game, step is speed * dt.
        a = int(a + step)
        b = int(b - step)
    moved = (a - start, b - start)
    return moved


def int_position_right(start: float, step: float, frames: int) -> Pair:
    a = b = start
    for _ in range(frames):
        # In a game, step is speed * dt.
        a = a + step
        b = b - step
    moved = (a - start, b - start)
    return moved


def jitter_wrong(x: float, target: float, step: float, frames: int) -> float:
    """The enemy shakes on arrival."""
    for _ in range(frames):
        # In a game, step is speed * dt.
        way = (x < target) - (x > target)
        x += way * step
    position = x
    return position


def jitter_right(x: float, target: float, step: float, frames: int) -> float:
    for _ in range(frames):
        # In a game, step is speed * dt.
        way = (x < target) - (x > target)
        left = abs(target - x)
        x += way * min(step, left)
    position = x
    return position


def corner_wrong(a: Pair, b: Pair) -> float:
    """Hits land off to one side. a and b are the top-left corners of two square sprites."""
    p, q = a, b
    d = math.dist(p, q)
    return d


def corner_right(a: Pair, b: Pair, a_size: float, b_size: float) -> float:
    p = a[0] + a_size / 2, a[1] + a_size / 2
    q = b[0] + b_size / 2, b[1] + b_size / 2
    d = math.dist(p, q)
    return d


def corner_wrong_squared(a: Pair, b: Pair) -> float:
    p, q = a, b
    dx, dy = q[0] - p[0], q[1] - p[1]
    d2 = dx * dx + dy * dy
    return d2


def corner_right_squared(a: Pair, b: Pair, a_size: float, b_size: float) -> float:
    p = a[0] + a_size / 2, a[1] + a_size / 2
    q = b[0] + b_size / 2, b[1] + b_size / 2
    dx, dy = q[0] - p[0], q[1] - p[1]
    d2 = dx * dx + dy * dy
    return d2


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


def tunnelling_wrong_squared(bx: float, by: float, cx: float, cy: float, r: float) -> bool:
    x, y = bx, by
    dx, dy = cx - x, cy - y
    hit = dx * dx + dy * dy <= r * r
    return hit


def tunnelling_right_squared(
    ax: float, ay: float, bx: float, by: float, cx: float, cy: float, r: float
) -> bool:
    vx, vy = bx - ax, by - ay
    t = (cx - ax) * vx + (cy - ay) * vy
    t /= vx * vx + vy * vy or 1
    t = max(0, min(1, t))
    x, y = ax + vx * t, ay + vy * t
    dx, dy = cx - x, cy - y
    hit = dx * dx + dy * dy <= r * r
    return hit


def degrees_wrong(aim_degrees: float) -> Pair:
    """It flies off at a strange angle."""
    a = aim_degrees
    aim = (math.cos(a), math.sin(a))
    return aim


def degrees_right(aim_degrees: float) -> Pair:
    a = math.radians(aim_degrees)
    aim = (math.cos(a), math.sin(a))
    return aim


def long_turn_wrong(facing_degrees: float, aim_degrees: float) -> float:
    """The turret turns the long way round."""
    gap = aim_degrees - facing_degrees
    turn_degrees = gap
    return turn_degrees


def long_turn_right(facing_degrees: float, aim_degrees: float) -> float:
    gap = aim_degrees - facing_degrees
    turn_degrees = 180 - (180 - gap) % 360
    return turn_degrees


def square_range_wrong(dx: float, dy: float, r: float) -> bool:
    """Range is longer on diagonals."""
    hit = abs(dx) <= r and abs(dy) <= r
    return hit


def square_range_right(dx: float, dy: float, r: float) -> bool:
    hit = math.hypot(dx, dy) <= r
    return hit


def square_range_right_squared(dx: float, dy: float, r: float) -> bool:
    hit = dx * dx + dy * dy <= r * r
    return hit


def frame_rate_wrong(step: float, fps: int, frames: int) -> float:
    """It runs faster on another computer. fps is how many frames that computer draws a second."""
    x = 0.0
    for _ in range(frames):
        x += step
    return x


def frame_rate_right(speed: float, fps: int, frames: int) -> float:
    x = 0.0
    for _ in range(frames):
        dt = 1 / fps
        x += speed * dt
    return x


def follow_wrong(x: float, target: float, fps: int, frames: int) -> float:
    """The camera lags when frames drop."""
    for _ in range(frames):
        share = 0.05
        x += (target - x) * share
    return x


def follow_right(x: float, target: float, fps: int, frames: int) -> float:
    for _ in range(frames):
        dt = 1 / fps
        share = 1 - math.exp(-3 * dt)
        x += (target - x) * share
    return x


def camera_wrong(player: Pair, mouse: Pair) -> Pair:
    """My aim goes wrong once the screen scrolls."""
    x, y = mouse
    dx, dy = x - player[0], y - player[1]
    d = math.hypot(dx, dy) or 1  # never 0
    aim = (dx / d, dy / d)
    return aim


def camera_right(player: Pair, mouse: Pair, camera: Pair) -> Pair:
    x, y = mouse
    x, y = x + camera[0], y + camera[1]
    dx, dy = x - player[0], y - player[1]
    d = math.hypot(dx, dy) or 1  # never 0
    aim = (dx / d, dy / d)
    return aim
