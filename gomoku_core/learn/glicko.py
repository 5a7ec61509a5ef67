"""Glicko-2, by Mark Glickman: a rating together with its uncertainty."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import exp, hypot, log, pi, sqrt
from typing import NamedTuple

_SCALE = 400 / log(10)
_TAU = 0.5  # How fast the volatility may change.
_TOLERANCE = 1e-6


def expected_score(own: float, other: float) -> float:
    return 1 / (1 + exp((other - own) / _SCALE))


class Rating(NamedTuple):
    value: float
    deviation: float
    volatility: float = 0.06

    def after(self, results: Sequence[tuple[Rating, float]]) -> Rating:
        """The rating after one rating period, given each opponent and the score against them."""
        information = surprise = 0.0
        for other, score in results:
            weight = 1 / sqrt(1 + 3 * (other.deviation / _SCALE / pi) ** 2)
            expected = expected_score(weight * self.value, weight * other.value)
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (score - expected)
        spread = self.deviation / _SCALE
        volatility = self._next_volatility(spread**2 + 1 / information, surprise / information)
        spread = 1 / sqrt(1 / hypot(spread, volatility) ** 2 + information)
        return Rating(self.value + _SCALE * spread**2 * surprise, _SCALE * spread, volatility)

    def _next_volatility(self, variance: float, improvement: float) -> float:
        start, excess = log(self.volatility**2), improvement**2 - variance

        def slope(x: float) -> float:
            fit = exp(x) * (excess - exp(x)) / (2 * (variance + exp(x)) ** 2)
            return fit - (x - start) / _TAU**2

        other = log(excess) if excess > 0 else start - _TAU
        while excess <= 0 and slope(other) < 0:
            other -= _TAU
        return exp(_root(slope, start, other) / 2)


def _root(function: Callable[[float], float], kept: float, latest: float) -> float:
    """Find a root by the Illinois method, between two points with values of opposite signs."""
    at_kept, at_latest = function(kept), function(latest)
    while abs(latest - kept) > _TOLERANCE:
        guess = kept + (kept - latest) * at_kept / (at_latest - at_kept)
        at_guess = function(guess)
        kept, at_kept = (latest, at_latest) if at_guess * at_latest <= 0 else (kept, at_kept / 2)
        latest, at_latest = guess, at_guess
    return kept
