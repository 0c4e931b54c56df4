"""Comparing squared distances, and what they cannot do."""

from dataclasses import dataclass
from typing import Annotated

from demo.lessons import common
from demo.model.blocks import Block, NumberLines, Paragraph, Row, Table, Working, note
from demo.model.fields import Many, Size
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Prediction
from demo.model.marks import Mark, Segment
from demo.model.phrases import VERDICT, approximately, cell, words
from demo.model.readings import Reading, read
from demo.model.snippets import Code, code
from mathcore import Vec2, distance, distance_squared, in_range, in_range_rooted, nearest
from mathcore.working.lengths import LengthSteps, distance_steps, length_steps
from mathcore.working.paper import product, quotient, square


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


def draw(scene: Scene, view: View) -> Figure:
    here, radius, enemies = scene.player.position, scene.player.range, scene.enemies
    spots, names = [enemy.position for enemy in enemies], [enemy.name for enemy in enemies]
    test = in_range_rooted if view.rooted else in_range
    inside = [read("in_range", e.name, test, here, e.position, radius) for e in enemies]
    closest = read("nearest", "Player", nearest, here, spots)
    r_squared = read("range_squared", "Player", square, radius)
    steps = [distance_steps(here, spot) for spot in spots]
    shown = [
        common.compared_pair(s, radius, Ink.PLAYER, hit.value, view)[0]
        for s, hit in zip(steps, inside, strict=True)
    ]

    hot = any(hit.value for hit in inside)
    marks: list[Mark] = [
        common.token("Player", here, Ink.PLAYER, "player", "position", radius=radius),
        common.range_ring("Player", here, radius, Ink.PLAYER, hot, view, "player", "range"),
    ]
    for index, enemy in enumerate(enemies):
        chosen, caption = (
            index == view.selected,
            common.distance_label(steps[index], view.rooted, shown[index]),
        )
        figurine = common.token(enemy.name, enemy.position, Ink.ENEMY, "enemies", index, "position")
        marks.extend(
            [
                figurine._replace(selected=chosen),
                Segment(here, enemy.position, Ink.D, caption, bold=chosen),
            ]
        )

    def row(index: int) -> Row:
        cells = cell(shown[index], Ink.D), common.tick_or_dash(inside[index].value, Ink.PLAYER)
        return Row(
            names[index], cells, words("nearest", step=VERDICT) if index == closest.value else None
        )

    blocks: list[Block] = [note("There is nobody to compare. Press N to add an enemy.")]
    if enemies:
        own, hit = steps[view.selected], inside[view.selected]
        places = [
            (name[:1], Ink.ENEMY, float(s.root), float(s.total))
            for name, s in zip(names, steps, strict=True)
        ]
        blocks = [
            NumberLines(("d", "d²"), (("r", Ink.PLAYER, radius, r_squared.value), *places)),
            Working(
                (
                    *common.square_lines(own),
                    *common.range_lines(own, radius, Ink.PLAYER, hit.value, view),
                ),
                common.range_verdict(own, radius, hit.value, Ink.PLAYER),
            ),
            Table(
                ("Enemy", "d" if view.rooted else "d²", "in range"),
                len(enemies),
                row,
                view.selected,
            ),
            _limits(own),
            _code(scene, view, r_squared, hit),
        ]
    squares = [
        read("distance_squared", e.name, distance_squared, here, e.position) for e in enemies
    ]
    roots = [read("distance", e.name, distance, here, e.position) for e in enemies if view.rooted]
    return Figure(
        "Can you check range without the root?",
        "Squaring keeps distances in order, so d² ≤ r² says the same as d ≤ r. Drag anyone, and "
        f"press {'S to drop the root' if view.rooted else 'R to bring the root back'}.",
        tuple(marks),
        tuple(blocks),
        lambda: [r_squared, *squares, *roots, *inside, closest.naming(names)],
        frame=((-6, -5), (6, 5)),
    )


def _limits(steps: LengthSteps) -> Paragraph:
    if steps.total in (0, 1):  # the two distances that equal their own squares
        steps = length_steps((3, 4))
    doubled = length_steps(product(leg, 2) for leg in steps.legs)
    wrong_aim = length_steps(quotient(leg, steps.total) for leg in steps.legs)
    return note(
        "Squared distances only compare. Two trips' d² do not add up: twice as far, d² goes from "
        f"{approximately(steps.total)} to {approximately(doubled.total)}, not to "
        f"{approximately(product(steps.total, 2))}. Nor do they make a direction: the legs ÷ d² "
        f"have length {approximately(wrong_aim.root)}, not 1.",
        VERDICT,
    )


def _code(scene: Scene, view: View, r_squared: Reading, hit: Reading) -> Code:
    here, enemy = scene.player.position, scene.enemies[view.selected]
    legs = tuple(map(float, distance_steps(here, enemy.position).legs))
    given = {"dx, dy": legs, "r": scene.player.range}
    if view.rooted:
        return code(given, ("hit = math.sqrt(dx*dx + dy*dy) <= r", hit))
    return code(
        given,
        "# once, before the loop over enemies:",
        ("r2 = r * r", r_squared),
        ("hit = dx*dx + dy*dy <= r2", hit),
    )


LESSON = Lesson(
    "squared",
    "Squared",
    common.HOW_FAR,
    "Compare without a square root",
    Scene(),
    draw,
    compares=True,
    roster="enemies",
    challenges=(
        Prediction(
            "limit",
            "The range is 6. What is the largest d² that is still in range?",
            "Compare like with like: d² against r².",
            Scene(Player(range=6)),
            lambda s: square(s.player.range),
            (
                (lambda s: s.player.range, "That is r. A squared distance needs a squared range."),
                (lambda s: product(s.player.range, 2), "That doubles r. Squaring is r × r."),
            ),
        ),
        Goal(
            "all-three",
            "Move the player until all three enemies are in range.",
            "Every d² must be 25 or less. Try midway between the two that are furthest apart.",
            Scene(Player(Vec2(3, -2), 5)),
            ("player", "position"),
            lambda s: all(
                in_range(s.player.position, e.position, s.player.range) for e in s.enemies
            ),
        ),
    ),
)
