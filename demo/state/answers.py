"""Reading an answer as a pupil writes it, such as "d = 2 1/2 cm", and judging its digits."""

import re
from math import isclose
from typing import Any, NamedTuple

from demo.errors import InputError
from demo.kit.challenges import Prediction, Slip, parts_of
from demo.kit.numbers import show
from demo.state.sums import read_sum
from demo.state.typed import plain_form, read_number
from mathcore.for_the_app import Amount
from mathcore.for_the_app.paper import rounds_to

LONGEST_ANSWER = 60
_PLACE = "Your answer"
# Past this many decimal places, a float's digits are only noise.
_TRUE_PLACES = 11

# A name such as d, d², Δx, |v| or f·v, and its equals sign. "2d =" would change the meaning.
_NAME = re.compile(r"^(?:[|‖]?[^\W\d](?:[^\W\d]|[ |‖·.×]|\^?2|1)*)? *[=≈~] *")
_SECONDS = "s|secs?|seconds?"
_LENGTH = r"(?:square )?(?:units?|px|pixels?|[mck]?m|(?:centi)?met(?:re|er)s?)(?:²|\^2)?"
_UNIT = re.compile(
    rf" *(?<![a-z])(?:(?P<degrees>deg(?:ree)?s?)|(?P<radians>rad(?:ian)?s?)|(?P<seconds>{_SECONDS})"
    rf"|{_LENGTH}(?:(?: ?/ ?| per | a )(?:{_SECONDS}|frame))?|checks?|damage)\.?$"
)
# The words by which a question asks for each of these units.
_ASKED_BY = {"radians": "radians", "degrees": "degrees", "seconds": "how many seconds"}
_METRIC = re.compile(r"(?<![a-z])(?:([mck]?m)|(centi)?met(?:re|er)s?)\.?$")
_SAME_CHOICE = {"y": "yes", "n": "no"}
_FRACTIONS = {"½": "1/2", "¼": "1/4", "¾": "3/4"}


class Answer(NamedTuple):
    value: float
    is_a_sum: bool

    def matches(self, wanted: Amount, places: int) -> bool:
        """A sum must come to the rounded answer. A number must be right in every digit.

        With more places than were asked for, a number may be cut short and not rounded.
        """
        if self.is_a_sum:
            return abs(float(wanted) - self.value) <= 0.5 * 10.0**-places
        digits = str(self.value)
        has_more_places = len(digits.partition(".")[2]) > places
        is_cut_short = has_more_places and f"{wanted:.{_TRUE_PLACES}f}".startswith(digits)
        return is_cut_short or rounds_to(wanted, self.value, places)


class Judged(NamedTuple):
    is_right: bool
    # What to say about a wrong answer, if it is a typical one.
    mistake: str = ""


def judge_answer(question: Prediction[Any], typed: str) -> Judged:
    """Raises ``InputError`` for text that is no answer at all."""
    scene, places, answer = question.start, question.places, question.answer(question.start)
    choice = _read_choice(typed, question) if question.choices else ""
    guesses = [] if choice else _read_numbers(typed, question)

    def is_meant(solution: Slip) -> bool:
        if choice:
            return choice in solution if isinstance(solution, frozenset) else choice == solution
        return all(g.matches(p, places) for g, p in zip(guesses, parts_of(solution), strict=True))

    if is_meant(answer):
        return Judged(True)
    causes = [why for why, slip in question.slips.items() if is_meant(slip(scene))]
    pairs = list(zip(guesses, parts_of(answer), strict=True))
    if pairs and all(rounds_to(p, round(g.value, places - 1), places - 1) for g, p in pairs):
        causes.append(f"That is close. Check your last digits. {question.rounding}")
    right = [name for name, (g, p) in zip("xy", pairs, strict=False) if g.matches(p, places)]
    causes += [f"Only the {name} part is right. Check the other one." for name in right]
    return Judged(False, causes[0] if causes else "")


def answer_text(question: Prediction[Any]) -> str:
    """As a key prints it."""
    answer, places = question.answer(question.start), question.places
    if isinstance(answer, str):
        return answer
    parts = [float(part) for part in parts_of(answer)]
    is_exact = all(isclose(part, round(part, places)) for part in parts)
    rounded = [round(part, places) + 0.0 for part in parts]
    text = ", ".join(show(n).text if is_exact else f"{n:.{places}f}" for n in rounded)
    text = f"({text})" if len(parts) > 1 else f"{text} {question.unit}".rstrip()
    return (text if is_exact else f"≈ {text}").replace("-", "−")


def how_to_answer(question: Prediction[Any]) -> str:
    """The form that is wanted, to go under the box."""
    if question.choices:
        return f"Type {_any_of(question.choices)}."
    if question.is_a_pair:
        return f"Type both parts as (x, y). Each may be a fraction. {question.rounding}"
    return f"{question.rounding} You can also type a sum, such as -3/5 or sqrt(34)."


