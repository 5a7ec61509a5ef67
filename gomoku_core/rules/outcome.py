"""How a game ended."""

from enum import StrEnum
from typing import NamedTuple

from gomoku_core.rules.points import Color, Point


class Termination(StrEnum):
    # Results that can be read from the board.
    FIVE = "five"
    FORBIDDEN_MOVE = "forbidden_move"
    FULL_BOARD = "full_board"
    TWO_PASSES = "two_passes"
    # Results that a player or a file declares.
    RESIGNATION = "resignation"
    TIME = "time"
    AGREEMENT = "agreement"
    UNSTATED = "unstated"


class Outcome(NamedTuple):
    winner: Color | None
    """None in a draw."""

    termination: Termination

    stones: tuple[Point, ...] = ()
    """The winning line from end to end, or the stones that make up a foul."""

    @property
    def result(self) -> str:
        """`black`, `white` or `draw`."""
        return self.winner.value if self.winner else "draw"
