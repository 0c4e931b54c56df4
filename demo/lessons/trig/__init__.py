"""Sine and cosine: from an angle to x and y, back again, and turning the short way."""

from demo.kit import *
from demo.lessons.trig.tank import FACE_AND_FIRE, Tank, tank_readings
from mathcore import Vec2, heading, lerp
from mathcore.for_the_app import (
    Amount,
    cosine,
    degrees_toward,
    difference,
    heading_degrees,
    legs_at,
    on_paper,
    product,
    quotient,
    short_turn,
    to_degrees,
    to_radians,
    turned_by,
    unit_at,
)

LOOK_UP, ANGLE, RADIANS, WRAP, TIME = map(
    Step, ("cos and sin", "angle", "radians", "short way", "time")
)
INKS = {"θ": Ink.TEXT, "cos": Ink.DX, "sin": Ink.DY}
NO_ANGLE = Verdict("The target is on the turret's own spot, so there is no angle.", Ink.ENEMY)
ARM = 5
LEGS_AT = Sample(
    python="""
        def legs_at(degrees, d):
            radians = math.radians(degrees)
            dx = d * math.cos(radians)
            dy = d * math.sin(radians)
            return dx, dy
    """,
    pygame="""
        def legs_at(degrees, d):
            return Vector2(d, 0).rotate(degrees)
    """,
    mathcore="""
        def legs_at(degrees, d):
            angle = math.radians(degrees)
            return from_heading(angle) * d
    """,
)
ANGLE_TO = Sample(
    python="""
        def angle_to(turret, target):
            dx = target[0] - turret[0]
            dy = target[1] - turret[1]
            radians = math.atan2(dy, dx)
            return math.degrees(radians)
    """,
    pygame="""
        def angle_to(turret, target):
            offset = target - turret
            return Vector2(1, 0).angle_to(offset)
    """,
    mathcore="""
        def angle_to(turret, target):
            if target == turret:
                return 0
            radians = heading(target - turret)
            return math.degrees(radians)
    """,
)
ON_THE_CIRCLE = Sample(
    python="""
        def spot_on_circle(degrees):
            radians = degrees * math.pi / 180
            x = math.cos(radians)
            y = math.sin(radians)
            return x, y
    """
)
TURN_TO = Sample(
    python="""
        def turn_to(facing, aim, speed, dt):
            turn = aim - facing
            while turn > 180:
                turn -= 360
            while turn <= -180:
                turn += 360
            most = speed * dt
            step = max(-most, min(most, turn))
            return facing + step
    """,
    mathcore="""
        def turn_to(facing, aim, speed, dt):
            start = math.radians(facing)
            end = math.radians(aim)
            radians = angle_difference(start, end)
            turn = math.degrees(radians)
            most = speed * dt
            step = max(-most, min(most, turn))
            return facing + step
    """,
)


@dataclass(frozen=True)
class Scene:
    angle: Heading = 30
    distance: Size = 6
    target: Vec2 = Vec2(4, 3)
    facing: Heading = 150
    enemy: Vec2 = Vec2(-4, -4)
    turn_rate: Annotated[float, Number(1, 3600)] = 45
    frame: Count = 0
    tank: Tank = Tank()
    played: Played = 1

    @property
    def legs(self) -> tuple[Amount, ...]:
        return legs_at(self.angle, self.distance)

    @property
    def wanted(self) -> Amount:
        return degrees_toward(self.enemy) if any(self.enemy) else self.facing

    @property
    def turn(self) -> Amount:
        return short_turn(self.facing, self.wanted)

    @property
    def most_so_far(self) -> Amount:
        return quotient(product(self.turn_rate, self.frame), FRAMES_A_SECOND)


