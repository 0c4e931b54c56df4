"""The pages, in order. A lesson says what to show; every number in it comes from ``mathcore``."""

from typing import Any

from demo.kit.lesson import Lesson
from demo.lessons import (
    angles,
    arcs,
    arena,
    bugs,
    collision,
    cross,
    direction,
    distance,
    dot,
    length,
    lerp,
    pythagoras,
    space,
    speed,
    squared,
    swarm,
    turns,
)

LESSONS: tuple[Lesson[Any], ...] = (
    arena.LESSON,
    pythagoras.LESSON,
    distance.LESSON,
    length.LESSON,
    squared.LESSON,
    direction.LESSON,
    angles.LESSON,
    collision.LESSON,
    dot.LESSON,
    turns.LESSON,
    lerp.LESSON,
    speed.LESSON,
    arcs.LESSON,
    space.LESSON,
    cross.LESSON,
    swarm.LESSON,
    *bugs.PAGES,
)
