"""Screens, trackpads, keyboards and clipboards that are not like the developer's."""

import sys

import pygame
import pytest
from PIL import Image, ImageChops, ImageFilter
from pygame.event import Event

from demo.kit.blocks import OpenLesson
from demo.render.output.painter.sprites import art_sprite
from demo.state.actions import Command
from demo.state.shortcuts import LISTINGS
from demo.window.key_names import key_name
from tests.driver import IDS, App, key_events, motion


def at_scale(scale, monkeypatch, name="arena"):
    """Below 1 it is a small window on an ordinary screen. Above, the screen is a dense one."""
    monkeypatch.setenv("HYPOTENUSE_DISPLAY_SCALE", str(max(1, scale)))
    return App(name, size=(round(960 * scale), round(600 * scale)))


def unlike(a, b):
    """How many pixels differ, once the last pixel's rounding is blurred away."""
    a, b = (
        each.convert("L").resize((480, 300), Image.Resampling.BOX).filter(ImageFilter.BoxBlur(1))
        for each in (a, b)
    )
    return sum(ImageChops.difference(a, b).histogram()[48:])


@pytest.mark.parametrize("name", ["arena", "pythagoras", "space", "swarm"])
def test_the_whole_picture_scales(name, monkeypatch):
    usual = at_scale(1, monkeypatch, name).picture()
    for scale in (0.7, 1.5, 2):
        assert unlike(usual, at_scale(scale, monkeypatch, name).picture()) < 100
    cropped = usual.crop((0, 0, 900, 600))
    assert unlike(usual, cropped) > 1000


@pytest.mark.parametrize("scale", [0.7, 1.5, 2])
def test_the_mouse_and_the_dialogs_follow_the_scale(scale, monkeypatch):
    app = at_scale(scale, monkeypatch)
    assert app.window.stage.scale == pytest.approx(scale)
    app.drag(app.pixel((6, 2)), app.pixel((8, 4)))
    app.click_control(Command.SQUARED)
    assert app.scene.player.position == (8, 4) and "d² = 37" in app.text
    app.press("L")
    app.click_control(OpenLesson("length"))
    assert app.session.page.lesson.id == "length"


def test_a_dense_screen_gives_way_where_the_layout_would_not_fit(monkeypatch):
    monkeypatch.setenv("HYPOTENUSE_DISPLAY_SCALE", "2")
    assert App(size=(1440, 1000)).screen.size == (960, 667)


@pytest.mark.parametrize("size", [(1, 1), (90, 700), (700, 45)])
def test_a_tiny_window_is_painted(size):
    for name in IDS[::5]:
        assert App(name, size).picture().getpixel((0, 0)) == (0xF8, 0xFA, 0xFC)


@pytest.mark.parametrize("size", [18, 34, 90])
def test_art_is_centred_and_fills_its_square(size):
    drawn = art_sprite("icon", size, (0, 0, 255), (255, 255, 255)).get_bounding_rect(128)
    assert drawn.center == (size / 2, size / 2) and size * 0.9 < drawn.width <= size


def test_a_trackpad_zooms_by_what_sdl_has_added_up():
    def zoomed(**wheel):
        app = App()
        app.send(motion((400, 400)), Event(pygame.MOUSEWHEEL, **wheel))
        return app.session.viewport.scale

    assert zoomed(y=1, precise_y=0.05) == zoomed(y=1, precise_y=1.0) > zoomed(y=0, precise_y=0)


CTRL, ALT, ALT_GR = pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_RALT | pygame.KMOD_LCTRL


@pytest.mark.parametrize(
    ("key", "place", "mod", "typed", "name"),
    [
        ("q", pygame.KSCAN_Q, ALT_GR, "@", "@"),  # German, on Windows
        ("q", pygame.KSCAN_Q, pygame.KMOD_MODE, "", ""),
        ("q", pygame.KSCAN_Q, 0, "@", "@"),  # German, on X11
        ("s", pygame.KSCAN_S, ALT_GR, "ś", ""),  # Polish
        ("w", pygame.KSCAN_W, ALT_GR, "?", "?"),  # Brazilian
        ("d", pygame.KSCAN_D, ALT, "d", ""),
        (" ", pygame.KSCAN_SPACE, ALT, " ", ""),
        ("d", pygame.KSCAN_D, pygame.KMOD_LGUI, "d", "Ctrl+D" if sys.platform == "darwin" else ""),
        (";", pygame.KSCAN_Q, 0, ";", "Q"),  # Greek
        (";", pygame.KSCAN_Q, CTRL, "", "Ctrl+Q"),
        ("σ", pygame.KSCAN_S, 0, "σ", "S"),
        ("я", pygame.KSCAN_Z, CTRL | pygame.KMOD_LSHIFT, "", "Ctrl+Shift+Z"),  # Russian
        ("a", pygame.KSCAN_Q, 0, "a", "A"),  # French
        (",", pygame.KSCAN_M, pygame.KMOD_LSHIFT, "?", "?"),
        (";", pygame.KSCAN_Z, CTRL, "", "Ctrl+;"),  # Dvorak
    ],
)
def test_keys_on_other_layouts(key, place, mod, typed, name):
    assert (
        key_name(Event(pygame.KEYDOWN, key=ord(key), scancode=place, mod=mod, unicode=typed))
        == name
    )


def test_an_input_method_types_with_no_key_press():
    app = App()
    app.send(key_events("F2")[0], Event(pygame.TEXTINPUT, text="弓兵"))
    assert app.session.entry.text == "弓兵"


def test_the_letter_that_opens_a_text_box_does_not_type_into_it_even_when_held():
    app = App("pythagoras")
    down, text, up = key_events("K")
    app.send(down, text, down, text, up, Event(pygame.TEXTINPUT, text="１５"))
    assert app.session.entry.text == "１５"


def test_macos_is_offered_keys_that_it_does_not_keep_for_itself(monkeypatch):
    app = App()
    monkeypatch.setattr(sys, "platform", "darwin")
    app.press("F1")
    assert LISTINGS[Command.FULLSCREEN].shortcut == "Cmd+Shift+F" and "Cmd+Up" in app.text
    assert (
        key_name(Event(pygame.KEYDOWN, key=pygame.K_UP, scancode=0, mod=pygame.KMOD_LGUI))
        == "Ctrl+Up"
    )
