"""What the Squared page holds."""

from demo.kit import *
from mathcore import Vec2, in_range, in_range_rooted
from mathcore.for_the_app import LengthSteps, distance_steps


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
