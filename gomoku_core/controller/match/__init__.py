"""A match: one game, with its players, clock, score and reviews."""
