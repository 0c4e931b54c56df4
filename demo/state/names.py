"""Giving a scene's characters names of the user's own. It works on any lesson's figure."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from demo.kit.blocks import Block, Paragraph, Verdict, Working, note
from demo.kit.figure import Figure
from demo.kit.grips import Offset
from demo.kit.marks import Mark, Ring, Token
from demo.kit.phrases import Phrase, Span, sentence

# Pairs of a character's role, which is what the lesson calls it, and its own name.
Names = tuple[tuple[str, str], ...]

_SCENERY = ("tree", "burst")


def own_names(names: Mapping[str, str]) -> Names:
    """In one order, and without the empty ones, so that the same names are always equal."""
    return tuple(sorted((role, name) for role, name in names.items() if name))


def roles_in(figure: Figure, roster: str) -> list[str]:
    """The characters to name. Those in the lesson's roster have names of their own already."""
    return list(dict.fromkeys(_roles([*figure.marks, *figure.twin], roster).values()))


def renamed(figure: Figure, names: Names, roster: str) -> Figure:
    """The names go in the picture, the question and the verdict. A note ties them to the rest."""
    roles = _roles([*figure.marks, *figure.twin], roster)
    used = {role: name for role, name in names if role in roles.values()}
    if not used:
        return figure

    def named(mark: Mark) -> Mark:
        if isinstance(mark, Token) and (role := roles.get(id(mark))) in used:
            mark = replace(mark, label=_label(mark, role, used[role]))
        if isinstance(mark, Token | Ring) and mark.grip and sentence(mark.grip.name) in used:
            return replace(mark, grip=mark.grip._replace(name=used[sentence(mark.grip.name)]))
        return mark

    def in_block(block: Block) -> Block:
        if isinstance(block, Working) and (verdict := block.verdict):
            return block._replace(verdict=Verdict(_in_words(verdict.text, used), verdict.ink))
        return block

    return replace(
        figure,
        question=_in_words(figure.question, used),
        marks=[*map(named, figure.marks)],
        twin=[*map(named, figure.twin)],
        panel=[*map(in_block, figure.panel), _who_is_who(used)],
    )


def _roles(marks: Iterable[Mark], roster: str) -> dict[int, str]:
    """By each token's identity. One that the lesson gives no name goes by its picture."""
    tokens = [mark for mark in marks if isinstance(mark, Token)]
    taken = {*_SCENERY, *(token.art for token in tokens if _own_name(token))}
    roles = {}
    for token in tokens:
        if token.grip and token.grip.path[0] == roster:
            continue
        if name := _own_name(token):
            roles[id(token)] = sentence(name)
        elif token.art not in taken and (token.grip or not (token.minor or token.ghost)):
            roles[id(token)] = sentence(token.art)
    return roles


def _own_name(token: Token) -> str:
    """A grip that drags a number, or a vector such as v, is named after that instead."""
    grip = token.grip
    moves_it = grip and (grip.track is None or isinstance(grip.track, Offset))
    return grip.name if grip and moves_it and not re.fullmatch("[a-z]", grip.name) else ""


def _label(token: Token, role: str, name: str) -> Phrase:
    def with_name(spans: tuple[Span, ...]) -> tuple[Span, ...]:
        if not spans:
            return (Span(name, token.ink),)
        text = spans[0].text
        has_role = re.match(rf"{re.escape(role)}( \(| ≈|$)", text, re.IGNORECASE)
        text = name + text[len(role) :] if has_role else f"{name}: {text}"
        return spans[0]._replace(text=text), *spans[1:]

    label = token.label or Phrase(())
    return Phrase(with_name(label.spans), label.step, with_name(label.hidden))


def _in_words(text: str, names: Mapping[str, str]) -> str:
    """Only "the enemy" is replaced. "You" stays, as the verb after it would have to change."""
    by_role = {role.lower(): name for role, name in names.items()}
    pattern = rf"\b[Tt]he ((?i:{'|'.join(map(re.escape, by_role))}))\b"
    return re.sub(pattern, lambda found: by_role[found[1].lower()], text)


def _who_is_who(names: Mapping[str, str]) -> Paragraph:
    return note(" ".join(f"{name} plays the part of “{role}”." for role, name in names.items()))
