"""The screen and the world: pixels, a camera, and a Rect's centre."""

from demo.kit import *
from mathcore import Vec2, displacement
from mathcore.for_the_app import Amount, sum_of

CONVERT, CENTER = Step("convert"), Step("centre")
WIDTH, HEIGHT = 600, 400
INKS = {"world": Ink.D, "screen": Ink.PLAYER, "camera": Ink.DZ}
TREES = [(130, 470), (700, 70), (810, 520), (1010, 130), (1060, 600), (180, 660), (620, 700)]
WORLD = [(-40, -50), (1100, 720)]
OnScreen = Annotated[
    Vec2, Coordinates("xy", (Number(0, WIDTH, whole=True), Number(0, HEIGHT, whole=True)))
]

TO_WORLD = Sample(
    python="""
        def to_world(mouse, camera):
            x = mouse[0] + camera[0]
            y = mouse[1] + camera[1]
            return x, y
    """,
    pygame="""
        def to_world(mouse, camera):
            # mouse is pygame.mouse.get_pos()
            return Vector2(mouse) + camera
    """,
)
TO_SCREEN = Sample(
    python="""
        def to_screen(player, camera):
            x = player[0] - camera[0]
            y = player[1] - camera[1]
            return x, y
    """,
    pygame="""
        def to_screen(player, camera):
            return player - camera
    """,
)
CENTER_OF = Sample(
    python="""
        def center_of(rect):
            x, y, width, height = rect
            return x + width / 2, y + height / 2
    """,
    pygame="""
        def center_of(rect):
            return Vector2(rect.center)
    """,
    caveat="A Rect holds only whole numbers, so rect.center drops the half that an odd size gives.",
)


@dataclass(frozen=True)
class Scene:
    camera: Vec2 = Vec2(300, 250)
    mouse: OnScreen = Vec2(450, 100)
    player: Vec2 = Vec2(450, 550)
    corner: WholePoint = Vec2(200, 100)
    size: WholeSize = Vec2(120, 120)

    @property
    def pointed_at(self) -> tuple[Amount, ...]:
        return sum_of(self.mouse, self.camera)

    @property
    def drawn_at(self) -> tuple[Amount, ...]:
        return sum_of(self.player, self.camera, -1)

    @property
    def center(self) -> tuple[Amount, ...]:
        return sum_of(self.corner, self.size, 0.5)


def the_mouse(scene: Scene, view: View) -> Figure:
    camera, at = scene.camera, moved(ORIGIN, scene.pointed_at)
    lines = [
        line(
            axis,
            "{} + {} = {}",
            show(on_screen, Ink.PLAYER),
            show(scrolled, Ink.DZ),
            show(world, Ink.D),
            step=CONVERT,
        )
        for axis, on_screen, scrolled, world in zip(
            "xy", scene.mouse, camera, scene.pointed_at, strict=True
        )
    ]
    return Figure(
        "Where is the mouse in my world?",
        "Your world is bigger than the window. The camera is the place in the world where the "
        "window's top left corner is. pygame measures the mouse from that corner. Drag the "
        "camera, or the mouse.",
        marks=[
            Token(at, "cursor", Ink.PLAYER, grip=Grip("Mouse", ("mouse",), Offset(camera))),
            *window(scene),
            *arrows(
                camera,
                at,
                placed("screen", scene.mouse, Ink.PLAYER),
                placed("world", scene.pointed_at, Ink.D, step=CONVERT),
            ),
        ],
        panel=[
            Working(letters("world = screen + camera", INKS), lines),
            Code(TO_WORLD, {"mouse": scene.mouse, "camera": camera}, readings(scene, view)[0]),
            note(
                "A screen is made of tiny dots called pixels. They are counted from (0, 0) in the "
                f"top left corner, so y grows downward. This window is {WIDTH} pixels wide and "
                f"{HEIGHT} high, so its last pixel is ({WIDTH - 1}, {HEIGHT - 1})."
            ),
        ],
        in_view=WORLD,
    )


