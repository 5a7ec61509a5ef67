"""Estimates a puzzle's difficulty from which levels solve it."""

from math import log
from random import Random

from gomoku_core import Board, Point
from gomoku_core.ai.engine import Engine
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind
from gomoku_core.coach.tries import Attack, Defence
from gomoku_core.game.seats import RATINGS
from gomoku_core.learn.glicko import expected_score
from gomoku_core.steps import finish

TRIES, TOP_LEVEL = 12, 8

# Every level sees a five and an open four, so length and clutter order the easiest puzzles.
PRIOR_BASE, PRIOR_A_MOVE, PRIOR_A_STONE, PRIOR_DEVIATION = 150, 250, 8, 150


def estimate(engine: Engine, puzzle: Puzzle) -> int:
    """The likeliest rating, given tries that go a level down after a solve and up after a miss."""
    prior = PRIOR_BASE + PRIOR_A_MOVE * puzzle.moves + PRIOR_A_STONE * len(puzzle.board.stones)
    level = min(range(1, TOP_LEVEL + 1), key=lambda each: abs(RATINGS[each] - prior))
    rng, solver, results = Random(puzzle.link()), _Solver(engine, puzzle), []
    for _ in range(TRIES):
        is_solved = solver.solves(level, rng.getrandbits(32))
        results.append((RATINGS[level], is_solved))
        level = max(1, level - 1) if is_solved else min(TOP_LEVEL, level + 1)

    def likelihood(rating: int) -> float:
        chances = (abs(expected_score(own, rating) - (not solved)) for own, solved in results)
        return sum(map(log, chances)) - ((rating - prior) / PRIOR_DEVIATION) ** 2 / 2

    return max(range(100, 3000, 10), key=likelihood)


class _Solver:
    """Lets a level play the puzzle as a person would, and remembers each ruling."""

    def __init__(self, engine: Engine, puzzle: Puzzle) -> None:
        self._engine, self._puzzle, self._attack = engine, puzzle, Attack(engine, puzzle)
        self._rulings: dict[tuple[object, ...], bool | Point] = {}

    def solves(self, level: int, seed: int) -> bool:
        board = self._puzzle.board.copy()
        while isinstance(point := self._engine.choose(board, level, seed, 60), Point):
            if (key := (*board.moves, point)) not in self._rulings:
                self._rulings[key] = self._rule(board, point)
            if isinstance(reply := self._rulings[key], bool):
                return reply
            board.push(point)
            board.push(reply)
        return False

    def _rule(self, board: Board, point: Point) -> bool | Point:
        """Whether `point` solves the puzzle, or the reply with which it goes on."""
        if self._puzzle.kind is PuzzleKind.DEFENCE:
            status, _, line = finish(Defence(self._engine).judge(board, point))
            return line[0] if status == "right" else status == "solved"
        if (after := board.after(point)).outcome():
            return self._puzzle.kind is not PuzzleKind.TRAP
        line = finish(self._attack.follow_up(board, point))[1].line
        return line[0] if line and after.is_legal(line[0]) else bool(line)
