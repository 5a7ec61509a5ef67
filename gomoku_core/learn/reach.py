"""How far ahead a player of some rating can be expected to see."""

from bisect import bisect_right
from typing import Final

UNLIMITED: Final = 1000
"""The reach of a strong player, from whom nothing is held back."""

_SHORTEST = 2
_RATINGS = (550, 850, 1200, 1450, 1750)
"""Each of these adds a move, and the last lifts the limit."""


def reach_at(rating: float) -> int:
    """The length of the longest forced win that the player can see, in the winner's moves."""
    steps = bisect_right(_RATINGS, rating)
    return _SHORTEST + steps if steps < len(_RATINGS) else UNLIMITED
