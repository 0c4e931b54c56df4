"""The pages, in order. A lesson says what to show; every number in it comes from ``mathcore``."""

from typing import Any

from demo.lessons import arena
from demo.model.lesson import Lesson

LESSONS: tuple[Lesson[Any], ...] = (arena.LESSON,)
