"""Which way arrows and arcs go on the screen, read from the finished shapes."""

import math
import random
from dataclasses import replace

import pygame
import pytest

from demo.kit.inks import Ink
from demo.lessons.arena.scene import Enemy, Player, Scene
from demo.render.fonts import Font, text_width
from demo.render.output.painter import Painter, to_surface
from demo.render.output.painter.changes import PaintedPane
from demo.render.output.svg import to_svg
from demo.render.scaling import scaled_pane
from demo.render.shapes import (
    Art,
    Circle,
    Disc,
    Head,
    Pane,
    Rect,
    Sprite,
    Stroke,
    Text,
    Wash,
    one_by_one,
)
from demo.render.theme import THEMES
from demo.render.wrapping import wrap_plain
from demo.state.camera import Box
from mathcore import Vec2
from tests.driver import IDS, App
from tests.monkey import random_events
from tests.pages import changed, laid_out, opened, session_of

INKS = THEMES["light"].inks
both_ways = pytest.mark.parametrize(("y_axis", "flip"), [("up", 1), ("down", -1)])


def canvas_of(document):
    session = session_of(document)
    return one_by_one(laid_out(session, (1280, 800)).panes[0].shapes), session.viewport


def degrees_on_screen(start, end):
    """Counter-clockwise from the right, as the eye sees it."""
    return math.degrees(math.atan2(start[1] - end[1], end[0] - start[0]))


def heads(shapes, ink):
    found = [
        shape.points for shape in shapes if isinstance(shape, Head) and shape.color == INKS[ink]
    ]
    return [degrees_on_screen(((b[0] + c[0]) / 2, (b[1] + c[1]) / 2), tip) for tip, b, c in found]


@both_ways
@pytest.mark.parametrize(
    ("name", "ink", "expected"),
    [
        # From (2, 5), (9, −1) and (12, 7) toward (6, 2), and back toward the first.
        ("arena", Ink.ENEMY, [-36.87, 135, -140.19]),
        ("arena", Ink.PLAYER, [143.13]),
        ("length", Ink.D, [53.13]),
        ("direction", Ink.PLAYER, [36.87]),
        ("dot", Ink.D, [36.87]),
        ("dot", Ink.ENEMY, [0]),
        ("turns", Ink.PLAYER, [14.04]),
        ("turns", Ink.D, [104.04]),
    ],
)
def test_arrows(name, ink, expected, y_axis, flip):
    shapes, _ = canvas_of(opened(name, y_axis=y_axis))
    assert heads(shapes, ink) == pytest.approx([flip * each for each in expected], abs=0.01)


