"""``check``: a child process plays the game and reports motion, and this process judges it."""
