"""What to do after a collision: push two bodies apart, or bounce off a wall."""

from collections.abc import Sequence
from functools import partial

from demo.kit import *
from demo.lessons.collision.scene import RADIUS_INKS, Scene, body
from demo.lessons.recipes import contact
from mathcore import Vec2, length, lerp, push_apart, rotate_90, signed_distance_circles
from mathcore.for_the_app import (
    Amount,
    bounced,
    difference,
    distance_steps,
    dot_steps,
    on_paper,
    quotient,
    total,
    unit_at,
)

OVERLAP, HALF, INTO, BOUNCE = map(Step, ("overlap", "half", "dot product", "bounce"))


def pushing(scene: Scene, view: View) -> Figure:
    a, r1, b, r2 = scene.first.center, scene.first.radius, scene.second.center, scene.second.radius
    sides = distance_steps(a, b)
    formula = letters("push = (r₁ + r₂ − d) ÷ 2", {"push": Ink.GOOD, **RADIUS_INKS})
    pushed, lines = response_readings(scene)[0], [length_line(sides)]
    marks = [
        *body("knight", "Knight", "first", scene.first, hurt=False),
        *body("brute", "Brute", "second", scene.second, hurt=False),
        Segment(a, b, Ink.D, label=distance_label(sides, rooted=True)),
    ]
    if pushed.value is None:
        lines += [nothing("overlap", "complete", step=OVERLAP), nothing("push", step=HALF)]
        verdict = Verdict("They are on the very same spot, so there is no way to push.", Ink.ENEMY)
    elif signed_distance_circles(a, r1, b, r2) >= 0:
        lines += [nothing("overlap", step=OVERLAP), nothing("push", step=HALF)]
        verdict = Verdict("They do not overlap, so nobody is pushed.", Ink.MUTED)
    else:
        overlap = difference(total(r1, r2), sides.root)
        push = show(quotient(overlap, 2), Ink.GOOD)
        (shown,) = enough_digits(overlap, until=giving(lambda overlap: quotient(overlap, 2), push))
        (d,) = enough_digits(
            show(sides.root, Ink.D), until=giving(lambda d: difference(total(r1, r2), d), shown)
        )
        lines += [
            line(
                "overlap",
                "{} + {} − {} = {}",
                show(r1, Ink.PLAYER),
                show(r2, Ink.ENEMY),
                d,
                shown,
                step=OVERLAP,
            ),
            line("push", "{} ÷ 2 = {}", shown, push, step=HALF),
        ]
        verdict = Verdict("After the push, they just touch.", Ink.GOOD)
        for start, end, radius in zip((a, b), pushed.value, (r1, r2), strict=True):
            now = lerp(start, end, scene.played)
            marks += [
                Ring(now, radius, Ink.GOOD, is_range=False, step=HALF),
                Segment(
                    start,
                    end,
                    Ink.GOOD,
                    label=label("push", push, Ink.GOOD),
                    arrow=True,
                    aside=True,
                    step=HALF,
                ),
            ]
    return Figure(
        "How do I stop them from piling up?",
        "When two bodies overlap, move each one half of the overlap, straight away from the other. "
        "The dashed circles show where they end up. Press Space to push.",
        marks=marks,
        panel=[
            Working(formula, lines, verdict),
            note(
                "Do this for every pair of enemies on every frame, and a crowd spreads out by "
                "itself."
            ),
            code(
                contact.PUSH,
                {"a": a, "r1": r1, "b": b, "r2": r2},
                a=pushed.part("a", 0),
                b=pushed.part("b", 1),
            ),
        ],
    )


def bouncing(scene: Scene, view: View) -> Figure:
    v, n = -scene.ball, unit_at(scene.normal)
    out, after = dot_steps(v, n), bounced(v, n)
    shown = show(out.value, Ink.DX)
    factors = enough_digits(*out.factors, until=giving(lambda a, b, c, d: a * b + c * d, shown))
    lines = [line("dot", "v·n = {}×{} + {}×{} = {}", *factors, shown, step=INTO)]
    if out.value >= 0:
        verdict = Verdict("It is not moving into the wall, so leave it alone.", Ink.MUTED)
        lines += [nothing(axis, "no change", step=BOUNCE) for axis in "xy"]
    else:
        verdict = Verdict("It bounces off, at the same speed.", Ink.GOOD)
        for axis, before, part, result in zip("xy", v, n, after, strict=True):
            gives_result = giving(
                partial(lambda before, dot, n: on_paper(before) - 2 * dot * n, before), result
            )
            terms = enough_digits(shown, show(part, Ink.D), until=gives_result)
            lines.append(
                line(
                    axis,
                    "{} − 2×{}×{} = {}",
                    show(before, Ink.PLAYER),
                    *terms,
                    show(result, Ink.GOOD),
                    step=BOUNCE,
                )
            )
    inks = {"v": Ink.PLAYER, "n": Ink.D, "v·n": Ink.DX, "bounce": Ink.GOOD}
    return Figure(
        "Which way does the ball bounce?",
        "The unit vector n stands straight out of the wall, and is called its normal. The dot "
        "product says how much of the ball's velocity, v, goes along n. Take that part away "
        "twice.",
        marks=bounce_marks(scene, after),
        panel=[
            Working(letters("bounce = v − 2 × (v·n) × n", inks), lines, verdict),
            note(
                "Taking it away once would leave the ball sliding along the wall. Bounce only "
                "while the dot product is negative, or a ball that is on its way out is turned "
                "back in, and sticks."
            ),
            code(
                contact.BOUNCE,
                {"velocity": v, "normal": moved(ORIGIN, n)},
                velocity=response_readings(scene)[1],
            ),
        ],
        axes=(),
    )


def response_readings(scene: Scene) -> list[Reading]:
    first, second = scene.first, scene.second
    return [
        read(
            "pushed", "Pair", push_apart, first.center, first.radius, second.center, second.radius
        ),
        read("bounce", "Ball", bounced, -scene.ball, unit_at(scene.normal)),
    ]


def bounce_marks(scene: Scene, after: Sequence[Amount]) -> list[Mark]:
    ball = scene.ball
    n = Vec2(*moved(ORIGIN, unit_at(scene.normal)))
    end = moved(ORIGIN, after)
    size = max(2, length(scene.ball))
    along, back = rotate_90(n) * size, n * (-0.2 * size)
    now = (
        lerp(ball, ORIGIN, 2 * scene.played)
        if scene.played < 0.5
        else lerp(ORIGIN, end, 2 * scene.played - 1)
    )
    return [
        Token(ball, "ball", Ink.PLAYER, grip=Grip("Ball", ("ball",)), ghost=scene.played < 1),
        Knob(
            n * (0.8 * size),
            Ink.D,
            label=words("tilt the wall", Ink.D),
            grip=Grip("The normal's angle", ("normal",), Around(ORIGIN)),
        ),
        Wall((along, -along, back - along, back + along)),
        Segment(ORIGIN, n * (0.8 * size), Ink.D, dashed=True, bold=False),
        Segment(ORIGIN, n, Ink.D, arrow=True),
        Note(n, label=label("n", unit_at(scene.normal), Ink.D)),
        Segment(ball, ORIGIN, Ink.PLAYER, label=label("v", -ball, Ink.PLAYER), arrow=True),
        Segment(
            ORIGIN, end, Ink.GOOD, label=label("bounce", after, Ink.GOOD), arrow=True, step=BOUNCE
        ),
        *([Token(now, "ball", Ink.PLAYER, step=BOUNCE)] if scene.played < 1 else []),
    ]
