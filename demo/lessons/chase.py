"""Moving a little on every frame: speed × dt, stopping at range, and following smoothly."""

from demo.kit import *
from demo.lessons.recipes import movement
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
FRAME_RATES = (2, 4, 5, 8, 10, 20, 30, 60)
_MOST_DOTS = 130
FOLLOWED_SECONDS = 3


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


def steps(scene: Scene, view: View) -> Figure:
    return Figure(
        "How far should it move this frame?",
        "Some computers draw more frames in a second than others. So multiply the speed by dt, "
        "which is the time that one frame takes. Change the frame rate, and press Space.",
        marks=[
            Triangle(
                scene.enemy,
                scene.player,
                labels=[*leg_labels(scene.sides), distance_label(scene.sides, rooted=True)],
            ),
            *walk_marks(scene, 0),
        ],
        panel=[
            Working(
                letters("step = speed × dt", INKS),
                [*step_lines(scene), length_line(scene.sides), *last_line(scene, 0)],
                arrival(scene, 0),
            ),
            frame_rate_slider(scene),
            speed_slider(scene),
            note(
                "More frames make smaller steps, but the walk takes the same time. You see the "
                "enemy arrive on the first frame after that time. The last step is only what is "
                "left after the full steps, or the enemy would jump past you."
            ),
            snippet(
                scene, movement.CHASE, enemy=readings(scene, view)[1], step=readings(scene, view)[0]
            ),
        ],
        in_view=room_around(scene.enemy, scene.player),
    )


def stopping(scene: Scene, view: View) -> Figure:
    radius, way = scene.range, scene.way(scene.range)
    d, _ = enough_digits(show(scene.sides.root, Ink.D), radius, until=giving(difference, way))
    left = line("to walk", "{} − {} = {}", d, show(radius, Ink.ENEMY), way, step=LEGS)
    grip = Grip("range", ("range",), Outward(scene.player))
    return Figure(
        "How does it stop at its range?",
        "An archer should stop as soon as it can shoot you. It can do that from anywhere inside "
        "the circle, so it walks the distance minus its range. Drag the red edge, and press "
        "Space.",
        marks=[
            *walk_marks(scene, radius),
            Ring(
                scene.player,
                radius,
                Ink.ENEMY,
                label=label("r", radius, Ink.ENEMY),
                grip=grip,
                is_range=False,
                step=GIVEN,
            ),
            Segment(scene.enemy, scene.player, Ink.D, label=label("d", d, Ink.D, step=ROOT)),
        ],
        panel=[
            Working(
                letters("step = min(speed × dt, d − r)", INKS),
                [
                    left if way else nothing("to walk", step=LEGS),
                    *step_lines(scene),
                    *last_line(scene, radius),
                ],
                arrival(scene, radius),
            ),
            frame_rate_slider(scene),
            speed_slider(scene),
            note(
                "min picks the smaller of two numbers. So it takes a full step, unless less than "
                "that is left."
            ),
            snippet(scene, movement.CHASE_TO_RANGE, enemy=readings(scene, view)[2]),
        ],
    )


