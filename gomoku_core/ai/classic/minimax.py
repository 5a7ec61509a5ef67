"""Minimax with alpha-beta pruning, four plies deep, over the scorer's best few moves."""

from collections.abc import Iterator
from functools import partial
from math import inf
from random import Random

from gomoku_core.ai.classic import scorer
from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.state import State
from gomoku_core.ai.thoughts import Note
from gomoku_core.ai.threats import cells_in, is_legal

DEPTH = 4
WIDTH = 8
WIN = 1_000_000
TEMPO = 1.5  # The side to move's shapes count for more, since it can use them first.


def think(position: State, evaluator: Evaluator, rng: Random, note: Note) -> Iterator[int]:
    (best,) = scorer.think(position, evaluator, rng)
    yield best
    if position.five_points(position.side):
        return
    best_value, cells, values, line = -inf, _likely_moves(position), {}, [best]
    for cell in rng.sample(cells, len(cells)):  # Shuffled, to break ties at random.
        value, rest = _search(position.after(cell), DEPTH - 1, -inf, -best_value)
        values[cell] = -value
        if -value > best_value:
            line, best_value = [cell, *rest], -value
        note("minimax", values, line, DEPTH)
        yield line[0]


def _search(position: State, depth: int, alpha: float, beta: float) -> tuple[float, list[int]]:
    """Return the value for the side to move and its line. A sooner win scores higher."""
    side, line = position.side, list[int]()
    if position.five_points(side):
        return WIN + depth, line
    if depth == 0 or not (cells := _likely_moves(position)):
        return TEMPO * sum(position.shape_sums(side)) - sum(position.shape_sums(1 - side)), line
    for cell in cells:
        value, rest = _search(position.after(cell), depth - 1, -beta, -alpha)
        if -value > alpha:
            alpha, line = -value, [cell, *rest]
        if alpha >= beta:
            break
    return alpha, line


def _likely_moves(position: State) -> list[int]:
    both = zip(position.shape_sums(0), position.shape_sums(1), strict=True)
    shaped = (cell for cell, sums in enumerate(both) if any(sums))
    cells = cells_in(fives) if (fives := position.five_points(1 - position.side)) else shaped
    legal = filter(partial(is_legal, position), cells)
    return sorted(legal, key=partial(scorer.score, position), reverse=True)[:WIDTH]
