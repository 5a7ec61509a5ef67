"""The textbook opponents. Each yields its best move so far as it thinks; the last one counts."""

from collections.abc import Callable, Iterator
from random import Random
from typing import TypeAlias

from gomoku_core.ai.appraisal import Appraiser
from gomoku_core.ai.classic import mcts, minimax, scorer
from gomoku_core.ai.position import Position
from gomoku_core.ai.threats import legal_cells
from gomoku_core.game.seats import Classic

Opponent: TypeAlias = Callable[[Position, Appraiser, Random], Iterator[int]]


def _at_random(position: Position, _: Appraiser, rng: Random) -> Iterator[int]:
    yield rng.choice(legal_cells(position))


OPPONENTS: dict[Classic, Opponent] = {
    Classic.RANDOM: _at_random,
    Classic.SCORER: scorer.think,
    Classic.MINIMAX: minimax.think,
    Classic.MCTS: mcts.think,
}
