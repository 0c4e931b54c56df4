"""Bug: smooth following by a fixed share on every frame."""

from typing import NamedTuple

from demo.kit import *
from demo.lessons.bugs.lab import Finding, Run, bug_page, game, run_both
from demo.lessons.bugs.lanes import (
    FRAMES,
    FrameRate,
    drawn_by,
    lane_lines,
    lanes,
    on_another_computer,
)
from demo.lessons.chase import LESSON as EXPLANATION
from demo.lessons.recipes import fixes
from mathcore import in_range
from mathcore.for_the_app import mistakes


class Glide(NamedTuple):
    sixtieths: int
    # In each game, where the camera is on each computer.
    places: tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Scene:
    target: float = 100
    slow: FrameRate = 30
    fast: FrameRate = 60
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES
    live: Annotated[Glide | None, UNSAVED] = None

    @property
    def runs(self) -> tuple[Run, Run]:
        return run_both(
            "position",
            mistakes.follow_wrong,
            mistakes.follow_right,
            x=0,
            target=self.target,
            fps=self.slow,
            frames=drawn_by(self.slow, self.frame),
        )

    def glided(self, start: Glide, sixtieths: int) -> Glide:
        now = start.sixtieths + sixtieths
        places = (
            tuple(
                run.again(x=x, fps=fps, frames=drawn_by(fps, now) - drawn_by(fps, start.sixtieths))
                for x, fps in zip(both, (self.slow, self.fast), strict=True)
            )
            for run, both in zip(self.runs, start.places, strict=True)
        )
        return Glide(now, tuple(places))

    @property
    def shown(self) -> Glide:
        return self.live or self.glided(Glide(0, ((0, 0), (0, 0))), self.frame)


def examine(scene: Scene, view: View) -> Finding:
    runs, places, width = scene.runs, scene.shown.places, max(100, abs(scene.target))
    knight = Token(
        (scene.target, 0), "knight", Ink.PLAYER, grip=Grip("Knight", ("target",), RIGHTWARD)
    )
    is_level = all(in_range((a, 0), (b, 0), width / 1000) for a, b in places)
    return Finding(
        runs=runs,
        formula=letters("wrong: share = 0.05\nright: share = 1 − exp(−3 × dt)"),
        lines=lane_lines(runs, places),
        verdict=Verdict("The cameras are level here, so the bug is hiding.", Ink.D)
        if is_level
        else Verdict("The cameras are not level. Can you find a case where they are?", Ink.ENEMY),
        pictures=[
            [knight, *lanes(run, "camera", (scene.slow, scene.fast), both, width)]
            for run, both in zip(runs, places, strict=True)
        ],
        controls=[
            Slider(
                "The slow computer's frames a second", ("slow",), scene.slow, (10, 15, 20, 30, 60)
            )
        ],
        in_view=[(-0.05 * width, 0), (1.1 * width, 0)],
    )


PAGE = bug_page(
    "follow",
    "The camera lags when frames drop",
    blurb="A fixed share of the gap on every frame",
    prompt=(
        "Two cameras glide after the knight for one second, on a slow computer and a fast one. "
        "They should stay level. Move the mouse to lead them about."
    ),
    cause=(
        "Closing 0.05 of the gap on every frame is quicker when there are more frames. Work the "
        "share out from dt. Either way the gap only shrinks, so test whether the camera is near "
        "the knight, and never whether it equals the knight."
    ),
    found_by=(
        "lerp never arrives, smoothing depends on frame rate, camera falls behind, damping, easing"
    ),
    explained_by=EXPLANATION,
    opening=Scene(),
    recipe=fixes.FOLLOW,
    examine=examine,
    readings=lambda scene, runs: on_another_computer(
        "position_fast", runs, scene.fast, scene.frame
    ),
    games="stacked",
    motion=game(
        lambda scene, controls: replace(scene, live=scene.glided(scene.shown, 1)),
        FRAMES,
        follows=("target",),
    ),
)
