"""Quarter turns without trigonometry, and left or right."""

from demo.kit import *
from mathcore import Vec2, angle_between, cross, dot, rotate_90, rotate_180, rotate_270
from mathcore.for_the_app import cross_steps, sign, to_degrees

TURN, CROSS = Step("turn"), Step("cross product")
Turn = Literal["90", "180", "270"]
ROTATIONS = {"90": rotate_90, "180": rotate_180, "270": rotate_270}
FORMULAS: dict[Turn, str] = {"90": "(−y, x)", "180": "(−x, −y)", "270": "(y, −x)"}
HOW_TO = {
    "90": "A quarter turn is easy: swap the two parts, and flip the sign of the new x.",
    "180": "A half turn is easy: flip the signs of both parts.",
    "270": "For three quarters of a turn, swap the two parts, and flip the sign of the new y.",
}
NO_FACING = "The vector v is zero, so it points no way at all. Drag the knob marked v."
THE_LINE = (
    "The cross product is 0 everywhere on the dashed line, behind you as well as ahead. The dot "
    "product can tell those two apart."
)
# {turn} is the angle in degrees, and {parts} is what becomes of x and y.
TURNED = Sample(
    python="""
        def turn_{turn}(v):
            x, y = v
            return {parts}
    """,
    pygame="""
        def turn_{turn}(v):
            return v.rotate({turn})
    """,
    mathcore="""
        def turn_{turn}(v):
            return rotate_{turn}(v)
    """,
)
SIDE = Sample(
    python="""
        def which_side(v, t):
            return v[0]*t[1] - v[1]*t[0]
    """,
    pygame="""
        def which_side(v, t):
            return v.cross(t)
    """,
    mathcore="""
        def which_side(v, t):
            return cross(v, t)
    """,
)


@dataclass(frozen=True)
class Scene:
    v: Vec2 = Vec2(4, 1)
    turn: Turn = "90"
    target: Vec2 = Vec2(3, -2)
    played: Played = 1


def quarter_turns(scene: Scene, view: View) -> Figure:
    v, turned = scene.v, ROTATIONS[scene.turn](scene.v)
    lines = [
        line("v", "{}", inked(v), step=GIVEN),
        line("turned", "{}", [show(part, Ink.D) for part in turned], step=TURN),
    ]
    angle = Angle(
        ORIGIN, facing(ORIGIN, v), float(scene.turn), Ink.D, label=words(f"{scene.turn}°", Ink.D)
    )
    way, parts = facing(ORIGIN, turned), FORMULAS[scene.turn].strip("()").replace("−", "-")
    shot = Token(turned * scene.played, "shot", Ink.PLAYER, facing=way, minor=True, step=TURN)
    sample = TURNED.filled(turn=scene.turn, parts=parts)
    angles = {f"{turn}°": replace(scene, turn=turn) for turn in FORMULAS}
    return Figure(
        "Which way is sideways?",
        f"The ship faces along the vector v. {HOW_TO[scene.turn]} Drag the tip of v."
        if any(v)
        else NO_FACING,
        marks=[
            *ship(scene),
            Triangle(ORIGIN, v, bold=False),
            Segment(ORIGIN, turned, Ink.D, arrow=True, step=TURN),
            Note(turned, label=placed("turned", turned, Ink.D), step=TURN),
            *([angle] if any(v) else []),
            *([shot] if scene.played < 1 else []),
        ],
        panel=[
            Working(
                letters(f"(x, y) turns into {FORMULAS[scene.turn]}", {"x": Ink.DX, "y": Ink.DY}),
                lines,
            ),
            presets("Turn by", angles, current=scene, is_a_given=True),
            Code(sample, {"v": v}, read("turned", "v", ROTATIONS[scene.turn], v)),
            note(
                f"With y {'up' if view.y_up else 'down'}, (−y, x) is a quarter turn "
                f"{view.turning_word()}. Press Y, and the very same numbers turn the other way."
            ),
        ],
        in_view=[rotation(v) for rotation in ROTATIONS.values()],
    )


