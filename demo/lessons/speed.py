"""Speed, distance and time: any one from the other two."""

from demo.kit import *
from mathcore import Vec2, distance, speed, travel_distance, travel_time
from mathcore.for_the_app import Amount, LengthSteps, distance_steps, on_paper, product, quotient

Unknown = Literal["time", "speed", "distance"]
QUESTIONS: dict[Unknown, str] = {
    "time": "When will the shot arrive?",
    "speed": "How fast must the shot fly?",
    "distance": "How far will the shot get?",
}
FORMULAS = {
    "time": "time = distance ÷ speed",
    "speed": "speed = distance ÷ time",
    "distance": "distance = speed × time",
}
INKS = {"distance": Ink.D, "speed": Ink.PLAYER, "time": Ink.GOOD}
STEPS = {unknown: Step(unknown) for unknown in QUESTIONS}
NO_AIM = "The target is on top of the turret, so there is no direction to draw the shot in."
SAMPLES = {
    "time": Sample(
        python="""
            def flight_time(turret, target, speed):
                if speed == 0:
                    return None  # it never moves
                dx = target[0] - turret[0]
                dy = target[1] - turret[1]
                d = math.hypot(dx, dy)
                return d / speed
        """,
        pygame="""
            def flight_time(turret, target, speed):
                if speed == 0:
                    return None  # it never moves
                d = turret.distance_to(target)
                return d / speed
        """,
        mathcore="""
            def flight_time(turret, target, speed):
                if speed == 0:
                    return None  # it never moves
                d = distance(turret, target)
                return travel_time(d, speed)
        """,
    ),
    "speed": Sample(
        python="""
            def speed_needed(turret, target, time):
                if time == 0:
                    return None  # no time passes
                dx = target[0] - turret[0]
                dy = target[1] - turret[1]
                d = math.hypot(dx, dy)
                return d / time
        """,
        pygame="""
            def speed_needed(turret, target, time):
                if time == 0:
                    return None  # no time passes
                return turret.distance_to(target) / time
        """,
        mathcore="""
            def speed_needed(turret, target, time):
                if time == 0:
                    return None  # no time passes
                d = distance(turret, target)
                return speed(d, time)
        """,
    ),
    "distance": Sample(
        python="""
            def distance_flown(speed, time):
                return speed * time
        """,
        mathcore="""
            def distance_flown(speed, time):
                return travel_distance(speed, time)
        """,
    ),
}


@dataclass(frozen=True)
class Scene:
    gun: Vec2 = Vec2(1, 1)
    target: Vec2 = Vec2(9, 7)
    speed: Size = 4
    time: Size = 2
    solve_for: Unknown = "time"
    frame: Count = 0

    @property
    def sides(self) -> LengthSteps:
        return distance_steps(self.gun, self.target)

    @property
    def answer(self) -> Reading:
        d = distance(self.gun, self.target)
        if self.solve_for == "time":
            return read("time", "Bullet", travel_time, d, self.speed)
        if self.solve_for == "speed":
            return read("speed", "Bullet", speed, d, self.time)
        return read("distance", "Bullet", travel_distance, self.speed, self.time)

    @property
    def flight(self) -> tuple[Amount, Amount, Amount]:
        """The distance, speed and time, with the unknown one worked out."""
        d = self.sides.root
        if self.solve_for == "time":
            return d, self.speed, quotient(d, self.speed)
        if self.solve_for == "speed":
            return d, quotient(d, self.time), self.time
        return product(self.speed, self.time), self.speed, self.time

    @property
    def clock(self) -> Amount:
        return min(on_paper(self.flight[2]), quotient(self.frame, FRAMES_A_SECOND))

    @property
    def has_landed(self) -> bool:
        return self.answer.value is None or self.clock == on_paper(self.flight[2])


def draw(scene: Scene, view: View) -> Figure:
    unknown = scene.solve_for
    sliders = {
        "speed": Slider("Speed, in units a second", ("speed",), scene.speed, stops(0, 10, 0.5)),
        "time": Slider("Time, in seconds", ("time",), scene.time, stops(0, 6, 0.25)),
    }
    has_no_aim = unknown == "distance" and scene.gun == scene.target
    unknowns: dict[str, Scene] = {name: replace(scene, solve_for=name) for name in QUESTIONS}
    given = {"turret": scene.gun, "target": scene.target, "speed": scene.speed, "time": scene.time}
    return Figure(
        QUESTIONS[unknown],
        "Speed is how far something goes in one second. If you know any two of the distance, the "
        "speed and the time, you can work out the third. Press Space to fire.",
        marks=[
            *standoff(scene),
            *([] if scene.answer.value is None or has_no_aim else journey(scene)),
        ],
        panel=[
            working(scene),
            presets("Work out", unknowns, current=scene, is_a_given=True),
            *(slider for name, slider in sliders.items() if name != unknown),
            Code(SAMPLES[unknown], given, scene.answer),
            *([note(NO_AIM)] if has_no_aim else []),
        ],
        in_view=room_around(scene.gun, scene.target),
    )


def standoff(scene: Scene) -> list[Mark]:
    gun, target, measures = scene.gun, scene.target, scene.solve_for != "distance"
    is_hit = measures and scene.frame > 0 and scene.answer.value is not None and scene.has_landed
    labels = [*leg_labels(scene.sides), distance_label(scene.sides, rooted=True)]
    return [
        character("turret", "Turret", gun, "gun", facing=facing(gun, target)),
        character("skull", "Target", target, "target", hurt=is_hit),
        Triangle(gun, target, labels=labels)
        if measures
        else Segment(gun, target, Ink.MUTED, dashed=True, bold=False),
    ]


