"""Comparing squared distances, and what they cannot do."""

from demo.kit import *
from demo.lessons.arena.panel import CAN_HIT, CAN_HIT_SQUARED
from demo.lessons.squared.practice import PRACTICE
from demo.lessons.squared.scene import Player, Scene
from mathcore import Vec2, distance, distance_squared, nearest, within
from mathcore.for_the_app import length_steps, product, square

TWICE = Step("twice as far")
NOBODY = note("There is nobody to compare. Press N to add an enemy.")
REAL_DISTANCE = Sample(
    python="""
        def real_distance(d2):
            return math.sqrt(d2)
    """
)


def compare(scene: Scene, view: View) -> Figure:
    return Figure(
        "Can you check a range without the root?",
        "You do not need d itself to check a range. You can compare d² with r² instead. Press "
        f"{'S to try it' if view.rooted else 'R to bring the root back'}.",
        marks=picture(scene, view),
        panel=[working(scene, view), table(scene, view), code(scene, view)]
        if scene.enemies
        else [NOBODY],
    )


def same_order(scene: Scene, view: View) -> Figure:
    radius = scene.player.range
    places = [
        (e.name[:1], Ink.ENEMY, float(scene.sides(e).root), float(scene.sides(e).total))
        for e in scene.enemies
    ]
    lines = NumberLines(("d", "d²"), [("r", Ink.PLAYER, radius, float(square(radius))), *places])
    return Figure(
        "Why does that give the same answer?",
        "A longer distance always has a bigger square. So squaring never changes who is nearer, "
        "or who is in range.",
        marks=picture(scene, view),
        panel=[
            lines,
            table(scene, view),
            code(scene, view),
            note(
                "Each link joins a distance on the top line to its square on the bottom line, and "
                "r is your range. The links never cross. Whoever comes before r on the top line "
                "also comes before it on the bottom line."
            ),
        ]
        if scene.enemies
        else [NOBODY],
    )


def the_catch(scene: Scene, view: View) -> Figure:
    question = "What can d² not do?"
    intro = (
        "A squared distance is only good for comparing. See what happens to it when an enemy is "
        "twice as far away."
    )
    here = scene.player.position
    you = character("knight", "Player", here, "player", "position")
    if not scene.enemies:
        return Figure(question, intro, marks=[you], panel=[NOBODY])
    enemy = scene.enemies[view.selected]
    near, at, art = scene.sides(enemy), enemy.position, villain(enemy.name)
    far, beyond = length_steps(product(leg, 2) for leg in near.legs), at + (at - here)
    lines = [
        line("here", "{}² + {}² = {}", *inked(near.legs), show(near.total, Ink.D), step=SUM),
        line("twice", "{}² + {}² = {}", *inked(far.legs), show(far.total, Ink.D), step=TWICE),
        line("check", "4 × {} = {}", near.total, show(far.total, Ink.D), step=VERDICT),
    ]
    return Figure(
        question,
        intro,
        marks=[
            you,
            character(art, enemy.name, at, "enemies", view.selected, "position"),
            Token(
                beyond,
                art,
                Ink.ENEMY,
                ghost=True,
                label=label("twice as far: d²", far.total, Ink.D, step=TWICE),
            ),
            Triangle(here, at, labels=[*leg_labels(near), distance_label(near, rooted=False)]),
            Triangle(here, beyond, bold=False),
        ],
        panel=[
            Working(letters("(2 × d)² = 4 × d²"), lines),
            Code(REAL_DISTANCE, {"d2": float(near.total)}, read("d", "", distance, here, at)),
            note(
                "Going twice as far makes d² four times as big. So you cannot use d² to work out "
                "a speed, or add it up along a journey, or divide by it to aim. For those, take "
                "the square root."
            ),
        ],
        in_view=room_around(here, beyond),
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    here, enemies = scene.player.position, scene.enemies
    closest = read("nearest", "Player", nearest, here, [enemy.position for enemy in enemies])
    return [
        read("range_squared", "Player", square, scene.player.range),
        *(read("distance_squared", e.name, distance_squared, here, e.position) for e in enemies),
        *(read("distance", e.name, distance, here, e.position) for e in enemies if view.rooted),
        *(scene.inside(enemy, view) for enemy in enemies),
        closest.naming([enemy.name for enemy in enemies]),
    ]


def picture(scene: Scene, view: View) -> list[Mark]:
    here, radius = scene.player.position, scene.player.range
    you = character("knight", "Player", here, "player", "position", radius=radius)
    hot = any(scene.inside(enemy, view).value for enemy in scene.enemies)
    marks: list[Mark] = [you, range_ring(you, radius, "player", "range", hot=hot, view=view)]
    for index, enemy in enumerate(scene.enemies):
        at, chosen, sides = enemy.position, index == view.selected, scene.sides(enemy)
        caption = distance_label(sides, rooted=view.rooted, shown=scene.shown(enemy, view))
        marks.append(
            character(
                villain(enemy.name), enemy.name, at, "enemies", index, "position", selected=chosen
            )
        )
        if chosen:
            marks.append(Triangle(here, at, labels=[*leg_labels(sides), caption]))
        else:
            marks.append(Segment(here, at, Ink.D, label=caption, bold=False))
    return marks


def working(scene: Scene, view: View) -> Working:
    player, enemy = scene.player, scene.enemies[view.selected]
    sides, inside = scene.sides(enemy), scene.inside(enemy, view).value
    lines = [
        *leg_lines(player.position, enemy.position, sides, view),
        *square_lines(sides),
        *range_lines(sides, player.range, Ink.PLAYER, inside=inside, view=view),
    ]
    verdict = range_verdict(sides, player.range, Ink.PLAYER, inside=inside)
    return Working(range_formula(Ink.PLAYER, view), lines, verdict)


def table(scene: Scene, view: View) -> Table:
    here, spots = scene.player.position, [enemy.position for enemy in scene.enemies]
    closest = within(here, spots, distance(here, spots[nearest(here, spots)]))

    def row(index: int) -> Row:
        enemy = scene.enemies[index]
        tick = tick_or_dash(scene.inside(enemy, view).value, Ink.PLAYER)
        return Row(
            enemy.name, [cell(scene.shown(enemy, view), Ink.D), tick], nearest_tag(index, closest)
        )

    return Table(
        ("Enemy", "d" if view.rooted else "d²", "in range"), len(spots), row, view.selected
    )


def code(scene: Scene, view: View) -> Code:
    player, enemy = scene.player, scene.enemies[view.selected]
    given = {"player": player.position, "enemy": enemy.position, "r": player.range}
    return Code(CAN_HIT if view.rooted else CAN_HIT_SQUARED, given, scene.inside(enemy, view))


CHALLENGES = [
    Prediction(
        "limit",
        "The range is 6. What is the largest d² that is still in range?",
        hint="Compare like with like: d² against r².",
        start=Scene(Player(range=6)),
        answer=lambda s: square(s.player.range),
        mode="squared",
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
    tabs=[
        Tab(compare, "compare", "Compare", compares=True),
        Tab(same_order, "order", "Why it works", compares=True),
        Tab(the_catch, "catch", "The catch"),
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
    is_core=True,
    roster="enemies",
)
