"""Naming a key press, such as "Ctrl+Z", the same way on every system and keyboard layout."""

import sys

import pygame
from pygame.event import Event

KEY_NAMES = {
    pygame.K_LEFT: "Left", pygame.K_RIGHT: "Right", pygame.K_UP: "Up", pygame.K_DOWN: "Down",
    pygame.K_RETURN: "Enter", pygame.K_KP_ENTER: "Enter", pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab", pygame.K_SPACE: "Space", pygame.K_HOME: "Home", pygame.K_END: "End",
    pygame.K_DELETE: "Delete", pygame.K_BACKSPACE: "Backspace", pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown", pygame.K_F1: "F1", pygame.K_F2: "F2", pygame.K_F3: "F3",
    pygame.K_F5: "F5", pygame.K_F10: "F10", pygame.K_F11: "F11", pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
}  # fmt: skip

_ASCII_SIGNS = range(ord("!"), ord("~") + 1)
_FIRST_NON_LATIN, _FIRST_UNPRINTED_KEY = 0x250, 1 << 30
# Greek and Hebrew layouts have these where Q would be.
_IN_PLACE_OF_Q = (ord(";"), ord("/"))


def key_name(event: Event) -> str:
    """The name is empty for a key that is not meant for the app, such as Alt+D."""
    typed, letter = getattr(event, "unicode", ""), _letter(event)
    typed = typed if typed.isprintable() else ""
    command = pygame.KMOD_GUI if sys.platform == "darwin" else 0
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE | pygame.KMOD_GUI) & ~command:
        # AltGr counts as Alt, and some layouts need it to type ? or +.
        is_alt_gr = event.mod & (pygame.KMOD_RALT | pygame.KMOD_MODE)
        return typed if is_alt_gr and not typed.isalnum() and typed != " " else ""
    control, shift = event.mod & (pygame.KMOD_CTRL | command), event.mod & pygame.KMOD_SHIFT
    if event.key in KEY_NAMES:
        name = KEY_NAMES[event.key]
        shift = shift and name in ("Tab", "Left", "Right", "Up", "Down", "Home", "End")
    elif letter and (control or not _types_something_else(event.key, typed)):
        name, shift = letter, shift and control
    else:  # punctuation moves about between layouts
        name, shift = typed or (chr(event.key) if event.key in _ASCII_SIGNS else ""), False
    return name and ("Ctrl+" if control else "") + ("Shift+" if shift else "") + name


def _letter(event: Event) -> str:
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key).upper()
    # A layout with no Latin letters goes by where the key is.
    is_foreign = _FIRST_NON_LATIN <= event.key < _FIRST_UNPRINTED_KEY or (
        event.scancode == pygame.KSCAN_Q and event.key in _IN_PLACE_OF_Q
    )
    if is_foreign and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return chr(ord("A") + event.scancode - pygame.KSCAN_A)
    return ""


def _types_something_else(key: int, typed: str) -> bool:
    """X11 may not report that AltGr is held. The only sign is then that Q types @, say."""
    return pygame.K_a <= key <= pygame.K_z and typed in set("@€#{}[]\\|~<>&$£")
