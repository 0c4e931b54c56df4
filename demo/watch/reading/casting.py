"""What the source suggests about who is the player, who chases, and what is a shot."""

import ast
from collections.abc import Iterable, Iterator

from demo.watch.hints import Hints
from demo.watch.reading import GameCode
from demo.watch.reading.chasing import chases_axis_by_axis
from demo.watch.reading.kinds import GAP, MOUSE
from demo.watch.reading.moves import Mover
from demo.watch.reading.program import name_of, subject_of
from demo.watch.reading.steering import steered_names
from demo.watch.roles import Role, role_of

# Which argument of each function says where it draws.
_WHERE = {"blit": 1, "rect": 2, "ellipse": 2, "circle": 2}
_DIRECTION_KEYS = [f"K_{name}" for name in ("LEFT", "RIGHT", "UP", "DOWN", *"wasd")]


def hints_in(code: GameCode) -> Hints:
    gaps = [each for each in code.every(ast.BinOp) if code.kinds.is_a_gap(each)]
    to_the_mouse = [gap for gap in gaps if MOUSE in code.kinds(gap.left) | code.kinds(gap.right)]
    aims = [aim for aim in code.aims if not aim.mover.keys]
    chases = [aim for aim in aims if aim.is_chasing and not aim.formula.is_at_the_mouse]
    chasers = [aim.mover for aim in chases]
    chasers += [each for each in code.movers if not each.keys and chases_axis_by_axis(code, each)]
    ends = [
        gap.left if way > 0 else gap.right
        for aim in chases
        for gap, way in aim.formula.gaps.items()
    ]
    ends += [
        end for gap in to_the_mouse for end in (gap.left, gap.right) if MOUSE not in code.kinds(end)
    ]
    calls = code.calls("atan2", "normalize", "normalize_or_zero", "hypot")
    turned_into_a_way = [each for call in calls for each in call.args[:1] or [subject_of(call)]]
    points = [each for call in code.calls("polygon") for each in call.args[2:3]]
    points += [each for call in code.calls("lines", "aalines") for each in call.args[3:4]]
    return Hints(
        steered=steered_names(code) | _steered(code),
        central=frozenset(name for end in ends for name in _called(code, end)),
        chasers=_moved(code, chasers),
        shots=_moved(code, (aim.mover for aim in aims if not aim.is_chasing)),
        outlines=frozenset(name_of(each) for each in points if not isinstance(each, ast.Call))
        - {""},
        drawn_at=tuple(dict.fromkeys(_drawn_pairs(code))),
        reads_direction_keys=_may_read_direction_keys(code),
        aims_at_the_mouse=bool(to_the_mouse)
        or any(
            MOUSE in code.kinds(part) for each in turned_into_a_way for part in code.behind(each)
        ),
        aims_at_others=any(
            GAP in kinds and MOUSE not in kinds for kinds in map(code.kinds, turned_into_a_way)
        ),
    )


def _may_read_direction_keys(code: GameCode) -> bool:
    """It does not if it asks only for other keys, each by its name, or for none."""
    keys = {name for name in code.names if name.startswith("K_")}
    if keys and not code.is_pygame_zero:
        return not keys.isdisjoint(_DIRECTION_KEYS)
    return not code.names.isdisjoint(("key", "keyboard", "scancode", "unicode"))


def _steered(code: GameCode) -> frozenset[str]:
    """A key that fires a shot, or sends in a wave, seems to move those too."""
    names = _moved(code, (each for each in code.movers if each.keys))
    others = {name for name in names if role_of(name) in (Role.ENEMY, Role.SHOT)}
    return names - others or names


def _moved(code: GameCode, movers: Iterable[Mover]) -> frozenset[str]:
    moves = (move for mover in movers for move in mover.moves)
    return frozenset(name for move in moves for name in _called(code, move.target, move.statement))


def _called(code: GameCode, node: ast.expr, at: ast.AST | None = None) -> Iterator[str]:
    """What the thing is known by: its variable, the list that it is one of, or its class."""
    at = at or node
    for variable in code.within(ast.Name, node)[:1]:
        if variable.id == "self":
            yield from (each.name for each in [code.class_of(at)] if each)
            continue
        yield variable.id
        for loop in code.around(at):
            if isinstance(loop, ast.For) and name_of(loop.target) == variable.id:
                yield name_of(loop.iter)


def _drawn_pairs(code: GameCode) -> Iterator[tuple[str, str]]:
    for call in code.calls(*_WHERE):
        match call.args[_WHERE[name_of(call)] :]:
            case [ast.Tuple([x, y, *_]) | ast.List([x, y, *_]), *_]:
                pair = _variable_behind(code, x), _variable_behind(code, y)
                if all(pair):
                    yield pair


def _variable_behind(code: GameCode, node: ast.expr) -> str:
    """In a helper that draws, it is what the helper was given."""
    if isinstance(node, ast.BinOp) and isinstance(node.right, ast.Constant):  # as in x - 10
        node = node.left
    if isinstance(node, ast.Name):
        given = [value for value, at in code.flow.origins(node) if isinstance(at, ast.Call)]
        node = given[0] if given else node
    return name_of(node) if isinstance(node, ast.Name | ast.Subscript) else ""
