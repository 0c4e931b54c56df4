"""``watch``: the game runs for a person to play, and the maths is drawn over each of its frames."""
