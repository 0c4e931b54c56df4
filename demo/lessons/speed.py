"""Speed, distance and time: any one from the other two."""

from dataclasses import dataclass, replace
from typing import Literal

from demo.lessons import common
from demo.model.blocks import Slider, Verdict, Working, line, note, presets
from demo.model.constructions import stops, toward, whole_steps
from demo.model.fields import Count, Size
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import FRAMES_A_SECOND, Goal, Lesson, Prediction, frame_counter
from demo.model.marks import Knob, Mark, Segment, Token, Triangle
from demo.model.numbers import sharpened, show
from demo.model.phrases import approximately, label, sentence, words
from demo.model.readings import Reading, read
from demo.model.snippets import code
from mathcore import Vec2, distance, speed, travel_distance, travel_time
from mathcore.working.lengths import distance_steps
from mathcore.working.paper import Amount, at_most, product, quotient, to_hundredths

Unknown = Literal["time", "speed", "distance"]
UNKNOWNS: tuple[Unknown, ...] = ("time", "speed", "distance")


@dataclass(frozen=True)
class Scene:
    gun: Vec2 = Vec2(1, 1)
    target: Vec2 = Vec2(9, 7)
    speed: Size = 4
    time: Size = 2
    solve_for: Unknown = "time"
    frame: Count = 0


def answer(scene: Scene) -> Reading:
    d = distance(scene.gun, scene.target)
    if scene.solve_for == "time":
        return read("time", "Bullet", travel_time, d, scene.speed)
    if scene.solve_for == "speed":
        return read("speed", "Bullet", speed, d, scene.time)
    return read("distance", "Bullet", travel_distance, scene.speed, scene.time)


def flight(scene: Scene) -> tuple[Amount, Amount, Amount] | None:
    """The distance, speed and time, with the unknown one worked out."""
    d = distance_steps(scene.gun, scene.target).root
    if answer(scene).value is None:
        return None
    if scene.solve_for == "time":
        return d, scene.speed, quotient(d, scene.speed)
    if scene.solve_for == "speed":
        return d, quotient(d, scene.time), scene.time
    return product(scene.speed, scene.time), scene.speed, scene.time


def has_landed(scene: Scene) -> bool:
    known = flight(scene)
    return not known or at_most(known[2], quotient(scene.frame, FRAMES_A_SECOND))


def draw(scene: Scene, view: View) -> Figure:
    gun, target, unknown = scene.gun, scene.target, scene.solve_for
    steps, found = distance_steps(gun, target), answer(scene)
    marks: list[Mark] = [
        common.token("Gun", gun, Ink.PLAYER, "gun"),
        common.token("Target", target, Ink.ENEMY, "target"),
        Triangle(
            gun,
            target,
            (*common.leg_labels(steps), common.distance_label(steps, True)),
            unknown != "distance",
        ),
    ]
    lines = [] if unknown == "distance" else [common.length_line(steps)]
    verdict = Verdict(sentence(found.reason), Ink.ENEMY)
    if known := flight(scene):
        d, v, t = show(known[0], Ink.D), show(known[1], Ink.PLAYER), show(known[2], Ink.GOOD)
        template, formula, terms, result = {
            "time": ("{} ÷ {} = {}", quotient, (d, v), t),
            "speed": ("{} ÷ {} = {}", quotient, (d, t), v),
            "distance": ("{} × {} = {}", product, (v, t), d),
        }[unknown]
        lines.append(line(unknown, template, *sharpened(formula, terms, result), result))
        clock = known[2] if has_landed(scene) else quotient(scene.frame, FRAMES_A_SECOND)
        seconds = f"{approximately(clock if has_landed(scene) else to_hundredths(clock))} s"
        ending = f"Flew {approximately(d)} units," if unknown == "distance" else "Arrived"
        verdict = Verdict("Press Space to fly it", Ink.MUTED)
        if scene.frame or has_landed(scene):
            verdict = Verdict(
                f"✓ {ending} after {seconds}" if has_landed(scene) else f"Flying: {seconds}",
                Ink.GOOD,
            )
            marks.append(
                Token(toward(gun, target, product(known[1], clock)), "shot", Ink.GOOD, minor=True)
            )
        for second in whole_steps(known[2], most=8):
            at = toward(gun, target, product(known[1], second))
            marks.append(Knob(at, Ink.GOOD, words(f"{second} s", Ink.GOOD), step=unknown))
        if unknown == "distance":
            end = toward(gun, target, known[0])
            marks.append(
                Segment(gun, end, Ink.D, label("distance", d, Ink.D), arrow=True, step=unknown)
            )

    sliders = {
        "speed": Slider("Speed, in units a second", ("speed",), scene.speed, stops(0, 10, 0.5)),
        "time": Slider("Time, in seconds", ("time",), scene.time, stops(0, 6, 0.25)),
    }
    measure = "distance = math.dist(gun, target)"
    snippets = {
        "time": code(
            {"gun": gun, "target": target, "speed": scene.speed},
            measure,
            "if speed > 0:",
            ("    time = distance / speed", found),
        ),
        "speed": code(
            {"gun": gun, "target": target, "time": scene.time},
            measure,
            "if time > 0:",
            ("    speed = distance / time", found),
        ),
        "distance": code(
            {"speed": scene.speed, "time": scene.time}, ("distance = speed * time", found)
        ),
    }
    questions = {
        "time": "When will the bullet arrive?",
        "speed": "How fast must the bullet fly?",
        "distance": "How far will the bullet get?",
    }
    return Figure(
        questions[unknown],
        "Distance = speed × time, so any two give the third. Drag the target, then press Space.",
        tuple(marks),
        (
            Working(tuple(lines), verdict),
            presets(
                "Solve for", scene, {name: replace(scene, solve_for=name) for name in UNKNOWNS}
            ),
            *(slider for name, slider in sliders.items() if name != unknown),
            note(
                "A game moves a little each frame: speed × the frame's time. Keep the fractions, "
                "and cut the last step short so that it lands on the target."
            ),
            snippets[unknown],
        ),
        lambda: [found],
        frame=((-1, -1), (11, 8)),
    )


LESSON = Lesson(
    "speed",
    "Speed",
    common.MOVING,
    "Speed, distance and time",
    Scene(),
    draw,
    motion=frame_counter(has_landed),
    challenges=(
        Prediction(
            "arrival",
            "The bullet flies 2 units a second. How many seconds until it arrives?",
            "Find the distance, then divide it by the speed.",
            Scene(target=Vec2(4, 5), speed=2),
            lambda s: travel_time(distance(s.gun, s.target), s.speed),
            (
                (
                    lambda s: travel_distance(s.speed, distance(s.gun, s.target)),
                    "That multiplies. A faster bullet takes less time.",
                ),
                (
                    lambda s: quotient(s.speed, distance(s.gun, s.target)),
                    "That is upside down: distance ÷ speed.",
                ),
                (
                    lambda s: distance(s.gun, s.target),
                    "That is the distance. Divide it by the speed.",
                ),
            ),
        ),
        Goal(
            "two-seconds",
            "Drag the target to where the bullet arrives after exactly 2 seconds.",
            "In 2 seconds at speed 2.5 it covers 5 units.",
            Scene(speed=2.5),
            ("target",),
            lambda s: distance_steps(s.gun, s.target).root == product(s.speed, 2),
        ),
    ),
)
