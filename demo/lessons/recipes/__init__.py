"""The "In your game" code of every page. It is kept together so that the pieces fit each other.

A place is a noun, such as ``player``. ``aim`` and ``facing`` are unit vectors, ``speed`` and
``velocity`` are per second, ``dt`` is a frame's time, and an angle's name ends in its unit.
A line holds at most 44 characters, or 43 in a fix, so that the smallest window never breaks it.
"""
