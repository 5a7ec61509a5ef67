"""What puzzles and lessons share: a task on a board of its own, with each try judged."""
