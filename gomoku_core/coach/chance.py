"""From the engine's score to a winning chance, with a draw counted as half."""

from math import tanh
from typing import Final

from gomoku_core.ai.scores import WON

SCALE: Final = 190
"""Fitted to the results of games by `python -m tools.coaching.chance`."""


def chance(score: int, is_proved: bool = False, scale: float = SCALE) -> float:
    """The winning chance for a score. Only a proved result gives exactly 0 or 1."""
    if is_proved and abs(score) > WON:
        return float(score > 0)
    return min(0.99, max(0.01, (1 + tanh(score / scale / 2)) / 2))
