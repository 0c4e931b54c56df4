"""``watch``: the game runs in this process, and the maths is drawn over each of its frames."""
