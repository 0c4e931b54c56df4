"""The Arena's working, table and code."""

from demo.kit import *
from demo.lessons.arena.battle import Battle
from demo.lessons.arena.scene import Enemy, Player, Scene, shown_distance
from mathcore import direction, displacement, distance, distance_squared, in_range, in_range_rooted
from mathcore.for_the_app import Survey, distance_steps, square

ON_THE_EDGE = "Exactly on the edge, <= hits but < would miss."


def panel(scene: Scene, checks: Survey, view: View) -> list[Block]:
    player, enemy, sides = scene.player, scene.enemies[view.selected], scene.sides(view.selected)
    roots = f"{checks.roots} square root{'' if checks.roots == 1 else 's'}"
    advice = "Press S for none." if view.rooted else "Aiming still needs a root."
    to_player = distance_steps(enemy.position, player.position)
    return [
        *([score(scene.play)] if scene.play else []),
        working(scene, view, hit=checks.hits_origin[view.selected]),
        aim_formula("Aim at the player: (player − enemy) ÷ d", to_player, view),
        table(scene, checks, view),
        note(f"These checks took {roots}. {advice}"),
        snippet(player, enemy, view),
        *([note(ON_THE_EDGE, step=VERDICT)] if sides.total == square(enemy.range) else []),
    ]


def score(play: Battle) -> Paragraph:
    text = f"Frame {play.frame}. Hits by you: {play.hits_dealt}. Hits on you: {play.hits_taken}."
    return Paragraph(words(text, step=VERDICT, hidden=f"Frame {play.frame}."))


def working(scene: Scene, view: View, *, hit: bool) -> Working:
    enemy, sides = scene.enemies[view.selected], scene.sides(view.selected)
    lines = [
        *leg_lines(scene.player.position, enemy.position, sides, view),
        *square_lines(sides),
        *range_lines(sides, enemy.range, Ink.ENEMY, inside=hit, view=view),
    ]
    return Working(lines, range_verdict(sides, enemy.range, Ink.ENEMY, inside=hit))


def table(scene: Scene, checks: Survey, view: View) -> Table:
    closest = scene.nearest().value

    def row(index: int) -> Row:
        enemy = scene.enemies[index]
        cells = [
            cell(
                shown_distance(scene, index, checks, view), Ink.D, step=ROOT if view.rooted else SUM
            ),
            cell(enemy.range if view.rooted else square(enemy.range), step=GIVEN),
            tick_or_dash(checks.hits_origin[index], Ink.ENEMY),
            tick_or_dash(checks.hit_by_origin[index], Ink.PLAYER),
        ]
        return Row(enemy.name, cells, words("nearest", step=VERDICT) if index == closest else None)

    d, r = ("d", "r") if view.rooted else ("d²", "r²")
    return Table(("Enemy", d, r, "hits you", "you hit"), len(scene.enemies), row, view.selected)


def readings_of(player: Player, enemy: Enemy, view: View) -> dict[str, Reading]:
    name, ends = enemy.name, (player.position, enemy.position)
    test, legs = in_range_rooted if view.rooted else in_range, read("", name, displacement, *ends)
    found = [
        legs.part("dx", 0),
        legs.part("dy", 1),
        read("distance_squared", name, distance_squared, *ends),
        *([read("distance", name, distance, *ends)] if view.rooted else []),
        read("hits_player", name, test, enemy.position, player.position, enemy.range),
        read("hit_by_player", name, test, *ends, player.range),
        read("aim", name, direction, enemy.position, player.position),
    ]
    return {reading.name: reading for reading in found}


def snippet(player: Player, enemy: Enemy, view: View) -> Code:
    found = readings_of(player, enemy, view)
    if view.rooted:
        measure = ("d = math.sqrt(dx*dx + dy*dy)", found["distance"])
        test = "hit = d <= enemy_range"
    else:
        measure = ("d2 = dx*dx + dy*dy", found["distance_squared"])
        test = "hit = d2 <= enemy_range**2"
    given = {"player_x, player_y": player.position, "enemy_x, enemy_y": enemy.position}
    return code(
        {**given, "enemy_range": enemy.range},
        ("dx = enemy_x - player_x", found["dx"]),
        ("dy = enemy_y - player_y", found["dy"]),
        measure,
        (test, found["hits_player"]),
    )
