"""Checks a game many times faster than `Board`, by applying the full rules only where needed."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from gomoku_core.rules import Color, Move, Point, Rule
from gomoku_core.rules.renju import foul
from gomoku_core.rules.winning import winning_line

_EMPTY, _BLACK, _WHITE, _EDGE = range(4)
_REACH = 4
_THREE, _FOUR, _FIVE = 1, 10, 1000
"""The weights of the shapes on one line. The sum over four lines keeps their counts separate."""


class Screened(NamedTuple):
    winner: Color | None
    """The winner on the board, or None if the game did not end there."""


def screen(rule: Rule, size: int, moves: Sequence[Move]) -> Screened | None:
    """Check a game. Return None if it needs `Board`: it has a pass, a full board or a bad move."""
    if size not in rule.sizes or len(moves) >= size * size:
        return None
    width, (empty, cell_at) = size + _REACH, _grid(size)
    cells, steps = bytearray(empty), (1, width - 1, width, width + 1)
    for ply, move in enumerate(moves):
        if not (cell := cell_at.get(move)) or cells[cell]:
            return None
        cells[cell], made = _WHITE if ply % 2 else _BLACK, 0
        for step in steps:
            made += _shapes(bytes(cells[cell - _REACH * step : cell + _REACH * step + 1 : step]))
        may_foul = rule is Rule.RENJU and not ply % 2 and (made >= 2 * _FOUR or made % _FOUR > 1)
        if (made >= _FIVE or may_foul) and (winner := _winner(rule, size, moves[: ply + 1])):
            return Screened(winner) if ply == len(moves) - 1 else None
    return Screened(None)


def _winner(rule: Rule, size: int, moves: Sequence[Move]) -> Color | None:
    *earlier, last = (move for move in moves if isinstance(move, Point))
    stones = dict.fromkeys(earlier[::2], Color.BLACK) | dict.fromkeys(earlier[1::2], Color.WHITE)
    mover = Color.WHITE if len(earlier) % 2 else Color.BLACK
    if rule is Rule.RENJU and mover is Color.BLACK and foul(stones, size, last):
        return Color.WHITE
    return mover if winning_line(stones | {last: mover}, last, rule) else None


@cache
def _grid(size: int) -> tuple[bytes, dict[Move, int]]:
    """Return a padded empty board and each point's index, so that any line is one slice."""
    width = size + _REACH
    cell_at: dict[Move, int] = {
        Point(column, row): (row + _REACH + 1) * width + column
        for column in range(size)
        for row in range(size)
    }
    inside = set(cell_at.values())
    area = range((size + 2 * _REACH + 2) * width)
    return bytes(_EMPTY if cell in inside else _EDGE for cell in area), cell_at


@cache
def _shapes(line: bytes) -> int:
    """Return an upper bound on the shapes that the stone in the middle of `line` has made."""
    own = line[_REACH]

    def stones(start: int, length: int) -> frozenset[int]:
        span = range(start, start + length)
        is_clear = all(line[at] in (own, _EMPTY) for at in span)
        return frozenset(at for at in span if is_clear and line[at] == own)

    fives = {stones(start, 5) for start in range(_REACH + 1)}
    has_three = any(
        len(stones(start, 4)) == 3 and line[start - 1] == line[start + 4] == _EMPTY
        for start in range(1, _REACH + 1)
    )
    counts = [len(each) for each in fives]
    return _FIVE * (5 in counts) + _FOUR * counts.count(4) + _THREE * has_three
