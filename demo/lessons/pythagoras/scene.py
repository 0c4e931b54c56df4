"""What the Pythagoras page holds."""

from demo.kit import *
from mathcore.for_the_app import Amount, length_steps, missing_leg_steps, root, square

Side = Literal["a", "b", "c"]
TOO_SHORT = (
    "These two sides cannot make a right triangle, because c is too short. Drag the end of either "
    "side until c is the longer one."
)
FLAT = "A leg is 0, so the triangle has been squashed flat. The rule still gives the right answer."


@dataclass(frozen=True)
class Scene:
    a: Size = 3
    b: Size = 4
    c: Size = 5
    solve_for: Side = "c"
    rearrange: Share = 0
    played: Played = 1

    @property
    def leg(self) -> tuple[Side, float]:
        """The leg that is known, when the other is to be found."""
        return ("b", self.b) if self.solve_for == "a" else ("a", self.a)

    @property
    def squares(self) -> dict[Side, Amount]:
        """With the unknown one worked out. It is negative where there is no triangle."""
        given: dict[Side, Amount] = {"a": square(self.a), "b": square(self.b), "c": square(self.c)}
        if self.solve_for == "c":
            return given | {"c": length_steps((self.a, self.b)).total}
        return given | {self.solve_for: missing_leg_steps(self.c, self.leg[1]).remainder}

    @property
    def exists(self) -> bool:
        return self.squares[self.solve_for] >= 0

    @property
    def trouble(self) -> str:
        """What to say in place of the usual introduction, if there is no triangle to see."""
        return TOO_SHORT if not self.exists else "" if all(self.squares.values()) else FLAT

    @property
    def sides(self) -> dict[Side, Amount]:
        given: dict[Side, Amount] = {"a": self.a, "b": self.b, "c": self.c}
        return (
            given | {self.solve_for: root(self.squares[self.solve_for])} if self.exists else given
        )
