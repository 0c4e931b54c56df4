"""Gathers your functions for the game. Each one is in a file of its own, beside this one."""

from pygame import Vector2


def fresh(value):
    """A pair of numbers becomes a new Vector2, and so does each pair in a list."""
    if not isinstance(value, (tuple, list, Vector2)):
        return value
    if len(value) == 2 and isinstance(value[0], (int, float)):
        return Vector2(value[0], value[1])
    return [fresh(each) for each in value]


def forgiving(function):
    """Your function is handed copies, so it may change them. Any pair comes back as a Vector2."""

    def call(*arguments, **named):
        named = {name: fresh(value) for name, value in named.items()}
        answer = function(*[fresh(each) for each in arguments], **named)
        if hasattr(answer, "__len__"):
            return Vector2(answer[0], answer[1])
        return answer

    return call
