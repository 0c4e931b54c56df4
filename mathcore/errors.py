"""The error that mathcore raises when a question has no answer."""


class UndefinedError(ValueError):
    """The question has no answer, like the direction of a vector that goes nowhere."""
