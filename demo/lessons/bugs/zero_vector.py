"""Bug: normalising the zero vector."""

from demo.kit import *
from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.lessons.direction import LESSON as EXPLANATION
from mathcore import Vec2, lerp
from mathcore.for_the_app import mistakes

FRAMES = 60


@dataclass(frozen=True)
class Scene:
    start: Vec2 = Vec2(1, 1)
    player: Vec2 = Vec2(7, 5)
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES


def examine(scene: Scene, view: View) -> Finding:
    path = [
        lerp(scene.start, scene.player, frame / FRAMES) for frame in frames_up_to(scene.frame, 6)
    ]
    dx, dy = scene.player - path[-1]
    wrong, right = runs = run_both(
        mistakes.zero_vector_wrong, mistakes.zero_vector_right, dx=dx, dy=dy
    )
    crashed, start = wrong.value is None, placed("The enemy starts at", scene.start, Ink.ENEMY)
    return Finding(
        runs,
        marks=[
            token("Player", scene.player, Ink.PLAYER, "player"),
            Knob(scene.start, Ink.ENEMY, label=start, grip=Grip("Start", ("start",))),
            right.trail(path),
            wrong.token(path[-1], "crashed" if crashed else "chasing"),
            right.token(path[-1], "waits" if crashed else "chasing"),
            *([] if crashed else [Aim(path[-1], right.value, Ink.ENEMY)]),
        ],
        lines=[
            line("to player", "(dx, dy) = {}", (dx, dy), step=GIVEN),
            wrong.says(wrong.reading.reason) if crashed else wrong.line("aim = {}", wrong.value),
            right.line("aim = {}", right.value),
        ],
        agree=not crashed,
        in_view=[(-1, -1), (10, 7)],
    )


PAGE = bug_page(
    "zero-vector",
    "It crashes when the enemy reaches me",
    blurb="Dividing by a length of 0",
    prompt=(
        "The enemy aims at the player on every frame of a chase. Press Space to run it, or the "
        "full stop to step."
    ),
    cause=(
        "On the same spot the length is 0, and normalising divides by it. Check the length first."
    ),
    hides="until the very frame of arrival",
    explained_by=EXPLANATION,
    opening=Scene(),
    examine=examine,
    motion=frame_counter(lambda scene: scene.frame == FRAMES),
)
