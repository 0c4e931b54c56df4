"""Where a move really goes, found by working its formula out for a few made-up targets.

A pair of numbers is held as a complex number, x + yj. Speeds that are not known count as 1.
"""

import ast
import cmath
import math
import operator
from collections.abc import Callable, Hashable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from demo.watch.reading.flow import Flow
from demo.watch.reading.inference import Kinds
from demo.watch.reading.kinds import AIMED, ANGLES, GAP, LENGTH, MOUSE, RADIANS, SQUARED, UNIT, X, Y
from demo.watch.reading.moves import Move, Mover
from demo.watch.reading.program import Program, name_of, subject_of

TARGETS = [300 + 100j, -120 + 250j, -200 - 70j, 60 - 180j]
# What becomes of the way to the target, under each mistake.
_TWISTS: dict[str, Callable[[complex], complex]] = {
    "right": lambda way: way,
    "backwards": lambda way: -way,
    "upside down": lambda way: way.conjugate(),
    "mirrored": lambda way: -way.conjugate(),
    "swapped": lambda way: 1j * way.conjugate(),
    "swapped backwards": lambda way: -1j * way.conjugate(),
    "a quarter turn clockwise": lambda way: 1j * way,
    "a quarter turn counter-clockwise": lambda way: -1j * way,
    "backwards on the left": lambda way: way if way.real > 0 else -way,
}
_SUMS: dict[type, Any] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.Pow: lambda base, power: base ** min(power, 9),
}
_FROM_MATH = ("atan2", "atan", "cos", "sin", "degrees", "radians", "hypot", "sqrt", "pow")
_FUNCTIONS: dict[str, Any] = {
    **{name: getattr(math, name) for name in _FROM_MATH},
    **dict.fromkeys(["int", "float", "round"], lambda value, *places: value),
    "abs": abs,
    "Vector2": complex,
}
_METHODS: dict[str, Any] = {
    "normalize": lambda v: v / abs(v),
    "length": abs,
    "magnitude": abs,
    "copy": lambda v: v,
    "rotate": lambda v, degrees: v * cmath.rect(1, math.radians(degrees)),
    "angle_to": lambda v, other: math.degrees(cmath.phase(other) - cmath.phase(v)),
    "as_polar": lambda v: complex(abs(v), math.degrees(cmath.phase(v))),
}
_DEEPEST, _MOST_LOOKED_AT = 30, 40


def twist_of(wanted: Sequence[complex], got: Sequence[complex], degrees_forgiven: float = 1) -> str:
    """The name of what has happened to each of these directions, or nothing."""
    for name, twist in _TWISTS.items():
        misses = (
            abs(cmath.phase(b / twist(a))) if b else math.pi
            for a, b in zip(wanted, got, strict=True)
        )
        if max(misses) < math.radians(degrees_forgiven):
            return name
    return ""


class Aim(NamedTuple):
    """A move whose direction comes from the gap between two positions."""

    mover: Mover
    # Its x move and its y move, or the one move of a vector.
    moves: Sequence[Move]
    formula: "Formula"
    twist: str
    # Whether it is faster when the target is further away.
    grows: bool
    # Whether the gap is worked out afresh for each move, as a chaser's is and a shot's is not.
    is_chasing: bool


