"""Hiding a pause from the game's clocks, so that it never gets a huge dt."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Self
from weakref import WeakSet

import pygame

from demo.watch.lookout import wrap

real_seconds, _RealClock = time.perf_counter, pygame.time.Clock


class _PausableClock:
    """A class, as pygame's is, so that a game can name it as a type or build on it."""

    every: ClassVar[WeakSet["_PausableClock"]] = WeakSet()

    def __new__(cls, *args: Any, **keywords: Any) -> Self:
        clock = super().__new__(cls)
        vars(clock)["real"] = _RealClock()
        cls.every.add(clock)
        return clock

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)


class Clocks:
    def __init__(self) -> None:
        self._paused_seconds = 0.0

    def take_over(self) -> None:
        def less(units_a_second: int, kind: type) -> Callable[..., Any]:
            return lambda usual: usual() - kind(self._paused_seconds * units_a_second)

        for name in ("time", "perf_counter", "monotonic"):
            wrap(time, name, less(1, float))
            wrap(time, f"{name}_ns", less(10**9, int))
        wrap(pygame.time, "get_ticks", lambda usual: max(0, less(1000, int)(usual)))
        for module in (pygame, pygame.time):
            if hasattr(module, "Clock"):
                vars(module)["Clock"] = _PausableClock

    @contextmanager
    def stopped(self) -> Iterator[None]:
        began = real_seconds()
        yield
        self._paused_seconds += real_seconds() - began
        for clock in _PausableClock.every:
            clock.real.tick()

    def seconds(self) -> float:
        """The time as the game sees it."""
        return real_seconds() - self._paused_seconds
