"""One colour a quantity. A theme says what each looks like."""

from enum import StrEnum, auto


class Ink(StrEnum):
    TEXT = auto()
    MUTED = auto()
    DX = auto()
    DY = auto()
    DZ = auto()
    D = auto()
    PLAYER = auto()
    ENEMY = auto()
    GOOD = auto()


LEG_INKS = (Ink.DX, Ink.DY, Ink.DZ)
