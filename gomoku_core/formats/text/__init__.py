"""Move text, in layers: its tokens, its lines, the games that they make, and writing it."""