@both_ways
@pytest.mark.parametrize(
    ("name", "values", "start", "middle", "end"),
    [
        ("angles", {"first": 30, "second": 150}, 30, 90, 150),
        ("angles", {"first": 10, "second": -50}, 10, -20, -50),
        ("arcs", {"angle": 120}, -90, -30, 30),
    ],
)
def test_arcs(name, values, start, middle, end, y_axis, flip):
    shapes, _ = canvas_of(changed(name, values, y_axis=y_axis))
    center, *rim = next(s.points for s in shapes if isinstance(s, Wash) and len(s.points) > 5)
    seen = [degrees_on_screen(center, point) for point in (rim[0], rim[len(rim) // 2], rim[-1])]
    assert seen == pytest.approx([flip * start, flip * middle, flip * end], abs=4)


def test_a_range_is_as_large_as_it_says_and_solid_only_when_someone_is_in_it():
    shapes, viewport = canvas_of(opened("arena"))
    rings = {
        round(shape.radius / viewport.scale, 6): (viewport.unproject(shape.center), not shape.dash)
        for shape in shapes
        if isinstance(shape, Circle) and shape.radius > 40
    }
    expected = {4.5: ((6, 2), True), 5: ((2, 5), True), 2: ((9, -1), False), 3: ((12, 7), False)}
    assert rings == {r: (pytest.approx(at), solid) for r, (at, solid) in expected.items()}


def ring_of_enemies(count):
    spots = [Vec2(9, 0), Vec2(0, 8), *(Vec2(i - 20, -12) for i in range(count - 2))]
    enemies = tuple(Enemy(f"Imp{i}", at, 1) for i, at in enumerate(spots))
    return Scene(Player(Vec2(0, 0)), enemies)


@pytest.mark.parametrize(
    ("count", "named", "darts"), [(5, 5, 0), (6, 2, 0), (12, 2, 0), (13, 2, 11)]
)
def test_a_crowd_is_shown_in_less_detail(count, named, darts):
    shapes, _ = canvas_of(opened("arena", scene=ring_of_enemies(count)))
    assert sum(isinstance(s, Text) and s.text.startswith("Imp") for s in shapes) == named
    assert sum(isinstance(s, Art) and s.name == "dart" for s in shapes) == darts


@both_ways
def test_a_crowds_darts_point_at_the_player(y_axis, flip):
    shapes, _ = canvas_of(opened("arena", scene=ring_of_enemies(40), y_axis=y_axis))
    darts = [s for s in shapes if isinstance(s, Art) and s.name == "dart"]
    # Art turns clockwise. From (−12, −12) the player is up and to the right, and from (0, −12) up.
    assert [darts[8].turn, darts[20].turn] == pytest.approx([-45 * flip, -90 * flip], abs=3)


@pytest.mark.parametrize("scale", [1, 1.5])
def test_a_crowd_painted_as_copies_is_the_same_as_one_painted_shape_by_shape(scale):
    screen = laid_out(session_of(opened("arena", scene=ring_of_enemies(40))), (960, 600))
    as_copies, size = screen.panes[0], (round(960 * scale), round(600 * scale))
    singly = as_copies._replace(shapes=one_by_one(as_copies.shapes))
    assert len(singly.shapes) > len(as_copies.shapes) + 100
    # Rings become stamps once they have been painted twice.
    panes = (singly, singly, singly, as_copies)
    pictures = [to_surface([scaled_pane(pane, scale)], size) for pane in panes][-2:]
    assert len({pygame.image.tobytes(each, "RGB") for each in pictures}) == 1
    assert to_svg([as_copies], size, "") == to_svg([singly], size, "")


def test_no_one_in_a_crowd_is_drawn_over_the_caption():
    shapes, _ = canvas_of(opened("arena", scene=ring_of_enemies(40)))
    caption = next(i for i, s in enumerate(shapes) if isinstance(s, Text) and "to scale" in s.text)
    assert not any(
        isinstance(shape, Sprite | Art) and shape.name in ("imp", "dart")
        for shape in shapes[caption:]
    )


def test_a_crowd_follows_a_move_and_a_new_name():
    scene = ring_of_enemies(40)
    for last in (
        Enemy("Imp39", Vec2(17, -12), 1),
        Enemy("Imp39", Vec2(3, -9), 1),
        Enemy("Imp Z", Vec2(3, -9), 1),
    ):
        session = session_of(opened("arena", scene=scene))
        session.page.fit()
        session.page.adjust(scene=replace(scene, enemies=(*scene.enemies[:-1], last)))
        canvas = laid_out(session, (1280, 800)).canvas
        at, handle = session.viewport.project(last.position), canvas.handles[-1]
        assert (handle.grip.name, handle.at) == (last.name, at)
        assert at in [s.center for s in one_by_one(canvas.pane.shapes) if isinstance(s, Sprite)]


@pytest.mark.parametrize("fits", ["It was given reach", "It was given reach ="])
def test_a_sentence_keeps_a_name_and_its_value_on_one_line(fits):
    font = Font(16)
    lines = wrap_plain("It was given reach = 250.", font, text_width(fits, font) + 1)
    assert lines == ["It was given", "reach = 250."]


def test_a_wrapped_line_of_working_keeps_its_equals_signs_in_line():
    app = App(size=(1100, 800))
    app.session.page.adjust(scene=Scene(Player(Vec2(7.92, 1.15))))
    app.window.stage.touch()
    runs = [s for s in app.screen.panes[1].shapes if isinstance(s, Text) and "=" in s.text]
    signs = [
        (run.baseline, round(run.x + text_width(run.text.partition("=")[0], run.font)))
        for run in runs
        if run.font == runs[0].font and run.baseline > runs[0].baseline
    ]
    first_of_each_row = dict(reversed(signs))
    # Across, up, square, the two rows of add, and root.
    assert len(first_of_each_row) == 6 and len(set(first_of_each_row.values())) == 1


@pytest.mark.parametrize("name", IDS[:6])
def test_painting_only_what_changed_gives_the_whole_picture(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    app, rng = App(name, size=(960, 600)), random.Random(name)
    for _ in range(25):
        app.send(*random_events(app, rng))
        if app.window.stage.scale == 1 and not app.session.dialog:
            screen, surface = app.screen, app.window.display.surface
            for pane in screen.panes[1:]:
                parts = (
                    each.subsurface(pane.box) for each in (surface, to_surface([pane], screen.size))
                )
                assert len({pygame.image.tobytes(part, "RGB") for part in parts}) == 1


@pytest.mark.parametrize("scale", [0.7, 1, 1.5, 2])
def test_numbers_that_grow_and_shrink_leave_nothing_behind_at_any_scale(scale):
    app, painter = App(size=(960, 600)), Painter()
    kept, fresh = (pygame.Surface((round(960 * scale), round(600 * scale)), 0, 32) for _ in "ab")
    for x in (6, -1234.5678, 0, 2):
        player = replace(app.scene.player, position=Vec2(x, 2))
        app.session.page.adjust(scene=replace(app.scene, player=player))
        app.window.stage.touch()
        painter.paint(kept, app.screen.panes[1:], scale=scale)
        Painter().paint(fresh, app.screen.panes[1:], scale=scale)
        assert len({pygame.image.tobytes(each, "RGB") for each in (kept, fresh)}) == 1


@pytest.mark.parametrize("keys", [[], ["L"], ["K"], ["Space"]])
def test_laying_out_changes_nothing(keys):
    app = App()
    app.press(*keys)
    session = app.session
    (session.dialog or session.page).scroll = 1e6

    def everything():
        return [dict(vars(each)) for each in (session, session.page, session.dialog or session)]

    before = everything()
    laid_out(session, session.size)
    assert everything() == before


def sprites_in(shapes, name):
    return [shape for shape in shapes if isinstance(shape, Sprite) and shape.name == name]


@both_ways
@pytest.mark.parametrize(
    ("name", "values", "art", "degrees"),
    [
        ("length", {}, "ship", 53),
        ("direction", {}, "bow", 37),
        ("angles", {}, "turret-gun", 60),
        ("dot", {"guard.facing": 120}, "guard", 120),
        ("arcs", {"angle": 120}, "hilt", 30),
    ],
)
def test_what_the_question_names_faces_the_right_way(name, values, art, degrees, y_axis, flip):
    shapes, _ = canvas_of(changed(name, values, y_axis=y_axis))
    assert {sprite.turn for sprite in sprites_in(shapes, art)} == {-flip * degrees % 360}


def test_the_wrong_ship_is_mirrored_and_the_right_one_faces_the_enemy():
    shapes, _ = canvas_of(opened("bug-y-down"))
    assert [ship.turn for ship in sprites_in(shapes, "ship")] == [45, 315]


def test_a_shot_is_drawn_as_far_along_as_it_has_flown():
    shapes, viewport = canvas_of(changed("speed", {"frame": 75}))
    assert viewport.unproject(sprites_in(shapes, "shot")[0].center) == pytest.approx((5, 4))


def test_things_on_one_spot_stay_on_it():
    shapes, viewport = canvas_of(changed("arena", {"enemies.0.position": (6, 2)}))
    (knight,), (archer,) = (sprites_in(shapes, art) for art in ("knight", "archer"))
    assert knight.center == archer.center == viewport.project((6, 2)) and archer.size > knight.size


def test_a_triangle_goes_along_x_first_and_then_along_y():
    shapes, viewport = canvas_of(opened("distance"))
    legs = [
        [round(part, 6) for point in shape.points for part in viewport.unproject(point)]
        for ink in (Ink.DX, Ink.DY)
        for shape in shapes
        if isinstance(shape, Stroke) and shape.color == INKS[ink]
    ]
    assert legs == [[2, 1, 7, 1], [7, 1, 7, 4]]


@both_ways
def test_the_grids_numbers_are_where_they_say(y_axis, flip):
    shapes, viewport = canvas_of(opened("distance", y_axis=y_axis))
    numbers = [s for s in shapes if isinstance(s, Text) and s.text.lstrip("−").isdigit()]
    places = [
        (int(s.text.replace("−", "-")), viewport.unproject((s.x, s.baseline))) for s in numbers
    ]
    assert len(places) > 10 and all(sorted(map(round, at)) == sorted([0, n]) for n, at in places)


def test_the_players_ring_is_dashed_while_nobody_is_in_it():
    shapes, _ = canvas_of(changed("arena", {"player.range": 4}))
    ring = next(shape for shape in shapes if isinstance(shape, Circle) and shape.radius > 40)
    assert ring.dash


def test_more_than_a_full_turn_keeps_the_whole_circle_shaded():
    shapes, _ = canvas_of(changed("angles", {"second": 450}))
    assert any(isinstance(shape, Disc) and shape.color == INKS[Ink.D] for shape in shapes)


def panel_of(document):
    return laid_out(session_of(document), (1280, 800)).panes[1].shapes


def test_the_lower_number_line_places_each_enemy_by_its_square():
    scene = changed("squared/order", {"player.range": 2.5, "enemies.1.position": (6, 8)})
    upper, lower = zip(*(s.points for s in panel_of(scene) if isinstance(s, Stroke)), strict=True)
    # The first three links are at 2.5, 5 and 10.
    steps = [(row[2][0] - row[1][0]) / (row[1][0] - row[0][0]) for row in (upper, lower)]
    assert steps == pytest.approx([2, 4])
    assert abs(upper[2][0] - lower[2][0]) < 30  # the furthest is near the end of both lines


def test_the_table_marks_the_selected_row():
    names = [s for s in panel_of(opened("arena", selected=1)) if isinstance(s, Text)]
    assert [s.text for s in names if s.text in ("Archer", "Brute") and s.font.bold] == ["Brute"]


def test_a_shape_that_comes_or_goes_does_not_repaint_those_after_it():
    box, painted = Box(0, 0, 400, 2000), PaintedPane()
    rows = [Rect(Box(10, 50 * row, 100, 20), (0, 0, 0)) for row in range(30)]
    assert painted.parts_to_paint(Pane(box, rows)) == [Pane(box, rows)]
    # Row 3 is at y = 150, and a box is given 4 pixels to spare on each side.
    around_it = Box(6, 146, 108, 28)
    assert painted.parts_to_paint(Pane(box, rows[:3] + rows[4:])) == [Pane(around_it, [])]
    assert painted.parts_to_paint(Pane(box, rows)) == [Pane(around_it, [rows[3]])]
    assert painted.parts_to_paint(Pane(box, rows)) == []


def test_any_run_of_changes_to_overlapping_shapes_leaves_the_right_picture():
    rng, box, painter = random.Random(1), Box(0, 0, 60, 400), Painter()
    tiles = [Rect(Box(rng.randrange(40), rng.randrange(380), 20, 20), (n, 0, 0)) for n in range(40)]
    kept, shown = pygame.Surface((60, 400), 0, 32), tiles[:20]
    for _ in range(200):
        start = rng.randint(0, len(shown))
        replaced = slice(start, start + rng.choice([0, 1, 2, 15]))
        shown[replaced] = rng.choices(tiles, k=rng.choice([0, 1, 2, 15]))
        pane = Pane(box, [Rect(box, (255, 255, 255)), *shown])
        painter.paint(kept, [pane])
        fresh = to_surface([pane], (60, 400))
        assert pygame.image.tobytes(kept, "RGB") == pygame.image.tobytes(fresh, "RGB")
