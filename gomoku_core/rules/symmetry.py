"""The eight ways to turn and mirror a board."""

from functools import lru_cache
from typing import TypeAlias

from gomoku_core.rules.points import Color, Direction, Point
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


def twins(point: Point, stones: frozenset[tuple[Point, Color]], size: int | None) -> list[Point]:
    """Where each symmetry of `stones` takes `point`. `size` keeps to those of the board."""
    moved = images(point, size or 1)
    return [moved[way].step(shift) for way, shift in _symmetries(stones, size)]


@lru_cache(maxsize=16)
def _symmetries(
    stones: frozenset[tuple[Point, Color]], size: int | None
) -> list[tuple[int, Direction]]:
    """Each turn or mirror, by number, with the shift that then brings `stones` back in place."""
    found, first = [], min(stones)[0]
    for way in range(8):
        turned = [(images(point, size or 1)[way], color) for point, color in stones]
        corner = min(turned)[0]
        shift = (0, 0) if size else (first.column - corner.column, first.row - corner.row)
        if {(point.step(shift), color) for point, color in turned} == stones:
            found.append((way, shift))
    return found
