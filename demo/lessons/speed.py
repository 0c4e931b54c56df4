"""Speed, distance and time: any one from the other two."""

from demo.kit import *
from mathcore import Vec2, distance, speed, travel_distance, travel_time
from mathcore.for_the_app import Amount, LengthSteps, distance_steps, on_paper, product, quotient

Unknown = Literal["time", "speed", "distance"]
QUESTIONS: dict[Unknown, str] = {
    "time": "When will the bullet arrive?",
    "speed": "How fast must the bullet fly?",
    "distance": "How far will the bullet get?",
}
STEPS = {unknown: Step(unknown) for unknown in QUESTIONS}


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
    unknown, found = scene.solve_for, scene.answer
    labels = [*leg_labels(scene.sides), distance_label(scene.sides, rooted=True)]
    sliders = {
        "speed": Slider("Speed, in units a second", ("speed",), scene.speed, stops(0, 10, 0.5)),
        "time": Slider("Time, in seconds", ("time",), scene.time, stops(0, 6, 0.25)),
    }
    return Figure(
        QUESTIONS[unknown],
        "Distance = speed × time, so any two give the third. Drag the target, then press Space.",
        marks=[
            token("Gun", scene.gun, Ink.PLAYER, "gun"),
            token("Target", scene.target, Ink.ENEMY, "target"),
            Triangle(scene.gun, scene.target, labels=labels, bold=unknown != "distance"),
            *([] if found.value is None else journey(scene)),
        ],
        panel=[
            working(scene),
            presets(
                "Solve for", {n: replace(scene, solve_for=n) for n in QUESTIONS}, current=scene
            ),
            *(slider for name, slider in sliders.items() if name != unknown),
            note(
                "A game moves a little each frame: speed × the frame's time. Keep the fractions, "
                "and cut the last step short so that it lands on the target."
            ),
            snippet(scene, found),
        ],
        readings=[found],
        in_view=[(-1, -1), (11, 8)],
    )


def journey(scene: Scene) -> list[Mark]:
    (d, v, t), step = scene.flight, STEPS[scene.solve_for]

    def after(seconds: Amount) -> Spot:
        return toward(scene.gun, scene.target, product(v, seconds))

    marks: list[Mark] = []
    if scene.frame or scene.has_landed:
        marks.append(Token(after(scene.clock), "shot", Ink.GOOD, minor=True))
    for second in counting_to(t, most=8):
        marks.append(Knob(after(second), Ink.GOOD, label=words(f"{second} s", Ink.GOOD), step=step))
    if scene.solve_for == "distance":
        caption = label("distance", d, Ink.D)
        marks.append(Segment(scene.gun, after(t), Ink.D, label=caption, arrow=True, step=step))
    return marks


def working(scene: Scene) -> Working:
    unknown = scene.solve_for
    lines = [] if unknown == "distance" else [length_line(scene.sides)]
    if scene.answer.value is None:
        return Working(lines, Verdict(sentence(scene.answer.reason), Ink.ENEMY))
    d, v, t = map(show, scene.flight, (Ink.D, Ink.PLAYER, Ink.GOOD))
    template, formula, terms, result = {
        "time": ("{} ÷ {} = {}", quotient, (d, v), t),
        "speed": ("{} ÷ {} = {}", quotient, (d, t), v),
        "distance": ("{} × {} = {}", product, (v, t), d),
    }[unknown]
    shown = enough_digits(*terms, until=giving(formula, result))
    lines.append(line(unknown, template, *shown, result, step=STEPS[unknown]))
    if scene.has_landed:
        ending = f"Flew {approximately(d)} units," if unknown == "distance" else "Arrived"
        return Working(lines, Verdict(f"✓ {ending} after {approximately(t)} s", Ink.GOOD))
    flying = Verdict(f"Flying: {approximately(round(float(scene.clock), 2))} s", Ink.GOOD)
    return Working(lines, flying if scene.frame else Verdict("Press Space to fly it", Ink.MUTED))


def snippet(scene: Scene, found: Reading) -> Code:
    if scene.solve_for == "distance":
        return code({"speed": scene.speed, "time": scene.time}, ("distance = speed * time", found))
    known, value = ("speed", scene.speed) if scene.solve_for == "time" else ("time", scene.time)
    return code(
        {"gun": scene.gun, "target": scene.target, known: value},
        "distance = math.dist(gun, target)",
        f"if {known} > 0:",
        (f"    {scene.solve_for} = distance / {known}", found),
    )


CHALLENGES = [
    Prediction(
        "arrival",
        "The bullet flies 2 units a second. How many seconds until it arrives?",
        hint="Find the distance, then divide it by the speed.",
        start=Scene(target=Vec2(4, 5), speed=2),
        answer=lambda s: s.flight[2],
        slips={
            "That multiplies. A faster bullet takes less time.": lambda s: product(
                s.speed, s.sides.root
            ),
            "That is upside down: distance ÷ speed.": lambda s: quotient(s.speed, s.sides.root),
            "That is the distance. Divide it by the speed.": lambda s: s.sides.root,
        },
    ),
    Goal(
        "two-seconds",
        "Drag the target to where the bullet arrives after exactly 2 seconds.",
        hint="In 2 seconds at speed 2.5 it covers 5 units.",
        start=Scene(speed=2.5),
        moves=("target",),
        met=lambda s: s.flight[2] == 2,
    ),
]

LESSON = Lesson(
    "speed",
    "Speed",
    group=MOVING,
    blurb="Speed, distance and time",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
    motion=frame_counter(lambda scene: scene.has_landed),
)
