"""Leading a moving target."""

from demo.kit import *
from mathcore import Vec2, displacement, hypotenuse, in_range, intercept, lerp
from mathcore.for_the_app import (
    Amount,
    LeadSteps,
    LengthSteps,
    distance_steps,
    lead_steps,
    length_steps,
    product,
    quotient,
    sum_of,
    velocity_parts,
)

SHOT, TARGET, AHEAD, CLOSING, TIME, SPOT = map(
    Step, ("the shot", "the target", "ahead", "closing", "time", "spot")
)
INKS = {"speed": Ink.PLAYER, "sideways": Ink.DY, "away": Ink.DZ, "ahead": Ink.DX, "time": Ink.GOOD}
SAME_SPOT = Verdict("The target is on top of the turret, so there is nowhere to aim.", Ink.ENEMY)
ESCAPES = Verdict("No aim can hit it. The shot is too slow to catch it.", Ink.ENEMY)
THE_ARROW = "The arrow from the target is its velocity."
PLAIN_AIM = "The dashed line is a plain aim, straight at where the target is now."
SPOT_AFTER = Sample(
    python="""
        def spot_after(target, velocity, time):
            x = target[0] + velocity[0] * time
            y = target[1] + velocity[1] * time
            return x, y
    """,
    pygame="""
        def spot_after(target, velocity, time):
            return target + velocity * time
    """,
    mathcore="""
        def aim_at(turret, speed, target, velocity):
            try:
                return intercept(
                    turret, speed, target, velocity
                )
            except UndefinedError:
                return None  # it cannot be caught
    """,
)
MEETING_TIME = Sample(
    python="""
        def meeting_time(dx, dy, vx, vy, speed):
            d = math.hypot(dx, dy)
            if d == 0:
                return None  # nowhere to aim
            away = (vx*dx + vy*dy) / d
            side = (vy*dx - vx*dy) / d
            if abs(side) <= speed:
                spare = speed**2 - side**2
                ahead = math.sqrt(spare)
                if ahead > away:
                    return d / (ahead - away)
            return None  # it cannot be caught
    """,
    pygame="""
        def meeting_time(offset, velocity, speed):
            d = offset.length()
            if d == 0:
                return None  # nowhere to aim
            away = offset.dot(velocity) / d
            side = offset.cross(velocity) / d
            if abs(side) <= speed:
                spare = speed**2 - side**2
                ahead = math.sqrt(spare)
                if ahead > away:
                    return d / (ahead - away)
            return None  # it cannot be caught
    """,
)


@dataclass(frozen=True)
class Scene:
    turret: Vec2 = Vec2(0, 0)
    target: Vec2 = Vec2(8, 0)
    velocity: Vec2 = Vec2(0, 3)
    speed: Size = 5
    played: Played = 1

    @property
    def sides(self) -> LengthSteps:
        return distance_steps(self.turret, self.target)

    @property
    def lead(self) -> LeadSteps | None:
        try:
            return lead_steps(self.turret, self.speed, self.target, self.velocity)
        except ValueError:
            return None

    @property
    def given(self) -> dict[str, Spot | float]:
        """For the code of both tabs."""
        (dx, dy), (vx, vy), lead = map(float, self.sides.legs), self.velocity, self.lead
        places = {"turret": self.turret, "target": self.target, "offset": (dx, dy)}
        sizes = {"speed": self.speed, "time": float(lead.seconds) if lead else 0}
        return {
            **places,
            **sizes,
            "velocity": self.velocity,
            "dx": dx,
            "dy": dy,
            "vx": vx,
            "vy": vy,
        }

    @property
    def trouble(self) -> Verdict:
        return SAME_SPOT if self.turret == self.target else ESCAPES


