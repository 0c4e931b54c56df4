"""Moving a little on every frame: speed × dt, stopping at range, and following smoothly."""

from demo.kit import *
from demo.lessons.chase.patrol import FRAME_RATES, PATROL, Route, patrol_readings
from mathcore import Vec2, distance, follow, in_range, move_towards, travel_distance, travel_time
from mathcore.for_the_app import (
    Amount,
    LengthSteps,
    Walk,
    difference,
    distance_steps,
    on_paper,
    product,
    quotient,
    share_left,
    step_to_range,
    walk_steps,
)

TIME, STEP, LAST, SHARE = map(Step, ("dt", "step", "last step", "share"))
INKS = {
    "step": Ink.GOOD,
    "speed": Ink.PLAYER,
    "dt": Ink.DX,
    "r": Ink.ENEMY,
    "share": Ink.GOOD,
    "rate": Ink.PLAYER,
}
_MOST_DOTS = 130
FOLLOWED_SECONDS = 3
THE_RANGE = "The circle is the archer's range. It stops as soon as you are on the circle's edge."
CHASE = Sample(
    python="""
        def chase(enemy, you, speed, dt):
            dx = you[0] - enemy[0]
            dy = you[1] - enemy[1]
            d = math.hypot(dx, dy)
            step = speed * dt
            if d <= step:
                return you
            x = enemy[0] + dx / d * step
            y = enemy[1] + dy / d * step
            return x, y
    """,
    pygame="""
        def chase(enemy, you, speed, dt):
            step = speed * dt
            return enemy.move_towards(you, step)
    """,
    mathcore="""
        def chase(enemy, you, speed, dt):
            step = speed * dt
            return move_towards(enemy, you, step)
    """,
)
APPROACH = Sample(
    python="""
        def approach(archer, you, r, speed, dt):
            dx = you[0] - archer[0]
            dy = you[1] - archer[1]
            d = math.hypot(dx, dy)
            if d <= r:
                return archer
            step = min(speed * dt, d - r)
            x = archer[0] + dx / d * step
            y = archer[1] + dy / d * step
            return x, y
    """,
    pygame="""
        def approach(archer, you, r, speed, dt):
            d = archer.distance_to(you)
            if d <= r:
                return archer
            step = min(speed * dt, d - r)
            return archer.move_towards(you, step)
    """,
    mathcore="""
        def approach(archer, you, r, speed, dt):
            d = distance(archer, you)
            if d <= r:
                return archer
            step = min(speed * dt, d - r)
            return move_towards(archer, you, step)
    """,
)
GLIDE = Sample(
    python="""
        def glide(camera, you, rate, dt):
            share = 1 - math.exp(-rate * dt)
            x, y = camera
            x += (you[0] - x) * share
            y += (you[1] - y) * share
            return x, y
    """,
    pygame="""
        def glide(camera, you, rate, dt):
            share = 1 - math.exp(-rate * dt)
            return camera.lerp(you, share)
    """,
    mathcore="""
        def glide(camera, you, rate, dt):
            return follow(camera, you, rate, dt)
    """,
)


@dataclass(frozen=True)
class Scene:
    enemy: Vec2 = Vec2(1, 1)
    player: Vec2 = Vec2(9, 7)
    speed: Size = 6
    frame_rate: Annotated[int, Number(1, 240, whole=True)] = 4
    range: Size = 3
    rate: Annotated[float, Number(0, 20)] = 2
    # In sixtieths of a second, whatever the frame rate.
    frame: Count = 0
    route: Route = Route()

    @property
    def sides(self) -> LengthSteps:
        return distance_steps(self.enemy, self.player)

    @property
    def dt(self) -> Amount:
        return quotient(1, self.frame_rate)

    @property
    def frames_drawn(self) -> int:
        return self.frame * self.frame_rate // FRAMES_A_SECOND

    def way(self, radius: float) -> Amount:
        return (
            0 if in_range(self.enemy, self.player, radius) else difference(self.sides.root, radius)
        )

    def walk(self, radius: float = 0) -> Walk:
        return walk_steps(self.way(radius), self.speed, self.frame_rate)

    def after(self, frames: int, radius: float = 0) -> Spot:
        """Where the walker is after so many frames."""
        walked = min(on_paper(self.way(radius)), product(self.walk().step, frames))
        return toward(self.enemy, self.player, walked)

    @property
    def given(self) -> dict[str, Spot | float]:
        """For the code of all three tabs."""
        places = dict.fromkeys(["enemy", "archer", "camera"], self.enemy) | {"you": self.player}
        sizes = {"speed": self.speed, "r": self.range, "rate": self.rate, "dt": float(self.dt)}
        return {**places, **sizes}


