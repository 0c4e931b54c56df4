"""The pages, in order. A lesson says what to show; every number in it comes from ``mathcore``."""

from typing import Any

from demo.kit.lesson import Lesson
from demo.lessons import (
    angles,
    arcs,
    arena,
    bugs,
    chase,
    collision,
    cross,
    direction,
    distance,
    dot,
    lead,
    length,
    lerp,
    pythagoras,
    screen,
    space,
    speed,
    squared,
    swarm,
    trig,
    turns,
    walls,
)

LESSONS: tuple[Lesson[Any], ...] = (
    arena.LESSON,
    pythagoras.LESSON,
    distance.LESSON,
    length.LESSON,
    squared.LESSON,
    direction.LESSON,
    screen.LESSON,
    angles.LESSON,
    trig.LESSON,
    dot.LESSON,
    turns.LESSON,
    collision.LESSON,
    walls.LESSON,
    lerp.LESSON,
    speed.LESSON,
    chase.LESSON,
    lead.LESSON,
    arcs.LESSON,
    space.LESSON,
    cross.LESSON,
    swarm.LESSON,
    *bugs.PAGES,
)
