"""One file a command. Each has ``HELP``, ``add_options`` and ``run``.

A command imports pygame only inside ``run``, so that the others start quickly.
"""

from demo.memory import collect_rarely

collect_rarely()  # before the lessons and pygame are imported, which makes a great many objects