def steps(scene: Scene, view: View) -> Figure:
    return Figure(
        "How far should it move this frame?",
        "Some computers draw more frames in a second than others. So multiply the speed by dt, "
        "the time that one frame takes.",
        marks=[
            Triangle(
                scene.enemy,
                scene.player,
                labels=[*leg_labels(scene.sides), distance_label(scene.sides, rooted=True)],
            ),
            *people(scene, "imp", "Enemy", scene.after(scene.frames_drawn)),
            *walk_marks(scene, 0),
        ],
        panel=[
            Working(
                letters("step = speed × dt", INKS),
                [*step_lines(scene, "step"), length_line(scene.sides), *last_lines(scene)],
                arrival(scene, 0),
            ),
            frame_rate_slider(scene),
            speed_slider(scene),
            Code(CHASE, scene.given, readings(scene, view)[1]),
            note(
                "More frames make smaller steps, but a walk takes the same time. If less than a "
                "full step is left at the end, the last step is cut short, or the enemy would "
                "jump past you."
            ),
        ],
        in_view=room_around(scene.enemy, scene.player),
    )


def stopping(scene: Scene, view: View) -> Figure:
    radius, way, full = scene.range, scene.way(scene.range), scene.walk().step
    d, r = show(scene.sides.root, Ink.D), show(radius, Ink.ENEMY)
    now = scene.after(scene.frames_drawn, radius)
    left, smaller = nothing("to walk", step=LEGS), nothing("step", step=LAST)
    if way:
        step = show(min(full, on_paper(way)), Ink.GOOD)
        left = line("to walk", "{} − {} = {}", d, r, way, step=LEGS)
        smaller = line("step", "min({}, {}) = {}", show(full, Ink.GOOD), way, step, step=LAST)
    return Figure(
        "How does it stop at its range?",
        "An archer should stop as soon as it can shoot you. So it walks only the distance minus "
        "its range. Drag the knob marked r.",
        marks=[
            *people(scene, "archer", "Archer", now),
            *walk_marks(scene, radius),
            Ring(
                now,
                radius,
                Ink.ENEMY,
                label=label("r", r, Ink.ENEMY),
                grip=Grip("range", ("range",), Outward(now)),
                is_range=False,
                step=GIVEN,
                caption=THE_RANGE if way and scene.speed else "",
            ),
            Segment(scene.enemy, scene.player, Ink.D, label=label("d", d, Ink.D, step=ROOT)),
        ],
        panel=[
            Working(
                letters("step = min(speed × dt, d − r)", INKS),
                [left, *step_lines(scene, "full step"), smaller],
                arrival(scene, radius),
            ),
            frame_rate_slider(scene),
            speed_slider(scene),
            Code(APPROACH, scene.given, readings(scene, view)[2]),
            note(
                "min picks the smaller of two numbers. So the archer takes a full step, unless "
                "less than that is left to walk."
            ),
        ],
        in_view=room_around(moved(scene.player, (radius, radius), 0.4), scene.enemy),
    )


