"""Plays the AI's part in an opening rule: balanced proposals, and choices by book or search."""

from math import inf
from random import Random
from time import monotonic
from typing import TypeAlias

from gomoku_core.ai import book
from gomoku_core.ai.engine import Engine, Limit, Variation
from gomoku_core.ai.levels import SKILLS
from gomoku_core.game import Game, Level, Play
from gomoku_core.rules import Board, Decision, Offer, OfferCount, Opening, Point
from gomoku_core.rules.opening import Step, Task
from gomoku_core.rules.symmetry import distinct, twins
from gomoku_core.steps import Steps, silently

NODES = 30_000
"""The nodes for one action. All levels use the same, so that a weak level opens fairly too."""

_Rounds: TypeAlias = tuple[tuple[int, float], ...]
"""For each round, how many candidate stones it searches and its share of the work."""

_ROUNDS: _Rounds = ((30, 0.2), (6, 0.3), (2, 0.5))
_ROUGH_ROUNDS: _Rounds = ((8, 0.2),)

_ROOM_TO_BALANCE = 200
"""The advantage to leave for the colour of the last stone, which can only give advantage away."""

_MARGIN, _REACH = 2, 4
_BALANCED_SCORE = 20
"""An opening whose score is within this of zero counts as balanced."""

_MAX_OFFERS, _FOURTH_MOVES = 10, 6
_VARIETY = 40
"""For variety, a proposal may score this much further from zero than the most balanced one."""


