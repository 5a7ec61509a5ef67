"""Black's forbidden moves, as the Renju International Federation defines them."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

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


Flaw: TypeAlias = Literal["no_room", "six", "five"] | FoulKind


class Three(NamedTuple):
    """Three stones that would become four in a row with a stone on `gap`."""

    stones: tuple[Point, ...]
    gap: Point

    flaw: Flaw | None
    """Why a stone on `gap` would not be a legal straight four. None for a real three."""


_NEIGHBOURS = [(across * n, up * n) for across, up in DIRECTIONS for n in range(-4, 5) if n]


def suspects(stones: Stones, size: int) -> list[Point]:
    """Return the empty points that could be forbidden: those with four black stones in reach."""
    counts = Counter(
        (column + across, row + up)
        for (column, row), color in stones.items()
        if color is Color.BLACK
        for across, up in _NEIGHBOURS
    )
    points = sorted(Point(*place) for place, count in counts.items() if count >= 4)
    return [point for point in points if _is_empty(stones, size, point)]


def foul(stones: Stones, size: int, point: Point) -> Foul | None:
    """Return why Black may not play on the empty `point`, or None if Black may."""
    near = list(map(stones.get, _points_near(point)))
    # The same quick test as `suspects`.
    if near.count(Color.BLACK) < 4:
        return None
    runs = [_black_run(stones, point, direction) for direction in DIRECTIONS]
    if 5 in map(len, runs):
        return None
    if overline := next((run for run in runs if len(run) > 5), None):
        return Foul(FoulKind.OVERLINE, overline)

    after = {**stones, point: Color.BLACK}
    if len(made := fours(after, size, point)) > 1:
        return Foul(FoulKind.DOUBLE_FOUR, tuple(sorted(frozenset.union(*made))))

    # A three needs two more stones on its line, and one alone is no foul.
    ways = [
        way for n, way in enumerate(DIRECTIONS) if near[8 * n : 8 * n + 8].count(Color.BLACK) > 1
    ]
    real = [
        three for way in ways if len(ways) > 1 and (three := _real_three(after, size, point, way))
    ]
    if len(real) > 1:
        return Foul(FoulKind.DOUBLE_THREE, tuple(sorted({at for three in real for at in three})))
    return None


@cache
def _points_near(point: Point) -> list[Point]:
    """Eight for each direction in turn."""
    return [point.step(offset) for offset in _NEIGHBOURS]


def fours(stones: Stones, size: int, point: Point) -> set[frozenset[Point]]:
    """Return each set of four stones through `point` that one more would make exactly five.

    A straight four can be completed at both ends, but is one set and so counts once.
    """
    return {
        frozenset(run) - {gap}
        for direction in DIRECTIONS
        for gap, run in _completions(stones, size, point, direction)
        if len(run) == 5
    }


def threes(stones: Stones, size: int, point: Point, direction: Direction) -> Iterator[Three]:
    """Yield each way to extend the stone on `point` and two others to four in a row."""
    for gap, run in _completions(stones, size, point, direction):
        if len(run) == 4:
            flaw = _flaw(stones, size, gap, run, direction)
            yield Three(tuple(at for at in run if at != gap), gap, flaw)


def _real_three(stones: Stones, size: int, point: Point, direction: Direction) -> tuple[Point, ...]:
    real = (three.stones for three in threes(stones, size, point, direction) if not three.flaw)
    return next(real, ())


def _flaw(
    stones: Stones, size: int, gap: Point, four: tuple[Point, ...], direction: Direction
) -> Flaw | None:
    """Return why a stone on `gap` would not make a legal straight four, or None if it would.

    A four is straight if either end would make five and not six. A move that makes five on another
    line does not count, since it would end the game.
    """
    ends = (four[0], -1), (four[-1], 1)
    if not all(_is_empty(stones, size, end.step(direction, out)) for end, out in ends):
        return "no_room"
    if any(stones.get(end.step(direction, 2 * out)) is Color.BLACK for end, out in ends):
        return "six"
    if _makes_five(stones, gap):
        return "five"
    return forbidden.kind if (forbidden := foul(stones, size, gap)) else None


def _completions(
    stones: Stones, size: int, point: Point, direction: Direction
) -> Iterator[tuple[Point, tuple[Point, ...]]]:
    """Yield each empty end of the row through `point`, and the row that a stone there makes."""
    run = _black_run(stones, point, direction)
    for gap in (run[0].step(direction, -1), run[-1].step(direction)):
        if _is_empty(stones, size, gap):
            yield gap, _black_run(stones, gap, direction)


def _makes_five(stones: Stones, point: Point) -> bool:
    return any(len(_black_run(stones, point, direction)) == 5 for direction in DIRECTIONS)


def _black_run(stones: Stones, point: Point, direction: Direction) -> tuple[Point, ...]:
    return run_through(stones, point, direction, Color.BLACK)


def _is_empty(stones: Stones, size: int, point: Point) -> bool:
    return point.is_on_board(size) and point not in stones
