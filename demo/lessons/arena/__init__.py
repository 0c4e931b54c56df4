"""The Arena: how far, and which way, between a player and any number of enemies."""

from collections.abc import Iterator

from demo.kit import *
from demo.lessons.arena.panel import aim_panel, range_panel, readings_of
from demo.lessons.arena.picture import picture
from demo.lessons.arena.practice import PRACTICE
from demo.lessons.arena.scene import Player, Scene, advance
from demo.lessons.arena.tour import TOUR
from mathcore import Vec2
from mathcore.for_the_app import total

PLAYING = (
    "Steer with the arrow keys, or drag the player. You fire by yourself at an enemy who is in "
    "your range. Esc stops the game."
)


def can_it_hit(scene: Scene, view: View) -> Figure:
    if not scene.enemies:
        return nobody(scene, view)
    checks = scene.checks(rooted=view.rooted)
    intro = (
        "An enemy can hit anyone who is within its range. So the game must work out how far apart "
        "they are. Try dragging anyone."
    )
    return Figure(
        f"Can {scene.enemies[view.selected].name} hit the player?",
        PLAYING if scene.play else intro,
        marks=picture(scene, checks, view),
        panel=range_panel(scene, checks, view),
        status=scene.play.status if scene.play else None,
    )


def which_way(scene: Scene, view: View) -> Figure:
    if not scene.enemies:
        return nobody(scene, view)
    intro = (
        "To find an enemy's aim, take its position away from the player's. Then divide by the "
        "distance between them."
    )
    return Figure(
        f"Which way should {scene.enemies[view.selected].name} aim?",
        PLAYING if scene.play else intro,
        marks=picture(scene, scene.checks(rooted=view.rooted), view),
        panel=aim_panel(scene, view),
        status=scene.play.status if scene.play else None,
    )


def nobody(scene: Scene, view: View) -> Figure:
    return Figure(
        "Where is everyone?",
        "With no enemies, there is nobody to measure to and nobody to aim at.",
        marks=picture(scene, scene.checks(), view),
        panel=[note("Press N, or double-click the grid, to add an enemy.")],
    )


def readings(scene: Scene, view: View) -> Iterator[Reading]:
    for enemy in scene.enemies:
        yield from readings_of(scene.player, enemy, view).values()
    yield scene.nearest().naming([enemy.name for enemy in scene.enemies])


CHALLENGES = [
    Goal(
        "safe-shot",
        "Stand where you can hit the Brute and nobody can hit you.",
        hint="Your range is longer than the Brute's. Step out of the Archer's circle.",
        start=Scene(Player(Vec2(0, 2))),
        is_live=True,
        moves=("player", "position"),
        met=lambda s: s.checks().hit_by_origin[1] and not any(s.checks().hits_origin),
    ),
    Prediction(
        "how-far",
        "How far is the Archer from the player?",
        hint="Find Δx and Δy, square them, add, and take the root.",
        start=Scene(Player(Vec2(-6, -10))),
        answer=lambda s: s.sides(0).root,
        slips={
            "That is d². Take the root.": lambda s: s.sides(0).total,
            "That is the way round the corner. Add the squares of the legs.": lambda s: total(
                *map(abs, s.sides(0).legs)
            ),
        },
    ),
    Goal(
        "two-at-once",
        "Stand where you can hit the Brute and the Scout at once.",
        hint="Try about halfway between them.",
        start=Scene(),
        is_live=True,
        moves=("player", "position"),
        met=lambda s: all(s.checks().hit_by_origin[1:]),
    ),
]


GAME = Motion[Scene](
    advance,
    rewind=lambda scene: replace(scene, play=None),
    is_game=lambda scene: True,
    steered=True,
)

LESSON = Lesson(
    "arena",
    "Arena",
    group=START_HERE,
    blurb="Who can hit whom, and how",
    opening=Scene(),
    tabs=[
        Tab(can_it_hit, "range", "How far?", compares=True, motion=GAME),
        Tab(which_way, "aim", "Which way?", compares=True, motion=GAME),
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
    tour=TOUR,
    roster="enemies",
)
