"""What the Direction page holds."""

from demo.kit import *
from mathcore import Vec2, normalize_or_zero
from mathcore.for_the_app import LengthSteps, distance_steps


@dataclass(frozen=True)
class Scene:
    a: Vec2 = Vec2(1, 1)
    target: Vec2 = Vec2(5, 4)
    speed: Size = 2
    played: Played = 1

    @property
    def sides(self) -> LengthSteps:
        return distance_steps(self.a, self.target)

    @property
    def aim(self) -> Reading:
        return read("aim", "A", normalize_or_zero, self.target - self.a)
