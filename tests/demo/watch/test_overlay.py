"""What the overlay shows of small games, which are played here a frame at a time."""

import itertools
import textwrap
from collections import Counter

import pygame
import pytest

from demo.kit.inks import Ink
from demo.kit.marks import Knob, Note, Ring, Trail, Triangle
from demo.render.shapes import Rect, Text
from demo.watch.actors import Actors
from demo.watch.game import Game
from demo.watch.live import keys
from demo.watch.live.arena import as_document
from demo.watch.live.marks import marks_for
from demo.watch.live.moment import Moment
from demo.watch.live.records import Snapshot
from demo.watch.live.strides import Strides
from demo.watch.live.watcher import Watcher
from demo.watch.reading import GameCode
from demo.watch.reading.casting import hints_in
from demo.watch.roles import Role, is_scrap, role_of

SOURCE = """
import math, pygame
from pygame import Rect, Vector2
class Thing:
    def __init__(self, x, y):
        self.pos = Vector2(x, y)
{set_up}
while go_on():
    screen.fill("darkgreen")
{each_frame}
    show()
"""
WALKING = """
keys = pygame.key.get_pressed()
if keys[pygame.K_RIGHT]:
    me.x += 3
if keys[pygame.K_LEFT]:
    me.x -= 3
"""


