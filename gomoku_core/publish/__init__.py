"""Output that works without Python: puzzles with their answers, HTML pages and pictures."""
