"""Gathers your functions for the game. Each one is in a file of its own, beside this one."""

import copy

from pygame import Vector2


def forgiving(function):
    """Your function is handed copies, so it may change them. Any pair comes back as a Vector2."""

    def call(*arguments, **named):
        answer = function(*[copy.deepcopy(each) for each in arguments], **named)
        if hasattr(answer, "__len__"):
            return Vector2(answer[0], answer[1])
        return answer

    return call
