"""What is said about who is who: in the terminal once, and on the overlay while it is so."""

from collections.abc import Callable

from demo.watch.live.follower import Follower

# A thing may be made some time after the game starts.
_FRAMES_OF_PATIENCE, _FRAMES_BETWEEN_REMARKS, _FRAMES_OF_ADVICE = 120, 15, 480


class Remarks:
    def __init__(self, follower: Follower, tell: Callable[[str], None]) -> None:
        self._follower, self._tell = follower, tell
        self._told: set[str] = set()
        self._frames_with_no_enemies = 0

    def end_frame(self, *, is_playing: bool) -> None:
        follower, lookout = self._follower, self._follower.lookout
        self._frames_with_no_enemies += is_playing and not lookout.actors.enemies
        if lookout.frames % _FRAMES_BETWEEN_REMARKS:
            return
        for text, trouble in self._troubles().values():
            self._tell_once(f'"{text}" has not worked in the game so far ({trouble}).')
        finder = lookout.finder
        if follower.now and finder.given == follower.given:
            others = ", ".join([*finder.other_players, *finder.other_enemies][:4])
            more = f" Other things that you could name: {others}." if others else ""
            self._tell_once(f"Watching with {lookout.actors.as_options}.", more)

    @property
    def standing(self) -> str:
        """It names no expression."""
        actors = self._follower.lookout.actors
        if option := next(iter(self._troubles()), ""):
            return f"What you gave as the {option} has not been found in the game yet."
        if not actors.player:
            return "Move your player, or press F5 and click it."
        waited = self._frames_with_no_enemies - _FRAMES_OF_PATIENCE
        if not actors.enemies and 0 < waited < _FRAMES_OF_ADVICE:
            return "To choose an enemy, press F5 and click it."
        return ""

    def _troubles(self) -> dict[str, tuple[str, str]]:
        lookout = self._follower.lookout
        troubles = lookout.reader.troubles if lookout.frames > _FRAMES_OF_PATIENCE else {}
        return {
            option: (text, troubles[text])
            for option, text in self._follower.given._asdict().items()
            if text in troubles and text in lookout.actors
        }

    def _tell_once(self, remark: str, more: str = "") -> None:
        if remark not in self._told:
            self._told.add(remark)
            self._tell(remark + more)
