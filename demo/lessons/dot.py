"""The dot product: ahead or behind, and a view cone."""

from demo.kit import *
from mathcore import Vec2, distance, dot, in_range, in_range_rooted, in_view_cone
from mathcore.for_the_app import (
    Amount,
    LengthSteps,
    cosine,
    cosine_between,
    distance_steps,
    dot_steps,
    quotient,
    sees,
    sign,
    to_radians,
    unit_at,
)

DOT, DIVIDE, EDGE = Step("dot product"), Step("divide"), Step("edge")
PLACES = {"Ahead": Vec2(4, 0), "Beside": Vec2(0, 4), "Behind": Vec2(-4, 0)}
SIDES = {
    1: "Positive, so you are ahead.",
    0: "Zero, so you are right beside the guard.",
    -1: "Negative, so you are behind.",
}
INKS = {"f": Ink.ENEMY, "v": Ink.D, "f·v": Ink.GOOD}
SAME_SPOT = Verdict("You are on the guard's own spot, so there is no direction.", Ink.MUTED)
FOUND = Verdict("✓ You are on the guard's own spot, which counts as seen.", Ink.ENEMY)
THE_SHADOW = (
    "Imagine a light shining squarely onto the line that the guard looks along. The thick line "
    "from the guard is the shadow of the arrow v, and the dot product measures it."
)
HOW_FAR_AHEAD = Sample(
    python="""
        def how_far_ahead(guard, f, you):
            vx = you[0] - guard[0]
            vy = you[1] - guard[1]
            return f[0]*vx + f[1]*vy
    """,
    pygame="""
        def how_far_ahead(guard, f, you):
            v = you - guard
            return f.dot(v)
    """,
    mathcore="""
        def how_far_ahead(guard, f, you):
            return dot(f, you - guard)
    """,
)
CAN_SEE = Sample(
    python="""
        def can_see(guard, f, you, half_deg, r):
            vx = you[0] - guard[0]
            vy = you[1] - guard[1]
            d = math.hypot(vx, vy)
            if d == 0:
                return True
            score = (f[0]*vx + f[1]*vy) / d
            edge = math.cos(math.radians(half_deg))
            return edge <= score and d <= r
    """,
    pygame="""
        def can_see(guard, f, you, half_deg, r):
            v = you - guard
            d = v.length()
            if d == 0:
                return True
            score = f.dot(v) / d
            edge = math.cos(math.radians(half_deg))
            return edge <= score and d <= r
    """,
    mathcore="""
        def can_see(guard, f, you, half_deg, r):
            if you == guard:
                return True
            half = math.radians(half_deg)
            cone = in_view_cone(guard, f, half, you)
            return cone and in_range(guard, you, r)
    """,
)


@dataclass(frozen=True)
class Guard:
    position: Vec2 = Vec2(0, 0)
    facing: Heading = 0
    half_angle: Annotated[float, Number(0, 180)] = 45
    range: Size = 6


@dataclass(frozen=True)
class Scene:
    guard: Guard = Guard()
    player: Vec2 = Vec2(4, 3)

    @property
    def sides(self) -> LengthSteps:
        return distance_steps(self.guard.position, self.player)

    @property
    def facing(self) -> tuple[Amount, Amount]:
        return unit_at(self.guard.facing)

    @property
    def ahead(self) -> Amount:
        return dot_steps(self.facing, self.sides.legs).value

    @property
    def given(self) -> dict[str, Spot | float]:
        """For the code of both tabs."""
        guard = self.guard
        places = {"guard": guard.position, "f": moved(ORIGIN, self.facing), "you": self.player}
        return {**places, "half_deg": guard.half_angle, "r": guard.range}


def ahead_or_behind(scene: Scene, view: View) -> Figure:
    at, legs, shadow = scene.guard.position, scene.sides.legs, show(scene.ahead, Ink.GOOD)
    factors = dot_steps(scene.facing, legs).factors
    lines = [
        line("facing", "f = {}", [show(part, Ink.ENEMY) for part in scene.facing], step=GIVEN),
        line("to you", "v = {}", [show(leg, Ink.D) for leg in legs], step=LEGS),
        line("dot", "f·v = {}×{} + {}×{} = {}", *factors, shadow, step=DOT),
    ]
    verdict = Verdict(SIDES[sign(scene.ahead)], Ink.GOOD) if any(legs) else SAME_SPOT
    lookout = replace(scene.guard, position=Vec2(0, 0), facing=0)
    return Figure(
        "Are you ahead of the guard, or behind?",
        "The unit vector f is the way that the guard faces, and v goes from the guard to you. "
        "Multiply their x parts, f.x and v.x, then multiply their y parts, and add. This is the "
        "dot product, f·v.",
        marks=[*people(scene, arm=max(2, 0.5 * distance(at, scene.player))), *shadow_marks(scene)],
        panel=[
            Working(letters("f·v = f.x × v.x + f.y × v.y", INKS), lines, verdict),
            presets(
                "Stand",
                {name: Scene(lookout, spot) for name, spot in PLACES.items()},
                current=scene,
            ),
            Code(HOW_FAR_AHEAD, scene.given, readings(scene, view)[0]),
            note(
                "The dot product says how far ahead of the guard you are. Behind the guard, it "
                "counts as negative."
            ),
        ],
        in_view=room_around(at + (at - scene.player) * 0.5, scene.player),
    )