def journey(scene: Scene) -> list[Mark]:
    (d, v, t), step = scene.flight, STEPS[scene.solve_for]

    def after(seconds: Amount) -> Spot:
        return toward(scene.gun, scene.target, product(v, seconds))

    marks: list[Mark] = []
    if scene.frame:
        marks.append(
            Token(
                after(scene.clock),
                "shot",
                Ink.PLAYER,
                facing=facing(scene.gun, scene.target),
                minor=True,
            )
        )
    for second in counting_to(t, most=8):
        marks.append(Knob(after(second), Ink.GOOD, label=words(f"{second} s", Ink.GOOD), step=step))
    if scene.solve_for == "distance":
        marks.append(
            Segment(
                scene.gun, after(t), Ink.D, label=label("distance", d, Ink.D), arrow=True, step=step
            )
        )
    return marks


def working(scene: Scene) -> Working:
    unknown, formula = scene.solve_for, letters(FORMULAS[scene.solve_for], INKS)
    legs = line("legs", "{}", inked(scene.sides.legs), step=LEGS)
    lines = [] if unknown == "distance" else [legs, length_line(scene.sides)]
    if scene.answer.value is None:
        lines.append(nothing(unknown, "no answer", step=STEPS[unknown]))
        return Working(formula, lines, Verdict(f"{sentence(scene.answer.reason)}.", Ink.ENEMY))
    d, v, t = map(show, scene.flight, INKS.values())
    template, terms = {
        "time": ("{} ÷ {} = {}", (d, v, t)),
        "speed": ("{} ÷ {} = {}", (d, t, v)),
        "distance": ("{} × {} = {}", (v, t, d)),
    }[unknown]
    lines.append(line(unknown, template, *terms, step=STEPS[unknown]))
    if not scene.frame:
        return Working(formula, lines)
    if scene.has_landed:
        ending = "It stopped" if unknown == "distance" else "It arrived"
        return Working(formula, lines, Verdict(f"✓ {ending} after {roughly(t)} s.", Ink.GOOD))
    so_far = f"It has been flying for about {float(scene.clock):.1f} s."
    return Working(formula, lines, Verdict(so_far, Ink.GOOD))


CHALLENGES = [
    Prediction(
        "arrival",
        "The shot flies 2 units a second. How many seconds until it arrives?",
        hint="Find the distance, then divide it by the speed.",
        start=Scene(target=Vec2(4, 5), speed=2),
        answer=lambda s: s.flight[2],
        slips={
            "That multiplies. A faster shot takes less time.": lambda s: product(
                s.speed, s.sides.root
            ),
            "That is upside down: distance ÷ speed.": lambda s: quotient(s.speed, s.sides.root),
            "That is the distance. Divide it by the speed.": lambda s: s.sides.root,
        },
    ),
    Goal(
        "two-seconds",
        "The shot flies 2.5 units a second. Drag the target to where it arrives after exactly 2 "
        "seconds.",
        hint="In 2 seconds at speed 2.5 it covers 5 units.",
        start=Scene(speed=2.5),
        moves=("target",),
        met=lambda s: looks_like(s.flight[2], 2),
    ),
]


def a_shot(dice: Dice) -> Scene:
    """At level 1, the time comes to whole or half seconds."""
    at, legs = dice.point(), dice.legs()
    d = distance(ORIGIN, legs)
    speeds = [each for each in (2, 4, 5, 10) if dice.level > 1 or d % each == 0]
    return Scene(at, at + legs, dice.pick(speeds or [2]))


PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "A turret at {} fires at a target at {}. The shot flies {} units a second. How many "
            "seconds does it take?",
            s.gun,
            s.target,
            s.speed,
        ),
        deal=a_shot,
        answer=lambda s: s.flight[2],
        slips={
            "That multiplies. Divide the distance by the speed.": lambda s: product(
                s.speed, s.sides.root
            ),
            "That is upside down. Divide the distance by the speed.": lambda s: quotient(
                s.speed, s.sides.root
            ),
            "That is the distance. Divide it by the speed.": lambda s: s.sides.root,
        },
        triangles=lambda s: [s.sides.legs],
        hint="Find the distance, then divide it by the speed.",
    ),
    Practice[Scene](
        lambda s: saying(
            "A shot flies {} units a second, for {} seconds. How far does it go?", s.speed, s.time
        ),
        id="distance",
        deal=lambda dice: Scene(
            speed=dice.whole(2, 12) + 0.5 * (dice.level > 1),
            time=dice.whole(2, 9) if dice.level < 3 else dice.whole(11, 49) / 10,
            solve_for="distance",
        ),
        answer=lambda s: s.flight[0],
        slips={
            "That divides. Multiply the speed by the time.": lambda s: quotient(s.speed, s.time),
            "That adds. Multiply the speed by the time.": lambda s: s.speed + s.time,
        },
        hint="It goes the same distance in each second, so multiply.",
    ),
]

LESSON = Lesson(
    "speed",
    "Speed",
    group=MOVING,
    blurb="Speed, distance and time",
    opening=Scene(),
    tabs=[Tab(draw, motion=frame_counter(lambda scene: scene.has_landed))],
    readings=lambda scene, view: [scene.answer],
    challenges=CHALLENGES,
    practice=PRACTICE,
)
