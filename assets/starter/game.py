"""A small top-down shooter to make your own. Run it with: python game.py

Move with WASD or the arrow keys, aim with the mouse, and hold its button to fire.
Each function names the Hypotenuse lesson that explains it. To open one: hypotenuse chase
"""

import itertools
import random
from dataclasses import dataclass

import pygame

import mathcore as mc
from mathcore import Vec2

WINDOW, WORLD = Vec2(960, 600), pygame.Rect(0, 0, 1600, 1200)
WALLS = [(300, 300, 260, 50), (1050, 250, 50, 300), (500, 880, 420, 50), (1250, 800, 140, 140)]
PLAYER_SPEED, ENEMY_SPEED, SHOT_SPEED = 260, 110, 480  # pixels a second
RADIUS, ENEMY_RANGE, TURRET_RANGE = 18, 170, 420  # pixels
BLUE, RED = (29, 78, 216), (190, 18, 60)


@dataclass(eq=False)
class Thing:
    """The player, an enemy, the turret or a shot. Its position is its centre, in the world."""

    position: Vec2
    color: tuple[int, int, int] = RED
    velocity: Vec2 = Vec2(0, 0)
    aim: Vec2 = Vec2(1, 0)
    reload_seconds: float = 1


def move_player(player: Thing, dt: float) -> None:
    """Lesson: direction. Normalising makes two keys no faster than one."""
    keys = pygame.key.get_pressed()
    x = (keys[pygame.K_d] or keys[pygame.K_RIGHT]) - (keys[pygame.K_a] or keys[pygame.K_LEFT])
    y = (keys[pygame.K_s] or keys[pygame.K_DOWN]) - (keys[pygame.K_w] or keys[pygame.K_UP])
    player.velocity = mc.normalize_or_zero((x, y)) * PLAYER_SPEED
    player.position += player.velocity * dt


def aim_at_mouse(player: Thing, camera: Vec2) -> None:
    """Lesson: screen. The mouse is on the screen, so add the camera to find it in the world."""
    player.aim = mc.normalize_or_zero(camera + pygame.mouse.get_pos() - player.position)


def follow_player(camera: Vec2, player: Thing, dt: float) -> Vec2:
    """Lesson: chase. The camera glides until the player is in the middle of the window."""
    return mc.follow(camera, player.position - WINDOW / 2, 5, dt)


def chase(enemy: Thing, player: Thing, dt: float) -> None:
    """Lesson: chase. Walk toward the player, and stop a little inside the range."""
    way_left = max(0, mc.distance(enemy.position, player.position) - 0.9 * ENEMY_RANGE)
    step = min(ENEMY_SPEED * dt, way_left)
    enemy.position = mc.move_towards(enemy.position, player.position, step)
    enemy.aim = mc.normalize_or_zero(player.position - enemy.position)


def lead_shot(turret: Thing, player: Thing) -> None:
    """Lesson: lead. Aim at where the player will be when the shot gets there."""
    try:
        spot = mc.intercept(turret.position, SHOT_SPEED, player.position, player.velocity)
    except mc.UndefinedError:  # the player is too fast to catch
        spot = player.position
    turret.aim = mc.normalize_or_zero(spot - turret.position)


def is_blocked(start: Vec2, end: Vec2) -> bool:
    """Lesson: walls. Is there a wall between these two places?"""
    return any(mc.segment_hits_rect(start, end, wall) for wall in WALLS)


def keep_out_of_walls(body: Thing) -> None:
    """Lesson: walls. Stand one radius away from the closest spot of any wall that it touches."""
    for wall in WALLS:
        if mc.circle_hits_rect(body.position, RADIUS, wall):
            spot = mc.closest_on_rect(wall, body.position)
            body.position = spot + mc.normalize_or_zero(body.position - spot) * RADIUS
    body.position = mc.closest_on_rect(WORLD.inflate(-2 * RADIUS, -2 * RADIUS), body.position)


def push_apart(bodies: list[Thing]) -> None:
    """Lesson: collision. Each of two bodies moves by half of their overlap."""
    for a, b in itertools.combinations(bodies, 2):
        if a.position != b.position:
            a.position, b.position = mc.push_apart(a.position, RADIUS, b.position, RADIUS)


