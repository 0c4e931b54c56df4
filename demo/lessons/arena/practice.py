"""The Arena's practice questions."""

from demo.kit import *
from demo.lessons.arena.scene import Enemy, Player, Scene
from mathcore import Vec2
from mathcore.for_the_app import LengthSteps, distance_steps


def ends_of(scene: Scene) -> tuple[Vec2, Vec2]:
    return scene.player.position, scene.enemies[0].position


def places(scene: Scene) -> str:
    return saying("The player is at {}, and the Archer is at {}.", *ends_of(scene))


def aiming(scene: Scene) -> LengthSteps:
    return distance_steps(*ends_of(scene)[::-1])


def an_archer(dice: Dice, legs: Vec2, reach: float = 0) -> Scene:
    at, reach = dice.point(), reach or dice.whole(3, 7) * dice.unit
    return Scene(Player(at, 2 * dice.unit), (Enemy("Archer", at + legs, reach),))


def an_archer_to_aim(dice: Dice) -> Scene:
    at = dice.point()
    return Scene(Player(at + legs_to_divide(dice), 2), (Enemy("Archer", at),))


def three_rivals(dice: Dice) -> Scene:
    at = dice.point()
    return Scene(Player(at, 2), tuple(map(Enemy, RIVALS, close_rivals(dice, at))))


PRACTICE = [
    Practice[Scene](
        lambda s: f"{places(s)} How far apart are they?",
        deal=lambda dice: an_archer(dice, dice.legs()),
        answer=lambda s: s.sides(0).root,
        slips=distance_slips(lambda s: s.sides(0)),
        hint="Subtract to find the legs. Square them, add, and take the root.",
        uses_pixels=True,
        sketch=lambda s: two_places("Player", "Archer", s.sides(0).legs),
        triangles=lambda s: [s.sides(0).legs],
    ),
    in_or_out(
        lambda s: (
            places(s)
            + saying(
                " The Archer's range is {}. Can the Archer hit the player?", s.enemies[0].range
            )
        ),
        deal=lambda dice: an_archer(dice, legs := dice.any_legs(), a_close_range(dice, legs)),
        sides=lambda s: s.sides(0),
        radius=lambda s: s.enemies[0].range,
        mode="squared",
    ),
    who_is_nearest(
        deal=three_rivals,
        places=lambda s: [s.player.position, *(enemy.position for enemy in s.enemies)],
        mode="squared",
    ),
    Practice[Scene](
        lambda s: (
            f"{places(s)} The Archer aims at the player. What is that aim, as a vector of length 1?"
        ),
        id="aim",
        deal=an_archer_to_aim,
        answer=lambda s: aiming(s).unit,
        slips=direction_slips(aiming),
        hint=(
            "Take the Archer's position away from the player's. Divide both parts by the distance."
        ),
        tab="aim",
        sketch=lambda s: two_places("Archer", "Player", aiming(s).legs, is_an_arrow=True),
        triangles=lambda s: [s.sides(0).legs],
    ),
    spot_the_mistake(
        lambda s: f"{places(s)} Sam wants the distance between them.",
        deal=lambda dice: an_archer(dice, dice.any_legs()),
        legs=lambda s: s.sides(0).legs,
        working=lambda s, wrong: distance_working(*ends_of(s), wrong),
        faults=DISTANCE_FAULTS,
    ),
]
