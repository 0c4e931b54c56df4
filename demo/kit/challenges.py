"""The two kinds of challenge. An id is stored with users' progress, so it never changes."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Generic

from demo.kit.fields import Path, S
from mathcore.for_the_app import Amount


@dataclass(frozen=True)
class Challenge(Generic[S]):
    id: str
    prompt: str
    _: KW_ONLY
    hint: str
    start: S
    # The id of the tab that it is tried on, if that is not the first.
    tab: str = ""


@dataclass(frozen=True, kw_only=True)
class Goal(Challenge[S]):
    """A challenge met by dragging. Only what ``moves`` names can be changed."""

    moves: Path
    met: Callable[[S], bool]


@dataclass(frozen=True, kw_only=True)
class Prediction(Challenge[S]):
    """A challenge met by typing a number."""

    answer: Callable[[S], Amount]
    # What to say to each typical wrong answer.
    slips: Mapping[str, Callable[[S], Amount]]