def to_legs(scene: Scene, view: View) -> Figure:
    d, theta, legs = show(scene.distance, Ink.D), degrees(scene.angle), inked(scene.legs)
    shares = inked(unit_at(scene.angle))
    lines = [
        line("cosine", "cos {} = {}", theta, shares[0], step=LOOK_UP),
        line("sine", "sin {} = {}", theta, shares[1], step=LOOK_UP),
        line("across", "Δx = {} × {} = {}", d, shares[0], legs[0], step=LEGS),
        line("up" if view.y_up else "down", "Δy = {} × {} = {}", d, shares[1], legs[1], step=LEGS),
    ]
    end = moved(ORIGIN, scene.legs)
    sides = [
        label("d × cos θ", legs[0], Ink.DX, step=LEGS),
        label("d × sin θ", legs[1], Ink.DY, step=LEGS),
        label("d", d, Ink.D),
    ]
    shot = Token(
        lerp(ORIGIN, end, scene.played), "shot", Ink.PLAYER, facing=scene.angle, minor=True
    )
    return Figure(
        "Where does the shot land?",
        "The turret knows an angle and a distance, but the game needs x and y. The cosine gives "
        "the part that goes along x, and the sine gives the part along y. Drag the flag round.",
        marks=[
            Token(end, "flag", Ink.GOOD, grip=Grip("Angle", ("angle",), Around(ORIGIN))),
            *turret(scene.angle, label("θ", theta, Ink.TEXT)),
            Triangle(ORIGIN, end, labels=sides),
            *([shot] if scene.played < 1 else []),
        ],
        panel=[
            Working(letters("Δx = d × cos θ\nΔy = d × sin θ", INKS), lines),
            Slider("The distance, d", ("distance",), scene.distance, stops(1, 8, 1)),
            Code(LEGS_AT, {"degrees": scene.angle, "d": scene.distance}, readings(scene, view)[0]),
            note(
                "A calculator or Python gives you the cosine and the sine, so you never work them "
                "out by hand. When d is 1, the two legs are the cosine and the sine "
                "themselves, so (cos θ, sin θ) is the unit vector that points along θ."
            ),
        ],
        in_view=room_around(moved(ORIGIN, end, -0.25), end),
    )


def to_angle(scene: Scene, view: View) -> Figure:
    target, formula = scene.target, letters("θ = atan2(Δy, Δx)")
    marks: list[Mark] = [character("brute", "Target", target, "target")]
    if any(target):
        theta, (dx, dy) = degrees(degrees_toward(target)), inked(target)
        working = Working(
            formula, [line("angle", "θ = atan2({}, {}) = {}", dy, dx, theta, step=ANGLE)]
        )
        marks += [
            *turret(facing(ORIGIN, target), label("θ", theta, Ink.TEXT, step=ANGLE)),
            Triangle(
                ORIGIN, target, labels=[label("Δx", dx, Ink.DX), label("Δy", dy, Ink.DY), None]
            ),
        ]
    else:
        working, marks = Working(formula, [], NO_ANGLE), [*marks, *turret(0, None)]
    answer = readings(scene, view)[2] if any(target) else None
    return Figure(
        "Which angle points at the target?",
        "This goes the other way, from x and y back to an angle. The function atan2 does it. Give "
        "it Δy first, and then Δx. Drag the target all the way round the turret.",
        marks=marks,
        panel=[
            working,
            Code(ANGLE_TO, {"turret": ORIGIN, "target": target}, answer),
            note(
                "Python's atan2 answers in radians. In degrees, that is always between −180° and "
                "180°. To get Δx and Δy, take the turret's position away from the target's. Do "
                "not give two positions to pygame's angle_to, because it does not subtract them."
            ),
        ],
        in_view=room_around(target * -0.3, target),
    )