def left_or_right(scene: Scene, view: View) -> Figure:
    v, (across,) = scene.v, cross_steps(scene.v, scene.target)
    positive, negative = ("left", "right") if view.y_up else ("right", "left")
    verdicts = {
        1: f"Positive, so the target is on your {positive}.",
        -1: f"Negative, so the target is on your {negative}.",
        0: "Zero, so the target is on neither side." if any(v) else "Zero, because v is zero.",
    }
    lines = [
        line(
            "cross", "{}×{} − {}×{} = {}", *across.factors, show(across.value, Ink.GOOD), step=CROSS
        )
    ]
    names = [
        Note(v * 0.5 + rotate_90(v) * way, label=words(f"your {name}", Ink.MUTED))
        for name, way in ((positive, 0.45), (negative, -0.45))
        if any(v)
    ]
    ends = toward(ORIGIN, v, -FAR), toward(ORIGIN, v, FAR)
    ahead_and_behind = Segment(
        *ends, Ink.MUTED, dashed=True, bold=False, framed=False, caption=THE_LINE
    )
    return Figure(
        "Is the target on my left or my right?",
        "The vector t goes from the ship to the target. Multiply v's x by t's y, then take away "
        "v's y times t's x. This is the cross product, and its sign tells you which way to steer."
        if any(v)
        else NO_FACING,
        marks=[
            *ship(scene),
            character("mage", "Target", scene.target, "target"),
            *([ahead_and_behind] if any(v) else []),
            Segment(ORIGIN, scene.target, Ink.ENEMY, label=words("t", Ink.ENEMY), arrow=True),
            *names,
        ],
        panel=[
            Working(
                letters("v.x × t.y − v.y × t.x", {"v": Ink.PLAYER, "t": Ink.ENEMY}),
                lines,
                Verdict(verdicts[sign(across.value)], Ink.GOOD),
            ),
            Code(SIDE, {"v": v, "t": scene.target}, readings(scene, view)[-1]),
            note(
                "On a screen, y points down, and that swaps left and right. Press Y to change "
                "between the two."
            ),
        ],
        in_view=room_around(v * -0.5, v, scene.target),
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    turned = [
        read(f"rotate_{turn}", "v", rotation, scene.v) for turn, rotation in ROTATIONS.items()
    ]
    return [*turned, read("cross", "Target", cross, scene.v, scene.target)]


def ship(scene: Scene) -> list[Mark]:
    """A ship must be drawn facing some way, so there is none while v is zero."""
    hull = Token(ORIGIN, "ship", Ink.PLAYER, facing=facing(ORIGIN, scene.v))
    arrow = [point_knob("v", scene.v, Ink.PLAYER), Segment(ORIGIN, scene.v, Ink.PLAYER, arrow=True)]
    return [hull, *arrow] if any(scene.v) else [*arrow]


CHALLENGES = [
    Prediction(
        "quarter",
        "Turn v = (2, 5) by 90°. What is the x part of the result?",
        hint="(x, y) becomes (−y, x).",
        start=Scene(Vec2(2, 5)),
        answer=lambda s: rotate_90(s.v).x,
        slips={
            "That is the 270° turn. After swapping, flip the new x.": lambda s: rotate_270(s.v).x,
            "That is the half turn. Swap the parts too.": lambda s: rotate_180(s.v).x,
        },
    ),
    Goal(
        "behind",
        "Put the target behind you, where the cross product is 0.",
        hint="The cross product is 0 for opposite vectors as well as for parallel ones.",
        start=Scene(),
        tab="side",
        moves=("target",),
        met=lambda s: (
            any(s.target)
            and looks_like(to_degrees(angle_between(s.v, s.target)), 180, within=ALMOST_THE_ANGLE)
        ),
    ),
]


PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "A ship faces along v = {}, and t = {} goes from the ship to its target. What is the "
            "cross product of v and t?",
            s.v,
            s.target,
        ),
        deal=lambda dice: Scene(
            Vec2(dice.signed(2, 6), dice.signed(1, 4)) * dice.unit,
            target=Vec2(dice.signed(1, 3), dice.signed(3, 7)) * dice.unit,
        ),
        answer=lambda s: cross_steps(s.v, s.target)[0].value,
        slips={
            "That subtracts the wrong way round. Start with v.x × t.y.": lambda s: (
                cross_steps(s.target, s.v)[0].value
            ),
            "That is the dot product. Multiply x by y.": lambda s: dot(s.v, s.target),
        },
        hint="Work out v.x × t.y, then take away v.y × t.x.",
        tab="side",
        uses_pixels=True,
    ),
    Practice[Scene](
        lambda s: saying(
            "Give v = {} a quarter turn, the way that takes the positive x axis to the "
            "positive y axis. What does it become?",
            s.v,
        ),
        id="quarter",
        deal=lambda dice: Scene(dice.any_legs()),
        answer=lambda s: tuple(rotate_90(s.v)),
        slips={
            "That turns it the other way. Flip the sign of the new x.": lambda s: tuple(
                rotate_270(s.v)
            ),
            "That only swaps the parts. Flip the sign of the new x too.": lambda s: (s.v.y, s.v.x),
            "That is a half turn. A quarter turn swaps the parts.": lambda s: tuple(
                rotate_180(s.v)
            ),
        },
        hint="Swap the two parts, and flip the sign of the new x.",
        triangles=lambda s: [s.v],
    ),
]

LESSON = Lesson(
    "turns",
    "Turns",
    group=WHICH_WAY,
    blurb="Sideways, and left or right",
    opening=Scene(),
    tabs=[
        Tab(quarter_turns, "quarter", "Quarter turns", motion=animation(1)),
        Tab(left_or_right, "side", "Left or right"),
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
)