def following(scene: Scene, view: View) -> Figure:
    share = show(difference(1, share_left(scene.rate, scene.dt)), Ink.GOOD)
    first = show(product(scene.sides.root, share.unrounded), Ink.GOOD)
    d = show(scene.sides.root, Ink.D)
    rate, dt = show(-scene.rate, Ink.PLAYER), show(scene.dt, Ink.DX)
    lines = [
        line("share", "1 − exp({} × {}) = {}", rate, dt, share, step=SHARE),
        line("first step", "{} × {} = {}", d, share, first, step=STEP),
    ]

    def after(frames: int) -> Spot:
        return follow(scene.enemy, scene.player, scene.rate, frames / scene.frame_rate)

    left = roughly(product(scene.sides.root, share_left(scene.rate, 1)))
    return Figure(
        "How does a camera glide after me?",
        "On every frame, lerp a share of the way to the player. The steps get smaller as the gap "
        "does, so the camera slows down gently. Press Space to watch.",
        marks=[
            *people(scene, "camera", "Camera", after(scene.frames_drawn)),
            Segment(scene.enemy, scene.player, Ink.D, label=label("d", d, Ink.D, step=ROOT)),
            *footsteps(
                [after(n) for n in range(1, min(FOLLOWED_SECONDS * scene.frame_rate, _MOST_DOTS))]
            ),
            Segment(
                scene.enemy,
                after(1),
                Ink.GOOD,
                label=label("first step", first, Ink.GOOD),
                aside=True,
                step=STEP,
            ),
            Note(after(scene.frame_rate), label=words("after 1 s", Ink.GOOD), step=VERDICT),
        ],
        panel=[
            Working(
                letters("share = 1 − exp(−rate × dt)", INKS),
                lines,
                Verdict(f"After 1 s, {left} is left, at any frame rate.", Ink.GOOD),
            ),
            frame_rate_slider(scene),
            Slider("The rate. Higher is quicker", ("rate",), scene.rate, stops(0.5, 6, 0.5)),
            Code(GLIDE, scene.given, readings(scene, view)[3]),
            note(
                "exp is a function that says how much is left of something that shrinks smoothly. "
                "Here it makes two short frames close the same gap as one long frame. This camera "
                "marks the middle of the view. To find the window's top left corner, take half of "
                "the window's size away from it."
            ),
        ],
        in_view=room_around(scene.enemy, scene.player),
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    ends, dt = (scene.enemy, scene.player), float(scene.dt)
    step = read("step", "Enemy", travel_distance, scene.speed, dt)
    return [
        step,
        read("position", "Enemy", move_towards, *ends, step.value),
        read("position", "Archer", step_to_range, *ends, scene.range, step.value),
        read("position", "Camera", follow, *ends, scene.rate, dt),
        read("time", "Enemy", travel_time, distance(*ends), scene.speed),
        *patrol_readings(scene.route),
    ]


def people(scene: Scene, art: str, name: str, now: Spot) -> list[Mark]:
    start = character(art, name, scene.enemy, "enemy")
    walker = [Token(now, art, start.ink)] if scene.frame else []
    return [
        character("knight", "You", scene.player, "player"),
        replace(start, ghost=bool(walker)),
        *walker,
    ]


def footsteps(spots: list[Spot]) -> list[Mark]:
    return [Footsteps(spots, Ink.GOOD, step=STEP)]


def walk_marks(scene: Scene, radius: float) -> list[Mark]:
    walk = scene.walk(radius)

    def measured(name: str, frame: int, size: Amount, step: Step) -> Segment:
        ends = scene.after(frame - 1, radius), scene.after(frame, radius)
        return Segment(*ends, Ink.GOOD, label=label(name, size, Ink.GOOD), aside=True, step=step)

    dots = range(1, walk.frames + 1) if walk.frames <= _MOST_DOTS else ()
    marks = footsteps([scene.after(frame, radius) for frame in dots])
    if walk.full_steps:
        marks.append(measured("step", 1, walk.step, STEP))
    if walk.full_steps < walk.frames:
        marks.append(measured("last step", walk.frames, walk.last_step, LAST))
    return marks


def step_lines(scene: Scene, name: str) -> list[Line]:
    speed, dt = show(scene.speed, Ink.PLAYER), show(scene.dt, Ink.DX)
    return [
        line("one frame", "dt = 1 ÷ {} = {}", scene.frame_rate, dt, step=TIME),
        line(name, "{} × {} = {}", speed, dt, show(scene.walk().step, Ink.GOOD), step=STEP),
    ]


def last_lines(scene: Scene) -> list[Line]:
    walk = scene.walk()
    if not walk.frames:
        why = "too many to count" if scene.way(0) and scene.speed else "none"
        return [nothing("full steps", why, step=LAST), nothing("left over", "–", step=LAST)]
    d, step, full = show(scene.sides.root, Ink.D), show(walk.step, Ink.GOOD), walk.full_steps
    rest = show(walk.last_step if full < walk.frames else 0, Ink.GOOD)
    return [
        line("full steps", "{}", full, step=LAST),
        line("left over", "{} − {} × {} = {}", d, full, step, rest, step=LAST),
    ]


def arrival(scene: Scene, radius: float) -> Verdict:
    if not scene.way(radius):
        return Verdict("It is close enough already, so it stays still.", Ink.GOOD)
    if not scene.speed:
        return Verdict("At speed 0, it never moves.", Ink.ENEMY)
    seconds = roughly(quotient(scene.way(radius), scene.speed))
    return Verdict(f"The walk takes {seconds} s at any frame rate.", Ink.GOOD)


def speed_slider(scene: Scene) -> Slider:
    return Slider("Speed, in units a second", ("speed",), scene.speed, stops(1, 10, 1))


def frame_rate_slider(scene: Scene) -> Slider:
    return Slider("Frames a second", ("frame_rate",), scene.frame_rate, FRAME_RATES)


CHALLENGES = [
    Prediction(
        "one-step",
        "The enemy's speed is 8 units a second, and the game draws 5 frames a second. How long "
        "is one step?",
        hint="One frame takes 1 ÷ 5 of a second. Multiply the speed by that.",
        start=Scene(speed=8, frame_rate=5),
        answer=lambda s: s.walk().step,
        slips={
            "That is a whole second's move. Multiply it by dt.": lambda s: s.speed,
            "That multiplies by the frame rate. Divide by it.": lambda s: s.speed * s.frame_rate,
            "That is dt. Multiply it by the speed.": lambda s: s.dt,
        },
    ),
    Goal(
        "one-second",
        "The archer walks 6 units a second. Change its range so that it stops after exactly 1 "
        "second.",
        hint="It starts 10 away. Where is it after walking 6?",
        start=Scene(range=1),
        tab="range",
        moves=("range",),
        met=lambda s: looks_like(s.way(s.range), s.speed),
    ),
]

PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "An enemy walks {} units a second, and the game draws {} frames a second. How long is "
            "each step?",
            s.speed,
            s.frame_rate,
        ),
        deal=lambda dice: Scene(
            Vec2(1, 1),
            Vec2(25, 19),
            (rate := dice.pick([4, 5, 8, 10, 20])) * dice.whole(2, 9),
            rate,
        ),
        answer=lambda s: s.walk().step,
        slips={
            "That multiplies by the frame rate. Divide by it.": lambda s: s.speed * s.frame_rate,
            "That is dt. Multiply it by the speed.": lambda s: s.dt,
        },
        hint="One frame takes 1 ÷ the frame rate. Multiply the speed by that.",
        levels=(1,),
    ),
    Practice[Scene](
        lambda s: saying(
            "An enemy at {} walks to you at {}. Its speed is {} units a second, at {} frames a "
            "second. How long is its last step, which is cut short?",
            s.enemy,
            s.player,
            s.speed,
            s.frame_rate,
        ),
        id="last-step",
        triangles=lambda s: [s.sides.legs],
        deal=lambda dice: Scene(
            at := dice.point(),
            at + dice.legs(),
            (rate := dice.pick([2, 4, 5])) * dice.whole(3, 9),
            rate,
        ),
        answer=lambda s: s.walk().last_step,
        slips={
            "That is a full step. The last one is only what is left.": lambda s: s.walk().step,
            "That is the whole distance. Take the full steps away.": lambda s: s.sides.root,
        },
        hint="Find the distance and the step. Take away as many full steps as fit.",
        levels=(2, 3),
    ),
]

LESSON = Lesson(
    "chase",
    "Chase",
    group=MOVING,
    blurb="A little on every frame, with dt",
    opening=Scene(),
    tabs=[
        Tab(
            steps,
            "steps",
            "Steps",
            motion=frame_counter(lambda s: s.frames_drawn >= s.walk().frames),
        ),
        Tab(
            stopping,
            "range",
            "Stop at range",
            motion=frame_counter(lambda s: s.frames_drawn >= s.walk(s.range).frames),
        ),
        Tab(
            following,
            "follow",
            "Follow",
            motion=frame_counter(lambda s: s.frame >= FOLLOWED_SECONDS * FRAMES_A_SECOND),
        ),
        PATROL,
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
)
