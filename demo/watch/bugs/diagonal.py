"""The player or a chaser takes a full step across and a full step down at once."""

import ast
from collections.abc import Iterator

from demo.watch.check.fixes import Edit, Fix, after, before, number, one_indent
from demo.watch.check.motion import straight_runs
from demo.watch.check.play import Play
from demo.watch.check.records import DIAGONALS, DOWN, LEFT, RIGHT, UP, Stride
from demo.watch.check.unit import (
    Check,
    Cleared,
    Confirmed,
    Lead,
    Measured,
    NotTested,
    Outcome,
    Tested,
)
from demo.watch.reading import GameCode, steps_taken
from demo.watch.reading.chasing import chases_axis_by_axis, may_chase
from demo.watch.reading.kinds import LENGTH, UNIT, X, Y
from demo.watch.reading.moves import Mover
from demo.watch.reading.program import is_call, subject_of
from demo.watch.reading.steering import has_one_speed, keys_combine
from mathcore import length

_WORDS = "A step of 1 across and 1 down is √2 long, so divide by √2 when it moves both ways."
# People write 1 / √2 as anything between these.
_SHORTENING = (0.68, 0.73)
# With two keys held, a step counts as a full one within these shares of the step with one key.
_FULL_STEP = (0.93, 1.07)
# Axes whose speeds differ by more than this ratio do so by design, as on a ladder.
_BY_DESIGN = 1.3
# Below this many pixels, a shortened step that is rounded is as long as a full one.
_ROUNDS_BACK_UP = 1.8
_STEERING_KEYS = ("K_LEFT", "K_RIGHT", "K_a", "K_d")


def read(code: GameCode) -> Iterator[Lead]:
    for mover in code.movers:
        if _is_shortened(code, mover) or _is_only_a_direction(code, mover):
            continue
        if chases_axis_by_axis(code, mover):
            yield Lead(
                mover.moves[0].statement,
                "this chases across and down separately, so it is 41% faster on a diagonal.",
                Fix(_WORDS, _mended(code, mover)),
                "Stand level with it, and then diagonally from it.",
                watched=[move.step for move in mover.moves],
            )
        elif keys_combine(code, mover) and has_one_speed(code, mover):
            yield Lead(
                mover.moves[0].statement,
                "this takes a full step on each axis, so two keys are 41% faster than one.",
                Fix(_WORDS, _mended(code, mover)),
                "Walk straight, and then hold two keys.",
            )
        elif may_chase(code, mover):
            yield Lead(
                mover.moves[0].statement,
                "this may take a full step on each axis.",
                Fix(_WORDS, _mended(code, mover)),
                is_faint=True,
                watched=[move.step for move in mover.moves],
            )


def _is_shortened(code: GameCode, mover: Mover) -> bool:
    steps = [each for move in mover.moves for each in (move.step, *code.flow.sources(move.step))]
    if any(UNIT in code.kinds(each) for each in steps):
        return True
    return any(_is_root_two(code, each) for each in code.within(ast.expr, *mover.inputs))


def _is_only_a_direction(code: GameCode, mover: Mover) -> bool:
    """The x and y that the keys change may be no position, but a step that is then normalised."""
    changed = {code.flow.key(move.target) for move in mover.moves}
    for call in code.calls("normalize", "normalize_or_zero"):
        vector = code.flow.only_source(call.args[0] if call.args else subject_of(call))
        parts = vector.args if isinstance(vector, ast.Call) else getattr(vector, "elts", [])
        if changed == set(map(code.flow.key, parts)):
            return True
    return False


def _is_root_two(code: GameCode, node: ast.expr) -> bool:
    """Or 1 divided by it."""
    if isinstance(node, ast.Constant) and (size := code.flow.number(node)):
        return any(_SHORTENING[0] < each < _SHORTENING[1] for each in (size, 1 / size))
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow):
        return (code.flow.number(node.left), code.flow.number(node.right)) == (2, 0.5)
    return is_call(node, "sqrt") and LENGTH not in code.kinds(node)


