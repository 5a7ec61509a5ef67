"""Forbidden moves: Black's under Renju, and either side's double three under Omok.

Both follow the Renju International Federation's definition of a three.
"""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from gomoku_core.rules.points import DIRECTIONS, Color, Direction, Point
from gomoku_core.rules.winning import Rule, Stones, run_through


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


class FoulCheck(NamedTuple):
    """Judges the moves of one colour."""

    rule: Rule
    size: int
    color: Color

    def suspects(self, stones: Stones) -> list[Point]:
        """Return the empty points that could be forbidden: those with four own stones in reach."""
        if not self.rule.has_fouls(self.color):
            return []
        counts = Counter(
            (column + across, row + up)
            for (column, row), color in stones.items()
            if color is self.color
            for across, up in _NEIGHBOURS
        )
        points = sorted(Point(*place) for place, count in counts.items() if count >= 4)
        return [point for point in points if self._is_empty(stones, point)]

    def foul(self, stones: Stones, point: Point) -> Foul | None:
        """Return why the colour may not play on the empty `point`, or None if it may."""
        rule, _, color = self
        if not rule.has_fouls(color):
            return None
        near = list(map(stones.get, _points_near(point)))
        # The same quick test as `suspects`.
        if near.count(color) < 4:
            return None
        runs = [run_through(stones, point, direction, color) for direction in DIRECTIONS]
        if 5 in map(len, runs):
            return None

        after = {**stones, point: color}
        if rule is Rule.RENJU:
            if overline := next((run for run in runs if len(run) > 5), None):
                return Foul(FoulKind.OVERLINE, overline)
            if len(made := self.fours(after, point)) > 1:
                return Foul(FoulKind.DOUBLE_FOUR, tuple(sorted(frozenset.union(*made))))

        # A three needs two more stones on its line, and one three alone is no foul.
        ways = [way for n, way in enumerate(DIRECTIONS) if near[8 * n : 8 * n + 8].count(color) > 1]
        if len(ways) < 2:
            return None
        real = [three for way in ways if (three := self._real_three(after, point, way))]
        if len(real) < 2:
            return None
        return Foul(FoulKind.DOUBLE_THREE, tuple(sorted({at for three in real for at in three})))

    def fours(self, stones: Stones, point: Point) -> set[frozenset[Point]]:
        """Return each set of four stones through `point` that one more would make exactly five.

        A straight four can be completed at both ends, but is one set and so counts once.
        """
        return {
            frozenset(run) - {gap}
            for direction in DIRECTIONS
            for gap, run in self._completions(stones, point, direction)
            if len(run) == 5
        }

    def threes(self, stones: Stones, point: Point, direction: Direction) -> Iterator[Three]:
        """Yield each way to extend the stone on `point` and two others to four in a row."""
        for gap, run in self._completions(stones, point, direction):
            if len(run) == 4:
                flaw = self._flaw(stones, gap, run, direction)
                yield Three(tuple(at for at in run if at != gap), gap, flaw)

    def _real_three(self, stones: Stones, point: Point, direction: Direction) -> tuple[Point, ...]:
        real = (three.stones for three in self.threes(stones, point, direction) if not three.flaw)
        return next(real, ())

    def _flaw(
        self, stones: Stones, gap: Point, four: tuple[Point, ...], direction: Direction
    ) -> Flaw | None:
        """Return why a stone on `gap` would not make a legal straight four, or None if it would.

        A four is straight if either end would make five and not six. A move that makes five on
        another line does not count, since it would end the game.
        """
        ends = (four[0], -1), (four[-1], 1)
        if not all(self._is_empty(stones, end.step(direction, out)) for end, out in ends):
            return "no_room"
        if any(stones.get(end.step(direction, 2 * out)) is self.color for end, out in ends):
            return "six"
        if any(len(run_through(stones, gap, way, self.color)) == 5 for way in DIRECTIONS):
            return "five"
        return forbidden.kind if (forbidden := self.foul(stones, gap)) else None

    def _completions(
        self, stones: Stones, point: Point, direction: Direction
    ) -> Iterator[tuple[Point, tuple[Point, ...]]]:
        """Yield each empty end of the row through `point`, and the row that a stone there makes."""
        run = run_through(stones, point, direction, self.color)
        for gap in (run[0].step(direction, -1), run[-1].step(direction)):
            if self._is_empty(stones, gap):
                yield gap, run_through(stones, gap, direction, self.color)

    def _is_empty(self, stones: Stones, point: Point) -> bool:
        return point.is_on_board(self.size) and point not in stones


@cache
def _points_near(point: Point) -> list[Point]:
    """Return the points within four steps of `point`: eight for each direction in turn."""
    return [point.step(offset) for offset in _NEIGHBOURS]
