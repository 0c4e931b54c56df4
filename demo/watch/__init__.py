"""Running a learner's own game, for ``watch`` and ``check``. Nothing else runs a user's code."""
