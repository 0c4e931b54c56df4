"""The Arena: how far, and which way, between a player and any number of enemies."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from demo.lessons import common
from demo.model.blocks import Block, Paragraph, Row, Table, Working, note
from demo.model.fields import Many, Size
from demo.model.figure import Figure, View
from demo.model.inks import Ink
from demo.model.lesson import Goal, Lesson, Motion, Prediction
from demo.model.marks import Aim, Grip, Mark, Outward, Ring, Token, Triangle
from demo.model.numbers import Num, settled
from demo.model.phrases import GIVEN, VERDICT, cell, words
from demo.model.readings import Reading, read
from demo.model.snippets import Code, code
from demo.simulations import battle
from mathcore import (
    Vec,
    Vec2,
    direction,
    displacement,
    distance,
    distance_squared,
    in_range,
    in_range_rooted,
    nearest,
)
from mathcore.working.lengths import Survey, distance_steps, survey
from mathcore.working.paper import square, total

# Past these numbers of enemies, labels and then triangles go to the few that matter.
ALL_LABELLED, ALL_DRAWN = range(6), range(13)

ON_THE_EDGE = "Exactly on the edge, <= hits but < would miss."


@dataclass(frozen=True)
class Player:
    position: Vec2 = Vec2(6, 2)
    range: Size = 4.5


@dataclass(frozen=True)
class Enemy:
    name: str = ""
    position: Vec2 = Vec2(0, 0)
    range: Size = 3


@dataclass(frozen=True)
class Scene:
    player: Player = Player()
    enemies: Annotated[tuple[Enemy, ...], Many(100)] = (
        Enemy("Archer", Vec2(2, 5), 5),
        Enemy("Brute", Vec2(9, -1), 2),
        Enemy("Scout", Vec2(12, 7), 3),
    )
    play: battle.Battle | None = None


class Facts(NamedTuple):
    scene: Scene
    view: View
    checks: Survey
    nearest: int


def check(scene: Scene, rooted: bool = False) -> Survey:
    others = [(enemy.position, enemy.range) for enemy in scene.enemies]
    return survey(scene.player.position, scene.player.range, others, rooted)


def advance(scene: Scene, view: View, steer: Vec) -> Scene:
    player = scene.player.position, scene.player.range
    enemies = [(enemy.position, enemy.range) for enemy in scene.enemies]
    play = scene.play or battle.begin(player, enemies)
    play, here, spots = battle.advance(play, player, enemies, steer, view.rooted)
    walked = (replace(enemy, position=at) for enemy, at in zip(scene.enemies, spots, strict=True))
    return Scene(replace(scene.player, position=here), tuple(walked), play)


def draw(scene: Scene, view: View) -> Figure:
    player, enemies = scene.player, scene.enemies
    checks = check(scene, view.rooted)
    closest = read("nearest", "Player", nearest, player.position, [e.position for e in enemies])
    named_closest = closest.naming([enemy.name for enemy in enemies])
    hot = any(checks.hit_by_origin)
    marks: list[Mark] = [
        common.token(
            "Player", player.position, Ink.PLAYER, "player", "position", radius=player.range
        ),
        common.range_ring(
            "Player", player.position, player.range, Ink.PLAYER, hot, view, "player", "range"
        ),
    ]
    for shot in scene.play.shots if scene.play else ():
        ink = Ink.PLAYER if shot.fired_by == "player" else Ink.ENEMY
        marks.append(Token(shot.position, "shot", ink, minor=True, step=VERDICT))
    if not enemies:
        intro = "With nobody to measure to, there is no distance, no aim and no nearest."
        advice = note("Press N, or double-click the grid, to add an enemy.")
        return Figure("Where is everyone?", intro, tuple(marks), (advice,), lambda: [named_closest])

    facts = Facts(scene, view, checks, closest.value)
    for index in range(len(enemies)):
        marks.extend(_enemy_marks(facts, index))
    return Figure(
        f"Can {enemies[view.selected].name} hit the player?",
        _intro(scene.play),
        tuple(marks),
        _blocks(facts),
        lambda: (
            *(r for enemy in enemies for r in _readings(player, enemy, view).values()),
            named_closest,
        ),
    )


def _intro(play: battle.Battle | None) -> str:
    if play:
        return "While the game runs, drag the player or hold the arrow keys. Your set-up is kept."
    return (
        "Drag anyone, or the edge of a range, r. The distance, d, is the long side of a right "
        "triangle with legs Δx and Δy. The lessons explain each step."
    )


def _enemy_marks(facts: Facts, index: int) -> list[Mark]:
    scene, view = facts.scene, facts.view
    enemy, origin = scene.enemies[index], scene.player.position
    at, selected, hot = enemy.position, index == view.selected, facts.checks.hits_origin[index]
    featured = selected or index in (view.hovered, facts.nearest)
    labelled = featured or len(scene.enemies) in ALL_LABELLED
    is_crowd = len(scene.enemies) not in ALL_DRAWN
    in_crowd = is_crowd and not featured
    position_path, range_path = ("enemies", index, "position"), ("enemies", index, "range")

    if labelled:
        figurine = common.token(enemy.name, at, Ink.ENEMY, *position_path, radius=enemy.range)
    else:
        grip = Grip(enemy.name, position_path)
        figurine = Token(
            at, "enemy", Ink.ENEMY, common.initial(enemy.name), None, grip, minor=in_crowd
        )
    if selected:
        ring = common.range_ring(enemy.name, at, enemy.range, Ink.ENEMY, hot, view, *range_path)
    else:
        grip = Grip(enemy.name, range_path, Outward(at))
        ring = Ring(at, enemy.range, Ink.ENEMY, hot, None, grip, in_crowd=in_crowd)
    marks: list[Mark] = [figurine._replace(selected=True) if selected else figurine, ring]
    if is_crowd and featured and not selected:
        # The crowd's rings are painted once, so they must not change whenever the nearest does.
        marks.append(Ring(at, enemy.range, Ink.ENEMY, in_crowd=True))

    if at != origin:
        marks.append(Aim(at, direction(at, origin), Ink.ENEMY, in_crowd))
        if selected:
            marks.append(Aim(origin, direction(origin, at), Ink.PLAYER))
    if not in_crowd:
        steps = distance_steps(origin, at)
        length = common.distance_label(steps, view.rooted, _shown_distance(facts, index))
        if selected:
            labels = (*common.leg_labels(steps), length)
            marks.append(Triangle(origin, at, labels, areas=common.area_labels(steps)))
        else:
            marks.append(
                Triangle(origin, at, (None, None, length if labelled else None), bold=False)
            )
    return marks


def _shown_distance(facts: Facts, index: int) -> Num:
    """d or d², with enough digits to bear out both of this enemy's verdicts."""
    player, enemy = facts.scene.player, facts.scene.enemies[index]
    steps = distance_steps(player.position, enemy.position)
    verdicts = facts.checks.hits_origin[index], facts.checks.hit_by_origin[index]
    limits = [r if facts.view.rooted else square(r) for r in (enemy.range, player.range)]
    measure = steps.root if facts.view.rooted else steps.total
    return settled(measure, Ink.D, *zip(limits, verdicts, strict=True))


