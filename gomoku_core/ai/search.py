"""Alpha-beta search, deepened step by step, that spends its depth where the network expects play.

A move costs depth by its *surprise*, minus the logarithm of its chance of being the best: likely
and forced lines are followed far, and unlikely moves are left out. So a winning score here is an
opinion. Proofs come from `solver`.

The routines are generators that yield now and then, so a caller can pause or drop a search.
"""

from collections.abc import Generator, Iterator
from typing import Final, NamedTuple, TypeAlias

from gomoku_core.ai.appraisal import EXACT, LOWER_BOUND, UPPER_BOUND, WIN, WON, Appraiser, Entry
from gomoku_core.ai.position import NO_CELL, Position
from gomoku_core.ai.threats import blocks, is_legal

Thinking: TypeAlias = Generator[None, None, int]

NODES_A_YIELD: Final = 50

# Depth is counted in plies, with fractions.
BASE_COST = 0.4
SURPRISE_COST = 0.6
BEST_MOVE_COST = 1.0
"""The most that the best move so far, or one that has just beaten it, can cost."""
KILLER_COST = 1.5
OVERDRAFT = 0.8
"""A move is tried if it leaves no less depth than minus this."""
LOSING_OVERDRAFT = 3.0
"""The same, while every move tried so far loses."""

FUTILITY_MARGIN = 120
"""For each ply of depth, how far above beta the network's value settles a node."""
FUTILITY_DEPTH = 4.0
ASPIRATION = 60
DEPTHS_TO_CONFIRM = 3

# The most that proving a win, and disproving the best move, may take of the nodes searched.
ATTACK_SHARE = 0.2
DEFENCE_SHARE = 0.3


class Option(NamedTuple):
    """A move to choose from."""

    cell: int
    surprise: float

    handicap: int = 0
    """Taken off its score, to vary the play."""


class Choice(NamedTuple):
    cell: int
    score: int
    depth: int