def in_radians(scene: Scene, view: View) -> Figure:
    radians, way = to_radians(scene.angle), 1 if scene.angle >= 0 else -1
    rim, tip = arc(ORIGIN, 1, 0, scene.angle), moved(ORIGIN, unit_at(scene.angle))
    counted = [
        Knob(
            on_circle(ORIGIN, 1, to_degrees(n * way)),
            Ink.MUTED,
            label=cell(n * way, Ink.MUTED),
            step=RADIANS,
        )
        for n in (1, 2, 3)
    ]
    converted = line(
        "radians", "{} × π ÷ 180 = {}", scene.angle, show(radians, Ink.D), step=RADIANS
    )
    return Figure(
        "What is a radian?",
        "This circle has a radius of 1. Start on the right, and walk along its edge to the flag. "
        "How far you have walked is the angle in radians. Drag the flag.",
        marks=[
            Token(tip, "flag", Ink.GOOD, grip=Grip("Angle", ("angle",), Around(ORIGIN))),
            *turret(scene.angle, label("θ", degrees(scene.angle), Ink.TEXT)),
            Ring(ORIGIN, 1, Ink.MUTED, is_range=False, step=GIVEN),
            Segment(ORIGIN, (1, 0), Ink.PLAYER, label=label("radius", 1, Ink.PLAYER)),
            Segment(ORIGIN, tip, Ink.PLAYER, bold=False),
            Trail(rim, Ink.D, label=label("radians", radians, Ink.D, step=RADIANS), bold=True),
            *counted,
        ],
        panel=[
            Working(letters("radians = degrees × π ÷ 180", {"radians": Ink.D}), [converted]),
            Code(ON_THE_CIRCLE, {"degrees": scene.angle}, read("", "", unit_at, scene.angle)),
            note(
                "Walking the other way round counts as negative. Python's math.cos and math.sin "
                "take radians, and math.atan2 gives radians. So convert your degrees first."
            ),
        ],
        axes=(),
    )


