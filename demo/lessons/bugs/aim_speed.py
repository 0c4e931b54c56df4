"""Bug: the whole displacement used as a velocity."""

from demo.kit import *
from demo.lessons.bugs.lab import Finding, Run, bug_page, run_both
from demo.lessons.direction import LESSON as EXPLANATION
from mathcore import Vec2, length
from mathcore.for_the_app import length_steps, mistakes, on_paper

FRAMES = 48


@dataclass(frozen=True)
class Scene:
    target: Vec2 = Vec2(30, 40)
    speed: Size = 5
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES


def examine(scene: Scene, view: View) -> Finding:
    dx, dy = target = scene.target
    runs = run_both(
        mistakes.aim_speed_wrong, mistakes.aim_speed_right, dx=dx, dy=dy, speed=scene.speed
    )
    places = {"Near (3, 4)": Vec2(3, 4), "Far (30, 40)": Vec2(30, 40)}
    return Finding(
        runs,
        marks=[
            token("Target", target, Ink.ENEMY, "target"),
            Knob(ORIGIN, Ink.PLAYER, label=words("gun", Ink.PLAYER)),
            *(mark for run in runs for mark in bullet(run, scene.frame)),
        ],
        lines=[run.length_line() for run in runs],
        agree=length_steps(target).root in (0, on_paper(scene.speed)),
        controls=[
            presets(
                "Target", {n: replace(scene, target=at) for n, at in places.items()}, current=scene
            ),
            Slider("Speed wanted", ("speed",), scene.speed, stops(1, 50, 1)),
        ],
        readings=[read("speed", run.side, length, run.value) for run in runs],
    )


def bullet(run: Run, frame: int) -> list[Mark]:
    spots = [moved(ORIGIN, run.value, each / FRAMES_A_SECOND) for each in frames_up_to(frame, 8)]
    return run.journey(spots, f"speed {approximately(length(run.value))}")


PAGE = bug_page(
    "aim-speed",
    "Bullets are faster at far targets",
    blurb="The step was never normalised",
    prompt=(
        "Both bullets should fly at the same speed, wherever the target is. Drag the target, and "
        "press Space."
    ),
    cause=(
        "The step to the target is as long as the distance, so ten times as far is ten times as "
        "fast. Normalise it, then multiply by the speed."
    ),
    hides="where the distance happens to equal the speed, or is 0",
    explained_by=EXPLANATION,
    opening=Scene(),
    examine=examine,
    motion=frame_counter(lambda scene: scene.frame == FRAMES),
)
