"""The eight symmetries of the board: its rotations and reflections."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, TypeAlias

from gomoku_core.rules.points import Color, Direction, Move, Point
from gomoku_core.rules.winning import Stones

Pattern: TypeAlias = tuple[tuple[Point, Color], ...]

SYMMETRIES: Final = range(8)
"""A symmetry is identified by its index in the result of `images`."""

IDENTITY, MIRROR, QUARTER_TURN = 0, 2, 5
INVERSES: Final = (0, 1, 2, 3, 4, 6, 5, 7)


@lru_cache(maxsize=2000)
def images(point: Point, size: int) -> tuple[Point, ...]:
    """Where `point` goes under each symmetry."""
    last = size - 1
    return tuple(
        Point(column, row)
        for across, up in (point, point[::-1])
        for column in (across, last - across)
        for row in (up, last - up)
    )


def turned(move: Move, size: int, symmetry: int) -> Move:
    return images(move, size)[symmetry] if isinstance(move, Point) else move


def masks_onto(targets: Iterable[Point], size: int) -> dict[Point, int]:
    """Map each point to a bit mask of the symmetries that take it to one of `targets`."""
    masks: dict[Point, int] = defaultdict(int)
    for target in targets:
        for inverse, point in zip(INVERSES, images(target, size), strict=True):
            masks[point] |= 1 << inverse
    return dict(masks)


def symmetries_in(mask: int) -> list[int]:
    return [symmetry for symmetry in SYMMETRIES if mask >> symmetry & 1]


def pattern(stones: Stones, size: int) -> Pattern:
    """Return a key that two positions share if one is a rotation or reflection of the other."""
    turned = zip(*(images(point, size) for point in stones), strict=True)
    views = (tuple(sorted(zip(points, stones.values(), strict=True))) for points in turned)
    return min(views, default=())


def twins(point: Point, stones: frozenset[tuple[Point, Color]], size: int | None) -> list[Point]:
    """Return the points equivalent to `point` under the symmetries of `stones`.

    With a `size`, only symmetries about the board's centre count. With None, any centre does.
    """
    moved = images(point, size or 1)
    return [moved[way].step(shift) for way, shift in _symmetries(stones, size)]


def distinct(points: Iterable[Point], stones: Stones, size: int | None) -> list[Point]:
    """Keep only the first of each group of `points` that symmetry makes equivalent."""
    kept, seen, placed = [], set[Point](), frozenset(stones.items())
    for point in points:
        if point not in seen:
            kept.append(point)
            seen.update(twins(point, placed, size))
    return kept


@lru_cache(maxsize=16)
def _symmetries(
    stones: frozenset[tuple[Point, Color]], size: int | None
) -> list[tuple[int, Direction]]:
    """Return each symmetry of `stones`, with the shift that puts them back in place."""
    if not stones:
        return [(way, (0, 0)) for way in (SYMMETRIES if size else [IDENTITY])]
    found, first = [], min(stones)[0]
    for way in SYMMETRIES:
        turned = [(images(point, size or 1)[way], color) for point, color in stones]
        corner = min(turned)[0]
        shift = (0, 0) if size else (first.column - corner.column, first.row - corner.row)
        if {(point.step(shift), color) for point, color in turned} == stones:
            found.append((way, shift))
    return found
