"""The scale of scores. Every score is for the side to move."""

from typing import Final

WIN: Final = 30_000
"""A win in n plies scores `WIN - n`. Inside a search, n counts from the empty board."""

WON: Final = WIN - 1000
"""Any score above this is a win."""

SHORT_WIN_PLIES: Final = 5
"""A win in three moves, which a player can be expected to see."""

SCORE_SCALE: Final = 200
"""The network's score s is a winning chance of 1 / (1 + e ** (-s / SCORE_SCALE))."""

MAX_SCORE: Final = 3000
"""The highest score that the network gives."""


def counted_from(stones: int, score: int) -> int:
    """Convert a score so that a win's length counts from a position with `stones` stones."""
    if abs(score) < WON:
        return score
    return score + stones if score > 0 else score - stones
