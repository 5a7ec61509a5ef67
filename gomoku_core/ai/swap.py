"""The AI's part in an opening rule: fair proposals, and choices made by search."""

from math import inf
from random import Random
from time import monotonic
from typing import TypeAlias

from gomoku_core.ai.engine import Engine, Limit, Variation
from gomoku_core.game import Game, Level, Play
from gomoku_core.rules import Board, Decision, Offer, Point
from gomoku_core.rules.opening import Step, Task
from gomoku_core.steps import Steps, silently

NODES = 30_000
"""For one action, at every level: a weak level's errors belong in the game, not in its terms."""

_Rounds: TypeAlias = tuple[tuple[int, float], ...]
"""How many candidate stones each round weighs, and its share of the work."""

_ROUNDS: _Rounds = ((30, 0.2), (6, 0.3), (2, 0.5))
_ROUGH_ROUNDS: _Rounds = ((8, 0.2),)

_ROOM_TO_BALANCE = 200
"""A stone can give an advantage away but cannot make one, so the last stone's colour needs some."""

_MARGIN, _REACH = 2, 4
_LEVEL_SCORE = 20
"""An opening that scores within this is too close to call."""


class Negotiator:
    def __init__(self, engine: Engine, rng: Random, limit: Limit) -> None:
        self._engine, self._rng = engine, rng
        self._seconds, self._nodes = limit.seconds, limit.nodes if limit.nodes < inf else NODES
        self._deadline = monotonic() + limit.seconds

    def act(self, game: Game, level: Level) -> Steps[Play]:
        """The next action in `game`, whose opening must still be under way."""
        board, (step, *later) = game.board, game.stage.steps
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
        if not any(each.task is Task.DECIDE for each in later):
            seed = self._rng.getrandbits(32)
            return (yield from self._engine.play(board, Limit(self._seconds), level, seed, points))
        if later[0].task is Task.DECIDE:
            return (yield from self._aim(board, points, 0, _ROUNDS))
        if not board.stones:
            inner = range(_MARGIN, board.size - _MARGIN)
            return self._rng.choice([at for at in points if at.column in inner and at.row in inner])
        return (yield from self._aim(board, points, _ROOM_TO_BALANCE, _ROUGH_ROUNDS))

    def _decide(self, board: Board, step: Step) -> Steps[Decision]:
        if step.alternative is Decision.OFFER_TEN:
            # White would keep the worst of them. The other way leads to a level game.
            best_ten = yield from self._search(board, 0.5, count=10)
            if best_ten[-1].score > 2 * _LEVEL_SCORE:
                return Decision.OFFER_TEN
        score = (yield from self._search(board, 0.5 if step.alternative else 1))[0].score
        is_close = abs(score) < _LEVEL_SCORE
        if step.alternative is Decision.ADD_TWO and is_close and self._rng.random() < 0.5:
            return Decision.ADD_TWO
        return Decision(board.turn if score >= 0 else board.turn.opponent)

    def _aim(self, board: Board, points: list[Point], target: int, rounds: _Rounds) -> Steps[Point]:
        """A stone after which the side to move scores about `target`."""
        candidates = _near_stones(board, points)
        self._rng.shuffle(candidates)
        for count, share in rounds:
            scores = yield from self._scores_after(board, candidates[:count], share)
            candidates = sorted(scores, key=lambda point: abs(scores[point] - target))
        return candidates[0]

    def _scores_after(
        self, board: Board, points: list[Point], share: float
    ) -> Steps[dict[Point, int]]:
        """For each of `points`, the score of the side that would reply to it."""
        scores = dict.fromkeys(points, 0)
        for point in points:
            if monotonic() > self._deadline:
                break
            board.push(point)
            scores[point] = (yield from self._search(board, share / len(points)))[0].score
            board.pop()
        return scores

    def _search(
        self, board: Board, share: float, count: int = 1, among: list[Point] | None = None
    ) -> Steps[list[Variation]]:
        limit = Limit(min(self._deadline - monotonic(), share * self._seconds), share * self._nodes)
        analysing = self._engine.analyse(board, limit, count, among=among or ())
        return (yield from silently(analysing)).variations


def _near_stones(board: Board, points: list[Point]) -> list[Point]:
    """Those within reach of a stone. On an empty board, all."""
    near = [
        point
        for point in points
        if any(max(abs(point[0] - x), abs(point[1] - y)) <= _REACH for x, y in board.stones)
    ]
    return near or points
