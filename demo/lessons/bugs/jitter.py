"""Bug: a full move made even when the target is closer than that."""

from itertools import pairwise

from demo.kit import *
from demo.lessons.bugs.lab import Finding, Run, bug_page, game, run_both, verdict
from demo.lessons.chase import LESSON as EXPLANATION
from demo.lessons.recipes import fixes
from mathcore import in_range
from mathcore.for_the_app import mistakes

FRAMES = 10
SHOWN = 4


@dataclass(frozen=True)
class Scene:
    start: float = 0
    target: float = 10
    step: Size = 3
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES
    # The last few places of the enemy in each game.
    live: Annotated[tuple[tuple[float, ...], ...] | None, UNSAVED] = None

    def runs(self, x: float, frames: int) -> tuple[Run, Run]:
        return run_both(
            "position",
            mistakes.jitter_wrong,
            mistakes.jitter_right,
            x=x,
            target=self.target,
            step=self.step,
            frames=frames,
        )

    @property
    def paths(self) -> tuple[tuple[float, ...], ...]:
        frames = range(self.frame + 1)
        return self.live or tuple(
            tuple(run.again(frames=n) for n in frames) for run in self.runs(self.start, 0)
        )


def examine(scene: Scene, view: View) -> Finding:
    runs, paths = scene.runs(scene.start, scene.frame), scene.paths
    lines = [
        run.says(f"lately at {', '.join(cell(x).text for x in path[-SHOWN:])}")
        for run, path in zip(runs, paths, strict=True)
    ]
    return Finding(
        runs=runs,
        formula=letters("wrong: move = step\nright: move = min(step, d)"),
        lines=lines,
        verdict=verdict(
            agree=all(in_range((p, 0), (q, 0), 1e-9) for p, q in zip(*paths, strict=True))
        ),
        pictures=[picture(run, path, scene) for run, path in zip(runs, paths, strict=True)],
        controls=[Slider("Step, in units a frame", ("step",), scene.step, stops(1, 6, 0.5))],
        in_view=[
            (x + way * scene.step, way * scene.step * 0.55)
            for x in (scene.start, scene.target)
            for way in (-1, 1)
        ],
    )


def picture(run: Run, path: tuple[float, ...], scene: Scene) -> list[Mark]:
    goal = Grip("Target", ("target",), RIGHTWARD)
    # Hops forward go over the top and hops back go underneath, so that shaking makes a loop.
    hops = [
        Trail(
            arc(((a + b) / 2, 0), abs(b - a) / 2, 180 if b > a else 0, -180), run.ink, dashed=b < a
        )
        for a, b in dict.fromkeys(pairwise(path))
        if a != b
    ]
    return [
        *run.hidden(
            Token((path[-1], 0), "imp", Ink.ENEMY, label=label("x", path[-1], run.ink)), *hops
        ),
        Token(
            (scene.target, 0),
            "flag",
            Ink.GOOD,
            label=label("flag", scene.target, Ink.GOOD),
            grip=goal,
        ),
        axis_knob("start", scene.start, Ink.MUTED),
    ]


def play(scene: Scene, controls: Controls) -> Scene:
    paths = [
        (*path, scene.runs(path[-1], 1)[side].value)[-SHOWN:]
        for side, path in enumerate(scene.paths)
    ]
    return replace(scene, live=tuple(paths))


PAGE = bug_page(
    "jitter",
    "The enemy shakes on arrival",
    blurb="The last move goes too far",
    prompt=(
        "The enemy walks to the flag, in slow motion. Each hop is one frame. Move the mouse to "
        "move the flag, and watch the enemy arrive."
    ),
    cause=(
        "When the flag is closer than one step, a full step jumps past it, and the next one "
        "jumps back. Make the last move only as long as the distance that is left. min picks the "
        "smaller of two numbers."
    ),
    found_by=(
        "jitter, vibrates, wobbles, flickers, twitches, overshoots, never stops, oscillates, "
        "when it reaches me, move_towards"
    ),
    explained_by=EXPLANATION,
    opening=Scene(),
    recipe=fixes.JITTER,
    examine=examine,
    games="stacked",
    motion=game(play, FRAMES, follows=("target",), frames_a_second=6),
)
