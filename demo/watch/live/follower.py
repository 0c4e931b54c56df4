"""Following the player, the enemies and the shots from frame to frame."""

from collections.abc import Hashable

from demo.kit.marks import Mark
from demo.watch.hints import Hints
from demo.watch.live.choosing import Thing
from demo.watch.live.flights import Aiming, Flights
from demo.watch.live.marks import marks_for, shot_marks
from demo.watch.live.moment import Enemy, Moment
from demo.watch.live.strides import Strides
from demo.watch.lookout import Lookout
from demo.watch.places import XY
from mathcore import distance, in_range

_MOST_MARKED, _MOST_PACED, _MOST_SHOTS_OF_A_KIND = 20, 3, 40
# Searching costs time, so it is done often only while there is something to learn.
_FIRST_FRAMES, _OFTEN, _SOMETIMES, _SELDOM = 30, 3, 10, 30
_FRAMES_TO_FIRE, _MOST_LOOKS_FOR_A_SHOT, _FRAMES_TO_COME_BACK = 2, 40, 90
_THE_PLAYER = "player"
# In pixels. An enemy's position and the point that was clicked for it may be this far apart.
_SAME_ENEMY = 60


class Follower:
    def __init__(self, lookout: Lookout, hints: Hints) -> None:
        self.lookout, self.hints, self.given = lookout, hints, lookout.finder.given
        self.now: Moment | None = None
        # The one in full comes first.
        self.enemies: list[Enemy] = []
        self.flights = Flights()
        self._strides: dict[Hashable, Strides] = {}
        self._featured: Hashable = None
        self._mouse: XY = (0, 0)
        self._frames_since_a_trigger, self._looks_for_a_shot = _SELDOM, 0
        self._frames_without_a_player = 0

    def observe(self, keys: XY, mouse: XY, seconds: float, *, has_fired: bool) -> None:
        """The mouse is in the game's own units, from the window's corner."""
        lookout, finder = self.lookout, self.lookout.finder
        before, shots_before = lookout.actors, finder.shots
        self._frames_since_a_trigger = 0 if has_fired else self._frames_since_a_trigger + 1
        camera = self.now.camera if self.now else (0, 0)
        every = self._frames_between_looks(keys, mouse)
        lookout.search(keys, every=every, mouse=(mouse[0] + camera[0], mouse[1] + camera[1]))
        self._mouse = mouse
        if lookout.actors[:2] != before[:2]:
            self._strides = {}
        now = self._read(seconds)
        if not now:
            self._lose_the_player()
            return
        self._frames_without_a_player = 0
        paced = {_THE_PLAYER: now.player} | {e.key: e.at for e in self.enemies[:_MOST_PACED]}
        self._strides = {key: self._strides.get(key) or Strides() for key in paced}
        for key, at in paced.items():
            self._strides[key].add(at, seconds)
        is_fresh = finder.shots == shots_before or self._frames_since_a_trigger < _FRAMES_TO_FIRE
        self.flights.add(self._shots(), now, self._aiming(), saw_them_fired=is_fresh)

    def marks(self, *, rooted: bool, zoom: float) -> list[Mark]:
        if not self.now:
            return []
        keys = _THE_PLAYER, self.enemies[0].key if self.enemies else None
        player, enemy = (self._strides[key].pace if key in self._strides else None for key in keys)
        marks = marks_for(self.now, self.enemies, (player, enemy), rooted=rooted, zoom=zoom)
        return [*marks, *shot_marks(self.flights.shown, zoom)]

    def take_as_the_player(self, thing: Thing) -> None:
        self.lookout.finder.take_as_the_player(thing.alone, thing.owner, thing.role)
        self._strides.pop(_THE_PLAYER, None)
        self._choose_again()

    def take_as_an_enemy(self, thing: Thing) -> None:
        """Its kind replace the enemies that were guessed, and join any that were clicked."""
        finder = self.lookout.finder
        if not self._feature(thing.at, within=1):
            clicked = finder.given.enemies if finder.given.enemies != self.given.enemies else ""
            everyone = f"[*{clicked}, *{thing.with_its_kind}]" if clicked else thing.with_its_kind
            finder.given = finder.given._replace(enemies=everyone)
            self._strides = {}
            self._choose_again()
            self._feature(thing.at, within=_SAME_ENEMY)
        self._choose_again()

    def _feature(self, at: XY, within: float) -> bool:
        enemies = self.now.enemies if self.now else {}
        near = [key for key, spot in enemies.items() if in_range(spot, at, within)]
        self._featured = min(near, key=lambda key: distance(enemies[key], at), default=None)
        return bool(near)

    def _choose_again(self) -> None:
        self.lookout.choose()
        self._read(self.now.seconds if self.now else 0)

    def _frames_between_looks(self, keys: XY, mouse: XY) -> int:
        lookout, finder = self.lookout, self.lookout.finder
        may_have_fired = self._frames_since_a_trigger < _FRAMES_TO_FIRE and not finder.shots
        if may_have_fired and self._looks_for_a_shot < _MOST_LOOKS_FOR_A_SHOT:
            self._looks_for_a_shot += 1
            return 1
        is_settled = finder.is_sure or finder.given.player or finder.follows_the_mouse
        is_steering = any(keys) or (mouse != self._mouse and not self.hints.steered)
        if lookout.frames < _FIRST_FRAMES or (is_steering and not is_settled):
            return _OFTEN if any(keys) or lookout.frames < _FIRST_FRAMES else 2 * _OFTEN
        return _SELDOM if self.now and self.now.enemies else _SOMETIMES

    def _read(self, seconds: float) -> Moment | None:
        lookout, player = self.lookout, self.lookout.player()
        self.now, self.enemies = None, []
        if player:
            actors, reader, names = lookout.actors, lookout.reader, lookout.names
            x, y = camera = reader.camera(actors.camera, names)
            everyone = lookout.enemies()
            if lookout.finder.given.player != self.given.player:  # it may be one of their group
                everyone = {key: at for key, at in everyone.items() if at != player}
            self.now = now = Moment(
                (player[0] + x, player[1] + y) if lookout.finder.is_pinned else player,
                everyone,
                reader.ranges(actors.range, names),
                next(iter(reader.ranges(lookout.finder.reach, names)), None),
                camera,
                (self._mouse[0] + x, self._mouse[1] + y),
                seconds,
            )
            self.enemies = now.nearest(_MOST_MARKED)
            if self._featured in now.enemies:
                others = [each for each in self.enemies if each.key != self._featured]
                self.enemies = [now.enemy(self._featured), *others]
            else:
                self._featured = None
        return self.now

    def _lose_the_player(self) -> None:
        """One that was clicked may have been sold or destroyed, and then the search goes on."""
        self._strides, self.flights = {}, Flights()
        self._frames_without_a_player += 1
        if self._frames_without_a_player == _FRAMES_TO_COME_BACK:
            self.lookout.finder.take_as_the_player(self.given.player, "", None)

    def _shots(self) -> dict[Hashable, XY]:
        lookout = self.lookout
        if lookout.finder.is_pinned:  # they may be in the window or in the world
            return {}
        return {
            (kind, key): at
            for kind in lookout.finder.shots
            for key, at in lookout.reader.enemies(
                kind, lookout.names, _MOST_SHOTS_OF_A_KIND
            ).items()
        }

    def _aiming(self) -> Aiming:
        finder, hints = self.lookout.finder, self.hints
        at_the_mouse = hints.aims_at_the_mouse and not finder.follows_the_mouse
        return Aiming(at_the_mouse, hints.aims_at_others, finder.is_a_tower)
