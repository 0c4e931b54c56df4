"""How often the main loop runs."""

from types import SimpleNamespace

import pygame

from tests.driver import App, key_events, motion


def rates_asked_for(monkeypatch, events_by_turn):
    """Runs the loop, with half a second to each turn."""
    window, rates, waiting = App().window, [], list(events_by_turn)

    def tick(rate):
        rates.append(rate)
        return 500

    def next_events():
        window.is_open = len(waiting) > 1
        return waiting.pop(0)

    monkeypatch.setattr(pygame.time, "Clock", lambda: SimpleNamespace(tick=tick))
    monkeypatch.setattr(pygame.event, "get", next_events)
    window.run()
    return rates


def test_a_window_that_is_left_alone_rests_until_the_mouse_moves(monkeypatch):
    rates = rates_asked_for(monkeypatch, [*[[]] * 6, [motion((300, 300))], []])
    assert rates == [60, 60, 60, 60, 60, 30, 30, 60]


def test_a_game_that_is_playing_never_rests(monkeypatch):
    assert rates_asked_for(monkeypatch, [key_events("Space"), *[[]] * 7]) == [60] * 8