def _mended(code: GameCode, mover: Mover) -> list[Edit]:
    """Note where it was before all of its moves, and shorten the whole step after them."""
    chains = [[move.statement, *code.around(move.statement)] for move in mover.moves]
    holder = next(each for each in chains[0][1:] if all(each in chain for chain in chains))
    first, last = (chain[chain.index(holder) - 1] for chain in (chains[0], chains[-1]))
    if not (isinstance(first, ast.stmt) and isinstance(last, ast.stmt)):
        return []
    if isinstance(holder, ast.ClassDef) or last not in code.block_of(first):
        return []
    if whole := mover.along(""):
        x, y = (f"{code.text(whole[0].target)}.{axis}" for axis in (X, Y))
    else:
        x, y = (code.text(mover.along(axis)[0].target) for axis in (X, Y))
    lines = [f"if {x} != old_x and {y} != old_y:"]
    for now, old in ((x, "old_x"), (y, "old_y")):
        step = f"({now} - {old}) / 2 ** 0.5"
        step = f"round({step})" if mover.moves[0].cut_by else step
        lines.append(f"{one_indent(code, last)}{now} = {old} + {step}")
    return [before(code, first, f"old_x, old_y = {x}, {y}"), after(code, last, *lines)]


def judge(code: GameCode, leads: list[Lead], play: Play) -> Iterator[Outcome]:
    yield from _judge_the_player(code, [each for each in leads if not each.watched], play)
    for lead in leads:
        if lead.watched:
            yield from _judge_a_chaser(lead, play)


def _judge_a_chaser(lead: Lead, play: Play) -> Iterator[Outcome]:
    sizes = {abs(value) for step in lead.watched for value in play.numbers(step)}
    for track in play.tracks("stand"):
        steps = [step for _, step in straight_runs(track.path)]
        for step in steps:
            short, long = sorted(map(abs, step))
            is_full = short > _FULL_STEP[0] * long and any(abs(long - s) <= 0.5 for s in sizes)
            # Where the source does not show how fast it goes straight, play must.
            goes_straight = any(sorted(map(abs, each)) == [0, long] for each in steps)
            if is_full and (goes_straight or not lead.is_faint):
                yield Confirmed(
                    lead,
                    f"a chaser covers {number(length(step))} pixels a frame on a diagonal, and "
                    f"{number(long)} in a straight line.",
                )


def _judge_the_player(code: GameCode, leads: list[Lead], play: Play) -> Iterator[Outcome]:
    usual = play.usual

    def alone(stride: Stride) -> tuple[float, float]:
        """The step of each of its two keys, when that is held by itself."""
        return usual[stride.way[0], 0].step[0], usual[0, stride.way[1]].step[1]

    def takes_both_in_full(stride: Stride) -> bool:
        shares = (both / one for both, one in zip(stride.step, alone(stride), strict=True))
        return all(_FULL_STEP[0] < share < _FULL_STEP[1] for share in shares)

    if play.drifts:
        if play.drifts == {1}:  # gravity
            yield from map(Cleared, leads)
        yield NotTested("the player also moves by itself, as it would with gravity or a current")
        return
    walked = [usual[way] for way in DIAGONALS if way in usual]
    if not usual.keys() >= {RIGHT, LEFT, UP, DOWN} or len(walked) < 2:
        yield NotTested("the player did not walk steadily in all eight directions")
        return
    slower, faster = sorted(map(abs, alone(walked[0])))
    # A wall takes some of one step away, so the clean diagonals outvote it.
    full = [each for each in walked if takes_both_in_full(each)]
    if faster > _BY_DESIGN * slower:
        yield from map(Cleared, leads)
        yield NotTested("the player's two axes have different speeds, which may be by design")
    elif len(full) >= 2:
        yield _too_fast(code, leads, length(full[0].step), faster)
    elif full:
        yield NotTested("the player had room for only one diagonal")
    else:
        yield from map(Cleared, leads)
        yield Tested()


def _too_fast(code: GameCode, leads: list[Lead], diagonal: float, straight: float) -> Outcome:
    measured = (
        f"the player covers {number(diagonal)} pixels a frame with two keys held, and "
        f"{number(straight)} with one."
    )
    if leads:
        return Confirmed(leads[0], measured)
    mover = next((each for each in code.movers if each.keys), None)
    if mover is None:
        keys = (each for each in code.every(ast.Attribute) if each.attr in _STEERING_KEYS)
        line = min(keys, key=lambda each: each.lineno, default=code.every(ast.Module)[0])
        return Measured(code.place(line), measured, Fix(_WORDS))
    if straight < _ROUNDS_BACK_UP and _is_shortened(code, mover):
        return NotTested("the player's steps are too small to tell a full one from a rounded one")
    return Measured(code.place(mover.moves[0].statement), measured, Fix(_WORDS))


CHECK = Check(
    "bug-diagonal", "faster on diagonals", read, steps_taken, "no moving thing was found", judge
)
