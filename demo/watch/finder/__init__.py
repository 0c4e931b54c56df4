"""Working out who is who: by how things move first, and by the source and their names second."""

from typing import Any

from demo.watch.actors import Actors
from demo.watch.finder.camera import choose_camera, steered_camera
from demo.watch.finder.enemies import Case, as_one_group, choose_enemies
from demo.watch.finder.evidence import Evidence
from demo.watch.finder.player import choose_player, following_the_keys, likeliest
from demo.watch.finder.ranges import enemies_range, players_range
from demo.watch.finder.shots import choose_shots
from demo.watch.finder.survey import Sighting
from demo.watch.hints import Hints
from demo.watch.places import XY
from demo.watch.roles import Role

_MOST_KINDS_OF_SHOT = 4


class Finder:
    def __init__(self, given: Actors, hints: Hints) -> None:
        self.given = self.actors = given
        # Whether the player has been seen to follow the keys.
        self.is_sure = False
        self.is_a_tower = self.follows_the_mouse = False
        # Whether the player's position is in the window, while the world scrolls past it.
        self.is_pinned = False
        # The expressions of the player's own range, and of each group of shots.
        self.reach = ""
        self.shots: list[str] = []
        # Other things that might have been chosen.
        self.other_players: list[str] = []
        self.other_enemies: list[str] = []
        self._seen = Evidence(hints)
        self._case, self._has_a_group_of_shots = Case.ONLY_A_NAME, False
        self._chosen_owner = ""

    def look(
        self, now: dict[str, Sighting], player: XY | None, keys: XY | None, mouse: XY | None
    ) -> None:
        """The keys are those held since the last look, or None if they have changed."""
        self._seen.add(now, player, keys, mouse)

    def take_as_the_player(self, expression: str, owner: str, role: Role | None) -> None:
        self.given, self._chosen_owner = self.given._replace(player=expression), owner
        self.is_a_tower = role is Role.TOWER

    def choose(self, names: dict[str, Any], window: XY) -> Actors:
        given, known, seen = self.given, self.actors, self._seen
        player = given.player or self._player(window) or known.player
        if player != known.player:
            seen.forget_the_player()
            self._case, self.is_pinned = Case.ONLY_A_NAME, False
        self.actors = known._replace(player=player, enemies=given.enemies or known.enemies)
        owner = self._chosen_owner or player
        if sighting := seen.latest.get(player):
            owner, self.is_a_tower = sighting.owner, seen.role(player) is Role.TOWER
            self.follows_the_mouse = seen.records[player].follows_the_mouse and not self.is_sure
        self.reach = players_range(names, owner, is_a_tower=self.is_a_tower)
        self._note_shots(names)
        if at := seen.player_at:
            camera = given.camera or self._camera(at, window)
            enemies = given.enemies or self._enemies(at, camera, names)
            reach = given.range or enemies_range(names, enemies, against_towers=self.is_a_tower)
            self.actors = Actors(player, enemies, reach, camera)
        return self.actors

    def _player(self, window: XY) -> str:
        seen = self._seen
        found = following_the_keys(seen)
        self.is_sure = self.is_sure or bool(found)
        if not found and not (self.is_sure and self.actors.player in seen.latest):
            found = likeliest(seen)
        if not found:
            return ""
        player, self.other_players = choose_player(seen, found, window)
        return player

    def _camera(self, at: XY, window: XY) -> str:
        seen, player = self._seen, self.actors.player
        if player in seen.records and not seen.records[player].has_moved:
            scroll, moves_the_world = steered_camera(seen)
            if scroll:
                self.is_pinned = not moves_the_world
                return scroll if self.is_pinned else ""
        elif player in seen.records:
            self.is_pinned = False
        return choose_camera(seen, player, at, window) or self.actors.camera

    def _enemies(self, at: XY, camera: str, names: dict[str, Any]) -> str:
        choice = choose_enemies(self._seen, self.actors.player, at, camera, self.is_a_tower)
        self.other_enemies = choice.passed_over
        # Between two waves there is nobody in the group, and it is still the right one.
        if not choice.chosen or choice.case < self._case:
            return self.actors.enemies
        self._case = choice.case
        return as_one_group(self._seen.latest, choice.chosen, names)

    def _note_shots(self, names: dict[str, Any]) -> None:
        for text in choose_shots(self._seen):
            is_a_group = self._seen.latest[text].is_group
            if is_a_group and not self._has_a_group_of_shots:
                self.shots, self._has_a_group_of_shots = [], True
            whole = as_one_group(self._seen.latest, [text], names)
            if is_a_group == self._has_a_group_of_shots and whole not in self.shots:
                self.shots = [*self.shots, whole][-_MOST_KINDS_OF_SHOT:]
