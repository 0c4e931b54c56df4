"""Small games in many styles. A comment such as "# bug-jitter" marks a line that has that bug."""

import textwrap

LOOP = """
import math, random, sys, time
import pygame
from pygame import Rect, Vector2
pygame.display.init()
screen, clock = pygame.display.set_mode((640, 480)), pygame.time.Clock()
{set_up}
while not pygame.event.get(pygame.QUIT):
    {pacing}
    events, keys = pygame.event.get(), pygame.key.get_pressed()
    kx = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]
    ky = keys[pygame.K_DOWN] - keys[pygame.K_UP]
    way = Vector2(kx, ky).normalize() if kx or ky else Vector2()
{each_frame}
    pygame.display.flip()
"""


def game(set_up, each_frame, pacing="dt = clock.tick(60) / 1000"):
    body = textwrap.indent(textwrap.dedent(each_frame).strip("\n"), "    ")
    return LOOP.format(set_up=textwrap.dedent(set_up).strip(), each_frame=body, pacing=pacing)


# Each game, with the player and the enemies that should be found in it.
GAMES = {
    "dicts": (
        game(
            """
            state = {"held": {"x": 320, "y": 240}}
            state["wolves"] = [{"x": 20.5, "y": 170.0}, {"x": 610.0, "y": 31.0}]
            """,
            """
            me = state["held"]
            me["x"] += kx * 3  # bug-diagonal
            me["y"] += ky * 3  # bug-diagonal
            for wolf in state["wolves"]:
                angle = math.atan2(me["y"] - wolf["y"], me["x"] - wolf["x"])
                wolf["x"] += math.cos(angle) * 4  # bug-jitter
                wolf["y"] += math.sin(angle) * 4  # bug-jitter
            """,
        ),
        "(me['x'], me['y'])",
        "state['wolves']",
    ),
    "no clock, and a chaser in whole pixels": (
        game(
            "speler, spook = Vector2(500, 400), [30, 40]",
            """
            speler += way * 0.8  # bug-frame-rate
            dx, dy = speler.x - spook[0], speler.y - spook[1]
            d = math.hypot(dx, dy)
            if d > 30:
                spook[0] = int(spook[0] + dx / d * 1.5)  # bug-int-position
                spook[1] = int(spook[1] + dy / d * 1.5)  # bug-int-position
            """,
            pacing="pass",
        ),
        "speler",
        "[spook]",
    ),
    "only the chaser is faster on diagonals": (
        game(
            """
            class Thing:
                __slots__ = ("px", "py")
                def __init__(self, px, py):
                    self.px, self.py = px, py
            a, b = Thing(400.0, 300.0), Thing(10, 200)
            """,
            """
            a.px, a.py = a.px + way.x * 200 * dt, a.py + way.y * 200 * dt
            b.px += max(-2, min(2, a.px - b.px))  # bug-diagonal
            b.py += max(-2, min(2, a.py - b.py))  # bug-diagonal
            """,
        ),
        "(a.px, a.py)",
        "[(b.px, b.py)]",
    ),
    "aims at the mouse": (
        game(
            "ship = Vector2(320, 240)",
            """
            ship += way * 4
            aim = (pygame.mouse.get_pos() - ship).normalize()  # bug-zero-vector
            """,
        ),
        "ship",
        None,
    ),
    "crashes with no key held": (
        game(
            "x, y = 50, 50",
            """
            size = (kx * kx + ky * ky) ** 0.5
            x += kx / size * 3  # bug-zero-vector
            """,
        ),
        None,
        None,
    ),
    "a jetpack, gravity, wind and an orbit": (
        game(
            "hero, moon, t = Rect(300, 200, 20, 20), Vector2(), 0",
            """
            t += dt
            hero.x += kx * 4 + 1
            hero.y += -3 if ky < 0 else 3
            hero.x, hero.y = hero.x % 640, hero.y % 480
            moon = hero.center + Vector2(90, 0).rotate(t * 200)
            """,
        ),
        "hero.center",
        ...,
    ),
    "a capped speed, walls, dt from time, and a crowd that jostles": (
        game(
            """
            pos, vel, last = Vector2(250, 240), Vector2(), time.time()
            box, wall = Rect(0, 0, 20, 20), Rect(340, 100, 30, 300)
            bugs = [Vector2(20 + 9 * i, 30 + 70 * i) for i in range(6)]
            """,
            """
            dt, last = time.time() - last, time.time()
            vel = vel + Vector2(kx, ky) * 2500 * dt if kx or ky else Vector2()
            if vel.length() > 150:
                vel.scale_to_length(150)
            if not wall.collidepoint(pos + vel * dt):
                pos += vel * dt
            box.center = pos
            for bug in bugs:
                bug.move_towards_ip(pos, 180 * dt)
                for other in bugs:
                    if 0 < bug.distance_to(other) < 24:
                        bug += (bug - other).normalize() * 240 * dt
            """,
            pacing="pass",
        ),
        "pos",
        "bugs",
    ),
    "one axis, on purpose quicker to the left, and talkative": (
        game(
            "bat = Rect(300, 440, 60, 10)",
            """
            bat.x += 4 if kx > 0 else -5 if kx < 0 else 0
            print("{ not JSON " * 500)
            """,
            pacing="time.sleep(0.02)",
        ),
        "bat.center",
        None,
    ),
}