class Search:
    def __init__(
        self, appraiser: Appraiser, root: Position, options: list[Option], proves: bool = True
    ) -> None:
        self._proves = proves
        self._appraiser, self._root, self._options = appraiser, root, options
        self._stones = root.stone_count()
        self._five_shift = 16 * root.grid.area
        self._killers = [NO_CELL] * (root.grid.area + 2)
        self._proved: dict[int, int] = {}
        self._proof_nodes = [0, 0]
        self._first_node = appraiser.nodes
        self._next_yield = appraiser.nodes + NODES_A_YIELD

        self.best = Choice(options[0].cell, 0, 0)
        """The best move so far. It is usable whenever the search stops."""

        self.depth = 0
        """The last depth that was searched to its end."""

    @property
    def nodes(self) -> int:
        return self._appraiser.nodes - self._first_node

    def run(self, deepest: int) -> Iterator[None]:
        """Deepen until `deepest`, or until a win or a loss has held for some depths running."""
        decided = 0
        while self.depth < deepest and decided < DEPTHS_TO_CONFIRM:
            yield from self._search_depth(self.depth + 1)
            self.depth += 1
            while self._proves and (yield from self._consult_provers()):
                yield from self._search_depth(self.depth)
            decided = decided + 1 if abs(self.best.score) > WON else 0

    def _consult_provers(self) -> Generator[None, None, bool]:
        """Try to prove a win, or that the best move loses. Returns whether that told us more."""
        root, best = self._root, self.best
        if best.cell in self._proved or best.score < -WON:
            return False
        if line := (yield from self._prove(root, ATTACK_SHARE)):
            if line[0] in self._proved:
                return False
            self._proved[line[0]] = WIN - self._stones - len(line)
            if self._proved[line[0]] > best.score:
                self.best = Choice(line[0], self._proved[line[0]], best.depth)
            return False
        if line := (yield from self._prove(root.after(best.cell), DEFENCE_SHARE)):
            self._proved[best.cell] = -(WIN - self._stones - 1 - len(line))
            self.best = best._replace(score=self._proved[best.cell])
        return bool(line)

    def _prove(self, position: Position, share: float) -> Generator[None, None, list[int]]:
        """A proved win for the side to move, if its share of the nodes finds one."""
        appraiser, side = self._appraiser, position.side
        prover = appraiser.provers[side]
        if share <= 0:
            return []
        for _ in prover.run(position):
            spent, prover.hunter.nodes = 2 + prover.hunter.nodes, 0
            appraiser.nodes += spent
            self._proof_nodes[side] += spent
            yield
            if self._proof_nodes[side] > share * self.nodes:
                break
        return prover.winning_line(position)

    def _search_depth(self, depth: int) -> Iterator[None]:
        """First in a narrow window around the last score."""
        guess = self.best.score
        width = ASPIRATION if depth > 3 and abs(guess) < WON else 2 * WIN
        alpha, beta = guess - width, guess + width
        while True:
            score = yield from self._search_root(depth, max(alpha, -WIN), min(beta, WIN))
            if alpha < score < beta:
                break
            width = 3 * width if abs(score) < WON else 2 * WIN
            alpha, beta = (score - width, beta) if score <= alpha else (alpha, score + width)

    def _search_root(self, depth: int, alpha: int, beta: int) -> Thinking:
        """Like `_search`, but it leaves no move out while the best one loses."""
        root, best_score = self._root, -WIN
        first = self.best.cell
        for cell, surprise, handicap in sorted(self._options, key=lambda move: move.cell != first):
            left = depth - BASE_COST - SURPRISE_COST * surprise
            if left < -LOSING_OVERDRAFT and best_score > -WON:
                continue
            # A handicap must not pass for a longer or shorter win.
            shift = handicap if abs(alpha) < WON else 0
            window = alpha + shift, beta + shift
            score = self._proved.get(cell) or (
                yield from self._try(root, cell, cell == first, depth, left, *window, self._stones)
            )
            score -= handicap if abs(score) < WON else 0
            best_score = max(best_score, score)
            if score > alpha:
                alpha, self.best = score, Choice(cell, score, depth)
                if score >= beta:
                    break
        return best_score

    def _try(
        self,
        position: Position,
        cell: int,
        is_first: bool,
        depth: float,
        left: float,
        alpha: int,
        beta: int,
        stones: int,
    ) -> Thinking:
        """Score one move: cheaply at first, and in earnest only if it might be the best."""
        child, full = position.after(cell), depth - BEST_MOVE_COST
        stones += 1
        if not is_first:
            score = -(yield from self._search(child, left, -alpha - 1, -alpha, stones))
            if score > alpha and full > left and full > 0:
                score = -(yield from self._search(child, full, -alpha - 1, -alpha, stones))
            if not alpha < score < beta:
                return score
        return -(yield from self._search(child, max(left, full), -beta, -alpha, stones))

    def _search(
        self, position: Position, depth: float, alpha: int, beta: int, stones: int
    ) -> Thinking:
        """The score for the side to move: exact inside the window, else a bound."""
        appraiser = self._appraiser
        appraiser.nodes += 1
        if appraiser.nodes >= self._next_yield:
            self._next_yield = appraiser.nodes + NODES_A_YIELD
            yield

        # Step 1. A five point leaves no choice, and costs no depth.
        if position.lanes >> self._five_shift:
            return (yield from self._meet_five(position, depth, alpha, beta, stones))

        # Step 2. Recall the position, or look at it for the first time.
        entry = appraiser.table.get(position.key) or appraiser.appraise(position, stones)
        if entry.depth >= depth:
            score, bound = entry.score, entry.bound
            if bound == EXACT or (score >= beta if bound == LOWER_BOUND else score <= alpha):
                return score

        # Step 3. Stop at the horizon, or where the position is plainly good enough.
        if depth <= 0:
            return entry.value
        if depth < FUTILITY_DEPTH and entry.value - FUTILITY_MARGIN * depth >= beta > -WON:
            return entry.value - int(FUTILITY_MARGIN * depth)

        # Step 4. Try the moves, the likeliest first, until they grow too unlikely.
        best_score, best_cell, bound = -WIN, NO_CELL, UPPER_BOUND
        for cell, cost in self._moves(position, entry, stones):
            if best_cell != NO_CELL and depth - cost < (
                -OVERDRAFT if best_score > -WON else -LOSING_OVERDRAFT
            ):
                break
            if not is_legal(position, cell):
                continue
            is_first = best_cell == NO_CELL
            score = yield from self._try(
                position, cell, is_first, depth, depth - cost, alpha, beta, stones
            )
            if score > best_score:
                best_score, best_cell = score, cell
                if score >= beta:
                    bound, self._killers[stones] = LOWER_BOUND, cell
                    break
                if score > alpha:
                    bound, alpha = EXACT, score
        if best_cell == NO_CELL:
            return -(WIN - stones - 4) if entry.is_threatened else 0

        # Step 5. Remember the result.
        entry.depth, entry.score, entry.bound = depth, best_score, bound
        if bound != UPPER_BOUND:
            entry.best = best_cell
        return best_score

    def _meet_five(
        self, position: Position, depth: float, alpha: int, beta: int, stones: int
    ) -> Thinking:
        if position.five_points(position.side):
            return WIN - stones - 1
        best_score = -(WIN - stones - 2)
        for cell in blocks(position, position.five_points(1 - position.side)):
            score = -(
                yield from self._search(position.after(cell), depth, -beta, -alpha, stones + 1)
            )
            if score > best_score:
                best_score = score
        return best_score

    def _moves(self, position: Position, entry: Entry, stones: int) -> Iterator[tuple[int, float]]:
        """Each move with its cost. Lazy, as the first move usually settles the node."""
        scores = entry.move_scores or self._appraiser.score_moves(position, entry)
        cost_a_point = SURPRISE_COST / self._appraiser.network.move_scales[position.side]
        cost_at_zero = BASE_COST + cost_a_point * entry.certain_score
        best, killer = entry.best, self._killers[stones]
        if best != NO_CELL:
            yield best, cost_at_zero - cost_a_point * scores[best]
        if killer != best and killer != NO_CELL and scores[killer]:
            yield killer, min(KILLER_COST, cost_at_zero - cost_a_point * scores[killer])
        for score in range(entry.top_score, 0, -1):
            cell = scores.find(score)
            while cell >= 0:
                if cell != best and cell != killer:
                    yield cell, cost_at_zero - cost_a_point * score
                cell = scores.find(score, cell + 1)
