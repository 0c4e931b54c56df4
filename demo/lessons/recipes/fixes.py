"""The bug lab's fixes in pygame and mathcore. The plain version is the code that the lab runs."""

from demo.kit import Recipe

DIAGONAL = Recipe(
    pygame="""
          move = Vector2(kx, ky)
        + if move.length() > 0:
        +     move = move.normalize()
          velocity = move * speed
          player += velocity * dt
    """,
    mathcore="""
        - move = Vec2(kx, ky)
        + move = normalize_or_zero((kx, ky))
          velocity = move * speed
          player += velocity * dt
    """,
)

SQUARED_RANGE = Recipe(
    pygame="""
          offset = Vector2(dx, dy)
        - hit = offset.length_squared() <= r
        + hit = offset.length() <= r
    """,
    mathcore="""
        - hit = length_squared((dx, dy)) <= r
        + hit = in_range_rooted((0, 0), (dx, dy), r)
    """,
)

SQUARED_RANGE_SQUARED = Recipe(
    pygame="""
          offset = Vector2(dx, dy)
        - hit = offset.length_squared() <= r
        + hit = offset.length_squared() <= r * r
    """,
    mathcore="""
        - hit = length_squared((dx, dy)) <= r
        + hit = in_range((0, 0), (dx, dy), r)
    """,
)

ZERO_VECTOR = Recipe(
    pygame="""
          aim = Vector2(dx, dy)
        - aim = aim.normalize()
        + if aim.length() > 0:
        +     aim = aim.normalize()
    """,
    mathcore="""
        - aim = normalize((dx, dy))
        + aim = normalize_or_zero((dx, dy))
    """,
)

AIM_SPEED = Recipe(
    pygame="""
          aim = Vector2(dx, dy)
        - velocity = aim
        + if aim.length() > 0:
        +     aim = aim.normalize()
        + velocity = aim * speed
    """,
    mathcore="""
        - velocity = Vec2(dx, dy)
        + aim = normalize_or_zero((dx, dy))
        + velocity = aim * speed
    """,
)

Y_DOWN = Recipe(
    pygame="""
        - offset = Vector2(dx, dy)
        + offset = Vector2(dx, -dy)
          sprite_degrees = offset.as_polar()[1]
    """,
    mathcore="""
        - offset = Vec2(dx, dy)
        + offset = Vec2(dx, -dy)
          radians = 0
          if offset != (0, 0):
              radians = heading(offset)
          sprite_degrees = math.degrees(radians)
    """,
)

INT_POSITION = Recipe(
    pygame="""
          rect = Rect(start, 0, 32, 32)
        + player = Vector2(start, 0)
          for _ in range(frames):
              # In a game, step is speed * dt.
        -     rect.x += step
        +     player.x += step
        +     rect.x = round(player.x)
        - moved_x = rect.x - start
        + moved_x = player.x - start
    """,
    mathcore="""
          player = Vec2(start, 0)
          for _ in range(frames):
              # In a game, step is speed * dt.
        -     player = Vec2(int(player.x + step), 0)
        +     player += (step, 0)
          moved_x = player.x - start
    """,
)

JITTER = Recipe(
    pygame="""
          enemy = Vector2(x, 0)
          flag = Vector2(target, 0)
          for _ in range(frames):
              # In a game, step is speed * dt.
        -     aim = (flag - enemy).normalize()
        -     enemy += aim * step
        +     enemy = enemy.move_towards(flag, step)
          position = enemy.x
    """,
    mathcore="""
          enemy, flag = Vec2(x, 0), Vec2(target, 0)
          for _ in range(frames):
              # In a game, step is speed * dt.
        -     enemy += direction(enemy, flag) * step
        +     enemy = move_towards(enemy, flag, step)
          position = enemy.x
    """,
)

CORNER = Recipe(
    pygame="""
        - p, q = a, b
        + # With Rects, these are rect.center.
        + p = a + Vector2(a_size, a_size) / 2
        + q = b + Vector2(b_size, b_size) / 2
          d = p.distance_to(q)
    """,
    mathcore="""
        - p, q = a, b
        + p = a + Vec2(a_size, a_size) / 2
        + q = b + Vec2(b_size, b_size) / 2
          d = distance(p, q)
    """,
)

