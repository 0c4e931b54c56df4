"""Vectors: tuples of 2 or 3 finite numbers that add, subtract and scale."""

from collections.abc import Iterable, Iterator
from math import isfinite
from numbers import Number
from operator import add, sub
from typing import Protocol, Self

from mathcore.careful.checks import answer, finite
from mathcore.careful.ordinary import NOT_ORDINARY, PLAIN
from mathcore.errors import UndefinedError

# make(Vec2, (x, y)) skips the checks, for floats that are already known to be good. Where a result
# has "+ 0.0" in it, that turns the -0.0 of floats into a plain 0.0.
make = tuple.__new__


class Point(Protocol):
    """Any sequence of 2 or 3 numbers: a tuple, a list, a ``pygame.Vector2``, a ``Vec``."""

    def __len__(self) -> int: ...

    def __iter__(self) -> Iterator[float]: ...


class Vec(tuple[float, ...]):
    """What ``Vec2`` and ``Vec3`` share. Like any tuple, a vector cannot be changed in place.

    >>> (Vec2(1, 2) + (2, 2)) * 2
    Vec2(6.0, 8.0)
    """

    __slots__ = ()

    # A NumPy number times a vector is then a vector. An array times a vector is still an array.
    __array_priority__ = -1

    @property
    def x(self) -> float:
        return self[0]

    @property
    def y(self) -> float:
        return self[1]

    def __setattr__(self, name: str, value: object) -> None:
        if name in ("x", "y", "z"):
            step = "(1, 0)" if len(self) == 2 else "(1, 0, 0)"
            raise AttributeError(
                f"one part of a vector cannot be changed alone. To add 1 to x, write v += {step}"
            )
        super().__setattr__(name, value)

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
        return make(type(self), map(answer, parts))


class Vec2(Vec):
    """A point or vector in the plane. Anything unusual is left to ``Vec``, which checks it."""

    __slots__ = ()

    def __new__(cls, x: float, y: float) -> Self:
        if type(x) is float is type(y) and isfinite(x + y):
            return make(cls, (x, y))
        return make(cls, (finite(x, "x"), finite(y, "y")))

    def __add__(self, other: Point) -> Self:  # type: ignore[override]
        try:
            dx, dy = other
            x, y = self[0] + dx + 0.0, self[1] + dy + 0.0
            if type(x + y) is float and isfinite(x + y):
                return make(type(self), (x, y))
        except NOT_ORDINARY:
            pass
        return super().__add__(other)

    def __sub__(self, other: Point) -> Self:
        try:
            dx, dy = other
            x, y = self[0] - dx + 0.0, self[1] - dy + 0.0
            if type(x + y) is float and isfinite(x + y):
                return make(type(self), (x, y))
        except NOT_ORDINARY:
            pass
        return super().__sub__(other)

    def __mul__(self, factor: float) -> Self:  # type: ignore[override]
        try:
            if type(factor) in PLAIN:
                x, y = self[0] * factor + 0.0, self[1] * factor + 0.0
                if isfinite(x + y):
                    return make(type(self), (x, y))
        except NOT_ORDINARY:
            pass
        return super().__mul__(factor)

    def __truediv__(self, divisor: float) -> Self:
        try:
            if type(divisor) in PLAIN:
                x, y = self[0] / divisor + 0.0, self[1] / divisor + 0.0
                if isfinite(x + y + divisor):
                    return make(type(self), (x, y))
        except NOT_ORDINARY:
            pass
        return super().__truediv__(divisor)


class Vec3(Vec):
    """A point or vector in space."""

    __slots__ = ()

    def __new__(cls, x: float, y: float, z: float) -> Self:
        return make(cls, (finite(x, "x"), finite(y, "y"), finite(z, "z")))

    @property
    def z(self) -> float:
        return self[2]


def as_vector(v: Point) -> Vec:
    """Any point as a checked ``Vec2`` or ``Vec3``."""
    if isinstance(v, Vec):
        return v
    size = _size_of(v)
    if size == 2:
        return Vec2(*v)
    if size == 3:
        return Vec3(*v)
    raise ValueError(f"a point or vector needs 2 or 3 numbers, got {size}")


def as_pair(a: Point, b: Point) -> tuple[Vec, Vec]:
    """Two points, checked to be both 2D or both 3D."""
    a, b = as_vector(a), as_vector(b)
    if len(a) != len(b):
        raise ValueError(f"cannot mix a {len(a)}D point with a {len(b)}D one")
    return a, b


def as_flat(v: Point) -> Vec:
    """A vector, checked to be 2D."""
    if _size_of(v) != 2:
        raise ValueError(f"this needs a 2D vector, got {len(v)} numbers")
    return as_vector(v)


def _size_of(v: Point) -> int:
    try:
        return len(v)
    except TypeError:
        given = f"the single number {v}" if isinstance(v, Number) else f"a {type(v).__name__}"
        raise TypeError(f"write a point or vector as (x, y), such as (3, 4); got {given}") from None