class OpeningPlayer:
    def __init__(self, engine: Engine, rng: Random, limit: Limit) -> None:
        self._engine, self._rng = engine, rng
        self._seconds, self._nodes = limit.seconds, limit.nodes if limit.nodes < inf else NODES
        self._deadline = monotonic() + limit.seconds

    def act(self, game: Game, level: Level) -> Steps[Play]:
        """Choose the next action in `game`, whose opening must still be in progress."""
        board, (step, *later) = game.board, game.stage.steps
        offers = sum(each.task is Task.OFFER for each in later)
        most = min(_MAX_OFFERS, max(each.most for each in (step, *later)))
        if step.task is Task.DECLARE:
            offer_scores = yield from self._offer_scores(board, most, 1)
            return OfferCount(1 + offer_scores.index(min(offer_scores, key=abs)))
        if step.task is Task.DECIDE and most:
            # White must next make a balanced proposal, and Black then chooses.
            return Decision.BLACK
        if step.task is Task.DECIDE and offers:
            is_for_black = (yield from self._offer_scores(board, offers, 1))[-1] >= 0
            return Decision.BLACK if is_for_black else Decision.WHITE
        if step.task is Task.DECIDE:
            return (yield from self._decide(board, step))
        points = game.stage.open_points(board)
        if step.task is Task.OFFER:
            [best] = yield from self._search(board, 0.2, among=points)
            return Offer(best.line[0])
        if step.task is Task.SELECT:
            scores = yield from self._scores_after(board, points, 1)
            return max(points, key=scores.__getitem__)
        if len(points) == 1:
            return points[0]
        is_proposal = any(each.task is Task.DECIDE for each in later)
        if offers:
            counts = range(1, most + 1) if most else range(offers, offers + 1)
            return (yield from self._place_for_offers(board, points, counts, is_proposal))
        uses_book = isinstance(level, int) and SKILLS[level].uses_book
        is_swap = game.record.opening in (Opening.SWAP, Opening.SWAP2)
        if uses_book and is_swap and (stones := book.swap2_stones(board)):
            return self._rng.choice(stones)
        if not is_proposal:
            seed = self._rng.getrandbits(32)
            return (yield from self._engine.play(board, Limit(self._seconds), level, seed, points))
        if later[0].task is Task.DECIDE:
            return (yield from self._place_for_score(board, points, 0, _ROUNDS))
        if not board.stones:
            inner = range(_MARGIN, board.size - _MARGIN)
            return self._rng.choice([at for at in points if at.column in inner and at.row in inner])
        return (yield from self._place_for_score(board, points, _ROOM_TO_BALANCE, _ROUGH_ROUNDS))

    def _decide(self, board: Board, step: Step) -> Steps[Decision]:
        if step.alternative is Decision.OFFER_TEN:
            # White would keep the worst of the ten. Taking a colour leads to a balanced game.
            *_, tenth = yield from self._offer_scores(board, 10, 0.5)
            if tenth > 2 * _BALANCED_SCORE:
                return Decision.OFFER_TEN
        score = (yield from self._search(board, 0.5 if step.alternative else 1))[0].score
        is_close = abs(score) < _BALANCED_SCORE
        if step.alternative is Decision.ADD_TWO and is_close and self._rng.random() < 0.5:
            return Decision.ADD_TWO
        return Decision(board.turn if score >= 0 else board.turn.opponent)

    def _offer_scores(self, board: Board, most: int, share: float) -> Steps[list[int]]:
        """Return Black's scores after three or four stones, for 1 to `most` offered fifth moves."""
        if len(board.stones) == 4:
            points = distinct(board.legal_points(), board.stones, None)
            scores = [each.score for each in (yield from self._search(board, share, most, points))]
            return scores + scores[-1:] * (most - len(scores))
        by_fourth_move = []
        for _, (point, *_), _ in (yield from self._search(board, share / 2, _FOURTH_MOVES)):
            after = board.after(point)
            by_fourth_move.append(
                (yield from self._offer_scores(after, most, share / 2 / _FOURTH_MOVES))
            )
        return list(map(min, zip(*by_fourth_move, strict=True)))

    def _place_for_offers(
        self, board: Board, points: list[Point], counts: range, is_proposal: bool
    ) -> Steps[Point]:
        """Choose move 2, 3 or 4 of an opening in which one of `counts` offers will follow."""
        if len(board.stones) == 1:
            return self._rng.choice(points)
        if len(board.stones) == 3:
            best = yield from self._search(board, 0.2, _FOURTH_MOVES)
            points = [each.line[0] for each in best]
        candidates, costs = distinct(points, board.stones, board.size), dict[Point, int]()
        for point in candidates:
            offer_scores = yield from self._offer_scores(
                board.after(point), counts[-1], 1 / len(candidates)
            )
            fairest = min(abs(offer_scores[count - 1]) for count in counts)
            costs[point] = (
                fairest + self._rng.randint(0, _VARIETY) if is_proposal else offer_scores[-1]
            )
        chosen = min(costs, key=costs.__getitem__)
        return self._rng.choice(twins(chosen, frozenset(board.stones.items()), board.size))

    def _place_for_score(
        self, board: Board, points: list[Point], target: int, rounds: _Rounds
    ) -> Steps[Point]:
        """Choose a stone after which the side to move scores about `target`."""
        candidates = _near_stones(board, points)
        self._rng.shuffle(candidates)
        for count, share in rounds:
            scores = yield from self._scores_after(board, candidates[:count], share)
            candidates = sorted(scores, key=lambda point: abs(scores[point] - target))
        return candidates[0]

    def _scores_after(
        self, board: Board, points: list[Point], share: float
    ) -> Steps[dict[Point, int]]:
        """Return the opponent's score after each of `points`."""
        known = {at: -each.score for each in book.moves(board) for at in each.points}
        scores = {point: known.get(point, 0) for point in points}
        for point in (each for each in points if each not in known):
            if monotonic() > self._deadline:
                break
            board.push(point)
            scores[point] = (yield from self._search(board, share / len(points)))[0].score
            board.pop()
        return scores

    def _search(
        self, board: Board, share: float, count: int = 1, among: list[Point] | None = None
    ) -> Steps[list[Variation]]:
        known = [
            Variation(each.score, (points[0],))
            for each in book.moves(board)
            if (points := [at for at in each.points if not among or at in among])
        ]
        if len(known) >= count:
            return known[:count]
        limit = Limit(min(self._deadline - monotonic(), share * self._seconds), share * self._nodes)
        analysing = self._engine.analyse(board, limit, count, among=among or ())
        return (yield from silently(analysing)).variations


def _near_stones(board: Board, points: list[Point]) -> list[Point]:
    """Return the points within reach of a stone, or all of them on an empty board."""
    near = [
        point
        for point in points
        if any(max(abs(point[0] - x), abs(point[1] - y)) <= _REACH for x, y in board.stones)
    ]
    return near or points
