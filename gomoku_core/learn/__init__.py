"""Learning: the course, the choice of puzzles, and the player's ratings and progress."""
