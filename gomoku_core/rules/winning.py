"""The four rules, and which lines win under each."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import Final, Literal, NamedTuple, NoReturn, TypeAlias, cast

from gomoku_core.errors import FormatError
from gomoku_core.rules.points import DIRECTIONS, Color, Direction, Point

SIZES: Final = range(9, 21)
DEFAULT_SIZE: Final = 15

Stones: TypeAlias = Mapping[Point, Color]


class Rule(StrEnum):
    FREESTYLE = "freestyle"
    """Five or more win."""

    STANDARD = "standard"
    """Exactly five win."""

    RENJU = "renju"
    """Black needs exactly five and has forbidden moves; White wins with five or more."""

    CARO = "caro"
    """Exactly five win, unless enemy stones touch both ends."""

    @property
    def sizes(self) -> range:
        """The board sizes on which this rule is played."""
        return range(15, 16) if self is Rule.RENJU else SIZES

    def overline_wins(self, color: Color) -> bool:
        return self is Rule.FREESTYLE or (self is Rule.RENJU and color is Color.WHITE)

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise FormatError("read.rule", text=value)


class IdleLine(NamedTuple):
    """Five or more in a row that do not win, with the reason."""

    reason: Literal["overline", "blocked"]
    stones: tuple[Point, ...]


def run_through(
    stones: Stones, point: Point, direction: Direction, color: Color
) -> tuple[Point, ...]:
    """The unbroken row, from end to end, that a stone of `color` on `point` is part of."""
    (column, row), (across, up) = point, direction
    # A plain tuple finds the same key as a `Point`, and is several times quicker to make.
    color_at = cast("Mapping[tuple[int, int], Color]", stones).get
    first, last = -1, 1
    while color_at((column + first * across, row + first * up)) is color:
        first -= 1
    while color_at((column + last * across, row + last * up)) is color:
        last += 1
    if last - first == 2:
        return (point,)
    return tuple([Point(column + n * across, row + n * up) for n in range(first + 1, last)])


def winning_line(
    stones: Stones, point: Point, rule: Rule, overline_wins: bool = False
) -> tuple[Point, ...] | None:
    """The line through the stone on `point` that wins, if there is one."""
    for direction in DIRECTIONS:
        run = run_through(stones, point, direction, stones[point])
        if len(run) > 5 and overline_wins:
            return run
        if len(run) >= 5 and not _flaw(stones, run, direction, rule):
            return run
    return None


def idle_line(stones: Stones, point: Point, rule: Rule) -> IdleLine | None:
    """Return a row of five or more through `point` that does not win, if there is one."""
    for direction in DIRECTIONS:
        run = run_through(stones, point, direction, stones[point])
        if len(run) >= 5 and (flaw := _flaw(stones, run, direction, rule)):
            return IdleLine(flaw, run)
    return None


def _flaw(
    stones: Stones, run: tuple[Point, ...], direction: Direction, rule: Rule
) -> Literal["overline", "blocked"] | None:
    color = stones[run[0]]
    if len(run) > 5 and not rule.overline_wins(color):
        return "overline"
    ends = (run[0].step(direction, -1), run[-1].step(direction))
    if rule is Rule.CARO and all(stones.get(end) is color.opponent for end in ends):
        return "blocked"
    return None
