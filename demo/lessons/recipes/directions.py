"""Which way?"""

from demo.kit import Recipe

AIM = Recipe(
    python="""
        dx = target_x - shooter_x
        dy = target_y - shooter_y
        d = math.hypot(dx, dy)
        aim_x, aim_y = 0, 0
        if d > 0:
            aim_x, aim_y = dx / d, dy / d
    """,
    pygame="""
        aim = target - shooter
        if aim.length() > 0:
            aim = aim.normalize()
    """,
    mathcore="aim = normalize_or_zero(target - shooter)",
)

FIRE = AIM.then(
    Recipe(
        python="""
        velocity_x = aim_x * speed
        velocity_y = aim_y * speed
        # Then, on every frame:
        shot_x += velocity_x * dt
        shot_y += velocity_y * dt
    """,
        pygame="""
        velocity = aim * speed
        # Then, on every frame:
        shot += velocity * dt
    """,
        mathcore="""
        velocity = aim * speed
        # Then, on every frame:
        shot += velocity * dt
    """,
    )
)

MOUSE_TO_WORLD = Recipe(
    python="""
        target_x = mouse_x + camera_x
        target_y = mouse_y + camera_y
    """,
    pygame="""
        # mouse = Vector2(pygame.mouse.get_pos())
        target = mouse + camera
    """,
    mathcore="""
        # mouse = Vec2(*pygame.mouse.get_pos())
        target = mouse + camera
    """,
)

WORLD_TO_SCREEN = Recipe(
    python="""
        draw_at_x = player_x - camera_x
        draw_at_y = player_y - camera_y
    """,
    pygame="draw_at = player - camera",
    mathcore="draw_at = player - camera",
)

CENTER = Recipe(
    python="""
        player_x = rect_x + rect_w / 2
        player_y = rect_y + rect_h / 2
    """,
    pygame="player = Vector2(rect.center)",
    mathcore="""
        x, y, width, height = rect
        player = Vec2(x + width/2, y + height/2)
    """,
    caveat=(
        "A Rect holds only whole numbers, so rect.center drops the half that an odd size gives."
    ),
)

SHORT_TURN = Recipe(
    python="""
        gap = aim_degrees - facing_degrees
        # To steer, take the short way round:
        turn_degrees = 180 - (180 - gap) % 360
    """,
    mathcore="""
        # To steer, take the short way round:
        turn_radians = angle_difference(
            facing_radians, aim_radians
        )
    """,
)

RADIANS = Recipe(
    python="""
        turn_radians = math.radians(turn_degrees)
        # And back again:
        turn_degrees = math.degrees(turn_radians)
    """,
    pygame="""
        # pygame's own rotations take degrees.
        # Python's math module takes radians.
        turn_radians = math.radians(turn_degrees)
    """,
    mathcore="""
        # Every angle in mathcore is in radians.
        turn_radians = math.radians(turn_degrees)
    """,
)

FROM_ANGLE = Recipe(
    python="""
        aim_radians = math.radians(aim_degrees)
        offset_x = d * math.cos(aim_radians)
        offset_y = d * math.sin(aim_radians)
    """,
    pygame="""
        aim = Vector2(1, 0).rotate(aim_degrees)
        offset = aim * d
    """,
    mathcore="""
        aim = from_heading(aim_radians)
        offset = aim * d
    """,
)

TO_ANGLE = Recipe(
    python="""
        dx = target_x - shooter_x
        dy = target_y - shooter_y
        aim_radians = math.atan2(dy, dx)
        aim_degrees = math.degrees(aim_radians)
    """,
    pygame="""
        offset = target - shooter
        aim_degrees = offset.as_polar()[1]
        # On a screen, y points down, so turn the
        # sprite's picture by -aim_degrees.
    """,
    mathcore="""
        aim_radians = 0
        if target != shooter:
            aim_radians = heading(target - shooter)
    """,
)

TURN = Recipe(
    python="""
        gap = aim_degrees - facing_degrees
        turn_degrees = 180 - (180 - gap) % 360
        most = degrees_a_second * dt
        step = max(-most, min(most, turn_degrees))
        facing_degrees += step
    """,
    pygame="""
        gap = aim_degrees - facing_degrees
        turn_degrees = 180 - (180 - gap) % 360
        most = degrees_a_second * dt
        step = clamp(turn_degrees, -most, most)
        facing_degrees += step
    """,
    mathcore="""
        most = radians_a_second * dt
        facing_radians = turn_towards(
            facing_radians, aim_radians, most
        )
    """,
)

AHEAD = Recipe(
    python="""
        dx = player_x - guard_x
        dy = player_y - guard_y
        ahead = facing_x*dx + facing_y*dy
    """,
    pygame="""
        offset = player - guard
        ahead = facing.dot(offset)
    """,
    mathcore="ahead = dot(facing, player - guard)",
)

_IN_CONE = AHEAD.then(
    Recipe(
        python="""
        d = math.hypot(dx, dy)
        edge = math.cos(math.radians(half_degrees))
        in_cone = ahead >= d * edge - 1e-9
    """,
        pygame="""
        d = offset.length()
        edge = math.cos(math.radians(half_degrees))
        in_cone = ahead >= d * edge - 1e-9
    """,
        mathcore="""
        half_radians = math.radians(half_degrees)
        in_cone = player == guard or in_view_cone(
            guard, facing, half_radians, player
        )
    """,
    )
)

CONE = _IN_CONE.then(
    Recipe(python="near = d <= radius", mathcore="near = distance(guard, player) <= radius")
)

CONE_SQUARED = _IN_CONE.then(
    Recipe(
        python="near = dx*dx + dy*dy <= radius * radius",
        pygame="near = offset.length_squared() <= radius**2",
        mathcore="near = in_range(guard, player, radius)",
    )
)

QUARTER_TURNS = {
    turn: Recipe(
        f"turned_x, turned_y = {plain}", f"turned = v.rotate({turn})", f"turned = rotate_{turn}(v)"
    )
    for turn, plain in {"90": "-v_y, v_x", "180": "-v_x, -v_y", "270": "v_y, -v_x"}.items()
}

SIDE = Recipe(
    python="side = v_x*t_y - v_y*t_x", pygame="side = v.cross(t)", mathcore="side = cross(v, t)"
)

NORMAL = Recipe(
    python="""
        normal_x = u_y*v_z - u_z*v_y
        normal_y = u_z*v_x - u_x*v_z
        normal_z = u_x*v_y - u_y*v_x
    """,
    pygame="normal = u.cross(v)",
    mathcore="normal = cross(u, v)",
)

AREA = NORMAL.then(
    Recipe(
        python="""
        area = math.hypot(
            normal_x, normal_y, normal_z
        )
    """,
        pygame="area = normal.length()",
        mathcore="area = length(normal)",
    )
)