def view_cone(scene: Scene, view: View) -> Figure:
    guard, at, (*_, in_cone, near) = scene.guard, scene.guard.position, readings(scene, view)
    looking = scene.given["f"], to_radians(guard.half_angle), guard.range
    seen, arm = read("seen", "Player", sees, at, *looking, scene.player), guard.range or 2
    you, watcher, turn = people(scene, arm=arm, radius=guard.range)
    corner = on_circle(at, arm, guard.facing + guard.half_angle)
    widen = Grip("Guard", ("guard", "half_angle"), Around(at, guard.facing))
    assert isinstance(watcher, Token)
    return Figure(
        "Can the guard see you?",
        "The guard sees only inside a cone. Divide the dot product by your distance, and you get "
        "a score: 1 straight ahead, 0 at the side, and −1 straight behind.",
        marks=[
            you,
            watcher,
            turn,
            Knob(
                corner,
                Ink.ENEMY,
                label=label("half angle", degrees(guard.half_angle), Ink.ENEMY),
                grip=widen,
            ),
            Angle(at, guard.facing, guard.half_angle, Ink.ENEMY),
            range_ring(watcher, guard.range, "guard", "range", hot=False, view=view),
            Area(
                cone(at, guard.range, guard.facing, guard.half_angle),
                Ink.ENEMY,
                strong=seen.value,
                dashed=not seen.value,
                step=VERDICT,
            ),
            Segment(
                at,
                moved(at, scene.facing, scene.ahead),
                Ink.GOOD,
                label=label("f·v", scene.ahead, Ink.GOOD, step=LEGS),
            ),
            Segment(
                scene.player,
                moved(at, scene.facing, scene.ahead),
                Ink.MUTED,
                dashed=True,
                bold=False,
            ),
            Segment(at, scene.player, Ink.D, label=distance_label(scene.sides, rooted=view.rooted)),
        ],
        panel=[
            cone_working(scene, view, in_cone=in_cone.value, near=near.value),
            Code(CAN_SEE, scene.given, seen),
            note(
                "That score is the cosine, or cos, of the angle between where the guard faces "
                "and where you stand. The half angle goes from the middle of the cone to its "
                "edge, and it has a score too. You are inside the cone if your score is at least "
                "as high. This divides by the real distance, so it takes a square root in either "
                "mode."
            ),
        ],
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    guard, player, at = scene.guard, scene.player, scene.guard.position
    forward, half = moved(ORIGIN, scene.facing), to_radians(guard.half_angle)
    return [
        read("dot", "Player", dot, forward, player - at),
        read("unit_dot", "Player", cosine_between, scene.facing, scene.sides.legs),
        read("in_cone", "Player", in_view_cone, at, forward, half, player),
        read(
            "in_range",
            "Player",
            in_range_rooted if view.rooted else in_range,
            at,
            player,
            guard.range,
        ),
    ]


def people(scene: Scene, *, arm: float, radius: float | None = None) -> list[Mark]:
    guard, at = scene.guard, scene.guard.position
    turn = Grip("Guard", ("guard", "facing"), Around(at))
    return [
        character("knight", "You", scene.player, "player"),
        character("guard", "Guard", at, "guard", "position", radius=radius, facing=guard.facing),
        Knob(moved(at, scene.facing, arm), Ink.ENEMY, label=words("turn", Ink.ENEMY), grip=turn),
    ]


def shadow_marks(scene: Scene) -> list[Mark]:
    at, player = scene.guard.position, scene.player
    foot = moved(scene.guard.position, scene.facing, scene.ahead)
    sight = moved(at, scene.facing, -FAR), moved(at, scene.facing, FAR)
    return [
        Segment(*sight, Ink.MUTED, dashed=True, bold=False, framed=False),
        Segment(at, foot, Ink.GOOD, step=DOT, caption=THE_SHADOW),
        Segment(
            at, foot, Ink.GOOD, label=label("f·v", scene.ahead, Ink.GOOD), aside=True, step=DOT
        ),
        Segment(player, foot, Ink.MUTED, dashed=True, bold=False, step=DOT),
        RightAngle(foot, at, player, step=DOT),
        Segment(
            at, player, Ink.D, label=label("v", scene.sides.legs, Ink.D, step=LEGS), arrow=True
        ),
        Segment(at, moved(at, scene.facing), Ink.ENEMY, label=words("f", Ink.ENEMY), arrow=True),
    ]


def cone_working(scene: Scene, view: View, *, in_cone: bool, near: bool) -> Working:
    guard, sides, formula = scene.guard, scene.sides, letters("cos(half angle) ≤ f·v ÷ d?", INKS)
    if not sides.total:
        return Working(formula, [], FOUND)
    cos = show(cosine_between(scene.facing, sides.legs))
    edge, cos = compared(show(cosine(guard.half_angle), Ink.ENEMY), cos, at_most=in_cone)
    shadow, d = show(scene.ahead, Ink.GOOD), show(sides.root, Ink.D)
    reach = range_pair(sides, guard.range, Ink.ENEMY, inside=near, view=view)
    score = (
        ("{} ÷ {} = {}", shadow, d)
        if view.rooted
        else ("{} ÷ √{} = {}", shadow, show(sides.total, Ink.D))
    )
    lines = [
        line("you", *score, cos, step=DIVIDE),
        line("edge", "cos {} = {}", degrees(guard.half_angle), edge, step=EDGE),
        Line("in cone?", comparison(edge, cos, at_most=in_cone)),
        Line("in range?", comparison(*reach, at_most=near)),
    ]
    if in_cone and near:
        return Working(formula, lines, Verdict("✓ The guard sees you.", Ink.ENEMY))
    why = "You are too far away to be seen." if in_cone else "You are outside the cone."
    return Working(formula, lines, Verdict(why, Ink.MUTED))


CHALLENGES = [
    Goal(
        "sneak",
        "Sneak up on the guard. Stand within its range, where f·v is negative.",
        hint="Negative means behind. The guard is facing the knob marked “turn”.",
        start=Scene(Guard(facing=90), Vec2(4, 5)),
        tab="cone",
        moves=("player",),
        is_live=True,
        met=lambda s: s.ahead < 0 and in_range(s.guard.position, s.player, s.guard.range),
    ),
    Prediction(
        "projection",
        "The guard faces along f = (0, 1). What is f·v?",
        hint="Multiply the x parts, multiply the y parts, and add.",
        start=Scene(Guard(facing=90), Vec2(3, -4)),
        answer=lambda s: s.ahead,
        slips={
            "That normalises v first. f·v itself can be any size.": lambda s: s.sides.unit[1],
            "You are behind the guard, so it is negative.": lambda s: -s.ahead,
            "That is how far to the side. Pair x with x and y with y.": lambda s: s.player.x,
        },
    ),
]


PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "A guard at {} faces along f = {}. You are at {}, and v goes from the guard to you. "
            "What is f·v?",
            s.guard.position,
            s.facing,
            s.player,
        ).replace("= ≈", "≈"),
        deal=lambda dice: Scene(
            Guard(
                at := dice.point(),
                dice.pick(
                    {1: [0, 90], 2: [0, 90, 180, -90], 3: [30, 60, 120, 150, -30, -60, -120]}[
                        dice.level
                    ]
                ),
            ),
            at + Vec2(dice.signed(2, 7), dice.signed(2, 7)),
        ),
        answer=lambda s: s.ahead,
        slips={
            "That uses your position as v. Subtract the guard's first.": lambda s: (
                dot_steps(s.facing, s.player).value
            ),
            "That pairs x with y. Multiply x by x, and y by y.": lambda s: (
                dot_steps(s.facing[::-1], s.sides.legs).value
            ),
        },
        hint="Subtract to find v. Then multiply the x parts, multiply the y parts, and add.",
    ),
    Practice[Scene](
        lambda s: saying(
            "A guard at {} faces along f = {}. You are at {}. What is the cosine of the "
            "angle between f and the way to you?",
            s.guard.position,
            s.facing,
            s.player,
        ),
        id="cosine",
        deal=lambda dice: Scene(
            Guard(at := dice.point(), dice.pick([0, 90, 180, -90])), at + dice.legs()
        ),
        answer=lambda s: quotient(s.ahead, s.sides.root),
        slips={
            "That is f·v. Divide it by the distance.": lambda s: s.ahead,
            "That divides by d². Take the root first.": lambda s: quotient(s.ahead, s.sides.total),
        },
        hint="Subtract to find v, the vector from the guard to you. Divide f·v by the length of v.",
        tab="cone",
        triangles=lambda s: [s.sides.legs],
        levels=(2, 3),
    ),
]

LESSON = Lesson(
    "dot",
    "Dot product",
    group=WHICH_WAY,
    blurb="Ahead or behind, and who can see you",
    opening=Scene(),
    tabs=[
        Tab(ahead_or_behind, "ahead", "Ahead or behind"),
        Tab(view_cone, "cone", "A view cone", compares=True),
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
)
