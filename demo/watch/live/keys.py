"""The function keys, which work the overlay and never reach the game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pygame
from pygame.event import Event

from demo.watch.lookout import wrap
from demo.watch.places import XY

PAUSE, STEP, SWITCH, HIDE, OPEN = OURS = (
    pygame.K_F5,
    pygame.K_F6,
    pygame.K_F7,
    pygame.K_F8,
    pygame.K_F9,
)
_KEY_EVENTS = [pygame.KEYDOWN, pygame.KEYUP]
_CLICKS = [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]
_get_events, _get_pressed = pygame.event.get, pygame.key.get_pressed


class _WithoutOurs:
    def __init__(self, pressed: Any) -> None:
        self.pressed = pressed

    def __getitem__(self, key: int) -> bool:
        return key not in OURS and self.pressed[key]

    def __len__(self) -> int:
        return len(self.pressed)


class Keys:
    def __init__(self, on_input: Callable[[], None]) -> None:
        self._on_input = on_input
        self._pressed: list[int] = []
        self._held_back: list[Event] = []
        self._game_reads_events = self._is_clicking = self._has_fired = self._was_down = False

    def take_over(self) -> None:
        wrap(pygame.event, "get", self._many)
        for name in ("poll", "wait"):
            wrap(pygame.event, name, self._one)
        for name in ("get_pressed", "get_just_pressed", "get_just_released"):
            if hasattr(pygame.key, name):  # the last two are pygame-ce's
                wrap(pygame.key, name, self._state)

    def taken(self) -> list[int]:
        """Which of our keys have been pressed since the last call."""
        if not self._game_reads_events:  # some games only pump, and ask which keys are down
            self._hold_back(_get_events(_KEY_EVENTS, pump=False))
            self._hand_back()
        self._game_reads_events = False
        pressed, self._pressed = self._pressed, []
        return pressed

    def has_fired(self) -> bool:
        """Whether a mouse button or the space bar has gone down since the last call."""
        is_down = any(pygame.mouse.get_pressed()) or _get_pressed()[pygame.K_SPACE]
        has_fired = self._has_fired or (is_down and not self._was_down)
        self._has_fired, self._was_down = False, is_down
        return has_fired

    @contextmanager
    def in_a_pause(self) -> Iterator[None]:
        """The game's own events wait for it."""
        blocked = [kind for kind in (pygame.KEYDOWN, *_CLICKS) if pygame.event.get_blocked(kind)]
        was_visible = bool(pygame.mouse.set_visible(True))
        for kind in blocked:
            pygame.event.set_allowed(kind)
        try:
            yield
        finally:
            for kind in blocked:
                pygame.event.set_blocked(kind)
            pygame.mouse.set_visible(was_visible)
            self._hand_back()

    def taken_in_a_pause(self, *, takes_clicks: bool) -> tuple[list[int], list[XY]]:
        """Our keys, and the clicks, which the game never gets. Closing the window ends a pause."""
        clicks, events = [], []
        for event in _get_events():
            is_a_click = (
                takes_clicks and event.type in _CLICKS and event.button == pygame.BUTTON_LEFT
            )
            if is_a_click and event.type == pygame.MOUSEBUTTONDOWN:
                clicks.append(event.pos)
                self._is_clicking = True
            elif is_a_click and self._is_clicking:
                self._is_clicking = False
            else:
                events.append(event)
        self._hold_back(events)
        pressed, self._pressed = self._pressed, []
        is_closing = any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events)
        return [PAUSE] if is_closing else pressed, clicks

    def _hand_back(self) -> None:
        for event in self._held_back:
            pygame.event.post(event)
        self._held_back = []

    def _hold_back(self, events: list[Event]) -> None:
        for event in filter(self._is_the_games, events):
            # A timer that fires all through a pause counts once, and so does the mouse's path.
            if event.type >= pygame.USEREVENT or event.type == pygame.MOUSEMOTION:
                self._held_back = [each for each in self._held_back if each.type != event.type]
            self._held_back.append(event)

    def _is_the_games(self, event: Event) -> bool:
        is_ours = event.type in _KEY_EVENTS and getattr(event, "key", None) in OURS
        if is_ours and event.type == pygame.KEYDOWN:
            self._pressed.append(event.key)
        is_the_space_bar = (
            event.type == pygame.KEYDOWN and getattr(event, "key", 0) == pygame.K_SPACE
        )
        self._has_fired |= is_the_space_bar or event.type == pygame.MOUSEBUTTONDOWN
        return not is_ours

    def _many(self, usual: Callable[..., list[Event]], *args: Any, **keywords: Any) -> list[Event]:
        self._on_input()
        self._game_reads_events = self._game_reads_events or not (args or keywords)
        return list(filter(self._is_the_games, usual(*args, **keywords)))

    def _one(self, usual: Callable[..., Event], *args: Any, **keywords: Any) -> Event:
        self._on_input()
        self._game_reads_events = True
        while not self._is_the_games(event := usual(*args, **keywords)):
            pass
        return event

    def _state(self, usual: Callable[[], Any]) -> Any:
        self._on_input()
        pressed = usual()
        return _WithoutOurs(pressed) if any(pressed[key] for key in OURS) else pressed


def direction_held() -> XY:
    held = _get_pressed()
    right, left = held[pygame.K_RIGHT] or held[pygame.K_d], held[pygame.K_LEFT] or held[pygame.K_a]
    down, up = held[pygame.K_DOWN] or held[pygame.K_s], held[pygame.K_UP] or held[pygame.K_w]
    return right - left, down - up
