"""The top level's search, shared with other workers that have no memory in common with it.

Each takes one of the next most natural moves for the whole time. The engine keeps the most natural
move, for which its table is the most use, and all those that nobody took.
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

_LEAST_SHARE_LEFT = 0.6
"""A later start would give a move less time than it gets from the engine itself."""

_HAND_IN_SECONDS = 0.1
"""A task ends this early. If it has still not come back, the engine gives it this long."""

_POOL_MS = 60_000
"""Enough for most replies, so that the workers need not start again for each move."""


class SharedSearch:
    def __init__(self, line: GameLine, limit: Limit, seed: int) -> None:
        self._board, self._limit, self._seed = line.board(), limit, seed
        self._deadline = time() + limit.seconds  # The time of day is the same in every worker.
        weigh = partial(_weigh, line, self._deadline - _HAND_IN_SECONDS, limit, seed)
        self.tasks = SharedTasks({rank: partial(weigh, rank) for rank in _RANKS_TO_LEND}, _POOL_MS)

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
        """False if it stops as another move is lent. The table makes the next start quick."""
        limit = self._limit._replace(seconds=self._deadline - time())
        for _ in engine.play(
            self._board, limit, TIMED_LEVEL, self._seed, part=lambda rank: rank not in lent
        ):
            if self._deadline - time() < _LEAST_SHARE_LEFT * self._limit.seconds:
                self.tasks.spare.clear()
            if len(self.tasks.lent) > len(lent):
                return False
            yield None
        return True


def _weigh(
    line: GameLine, deadline: float, limit: Limit, seed: int, rank: int, engine: Engine
) -> Steps[Progress | None]:
    """None if there are too few moves to have one of this rank."""
    limit = limit._replace(seconds=max(deadline - time(), _HAND_IN_SECONDS))
    yield from engine.play(line.board(), limit, TIMED_LEVEL, seed, part=rank.__eq__)
    return engine.progress
