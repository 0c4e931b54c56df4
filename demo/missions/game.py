"""The whole game, as a scene. Its rules are the very file that a learner takes home."""

import runpy
from collections.abc import Iterator, Mapping
from types import SimpleNamespace
from typing import Any

import pygame

from demo.files.assets import ASSETS
from demo.kit.inks import Ink
from demo.kit.marks import Area, Mark, Ring, Segment, Sword, Triangle
from demo.kit.phrases import words
from demo.kit.status import Status
from demo.missions.kit.field import HEIGHT, WIDTH, Knight, cone, pair, sprite, way_of
from demo.missions.messages import Pad
from demo.missions.mission import Function, Picture
from mathcore import distance, normalize_or_zero

_FENCE = Area([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)], Ink.MUTED, dashed=True)
_MOST_TRIANGLES = 4
_COMPASS_FROM, _COMPASS_TO = 26, 58
_SECONDS_OF_A_SWING, _BLINKS_A_SECOND = 0.25, 10
_HOW_TO_START = "Press an arrow key to start."


def play_the_game(knight: Knight, functions: Mapping[str, Function]) -> Iterator[Picture]:
    """Only the knight's controls and its clock are used: the rules do their own walking."""
    rules = SimpleNamespace(**runpy.run_path(str(ASSETS / "game" / "rules.py")))
    game = rules.Game(SimpleNamespace(**functions))
    while not (any(knight.pad.keys) or knight.pad.is_swinging):
        status = Status("", game.hearts, None, f"Survive {rules.WAVES} waves", _HOW_TO_START)
        yield Picture(_marks(game, rules, knight.pad), status)
    wave, began = 0, 0.0
    while True:
        pad = knight.pad
        aim = pad.mouse and pygame.Vector2(pad.mouse)
        game.update(pygame.Vector2(pad.keys), aim, pad.is_swinging, knight.dt)
        if game.wave != wave:
            wave, began = game.wave, knight.seconds
        yield Picture(_marks(game, rules, pad), _status(game, rules, knight.seconds - began))


def _status(game: Any, rules: Any, seconds_into_wave: float) -> Status:
    text = f"Score {game.score}    Wave {game.wave} of {rules.WAVES}"
    if game.is_over:
        advice = f"You scored {game.score}. Press Enter to play again."
        return Status(
            text,
            game.hearts,
            None,
            "You won!" if game.hearts else "Game over",
            advice,
            is_over=True,
        )
    if game.treasure:
        text += f"    Treasure: {game.compass()[1]:.0f} away"
    return Status(text, game.hearts, None, f"Wave {game.wave}" * (seconds_into_wave < 1.2))


def _marks(game: Any, rules: Any, pad: Pad) -> list[Mark]:
    you, here = pair(game.player.position), game.enemies_here()
    marks: list[Mark] = [_FENCE]
    for guard in (enemy for enemy in here if enemy.kind == "guard"):
        view = pair(guard.position), guard.angle, rules.GUARD_REACH, rules.GUARD_HALF_ANGLE
        marks.append(cone(*view, is_alert=game.sees_player(guard)))
    if game.treasure and not game.is_over:
        step, how_far = game.compass()
        way = normalize_or_zero(step)
        marks.append(Segment(you + way * _COMPASS_FROM, you + way * _COMPASS_TO, Ink.D, arrow=True))
        marks += [_sprite_of(game.treasure)] if how_far < rules.TREASURE_SHOWS else []
    if game.sword.flash > 0:
        tip = you + way_of(360 * game.sword.flash / _SECONDS_OF_A_SWING) * rules.SWORD_REACH
        marks += [Ring(you, rules.SWORD_REACH, Ink.PLAYER, hot=True), Sword(you, tip)]
    if pad.shows_triangles:
        marks += _triangles(you, [pair(enemy.position) for enemy in here])
    things = [game.turret, *game.coins, *game.enemies, game.player, *game.shots, *game.sparks]
    return [*marks, *map(_sprite_of, things)]


def _sprite_of(thing: Any) -> Mark:
    radius = 13 if "shot" in thing.kind else thing.radius
    is_flashing = thing.flash > 0 and (
        thing.kind != "knight" or int(thing.flash * _BLINKS_A_SECOND) % 2 == 1
    )
    at = pair(thing.position)
    return sprite(thing.kind, at, radius, thing.angle, hurt=is_flashing, ghost=thing.arriving > 0)


def _triangles(you: Any, enemies: list[Any]) -> Iterator[Mark]:
    nearest_first = sorted(enemies, key=lambda enemy: distance(you, enemy))
    for index, enemy in enumerate(nearest_first[:_MOST_TRIANGLES]):
        d = words(f"d ≈ {distance(you, enemy):.0f}", Ink.D)
        yield Triangle(you, enemy, labels=[None, None, None if index else d], bold=not index)
