"""What particular lessons promise, worked in the window."""

import math

import pytest

from demo.kit.blocks import OpenLesson
from demo.kit.marks import Area, Token
from demo.state.actions import ExplainTerm, OpenTab
from mathcore import move_towards
from tests.driver import App


def handle(app, path):
    return next(h for h in app.screen.canvas.handles if h.grip.path == path and not h.is_rim)


def test_the_menu_opens_a_lesson_and_pages_keep_their_edits():
    app = App()
    app.press("Right", "S", "L")
    app.click_control(OpenLesson("squared"))
    assert app.session.page.document.mode == "squared"
    app.press("L", "Down", "Enter")
    assert app.session.page.lesson.id == "distance"
    app.press("L")
    app.click_control(OpenLesson("angles"))
    app.press("R")
    assert "makes no difference" in app.text
    app.do(OpenLesson("arena"))
    assert app.scene.player.position == (7, 2)


def test_a_ray_winds_past_a_half_turn():
    app = App("angles")
    for point in [(-5, 0), (0, -5)]:
        app.drag(handle(app, ("second",)).at, app.pixel(point))
    assert app.scene.second == 270 and "three quarters of a turn" in app.text


def test_the_rearranged_triangles_keep_their_shape_and_end_as_two_squares():
    app = App("pythagoras/proof")
    app.press("Space")
    app.wait(4)
    areas = [mark for mark in app.session.figure().marks if isinstance(mark, Area)]
    assert [area.label.text for area in areas if area.label] == ["a² = 9", "b² = 16"]
    for a, b, c in (area.corners for area in areas if len(area.corners) == 3):
        assert sorted(round(math.dist(*side), 9) for side in [(a, b), (b, c), (c, a)]) == [3, 4, 5]


def test_left_and_clockwise_follow_the_y_direction():
    app = App("turns")
    for turn, side in (("counter-clockwise", "right"), ("clockwise", "left")):
        assert f"a quarter turn {turn}" in app.text
        app.press("V")
        assert f"is on your {side}" in app.text
        app.press("V", "Y")


def test_the_bullet_arrives_when_predicted():
    app, position, frames = App("speed"), (1, 1), 0
    while position != (9, 7):
        position, frames = move_towards(position, (9, 7), 4 / 60), frames + 1
    app.press("Space")
    while app.session.playing:
        app.send(seconds=0.2)
    assert app.scene.frame == frames == 150 and "arrived after 2.5 s" in app.text
    shot = next(m for m in app.session.figure().marks if isinstance(m, Token) and m.art == "shot")
    assert shot.at == (9, 7)


def test_a_3d_point_moves_on_all_three_axes_from_any_side():
    app = App("space")
    before = app.pixel((3, 4, 6))
    app.drag((60, 650), (200, 680))
    assert app.pixel((3, 4, 6)) != before
    app.drag(app.pixel((1, 1, 0)), app.pixel((2, -1, 0)))
    assert app.scene.a == (2, -1, 0)
    lift, rise = handle(app, ("b", 2)).at, app.pixel((3, 4, 4))[1] - app.pixel((3, 4, 6))[1]
    app.drag(lift, (lift[0], lift[1] + rise))
    assert app.scene.b == (3, 4, 4)


def test_a_tab_is_saved_with_its_scene_and_changing_it_is_no_edit(tmp_path):
    app = App("dot")
    app.click_control(OpenTab("cone"))
    assert "Can the guard see you?" in app.text and not app.session.page.unsaved
    app.fill_in("Ctrl+S", tmp_path / "cone")
    assert "Can the guard see you?" in App.started(tmp_path / "cone.json").text


def test_a_term_gives_its_meaning_and_leads_to_its_page():
    app = App("dot")
    app.click_control(ExplainTerm("Unit vector"))
    assert "length is exactly 1" in app.text
    app.answer("Learn it in Direction →")
    assert app.session.page.lesson.id == "direction"


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        ("pyth", "pythagoras"),
        ("ZeroDivisionError: float division by zero", "bug-zero-vector"),
        ("ValueError: Can't normalize Vector of length Zero", "bug-zero-vector"),
        ("my enemy keeps shaking", "bug-jitter"),
        ("enemy vibrates when it reaches me", "bug-jitter"),
        ("mathcore.errors.UndefinedError", "bug-zero-vector"),
        ("why is my player faster on diagonals", "bug-diagonal"),
        ("bullet goes through", "bug-tunnelling"),
        ("field of view", "dot"),
        ("it runs faster on my friend's computer", "bug-frame-rate"),
        ("towers miss moving enemies", "lead"),
        ("enemies pile up", "collision"),
        ("aim is wrong when the screen scrolls", "bug-camera"),
        ("camera lags and never arrives", "bug-follow"),
        ("ball hits a corner it never touched", "walls"),
        ("angle_to", "trig"),
        ("TypeError: unsupported operand type(s) for ^: 'float' and 'int'", "bug-formula"),
        ("my enemy runs away from me", "bug-backwards"),
        ("sprite is 90 degrees off", "bug-wrong-angle"),
        ("image moves when I rotate it", "bug-wobble"),
        ("ball gets stuck in the paddle", "bug-sticky"),
    ],
)
def test_the_menu_finds_a_page_by_its_title_symptom_or_error(typed, page):
    app = App()
    app.fill_in("L", typed)
    assert app.session.page.lesson.id == page


def test_the_menu_says_when_nothing_matches_and_counts_only_what_is_solved():
    app = App()
    app.press("K", *["Right"] * 7, "Esc", "L")
    assert "1 of 3 solved" in app.text and "✓ 1 of" not in app.text
    app.type("zzz")
    assert "Nothing matches" in app.text


def test_dragging_the_camera_carries_the_mouse_and_the_mouse_stays_in_the_window():
    app = App("screen")
    app.drag(app.pixel((300, 250)), app.pixel((100, 50)))
    assert app.scene.mouse == (450, 100) and "world (550, 150)" in app.text
    app.drag(app.pixel((550, 150)), app.pixel((900, 250)))
    assert app.scene.mouse == (600, 200)


@pytest.mark.parametrize("opener", ["L", "Ctrl+O", "F2", "P"])
def test_a_click_puts_the_caret_in_any_box(opener):
    app = App("distance")
    app.press(opener)
    app.type("234")
    box = next(each.box for each in app.screen.controls if each.place_at)
    app.click(app.in_window((box.x + 4, box.center[1])))
    app.type("1")
    assert app.session.entry.text == "1234"
