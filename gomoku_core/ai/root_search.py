"""The search at the root: iterative deepening, with the best move checked by the proof search."""

from collections.abc import Generator, Iterator
from math import tanh
from typing import NamedTuple

from gomoku_core.ai import search
from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.scores import WIN, WON
from gomoku_core.ai.state import State

ASPIRATION = 25
ROOT_DEPTH_SLACK = 2.2
DEPTHS_TO_CONFIRM = 3

# A prover's share of the nodes rises from 0 to MAX_PROVING as the score favours its attacker.
# Refuting our own best move starts at a lower score than proving a win does.
MAX_PROVING = 0.05
SCORE_TO_ATTACK, SCORE_TO_REFUTE, SCORE_SPREAD = 200, 60, 160


class Option(NamedTuple):
    """A candidate move at the root."""

    cell: int
    surprise: float

    noise: int = 0
    """An amount subtracted from the move's score, to vary the play."""


class Choice(NamedTuple):
    cell: int
    score: int
    depth: int


class RootSearch:
    def __init__(
        self, evaluator: Evaluator, root: State, options: list[Option], proves: bool = True
    ) -> None:
        self._evaluator, self._root, self._options, self._proves = evaluator, root, options, proves
        self._search = search.Search(evaluator)
        self._first_node = evaluator.nodes
        self._proved_scores: dict[int, int] = {}
        self._proof_nodes = [0, 0]

        self.best = Choice(options[0].cell, 0, 0)
        """The best move so far. It is usable whenever the search stops."""

        self.scores: dict[int, int] = {}
        """Each move's latest score. Only the best one is exact, and the others are upper bounds."""

        self.depth = 0
        """The last depth that was searched completely."""

    @property
    def nodes(self) -> int:
        return self._evaluator.nodes - self._first_node

    def resume(self, best: Choice) -> None:
        """Continue from the result of an earlier search of the same position."""
        self.best, self.depth = best, best.depth

    def run(self, deepest: int) -> Iterator[None]:
        """Deepen up to `deepest`, or until a win or a loss has held for several depths in a row."""
        decided = 0
        while self.depth < deepest and decided < DEPTHS_TO_CONFIRM:
            yield from self._search_depth(self.depth + 1)
            self.depth += 1
            if self._proves:
                yield from self._look_for_win()
                while (yield from self._refute_best()):
                    yield from self._search_depth(self.depth)
            decided = decided + 1 if abs(self.best.score) > WON else 0

    def _search_depth(self, depth: int) -> Iterator[None]:
        """Search one depth with an aspiration window, widening it until the score falls inside."""
        guess = self.best.score
        width = ASPIRATION if depth > 3 and abs(guess) < WON else 2 * WIN
        alpha, beta = guess - width, guess + width
        while True:
            score = yield from self._search_options(depth, max(alpha, -WIN), min(beta, WIN))
            if alpha < score < beta:
                return
            width = 3 * width if abs(score) < WON else 2 * WIN
            alpha, beta = (score - width, beta) if score <= alpha else (alpha, score + width)

    def _search_options(self, depth: int, alpha: int, beta: int) -> search.Thinking:
        """Search the root's moves.

        Unlike in lower nodes, none is pruned while the best one loses.
        """
        best_score, first = -WIN, self.best.cell
        for cell, surprise, noise in sorted(self._options, key=lambda move: move.cell != first):
            cost = search.BASE_COST + search.SURPRISE_COST * surprise
            if cost > depth + ROOT_DEPTH_SLACK and best_score > -WON:
                continue
            # Noise must not change a winning score, where it would look like another length of win.
            shift = noise if abs(alpha) < WON else 0
            window = alpha + shift, beta + shift
            score = self._proved_scores.get(cell) or (
                yield from self._search.try_move(
                    self._root, cell, cell == first, depth, cost, *window
                )
            )
            score -= noise if abs(score) < WON else 0
            best_score, self.scores[cell] = max(best_score, score), score
            if score > alpha:
                alpha, self.best = score, Choice(cell, score, depth)
                if score >= beta:
                    break
        return best_score

    def _look_for_win(self) -> Iterator[None]:
        """Try to prove a win. The search continues afterwards, since it may find a shorter one."""
        if line := (yield from self._prove(self._root, self.best.score - SCORE_TO_ATTACK)):
            score = WIN - self._root.stone_count() - len(line)
            if score > self.best.score and any(line[0] == move.cell for move in self._options):
                self._proved_scores[line[0]] = score
                self.best = Choice(line[0], score, self.depth)

    def _refute_best(self) -> Generator[None, None, bool]:
        """Try to prove that the best move loses, and return whether it does."""
        cell, score, depth = self.best
        if abs(score) > WON:
            return False
        after = self._root.after(cell)
        if line := (yield from self._prove(after, -score - SCORE_TO_REFUTE)):
            self._proved_scores[cell] = -(WIN - after.stone_count() - len(line))
            self.best = Choice(cell, self._proved_scores[cell], depth)
        return bool(line)

    def _prove(self, position: State, promise: int) -> Generator[None, None, list[int]]:
        """Return a proved win for the side to move, if its share of the nodes finds one."""
        evaluator, side = self._evaluator, position.side
        share = MAX_PROVING * (1 + tanh(promise / SCORE_SPREAD)) / 2
        prover = evaluator.provers[side]
        for spent in prover.run(position):
            evaluator.nodes += spent
            self._proof_nodes[side] += spent
            yield
            if self._proof_nodes[side] > share * self.nodes:
                break
        return prover.winning_line(position)
