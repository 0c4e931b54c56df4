"""The Hypotenuse app. Its modules are its own and may change: import ``mathcore`` instead."""

import os

__version__ = "1.2.0"

# Standard output carries a command's result alone, so pygame must not greet.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
