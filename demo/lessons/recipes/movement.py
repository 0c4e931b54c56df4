"""Where will it be?"""

from demo.kit import Recipe

LERP = Recipe(
    python="""
        t = 0
        if near != far:
            t = (d - near) / (far - near)
            t = max(0, min(1, t))
        damage = a + (b - a) * t
    """,
    pygame="""
        t = 0
        if near != far:
            t = (d - near) / (far - near)
            t = clamp(t, 0, 1)
        damage = lerp(a, b, t)
    """,
    mathcore="""
        t = 0
        if near != far:
            t = inverse_lerp(near, far, d)
        damage = lerp(a, b, t)
    """,
)

_FLIGHT = Recipe(
    python="""
        dx = target_x - shooter_x
        dy = target_y - shooter_y
        d = math.hypot(dx, dy)
    """,
    pygame="d = shooter.distance_to(target)",
    mathcore="d = distance(shooter, target)",
)

TIME = _FLIGHT.then(
    Recipe(
        python="""
        if speed > 0:
            seconds = d / speed
    """,
        mathcore="""
        if speed > 0:
            seconds = travel_time(d, speed)
    """,
    )
)

SPEED = _FLIGHT.then(
    Recipe(
        python="""
        if seconds > 0:
            speed_needed = d / seconds
    """,
        mathcore="""
        if seconds > 0:
            speed_needed = speed(d, seconds)
    """,
    )
)

TRAVEL = Recipe(python="d = speed * seconds", mathcore="d = travel_distance(speed, seconds)")

CHASE = Recipe(
    python="""
        dx = player_x - enemy_x
        dy = player_y - enemy_y
        d = math.hypot(dx, dy)
        step = speed * dt
        if d > 0:
            enemy_x += dx / d * min(step, d)
            enemy_y += dy / d * min(step, d)
    """,
    pygame="""
        step = speed * dt
        enemy = enemy.move_towards(player, step)
    """,
    mathcore="""
        step = speed * dt
        enemy = move_towards(enemy, player, step)
    """,
)

CHASE_TO_RANGE = Recipe(
    python="""
        dx = player_x - enemy_x
        dy = player_y - enemy_y
        d = math.hypot(dx, dy)
        step = min(speed * dt, d - radius)
        if step > 0:
            enemy_x += dx / d * step
            enemy_y += dy / d * step
    """,
    pygame="""
        d = enemy.distance_to(player)
        step = min(speed * dt, d - radius)
        if step > 0:
            enemy = enemy.move_towards(player, step)
    """,
    mathcore="""
        d = distance(enemy, player)
        step = min(speed * dt, d - radius)
        step = max(0, step)
        enemy = move_towards(enemy, player, step)
    """,
)

FOLLOW = Recipe(
    python="""
        share = 1 - math.exp(-rate * dt)
        camera_x += (player_x - camera_x) * share
        camera_y += (player_y - camera_y) * share
    """,
    pygame="""
        share = 1 - math.exp(-rate * dt)
        camera = camera.lerp(player, share)
    """,
    mathcore="camera = follow(camera, player, rate, dt)",
)

LEAD = Recipe(
    python="""
        dx = target_x - shooter_x
        dy = target_y - shooter_y
        d = math.hypot(dx, dy)
        # If it cannot be caught, aim straight.
        seconds = 0
        if d > 0:
            x, y = dx / d, dy / d
            away = velocity_x*x + velocity_y*y
            side = velocity_y*x - velocity_x*y
            spare = speed*speed - side*side
            closing = math.sqrt(abs(spare)) - away
            if spare > -1e-9 and closing > 1e-6:
                seconds = d / closing
        spot_x = target_x + velocity_x * seconds
        spot_y = target_y + velocity_y * seconds
    """,
    pygame="""
        offset = target - shooter
        d = offset.length()
        # If it cannot be caught, aim straight.
        seconds = 0
        if d > 0:
            away = offset.dot(velocity) / d
            side = offset.cross(velocity) / d
            spare = speed*speed - side*side
            closing = math.sqrt(abs(spare)) - away
            if spare > -1e-9 and closing > 1e-6:
                seconds = d / closing
        spot = target + velocity * seconds
    """,
    mathcore="""
        # If it cannot be caught, aim straight.
        spot = target
        try:
            spot = intercept(
                shooter, speed, target, velocity
            )
        except UndefinedError:
            pass
    """,
)