class Played:
    """The keys go right and left, the mouse goes round a square, and a frame takes 1/50 s."""

    def __init__(self, file, monkeypatch, frames, given, mouse):
        self.frame, self.screen = 0, pygame.Surface((640, 480), 0, 32)
        watcher = Watcher(Game(file), given, lambda text: None, hints_in(GameCode(file)))
        self.watcher, self.overlay = watcher, watcher.overlay
        monkeypatch.setattr(pygame.key, "get_pressed", self.held)
        monkeypatch.setattr(keys, "_get_pressed", self.held)
        monkeypatch.setattr(pygame.mouse, "get_pos", lambda: mouse or self.mouse)
        monkeypatch.setattr(pygame.display, "get_surface", lambda: self.screen)
        for name in ("scale", "smoothscale", "scale2x", "scale_by", "smoothscale_by"):
            monkeypatch.setattr(pygame.transform, name, getattr(pygame.transform, name))
        watcher.zoom.take_over()
        watcher.clocks.seconds = lambda: self.frame / 50

        def go_on():
            self.frame += 1
            self.names["frame"] = self.frame
            watcher.lookout.notice_input()
            return self.frame <= frames

        def show():
            assert watcher._end_frame(self.screen, lambda: None)

        self.names = {"__name__": "__main__", "screen": self.screen, "go_on": go_on, "show": show}
        exec(compile(file.read_text(), file, "exec"), self.names)

    def held(self):
        return Counter([[0, pygame.K_RIGHT, 0, pygame.K_LEFT][self.frame // 15 % 4]])

    @property
    def mouse(self):
        way = pygame.Vector2(120, 0).rotate(self.frame * 3)
        return round(320 + way.x), round(240 + way.y)

    def marks(self, kind):
        return [
            each for each in self.watcher.follower.marks(rooted=True, zoom=1) if type(each) is kind
        ]

    def dots(self, ink):
        return sorted(tuple(each.at) for each in self.marks(Knob) if each.ink is ink)

    def shapes(self, kind):
        layers = self.overlay.layers(self.screen, self.watcher.remarks.standing, (0, 0))
        return [each for each in itertools.chain(*layers) if type(each) is kind]

    @property
    def words(self):
        return " ".join(each.text for each in self.shapes(Text))

    def choose(self, at, down):
        self.overlay.click(at)
        self.overlay.click((at[0] + 80, at[1] + down))


@pytest.fixture
def play(tmp_path, monkeypatch):
    def run(set_up, each_frame, frames=120, mouse=None, **given):
        body = textwrap.indent(textwrap.dedent(each_frame), "    ")
        (file := tmp_path.resolve() / "game.py").write_text(
            SOURCE.format(set_up=textwrap.dedent(set_up), each_frame=body)
        )
        return Played(file, monkeypatch, frames, Actors(**given), mouse)

    was_ready = pygame.display.get_init()
    pygame.display.init()
    yield run
    if not was_ready:
        pygame.display.quit()


def spots(things):
    return sorted(tuple(each.pos) for each in things)


def test_a_player_that_the_mouse_carries_is_told_from_what_chases_it(play):
    game = play(
        "a, b = Thing(50, 50), Thing(600, 400)",
        """
        a.pos = Vector2(pygame.mouse.get_pos())
        b.pos += (a.pos - b.pos).normalize()
        """,
    )
    assert game.dots(Ink.PLAYER) == spots([game.names["a"]])
    assert game.dots(Ink.ENEMY) == spots([game.names["b"]])


def test_in_a_game_with_no_keys_what_happens_to_go_their_way_is_not_the_player(play):
    each_frame = (
        "player.pos = Vector2(pygame.mouse.get_pos())\nb.pos.x += [0, 2, 0, -2][frame // 15 % 4]"
    )
    game = play("player, b = Thing(50, 50), Thing(600, 400)", each_frame)
    assert game.dots(Ink.PLAYER) == spots([game.names["player"]])


def test_a_tower_is_the_player_with_its_own_range_and_waypoints_are_not_enemies(play):
    game = play(
        """
        TOWER_RANGE, enemy_path = 90, [(30, 200), (600, 200)]
        stops = [(x, 420) for x in range(40, 600, 4)]
        towers, walkers = [Thing(300, 260), Thing(500, 90)], [Thing(30, 200), Thing(120, 200)]
        """,
        """
        stops.pop(0)
        for tower in towers:
            for walker in walkers:
                walker.pos.x += 0.75
        """,
    )
    assert game.dots(Ink.PLAYER) == [(300, 260)]
    assert game.dots(Ink.ENEMY) == [(210, 200), (300, 200)]
    assert [(ring.center, ring.radius, ring.hot) for ring in game.marks(Ring)] == [
        ((300, 260), 90, True)
    ]


@pytest.mark.parametrize(
    ("set_up", "each_frame"),
    [
        ("platforms = [Rect(20, 400, 90, 9)]", "platforms[0].x += 1"),
        (
            "",
            "shape = [me + Vector2(30, 0).rotate(frame * 9 + a) for a in (0, 140, 220)]\n"
            "pygame.draw.polygon(screen, 'red', shape)",
        ),
        ("bullets = [Thing(600, 240)]", "bullets[0].pos.x -= 1"),
        ("", "where = pygame.mouse.get_pos()"),
        ("", "tip = me + Vector2(30, 0).rotate(frame * 5)"),
    ],
    ids=["platform", "polygon", "shot", "mouse", "gun"],
)
def test_some_things_that_move_are_never_enemies(play, set_up, each_frame):
    game = play(f"me = Vector2(300, 240)\n{set_up}", WALKING + each_frame)
    assert (game.dots(Ink.PLAYER), game.dots(Ink.ENEMY)) == ([(300, 240)], [])


def test_in_one_group_of_all_sorts_the_classes_say_who_is_who(play):
    game = play(
        """
        class Wall(Thing): pass
        class Hero(Thing): pass
        class Ghost(Thing): pass
        everything = [*(Wall(x, 30) for x in range(30, 600, 30)), Hero(99, 99), Ghost(400, 50)]
        """,
        "everything[-1].pos.y += 1",
    )
    assert (game.dots(Ink.PLAYER), game.dots(Ink.ENEMY)) == ([(99, 99)], [(400, 170)])


def test_a_player_that_stays_put_while_the_world_scrolls_is_measured_in_the_world(play):
    game = play(
        "hero, scroll, enemies = Vector2(320, 240), Vector2(), [Thing(500, 100)]",
        WALKING.replace(" me.", " scroll."),
        frames=100,
    )
    assert game.dots(Ink.PLAYER) == [(365, 240)] and "Δx = 135" in game.words


@pytest.mark.parametrize(
    ("drawing", "at"), [("small.fill((frame, 0, 0))", (200, 120)), ("", (100, 60))]
)
def test_the_marks_follow_a_small_picture_that_is_stretched_but_not_a_background(play, drawing, at):
    game = play(
        "small, me = pygame.Surface((320, 240)), Vector2(100, 60)",
        f"{WALKING}{drawing}\nscreen.blit(pygame.transform.scale(small, (640, 480)), (0, 0))",
    )
    assert at in [each.box.center for each in game.shapes(Rect)]


@pytest.mark.parametrize(
    ("sign", "end", "notes"), [("", (220, 160), []), ("-", (220, 320), ["shot ≈ 67° off"])]
)
def test_a_shots_path_is_drawn_beside_the_line_to_where_the_mouse_was(play, sign, end, notes):
    game = play(
        "player, bullets = Vector2(100, 240), []",
        f"""
        for each in bullets:
            each.pos += (6, {sign}-4)
        if frame in (10, 60):
            way = (pygame.mouse.get_pos() - player).normalize()
            bullets = [Thing(*player)]
        """,
        frames=80,
        mouse=(400, 40),
    )
    aim, path = game.marks(Trail)
    assert aim.dashed and aim.points[0] == (400, 40) and path.points == [(100, 240), end]
    assert [each.label.text for each in game.marks(Note)] == notes


def test_a_shot_that_is_aimed_at_nothing_has_no_line_to_the_mouse(play):
    game = play(
        "player, bullets = Vector2(100, 440), []",
        """
        for each in bullets:
            each.pos.y -= 5
        if frame in (10, 60):
            bullets = [Thing(*player)]
        """,
        frames=80,
        mouse=(105, 40),
    )
    assert [each.dashed for each in game.marks(Trail)] == [False]


def test_clicks_in_a_pause_choose_the_player_and_the_enemy_that_is_shown_in_full(play):
    game = play("a, b = [Thing(50, 50), Thing(100, 200)], [Thing(130, 240), Thing(400, 300)]", "")
    game.overlay.pause()
    game.choose((100, 200), -15)
    game.choose((400, 300), 15)
    assert game.dots(Ink.ENEMY) == [(130, 240), (400, 300)]
    assert [(each.a, each.b) for each in game.marks(Triangle)] == [((100, 200), (400, 300))]
    del game.names["a"][0]
    assert game.watcher.lookout.player() == (100, 200)


@pytest.mark.parametrize(("frames", "is_warned"), [(140, True), (160, False)])
def test_a_warning_names_no_expression_and_goes_when_it_is_no_longer_true(play, frames, is_warned):
    game = play("", "if frame > 150:\n    late = Thing(50, 50)", frames, player="late.pos")
    assert ("has not been found" in game.words) == is_warned and "late" not in game.words


def test_nothing_is_marked_on_a_menu_that_hides_the_game(play):
    each_frame = """
        if frame < 60:
            enemies[0].pos.x += 1
        else:
            screen.fill("white")
        """
    set_up = "player, enemies = Vector2(99, 99), [Thing(300, 300)]"
    assert ["Δx" in play(set_up, each_frame, frames).words for frames in (50, 70)] == [True, False]


@pytest.mark.parametrize("score_at", [(10, 450), (300, 450), (560, 450)])
def test_the_legend_keeps_clear_of_the_score(play, score_at):
    game = play(
        f"bars = [Rect({score_at}, (3, 18)).move(7 * n, 0) for n in range(9)]",
        "for bar in bars:\n    screen.fill('white', bar)",
        frames=5,
    )
    (card,) = game.shapes(Rect)
    assert pygame.Rect(card.box).collidelist(game.names["bars"]) == -1


def pace_after(path):
    strides = Strides()
    for frame, at in enumerate(path):
        strides.add(at, frame / 50)
    return strides.pace


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ([(5 * n, 0) for n in range(9)], "5 a frame\n≈ 250 a second"),
        ([(5 * n, 5 * max(0, n - 9)) for n in range(15)], "≈ 7.1 a frame\n≈ 350 a second"),
        ([(n // 2, 0) for n in range(41)], "0.5 a frame\n≈ 25 a second"),
        ([(0.004 * n, 0) for n in range(9)], None),
        ([(min(n, 9), 0) for n in range(15)], None),
        ([(0, 0), (2, 0), (4, 0), (6, 0), (90, 0), (92, 0)], None),
    ],
    ids=["steady", "turns", "whole pixels", "all but still", "stops", "jumps"],
)
def test_a_speed_is_given_by_the_frame_and_by_the_second(path, said):
    marks = marks_for(Moment(path[-1], {}), [], (pace_after(path), None), rooted=True)
    assert [each.label.text for each in marks if type(each) is Note] == [said] * bool(said)


@pytest.mark.parametrize(
    ("rooted", "said"), [(True, ["d = 60", "r = 60"]), (False, ["d² = 3600", "r² = 3600"])]
)
def test_only_the_nearest_enemy_is_shown_in_full(rooted, said):
    now = Moment((100, 120), {"a": (500, 500), "b": (148, 156), "c": (0, 120)}, [10, 60])
    marks = marks_for(now, now.nearest(9), (None, None), rooted=rooted, zoom=2)
    (triangle,), (ring,) = (
        [each for each in marks if type(each) is kind] for kind in (Triangle, Ring)
    )
    assert [each.text for each in (*triangle.labels, ring.label)] == ["Δx = 48", "Δy = 36", *said]
    assert ring.hot and sum(type(each) is Knob for each in marks) == 4


@pytest.mark.parametrize(
    ("ranges", "nearest_first"),
    [([], [0, 0, 0]), ([25], [25, 25, 25]), ([10, 20, 30], [30, 10, 20]), ([10, 20], [20, 10, 20])],
)
def test_each_enemy_has_its_own_range_or_else_the_last_that_was_given(ranges, nearest_first):
    now = Moment((0, 0), {"a": (60, 0), "b": (0, 90), "c": (40, 0)}, ranges)
    enemies = [(each.at, each.reach or 0) for each in now.nearest(9)]
    scene = as_document("", Snapshot(1, True, now.player, 0, enemies)).scene
    assert [enemy.range for enemy in scene.enemies] == nearest_first


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("[each.pos for each in tilemap.enemies]", Role.ENEMY),
        ("[each for each in enemies[0].waypoints]", Role.SCENERY),
        ("player.bullets[0].pos", Role.SHOT),
        ("(enemyTankX, enemyTankY)", Role.ENEMY),
        ("(playerx, playery)", Role.PLAYER),
        ("level.soldier.pos", None),
        ("starfish.pos", None),
    ],
)
def test_the_last_telling_word_of_a_name_gives_its_role(text, role):
    assert role_of(text) is role and not is_scrap(text)


def test_enemies_that_are_numbered_instead_of_listed_are_all_marked(play):
    played = play(
        "me = Vector2(320, 460)\nleaf, leaf2, leaf3 = (Thing(x, 260) for x in (50, 150, 550))",
        WALKING + "leaf.pos.y -= 1\nleaf2.pos.y -= 1\nleaf3.pos.y -= 1",
    )
    assert played.dots(Ink.ENEMY) == [(50, 140), (150, 140), (550, 140)]


def test_an_object_named_in_capitals_is_an_enemy_but_a_constant_pair_is_not(play):
    played = play("me, ENEMY, ENEMY_START = Vector2(320, 460), Thing(100, 50), (500, 90)", WALKING)
    assert played.dots(Ink.ENEMY) == [(100, 50)]


def test_what_never_leaves_the_players_side_is_no_enemy(play):
    played = play(
        "me, tips = Vector2(320, 460), [Thing(320, 460), Thing(320, 460)]",
        WALKING + "for n in (0, 1): tips[n].pos = me + Vector2(20, 0).rotate(frame * 5 + n * 90)",
    )
    assert played.dots(Ink.PLAYER) and not played.dots(Ink.ENEMY)
