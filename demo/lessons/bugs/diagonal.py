"""Bug: a diagonal step that was never normalised."""

from demo.kit import *
from demo.lessons.bugs.lab import Finding, Run, bug_page, run_both
from demo.lessons.direction import LESSON as EXPLANATION
from mathcore import length
from mathcore.for_the_app import mistakes

FRAMES = 60


@dataclass(frozen=True)
class Scene:
    stick: Heading = 45
    speed: Size = 5
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES


def examine(scene: Scene, view: View) -> Finding:
    kx, ky = keys = [round(part) for part in on_circle(ORIGIN, 1, round(scene.stick / 45) * 45)]
    runs = run_both(
        mistakes.diagonal_wrong, mistakes.diagonal_right, kx=kx, ky=ky, speed=scene.speed
    )
    handle = on_circle(ORIGIN, 1.8 * (scene.speed or 1), scene.stick)
    grip, reach = (
        Grip("Keys held", ("stick",), Around(ORIGIN)),
        label("speed", scene.speed, Ink.MUTED),
    )
    return Finding(
        runs,
        marks=[
            Knob(handle, Ink.PLAYER, label=placed("keys", keys, Ink.PLAYER), grip=grip),
            Ring(ORIGIN, scene.speed, Ink.MUTED, label=reach, is_range=False, step=GIVEN),
            Knob(ORIGIN, Ink.PLAYER),
            *(mark for run in runs for mark in runner(run, scene.frame)),
        ],
        lines=[run.length_line() for run in runs],
        agree=not (kx and ky and scene.speed),
        controls=[Slider("Speed", ("speed",), scene.speed, stops(1, 8, 1))],
        readings=[read("distance", run.side, length, run.value) for run in runs],
        in_view=[(-9, -9), (9, 9)],
    )


def runner(run: Run, frame: int) -> list[Mark]:
    spots = [moved(ORIGIN, run.value, each / FRAMES) for each in frames_up_to(frame, 10)]
    return run.journey(spots, approximately(length(spots[-1])))


PAGE = bug_page(
    "diagonal",
    "I move faster diagonally",
    blurb="Two keys, two full steps",
    prompt=(
        "Both runners hold the same keys for one second. Drag the knob to choose the keys, and "
        "press Space."
    ),
    cause=(
        "Two keys give a full step across and a full step up, and that hypotenuse is about 1.41 "
        "steps. Normalise first, then multiply by the speed."
    ),
    hides="along an axis, or standing still",
    explained_by=EXPLANATION,
    opening=Scene(),
    examine=examine,
    motion=frame_counter(lambda scene: scene.frame == FRAMES),
)
