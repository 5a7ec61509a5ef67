"""An entry of the transposition table: a position's evaluation and its search results."""

from math import inf

from gomoku_core.ai.scores import WON
from gomoku_core.ai.state import NO_CELL

EXACT, LOWER_BOUND, UPPER_BOUND = range(3)


class Entry:
    __slots__ = (
        "best",
        "bound",
        "certain_score",
        "depth",
        "error",
        "fours_tried",
        "is_threatened",
        "may_win_by_fours",
        "move_scale",
        "move_scores",
        "score",
        "top_score",
        "value",
    )

    top_score: int
    """The highest of `move_scores`. It is set together with them."""

    move_scale: float
    """A move that scores this much more than another is e times as likely to be the best."""

    certain_score: float
    """What a move would score if it were sure to be the best."""

    def __init__(self, value: int, error: int = 1, is_threatened: bool = False) -> None:
        self.value = self.score = value
        self.error = error
        """How far the network expects `value` to be from the truth."""

        self.depth = inf if value > WON else -inf
        self.is_threatened = is_threatened
        """Whether the opponent is about to make an open four."""

        self.may_win_by_fours = False
        """Whether a VCF search is still due. It is postponed, since the value often suffices."""

        self.fours_tried = 0.0
        """The budget of the last thorough VCF search, or infinity if it was complete."""

        self.bound = EXACT
        self.best = NO_CELL
        self.move_scores = b""
