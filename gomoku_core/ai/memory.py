"""The caches that an engine keeps between searches, and their memory limit."""

from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.transposition import Entry
from gomoku_core.ai.weights import Weights, shipped
from gomoku_core.rules import Board

MAX_MEGABYTES = 160
_BYTES_PER_LINE_CELL = 24
_ENTRIES_FREED_PER_STEP = 500


class Memory:
    """Holds the evaluator for one rule and size.

    Half the limit is for lines, half for the table.
    """

    def __init__(self, weights: Weights | None) -> None:
        self._weights = weights
        self.bytes = MAX_MEGABYTES << 20
        self.evaluator: Evaluator | None = None
        self._old_table: dict[int, Entry] = {}

    def evaluator_for(self, board: Board) -> Evaluator:
        known = self.evaluator
        if not known or not known.grid.fits(board):
            if known:
                known.grid.forget()
            known = self.evaluator = Evaluator(Grid.of(board), self._weights or shipped(board.rule))
        known.grid.max_lines = self.bytes // 2 // (_BYTES_PER_LINE_CELL * known.grid.area)
        return known

    def trim(self, evaluator: Evaluator) -> None:
        """Replace a full table, and free the old one gradually. Freeing it at once takes 0.2 s."""
        if evaluator.bytes_held() > self.bytes // 2:
            self._old_table = evaluator.table
            evaluator.forget()
        if len(self._old_table) <= _ENTRIES_FREED_PER_STEP:
            self._old_table.clear()
        else:
            for _ in range(_ENTRIES_FREED_PER_STEP):
                self._old_table.popitem()
