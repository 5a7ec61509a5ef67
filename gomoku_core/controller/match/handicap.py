"""Stones that Black starts with, to even out a game between unequal players."""

from typing import Final

from gomoku_core.game import Record
from gomoku_core.rules import Point, Position

# A knight's move from the centre, so that no two share a line and none makes a threat by itself.
_OFFSETS = ((-2, 1), (2, -1), (1, 2), (-1, -2))

HANDICAPS: Final = range(len(_OFFSETS) + 1)


def handicap_setup(size: int, stones: int) -> Position:
    """The starting position with that many handicap stones. Black still moves first."""
    centre = Point(size // 2, size // 2)
    return Position(black=frozenset(map(centre.step, _OFFSETS[:stones])))


def handicap_of(record: Record) -> int:
    stones = len(record.setup.black)
    return stones if record.setup == handicap_setup(record.size, stones) else 0