def drawing(scene: Scene, view: View) -> Figure:
    camera, (x, y) = scene.camera, scene.drawn_at
    lines = [
        line(
            axis,
            "{} − {} = {}",
            show(world, Ink.D),
            show(scrolled, Ink.DZ),
            show(on_screen, Ink.PLAYER),
            step=CONVERT,
        )
        for axis, world, scrolled, on_screen in zip("xy", scene.player, camera, (x, y), strict=True)
    ]
    where = "inside" if 0 <= x < WIDTH and 0 <= y < HEIGHT else "outside"
    return Figure(
        "Where do I draw the knight?",
        "Keep every position in world numbers, and do all of your maths with those. Only when you "
        "draw something, take the camera away. Drag the camera, or the knight.",
        marks=[
            Token(scene.player, "knight", Ink.PLAYER, grip=Grip("Knight", ("player",))),
            *window(scene),
            *arrows(
                camera,
                scene.player,
                placed("screen", (x, y), Ink.PLAYER, step=CONVERT),
                placed("world", scene.player, Ink.D),
            ),
        ],
        panel=[
            Working(
                letters("screen = world − camera", INKS),
                lines,
                Verdict(f"The knight's centre is {where} the window.", Ink.PLAYER),
            ),
            Code(TO_SCREEN, {"player": scene.player, "camera": camera}, readings(scene, view)[1]),
            note(
                "When the camera moves one way, everything on the screen slides the other way. But "
                "nothing moves in the world, so no distance or direction changes."
            ),
        ],
        in_view=WORLD,
    )


def a_rect(scene: Scene, view: View) -> Figure:
    corner, size, center = scene.corner, scene.size, moved(ORIGIN, scene.center)
    lines = [
        line(
            axis,
            "{} + {} ÷ 2 = {}",
            show(start, Ink.PLAYER),
            show(side, ink),
            show(middle, Ink.GOOD),
            step=CENTER,
        )
        for axis, start, side, middle, ink in zip(
            "xy", corner, size, scene.center, LEG_INKS, strict=False
        )
    ]
    _, across, far, down = box = box_corners(corner, *size)
    return Figure(
        "Where is the middle of my sprite?",
        "A sprite is a picture in a game. pygame keeps it in a box called a Rect, whose x and y "
        "are its top left corner, and not its middle. Drag either corner.",
        marks=[
            point_knob("corner", corner, Ink.PLAYER),
            Knob(far, Ink.MUTED, grip=Grip("size", ("size",), Offset(corner))),
            GameWindow(box_corners(ORIGIN, WIDTH * 0.75, HEIGHT * 0.75)),
            Area(box, Ink.MUTED, dashed=True),
            Token(center, "knight", Ink.PLAYER, width=min(size) * 0.9, ghost=True),
            Segment(down, far, Ink.DX, label=label("width", size.x, Ink.DX)),
            Segment(across, far, Ink.DY, label=label("height", size.y, Ink.DY)),
            Knob(center, Ink.GOOD, label=placed("centre", scene.center, Ink.GOOD), step=CENTER),
        ],
        panel=[
            Working(
                letters("centre = corner + size ÷ 2", {"centre": Ink.GOOD, "corner": Ink.PLAYER}),
                lines,
            ),
            Code(CENTER_OF, {"rect": (*corner, *size)}, readings(scene, view)[2]),
            note(
                "Measure distances from the centre, and aim from the centre. If you work out the "
                "aim from the corner, but fire from the centre or the gun, the shot can miss."
            ),
        ],
    )


def readings(scene: Scene, view: View) -> list[Reading]:
    return [
        read("world", "Mouse", sum_of, scene.mouse, scene.camera),
        read("screen", "Knight", displacement, scene.camera, scene.player),
        read("center", "Rect", sum_of, scene.corner, scene.size, 0.5),
    ]


