"""What moves or is measured: the swarm, its race, and the Arena in play."""