def read_answer(text: str, question: str) -> Answer:
    """Raises ``InputError`` for text that could mean two things, or nothing."""
    typed = _without_unit(_NAME.sub("", _tidied(text)), question)
    _refuse_if_unclear(typed)
    if re.fullmatch(r"[+-]?[0-9.,·'’ ]*", typed) and not re.search("· | ·", typed):
        return Answer(read_number(typed, _PLACE), is_a_sum=False)
    return Answer(read_sum(_with_fractions_as_sums(typed), _PLACE), is_a_sum=True)


def _tidied(text: str) -> str:
    if len(text) > LONGEST_ANSWER:
        raise InputError(f"{_PLACE} must be {LONGEST_ANSWER} characters or fewer")
    return " ".join("".join(map(plain_form, text)).lower().split())


def _any_of(choices: tuple[str, ...]) -> str:
    return f"{', '.join(choices[:-1])} or {choices[-1]}"


def _read_choice(text: str, question: Prediction[Any]) -> str:
    def bare(words: str) -> str:
        return re.sub(r"^(?:the |line ?)", "", _tidied(words).strip(" .!'\"“”‘’"))

    typed = _SAME_CHOICE.get(bare(text), bare(text))
    for choice in question.choices:
        if bare(choice) == typed:
            return choice
    raise InputError(f"{_PLACE} must be {_any_of(question.choices)}")


def _read_numbers(text: str, question: Prediction[Any]) -> list[Answer]:
    if question.is_a_pair:
        return [read_answer(part, question.prompt) for part in _two_parts(text)]
    metric = _METRIC.search(_tidied(text))
    if question.unit and metric and (metric[1] or ("cm" if metric[2] else "m")) != question.unit:
        raise InputError(f"This question asks for an answer in {question.unit}, so check your unit")
    return [read_answer(text, question.prompt)]


def _two_parts(text: str) -> list[str]:
    """A comma with a space, or a semicolon, goes first, so that (0,6; 0,8) has two parts."""
    typed = _tidied(text)
    if not re.match("x ?=", typed):
        typed = _NAME.sub("", typed)
    if wrapped := re.fullmatch(r"[(\[]((?:[^()]|\([^()]*\))*)[)\]]", typed):
        typed = wrapped[1].strip()
    for between in (";", ", ", ",", " "):
        parts = [part.strip() for part in typed.split(between)]
        if len(parts) == 2 and all(parts) and not re.match("x ?=", parts[1]):
            return parts
        if len(parts) > 1:
            break
    raise InputError(f"{_PLACE} needs two numbers with a comma between them, written as (x, y)")


def _without_unit(typed: str, question: str) -> str:
    """A right number in the wrong kind of unit, such as 4.71° for 4.71 radians, is refused."""
    typed = re.sub("[°º]$", " degrees", typed)
    found = _UNIT.search(typed)
    if not found:
        return typed
    asked = next((unit for unit, words in _ASKED_BY.items() if words in question.lower()), None)
    if found.lastgroup != asked:
        wanted = f"asks for {asked}" if asked else f"does not ask for {found.lastgroup}"
        raise InputError(f"This question {wanted}, so check your unit")
    return typed[: found.start()]


def _refuse_if_unclear(typed: str) -> None:
    if re.search("[=≈]", typed):
        raise InputError(f"{_PLACE} has working in it; type only the final number")
    # A raised dot is a decimal point in some schools, and a times sign in others.
    dotted = re.search(r"([0-9]+)·([0-9]+)", typed)
    if dotted and not re.fullmatch(r"[+-]? ?(0·[0-9]+|[0-9]+·0[0-9]+)", typed):
        a, b = dotted.groups()
        raise InputError(f"{_PLACE} is unclear: write {a}·{b} as either {a}.{b} or {a}*{b}")
    if power := re.search(r"(\^|\*\*) ?(1 ?/ ?[0-9]+)", typed):
        sign, fraction = power.groups()
        raise InputError(f"{_PLACE} is unclear: for a root, write {sign}({fraction})")


def _with_fractions_as_sums(typed: str) -> str:
    """2 1/2 and 2½ both become (2 + 1/2)."""
    for sign, fraction in _FRACTIONS.items():
        typed = re.sub(rf"(?<=[0-9]) ?{sign}", f" {fraction}", typed).replace(sign, f"({fraction})")
    mixed = re.fullmatch(r"([+-]?) ?([0-9]+) ([1-9][0-9]?)/([0-9]+)", typed)
    if mixed and int(mixed[3]) < int(mixed[4]):
        return "{}({} + {}/{})".format(*mixed.groups())
    return typed