class Formula:
    """Works expressions out, noting the subtractions and the angle functions that they use."""

    def __init__(self, flow: Flow, kinds: Kinds, thing: str, heading: Hashable = None) -> None:
        self._flow, self._kinds, self._thing = flow, kinds, thing
        # A variable that is to be taken as the angle to the target, if there is no gap.
        self.heading, self._has_met_the_heading = heading, False
        # Each with 1 if it goes from the thing to its target, and -1 if it goes the other way.
        self.gaps: dict[ast.BinOp, int] = {}
        self.arctangent: ast.Call | None = None
        self._entered: set[ast.AST] = set()
        self.is_at_the_mouse = False
        # Whether the direction was put away in a list, as in [x, y, angle].
        self.is_kept = False
        # Whether the same move also carries things that are not aimed.
        self.is_shared = False
        # False if nothing says which of the two positions is the target.
        self.is_oriented = True
        # To try out a fix: -1 swaps the arguments of atan2, and then each has a sign.
        self.rearranged: tuple[int, int, int] | None = None

    def values(self, node: ast.expr, targets: Sequence[complex] = TARGETS) -> list[Any] | None:
        try:
            return [self._value(node, target, 0) for target in targets]
        except (ArithmeticError, ValueError, TypeError, KeyError):
            return None

    def steps(
        self, moves: Sequence[Move], targets: Sequence[complex] = TARGETS
    ) -> list[complex] | None:
        total = [0j] * len(targets)
        for move in moves:
            values = self.values(move.step, targets)
            if values is None or isinstance(values[0], complex) == bool(move.axis):
                return None
            way = move.sign * (1j if move.axis == Y else 1)
            total = [so_far + way * value for so_far, value in zip(total, values, strict=True)]
        return total if self.gaps or self._has_met_the_heading else None

    def _varies(self, node: ast.expr) -> bool:
        varying = {UNIT, *ANGLES} if self.heading else {GAP, UNIT, AIMED, LENGTH, SQUARED}
        return bool(self._kinds(node) & varying)

    def _comes_from_a_gap(self, node: ast.expr) -> bool:
        waiting = [node]
        for each in islice(waiting, _MOST_LOOKED_AT):
            if self._kinds(each) & {GAP, AIMED}:
                return True
            inner = (part for part in ast.iter_child_nodes(each) if isinstance(part, ast.expr))
            waiting += filter(self._varies, self._flow.one_step_back(each) or inner)
        return False

    def _steps_back(self, node: ast.expr) -> list[ast.expr]:
        """Inside a helper, a parameter is what this formula's own call of it gave."""
        self._entered |= {
            each for each in (node, getattr(node, "value", node)) if isinstance(each, ast.Call)
        }
        given = [value for value, at in self._flow.origins(node) if at in self._entered]
        return given or self._flow.one_step_back(node)

    def _value(self, node: ast.expr, target: complex, depth: int) -> Any:
        def value(inner: ast.expr) -> Any:
            return self._value(inner, target, depth + 1)

        if depth > _DEEPEST:
            raise ValueError("it depends on itself")
        if self._flow.key(node) == self.heading:
            self._has_met_the_heading, angle = True, cmath.phase(target)
            return angle if RADIANS in self._kinds(node) else math.degrees(angle)
        if (number := self._flow.number(node)) is not None:
            return number
        if steps := self._steps_back(node):
            varying = [step for step in steps if self._varies(step)]
            if len(varying) > 1:  # shots may share their velocity with sparks, which aim at nothing
                aimed = [step for step in varying if self._comes_from_a_gap(step)]
                self.is_shared |= 0 < len(aimed) < len(varying)
                varying = aimed or varying
            ways = {
                frozenset(ast.dump(each) for each in self._flow.sources(step) if self._varies(each))
                for step in varying
            }
            if len(ways) > 1:
                raise ValueError("it is worked out in more than one way")
            if varying:
                self.is_kept |= _is_a_later_item(node)
                return value(varying[0])
        match node:
            case ast.BinOp(left, _, right) if self._kinds.is_a_gap(node):
                gap = target * self.gaps.setdefault(node, self._orientation(left, right))
                axis = self._kinds.axis(node)
                return gap.real if axis == X else gap.imag if axis == Y else gap
            case ast.BinOp(left, op, right):
                return _SUMS[type(op)](value(left), value(right))
            case ast.UnaryOp(ast.USub(), inner):
                return -value(inner)
            case ast.BoolOp(ast.Or(), [first, *_]):
                return value(first)
            case ast.Tuple([x, y]) | ast.List([x, y]):
                return complex(value(x), value(y))
            case ast.Attribute(whole, "x" | "y" as part) | ast.Subscript(
                whole, ast.Constant(0 | 1 as part)
            ) if self._varies(node):
                pair = value(whole)
                if not isinstance(pair, complex):
                    raise TypeError("it is not a pair")
                return pair.real if part in ("x", 0) else pair.imag
            case ast.Call() if name_of(node) in _METHODS and not steps:
                return _METHODS[name_of(node)](value(subject_of(node)), *map(value, node.args))
            case ast.Call() if not steps:
                return self._call(node, [*map(value, node.args)])
        numbers = [self._flow.number(each) for each in self._flow.sources(node)]
        may_reverse = not self.heading and any(each is not None and each < 0 for each in numbers)
        if self._varies(node) or may_reverse:
            raise ValueError("its sign is not known")
        return 1.0

    def _call(self, call: ast.Call, given: list[Any]) -> Any:
        name = name_of(call)
        if name in ("atan2", "atan"):
            self.arctangent = call
            if self.rearranged:
                order, first, second = self.rearranged
                return math.atan2(first * given[::order][0], second * given[::order][1])
        if name in ("min", "max"):
            return (min if name == "min" else max)(given)
        if name.lower() in ("vec", "vector", "vec2"):
            return complex(*given)
        return _FUNCTIONS[name](*given) if self._varies(call) or name in _FUNCTIONS else 1.0

    def _orientation(self, left: ast.expr, right: ast.expr) -> int:
        ways = (1, left, right), (-1, right, left)
        thing = self._kinds.thing
        from_itself = [way for way in ways if thing(way[2]) == self._thing != thing(way[1])]
        to_the_mouse = [way for way in ways if MOUSE in self._kinds(way[1]) - self._kinds(way[2])]
        self.is_oriented &= bool(from_itself or to_the_mouse)
        sign, end, _ = [*from_itself, *to_the_mouse, ways[0]][0]
        if not self.is_oriented and not self.gaps:
            self._thing = thing(right)  # so that the other leg is taken the same way round
        self.is_at_the_mouse |= MOUSE in self._kinds(end)
        return sign


