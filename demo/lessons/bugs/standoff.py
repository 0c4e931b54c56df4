"""The set-up that both range bugs use: one enemy, its range, and a player."""

from dataclasses import dataclass

from demo.lessons import common
from demo.lessons.bugs.lab import Run
from demo.model.fields import Size
from demo.model.inks import Ink
from demo.model.marks import Grip, Mark, Outward, Ring
from demo.model.phrases import words
from mathcore import Vec2


@dataclass(frozen=True)
class Standoff:
    enemy: Vec2
    player: Vec2
    range: Size


def standoff_marks(scene: Standoff, right: Run, caption: str) -> list[Mark]:
    """The two tokens, and the range as the right code has it."""
    grip = Grip("range", ("range",), Outward(scene.enemy))
    return [
        common.token("Player", scene.player, Ink.PLAYER, "player"),
        common.token("Enemy", scene.enemy, Ink.ENEMY, "enemy", radius=scene.range),
        Ring(
            scene.enemy, scene.range, right.ink, True, words(caption, right.ink), grip, step="right"
        ),
    ]
