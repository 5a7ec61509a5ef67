"""Match statistics: the score, the Elo difference with its interval, and a sequential test.

The unit is the pair: two games from one opening with colours exchanged. A lopsided opening gives
each engine one win, and counting pairs keeps that luck out of the variance.
"""

from collections.abc import Mapping
from math import log, log10, sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple, Self

_ERROR_RATE = 0.05
LLR_BOUND = log((1 - _ERROR_RATE) / _ERROR_RATE)


def elo(score: float) -> float:
    """Convert a score to an Elo difference, clamped so that 0% and 100% stay finite."""
    score = min(max(score, 1e-3), 1 - 1e-3)
    return 400 * log10(score / (1 - score))


def expected_score(elo_difference: float) -> float:
    return 1 / (1 + 10 ** (-elo_difference / 400))


class Tally(NamedTuple):
    pairs: list[float]
    """The first engine's mean score in each pair, from 0 to 1."""

    @classmethod
    def of(cls, scores: Mapping[int, float]) -> Self:
        """Build from each game's score by its number. Games 2n and 2n + 1 are a pair."""
        firsts = (number for number in scores if number % 2 == 0 and number + 1 in scores)
        return cls([(scores[number] + scores[number + 1]) / 2 for number in firsts])

    @property
    def score(self) -> float:
        return sum(self.pairs) / len(self.pairs)

    @property
    def variance(self) -> float:
        """The score's variance, with a won and a lost pair added so that it is never zero."""
        padded = [*self.pairs, 0, 1]
        mean = sum(padded) / len(padded)
        return sum((pair - mean) ** 2 for pair in padded) / len(padded) / len(self.pairs)

    def elo_interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the Elo difference."""
        margin = NormalDist().inv_cdf(1 - _ERROR_RATE / 2) * sqrt(self.variance)
        return elo(self.score - margin), elo(self.score + margin)

    def log_likelihood_ratio(self, elo_low: float, elo_high: float) -> float:
        """Compare the hypotheses `elo_high` and `elo_low`, in the normal approximation."""
        low, high = expected_score(elo_low), expected_score(elo_high)
        return (high - low) * (2 * self.score - low - high) / (2 * self.variance)

    def verdict(self, elo_low: float, elo_high: float) -> Literal["better", "not better"] | None:
        ratio = self.log_likelihood_ratio(elo_low, elo_high)
        return "better" if ratio >= LLR_BOUND else "not better" if ratio <= -LLR_BOUND else None
