"""The Arena, worked with mouse and keys."""

import pygame
import pytest
from pygame.event import Event

from demo.lessons.arena.scene import Scene
from tests.driver import App, button, key_events, motion


@pytest.fixture
def app():
    return App()


def test_a_drag_keeps_its_grab_offset_snaps_and_is_one_undo(app):
    (x, y), (to_x, to_y) = app.pixel((6, 2)), app.pixel((8.3, 4))
    app.drag((x + 15, y), (to_x + 15, to_y))
    assert app.scene.player.position == (8, 4)
    app.press("Ctrl+Z")
    assert app.scene == Scene()
    app.press("Ctrl+Shift+Z")
    assert app.scene.player.position == (8, 4)


def test_a_click_selects_without_snapping(app):
    app.click(app.pixel((6, -2.5)))
    app.click(app.pixel((9, -1)))
    assert app.scene == Scene()
    assert "Can Brute hit the player?" in app.text


@pytest.mark.parametrize("key", ["Right", "Down", "PageDown"])
def test_a_clicker_that_turns_the_page_ends_the_drag(app, key):
    app.press("V", "F5")  # from the last tab, the next click leaves the Arena
    arena = app.session.page
    app.hold(app.pixel(app.scene.player.position), app.pixel((8, 3)))
    app.press(key)
    untouched = app.scene
    app.send(motion((300, 300), held=True))
    assert app.session.page is not arena and app.scene == untouched
    assert arena.scene.player.position == (8, 3)


def test_escape_cancels_a_drag_and_leaves_no_undo(app):
    app.hold(app.pixel((2, 5)), app.pixel((0, 0)))
    assert app.scene.enemies[0].position == (0, 0)
    app.press("Esc", "Esc")
    assert (app.scene, app.session.page.past, app.window.is_open) == (Scene(), [], True)


@pytest.mark.parametrize("ending", [Event(pygame.WINDOWFOCUSLOST), motion((1, 1), held=False)])
def test_a_lost_release_ends_the_drag(app, ending):
    app.hold(app.pixel((2, 5)), app.pixel((1, 5)))
    app.send(ending)
    app.send(motion(app.pixel((9, 9)), held=True))
    assert app.scene.enemies[0].position == (1, 5)


def test_any_rim_resizes_its_range(app):
    app.press("G")
    app.drag(app.pixel((12, 4)), app.pixel((12, 5.5)))
    assert app.scene.enemies[2].range == 1.5


def test_stacked_tokens_can_each_be_picked(app):
    app.drag(app.pixel((2, 5)), app.pixel((6, 2)))
    archer = next(h for h in app.screen.canvas.handles if h.grip.name == "Archer" and not h.is_rim)
    x, y = archer.at[0], archer.at[1] - archer.radius + 2  # the part that shows round the player
    app.drag((x, y), (x + 2 * app.session.viewport.scale, y))
    app.drag(app.pixel((6, 2)), app.pixel((6, 0)))
    assert (app.scene.enemies[0].position, app.scene.player.position) == ((8, 2), (6, 0))


def test_squared_mode_takes_the_root_out_of_everything_but_aiming(app):
    assert "3 square roots" in app.text
    app.press("S")
    for shown in ("d² = 25", "d² = 18", "d² = 61", "r² = 20.25", "skips the square root"):
        assert shown in app.text
    assert "sqrt" not in app.text and "4.24" not in app.text
    assert "exactly on the edge" in app.text
    app.press("V")
    assert "(4, −3) ÷ √25 = (0.8, −0.6)" in app.text
    app.press("V", "M")
    assert "d ≈ 4.24" in app.text


def test_the_keyboard_alone_moves_types_renames_adds_and_removes(app):
    app.press("Right", "Up")
    assert app.scene.player.position == (7, 3)
    app.press("Tab", "Down")
    assert app.scene.player.range == 3.5
    app.press("Tab", "Enter")
    app.type("−3")
    app.press("Tab")
    app.type("2,5")
    app.press("Shift+Tab", "Shift+Tab")
    app.type("Élodie q")
    app.press("Enter")
    assert (app.scene.enemies[0].name, app.scene.enemies[0].position) == ("Élodie q", (-3, 2.5))
    app.press("N", "N")
    assert [enemy.name for enemy in app.scene.enemies[3:]] == ["Enemy", "Enemy 2"]
    app.press(*["Delete"] * 6)
    assert app.scene.enemies == () and "no enemy to remove" in app.text
    app.press("Home")
    assert app.scene == Scene()


