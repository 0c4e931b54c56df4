"""The dot product: ahead or behind, and a view cone."""

from demo.kit import *
from mathcore import Vec2, dot, in_range, in_range_rooted, in_view_cone
from mathcore.for_the_app import (
    Amount,
    LengthSteps,
    cosine,
    cosine_between,
    distance_steps,
    dot_steps,
    quotient,
    sign,
    to_radians,
    unit_at,
)

DOT, UNIT_DOT, EDGE = Step("dot"), Step("unit dot"), Step("edge")
PLACES = {"Ahead": Vec2(4, 0), "Beside": Vec2(0, 4), "Behind": Vec2(-4, 0)}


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


def draw(scene: Scene, view: View) -> Figure:
    guard, player, at = scene.guard, scene.player, scene.guard.position
    forward, half = moved(ORIGIN, scene.facing), to_radians(guard.half_angle)
    test = in_range_rooted if view.rooted else in_range
    shadow = read("dot", "Player", dot, forward, player - at)
    unit_dot = read("unit_dot", "Player", cosine_between, scene.facing, scene.sides.legs)
    in_cone = read("in_cone", "Player", in_view_cone, at, forward, half, player)
    near = read("in_range", "Player", test, at, player, guard.range)
    lookout = replace(guard, position=Vec2(0, 0), facing=0)
    return Figure(
        "Can the guard see you?",
        "Multiply the x parts, multiply the y parts, and add. This dot product, f·v, says how "
        "far ahead you are along the guard's facing, f. Drag the player.",
        marks=[*watch(scene, view, seen=bool(in_cone.value and near.value)), *projection(scene)],
        panel=[
            working(scene, view, in_cone=in_cone.value, near=near.value),
            presets(
                "Stand",
                {name: Scene(lookout, spot) for name, spot in PLACES.items()},
                current=scene,
            ),
            note(
                "As f has length 1, f·v is v's shadow on f, its projection, which can be any "
                "size. Divide by v's length, a root in either mode, and it is the cosine (cos) "
                "of their angle: 1 ahead, 0 beside, −1 behind."
            ),
            code(
                {"gx, gy": at, "px, py": player, "fx, fy": forward, "half": half, "r": guard.range},
                "vx, vy = px - gx, py - gy",
                ("dot = fx*vx + fy*vy", shadow),
                "d = math.hypot(vx, vy)",
                ("in_cone = dot >= d*math.cos(half)", in_cone),
                ("near = d <= r" if view.rooted else "near = vx*vx + vy*vy <= r*r", near),
            ),
        ],
        readings=[shadow, unit_dot, in_cone, near],
    )


def watch(scene: Scene, view: View, *, seen: bool) -> list[Mark]:
    guard, at, arm = scene.guard, scene.guard.position, scene.guard.range or 2
    body = token("Guard", at, Ink.ENEMY, "guard", "position", radius=guard.range)
    handle, corner = (
        moved(at, scene.facing, arm),
        on_circle(at, arm, guard.facing + guard.half_angle),
    )
    turn = Grip("Guard", ("guard", "facing"), Around(at))
    widen = Grip("Guard", ("guard", "half_angle"), Around(at, guard.facing))
    half_angle = label("half angle", degrees(guard.half_angle), Ink.ENEMY)
    sight = cone(at, guard.range, guard.facing, guard.half_angle)
    return [
        token("Player", scene.player, Ink.PLAYER, "player"),
        body,
        Knob(handle, Ink.ENEMY, label=words("turn", Ink.ENEMY), grip=turn),
        Knob(corner, Ink.ENEMY, label=half_angle, grip=widen),
        range_ring(body, guard.range, "guard", "range", hot=False, view=view),
        Area(sight, Ink.ENEMY, strong=seen, dashed=not seen, step=VERDICT),
        Segment(at, handle, Ink.MUTED, dashed=True, bold=False),
    ]


def projection(scene: Scene) -> list[Mark]:
    at, player = scene.guard.position, scene.player
    foot = moved(at, scene.facing, scene.ahead)
    return [
        Segment(at, foot, Ink.GOOD, label=label("f·v", scene.ahead, Ink.GOOD), step=DOT),
        Segment(player, foot, Ink.MUTED, dashed=True, bold=False, step=DOT),
        RightAngle(foot, at, player, step=DOT),
        Segment(at, player, Ink.D, label=words("v", Ink.D), arrow=True),
        Segment(at, moved(at, scene.facing), Ink.ENEMY, label=words("f", Ink.ENEMY), arrow=True),
    ]


def working(scene: Scene, view: View, *, in_cone: bool, near: bool) -> Working:
    shadow, legs = show(scene.ahead, Ink.GOOD), scene.sides.legs
    gives_shadow = giving(lambda a, b, c, d: a * b + c * d, shadow)
    factors = enough_digits(*dot_steps(scene.facing, legs).factors, until=gives_shadow)
    lines = [
        line("to player", "v = {}", inked(legs), step=LEGS),
        line("facing", "f = {}", scene.facing, step=GIVEN),
        line("dot", "f·v = {}×{} + {}×{} = {}", *factors, shadow, step=DOT),
    ]
    if not any(legs):
        return Working(lines, Verdict("Same spot: no direction, so no angle", Ink.MUTED))
    lines += cone_lines(scene, view, in_cone=in_cone, near=near)
    side = {1: "Ahead", 0: "Beside", -1: "Behind"}[sign(scene.ahead)]
    if in_cone and near:
        return Working(lines, Verdict(f"✓ {side}, and seen", Ink.ENEMY))
    outcome = "too far to see" if in_cone else "outside the cone"
    return Working(lines, Verdict(f"{side}, and {outcome}", Ink.MUTED))


def cone_lines(scene: Scene, view: View, *, in_cone: bool, near: bool) -> list[Line]:
    guard, sides = scene.guard, scene.sides
    cos = show(cosine_between(scene.facing, sides.legs), Ink.D)
    edge, cos = compared(show(cosine(guard.half_angle), Ink.ENEMY), cos, at_most=in_cone)
    terms = enough_digits(
        show(scene.ahead, Ink.GOOD), show(sides.root, Ink.D), until=giving(quotient, cos)
    )
    reach = range_pair(sides, guard.range, Ink.ENEMY, inside=near, view=view)
    return [
        line("unit dot", "{} ÷ {} = {}", *terms, cos, step=UNIT_DOT),
        line("edge", "cos {} = {}", degrees(guard.half_angle), edge, step=EDGE),
        Line("cone", comparison(edge, cos, at_most=in_cone)),
        Line("d and r" if view.rooted else "d² and r²", comparison(*reach, at_most=near)),
    ]


CHALLENGES = [
    Goal(
        "sneak",
        "Sneak up: stand within the guard's range, where f·v is negative.",
        hint="Negative means behind. The guard faces along the short arrow.",
        start=Scene(Guard(facing=90), Vec2(4, 5)),
        moves=("player",),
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
            "The player is behind, so it is negative.": lambda s: -s.ahead,
            "That is how far to the side. Pair x with x and y with y.": lambda s: s.player.x,
        },
    ),
]

LESSON = Lesson(
    "dot",
    "Dot product",
    group=WHICH_WAY,
    blurb="Ahead or behind, and view cones",
    opening=Scene(),
    draw=draw,
    challenges=CHALLENGES,
    compares=True,
)
