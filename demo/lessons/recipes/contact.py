"""Does it touch?"""

from demo.kit import Recipe

CIRCLES = Recipe(
    python="""
        d = math.hypot(b_x - a_x, b_y - a_y)
        hit = d <= r1 + r2
        gap = d - (r1 + r2)
    """,
    pygame="""
        d = a.distance_to(b)
        hit = d <= r1 + r2
        gap = d - (r1 + r2)
    """,
    mathcore="""
        hit = circles_collide(a, r1, b, r2)
        gap = signed_distance_circles(a, r1, b, r2)
    """,
)

CIRCLES_SQUARED = Recipe(
    python="""
        dx, dy = b_x - a_x, b_y - a_y
        hit = dx*dx + dy*dy <= (r1 + r2)**2
    """,
    pygame="""
        d2 = a.distance_squared_to(b)
        hit = d2 <= (r1 + r2)**2
    """,
    mathcore="hit = circles_collide(a, r1, b, r2)",
)

POINT = Recipe(
    python="""
        d = math.hypot(shot_x - a_x, shot_y - a_y)
        gap = d - r1
    """,
    pygame="gap = a.distance_to(shot) - r1",
    mathcore="gap = signed_distance_to_circle(a, r1, shot)",
)

PUSH = Recipe(
    python="""
        dx, dy = b_x - a_x, b_y - a_y
        d = math.hypot(dx, dy)
        overlap = r1 + r2 - d
        if overlap > 0 and d > 0:
            x, y = dx / d, dy / d
            push = overlap / 2
            a_x, a_y = a_x - x*push, a_y - y*push
            b_x, b_y = b_x + x*push, b_y + y*push
    """,
    pygame="""
        d = a.distance_to(b)
        overlap = r1 + r2 - d
        if overlap > 0 and d > 0:
            push = (b - a) / d * overlap / 2
            a -= push
            b += push
    """,
    mathcore="""
        if a != b:
            a, b = push_apart(a, r1, b, r2)
    """,
)

BOUNCE = Recipe(
    python="""
        out = velocity_x * normal_x
        out += velocity_y * normal_y
        if out < 0:
            velocity_x -= 2 * out * normal_x
            velocity_y -= 2 * out * normal_y
    """,
    pygame="""
        if velocity.dot(normal) < 0:
            velocity = velocity.reflect(normal)
    """,
    mathcore="""
        if dot(velocity, normal) < 0:
            velocity = reflect(velocity, normal)
    """,
)

_CLOSEST = Recipe(
    python="""
        far_x = wall_x + wall_w
        far_y = wall_y + wall_h
        spot_x = max(wall_x, min(player_x, far_x))
        spot_y = max(wall_y, min(player_y, far_y))
        dx = spot_x - player_x
        dy = spot_y - player_y
    """,
    pygame="""
        x = clamp(player.x, wall.left, wall.right)
        y = clamp(player.y, wall.top, wall.bottom)
        spot = Vector2(x, y)
    """,
    mathcore="spot = closest_on_rect(wall, player)",
)

WALL = _CLOSEST.then(
    Recipe(
        python="d = math.hypot(dx, dy)",
        pygame="d = player.distance_to(spot)",
        mathcore="d = distance_to_rect(wall, player)",
    )
)

WALL_SQUARED = _CLOSEST.then(
    Recipe(
        "d2 = dx*dx + dy*dy",
        "d2 = player.distance_squared_to(spot)",
        "d2 = distance_squared(player, spot)",
    )
)

CIRCLE_ON_WALL = WALL.then(
    Recipe(python="hit = d <= radius", mathcore="hit = circle_hits_rect(player, radius, wall)")
)

CIRCLE_ON_WALL_SQUARED = _CLOSEST.then(
    Recipe(
        python="hit = dx*dx + dy*dy <= radius * radius",
        pygame="""
        d2 = player.distance_squared_to(spot)
        hit = d2 <= radius * radius
    """,
        mathcore="hit = circle_hits_rect(player, radius, wall)",
    )
)

SIGHT = Recipe(
    python="""
        enter, leave = 0, 1
        for start, end, edge, size in (
            (player_x, enemy_x, wall_x, wall_w),
            (player_y, enemy_y, wall_y, wall_h),
        ):
            if start != end:
                t1 = (edge - start) / (end - start)
                t2 = t1 + size / (end - start)
                enter = max(enter, min(t1, t2))
                leave = min(leave, max(t1, t2))
            elif not edge <= start <= edge + size:
                leave = -1
        blocked = enter <= leave
    """,
    pygame="""
        inside = wall.clipline(player, enemy)
        blocked = len(inside) > 0
    """,
    mathcore="""
        blocked = segment_hits_rect(
            player, enemy, wall
        )
    """,
    caveat=(
        "clipline works in whole pixels, and leaves out the two far edges. So its answer can "
        "differ from the working when the line passes within a pixel of the wall's edge."
    ),
)
