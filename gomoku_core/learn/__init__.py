"""Learning: the course, the choice of puzzles, and what a player's past says of their progress."""
