"""The playing rating: a Bayesian estimate from the player's games against the AI.

It keeps the whole distribution, where Glicko keeps a mean and a deviation. The prior can then
take a newcomer for a beginner, and still let a few wins carry a strong player far.
"""

from collections.abc import Iterable, Iterator
from math import exp, sqrt
from operator import mul
from typing import NamedTuple

from gomoku_core.game.seats import RATINGS
from gomoku_core.learn.events import Event
from gomoku_core.learn.glicko import expected_score

_GRID = range(100, 3101, 50)
_PRIOR_SCALE = 350
"""Before any game, the likelihood of a rating falls by a factor of e with each this many points."""

_DRIFT = 0.2
"""After each game this share moves to either neighbour on the grid, since people change."""

_GAMES_THAT_COUNT = 200
_SCORES = {"win": 1, "draw": 0.5, "loss": 0}
_LEVELS = {str(level): rating for level, rating in RATINGS.items()}


class Strength(NamedTuple):
    value: int
    deviation: float
    games: int

    history: list[tuple[int, int]]
    """The time of each game that counts, and the rating after it."""


class _Game(NamedTuple):
    time: int
    opponent_rating: int
    score: float


def strength(events: Iterable[Event]) -> Strength:
    games = _rated_games(events)
    counted = games[-_GAMES_THAT_COUNT:]
    beliefs = list(_beliefs(counted))
    means = [_mean(_GRID, weights) for weights in beliefs]
    variance = _mean(((rating - means[-1]) ** 2 for rating in _GRID), beliefs[-1])
    history = [(game.time, round(mean)) for game, mean in zip(counted, means[1:], strict=True)]
    return Strength(round(means[-1]), sqrt(variance), len(games), history)


def _rated_games(events: Iterable[Event]) -> list[_Game]:
    return [
        _Game(event.time, other, _SCORES[event.what])
        for event in events
        if event.what in _SCORES and (other := rating_of(event.detail)) is not None
    ]


def _beliefs(games: list[_Game]) -> Iterator[list[float]]:
    """Yield a weight for each rating on the grid: before the games, and after each."""
    weights = [exp(-rating / _PRIOR_SCALE) for rating in _GRID]
    yield weights
    for _, other, score in games:
        chances = (expected_score(rating, other) for rating in _GRID)
        likely = [
            w * p**score * (1 - p) ** (1 - score) for w, p in zip(weights, chances, strict=True)
        ]
        padded, total = [likely[0], *likely, likely[-1]], sum(likely)
        weights = [
            (own + _DRIFT * (below + above - 2 * own)) / total
            for below, own, above in zip(padded, likely, padded[2:], strict=False)
        ]
        yield weights


def _mean(values: Iterable[float], weights: list[float]) -> float:
    return sum(map(mul, values, weights)) / sum(weights)


def matched_opponent(events: Iterable[Event]) -> str:
    """The name of the AI opponent that plays at the player's own rating."""
    return f"rating:{strength(events).value}"


def rating_of(opponent: str) -> int | None:
    """The opponent's rating, limited to the range of the levels. None if it has no rating."""
    kind, _, name = opponent.partition(":")
    if kind == "rating" and name.isdecimal():
        return min(max(int(name[:9]), min(RATINGS.values())), max(RATINGS.values()))
    return _LEVELS.get(opponent)