def _blocks(facts: Facts) -> tuple[Block, ...]:
    scene, view = facts.scene, facts.view
    player, enemy = scene.player, scene.enemies[view.selected]
    steps, hit = (
        distance_steps(player.position, enemy.position),
        facts.checks.hits_origin[view.selected],
    )
    lines = (
        *common.leg_lines(player.position, enemy.position, steps, view),
        *common.square_lines(steps),
        *common.range_lines(steps, enemy.range, Ink.ENEMY, hit, view),
    )
    d, r = ("d", "r") if view.rooted else ("d²", "r²")
    columns = ("Enemy", d, r, "hits you", "you hit")
    table = Table(columns, len(scene.enemies), lambda index: _row(facts, index), view.selected)
    roots = f"{facts.checks.roots} square root{'' if facts.checks.roots == 1 else 's'}"
    advice = "Press S for none." if view.rooted else "Aiming still needs a root."
    return (
        *([_score(scene.play)] if scene.play else []),
        Working(lines, common.range_verdict(steps, enemy.range, hit)),
        common.aim_formula(
            "Aim at the player: (player − enemy) ÷ d",
            distance_steps(enemy.position, player.position),
            view,
        ),
        table,
        note(f"These checks took {roots}. {advice}"),
        _code(player, enemy, view),
        *([note(ON_THE_EDGE, VERDICT)] if common.is_on_edge(steps, enemy.range) else []),
    )


