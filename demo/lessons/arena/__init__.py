"""The Arena: how far, and which way, between a player and any number of enemies."""

from collections.abc import Iterator

from demo.kit import *
from demo.lessons.arena.panel import panel, readings_of
from demo.lessons.arena.picture import picture
from demo.lessons.arena.scene import Player, Scene, advance
from mathcore import Vec2
from mathcore.for_the_app import total

INTRO = (
    "Drag anyone, or the edge of a range, r. The distance, d, is the long side of a right "
    "triangle with legs Δx and Δy. The lessons explain each step."
)
PLAYING = "While the game runs, drag the player or hold the arrow keys. Your set-up is kept."


def draw(scene: Scene, view: View) -> Figure:
    checks = scene.checks(rooted=view.rooted)
    if not scene.enemies:
        return Figure(
            "Where is everyone?",
            "With nobody to measure to, there is no distance, no aim and no nearest.",
            marks=picture(scene, checks, view),
            panel=[note("Press N, or double-click the grid, to add an enemy.")],
            readings=AllReadings(scene, view),
        )
    return Figure(
        f"Can {scene.enemies[view.selected].name} hit the player?",
        PLAYING if scene.play else INTRO,
        marks=picture(scene, checks, view),
        panel=panel(scene, checks, view),
        readings=AllReadings(scene, view),
    )


@dataclass(frozen=True)
class AllReadings:
    """A crowd has hundreds, so they are made only when they are asked for."""

    scene: Scene
    view: View

    def __iter__(self) -> Iterator[Reading]:
        for enemy in self.scene.enemies:
            yield from readings_of(self.scene.player, enemy, self.view).values()
        yield self.scene.nearest().naming([enemy.name for enemy in self.scene.enemies])


CHALLENGES = [
    Goal(
        "safe-shot",
        "Stand where you can hit the Brute and nobody can hit you.",
        hint="Your range is longer than the Brute's. Step out of the Archer's circle.",
        start=Scene(),
        moves=("player", "position"),
        met=lambda s: s.checks().hit_by_origin[1] and not any(s.checks().hits_origin),
    ),
    Prediction(
        "how-far",
        "How far is the Archer from the player?",
        hint="Find Δx and Δy, square them, add, and take the root.",
        start=Scene(Player(Vec2(-4, -3))),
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
        moves=("player", "position"),
        met=lambda s: all(s.checks().hit_by_origin[1:]),
    ),
]

LESSON = Lesson(
    "arena",
    "Arena",
    group=START_HERE,
    blurb="Who can hit whom, and how",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
    compares=True,
    roster="enemies",
    motion=Motion(advance, rewind=lambda scene: replace(scene, play=None), is_game=True),
)