CORNER_SQUARED = CORNER.renamed(
    d="d2", distance_to="distance_squared_to", distance="distance_squared"
)

TUNNELLING = Recipe(
    pygame="""
          a, b = Vector2(ax, ay), Vector2(bx, by)
          target = Vector2(cx, cy)
        - spot = b
        + t = (target - a).dot(b - a)
        + t /= a.distance_squared_to(b) or 1
        + spot = a.lerp(b, clamp(t, 0, 1))
          hit = spot.distance_to(target) <= r
    """,
    mathcore="""
          a, b, c = (ax, ay), (bx, by), (cx, cy)
        - hit = in_range(b, c, r)
        + hit = segment_hits_circle(a, b, c, r)
    """,
)

TUNNELLING_SQUARED = Recipe(
    pygame="""
          a, b = Vector2(ax, ay), Vector2(bx, by)
          target = Vector2(cx, cy)
        - spot = b
        + t = (target - a).dot(b - a)
        + t /= a.distance_squared_to(b) or 1
        + spot = a.lerp(b, clamp(t, 0, 1))
          d2 = spot.distance_squared_to(target)
          hit = d2 <= r * r
    """,
    mathcore="""
          a, b, c = (ax, ay), (bx, by), (cx, cy)
        - hit = in_range(b, c, r)
        + hit = segment_hits_circle(a, b, c, r)
    """,
)

DEGREES = Recipe(
    pygame="""
        - aim = Vector2(1, 0).rotate_rad(aim_degrees)
        + aim = Vector2(1, 0).rotate(aim_degrees)
    """,
    mathcore="""
        - aim = from_heading(aim_degrees)
        + aim_radians = math.radians(aim_degrees)
        + aim = from_heading(aim_radians)
    """,
)

LONG_TURN = Recipe(
    pygame="""
          gap = aim_degrees - facing_degrees
        - turn_degrees = gap
        + turn_degrees = 180 - (180 - gap) % 360
    """,
    mathcore="""
          start = math.radians(facing_degrees)
          end = math.radians(aim_degrees)
        - turn_radians = end - start
        + turn_radians = angle_difference(start, end)
          turn_degrees = math.degrees(turn_radians)
    """,
)

SQUARE_RANGE = Recipe(
    pygame="""
        - hit = abs(dx) <= r and abs(dy) <= r
        + hit = Vector2(dx, dy).length() <= r
    """,
    mathcore="""
        - hit = abs(dx) <= r and abs(dy) <= r
        + hit = in_range_rooted((0, 0), (dx, dy), r)
    """,
)

SQUARE_RANGE_SQUARED = Recipe(
    pygame="""
        - hit = abs(dx) <= r and abs(dy) <= r
        + d2 = Vector2(dx, dy).length_squared()
        + hit = d2 <= r * r
    """,
    mathcore="""
        - hit = abs(dx) <= r and abs(dy) <= r
        + hit = in_range((0, 0), (dx, dy), r)
    """,
)

FRAME_RATE = Recipe(
    pygame="""
          player = Vector2(0, 0)
          for _ in range(frames):
        -     player += Vector2(step, 0)
        +     dt = 1 / fps
        +     player += Vector2(speed, 0) * dt
          x = player.x
    """,
    mathcore="""
          player = Vec2(0, 0)
          for _ in range(frames):
        -     player += Vec2(step, 0)
        +     dt = 1 / fps
        +     player += Vec2(speed, 0) * dt
          x = player.x
    """,
)

FOLLOW = Recipe(
    pygame="""
          camera = Vector2(x, 0)
          flag = Vector2(target, 0)
          for _ in range(frames):
        -     share = 0.05
        +     dt = 1 / fps
        +     share = 1 - math.exp(-3 * dt)
              camera = camera.lerp(flag, share)
          x = camera.x
    """,
    mathcore="""
          for _ in range(frames):
        -     x = lerp(x, target, 0.05)
        +     dt = 1 / fps
        +     x = follow(x, target, 3, dt)
    """,
)

CAMERA = Recipe(
    pygame="""
        - aim = mouse - player
        + aim = mouse + camera - player
          if aim.length() > 0:
              aim = aim.normalize()
    """,
    mathcore="""
        - target = mouse
        + target = mouse + camera
          aim = normalize_or_zero(target - player)
    """,
)
