"""Vectors: tuples of 2 or 3 finite numbers that add, subtract and scale."""

from collections.abc import Iterable, Iterator
from operator import add, sub
from typing import Protocol, Self

from mathcore.checks import UndefinedError, answer, finite


class Point(Protocol):
    """Any sequence of 2 or 3 numbers: a tuple, a list, a ``pygame.Vector2``, a ``Vec``."""

    def __len__(self) -> int: ...

    def __iter__(self) -> Iterator[float]: ...


class Vec(tuple[float, ...]):
    """What ``Vec2`` and ``Vec3`` share. Being a tuple, it goes wherever pygame takes a point.

    >>> (Vec2(1, 2) + (2, 2)) * 2
    Vec2(6.0, 8.0)
    """

    __slots__ = ()

    @property
    def x(self) -> float:
        return self[0]

    @property
    def y(self) -> float:
        return self[1]

    def __add__(self, other: Point) -> Self:  # type: ignore[override]
        return self._like(map(add, *as_pair(self, other)))

    def __radd__(self, other: Point) -> Self:
        return self + other

    def __sub__(self, other: Point) -> Self:
        return self._like(map(sub, *as_pair(self, other)))

    def __rsub__(self, other: Point) -> Self:
        return -self + other

    def __neg__(self) -> Self:
        return self._like([-part for part in self])

    def __mul__(self, factor: float) -> Self:  # type: ignore[override]
        factor = finite(factor, "the factor")
        return self._like([part * factor for part in self])

    def __rmul__(self, factor: float) -> Self:  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float) -> Self:
        divisor = finite(divisor, "the divisor")
        if divisor == 0:
            raise UndefinedError("a vector cannot be divided by 0")
        return self._like([part / divisor for part in self])

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(self)}"

    def __getnewargs__(self) -> tuple[float, ...]:
        return tuple(self)

    def _like(self, parts: Iterable[float]) -> Self:
        return tuple.__new__(type(self), map(answer, parts))


class Vec2(Vec):
    """A point or vector in the plane."""

    __slots__ = ()

    def __new__(cls, x: float, y: float) -> Self:
        return tuple.__new__(cls, (finite(x, "x"), finite(y, "y")))


class Vec3(Vec):
    """A point or vector in space."""

    __slots__ = ()

    def __new__(cls, x: float, y: float, z: float) -> Self:
        return tuple.__new__(cls, (finite(x, "x"), finite(y, "y"), finite(z, "z")))

    @property
    def z(self) -> float:
        return self[2]


def as_vector(v: Point) -> Vec:
    """Any point as a checked ``Vec2`` or ``Vec3``."""
    if isinstance(v, Vec):
        return v
    if len(v) == 2:
        return Vec2(*v)
    if len(v) == 3:
        return Vec3(*v)
    raise ValueError(f"a point or vector needs 2 or 3 numbers, got {len(v)}")


def as_pair(a: Point, b: Point) -> tuple[Vec, Vec]:
    """Two points, checked to be both 2D or both 3D."""
    a, b = as_vector(a), as_vector(b)
    if len(a) != len(b):
        raise ValueError(f"cannot mix a {len(a)}D point with a {len(b)}D one")
    return a, b


def as_flat(v: Point) -> Vec:
    """A vector, checked to be 2D."""
    if len(v) != 2:
        raise ValueError(f"this needs a 2D vector, got {len(v)} numbers")
    return as_vector(v)
