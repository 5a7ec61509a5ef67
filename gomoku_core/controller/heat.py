"""Scores on the points, as the board draws them."""

from collections.abc import Callable, Mapping
from math import isinf

from gomoku_core.controller.protocol.snapshots import Heat, Label
from gomoku_core.rules import Point

_MAX_LABELS = 8
_UNITS = ((1e9, "G"), (1e6, "M"), (1e3, "k"))


def heat(scores: Mapping[Point, float]) -> list[Heat]:
    """A heat map by rank and not by score, since one score may be a thousand times the next."""
    ranks = {score: rank for rank, score in enumerate(sorted(set(scores.values())), start=1)}
    return [
        {"point": str(point), "share": round((ranks[score] / len(ranks)) ** 2, 2)}
        for point, score in scores.items()
    ]


def labels(
    scores: Mapping[Point, float], as_chance: Callable[[float], float] | None
) -> list[Label]:
    """Labels for the few highest scores. A tie that would exceed the limit is left out."""
    highest = sorted(scores, key=scores.__getitem__, reverse=True)
    if len(highest) > _MAX_LABELS:
        highest = [point for point in highest if scores[point] > scores[highest[_MAX_LABELS]]]
    return [
        Label(point=str(point), text=f"{100 * as_chance(scores[point]):.0f}", tone="chance")
        if as_chance
        else Label(point=str(point), text=short_number(scores[point]), tone="score")
        for point in highest
    ]


def short_number(number: float) -> str:
    """The number in about three characters, such as `12k` or `.05`."""
    sign, size = "−" if number < 0 else "", abs(number)
    if isinf(size) or size >= 1e12:
        return f"{sign}∞"
    for unit, letter in _UNITS:
        if size >= unit:
            return f"{sign}{size / unit:.{size < 10 * unit:d}f}".removesuffix(".0") + letter
    digits = f"{size:.0f}" if size >= 10 else f"{size:.1f}" if size >= 1 else f"{size:.2f}"
    return sign + (digits.removesuffix(".00").removesuffix(".0").removeprefix("0") or "0")
