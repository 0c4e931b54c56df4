"""Quarter turns without trigonometry, and left or right."""

from demo.kit import *
from mathcore import Vec2, cross, dot, rotate_90, rotate_180, rotate_270
from mathcore.for_the_app import cross_steps, heading_degrees, sign

TURN, CROSS = Step("turn"), Step("cross")
Turn = Literal["90", "180", "270"]
ROTATIONS = {"90": rotate_90, "180": rotate_180, "270": rotate_270}
FORMULAS: dict[Turn, str] = {"90": "(−y, x)", "180": "(−x, −y)", "270": "(y, −x)"}


@dataclass(frozen=True)
class Scene:
    v: Vec2 = Vec2(4, 1)
    turn: Turn = "90"
    target: Vec2 = Vec2(3, -2)


def draw(scene: Scene, view: View) -> Figure:
    turned = {
        turn: read(f"rotate_{turn}", "v", rotation, scene.v) for turn, rotation in ROTATIONS.items()
    }
    side, formula = read("cross", "Target", cross, scene.v, scene.target), FORMULAS[scene.turn]
    result = [show(part, Ink.D) for part in turned[scene.turn].value]
    return Figure(
        "Which way is sideways?",
        "You stand at (0, 0) and face along v. A quarter turn only swaps its parts and flips a "
        "sign. Drag the tip of v.",
        marks=picture(scene),
        panel=[
            Working([line("turn", f"{formula} = {{}}", result, step=TURN)]),
            presets("Turn by", {f"{n}°": replace(scene, turn=n) for n in FORMULAS}, current=scene),
            note(
                f"With y {'up' if view.y_up else 'down'}, (−y, x) turns "
                f"{view.turning_word()}. Press Y: the same numbers turn the other way."
            ),
            note(
                "Left or right of me? The cross product tells: multiply v's x by the target's y, "
                "then take away v's y times the target's x."
            ),
            which_side(scene, view),
            code(
                {"x, y": scene.v, "tx, ty": scene.target},
                (f"turned = {formula.replace('−', '-')}", turned[scene.turn]),
                ("side = x*ty - y*tx", side),
            ),
        ],
        readings=[*turned.values(), side],
        in_view=[(-5, -5), (5, 5)],
    )


def picture(scene: Scene) -> list[Mark]:
    v = scene.v
    marks: list[Mark] = [
        point_knob("v", v, Ink.PLAYER),
        token("Target", scene.target, Ink.ENEMY, "target"),
        Segment(ORIGIN, v, Ink.PLAYER, arrow=True),
        Segment(ORIGIN, scene.target, Ink.ENEMY, dashed=True, bold=False),
    ]
    for turn, rotation in ROTATIONS.items():
        tip, ink = rotation(v), Ink.D if turn == scene.turn else Ink.MUTED
        marks += [
            Segment(ORIGIN, tip, ink, arrow=True, bold=turn == scene.turn, step=TURN),
            Note(tip, label=placed(f"{turn}°:", tip, ink), step=TURN),
        ]
    if any(v):
        caption = words(f"{scene.turn}°", Ink.D)
        marks.append(Angle(ORIGIN, heading_degrees(v), float(scene.turn), Ink.D, label=caption))
    return marks


def which_side(scene: Scene, view: View) -> Working:
    (across,) = cross_steps(scene.v, scene.target)
    positive, negative = ("left", "right") if view.y_up else ("right", "left")
    verdicts = {
        1: f"Positive: the target is on your {positive}",
        -1: f"Negative: the target is on your {negative}",
        0: "Zero: the target is on neither side",
    }
    result = show(across.value, Ink.ENEMY)
    lines = [line("cross", "{}×{} − {}×{} = {}", *across.factors, result, step=CROSS)]
    return Working(lines, Verdict(verdicts[sign(across.value)], Ink.ENEMY))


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
        moves=("target",),
        met=lambda s: cross_steps(s.v, s.target)[0].value == 0 and dot(s.v, s.target) < 0,
    ),
]

LESSON = Lesson(
    "turns",
    "Turns",
    group=WHICH_WAY,
    blurb="Quarter turns, left and right",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
)
