"""How far?"""

from demo.kit import Recipe

HYPOTENUSE = Recipe(
    python="c = math.sqrt(a*a + b*b)",
    pygame="c = Vector2(a, b).length()",
    mathcore="c = hypotenuse(a, b)",
)

HYPOTENUSE_SQUARED = Recipe(
    python="c2 = a*a + b*b",
    pygame="c2 = Vector2(a, b).length_squared()",
    mathcore="c2 = length_squared((a, b))",
)

LEG = Recipe(
    python="""
        if a <= c:
            b = math.sqrt(c*c - a*a)
    """,
    mathcore="""
        if a <= c:
            b = missing_leg(c, a)
    """,
)

LEG_SQUARED = Recipe(python="b2 = c*c - a*a")

LENGTH = Recipe(
    python="""
        x, y = velocity_x, velocity_y
        speed = math.sqrt(x*x + y*y)
    """,
    pygame="speed = velocity.length()",
    mathcore="speed = length(velocity)",
)

LENGTH_SQUARED = Recipe(
    python="""
        x, y = velocity_x, velocity_y
        speed2 = x*x + y*y
    """,
    pygame="speed2 = velocity.length_squared()",
    mathcore="speed2 = length_squared(velocity)",
)

DISTANCE = Recipe(
    python="""
        dx = enemy_x - player_x
        dy = enemy_y - player_y
        d = math.sqrt(dx*dx + dy*dy)
    """,
    pygame="d = player.distance_to(enemy)",
    mathcore="d = distance(player, enemy)",
)

DISTANCE_SQUARED = Recipe(
    python="""
        dx = enemy_x - player_x
        dy = enemy_y - player_y
        d2 = dx*dx + dy*dy
    """,
    pygame="d2 = player.distance_squared_to(enemy)",
    mathcore="d2 = distance_squared(player, enemy)",
)

_WITHIN = Recipe(
    python="hit = d <= radius", mathcore="hit = in_range_rooted(player, enemy, radius)"
)

_WITHIN_SQUARED = Recipe(
    python="hit = d2 <= radius * radius", mathcore="hit = in_range(player, enemy, radius)"
)

RANGE, RANGE_SQUARED = DISTANCE.then(_WITHIN), DISTANCE_SQUARED.then(_WITHIN_SQUARED)

DISTANCE_3D = Recipe(
    python="""
        dx = enemy_x - player_x
        dy = enemy_y - player_y
        dz = enemy_z - player_z
        d = math.sqrt(dx*dx + dy*dy + dz*dz)
    """,
    pygame="d = player.distance_to(enemy)",
    mathcore="d = distance(player, enemy)",
)

DISTANCE_3D_SQUARED = Recipe(
    python="""
        dx = enemy_x - player_x
        dy = enemy_y - player_y
        dz = enemy_z - player_z
        d2 = dx*dx + dy*dy + dz*dz
    """,
    pygame="d2 = player.distance_squared_to(enemy)",
    mathcore="d2 = distance_squared(player, enemy)",
)

RANGE_3D, RANGE_3D_SQUARED = DISTANCE_3D.then(_WITHIN), DISTANCE_3D_SQUARED.then(_WITHIN_SQUARED)

ARC = Recipe(
    python="""
        turn_radians = math.radians(turn_degrees)
        path = radius * turn_radians
    """,
    mathcore="""
        turn_radians = math.radians(turn_degrees)
        path = arc_length(radius, turn_radians)
    """,
)

CIRCUMFERENCE = Recipe(
    python="path = 2 * math.pi * radius", mathcore="path = circumference(radius)"
)
