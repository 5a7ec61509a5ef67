"""Alpha-beta search that goes deepest along the lines that the network expects.

A move costs depth according to its *surprise*, minus the logarithm of its probability of being
best. Likely and forced lines are followed far and unlikely moves are pruned, so a winning score
here is not a proof. Proofs come from `proof_search`.

The routines are generators, so a caller can pause or drop a search. Creating a generator is slow,
so leaf nodes, which are the majority, return a plain score.
"""

from collections.abc import Generator
from math import inf, log
from typing import TypeAlias

from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.lines import FOUR_WEIGHT
from gomoku_core.ai.scores import WIN, WON
from gomoku_core.ai.state import NO_CELL, State
from gomoku_core.ai.threats import MIN_FOUL_SUM, blocks, is_forbidden
from gomoku_core.ai.transposition import EXACT, LOWER_BOUND, UPPER_BOUND, Entry

Thinking: TypeAlias = Generator[None, None, int]

NODES_PER_YIELD = 50

# A move's cost in plies of depth is a base plus terms for its surprise and its rank.
BASE_COST = 0.05
SURPRISE_COST = 1.3
RANK_COST = 0.7
DEFENCE_COST = 0.15
"""The extra cost of a move that answers an open three."""
FOUR_COST = 0.95
"""The extra cost of a four. Its reply is free, and the VCF search has tried the winning fours."""
BEST_MOVE_COST = 1.15
"""The highest cost for the best move so far, or for one that has just beaten it."""
CONFIRMING_COST = 0.35
"""The extra cost when searching such a new best move again, outside the principal variation."""

# A move is tried if its cost exceeds the remaining depth by no more than this.
DEPTH_SLACK = 3.0
LOSING_DEPTH_SLACK = 4.5
"""Replaces DEPTH_SLACK while every move tried so far loses."""
THREAT_DEPTH_SLACK = 2.2
"""An open three is still answered this far past the horizon."""

# A position's *doubt* is 1 if the network expects the usual error in its value, and more if more.
USUAL_ERROR = 100
ERROR_WEIGHT = 0.8
"""How much the doubt grows for each usual error."""
DOUBT_DEPTH = 0.3
"""The extra depth for each unit of doubt."""

# Margins on the network's value, which are multiplied by the doubt.
FUTILITY_MARGIN, FUTILITY_MARGIN_PER_PLY, FUTILITY_DEPTH = 40, 90, 6
THREATENED_FUTILITY_MARGIN = 60
"""The extra futility margin when facing an open three."""
THREAT_MARGIN = 165
REDUCTION_MARGIN = 195
"""A position this far below alpha is searched a ply less deep."""

TABLE_DEPTH_SLACK = 0.5
"""A table entry is reused if its search was no more than this much shallower."""
CUTOFF_DISCOUNT = 0.2
"""A score above beta loses this share of its excess, since its search was cut off."""

# The quick VCF search misses a win that needs a plain four, and the network finds such fours
# unlikely. So from this depth on, a thorough one tries so many fours, and more with each ply.
THOROUGH_DEPTH, THOROUGH_FOURS, THOROUGH_GROWTH = 4.5, 16, 1.5

_LOG_RANK = [log(rank) for rank in range(1, 402)]


