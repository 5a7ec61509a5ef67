"""Entering a game from a score sheet, and correcting the moves or the details of any game."""
