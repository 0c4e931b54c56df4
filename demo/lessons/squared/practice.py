"""Practice questions about squared distances."""

from demo.kit import *
from demo.lessons.squared.scene import Enemy, Player, Scene
from mathcore import Vec2
from mathcore.for_the_app import LengthSteps, product, square, total

HIT_OR_MISS = """
    dx, dy = {}, {}
    r = {}
    if dx*dx + dy*dy <= r*r:
        print("hit")
    else:
        print("miss")
"""


def sides_of(scene: Scene) -> LengthSteps:
    return scene.sides(scene.enemies[0])


def ends_of(scene: Scene) -> tuple[Vec2, Vec2]:
    return scene.player.position, scene.enemies[0].position


def an_archer(dice: Dice) -> Scene:
    at, legs = dice.point(), dice.any_legs()
    return Scene(Player(at, a_close_range(dice, legs)), (Enemy("Archer", at + legs),))


def three_rivals(dice: Dice) -> Scene:
    at = dice.point()
    return Scene(Player(at), tuple(map(Enemy, RIVALS, close_rivals(dice, at))))


PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "The player is at {}, and the Archer is at {}. What is d², the squared distance "
            "between them?",
            *ends_of(s),
        ),
        deal=an_archer,
        answer=lambda s: sides_of(s).total,
        slips={
            "That is d. The squared distance needs no root.": lambda s: sides_of(s).root,
            "That adds the legs and then squares. Square each one first.": lambda s: square(
                total(*sides_of(s).legs)
            ),
        },
        hint="Subtract to find the legs. Square them, add, and stop there.",
        mode="squared",
        uses_pixels=True,
        sketch=lambda s: two_places("Player", "Archer", sides_of(s).legs),
        triangles=lambda s: [sides_of(s).legs],
    ),
    in_or_out(
        lambda s: saying(
            "The player is at {}, and the Archer is at {}. The player's range is {}. Without "
            "taking a square root, is the Archer in range?",
            *ends_of(s),
            s.player.range,
        ),
        deal=an_archer,
        sides=sides_of,
        radius=lambda s: s.player.range,
        mode="squared",
    ),
    who_is_nearest(
        deal=three_rivals,
        places=lambda s: [s.player.position, *(enemy.position for enemy in s.enemies)],
        mode="squared",
    ),
    in_or_out(
        lambda s: what_it_prints(HIT_OR_MISS, *map(float, sides_of(s).legs), s.player.range),
        id="code",
        deal=lambda dice: Scene(
            Player(range=a_close_range(dice, legs := dice.any_legs())), (Enemy("Archer", legs),)
        ),
        sides=sides_of,
        radius=lambda s: s.player.range,
        mode="squared",
        choices=("hit", "miss"),
        uses_pixels=False,
    ),
    Practice[Scene](
        lambda s: saying(
            "The Archer's squared distance from the player is {}. The Archer then goes twice as "
            "far away. What is the squared distance now?",
            sides_of(s).total,
        ),
        id="twice",
        deal=an_archer,
        answer=lambda s: product(sides_of(s).total, 4),
        slips={
            "That doubles d². It is d that doubles, and then it is squared.": lambda s: product(
                sides_of(s).total, 2
            ),
            "That is the new d. The question asks for its square.": lambda s: product(
                sides_of(s).root, 2
            ),
        },
        hint="Try it with an easy distance. What happens to the square when 3 becomes 6?",
        tab="catch",
        hides=(Working,),
        triangles=lambda s: [sides_of(s).legs],
    ),
]
