"""Choosing the questions of each version."""

import math
import random
from collections import Counter
from collections.abc import Iterator
from string import ascii_uppercase
from typing import Any, NamedTuple

from demo.errors import listed
from demo.kit.blocks import Slider
from demo.kit.challenges import CODE_INDENT, Prediction
from demo.kit.lesson import Lesson
from demo.kit.practice import level_of
from demo.kit.sketches import SketchAngle
from demo.state.answers import answer_text
from demo.state.page import Document, set_as
from demo.state.requests import Worksheet

# A lesson may have fewer easy questions than a class has pupils, so a repeat is allowed in the end.
_TRIES_FOR_A_NEW_ONE = 40
# The search ends sooner when it keeps finding the same few questions.
_TRIES_FOR_EACH = 4
# A ruler could not tell apart two shapes that differ by less than this share.
_ALIKE = 0.04
_MOST_NAMES_IN_A_TITLE = 3
USUAL_ROUNDING = "If you need to round, give 2 decimal places."


class Question(NamedTuple):
    wording: str
    document: Document
    # A teacher's scene may have none, and then the key has only its working.
    answer: str = ""
    # What a lesson made up. A teacher's scene has none.
    made_up: Prediction[Any] | None = None


class Version(NamedTuple):
    # Empty if there is only one version.
    letter: str
    seed: int
    questions: list[Question]


def title_of(order: Worksheet) -> str:
    if order.title:
        return order.title
    lessons = [*order.lessons, *(scene.lesson for scene in order.scenes)]
    titles = list(
        dict.fromkeys(lesson.title if lesson.practice else lesson.group for lesson in lessons)
    )
    if len(titles) > _MOST_NAMES_IN_A_TITLE:
        return "How far, and which way"
    return ", ".join(titles) if any(" and " in title for title in titles) else listed(titles)


def versions_of(order: Worksheet) -> Iterator[Version]:
    asked = Counter[str]()
    for index in range(order.versions):
        # The letters run from A to Z, and then from AA.
        first, last = divmod(index, len(ascii_uppercase))
        letter = ascii_uppercase[first - 1 : first] * bool(first) + ascii_uppercase[last]
        questions = _generated(order, index, asked)
        questions += map(_from_scene, order.scenes)
        # A teacher's numbers are their own, so only their order can change.
        if index and not order.lessons:
            random.Random(f"{order.seed}/{index}").shuffle(questions)
        yield Version(letter if order.versions > 1 else "", order.seed, questions)


def _plan(order: Worksheet) -> Iterator[tuple[Lesson[Any], int, int]]:
    """Each question's lesson, level and kind, which are the same in every version.

    A lesson asks the kind that it has asked least, and if it can, not one like the last question.
    """
    uses, last = Counter[int](), ""
    for number in range(order.questions if order.lessons else 0):
        turn, whose = divmod(number, len(order.lessons))
        lesson, level = order.lessons[whose], level_of(number, order.questions, order.level)
        kinds = [each for each in lesson.practice if level in each.levels]
        first = turn + order.seed
        options = [(n, kinds[n % len(kinds)]) for n in range(first, first + len(kinds))]
        which, kind = min(options, key=lambda each: (uses[id(each[1])], each[1].id == last))
        uses[id(kind)], last = uses[id(kind)] + 1, kind.id
        yield lesson, level, which


def _generated(order: Worksheet, version: int, asked: Counter[str]) -> list[Question]:
    questions: list[Question] = []
    for number, (lesson, level, kind) in enumerate(_plan(order)):
        earlier, tried = [each.made_up for each in questions if each.made_up], []
        for attempt in range(_TRIES_FOR_A_NEW_ONE):
            seed = f"{order.seed}/{version}/{number}/{attempt}"
            tried.append(new := lesson.question(level, seed, kind, earlier))
            has_run_out = any(
                new.prompt == e.prompt or new.triangles & e.triangles for e in earlier
            )
            has_seen_all = attempt >= _TRIES_FOR_EACH * (len({each.prompt for each in tried}) + 1)
            if has_run_out or has_seen_all or not (asked[new.prompt] or _is_to_scale(new)):
                break
        best = min(tried, key=lambda each: (_is_to_scale(each), asked[each.prompt]))
        asked[best.prompt] += 1
        questions.append(Question(_wording(best), set_as(lesson, best), answer_text(best), best))
    return questions


def _is_to_scale(question: Prediction[Any]) -> bool:
    """Whether its numbers happen to have the proportions of its sketch."""
    for part in question.sketch:
        if isinstance(part, SketchAngle) and not part.label:
            short, long = sorted(math.dist(part.corner, end) for end in (part.one, part.other))
            shapes = (legs[0] / legs[-1] for legs in question.triangles)
            if any(math.isclose(each, short / long, rel_tol=_ALIKE) for each in shapes):
                return True
    return False


def _wording(question: Prediction[Any]) -> str:
    """A question says how to round only where that differs from what the heading says."""
    if question.rounding in ("", USUAL_ROUNDING):
        return question.prompt
    ends_in_code = question.prompt.splitlines()[-1].startswith(CODE_INDENT)
    return ("\n" if ends_in_code else " ").join([question.prompt, question.rounding])


def _from_scene(scene: Document) -> Question:
    figure = scene.figure()
    has_a_heading = scene.title and scene.title.casefold() != figure.question.casefold()
    lines = [scene.title] if has_a_heading else []
    lines.append(figure.question)
    lines += [each.text for each in figure.panel if isinstance(each, Slider) and each.is_a_given]
    if figure.about_units:
        lines.append(figure.about_units)
    return Question("\n".join(lines), scene, scene.full_answer)