def window(scene: Scene) -> list[Mark]:
    return [
        character("camera", "camera", scene.camera, "camera"),
        GameWindow(box_corners(scene.camera, WIDTH, HEIGHT)),
        *(Token(at, "tree", Ink.MUTED, width=64, framed=False) for at in TREES),
    ]


def arrows(camera: Vec2, at: Spot, on_screen: Phrase, in_world: Phrase) -> list[Mark]:
    return [
        Segment(ORIGIN, camera, Ink.DZ, arrow=True),
        Segment(camera, at, Ink.PLAYER, label=on_screen, arrow=True),
        Segment(ORIGIN, at, Ink.D, label=in_world, arrow=True),
    ]


CHALLENGES = [
    Prediction(
        "world-x",
        "The mouse is at x = 150 on the screen, and the camera is at x = 400. What is the "
        "mouse's x in the world?",
        hint="The window starts 400 pixels into the world, and the mouse is 150 further on.",
        start=Scene(Vec2(400, 100), Vec2(150, 300)),
        answer=lambda s: s.pointed_at[0],
        slips={
            "That is its place on the screen. Add the camera.": lambda s: s.mouse.x,
            "That takes the camera away, which is for drawing. Add it.": lambda s: (
                s.mouse.x - s.camera.x
            ),
        },
    ),
    Goal(
        "centred",
        f"The window is {WIDTH} pixels wide and {HEIGHT} high. Move the camera so that the knight "
        "is drawn in its very middle.",
        hint="The middle of the window is (300, 200). Take that away from the knight's position.",
        start=Scene(camera=Vec2(50, 100), player=Vec2(700, 450)),
        tab="draw",
        moves=("camera",),
        met=lambda s: s.drawn_at == (WIDTH / 2, HEIGHT / 2),
    ),
]

PRACTICE = [
    Practice[Scene](
        lambda s: saying(
            "The mouse is at {} on the screen, and the camera is at {}. What is the mouse's x in "
            "the world?",
            s.mouse,
            s.camera,
        ),
        deal=lambda dice: Scene(
            Vec2(dice.whole(1, 9), dice.whole(1, 6)) * 50,
            Vec2(dice.whole(2, 11), dice.whole(1, 7)) * 50,
        ),
        answer=lambda s: s.pointed_at[0],
        slips={
            "That takes the camera away, which is for drawing. Add it.": lambda s: (
                s.mouse.x - s.camera.x
            ),
            "That is its y.": lambda s: s.pointed_at[1],
        },
        hint="Add the camera's x to the mouse's x.",
        levels=(1,),
    ),
    Practice[Scene](
        lambda s: saying(
            "The knight is at {} in the world, and the camera is at {}. At which x is the knight "
            "drawn on the screen?",
            s.player,
            s.camera,
        ),
        id="drawn",
        deal=lambda dice: Scene(
            camera := Vec2(dice.signed(1, 8), dice.whole(1, 6)) * 50,
            player=camera
            + Vec2(dice.signed(3, 11), dice.whole(3, 7)) * 50
            + (dice.whole(1, 49) * (dice.level - 2), 0),
        ),
        answer=lambda s: s.drawn_at[0],
        slips={
            "That adds the camera, which is for the mouse. Take it away.": lambda s: (
                s.player.x + s.camera.x
            ),
            "That is the wrong way round. Take the camera away from the knight.": lambda s: (
                -s.drawn_at[0]
            ),
        },
        hint="Take the camera's x away from the knight's x.",
        tab="draw",
        levels=(2, 3),
    ),
]

LESSON = Lesson(
    "screen",
    "Screen",
    group=WHICH_WAY,
    blurb="Pixels, the mouse and a camera",
    opening=Scene(),
    tabs=[
        Tab(the_mouse, "mouse", "The mouse"),
        Tab(drawing, "draw", "Drawing"),
        Tab(a_rect, "rect", "A Rect"),
    ],
    readings=readings,
    challenges=CHALLENGES,
    practice=PRACTICE,
    y_axis="down",
)