@pytest.mark.parametrize(
    ("tabs", "typed", "why"),
    [
        (0, "abc", "must be a number"),
        (0, "nan", "must be a number"),
        (0, "1,000", "either 1000 or 1"),
        (0, "2e6", "1,000,000 or less"),
        (2, "-1", "0 or more"),
        (5, "brute", "is taken"),
    ],
)
def test_a_bad_entry_says_why_and_keeps_the_old_value(app, tabs, typed, why):
    app.click(app.pixel((2, 5)), times=2)
    app.press(*["Tab"] * tabs)
    app.type(typed)
    app.press("Enter")
    assert why in app.text and app.scene == Scene()


def test_y_down_mirrors_the_picture_and_keeps_the_numbers(app):
    assert app.pixel((2, 5))[1] < app.pixel((6, 2))[1]
    app.press("Y")
    assert app.pixel((2, 5))[1] > app.pixel((6, 2))[1] and app.scene == Scene()
    app.press("Up")
    assert app.scene.player.position == (6, 1)


def test_zoom_holds_the_point_under_the_pointer_and_fit_comes_back(app):
    at, before = app.pixel((12, 7)), app.pixel((0, 0))
    app.send(motion(at), Event(pygame.MOUSEWHEEL, y=3))
    assert app.pixel((12, 7)) == pytest.approx(at, abs=1) and app.pixel((0, 0)) != before
    app.press("F")
    app.drag((30, 700), (80, 690))
    assert app.pixel((0, 0)) == (before[0] + 50, before[1] - 10)


def test_a_double_click_adds_an_enemy_there_up_to_the_limit(app):
    app.click(app.pixel((-2, -1)), times=2)
    assert app.scene.enemies[-1].position == (-2, -1)
    app.send(*(event for _ in range(97) for event in key_events("N")))
    assert len(app.scene.enemies) == 100 and "at most 100" in app.text


def test_wheel_buttons_do_not_click(app):
    app.send(Event(pygame.MOUSEBUTTONDOWN, pos=app.pixel((9, -1)), button=4))
    assert app.session.page.document.selected == 0
    app.send(button(pygame.MOUSEBUTTONDOWN, app.pixel((9, -1))))
    assert app.session.page.document.selected == 1


def test_an_idle_window_does_not_repaint(app, monkeypatch):
    app.send(motion((30, 700)))
    painted = []
    monkeypatch.setattr(pygame.display, "update", painted.append)
    app.send(motion((31, 700)), seconds=1)
    assert not painted
    app.press("S")
    assert painted


def test_labels_hold_still_during_a_drag(app):
    app.press("G", "G")
    x, y = app.pixel((6, 2))
    app.send(motion((x, y)), button(pygame.MOUSEBUTTONDOWN, (x, y)))
    places, jumps = {}, 0
    for dx in range(3, 90):
        app.send(motion((x + dx, y + dx // 3), held=True))
        for label, box in app.screen.canvas.labels:
            was = places.get(label.key, box.center)
            jumps += abs(was[0] - box.center[0]) + abs(was[1] - box.center[1]) > 30
            places[label.key] = box.center
    assert len(places) == 11 and jumps <= 3


def test_a_scene_typed_in_screen_pixels_shows_why_an_attack_could_miss():
    app = App()
    for keys, values in ((["Y"], ["640", "360"]), (["Tab"] * 3, ["760", "270", "150"])):
        app.press(*keys, "Enter")
        for value in values:
            app.type(value)
            app.press("Tab")
        app.press("Enter")
    assert "150 ≤ 150" in app.text and "< would miss" in app.text
    app.press("Left")
    assert "In range" in app.text and "< would miss" not in app.text
