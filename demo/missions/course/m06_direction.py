"""The step of length 1 from one point toward another."""

from demo.missions.kit import *
from mathcore import distance, normalize_or_zero

ENEMIES = {
    "brute": (120, 130),
    "imp": (690, 110),
    "scout": (330, 590),
    "mage": (720, 400),
    "skull": (90, 440),
}


def right(a: Vec2, b: Vec2) -> Vec2:
    return pair(normalize_or_zero(b - a))


def scene(knight: Knight, direction: Function) -> Iterator[Picture]:
    enemies, shots = [Target(art, pair(at)) for art, at in ENEMIES.items()], Shots(0.35)
    while True:
        marks: list[Mark] = []
        wanted = enemies[int(knight.seconds / 0.7) % len(enemies)]
        if wanted.is_here:
            marks.append(Ring(wanted.at, BODY + 14, Ink.ENEMY, hot=True))
            if shots.is_loaded:
                shots.fire(knight.at, direction(knight.at, wanted.at))
        marks += [mark for enemy in enemies for mark in enemy.marks_after(knight.dt)]
        marks += [*shots.marks_after(knight.dt, [wanted, *enemies]), knight.mark]
        yield Picture(marks, Status(f"Hits: {sum(enemy.hits for enemy in enemies)}"))


A = Vec2(380, 400)
MISSION = Mission(
    "direction",
    "Aim",
    problem="Your arrows only fly to the right",
    success="Your arrows fly straight at the enemy",
    task="Write `direction`. It gives a step of length 1 that points from `a` toward `b`. If they "
    "are on the same spot, it gives `0, 0`.",
    stub="""
        def direction(a, b):
            return 1, 0
    """,
    hints=(
        "Start from `offset(a, b)`, of mission 1. It points the right way, but is too long.",
        "If a step is 300 long, dividing both of its parts by 300 makes it 1 long.",
        "Divide dx and dy by `distance(a, b)`. First use an `if` to see whether that is 0.",
    ),
    solution="""
        import math

        def direction(a, b):
            dx = b.x - a.x
            dy = b.y - a.y
            d = math.sqrt(dx * dx + dy * dy)
            if d == 0:
                return 0, 0
            return dx / d, dy / d
    """,
    stars=("It hits enemies on every side", "It copes when an enemy stands on you"),
    gives=Gives.STEP,
    right=right,
    ordinary=Cases(
        [
            (A, Vec2(620, 220)),
            (A, Vec2(200, 160)),
            (A, Vec2(140, 580)),
            (A, Vec2(380, 150)),
            (A, Vec2(130, 400)),
        ],
        two_points,
    ),
    awkward=[
        Cases(
            [(A, A), (Vec2(0, 0), Vec2(0, 0))],
            None,
            "one-spot",
            "a and b are on the same spot",
            "There is no way to point then, so give `0, 0`.",
        )
    ],
    slips=[
        *slip(
            "backwards",
            "Your arrow points exactly backwards.",
            "It has the right length, but it goes from b to a. To get from where you are to where "
            "you want to be, which one do you take away from which?",
            lambda a, b: right(b, a),
        ),
        *slip(
            "not-divided",
            "Your step is the whole way between a and b.",
            "An arrow would fly faster at an enemy who is further away. Divide by the distance.",
            lambda a, b: b - a,
            lambda a, b: a - b,
        ),
        *slip(
            "multiplied",
            "You multiplied by the distance.",
            "That makes the step longer still. Divide by it.",
            lambda a, b: (b - a) * distance(a, b),
        ),
        *slip(
            "only-signs",
            "It can point in only eight ways.",
            "Divide both legs by the same number, which is the distance.",
            lambda a, b: [(part > 0) - (part < 0) for part in b - a],
        ),
        *slip(
            "whole-numbers",
            "Your answer has been made into whole numbers.",
            "Each part lies between −1 and 1, so it needs its decimals. Use `/`, and not `//` or "
            "`int`.",
            lambda a, b: [part // 1 for part in right(a, b)],
            lambda a, b: [int(part) for part in right(a, b)],
            lambda a, b: [round(part) for part in right(a, b)],
        ),
        *slip(
            "y-up",
            "Your arrow is mirrored, top to bottom.",
            "A step uses the screen's own y, so dy needs no minus.",
            lambda a, b: (right(a, b).x, -right(a, b).y),
        ),
        *slip(
            "no-signs",
            "Your arrow can only point to the right and down.",
            "A step to the left, or up the screen, must be negative. Leave out `abs`.",
            lambda a, b: [abs(part) for part in right(a, b)],
        ),
        *slip(
            "from-the-corner",
            "Your arrow points from (0, 0) toward b.",
            "It must point from a. Take a away from b first.",
            lambda a, b: normalize_or_zero(b),
        ),
        *with_wrong_distances(lambda measure: lambda a, b: (b - a) / measure(a, b)),
    ],
    scene=scene,
    diagram=lambda a, b: Diagram(a, a_and_b(a, b), unit=distance(a, b) / 2 or 150),
    lesson="direction",
    lesson_numbers=lambda a, b: {"a": a, "target": b},
    is_lent=True,
)
