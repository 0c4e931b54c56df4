"""The steps in which hidden answers are revealed. A lesson may make more of its own."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Step:
    """Two steps are the same only if they are one object, so a misspelt one cannot pass."""

    # Shown in the hint "reveal: legs".
    name: str


# Never hidden.
GIVEN = Step("given")
LEGS, SQUARES, SUM, ROOT = Step("legs"), Step("squares"), Step("sum"), Step("root")
# Putting the given numbers into the formula, where there are no legs to find first.
NUMBERS = Step("numbers")
# The last of a lesson's steps. It reveals everything of the lesson's.
VERDICT = Step("verdict")
# The teacher's own answer comes after that.
ANSWER = Step("answer")
