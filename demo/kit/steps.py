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
# Always the last. It reveals everything.
VERDICT = Step("verdict")
