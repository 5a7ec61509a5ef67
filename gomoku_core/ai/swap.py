"""Weighing openings, for games in which the other player may take over either colour."""

from random import Random
from time import monotonic

from gomoku_core.ai.engine import Engine
from gomoku_core.game import LEVELS
from gomoku_core.rules import Board, Point, Rule

_TRIALS = 12


def weigh(engine: Engine, board: Board, seconds: float, nodes: int | None = None) -> int:
    """The score for the side to move. It is 0 where the move is forced and nothing is searched."""
    engine.choose(board, LEVELS[-1], seconds=seconds, nodes=nodes)
    return engine.progress.score if engine.progress else 0


def balanced_opening(
    engine: Engine, rule: Rule, size: int, rng: Random, seconds: float, nodes: int | None = None
) -> list[Point]:
    """Black, White and Black: of a few random tries, the one that favours neither side most."""
    deadline, trials = monotonic() + seconds, list[tuple[int, list[Point]]]()
    while not trials or (len(trials) < _TRIALS and monotonic() + seconds / _TRIALS < deadline):
        board, stones = Board(rule, size), _random_opening(size, rng)
        for stone in stones:
            board.push(stone)
        trials.append((abs(weigh(engine, board, seconds / _TRIALS, nodes)), stones))
    return min(trials)[1]


def _random_opening(size: int, rng: Random) -> list[Point]:
    centre = Point(rng.randrange(1, size - 1), rng.randrange(1, size - 1))
    around = (centre.step((x, y)) for x in range(-4, 5) for y in range(-4, 5))
    return rng.sample([point for point in around if point.is_on_board(size)], 3)
