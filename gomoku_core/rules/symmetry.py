"""The eight ways to turn and mirror a board."""

from typing import TypeAlias

from gomoku_core.rules.points import Color, Point
from gomoku_core.rules.winning import Stones

Pattern: TypeAlias = tuple[tuple[Point, Color], ...]


def images(point: Point, size: int) -> list[Point]:
    """Where `point` goes under each symmetry, always in the same order."""
    last = size - 1
    return [
        Point(column, row)
        for across, up in (point, point[::-1])
        for column in (across, last - across)
        for row in (up, last - up)
    ]


def pattern(stones: Stones, size: int) -> Pattern:
    """Equal for two positions just when one is a rotation or a mirror image of the other."""
    turned = zip(*(images(point, size) for point in stones), strict=True)
    views = (tuple(sorted(zip(points, stones.values(), strict=True))) for points in turned)
    return min(views, default=())
