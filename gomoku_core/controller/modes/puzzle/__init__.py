"""Solving a puzzle, on a board of its own."""