def fire(shooter: Thing, shots: list[Thing], reload_seconds: float) -> None:
    """Lesson: direction. A shot's velocity is its aim times its speed."""
    if shooter.reload_seconds <= 0 and shooter.aim != (0, 0):
        shooter.reload_seconds = reload_seconds
        shots.append(Thing(shooter.position, shooter.color, shooter.aim * SHOT_SPEED))


def fly(shots: list[Thing], bodies: list[Thing], dt: float) -> list[Thing]:
    """Lesson: bug-tunnelling. Test the whole of each shot's move, and give back who was hit."""
    hit = []
    for shot in list(shots):
        start, end = shot.position, shot.position + shot.velocity * dt
        foes = [body for body in bodies if (body.color == BLUE) != (shot.color == BLUE)]
        struck = [foe for foe in foes if mc.segment_hits_circle(start, end, foe.position, RADIUS)]
        shot.position, hit = end, hit + struck[:1]
        if struck or is_blocked(start, end) or not WORLD.collidepoint(end):
            shots.remove(shot)
    return hit


def draw(screen: pygame.Surface, camera: Vec2, bodies: list[Thing], shots: list[Thing]) -> None:
    """Lesson: screen. Take the camera away from every position, just to draw it."""
    screen.fill((71, 85, 105))
    pygame.draw.rect(screen, (244, 249, 240), WORLD.move(-camera))
    for x, y in itertools.product(range(0, WORLD.w, 100), range(0, WORLD.h, 100)):
        if (x + y) % 200:
            pygame.draw.rect(screen, (231, 241, 223), (Vec2(x, y) - camera, (100, 100)))
    for wall in WALLS:
        pygame.draw.rect(screen, (100, 116, 139), pygame.Rect(wall).move(-camera), border_radius=5)
    for shot in shots:
        pygame.draw.circle(screen, shot.color, shot.position - camera, 5)
    for body in bodies:
        at = body.position - camera
        pygame.draw.circle(screen, (30, 41, 59), at + body.aim * RADIUS, 8)
        pygame.draw.circle(screen, body.color, at, RADIUS)
        for side in (-0.6, 0.6):
            pygame.draw.circle(screen, "white", at + mc.rotate(body.aim, side) * 10, 4)


def main() -> None:
    pygame.init()
    screen, clock = pygame.display.set_mode((960, 600)), pygame.time.Clock()
    font = pygame.font.Font(None, 32)
    player, turret = Thing(Vec2(*WORLD.center), BLUE), Thing(Vec2(1200, 420), (180, 83, 9))
    enemies, shots, camera, score = [], [], player.position - WINDOW / 2, 0

    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        dt = min(clock.tick(60) / 1000, 0.05)  # in seconds, and never a huge jump after a stall
        if len(enemies) < 5:
            enemies.append(Thing(Vec2(random.uniform(0, WORLD.w), random.choice([0, WORLD.h]))))

        move_player(player, dt)
        camera = follow_player(camera, player, dt)
        aim_at_mouse(player, camera)
        if pygame.mouse.get_pressed()[0]:
            fire(player, shots, 0.2)
        for enemy in enemies:
            chase(enemy, player, dt)
        lead_shot(turret, player)
        for foe, reach in [(turret, TURRET_RANGE), *((enemy, ENEMY_RANGE) for enemy in enemies)]:
            is_near = mc.in_range(foe.position, player.position, reach)
            if is_near and not is_blocked(foe.position, player.position):
                fire(foe, shots, 1.5)
        push_apart(enemies)
        for body in [player, turret, *enemies]:
            keep_out_of_walls(body)
            body.reload_seconds -= dt
        for body in fly(shots, [player, *enemies], dt):
            if body is player:
                score = max(0, score - 5)
            elif body in enemies:
                enemies.remove(body)
                score += 10

        draw(screen, camera, [turret, *enemies, player], shots)
        screen.blit(font.render(f"Score {score}", True, "white", (30, 41, 59)), (12, 12))
        pygame.display.flip()


if __name__ == "__main__":
    main()
