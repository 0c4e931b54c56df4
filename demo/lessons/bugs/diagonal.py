"""Bug: a diagonal step that was never normalised."""

from dataclasses import dataclass
from typing import Annotated

from demo.lessons.bugs.lab import Finding, bug_page, run_both
from demo.lessons.direction import LESSON as EXPLANATION
from demo.model.blocks import Slider
from demo.model.constructions import frames_up_to, keys_toward, moved, on_circle, stops
from demo.model.fields import Heading, Number, Size
from demo.model.figure import View
from demo.model.inks import Ink
from demo.model.lesson import frame_counter
from demo.model.marks import ORIGIN, Around, Grip, Knob, Mark, Ring
from demo.model.phrases import GIVEN, approximately, label, placed
from demo.model.readings import read
from mathcore import length, mistakes
from mathcore.working.paper import product, quotient

FRAMES = 60


@dataclass(frozen=True)
class Scene:
    stick: Heading = 45
    speed: Size = 5
    frame: Annotated[int, Number(0, FRAMES, whole=True)] = FRAMES


def examine(scene: Scene, view: View) -> Finding:
    kx, ky = keys_toward(scene.stick)
    runs = run_both(
        mistakes.diagonal_wrong, mistakes.diagonal_right, kx=kx, ky=ky, speed=scene.speed
    )
    covered = [read("distance", run.side, length, run.value) for run in runs]
    handle = on_circle(ORIGIN, float(product(scene.speed or 1, 1.8)), scene.stick)
    marks: list[Mark] = [
        Knob(
            handle,
            Ink.PLAYER,
            placed("keys", (kx, ky), Ink.PLAYER),
            Grip("Keys held", ("stick",), Around(ORIGIN)),
        ),
        Ring(
            ORIGIN,
            scene.speed,
            Ink.MUTED,
            label=label("speed", scene.speed, Ink.MUTED),
            is_range=False,
            step=GIVEN,
        ),
        Knob(ORIGIN, Ink.PLAYER),
    ]
    lines = []
    for run, reach in zip(runs, covered, strict=True):
        spots = [
            moved(ORIGIN, run.value, quotient(frame, FRAMES))
            for frame in frames_up_to(scene.frame, 10)
        ]
        marks.extend([run.trail(spots), run.token(spots[-1], approximately(length(spots[-1])))])
        lines.append(run.length_line(reach.value))
    speed_slider = Slider("Speed", ("speed",), scene.speed, stops(1, 8, 1))
    return Finding(
        runs,
        marks,
        lines,
        not (kx and ky and scene.speed),
        [speed_slider],
        covered,
        ((-9, -9), (9, 9)),
    )


PAGE = bug_page(
    "diagonal",
    "I move faster diagonally",
    "Two keys, two full steps",
    "Both runners hold the same keys for one second. Drag the knob to choose the keys, and press "
    "Space.",
    "Two keys give a full step across and a full step up, and that hypotenuse is about 1.41 "
    "steps. Normalise first, then multiply by the speed.",
    "along an axis, or standing still",
    EXPLANATION,
    Scene(),
    examine,
    frame_counter(lambda scene: scene.frame == FRAMES),
)
