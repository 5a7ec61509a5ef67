"""The textbook opponents. Each yields its best move so far, and the last one yielded is played."""

from collections.abc import Callable, Iterator
from random import Random
from typing import TypeAlias

from gomoku_core.ai.classic import mcts, minimax, scorer
from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.state import State
from gomoku_core.ai.thoughts import Note
from gomoku_core.ai.threats import legal_cells
from gomoku_core.game.seats import Classic

Opponent: TypeAlias = Callable[[State, Evaluator, Random, Note], Iterator[int]]


def _at_random(position: State, _: Evaluator, rng: Random, note: Note) -> Iterator[int]:
    cell = rng.choice(cells := legal_cells(position))
    note("odds", dict.fromkeys(cells, 1), [cell], 0)
    yield cell


OPPONENTS: dict[Classic, Opponent] = {
    Classic.RANDOM: _at_random,
    Classic.SCORER: scorer.think,
    Classic.MINIMAX: minimax.think,
    Classic.MCTS: mcts.think,
}
