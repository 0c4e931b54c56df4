"""Bug: a full step taken even when the target is closer than that."""

from demo.kit import *
from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.lessons.speed import LESSON as EXPLANATION
from mathcore import in_range
from mathcore.for_the_app import mistakes

FRAMES = 10


@dataclass(frozen=True)
class Scene:
    start: float = 0
    target: float = 10
    step: Size = 3
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES


def examine(scene: Scene, view: View) -> Finding:
    start, target, frames = scene.start, scene.target, range(scene.frame + 1)
    versions = mistakes.jitter_wrong, mistakes.jitter_right
    runs = run_both(*versions, x=start, target=target, step=scene.step, frames=scene.frame)
    paths = [[(run.again(frames=frame), frame) for frame in frames] for run in runs]
    marks: list[Mark] = [
        axis_knob("target", target, Ink.PLAYER),
        axis_knob("start", start, Ink.MUTED),
        Segment((target, 0), (target, FRAMES), Ink.PLAYER, dashed=True, bold=False),
    ]
    lines = []
    for run, path in zip(runs, paths, strict=True):
        marks += run.journey(path, approximately(run.value))
        lines.append(run.says(f"at {', '.join(cell(x).text for x, _ in path[-4:])}"))
    return Finding(
        runs,
        marks=marks,
        lines=lines,
        agree=all(in_range(p, q, 0) for p, q in zip(*paths, strict=True)),
        controls=[Slider("Step", ("step",), scene.step, stops(1, 6, 0.5))],
        in_view=[(-2, -1), (14, 11)],
        axes=("x", "frame"),
    )


PAGE = bug_page(
    "jitter",
    "The enemy shakes on arrival",
    blurb="The last step overshoots",
    prompt=(
        "The trails show where the enemy is on each frame, and the panel the last four. Drag the "
        "target, and press Space."
    ),
    cause=(
        "A full step jumps over the target, and the next one jumps back. Cap the step at the "
        "distance that is left."
    ),
    hides="on the way there, and when the steps fit exactly",
    explained_by=EXPLANATION,
    opening=Scene(),
    examine=examine,
    motion=frame_counter(lambda scene: scene.frame == FRAMES, frames_a_second=4),
)
