"""What scores mean. Each is for the side to move."""

from typing import Final

WIN: Final = 30_000
"""A win in n plies scores `WIN - n`. Inside a search, n counts from the empty board."""

WON: Final = WIN - 1000
"""Any score above this is a win."""

SHORT_WIN_PLIES: Final = 5
"""A win in three moves, which a player can be expected to see."""

SCORE_SCALE: Final = 200
"""The network's score s is a winning chance of 1 / (1 + e ** (-s / SCORE_SCALE))."""

MOST_SCORE: Final = 3000
"""The most that the network gives."""


def counted_from(stones: int, score: int) -> int:
    """The same score, with a win's length counted from a board of so many stones."""
    if abs(score) < WON:
        return score
    return score + stones if score > 0 else score - stones
