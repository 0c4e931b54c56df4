"""Bug: the mouse's place on the screen used as a place in the world."""

from demo.kit import *
from demo.lessons.bugs.lab import Finding, Run, bug_page, run_both, verdict
from demo.lessons.recipes import fixes
from demo.lessons.screen import LESSON as EXPLANATION
from mathcore import Vec2, displacement, distance, in_range
from mathcore.for_the_app import mistakes

TREES = [
    (x + 0.5, y)
    for x, y in (
        (-3, 7),
        (1, 8),
        (4, 0),
        (7, 4),
        (9, 8),
        (11, 7),
        (14, 0),
        (16, 3),
        (19, 7),
        (22, 1),
    )
]


@dataclass(frozen=True)
class Scene:
    player: Vec2 = Vec2(12, 2)
    mouse: Vec2 = Vec2(5, 6)
    camera: Vec2 = Vec2(10, 0)
    played: Played = 1


def examine(scene: Scene, view: View) -> Finding:
    # The demonstration walks the knight from where nothing had scrolled, and the camera goes along.
    camera = scene.camera * scene.played
    player = scene.player if scene.played == 1 else scene.player - scene.camera + camera
    wrong, right = runs = run_both(
        "aim",
        mistakes.camera_wrong,
        mistakes.camera_right,
        player=player,
        mouse=scene.mouse,
        camera=camera,
    )
    on_screen = scene.player - scene.camera
    scrolled = {
        "Not scrolled": Scene(Vec2(2, 2), scene.mouse, Vec2(0, 0)),
        "Scrolled": Scene(Vec2(12, 2), scene.mouse),
    }
    return Finding(
        runs=runs,
        formula=letters(
            "wrong: mouse − player\nright: mouse + camera − player\nthen normalise, to get the aim",
            {"camera": Ink.DZ},
        ),
        lines=[
            line("player", "{}", player, step=GIVEN),
            line("camera", "{}", [show(part, Ink.DZ) for part in camera], step=GIVEN),
            *(run.line("aim = {}", run.value) for run in runs),
        ],
        verdict=verdict(agree=in_range(wrong.value, right.value, 1e-9)),
        pictures=[picture(run, scene, on_screen, camera) for run in runs],
        controls=[presets("Try", scrolled, current=replace(scene, played=1))],
        in_view=[(-1.5, -1), (7, 8)],
    )


def picture(run: Run, scene: Scene, knight: Vec2, camera: Vec2) -> list[Mark]:
    """As the screen shows it."""
    end = moved(knight, run.value, 0.7 * distance(knight, scene.mouse))
    return [
        Token(
            scene.mouse,
            "cursor",
            Ink.TEXT,
            label=placed("mouse", scene.mouse, Ink.TEXT),
            grip=Grip("Mouse", ("mouse",)),
        ),
        Token(knight, "knight", Ink.PLAYER),
        Knob(ORIGIN, Ink.MUTED, label=placed("screen", ORIGIN, Ink.MUTED)),
        *(
            Token(displacement(camera, at), "tree", Ink.MUTED, width=1.2, framed=False)
            for at in TREES
        ),
        Segment(knight, scene.mouse, Ink.MUTED, dashed=True, bold=False),
        *run.hidden(Segment(knight, end, run.ink, arrow=True, framed=False)),
    ]


PAGE = bug_page(
    "camera",
    "My aim goes wrong once the screen scrolls",
    blurb="The mouse is not in world numbers",
    prompt=(
        "The knight should aim at the mouse. That works at first, until he walks and the camera "
        "follows. Move the mouse over either game."
    ),
    cause=(
        "pygame counts the mouse from the corner of the window, but the player is counted from the "
        "corner of the world. The two agree only while the camera is at (0, 0). Add the camera to "
        "the mouse before you subtract."
    ),
    found_by=(
        "bullets miss the cursor after moving, shoots the wrong way, scrolling map, camera "
        "offset, click in the wrong place"
    ),
    explained_by=EXPLANATION,
    opening=Scene(),
    recipe=fixes.CAMERA,
    examine=examine,
    games="side by side",
    motion=replace(animation(2.5), follows=("mouse",)),
    y_axis="down",
)
