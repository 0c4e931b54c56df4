"""Bug: a diagonal move that was never normalised."""

from demo.kit import *
from demo.lessons.bugs.lab import (
    Comparison,
    Run,
    bug_page,
    game,
    right_run,
    verdict,
    with_the_bug,
    wrong_run,
)
from demo.lessons.direction import LESSON as EXPLANATION
from mathcore import Vec2, length
from mathcore.for_the_app import at_speed, sign

FRAMES = 60
# How many frames of a played game leave a ghost behind.
REMEMBERED = 31
FIX = Sample(
    python="""
          def velocity(keys, speed):
              x, y = keys
        +     size = math.hypot(x, y)
        +     if size > 0:
        +         x, y = x / size, y / size
              return x * speed, y * speed
    """,
    pygame="""
          def velocity(keys, speed):
        +     if keys.length() > 0:
        +         keys = keys.normalize()
              return keys * speed
    """,
)
BUGGY = with_the_bug(FIX)


@dataclass(frozen=True)
class Scene:
    stick: Heading = 45
    speed: Size = 5
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES
    # Where the two knights have been lately, and the keys that are held.
    live: Annotated[tuple[tuple[Vec2, ...], ...] | None, UNSAVED] = None
    held: Annotated[Vec2, UNSAVED] = Vec2(0, 0)

    @property
    def keys(self) -> Vec2:
        """The arrow keys, as −1, 0 or 1 on each axis, that come nearest to the stick."""
        return Vec2(*map(round, on_circle(ORIGIN, 1, round(self.stick / 45) * 45)))

    @property
    def edge(self) -> float:
        return 2 * (self.speed or 1)


def runs_for(keys: Vec2, speed: float) -> tuple[Run, Run]:
    return wrong_run("step", BUGGY, keys, speed), right_run("step", at_speed, keys, speed)


def examine(scene: Scene, view: View) -> Comparison:
    keys = scene.held if scene.live else scene.keys
    runs, reach = runs_for(keys, scene.speed), scene.keys * scene.speed
    if scene.live:
        pictures = [
            playing(run, scene, path)
            for run, path in zip(runs, zip(*scene.live, strict=True), strict=True)
        ]
    else:
        pictures = [one_second(run, scene) for run in runs]
    return Comparison(
        runs=runs,
        formula=letters("speed = ‖velocity‖"),
        lines=[run.length_line() for run in runs],
        verdict=verdict(*([length(run.value)] for run in runs)),
        pictures=pictures,
        fix=Code(FIX, {"keys": keys, "speed": scene.speed}, runs[1].reading),
        controls=[Slider("Speed wanted", ("speed",), scene.speed, stops(1, 8, 1))],
        in_view=[] if scene.live else [reach * -0.15, reach * 1.2],
        keys=keys,
    )


def one_second(run: Run, scene: Scene) -> list[Mark]:
    *earlier, at = [Vec2(*run.value) * (frame / FRAMES) for frame in frames_up_to(scene.frame, 15)]
    moved_by = label("moved", length(at), run.ink, step=run.step)
    grip = Grip("Keys held", ("stick",), Around(ORIGIN))
    wanted = words(f"circle of radius {approximately(scene.speed)}", Ink.MUTED)
    legs = (
        [cell(at.x, Ink.DX, step=GIVEN), cell(at.y, Ink.DY, step=GIVEN), None]
        if all(at)
        else [None] * 3
    )
    return [
        Token(at, "knight", Ink.PLAYER, label=moved_by, grip=grip),
        Ring(
            ORIGIN, scene.speed, Ink.MUTED, label=wanted, is_range=False, framed=False, step=GIVEN
        ),
        *run.hidden(Triangle(ORIGIN, at, labels=legs)),
        *(Token(spot, "knight", Ink.PLAYER, ghost=True) for spot in earlier),
    ]


def playing(run: Run, scene: Scene, path: tuple[Vec2, ...]) -> list[Mark]:
    return [
        Area(box_corners((-scene.edge, -scene.edge), 2 * scene.edge), Ink.MUTED, dashed=True),
        Token(
            path[-1],
            "knight",
            Ink.PLAYER,
            label=label("speed", length(run.value), run.ink, step=run.step),
        ),
        *(
            Token(spot, "knight", Ink.PLAYER, ghost=True)
            for spot in path[:-1:10]
            if spot != path[-1]
        ),
    ]


def play(scene: Scene, controls: Controls) -> Scene:
    history, edge = scene.live or ((Vec2(0, 0), Vec2(0, 0)),), scene.edge
    moved_on = (
        at + Vec2(*run.value) / FRAMES_A_SECOND
        for at, run in zip(history[-1], runs_for(controls.keys, scene.speed), strict=True)
    )
    # Leaving by one edge comes back in at the other.
    now = tuple(
        Vec2(*(p if abs(p) <= edge else p - 2 * edge * sign(p) for p in at)) for at in moved_on
    )
    return replace(scene, live=(*history, now)[-REMEMBERED:], held=controls.keys)


PAGE = bug_page(
    "diagonal",
    "I move faster diagonally",
    blurb="Two keys make two full moves",
    prompt=(
        "Both games get the same keys. Hold two arrow keys at once, and watch who pulls ahead. "
        "They should both go at the same speed."
    ),
    cause=(
        "Two keys give a full move across and a full move up. Those are the legs of a triangle, "
        "and you travel along its hypotenuse, which is about 1.41 times as long. Normalise the "
        "move first, and then multiply by the speed."
    ),
    explained_by=EXPLANATION,
    opening=Scene(),
    examine=examine,
    readings=lambda scene, runs: [read("distance", run.side, length, run.value) for run in runs],
    games="side by side",
    motion=game(play, FRAMES, steered=True),
)