def _is_a_later_item(node: ast.expr) -> bool:
    match node:
        case ast.Subscript(slice=ast.Constant(int(index))):
            return index >= 2
    return False


def aims_in(program: Program, flow: Flow, kinds: Kinds, movers: Sequence[Mover]) -> list[Aim]:
    aims = []
    for mover in movers:
        aimed = [move for move in mover.moves if kinds(move.step) & {GAP, UNIT}]
        xs, ys, whole = ([move for move in aimed if move.axis == axis] for axis in (X, Y, ""))
        for moves in (*zip(xs, ys, strict=False), *zip(whole)):
            formula = Formula(flow, kinds, kinds.thing(moves[0].target))
            if steps := formula.steps(moves):
                further = formula.steps(moves, [2 * TARGETS[0]]) or [0]
                grows = math.isclose(abs(further[0]), 2 * abs(steps[0]))
                is_chasing = _is_afresh(program, flow, next(iter(formula.gaps)), moves[0].statement)
                is_chasing &= not formula.is_kept
                aims.append(Aim(mover, moves, formula, twist_of(TARGETS, steps), grows, is_chasing))
    return aims


def _is_afresh(program: Program, flow: Flow, gap: ast.expr, move: ast.stmt) -> bool:
    """The gap is in the move's own function and under no test of its own, or in a helper of it."""
    if gap not in program.scope:
        return True
    if program.scope[gap] is not program.scope[move]:
        calls = [call for call in flow.callers(gap) if program.scope[call] is program.scope[move]]
        is_a_maker = getattr(program.scope[gap], "name", "") == "__init__"
        launches = "append" in program.names_in(program.scope[gap])
        return not (is_a_maker or launches) and any(
            _is_afresh(program, flow, call, move) for call in calls if call is not gap
        )
    return set(program.guards(gap)) <= set(program.guards(move))