class Search:
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self._toggles = evaluator.grid.toggles
        self._side_shift = 8 * evaluator.grid.area
        self._five_shift = 2 * self._side_shift
        self._next_yield = evaluator.nodes + NODES_PER_YIELD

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
        """Score a move with a reduced null-window search, and fully only if it may be best."""
        reduced = depth - cost
        if is_first:
            reduced = max(reduced, depth - BEST_MOVE_COST)
            return -(yield from _finish(self._visit(position, cell, reduced, -beta, -alpha)))
        score = -(yield from _finish(self._visit(position, cell, reduced, -alpha - 1, -alpha)))
        if score <= alpha:
            return score
        return (yield from self._confirm(position, cell, score, depth, reduced, alpha, beta))

    def _confirm(
        self,
        position: State,
        cell: int,
        score: int,
        depth: float,
        reduced: float,
        alpha: int,
        beta: int,
    ) -> Thinking:
        """Search a move again more deeply, now that it has beaten alpha at the `reduced` depth."""
        full = depth - BEST_MOVE_COST
        deeper = full if beta > alpha + 1 else full - CONFIRMING_COST
        if deeper > reduced and deeper > 0:
            score = -(yield from _finish(self._visit(position, cell, deeper, -alpha - 1, -alpha)))
        if alpha < score < beta:
            deepest = max(reduced, full)
            score = -(yield from _finish(self._visit(position, cell, deepest, -beta, -alpha)))
        return score

    def _visit(
        self, parent: State, move: int, depth: float, alpha: int, beta: int
    ) -> int | Thinking:
        """Return the opponent's score after `move`, or a generator that will compute it.

        The score is exact inside the window, and a bound outside it.
        """
        evaluator = self._evaluator
        evaluator.nodes += 1

        # Step 1. Look the position up, which often saves making the move, or else evaluate it.
        position = None
        entry = evaluator.table.get(parent.key ^ self._toggles[parent.side][move])
        if entry is None:
            position = parent.after(move)
            if position.lanes >> self._five_shift:
                return self._resolve_five(position, depth, alpha, beta)
            entry = evaluator.evaluate(position)
        if entry.may_win_by_fours and entry.value < beta:
            position = position or parent.after(move)
            entry = evaluator.search_vcf(position, entry)

        # Step 2. Use the table's score if an earlier search went deep enough.
        score, bound, value = entry.score, entry.bound, entry.value
        if entry.depth >= depth - TABLE_DEPTH_SLACK and (
            bound == EXACT or (score >= beta if bound == LOWER_BOUND else score <= alpha)
        ):
            return score
        if -WON < score < WON and (bound == EXACT or (bound == LOWER_BOUND) == (score > value)):
            value = score  # A shallower search is still better than the network's value.

        # Step 3. Stop at the horizon, prune far above beta, and reduce far below alpha.
        doubt = 1 + ERROR_WEIGHT * (entry.error / USUAL_ERROR - 1)
        depth_left = depth + DOUBT_DEPTH * (doubt - 1)
        if depth_left <= 0:
            if not (
                entry.is_threatened
                and depth_left > -THREAT_DEPTH_SLACK
                and value > alpha - THREAT_MARGIN * doubt
            ):
                return value
            depth_left = 0
        elif value >= beta > -WON:
            assured = value - int(FUTILITY_MARGIN_PER_PLY * depth_left * doubt)
            margin = FUTILITY_MARGIN + THREATENED_FUTILITY_MARGIN * entry.is_threatened
            if depth < FUTILITY_DEPTH and assured - margin * doubt >= beta:
                return assured
        elif value < alpha < WON:
            depth_left -= min(3, (alpha - value) / (REDUCTION_MARGIN * doubt))
            if depth_left <= 0:
                return value

        position = position or parent.after(move)
        if entry.may_win_by_fours and (won := evaluator.search_vcf(position, entry)) is not entry:
            return won.score
        if depth_left >= THOROUGH_DEPTH:
            fours = THOROUGH_FOURS * THOROUGH_GROWTH ** (depth_left - THOROUGH_DEPTH)
            if win := evaluator.search_vcf_thoroughly(position, entry, fours):
                return win.score
        return self._expand(position, entry, depth, depth_left, alpha, beta)

    def _expand(
        self, position: State, entry: Entry, depth: float, depth_left: float, alpha: int, beta: int
    ) -> Thinking:
        """Try the table's best move, then the others by likelihood until they cost too much."""
        evaluator, visit = self._evaluator, self._visit
        if evaluator.nodes >= self._next_yield:
            self._next_yield = evaluator.nodes + NODES_PER_YIELD
            yield

        scores = entry.move_scores or evaluator.score_moves(position, entry)
        cost_a_point = SURPRISE_COST / entry.move_scale
        cost_at_zero = BASE_COST + cost_a_point * entry.certain_score
        if entry.is_threatened:
            cost_at_zero += DEFENCE_COST
        has_fouls = evaluator.grid.has_fouls[position.side]
        shape_sums = position.lanes >> self._side_shift * position.side
        best_score, best_cell, bound, most_cost = -WIN, NO_CELL, UPPER_BOUND, inf
        recalled, likeliest, cell, rank = entry.best, entry.top_score, NO_CELL, 0
        while True:
            if rank or recalled == NO_CELL:
                rank_cost = RANK_COST * _LOG_RANK[rank]
                cell = scores.find(likeliest, cell + 1) if likeliest else NO_CELL
                if cell < 0:
                    least = (cost_at_zero + rank_cost - most_cost) / cost_a_point
                    while cell < 0 and likeliest > 1 and likeliest > least:
                        likeliest -= 1
                        cell = scores.find(likeliest)
                cost = cost_at_zero - cost_a_point * likeliest + rank_cost
                if cell < 0 or cost > most_cost:
                    break
                if (move := cell) == recalled:
                    continue
            else:
                move, cost = recalled, cost_at_zero - cost_a_point * scores[recalled]
            rank += 1
            shape_sum = shape_sums >> 8 * move & 255
            if (
                has_fouls
                and shape_sum >= MIN_FOUL_SUM
                and is_forbidden(position, move, position.side)
            ):
                continue
            if shape_sum >= FOUR_WEIGHT:
                cost += FOUR_COST

            # This repeats `try_move` inline, to avoid creating its generator.
            if best_cell == NO_CELL:
                reduced = depth_left - (cost if cost < BEST_MOVE_COST else BEST_MOVE_COST)
                reply = visit(position, move, reduced, -beta, -alpha)
            else:
                reduced = depth_left - cost
                reply = visit(position, move, reduced, -alpha - 1, -alpha)
            score = -reply if isinstance(reply, int) else -(yield from reply)
            if score > alpha and best_cell != NO_CELL:
                score = yield from self._confirm(
                    position, move, score, depth_left, reduced, alpha, beta
                )
            if score > best_score:
                best_score, best_cell = score, move
                if score >= beta:
                    bound = LOWER_BOUND
                    break
                if score > alpha:
                    bound, alpha = EXACT, score
                most_cost = depth_left + (DEPTH_SLACK if score > -WON else LOSING_DEPTH_SLACK)
        if best_cell == NO_CELL:
            return -(WIN - position.stone_count() - 4) if entry.is_threatened else 0

        if -WON < beta <= best_score < WON:
            best_score = int(best_score - CUTOFF_DISCOUNT * (best_score - beta))
        entry.depth, entry.score, entry.bound = depth, best_score, bound
        if bound != UPPER_BOUND:
            entry.best = best_cell
        return best_score

    def _resolve_five(self, position: State, depth: float, alpha: int, beta: int) -> int | Thinking:
        if position.five_points(position.side):
            return WIN - position.stone_count() - 1
        cells = blocks(position, position.five_points(1 - position.side))
        if not cells:
            return -(WIN - position.stone_count() - 2)
        reply = self._visit(position, cells[0], depth, -beta, -alpha)
        if len(cells) == 1 and isinstance(reply, int):
            return -reply
        return self._try_blocks(position, reply, cells[1:], depth, alpha, beta)

    def _try_blocks(
        self,
        position: State,
        first_reply: int | Thinking,
        others: list[int],
        depth: float,
        alpha: int,
        beta: int,
    ) -> Thinking:
        best_score = -first_reply if isinstance(first_reply, int) else -(yield from first_reply)
        for cell in others:
            score = -(yield from _finish(self._visit(position, cell, depth, -beta, -alpha)))
            best_score = max(best_score, score)
        return best_score


def _finish(result: int | Thinking) -> Thinking:
    return result if isinstance(result, int) else (yield from result)
