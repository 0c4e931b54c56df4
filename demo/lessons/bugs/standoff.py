"""The set-up that both range bugs use: one enemy, its range, and a player."""

from demo.kit import *
from demo.lessons.bugs.lab import Run
from mathcore import Vec2


@dataclass(frozen=True)
class Standoff:
    enemy: Vec2
    player: Vec2
    range: Size


def standoff_marks(scene: Standoff, right: Run, caption: str) -> list[Mark]:
    """The two tokens, and the range as the right code has it."""
    at, grip = scene.enemy, Grip("range", ("range",), Outward(scene.enemy))
    name = words(caption, right.ink)
    return [
        token("Player", scene.player, Ink.PLAYER, "player"),
        token("Enemy", at, Ink.ENEMY, "enemy", radius=scene.range),
        Ring(at, scene.range, right.ink, hot=True, label=name, grip=grip, step=right.step),
    ]
