"""The Arena's canvas."""

from functools import cache

from demo.kit import *
from demo.lessons.arena.scene import Scene, shown_distance
from mathcore import direction, normalize_or_zero
from mathcore.for_the_app import Survey


def picture(scene: Scene, checks: Survey, view: View) -> list[Mark]:
    player = scene.player
    you = token("Player", player.position, Ink.PLAYER, "player", "position", radius=player.range)
    hot = any(checks.hit_by_origin)
    marks: list[Mark] = [you, range_ring(you, player.range, "player", "range", hot=hot, view=view)]
    for shot in scene.play.shots if scene.play else ():
        ink = Ink.PLAYER if shot.fired_by == "player" else Ink.ENEMY
        marks.append(Token(shot.position, "shot", ink, minor=True, step=VERDICT))
    return [*marks, crowd(scene, checks, view)] if scene.enemies else marks


def crowd(scene: Scene, checks: Survey, view: View) -> Crowd:
    here = scene.player.position
    members = [
        Member(e.name, e.position, e.range, hot, normalize_or_zero(here - e.position))
        for e, hot in zip(scene.enemies, checks.hits_origin, strict=True)
    ]

    @cache
    def detail(index: int) -> list[Mark]:
        length = shown_distance(scene, index, checks, view)
        caption = distance_label(scene.sides(index), rooted=view.rooted, shown=length)
        draw = selected_enemy if index == view.selected else other_enemy
        return draw(scene, index, members[index], caption, view)

    noticed = view.selected, view.hovered, scene.nearest().value
    featured = frozenset(index for index in range(len(members)) if index in noticed)
    return Crowd(members, ("enemies",), detail=detail, featured=featured)


def selected_enemy(
    scene: Scene, index: int, enemy: Member, length: Phrase, view: View
) -> list[Mark]:
    here, at, sides, path = scene.player.position, enemy.at, scene.sides(index), ("enemies", index)
    body = token(enemy.name, at, Ink.ENEMY, *path, "position", radius=enemy.radius, selected=True)
    marks: list[Mark] = [
        body,
        range_ring(body, enemy.radius, *path, "range", hot=enemy.hot, view=view),
    ]
    if at != here:
        marks += [Aim(at, enemy.aim, Ink.ENEMY), Aim(here, direction(here, at), Ink.PLAYER)]
    labels = [*leg_labels(sides), length]
    return [*marks, Triangle(here, at, labels=labels, areas=area_labels(sides))]


def other_enemy(scene: Scene, index: int, enemy: Member, length: Phrase, view: View) -> list[Mark]:
    here, at, path = scene.player.position, enemy.at, ("enemies", index)
    grip = Grip(enemy.name, (*path, "range"), Outward(at))
    return [
        token(enemy.name, at, Ink.ENEMY, *path, "position", radius=enemy.radius),
        Ring(at, enemy.radius, Ink.ENEMY, hot=enemy.hot, grip=grip),
        *([Aim(at, enemy.aim, Ink.ENEMY)] if at != here else []),
        Triangle(here, at, labels=[None, None, length], bold=False),
    ]
