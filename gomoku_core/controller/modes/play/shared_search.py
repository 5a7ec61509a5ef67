"""The top level's search, split among workers that share no memory.

Each extra worker searches the second, third or fourth most natural move for the whole time. The
main engine searches the most natural move, where its table helps most, and all the rest.
"""

from functools import partial
from time import time

from gomoku_core.ai.engine import Engine, Limit, Progress
from gomoku_core.ai.scores import WON
from gomoku_core.controller.jobs import GameLine
from gomoku_core.controller.tasks import SharedTasks
from gomoku_core.game.seats import TIMED_LEVEL
from gomoku_core.rules import PASS, Move
from gomoku_core.steps import Steps

_RANKS_TO_LEND = (1, 2, 3)

_MIN_SHARE_LEFT = 0.6
"""The share of the time that must be left for a move to be worth handing to a worker."""

_HAND_IN_SECONDS = 0.1
"""How early a worker stops. If its result is missing, the engine searches that move so long."""

_POOL_MS = 60_000
"""How long idle workers are kept, so that they need not start again for each move."""


class SharedSearch:
    def __init__(self, line: GameLine, limit: Limit, seed: int) -> None:
        self._board, self._limit, self._seed = line.board(), limit, seed
        self._deadline = time() + limit.seconds  # The time of day is the same in every worker.
        search = partial(_search_one, line, self._deadline - _HAND_IN_SECONDS, limit, seed)
        self.tasks = SharedTasks({rank: partial(search, rank) for rank in _RANKS_TO_LEND}, _POOL_MS)

    def run(self, engine: Engine) -> Steps[Move]:
        while not (yield from self._search_the_rest(engine, frozenset(self.tasks.lent))):
            pass
        self.tasks.spare.clear()
        if not (best := engine.progress):
            return PASS
        for rank in self.tasks.lent:
            if best.depth and best.score < WON:
                other = yield from self.tasks.result(engine, rank)
                best = other if other and other.score > best.score else best
        return best.best

    def _search_the_rest(self, engine: Engine, lent: frozenset[int]) -> Steps[bool]:
        """Search the moves that no worker has. Returns False if a worker takes one meanwhile."""
        limit = self._limit._replace(seconds=self._deadline - time())
        for _ in engine.play(
            self._board, limit, TIMED_LEVEL, self._seed, part=lambda rank: rank not in lent
        ):
            if self._deadline - time() < _MIN_SHARE_LEFT * self._limit.seconds:
                self.tasks.spare.clear()
            if len(self.tasks.lent) > len(lent):
                return False
            yield None
        return True


def _search_one(
    line: GameLine, deadline: float, limit: Limit, seed: int, rank: int, engine: Engine
) -> Steps[Progress | None]:
    """Search only the move of this rank. Returns None if there are too few moves."""
    limit = limit._replace(seconds=max(deadline - time(), _HAND_IN_SECONDS))
    yield from engine.play(line.board(), limit, TIMED_LEVEL, seed, part=rank.__eq__)
    return engine.progress
