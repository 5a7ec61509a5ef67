"""Setting up a position: any stones, and either side to move."""
