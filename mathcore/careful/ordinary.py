"""What counts as ordinary input, for which the plain formula gives the right answer."""

# Python's own numbers. Others, such as NumPy's 32-bit floats, round in their own way.
PLAIN = frozenset({float, int})

# Between these sizes, floats keep all their digits. NaN fails every comparison with them.
SMALL, LARGE = 1e-15, 1e15

# Two sizes that differ by less than this share of the numbers involved are too close to call.
HAIR = 1e-10

# What the plain formula raises when it is given a 3D point, or something that is no point at all.
NOT_ORDINARY = (TypeError, ValueError, ArithmeticError, RuntimeWarning)