def _score(play: battle.Battle) -> Paragraph:
    score = f"Frame {play.frame}. Hits by you: {play.hits_dealt}. Hits on you: {play.hits_taken}."
    return Paragraph(words(score, Ink.TEXT, VERDICT, f"Frame {play.frame}."))


def _row(facts: Facts, index: int) -> Row:
    enemy, rooted = facts.scene.enemies[index], facts.view.rooted
    cells = (
        cell(_shown_distance(facts, index), Ink.D, "root" if rooted else "sum"),
        cell(enemy.range if rooted else square(enemy.range), step=GIVEN),
        common.tick_or_dash(facts.checks.hits_origin[index], Ink.ENEMY),
        common.tick_or_dash(facts.checks.hit_by_origin[index], Ink.PLAYER),
    )
    return Row(
        enemy.name, cells, words("nearest", step=VERDICT) if index == facts.nearest else None
    )


def _readings(player: Player, enemy: Enemy, view: View) -> dict[str, Reading]:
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


def _code(player: Player, enemy: Enemy, view: View) -> Code:
    found = _readings(player, enemy, view)
    if view.rooted:
        measure = ("d = math.sqrt(dx*dx + dy*dy)", found["distance"])
        test = "hit = d <= enemy_range"
    else:
        measure = ("d2 = dx*dx + dy*dy", found["distance_squared"])
        test = "hit = d2 <= enemy_range**2"
    return code(
        {
            "player_x, player_y": player.position,
            "enemy_x, enemy_y": enemy.position,
            "enemy_range": enemy.range,
        },
        ("dx = enemy_x - player_x", found["dx"]),
        ("dy = enemy_y - player_y", found["dy"]),
        measure,
        (test, found["hits_player"]),
    )


LESSON = Lesson(
    "arena",
    "Arena",
    "Start here",
    "Who can hit whom, and how",
    Scene(),
    draw,
    compares=True,
    roster="enemies",
    motion=Motion(advance, lambda scene: replace(scene, play=None), is_game=True),
    challenges=(
        Goal(
            "safe-shot",
            "Stand where you can hit the Brute and nobody can hit you.",
            "Your range is longer than the Brute's. Step out of the Archer's circle.",
            Scene(),
            ("player", "position"),
            lambda s: check(s).hit_by_origin[1] and not any(check(s).hits_origin),
        ),
        Prediction(
            "how-far",
            "How far is the Archer from the player?",
            "Find Δx and Δy, square them, add, and take the root.",
            Scene(Player(Vec2(-4, -3))),
            lambda s: distance(s.player.position, s.enemies[0].position),
            (
                (
                    lambda s: distance_squared(s.player.position, s.enemies[0].position),
                    "That is d². Take the root.",
                ),
                (
                    lambda s: total(
                        *(
                            leg.copy_abs()
                            for leg in distance_steps(s.player.position, s.enemies[0].position).legs
                        )
                    ),
                    "That is the way round the corner. Add the squares of the legs.",
                ),
            ),
        ),
        Goal(
            "two-at-once",
            "Stand where you can hit the Brute and the Scout at once.",
            "Try about halfway between them.",
            Scene(),
            ("player", "position"),
            lambda s: all(check(s).hit_by_origin[1:]),
        ),
    ),
)
