"""What the checks of a wrong direction share: each is one twist of the way to the target."""

import ast
from collections.abc import Callable, Collection, Iterator
from itertools import product

from demo.watch.check.fixes import Edit, Fix, bracketed, changed, number
from demo.watch.check.play import Play
from demo.watch.check.unit import Cleared, Confirmed, Lead, Measured, NotTested, Outcome, Tested
from demo.watch.reading import GameCode
from demo.watch.reading.aims import TARGETS, Aim, twist_of
from demo.watch.reading.moves import Move

NO_AIM = "nothing was found that aims from one position at another"
_EFFECTS = {
    "backwards": "straight away from its target",
    "upside down": "up when its target is below, and down when it is above",
    "mirrored": "left when its target is to the right, and right when it is to the left",
    "swapped": "down when its target is to the right, and right when it is below",
    "swapped backwards": "up when its target is to the right, and left when it is below",
    "a quarter turn clockwise": "a quarter turn clockwise from its target",
    "a quarter turn counter-clockwise": "a quarter turn counter-clockwise from its target",
    "backwards on the left": "the opposite way whenever its target is on the left",
}
_FLIPPED_AXES = {"backwards": ("x", "y", ""), "upside down": ("y",), "mirrored": ("x",)}


def aimed_steps(code: GameCode) -> list[ast.expr]:
    return [aim.moves[0].step for aim in code.aims]


def lead_for(code: GameCode, aim: Aim, advice: str) -> Lead:
    node: ast.AST = aim.formula.arctangent or aim.moves[0].statement
    if aim.formula.is_shared and not aim.formula.arctangent:
        node = next(iter(_turned_round(code, aim) or aim.formula.gaps))
    message = f"worked through, this sends it {_EFFECTS[aim.twist]}."
    to_try = (
        "Put the target up and to the left of it, and then to the right, and watch where it goes."
    )
    return Lead(node, message, Fix(advice, _mended(code, aim)), to_try, detail=aim)


def judging(
    twists: Collection[str], advice: str
) -> Callable[[GameCode, list[Lead], Play], Iterator[Outcome]]:
    def judge(code: GameCode, leads: list[Lead], play: Play) -> Iterator[Outcome]:
        twist = play.twist_of_the_shots
        at_the_mouse = [
            each for each in leads if each.detail and each.detail.formula.is_at_the_mouse
        ]
        if twist in twists:
            _, aim, step = play.shots[0]
            measured = (
                f"each shot goes {_EFFECTS[twist]}. With the mouse ({aim.x:.0f}, {aim.y:.0f}) "
                f"away, one moved by ({number(step.x)}, {number(step.y)}) a frame."
            )
            at = play.shots[0].track.drawn_at
            yield (
                Confirmed(at_the_mouse[0], measured)
                if at_the_mouse
                else Measured(at, measured, Fix(advice))
            )
        elif twist == "right":
            yield from map(Cleared, at_the_mouse)
            yield Tested()
        elif any(
            aim.twist == "right" and aim.formula.is_oriented and play.ran(aim.moves[0].step)
            for aim in code.aims
        ):
            yield Tested()
        else:
            yield NotTested("no shot or chaser could be followed to its target")

    return judge


def _mended(code: GameCode, aim: Aim) -> list[Edit]:
    call = aim.formula.arctangent
    if call and len(call.args) == 2:
        return _rearranged(code, aim, call)
    if call:
        return as_atan2(code, call)
    if aim.formula.is_shared:  # turning the move round would turn the other things too
        return changed(code, _turned_round(code, aim))
    flipped = (move for move in aim.moves if move.axis in _FLIPPED_AXES.get(aim.twist, ()))
    return changed(code, dict(_the_other_way(code, move) for move in flipped))


def _turned_round(code: GameCode, aim: Aim) -> dict[ast.expr, str]:
    """The subtractions that go the wrong way, or else the call that gives them the wrong ends."""
    axes = _FLIPPED_AXES.get(aim.twist, ())
    gaps = [
        gap for gap, way in aim.formula.gaps.items() if way < 0 and code.kinds.axis(gap) in axes
    ]
    if gaps and aim.twist == "backwards" and _is_second_minus_first(code, gaps[0]):
        match code.flow.callers(gaps[0]):
            case [ast.Call(args=[first, second])]:
                return {first: code.text(second), second: code.text(first)}
    return {gap: f"{code.text(gap.right)} - {bracketed(code, gap.left)}" for gap in gaps}


def _is_second_minus_first(code: GameCode, gap: ast.BinOp) -> bool:
    """As b - a is in direction(a, b). Such a helper is right, whatever it is given."""
    names = [each.arg for each in code.within(ast.arg, code.scope[gap]) if each.arg != "self"]
    ends = [code.names_in(end) & set(names) for end in (gap.right, gap.left)]
    return ends == [{name} for name in names]


def _the_other_way(code: GameCode, move: Move) -> tuple[ast.AST, str]:
    if isinstance(move.statement, ast.AugAssign):
        sign = "-" if move.sign > 0 else "+"
        return move.statement, f"{code.text(move.target)} {sign}= {code.text(move.step)}"
    return move.step, _signed(code, move.step, -1)


def _rearranged(code: GameCode, aim: Aim, call: ast.Call) -> list[Edit]:
    """Give atan2 its legs in the order and with the signs that work."""
    for order, *signs in product((1, -1), repeat=3):
        aim.formula.rearranged = order, signs[0], signs[1]
        steps, aim.formula.rearranged = aim.formula.steps(aim.moves), None
        if steps and twist_of(TARGETS, steps) == "right":
            legs = (_signed(code, *each) for each in zip(call.args[::order], signs, strict=True))
            return changed(code, dict(zip(call.args, legs, strict=True)))
    return []


def as_atan2(code: GameCode, call: ast.Call) -> list[Edit]:
    match call:
        case ast.Call(ast.Attribute(module), [ast.BinOp(top, ast.Div(), bottom)]):
            return changed(
                code, {call: f"{code.text(module)}.atan2({code.text(top)}, {code.text(bottom)})"}
            )
    return []


def _signed(code: GameCode, node: ast.expr, sign: int) -> str:
    match node:
        case _ if sign > 0:
            return code.text(node)
        case ast.UnaryOp(ast.USub(), inner):
            return code.text(inner)
    return f"-{bracketed(code, node)}"
