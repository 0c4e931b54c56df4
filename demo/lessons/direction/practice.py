"""Practice questions about directions."""

from demo.kit import *
from demo.lessons.direction.scene import Scene
from mathcore import Vec2, length
from mathcore.for_the_app import Amount, length_steps, product, quotient, sum_of, total

NORMALISING = """
    import math
    dx, dy = {}, {}
    d = math.sqrt(dx*dx + dy*dy)
    print((dx / d, dy / d))
"""


def places(scene: Scene) -> str:
    return saying("The bow is at {}, and the target is at {}.", scene.a, scene.target)


def sketch_of(scene: Scene) -> Sketch:
    return two_places("Bow", "Target", scene.sides.legs, is_an_arrow=True)


def velocity_of(scene: Scene) -> list[Amount]:
    return [product(part, scene.speed) for part in scene.sides.unit]


def landing(scene: Scene) -> tuple[Amount, ...]:
    return sum_of(scene.a, velocity_of(scene))


def a_target(dice: Dice) -> Scene:
    return Scene(at := dice.point(), at + legs_to_divide(dice))


def a_short_flight(dice: Dice) -> Scene:
    """The arrow is still on its way after one second."""
    while True:
        scene = a_target(dice)
        d = round(length(scene.target - scene.a))
        exact = [n for n in range(2, min(d, 21)) if dice.level == 3 or has_whole_parts(scene, n)]
        if exact:
            return replace(scene, speed=dice.pick(exact))


def has_whole_parts(scene: Scene, speed: int) -> bool:
    return all(product(leg, speed) % scene.sides.root == 0 for leg in scene.sides.legs)


def an_exact_direction(dice: Dice) -> Scene:
    shapes = [(3, 4), (4, 3)] if dice.level == 1 else [(3, 4), (4, 3), (7, 24), (24, 7)]
    speed = dice.pick([2, 3, 4, 5, 10, 20, 30, 100]) if dice.level == 1 else dice.whole(2, 25)
    return Scene(at := dice.point(), at + dice.turned(*dice.pick(shapes)), speed)


def sams_working(scene: Scene, wrong: int) -> list[str]:
    start, end = (scene.target, scene.a) if wrong == 1 else (scene.a, scene.target)
    sides = length_steps(sum_of(end, start, -1))
    d = total(*map(abs, sides.legs)) if wrong == 2 else sides.root
    sum_for_d = (
        saying("{} + {}", *map(abs, sides.legs))
        if wrong == 2
        else "√({}² + {}²)".format(*map(bracketed, sides.legs))
    )
    sign, combine = ("×", product) if wrong == 3 else ("÷", quotient)
    return [
        saying("{} − {} = {}", end, start, sides.legs),
        f"d = {sum_for_d} {equals(d)}",
        f"{saying('{}', sides.legs)} {sign} d {equals([combine(leg, d) for leg in sides.legs])}",
    ]


PRACTICE = [
    Practice[Scene](
        lambda s: (
            f"{places(s)} What is the direction from the bow to the target, as a vector of "
            "length 1?"
        ),
        id="whole",
        deal=a_target,
        answer=lambda s: s.sides.unit,
        slips=direction_slips(lambda s: s.sides),
        hint="Find Δx, Δy and the distance. Then divide each leg by the distance.",
        uses_pixels=True,
        sketch=sketch_of,
        triangles=lambda s: [s.sides.legs],
    ),
    Practice[Scene](
        lambda s: saying(
            "An arrow flies in the direction {}, at {} units a second. What is its velocity?",
            s.sides.unit,
            s.speed,
        ),
        id="velocity",
        deal=an_exact_direction,
        answer=velocity_of,
        slips={
            "That divides by the speed. Multiply by it.": lambda s: [
                quotient(part, s.speed) for part in s.sides.unit
            ],
            "That adds the speed. Multiply both parts by it.": lambda s: [
                total(part, s.speed) for part in s.sides.unit
            ],
        },
        hint="Multiply both parts of the direction by the speed.",
        tab="velocity",
        triangles=lambda s: [velocity_of(s)],
        levels=(1, 2),
    ),
    Practice[Scene](
        lambda s: (
            places(s)
            + saying(
                " An arrow flies straight from the bow toward the target, at {} units a second. "
                "Where is it after one second?",
                s.speed,
            )
        ),
        id="step",
        deal=a_short_flight,
        answer=landing,
        slips={
            "That is only the move. Add it to the bow's position.": velocity_of,
            "That moves by the direction alone. Multiply it by the speed first.": lambda s: sum_of(
                s.a, s.sides.unit
            ),
            "That multiplies (Δx, Δy) by the speed. Divide it by the distance first.": lambda s: (
                sum_of(s.a, s.sides.legs, s.speed)
            ),
        },
        hint="Find the direction, multiply it by the speed, and add that to the bow's position.",
        tab="velocity",
        conclusion=lambda s: saying("Add the velocity to the bow's position, {}.", s.a),
        sketch=sketch_of,
        triangles=lambda s: [s.sides.legs],
    ),
    Practice[Scene](
        lambda s: f"{places(s)} What is the vector from the bow to the target?",
        id="offset",
        deal=lambda dice: Scene(at := dice.point(), at + dice.any_legs()),
        answer=lambda s: s.sides.legs,
        slips={
            "That points the opposite way. Take the start away from the end.": lambda s: sum_of(
                s.a, s.target, -1
            ),
            "That adds the two positions. Subtract them.": lambda s: sum_of(s.a, s.target),
        },
        hint="Take the bow's x away from the target's x. Then do the same for y.",
        triangles=lambda s: [s.sides.legs],
        levels=(1,),
    ),
    spot_the_mistake(
        lambda s: f"{places(s)} Sam wants the direction from the bow to the target.",
        deal=lambda dice: Scene(at := dice.point(), at + dice.legs()),
        legs=lambda s: s.sides.legs,
        working=sams_working,
        faults=(
            "subtracts the wrong way round, so it points away from the target",
            "adds the legs, and should use Pythagoras",
            "multiplies by the distance, and should divide by it",
        ),
        levels=(2, 3),
    ),
    Practice[Scene](
        lambda s: what_it_prints(NORMALISING, *map(float, s.sides.legs)),
        id="code",
        deal=lambda dice: Scene(Vec2(0, 0), dice.legs()),
        answer=lambda s: s.sides.unit,
        slips={
            "That divides by d². The code takes the root first.": lambda s: [
                quotient(leg, s.sides.total) for leg in s.sides.legs
            ],
            "That swaps the two parts. The x part comes first.": lambda s: s.sides.unit[::-1],
        },
        hint="Work out d first. Then divide each of dx and dy by it.",
        triangles=lambda s: [s.sides.legs],
        levels=(2, 3),
    ),
    Practice[Scene](
        lambda s: f"{places(s)} What is the x part of the direction from the bow to the target?",
        deal=a_target,
        answer=lambda s: s.sides.unit[0],
        slips={
            "That is Δx. Divide it by the distance.": lambda s: s.sides.legs[0],
            "That points the opposite way. Take the start away from the end.": lambda s: (
                -s.sides.unit[0]
            ),
            "That is the y part.": lambda s: s.sides.unit[1],
        },
        hint="Find Δx and the distance, then divide Δx by the distance.",
        sketch=sketch_of,
        triangles=lambda s: [s.sides.legs],
        levels=(2,),
    ),
]
