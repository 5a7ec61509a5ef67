"""Minimax with alpha-beta pruning, four plies deep, over the scorer's best few moves."""

from collections.abc import Iterator
from functools import partial
from math import inf
from random import Random

from gomoku_core.ai.classic import scorer
from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.state import State
from gomoku_core.ai.threats import cells_in, is_legal

DEPTH = 4
WIDTH = 8
WIN = 1_000_000
TEMPO = 1.5  # The side to move gets to use its shapes first.


def think(position: State, evaluator: Evaluator, rng: Random) -> Iterator[int]:
    (best,) = scorer.think(position, evaluator, rng)
    yield best
    if position.five_points(position.side):
        return
    best_value, cells = -inf, _likely_moves(position)
    for cell in rng.sample(cells, len(cells)):  # Shuffled, so that ties fall differently.
        value = -_value(position.after(cell), DEPTH - 1, -inf, -best_value)
        if value > best_value:
            best, best_value = cell, value
        yield best


def _value(position: State, depth: int, alpha: float, beta: float) -> float:
    """For the side to move. A win counts for more the sooner it comes."""
    side = position.side
    if position.five_points(side):
        return WIN + depth
    if depth == 0 or not (cells := _likely_moves(position)):
        return TEMPO * sum(position.shape_sums(side)) - sum(position.shape_sums(1 - side))
    for cell in cells:
        alpha = max(alpha, -_value(position.after(cell), depth - 1, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


def _likely_moves(position: State) -> list[int]:
    both = zip(position.shape_sums(0), position.shape_sums(1), strict=True)
    shaped = (cell for cell, sums in enumerate(both) if any(sums))
    cells = cells_in(fives) if (fives := position.five_points(1 - position.side)) else shaped
    legal = filter(partial(is_legal, position), cells)
    return sorted(legal, key=partial(scorer.score, position), reverse=True)[:WIDTH]