def turning(scene: Scene, view: View) -> Figure:
    start, now = scene.facing, float(turned_by(scene.facing, scene.wanted, scene.most_so_far))
    tip, turn = on_circle(ORIGIN, ARM, start), degrees(scene.turn, Ink.D)
    return Figure(
        "How do I turn toward the enemy?",
        "A real turret takes time to turn. Subtract where it faces from where it should aim. Then "
        "turn a little that way on every frame. Press Space to watch.",
        marks=[
            character("mage", "Enemy", scene.enemy, "enemy"),
            Knob(
                tip,
                Ink.PLAYER,
                label=label("facing", degrees(start), Ink.PLAYER),
                grip=Grip("facing", ("facing",), Around(ORIGIN)),
            ),
            Token(ORIGIN, "turret", Ink.PLAYER, facing=now),
            Segment(ORIGIN, tip, Ink.PLAYER, dashed=True, bold=False),
            Segment(ORIGIN, on_circle(ORIGIN, ARM, now), Ink.PLAYER),
            Segment(
                ORIGIN,
                scene.enemy,
                Ink.ENEMY,
                label=label("aim", degrees(scene.wanted), Ink.ENEMY) if any(scene.enemy) else None,
                dashed=True,
            ),
            Angle(
                ORIGIN,
                start,
                float(scene.turn),
                Ink.D,
                label=label("turn", turn, Ink.D),
                nested=2,
                step=WRAP,
            ),
        ],
        panel=[
            turn_working(scene, view),
            Slider("Degrees a second", ("turn_rate",), scene.turn_rate, stops(15, 180, 15)),
            turn_code(scene),
            note(
                "A turn of more than half a circle is the long way round. Add or take away 360° "
                "to get the short way. The last little turn is cut short, so that it never "
                "swings past."
            ),
        ],
        axes=(),
        in_view=[(-ARM, -ARM), (ARM, ARM)],
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    return [
        read("landing", "Shot", legs_at, scene.angle, scene.distance),
        read("heading", "Target", heading, scene.target),
        read("degrees", "Target", heading_degrees, scene.target),
        read("turn", "Turret", short_turn, scene.facing, scene.wanted),
        *tank_readings(scene.tank),
    ]


def turret(angle: float, theta: Phrase | None) -> list[Mark]:
    return [
        Token(ORIGIN, "turret", Ink.PLAYER, facing=angle),
        Angle(ORIGIN, 0, angle, Ink.TEXT, label=theta, nested=1),
    ]


def turn_working(scene: Scene, view: View) -> Working:
    formula = letters(
        "turn = aim − facing", {"turn": Ink.D, "aim": Ink.ENEMY, "facing": Ink.PLAYER}
    )
    if not any(scene.enemy):
        return Working(
            formula,
            [],
            Verdict("The enemy is on the turret's own spot, so there is no angle.", Ink.ENEMY),
        )
    gap, turn = difference(scene.wanted, scene.facing), degrees(scene.turn, Ink.D)
    aim, start = degrees(scene.wanted, Ink.ENEMY), degrees(scene.facing, Ink.PLAYER)
    wrapped = f"{{}} {'+' if gap < 0 else '−'} 360° = {{}}"
    lines = [
        line("subtract", "{} − {} = {}", aim, start, degrees(gap), step=ANGLE),
        line("short way", "{}", turn, step=WRAP)
        if -180 < gap <= 180
        else line("short way", wrapped, degrees(gap), turn, step=WRAP),
    ]
    seconds = roughly(quotient(abs(on_paper(scene.turn)), scene.turn_rate))
    text = f"It turns {view.turning_word(positive=scene.turn > 0)} for {seconds} s."
    return Working(
        formula, lines, Verdict(text if scene.turn else "It faces the enemy already.", Ink.D)
    )


def turn_code(scene: Scene) -> Code:
    dt, start, aim = 1 / FRAMES_A_SECOND, scene.facing, scene.wanted
    given = {"facing": start, "aim": float(aim), "speed": scene.turn_rate, "dt": dt}
    return Code(TURN_TO, given, read("", "", turned_by, start, aim, scene.turn_rate * dt))


CHALLENGES = [
    Prediction(
        "across",
        "The turret fires 8 units at 60°. The cosine of 60° is 0.5, and its sine is about 0.866. "
        "What is Δx?",
        hint="The cosine goes with x. Multiply it by the distance.",
        start=Scene(60, 8),
        answer=lambda s: s.legs[0],
        slips={
            "That uses the sine, which gives Δy.": lambda s: s.legs[1],
            "That is the cosine alone. Multiply it by the distance.": lambda s: cosine(s.angle),
        },
    ),
    Goal(
        "back-left",
        "Drag the target until its angle is exactly −135°.",
        hint=(
            "A negative angle needs a negative Δy. At 45° and 135°, the two legs are the same size."
        ),
        start=Scene(),
        tab="angle",
        moves=("target",),
        met=lambda s: (
            any(s.target) and looks_like(degrees_toward(s.target), -135, within=ALMOST_THE_ANGLE)
        ),
    ),
    Prediction(
        "short-way",
        "The turret faces −150°, and should aim at 135°. What is the short turn, in degrees?",
        hint="Subtract facing from aim. If that is more than 180°, take 360° away.",
        start=Scene(facing=-150, enemy=Vec2(-4, 4)),
        tab="turn",
        answer=lambda s: s.turn,
        slips={
            "That is the long way round. Take 360° away.": lambda s: difference(s.wanted, s.facing),
            "That is the right size, but it turns the wrong way.": lambda s: -s.turn,
        },
    ),
]

# So that the first levels need no calculator.
HALVES: dict[float, str] = {
    60: " This angle's cosine is a half.",
    120: " This angle's cosine is minus a half.",
}
SINE_IS_A_HALF = (30, 150)


def a_turn(dice: Dice) -> Scene:
    """The enemy is along an axis or a diagonal, so that its angle is whole."""
    ahead = [Vec2(4, 4), Vec2(0, 5), Vec2(-4, 4)]
    if dice.level == 1:
        return Scene(facing=5 * dice.whole(1, 8), enemy=dice.pick(ahead))
    facing = dice.signed(3, 17) * 10 if dice.level == 2 else dice.signed(91, 179)
    scene = Scene(facing=facing, enemy=dice.pick(ahead) * dice.pick([1, -1]))
    # Half a turn is as short one way as the other.
    return a_turn(dice) if abs(scene.turn) == 180 else scene


PRACTICE = [
    Practice[Scene](
        lambda s: (
            saying(
                "A turret fires a distance of {}, at an angle of {}. What is Δx, the move along x?",
                s.distance,
                degrees(s.angle),
            )
            + HALVES.get(abs(s.angle), "")
        ),
        deal=lambda dice: Scene(
            dice.pick(
                {
                    1: [60],
                    2: [120, -120, -60],
                    3: [*range(25, 70, 5), *range(-155, -110, 5), *range(115, 160, 5)],
                }[dice.level]
            ),
            2 * dice.whole(2, 20),
        ),
        answer=lambda s: s.legs[0],
        slips={
            "That uses the sine, which gives Δy.": lambda s: s.legs[1],
            "That is the cosine alone. Multiply it by the distance.": lambda s: cosine(s.angle),
        },
        triangles=lambda s: [s.legs],
        hint="Multiply the distance by the cosine of the angle. Set your calculator to degrees.",
    ),
    Practice[Scene](
        lambda s: saying(
            "A turret at (0, 0) aims at a target at {}. What is its angle, in degrees from −180 "
            "to 180?",
            s.target,
        ),
        id="angle",
        triangles=lambda s: [s.target],
        deal=lambda dice: Scene(target=dice.legs()),
        answer=lambda s: degrees_toward(s.target),
        slips={
            "That swaps x and y. atan2 takes Δy first.": lambda s: degrees_toward(s.target[::-1]),
            "That is in radians. Turn it into degrees.": lambda s: heading(s.target),
            "That points the opposite way. Look at the signs of both legs.": lambda s: (
                degrees_toward(-s.target)
            ),
        },
        hint="Use atan2(Δy, Δx), and check your answer against the picture.",
        tab="angle",
        levels=(3,),
        places=1,
    ),
    Practice[Scene](
        lambda s: (
            saying(
                "A turret fires a distance of {}, at an angle of {}. What is Δy, the move along y?",
                s.distance,
                degrees(s.angle),
            )
            + (" This angle's sine is a half." if s.angle in SINE_IS_A_HALF else "")
        ),
        id="rise",
        deal=lambda dice: Scene(
            dice.pick(SINE_IS_A_HALF) if dice.level < 3 else 5 * dice.signed(4, 14),
            2 * dice.whole(2, 20),
        ),
        answer=lambda s: s.legs[1],
        slips={"That uses the cosine, which gives Δx.": lambda s: s.legs[0]},
        hint="Multiply the distance by the sine of the angle.",
        triangles=lambda s: [s.legs],
    ),
    Practice[Scene](
        lambda s: saying(
            "A turret faces {}, and its enemy is at an angle of {}. How many degrees is "
            "the short turn to face it? A turn toward smaller angles is negative.",
            degrees(s.facing),
            degrees(s.wanted),
        ),
        id="short-turn",
        deal=a_turn,
        answer=lambda s: s.turn,
        slips={
            "That turns the wrong way. Take the turret's angle away from the enemy's.": lambda s: (
                -s.turn
            )
        },
        hint=(
            "Take the turret's angle away from the enemy's. If that is past 180 either way, "
            "add or take away 360."
        ),
        tab="turn",
    ),
]

LESSON = Lesson(
    "trig",
    "Sine and cosine",
    group=WHICH_WAY,
    blurb="From an angle to x and y, and back",
    opening=Scene(),
    tabs=[
        Tab(to_legs, "legs", "x and y", motion=animation(1)),
        Tab(to_angle, "angle", "The angle"),
        Tab(in_radians, "radians", "Radians"),
        Tab(
            turning,
            "turn",
            "Turning",
            motion=frame_counter(lambda s: s.most_so_far >= abs(on_paper(s.turn))),
        ),
        FACE_AND_FIRE,
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
)
