"""Black's forbidden moves, as the Renju International Federation words them."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from gomoku_core.rules.points import DIRECTIONS, Color, Direction, Point
from gomoku_core.rules.winning import Stones, run_through


class FoulKind(StrEnum):
    OVERLINE = "overline"
    DOUBLE_FOUR = "double_four"
    DOUBLE_THREE = "double_three"


class Foul(NamedTuple):
    kind: FoulKind

    stones: tuple[Point, ...]
    """The stones of the overline, the fours or the threes, the new stone among them."""


def foul(stones: Stones, size: int, point: Point) -> Foul | None:
    """Why Black may not play on the empty `point`, or None if Black may."""
    if not _has_enough_neighbours(stones, point) or _makes_five(stones, point):
        return None
    for direction in DIRECTIONS:
        if len(run := _black_run(stones, point, direction)) > 5:
            return Foul(FoulKind.OVERLINE, run)

    after = {**stones, point: Color.BLACK}
    fours = {four for direction in DIRECTIONS for four in _fours(after, size, point, direction)}
    if len(fours) > 1:
        return Foul(FoulKind.DOUBLE_FOUR, tuple(sorted(frozenset.union(*fours))))

    threes = [three for way in DIRECTIONS if (three := _real_three(after, size, point, way))]
    if len(threes) > 1:
        return Foul(FoulKind.DOUBLE_THREE, tuple(sorted(frozenset.union(*threes))))
    return None


def _has_enough_neighbours(stones: Stones, point: Point) -> bool:
    """Every foul needs four more black stones in line with the new one, within four points."""
    neighbours = sum(
        stones.get(point.step(direction, distance)) is Color.BLACK
        for direction in DIRECTIONS
        for distance in (-4, -3, -2, -1, 1, 2, 3, 4)
    )
    return neighbours >= 4


def _fours(
    stones: Stones, size: int, point: Point, direction: Direction
) -> Iterator[frozenset[Point]]:
    """Four stones, `point` among them, that one more turns into exactly five.

    A straight four comes twice, as the same stones, and so counts once in a set.
    """
    for gap, run in _completions(stones, size, point, direction):
        if len(run) == 5:
            yield frozenset(run) - {gap}


def _real_three(
    stones: Stones, size: int, point: Point, direction: Direction
) -> frozenset[Point] | None:
    """Three stones, `point` among them, that an allowed move turns into a straight four.

    A move that makes five on another line does not count: it would end the game.
    """
    for gap, run in _completions(stones, size, point, direction):
        if (
            len(run) == 4
            and _is_straight(stones, size, run, direction)
            and not _makes_five(stones, gap)
            and not foul(stones, size, gap)
        ):
            return frozenset(run) - {gap}
    return None


def _completions(
    stones: Stones, size: int, point: Point, direction: Direction
) -> Iterator[tuple[Point, tuple[Point, ...]]]:
    """Each empty end of the row through `point`, with the row that a stone there would make."""
    run = _black_run(stones, point, direction)
    for gap in (run[0].step(direction, -1), run[-1].step(direction)):
        if _is_empty(stones, size, gap):
            yield gap, _black_run(stones, gap, direction)


def _is_straight(stones: Stones, size: int, four: tuple[Point, ...], direction: Direction) -> bool:
    """Whether either end of `four` would make five, and not six."""
    return all(
        _is_empty(stones, size, end.step(direction, outward))
        and stones.get(end.step(direction, 2 * outward)) is not Color.BLACK
        for end, outward in ((four[0], -1), (four[-1], 1))
    )


def _makes_five(stones: Stones, point: Point) -> bool:
    return any(len(_black_run(stones, point, direction)) == 5 for direction in DIRECTIONS)


def _black_run(stones: Stones, point: Point, direction: Direction) -> tuple[Point, ...]:
    return run_through(stones, point, direction, Color.BLACK)


def _is_empty(stones: Stones, size: int, point: Point) -> bool:
    return point.is_on_board(size) and point not in stones
