"""What reading a game's source says about who is who. It travels to the game's process."""

from typing import NamedTuple


class Hints(NamedTuple):
    """Each set holds the names of variables and of classes."""

    # What the direction keys move.
    steered: frozenset[str] = frozenset()
    # What chasers head for, and what aims at the mouse.
    central: frozenset[str] = frozenset()
    chasers: frozenset[str] = frozenset()
    shots: frozenset[str] = frozenset()
    # Lists of points that are drawn as a polygon or a line.
    outlines: frozenset[str] = frozenset()
    # Pairs of variables that something is drawn at, whatever they are called.
    drawn_at: tuple[tuple[str, str], ...] = ()
    reads_direction_keys: bool = True
    aims_at_the_mouse: bool = False
    aims_at_others: bool = False


NO_HINTS = Hints()
