"""The one-move scorer: it plays where its own shapes and the opponent's are worth the most."""

from collections.abc import Iterator
from random import Random

from gomoku_core.ai import shapes
from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.state import State
from gomoku_core.ai.thoughts import Note, ignore_thought
from gomoku_core.ai.threats import cells_in, legal_cells

WORTH = {
    shapes.NOTHING: 0,
    shapes.FOUL: 0,
    shapes.BUILD: 100,
    shapes.THREE: 1_000,
    shapes.FOUR: 1_000,
    shapes.OPEN_FOUR: 10_000,
    shapes.FIVE: 100_000,
}
DEFENCE = 1.2


def worth(position: State, side: int, cell: int) -> int:
    """Sum the worth of the shapes that `side` would make on the four lines through `cell`."""
    lines, crossings = position.lines, position.grid.crossings[cell]
    return sum(WORTH[lines[track].shapes[side][index]] for track, index in crossings)


def score(position: State, cell: int) -> float:
    side = position.side
    return worth(position, side, cell) + DEFENCE * worth(position, 1 - side, cell)


def think(position: State, _: Evaluator, rng: Random, note: Note = ignore_thought) -> Iterator[int]:
    def rank(cell: int) -> tuple[float, float, float]:
        centre = (position.grid.size - 1) / 2
        distance = sum((at - centre) ** 2 for at in position.grid.point(cell))
        return score(position, cell), -distance, rng.random()

    # Defence outweighs attack, so the score alone would block a five instead of making one.
    own_fives = list(cells_in(position.five_points(position.side)))
    ranks = {cell: rank(cell) for cell in own_fives or legal_cells(position)}
    best = max(ranks, key=ranks.__getitem__)
    note("worth", {cell: each[0] for cell, each in ranks.items() if each[0]}, [best], 1)
    yield best