def following(scene: Scene, view: View) -> Figure:
    share = show(difference(1, share_left(scene.rate, scene.dt)), Ink.GOOD)
    first = show(product(scene.sides.root, share.unrounded), Ink.GOOD)
    d = show(scene.sides.root, Ink.D)
    (dt,) = enough_digits(
        show(scene.dt, Ink.DX),
        until=giving(lambda dt: difference(1, share_left(scene.rate, dt)), share),
    )
    lines = [
        line(
            "share", "1 − exp({} × {}) = {}", show(-scene.rate, Ink.PLAYER), dt, share, step=SHARE
        ),
        line(
            "first step",
            "{} × {} = {}",
            *enough_digits(d, share, until=giving(product, first)),
            first,
            step=STEP,
        ),
    ]

    def after(frames: int) -> Spot:
        return follow(scene.enemy, scene.player, scene.rate, frames / scene.frame_rate)

    left = approximately(product(scene.sides.root, share_left(scene.rate, 1))).replace("≈", "about")
    return Figure(
        "How does a camera glide after me?",
        "On every frame, lerp a share of the way to the player. The steps get smaller as the gap "
        "does, so the camera slows down gently. Here the camera marks the middle of the view. "
        "Press Space to watch.",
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
            note(
                "exp is a function that says how much is left of something that shrinks smoothly. "
                "Here it makes two short frames close the same gap as one long frame. To find the "
                "window's top left corner, take half of the window's size away from this camera."
            ),
            snippet(scene, movement.FOLLOW, camera=readings(scene, view)[3]),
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

    def after(frames: int) -> Spot:
        return toward(
            scene.enemy, scene.player, min(on_paper(scene.way(radius)), product(walk.step, frames))
        )

    marks = people(
        scene, *(("archer", "Archer") if radius else ("imp", "Enemy")), after(scene.frames_drawn)
    )
    if walk.frames <= _MOST_DOTS:
        marks += footsteps([after(n + 1) for n in range(walk.frames)])
    if walk.frames > 1:
        marks.append(
            Segment(
                scene.enemy,
                after(1),
                Ink.GOOD,
                label=label("step", walk.step, Ink.GOOD),
                aside=True,
                step=STEP,
            )
        )
    if walk.frames:
        caption = label("last step", walk.last_step, Ink.GOOD)
        marks.append(
            Segment(
                after(walk.frames - 1),
                after(walk.frames),
                Ink.GOOD,
                label=caption,
                aside=True,
                step=LAST,
            )
        )
    return marks


def step_lines(scene: Scene) -> list[Line]:
    step = show(scene.walk().step, Ink.GOOD)
    speed, dt = enough_digits(
        show(scene.speed, Ink.PLAYER), show(scene.dt, Ink.DX), until=giving(product, step)
    )
    return [
        line("one frame", "dt = 1 ÷ {} = {}", scene.frame_rate, dt, step=TIME),
        line("step", "{} × {} = {}", speed, dt, step, step=STEP),
    ]


def last_line(scene: Scene, radius: float) -> list[Line]:
    walk = scene.walk(radius)
    if not walk.frames:
        return [nothing("full steps", step=LAST), nothing("last step", step=LAST)]
    last, full = show(walk.last_step, Ink.GOOD), walk.frames - 1
    gives_last = giving(lambda way, step: difference(way, product(full, step)), last)
    way, step = enough_digits(
        show(scene.way(radius), Ink.TEXT if radius else Ink.D),
        show(walk.step, Ink.GOOD),
        until=gives_last,
    )
    return [
        line("full steps", "{}", full, step=LAST),
        line("last step", "{} − {} × {} = {}", way, full, step, last, step=LAST),
    ]


def arrival(scene: Scene, radius: float) -> Verdict:
    if not scene.way(radius):
        return Verdict("It is close enough already, so it stays still.", Ink.GOOD)
    if not scene.speed:
        return Verdict("At speed 0, it never moves.", Ink.ENEMY)
    seconds = approximately(quotient(scene.way(radius), scene.speed)).replace("≈", "about")
    return Verdict(f"The walk takes {seconds} s at any frame rate.", Ink.GOOD)


def speed_slider(scene: Scene) -> Slider:
    return Slider("Speed, in units a second", ("speed",), scene.speed, stops(1, 10, 1))


def frame_rate_slider(scene: Scene) -> Slider:
    return Slider("Frame rate, in frames a second", ("frame_rate",), scene.frame_rate, FRAME_RATES)


def snippet(scene: Scene, recipe: Recipe, **results: Reading) -> Code:
    places = {"enemy": scene.enemy, "camera": scene.enemy, "player": scene.player}
    sizes = {"speed": scene.speed, "radius": scene.range, "rate": scene.rate, "dt": float(scene.dt)}
    return code(recipe, {**places, **sizes}, **results)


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
        deal=lambda dice: Scene(
            at := dice.point(),
            at + dice.legs(),
            (rate := dice.pick([2, 4, 5])) * dice.whole(3, 4),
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
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
    found_by=(
        "delta time, clock.tick, fps, enemy follows the player, move_towards, smooth camera, "
        "keep its distance"
    ),
)
