"""Named results. A reading can only be made from ``mathcore``, never from a bare number."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any


@dataclass(frozen=True)
class Reading:
    """Worked out on first use: most are wanted only by ``explain``."""

    name: str
    of: str
    _source: Callable[[], Any]

    @cached_property
    def _result(self) -> Any:
        return self._source()

    @cached_property
    def _outcome(self) -> tuple[Any, str]:
        try:
            return _as_floats(self._result), ""
        except ValueError as error:
            return None, str(error)
        except ZeroDivisionError as error:  # the bug lab's crash, as Python would report it
            return None, f"ZeroDivisionError: {error}"

    @property
    def value(self) -> Any:
        """None where the question has no answer."""
        return self._outcome[0]

    @property
    def reason(self) -> str:
        """Why there is no answer."""
        return self._outcome[1]

    def part(self, name: str, index: int) -> "Reading":
        """One component of a vector result."""
        return Reading(name, self.of, lambda: self._result[index])

    def counted(self) -> "Reading":
        """A list of indices, as how many there are."""
        return Reading(self.name, self.of, lambda: len(self._result))

    def naming(self, names: Sequence[str]) -> "Reading":
        """An index result, as the name that it points to."""
        return Reading(self.name, self.of, lambda: names[self._result])


def read(name: str, of: str, function: Callable[..., Any], *args: Any) -> Reading:
    """The result of a ``mathcore`` function."""
    _require_mathcore(function)
    return Reading(name, of, lambda: function(*args))


def read_field(name: str, of: str, record: object, field: str) -> Reading:
    """One field of a record of working that ``mathcore`` returned."""
    _require_mathcore(type(record))
    return Reading(name, of, lambda: getattr(record, field))


def _require_mathcore(source: Callable[..., Any]) -> None:
    if not source.__module__.startswith("mathcore."):
        raise TypeError(f"a reading must come from mathcore, not from {source!r}")


def _as_floats(value: Any) -> Any:
    if isinstance(value, Decimal):
        return float(value) + 0.0
    if type(value) is tuple:
        return tuple(map(_as_floats, value))
    return value
