"""Comparing squared distances, and what they cannot do."""

from demo.kit import *
from mathcore import Vec2, distance, distance_squared, in_range, in_range_rooted, nearest
from mathcore.for_the_app import (
    LengthSteps,
    distance_steps,
    length_steps,
    product,
    quotient,
    square,
)


@dataclass(frozen=True)
class Player:
    position: Vec2 = Vec2(0, 0)
    range: Size = 4


@dataclass(frozen=True)
class Enemy:
    name: str = ""
    position: Vec2 = Vec2(0, 0)


@dataclass(frozen=True)
class Scene:
    player: Player = Player()
    enemies: Annotated[tuple[Enemy, ...], Many(6)] = (
        Enemy("Archer", Vec2(4, 3)),
        Enemy("Brute", Vec2(-2, -1)),
        Enemy("Scout", Vec2(-5, 4)),
    )

    def sides(self, enemy: Enemy) -> LengthSteps:
        return distance_steps(self.player.position, enemy.position)

    def inside(self, enemy: Enemy, view: View) -> Reading:
        test, player = in_range_rooted if view.rooted else in_range, self.player
        return read("in_range", enemy.name, test, player.position, enemy.position, player.range)

    def shown(self, enemy: Enemy, view: View) -> Num:
        inside = self.inside(enemy, view).value
        return range_pair(self.sides(enemy), self.player.range, Ink.D, inside=inside, view=view)[0]


def draw(scene: Scene, view: View) -> Figure:
    here, enemies = scene.player.position, scene.enemies
    r_squared = read("range_squared", "Player", square, scene.player.range)
    closest = read("nearest", "Player", nearest, here, [enemy.position for enemy in enemies])
    nobody = note("There is nobody to compare. Press N to add an enemy.")
    return Figure(
        "Can you check range without the root?",
        "Squaring keeps distances in order, so d² ≤ r² says the same as d ≤ r. Drag anyone, and "
        f"press {'S to drop the root' if view.rooted else 'R to bring the root back'}.",
        marks=picture(scene, view),
        panel=panel(scene, view, r_squared, closest) if enemies else [nobody],
        readings=[
            r_squared,
            *(
                read("distance_squared", e.name, distance_squared, here, e.position)
                for e in enemies
            ),
            *(read("distance", e.name, distance, here, e.position) for e in enemies if view.rooted),
            *(scene.inside(enemy, view) for enemy in enemies),
            closest.naming([enemy.name for enemy in enemies]),
        ],
        in_view=[(-6, -5), (6, 5)],
    )


def picture(scene: Scene, view: View) -> list[Mark]:
    here, radius = scene.player.position, scene.player.range
    you = token("Player", here, Ink.PLAYER, "player", "position", radius=radius)
    hot = any(scene.inside(enemy, view).value for enemy in scene.enemies)
    marks: list[Mark] = [you, range_ring(you, radius, "player", "range", hot=hot, view=view)]
    for index, enemy in enumerate(scene.enemies):
        at, chosen = enemy.position, index == view.selected
        caption = distance_label(
            scene.sides(enemy), rooted=view.rooted, shown=scene.shown(enemy, view)
        )
        marks += [
            token(enemy.name, at, Ink.ENEMY, "enemies", index, "position", selected=chosen),
            Segment(here, at, Ink.D, label=caption, bold=chosen),
        ]
    return marks


def panel(scene: Scene, view: View, r_squared: Reading, closest: Reading) -> list[Block]:
    enemies, radius = scene.enemies, scene.player.range
    sides, hit = scene.sides(enemies[view.selected]), scene.inside(enemies[view.selected], view)
    places = [
        (e.name[:1], Ink.ENEMY, float(scene.sides(e).root), float(scene.sides(e).total))
        for e in enemies
    ]
    lines = [
        *square_lines(sides),
        *range_lines(sides, radius, Ink.PLAYER, inside=hit.value, view=view),
    ]

    def row(index: int) -> Row:
        enemy, tag = (
            enemies[index],
            words("nearest", step=VERDICT) if index == closest.value else None,
        )
        tick = tick_or_dash(scene.inside(enemy, view).value, Ink.PLAYER)
        return Row(enemy.name, [cell(scene.shown(enemy, view), Ink.D), tick], tag)

    return [
        NumberLines(("d", "d²"), [("r", Ink.PLAYER, radius, r_squared.value), *places]),
        Working(lines, range_verdict(sides, radius, Ink.PLAYER, inside=hit.value)),
        Table(
            ("Enemy", "d" if view.rooted else "d²", "in range"), len(enemies), row, view.selected
        ),
        limits(sides),
        snippet({"dx, dy": tuple(map(float, sides.legs)), "r": radius}, r_squared, hit, view),
    ]


def limits(sides: LengthSteps) -> Paragraph:
    if sides.total in (0, 1):  # the two distances that equal their own squares
        sides = length_steps((3, 4))
    doubled = length_steps(product(leg, 2) for leg in sides.legs)
    wrong_aim = length_steps(quotient(leg, sides.total) for leg in sides.legs)
    return note(
        "Squared distances only compare. Two trips' d² do not add up: twice as far, d² goes from "
        f"{approximately(sides.total)} to {approximately(doubled.total)}, not to "
        f"{approximately(product(sides.total, 2))}. Nor do they make a direction: the legs ÷ d² "
        f"have length {approximately(wrong_aim.root)}, not 1.",
        step=VERDICT,
    )


def snippet(given: dict[str, object], r_squared: Reading, hit: Reading, view: View) -> Code:
    if view.rooted:
        return code(given, ("hit = math.sqrt(dx*dx + dy*dy) <= r", hit))
    once = "# once, before the loop over enemies:"
    return code(given, once, ("r2 = r * r", r_squared), ("hit = dx*dx + dy*dy <= r2", hit))


CHALLENGES = [
    Prediction(
        "limit",
        "The range is 6. What is the largest d² that is still in range?",
        hint="Compare like with like: d² against r².",
        start=Scene(Player(range=6)),
        answer=lambda s: square(s.player.range),
        slips={
            "That is r. A squared distance needs a squared range.": lambda s: s.player.range,
            "That doubles r. Squaring is r × r.": lambda s: 2 * s.player.range,
        },
    ),
    Goal(
        "all-three",
        "Move the player until all three enemies are in range.",
        hint="Every d² must be 25 or less. Try midway between the two that are furthest apart.",
        start=Scene(Player(Vec2(3, -2), 5)),
        moves=("player", "position"),
        met=lambda s: all(s.inside(enemy, View()).value for enemy in s.enemies),
    ),
]

LESSON = Lesson(
    "squared",
    "Squared",
    group=HOW_FAR,
    blurb="Compare without a square root",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
    compares=True,
    roster="enemies",
)