def aim_ahead(scene: Scene, view: View) -> Figure:
    lead, formula = scene.lead, letters("the shot's time = the target's time", {"time": Ink.GOOD})
    tries = {
        "Crossing": Scene(),
        "Coming closer": Scene(velocity=Vec2(-3, 4)),
        "Too fast": Scene(velocity=Vec2(4, 4)),
    }
    return Figure(
        "Where should I aim at a moving target?",
        "A shot takes time to fly, so aim at the spot that the shot and the target will reach at "
        "the same moment. Drag the knob marked velocity, and press Space.",
        marks=[*standoff(scene), *plain_aim(scene), *(meeting(scene, lead) if lead else [])],
        panel=[
            journeys(scene, lead, formula)
            if lead
            else never(scene, formula, shot=SHOT, target=TARGET),
            speed_slider(scene),
            presets("Try", tries, current=replace(scene, played=1)),
            Code(SPOT_AFTER, scene.given, readings(scene, view)[0] if lead else None),
        ],
        in_view=room_around(scene.turret, scene.target, scene.target + scene.velocity),
    )


def finding_it(scene: Scene, view: View) -> Figure:
    lead = scene.lead
    formula = letters(
        "ahead = √(speed² − sideways²)\ntime = d ÷ (ahead − away)\nspot = target + velocity × time",
        INKS,
    )
    steps = read("", "Shot", lead_steps, scene.turret, scene.speed, scene.target, scene.velocity)
    seconds = steps.part("time", LeadSteps._fields.index("seconds"))
    return Figure(
        "How do I find that spot?",
        "The shot must move sideways just as fast as the target does. Pythagoras says how much of "
        "its speed is left for going ahead.",
        marks=[*standoff(scene), *triangles(scene, lead)],
        panel=[
            closing_in(scene, lead, formula)
            if lead
            else never(scene, formula, ahead=AHEAD, closing=CLOSING, time=TIME, spot=SPOT),
            speed_slider(scene),
            Code(MEETING_TIME, scene.given, seconds),
            note(
                "“Away” is how fast the target is moving away, and it is negative if the target "
                "is coming closer. “Closing” is how fast the shot gains on it. Once you know the "
                "time, multiply the target's velocity by it, and add that to the target's "
                "position."
            ),
        ],
        in_view=room_around(scene.turret, scene.target, scene.target + scene.velocity),
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    spot = read(
        "intercept", "Shot", intercept, scene.turret, scene.speed, scene.target, scene.velocity
    )
    lead = scene.lead
    return [spot, *([read_field("time", "Shot", lead, "seconds")] if lead else [])]


def standoff(scene: Scene) -> list[Mark]:
    lead, target, tip = scene.lead, scene.target, scene.target + scene.velocity
    aimed_at = moved(ORIGIN, lead.spot) if lead else target
    grip = Grip("velocity", ("velocity",), Offset(target))
    return [
        Knob(tip, Ink.ENEMY, label=placed("velocity", scene.velocity, Ink.ENEMY), grip=grip),
        replace(character("scout", "Target", target, "target"), ghost=scene.played < 1),
        replace(
            character("turret", "Turret", scene.turret, "turret"),
            facing=facing(scene.turret, aimed_at),
            facing_meanwhile=facing(scene.turret, target),
        ),
        Segment(target, tip, Ink.ENEMY, arrow=True, caption=THE_ARROW),
    ]


def plain_aim(scene: Scene) -> list[Mark]:
    """While it plays, the target and the plain shot move too."""
    lead, turret, target = scene.lead, scene.turret, scene.target
    misses = turret != target and velocity_parts(turret, target, scene.velocity)[0]
    name = words("a plain aim misses", Ink.MUTED, step=VERDICT) if misses else None
    aim = Segment(turret, target, Ink.MUTED, label=name, dashed=True, caption=PLAIN_AIM)
    marks: list[Mark] = [aim]
    if scene.played < 1:
        seconds = scene.played * (min(float(lead.seconds), LIMIT) if lead else 2)
        flown = toward(turret, target, scene.speed * seconds)
        marks += [
            Token(target + scene.velocity * seconds, "scout", Ink.ENEMY, framed=False),
            Token(
                flown,
                "shot",
                Ink.PLAYER,
                facing=facing(turret, target),
                minor=True,
                ghost=True,
                framed=False,
            ),
        ]
    return marks


def meeting(scene: Scene, lead: LeadSteps) -> list[Mark]:
    turret, spot = scene.turret, moved(ORIGIN, lead.spot)
    if not in_range(ORIGIN, spot, 2 * LIMIT):
        return []
    flown = product(scene.speed, lead.seconds)
    run = product(length_steps(scene.velocity).root, lead.seconds)
    caption = placed("aim here", lead.spot, Ink.GOOD)
    shot = Token(
        lerp(turret, spot, scene.played),
        "shot",
        Ink.PLAYER,
        facing=facing(turret, spot),
        minor=True,
    )
    marks = [
        Segment(turret, spot, Ink.PLAYER, label=label("flies", flown, Ink.PLAYER)),
        Segment(scene.target, spot, Ink.ENEMY, bold=False),
        Segment(scene.target, spot, Ink.ENEMY, label=label("runs", run, Ink.ENEMY), aside=True),
        *(
            [Knob(spot, Ink.GOOD, label=caption), shot]
            if scene.played < 1
            else [Token(spot, "scout", Ink.GOOD, label=caption, hurt=True)]
        ),
    ]
    return [replace(mark, step=SHOT) for mark in marks]


def never(scene: Scene, formula: Phrase, **steps: Step) -> Working:
    lines = [nothing(name, "no answer", step=step) for name, step in steps.items()]
    return Working(formula, lines, scene.trouble)


def journeys(scene: Scene, lead: LeadSteps, formula: Phrase) -> Working:
    seconds, lines = show(lead.seconds, Ink.GOOD), []
    speeds = (
        ("shot", scene.speed, Ink.PLAYER, SHOT),
        ("target", length_steps(scene.velocity).root, Ink.ENEMY, TARGET),
    )
    for name, pace, ink, step in speeds:
        if pace:
            terms = show(product(pace, lead.seconds), ink), show(pace, ink)
            lines.append(line(name, "{} ÷ {} = {}", *terms, seconds, step=step))
        else:
            lines.append(nothing(name, "stands still", step=step))
    text = f"✓ They meet after {roughly(seconds)} s."
    return Working(formula, lines, Verdict(text, Ink.GOOD))


def closing_in(scene: Scene, lead: LeadSteps, formula: Phrase) -> Working:
    speed, sideways = show(scene.speed, Ink.PLAYER), show(lead.sideways, Ink.DY)
    ahead, away = show(lead.ahead, Ink.DX), show(lead.away, Ink.DZ)
    d, seconds = show(scene.sides.root, Ink.D), show(lead.seconds, Ink.GOOD)
    lines = [
        line("ahead", "√({}² − {}²) = {}", speed, sideways, ahead, step=AHEAD),
        line("closing", "{} − {} = {}", ahead, away, lead.closing, step=CLOSING),
        line("time", "{} ÷ {} = {}", d, lead.closing, seconds, step=TIME),
        line("spot", "{}", [show(part, Ink.GOOD) for part in lead.spot], step=SPOT),
    ]
    return Working(formula, lines)


def triangles(scene: Scene, lead: LeadSteps | None) -> list[Mark]:
    """The two velocities, each split along the line to the target and across it."""
    turret, target, tip = scene.turret, scene.target, scene.target + scene.velocity
    if turret == target:
        return []
    sideways, away = velocity_parts(turret, target, scene.velocity)
    foot = moved(target, scene.sides.unit, away)
    across = label("sideways", sideways, Ink.DY, step=LEGS)
    marks: list[Mark] = [
        Segment(
            turret,
            target,
            Ink.D,
            label=distance_label(scene.sides, rooted=True),
            aside=True,
            other_side=True,
        ),
        Segment(turret, target, Ink.MUTED, dashed=True, bold=False),
        Segment(foot, tip, Ink.DY, label=across),
        Segment(
            target, foot, Ink.DZ, label=label("away", away, Ink.DZ, step=LEGS) if away else None
        ),
    ]
    if lead:
        corner = moved(turret, scene.sides.unit, lead.ahead)
        end = moved(corner, displacement(foot, tip))
        marks += [
            Area([turret, corner, end], Ink.PLAYER, step=AHEAD),
            Segment(turret, corner, Ink.DX, label=label("ahead", lead.ahead, Ink.DX), step=AHEAD),
            Segment(corner, end, Ink.DY, label=across, step=AHEAD),
            Segment(
                turret,
                end,
                Ink.PLAYER,
                label=label("speed", scene.speed, Ink.PLAYER),
                arrow=True,
                step=AHEAD,
            ),
            RightAngle(corner, turret, end, step=AHEAD),
        ]
    return marks


def speed_slider(scene: Scene) -> Slider:
    return Slider("The shot's speed", ("speed",), scene.speed, stops(1, 10, 0.5))


def a_crossing(dice: Dice) -> Scene:
    """The target is straight along x, so its velocity is already split into away and sideways."""
    (ahead, sideways), away = dice.triple(), -dice.whole(1, 3) * (dice.level > 1)
    target = Vec2((ahead - away) * dice.whole(2, 9), 0)
    return Scene(Vec2(0, 0), target, Vec2(away, sideways), round(hypotenuse(ahead, sideways) + 0.4))


CHALLENGES = [
    Prediction(
        "when",
        "The target is 6 away, and moves sideways at 4. The shot's speed is 5. After how many "
        "seconds do they meet?",
        hint="Pythagoras gives the shot's speed ahead. Divide the distance by that.",
        start=Scene(target=Vec2(6, 0), velocity=Vec2(0, 4)),
        tab="spot",
        answer=lambda s: s.lead.seconds if s.lead else 0,
        slips={
            "That is for a target that stands still. Some of the speed goes sideways.": lambda s: (
                quotient(s.sides.root, s.speed)
            ),
            "That subtracts the speeds. Subtract their squares, and take the root.": lambda s: (
                quotient(s.sides.root, s.speed - s.velocity.y)
            ),
        },
    ),
    Goal(
        "escape",
        "Drag the velocity so that the target comes closer, and still no shot can catch it.",
        hint="If it moves sideways faster than the shot can fly, the shot cannot keep up.",
        start=Scene(),
        moves=("velocity",),
        is_live=True,
        met=lambda s: s.lead is None and s.velocity.x < 0,
    ),
]


def steps_for(scene: Scene) -> LeadSteps:
    return lead_steps(scene.turret, scene.speed, scene.target, scene.velocity)


def triangles_of(scene: Scene) -> list[tuple[Amount, Amount]]:
    return [(steps_for(scene).ahead, steps_for(scene).sideways)]


PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "A turret at {} fires a shot with a speed of {}. Its target is at {}, with a velocity "
            "of {}. After how many seconds can they meet?",
            s.turret,
            s.speed,
            s.target,
            s.velocity,
        ),
        deal=a_crossing,
        answer=lambda s: steps_for(s).seconds,
        slips={
            "That is for a target that stands still.": lambda s: quotient(s.sides.root, s.speed)
        },
        triangles=triangles_of,
        hint=(
            "Pythagoras gives the shot's speed ahead. Take away the target's x speed, and divide "
            "the distance by that."
        ),
        tab="spot",
    ),
    Practice[Scene](
        lambda s: saying(
            "A turret at {} fires a shot with a speed of {}. Its target is at {}, with a "
            "velocity of {}. At which spot can the shot hit it?",
            s.turret,
            s.speed,
            s.target,
            s.velocity,
        ),
        id="spot",
        deal=a_crossing,
        answer=lambda s: steps_for(s).spot,
        slips={
            "That is where the target starts. It moves while the shot flies.": lambda s: tuple(
                s.target
            ),
            "That uses the time for a target that stands still.": lambda s: sum_of(
                s.target, s.velocity, quotient(s.sides.root, s.speed)
            ),
        },
        hint="Find the time until they meet. Then move the target by its velocity for that long.",
        tab="spot",
        triangles=triangles_of,
        levels=(2, 3),
    ),
]

LESSON = Lesson(
    "lead",
    "Leading a shot",
    group=MOVING,
    blurb="Aim where it is going to be",
    opening=Scene(),
    tabs=[
        Tab(aim_ahead, "aim", "Aim ahead", motion=animation(2)),
        Tab(finding_it, "spot", "Finding the spot"),
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
)
