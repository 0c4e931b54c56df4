"""Bug: a fixed step on every frame, whatever the frame's time."""

from demo.kit import *
from demo.lessons.bugs.lab import Finding, Run, bug_page, game, run_both, verdict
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
from mathcore import Vec2
from mathcore.for_the_app import mistakes


@dataclass(frozen=True)
class Scene:
    speed: Size = 120
    slow: FrameRate = 30
    fast: FrameRate = 120
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES
    # In each game, where the knight is on each computer.
    live: Annotated[tuple[tuple[float, ...], ...] | None, UNSAVED] = None
    held: Annotated[Vec2, UNSAVED] = Vec2(0, 0)

    @property
    def runs(self) -> tuple[Run, Run]:
        """The wrong step was chosen to look right at 60 frames a second."""
        return run_both(
            "moved",
            mistakes.frame_rate_wrong,
            mistakes.frame_rate_right,
            step=self.speed / FRAMES_A_SECOND,
            speed=self.speed,
            fps=self.slow,
            frames=drawn_by(self.slow, self.frame),
        )

    def after(self, run: Run, sixtieths: int) -> tuple[float, ...]:
        return tuple(
            run.again(fps=fps, frames=drawn_by(fps, sixtieths)) for fps in (self.slow, self.fast)
        )

    @property
    def width(self) -> float:
        return (self.speed or 1) * max(2, self.slow / FRAMES_A_SECOND, self.fast / FRAMES_A_SECOND)


def examine(scene: Scene, view: View) -> Finding:
    runs, rates = scene.runs, (scene.slow, scene.fast)
    places = scene.live or [scene.after(run, scene.frame) for run in runs]
    flag = Token(
        (scene.speed, 0), "flag", Ink.GOOD, grip=Grip("Speed wanted", ("speed",), RIGHTWARD)
    )
    return Finding(
        runs=runs,
        formula=letters("wrong: x = x + step\nright: x = x + speed × dt"),
        lines=lane_lines(runs, places),
        verdict=verdict(agree=not scene.speed or set(rates) == {FRAMES_A_SECOND}),
        pictures=[
            [flag, *lanes(run, "knight", rates, both, scene.width)]
            for run, both in zip(runs, places, strict=True)
        ],
        controls=[
            Slider("One computer's frames a second", ("slow",), scene.slow, (15, 30, 60, 120)),
            Slider("The other's", ("fast",), scene.fast, (15, 30, 60, 120)),
        ],
        in_view=[(-0.05 * scene.width, 0), (1.1 * scene.width, 0)],
        keys=scene.held if scene.live else ORIGIN,
    )


def play(scene: Scene, controls: Controls) -> Scene:
    way, places = controls.keys.x, scene.live or ((0.0, 0.0), (0.0, 0.0))
    moved_on = (
        tuple(
            max(0, min(1.1 * scene.width, x + way * speed / FRAMES_A_SECOND))
            for x, speed in zip(both, scene.after(run, FRAMES_A_SECOND), strict=True)
        )
        for run, both in zip(scene.runs, places, strict=True)
    )
    return replace(scene, live=tuple(moved_on), held=Vec2(way, 0))


PAGE = bug_page(
    "frame-rate",
    "It runs faster on another computer",
    blurb="The move ignores the frame's time",
    prompt=(
        "Each game runs on two computers for one second. Both knights should end level with the "
        "flag. Hold the right arrow key to race them yourself."
    ),
    cause=(
        "The wrong code moves the same step on every frame, so twice as many frames go twice as "
        "far. Give the speed in units a second, and multiply it by dt. clock.tick(60) alone is "
        "not enough, because it cannot make a slow computer keep up."
    ),
    found_by="too fast on my friend's PC, slows down, fps, delta time, monitor, 144 Hz, clock.tick",
    explained_by=EXPLANATION,
    opening=Scene(),
    recipe=fixes.FRAME_RATE,
    examine=examine,
    readings=lambda scene, runs: on_another_computer("moved_fast", runs, scene.fast, scene.frame),
    games="stacked",
    motion=game(play, FRAMES, steered=True),
)
