"""Bug: testing only where a fast bullet lands."""

from demo.kit import *
from demo.lessons.bugs.lab import Finding, bug_page, hit_or_miss, run_both
from demo.lessons.collision import LESSON as EXPLANATION
from mathcore import Vec2
from mathcore.circles import closest_on_segment
from mathcore.for_the_app import distance_steps, mistakes


@dataclass(frozen=True)
class Scene:
    start: Vec2 = Vec2(0, 0)
    end: Vec2 = Vec2(20, 0)
    target: Vec2 = Vec2(10, 0)
    radius: Size = 3
    frame: Annotated[int, Number(0, 1, whole=True)] = 1


def examine(scene: Scene, view: View) -> Finding:
    a, b, c, r = scene.start, scene.end if scene.frame else scene.start, scene.target, scene.radius
    versions = mistakes.tunnelling_wrong, mistakes.tunnelling_right
    wrong, right = runs = run_both(*versions, ax=a.x, ay=a.y, bx=b.x, by=b.y, cx=c.x, cy=c.y, r=r)
    closest = closest_on_segment(a, b, c)
    stop = first_contact(a, closest, c, r) if right.value else b
    return Finding(
        runs,
        marks=[
            *set_up(scene),
            wrong.trail([a, b], dotted=False),
            Segment(a, stop, right.ink, step=right.step),
            wrong.token(b, hit_or_miss(wrong.value)),
            right.token(stop, hit_or_miss(right.value)),
        ],
        lines=[
            wrong.compares(distance_steps(b, c).root, r),
            right.compares(distance_steps(closest, c).root, r),
        ],
        agree=wrong.value == right.value,
        in_view=[(-3, -5), (24, 5)],
    )


def set_up(scene: Scene) -> list[Mark]:
    a, b, c, r, ink = scene.start, scene.end, scene.target, scene.radius, Ink.PLAYER
    grip = Grip("radius", ("radius",), Outward(c))
    return [
        Knob(b, ink, label=placed("next frame: b", b, ink), grip=Grip("b", ("end",))),
        Knob(a, ink, label=placed("this frame: a", a, ink), grip=Grip("a", ("start",))),
        token("c", c, ink, "target", radius=r),
        Ring(c, r, ink, hot=True, label=label("r", r, ink), grip=grip, is_range=False),
    ]


PAGE = bug_page(
    "tunnelling",
    "Fast bullets pass through",
    blurb="It jumps the target in one frame",
    prompt=(
        "In one frame the bullet jumps from a to b, past the target c. Drag b to slow it down, and "
        "press Space."
    ),
    cause=(
        "The bullet is never inside the target on a frame that is tested. Test the closest point "
        "of its whole path, as segment_hits_circle does."
    ),
    hides="when the bullet lands inside the target, or never reaches it",
    explained_by=EXPLANATION,
    opening=Scene(),
    examine=examine,
    motion=frame_counter(lambda scene: scene.frame == 1, frames_a_second=2),
)
