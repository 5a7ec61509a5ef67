"""The rules, and which lines win under each."""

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

    OMOK = "omok"
    """Exactly five win, and a double three is forbidden to both sides."""

    CARO6 = "caro6"
    """Five win unless enemy stones touch both ends. Six or more always win."""

    CARO = "caro"
    """Exactly five win, unless enemy stones touch both ends."""

    @property
    def sizes(self) -> range:
        """The board sizes on which this rule is played."""
        return range(15, 16) if self is Rule.RENJU else SIZES

    @property
    def is_caro(self) -> bool:
        """Whether a five does not win when enemy stones touch both its ends."""
        return self is Rule.CARO or self is Rule.CARO6

    def overline_wins(self, color: Color) -> bool:
        if self is Rule.RENJU:
            return color is Color.WHITE
        return self is Rule.FREESTYLE or self is Rule.CARO6

    def has_fouls(self, color: Color) -> bool:
        """Whether some moves are forbidden to `color`."""
        return self is Rule.OMOK or (self is Rule.RENJU and color is Color.BLACK)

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


def winning_line(stones: Stones, point: Point, rule: Rule) -> tuple[Point, ...] | None:
    """The line through the stone on `point` that wins, if there is one."""
    for direction in DIRECTIONS:
        run = run_through(stones, point, direction, stones[point])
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
    if len(run) > 5:
        return None if rule.overline_wins(color) else "overline"
    ends = (run[0].step(direction, -1), run[-1].step(direction))
    if rule.is_caro and all(stones.get(end) is color.opponent for end in ends):
        return "blocked"
    return None
