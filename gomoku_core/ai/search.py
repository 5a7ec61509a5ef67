"""Alpha-beta search that spends its depth where the network expects play.

A move costs depth by its *surprise*, minus the logarithm of its chance of being the best: likely
and forced lines are followed far, and unlikely moves are left out. So a winning score here is an
opinion. Proofs come from `proof_search`.

The routines are generators that yield now and then, so a caller can pause or drop a search.
"""

from collections.abc import Generator, Iterator
from math import log
from typing import TypeAlias

from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.scores import WIN, WON
from gomoku_core.ai.state import NO_CELL, State
from gomoku_core.ai.threats import blocks, is_legal
from gomoku_core.ai.transposition import EXACT, LOWER_BOUND, UPPER_BOUND, Entry

Thinking: TypeAlias = Generator[None, None, int]

NODES_A_YIELD = 50

# What a move costs, in plies of depth: a base, and more for its surprise and its rank.
# The base is below zero, so that a move the network is sure of costs nothing.
BASE_COST = -0.1
SURPRISE_COST = 1.05
RANK_COST = 0.5
FOUR_COST = 1.1
"""Extra, as the reply to a four is free, and the hunter has already tried the fours that win."""
BEST_MOVE_COST = 1.0
"""The most that the best move so far, or one that has just beaten it, can cost."""

# A move is tried if its cost exceeds the depth left by no more than this.
DEPTH_SLACK = 2.5
LOSING_DEPTH_SLACK = 4.5
"""While every move tried so far loses."""
THREAT_DEPTH_SLACK = 2.5
"""An open three is still answered this far past the horizon."""

# Margins on the network's value.
FUTILITY_MARGIN, FUTILITY_MARGIN_A_PLY, FUTILITY_DEPTH = 20, 120, 6
THREAT_MARGIN = 200
REDUCTION_MARGIN = 180
"""A position this far below alpha is searched a ply less deep."""

_LOG_RANK = [log(rank) for rank in range(1, 402)]


class Search:
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self._five_shift = 16 * evaluator.grid.area
        self._next_yield = evaluator.nodes + NODES_A_YIELD

    def try_move(
        self,
        position: State,
        cell: int,
        is_first: bool,
        depth: float,
        cost: float,
        alpha: int,
        beta: int,
    ) -> Thinking:
        """Score a move: cheaply, and in earnest only if it may be best."""
        reduced, full = depth - cost, depth - BEST_MOVE_COST
        if not is_first:
            score = -(yield from self._search(position, cell, reduced, -alpha - 1, -alpha))
            if score > alpha and full > reduced and full > 0:
                score = -(yield from self._search(position, cell, full, -alpha - 1, -alpha))
            if not alpha < score < beta:
                return score
        return -(yield from self._search(position, cell, max(reduced, full), -beta, -alpha))

    def _search(self, parent: State, move: int, depth: float, alpha: int, beta: int) -> Thinking:
        """The score of whoever replies to `move`: exact inside the window, else a bound."""
        evaluator = self._evaluator
        evaluator.nodes += 1
        if evaluator.nodes >= self._next_yield:
            self._next_yield = evaluator.nodes + NODES_A_YIELD
            yield

        # Step 1. Recall the position, which often spares making the move, or take a first look.
        position = None
        if not (entry := evaluator.table.get(parent.key_after(move))):
            position = parent.after(move)
            if position.lanes >> self._five_shift:
                return (yield from self._meet_five(position, depth, alpha, beta))
            entry = evaluator.evaluate(position)
        if entry.may_win_by_fours and entry.value < beta:
            position = position or parent.after(move)
            entry = evaluator.hunt(position, entry)

        # Step 2. An earlier search may have settled it.
        score, bound, value = entry.score, entry.bound, entry.value
        if entry.depth >= depth and (
            bound == EXACT or (score >= beta if bound == LOWER_BOUND else score <= alpha)
        ):
            return score
        if -WON < score < WON and (bound == EXACT or (bound == LOWER_BOUND) == (score > value)):
            value = score  # A shallower search still knows better than the network.

        # Step 3. Stop at the horizon or where the value settles it, and hurry where it is poor.
        depth_left = depth
        if depth <= 0:
            is_open = depth > -THREAT_DEPTH_SLACK and value > alpha - THREAT_MARGIN
            if not (is_open and entry.is_threatened):
                return value
            depth_left = 0
        elif value >= beta > -WON:
            assured = value - int(FUTILITY_MARGIN_A_PLY * depth)
            if depth < FUTILITY_DEPTH and assured - FUTILITY_MARGIN >= beta:
                return assured
        elif value < alpha < WON:
            depth_left -= min(3, (alpha - value) / REDUCTION_MARGIN)
            if depth_left <= 0:
                return value

        # Step 4. Try the moves, the likeliest first, until they grow too unlikely.
        position = position or parent.after(move)
        if entry.may_win_by_fours and (won := evaluator.hunt(position, entry)) is not entry:
            return won.score
        best_score, best_cell, bound = -WIN, NO_CELL, UPPER_BOUND
        for cell, cost in self._moves(position, entry):
            is_first = best_cell == NO_CELL
            slack = DEPTH_SLACK if best_score > -WON else LOSING_DEPTH_SLACK
            if not is_first and cost > depth_left + slack:
                break
            if not is_legal(position, cell):
                continue
            if position.makes_four(cell):
                cost += FOUR_COST
            score = yield from self.try_move(
                position, cell, is_first, depth_left, cost, alpha, beta
            )
            if score > best_score:
                best_score, best_cell = score, cell
                if score >= beta:
                    bound = LOWER_BOUND
                    break
                if score > alpha:
                    bound, alpha = EXACT, score
        if best_cell == NO_CELL:
            return -(WIN - position.stone_count() - 4) if entry.is_threatened else 0

        # Step 5. Remember the result.
        entry.depth, entry.score, entry.bound = depth, best_score, bound
        if bound != UPPER_BOUND:
            entry.best = best_cell
        return best_score

    def _meet_five(self, position: State, depth: float, alpha: int, beta: int) -> Thinking:
        if position.five_points(position.side):
            return WIN - position.stone_count() - 1
        best_score = -(WIN - position.stone_count() - 2)
        for cell in blocks(position, position.five_points(1 - position.side)):
            score = -(yield from self._search(position, cell, depth, -beta, -alpha))
            best_score = max(best_score, score)
        return best_score

    def _moves(self, position: State, entry: Entry) -> Iterator[tuple[int, float]]:
        """Each move with its cost. Lazy, as the first move usually settles the node."""
        scores = entry.move_scores or self._evaluator.score_moves(position, entry)
        cost_a_point = SURPRISE_COST / entry.move_scale
        cost_at_zero = BASE_COST + cost_a_point * entry.certain_score
        best, rank = entry.best, 0
        if best != NO_CELL:
            yield best, cost_at_zero - cost_a_point * scores[best]
            rank = 1
        for score in range(entry.top_score, 0, -1):
            cell = scores.find(score)
            while cell >= 0:
                if cell != best:
                    yield cell, cost_at_zero - cost_a_point * score + RANK_COST * _LOG_RANK[rank]
                    rank += 1
                cell = scores.find(score, cell + 1)
