"""Checks a game many times faster than `Board`, by applying the full rules only where needed."""

from collections.abc import Sequence
from functools import cache
from itertools import repeat
from typing import NamedTuple

from gomoku_core.rules import Color, Move, Point, Rule
from gomoku_core.rules.fouls import FoulCheck
from gomoku_core.rules.winning import winning_line

_EMPTY, _BLACK, _WHITE, _EDGE = range(4)
_REACH = 4
_ONLY = [bytes(value == color for value in range(256)) for color in range(_EDGE)]
_THREE, _FOUR = 1, 10
"""The weights of the shapes on one line. The sum over four lines keeps their counts separate."""


class Screened(NamedTuple):
    winner: Color | None
    """The winner on the board, or None if the game did not end there."""


_UNFINISHED = Screened(None)


def screen(rule: Rule, size: int, moves: Sequence[Move]) -> Screened | None:
    """Check a game. Return None if it needs `Board`: it has a pass, a full board or a bad move."""
    if size not in rule.sizes or len(moves) >= size * size:
        return None
    width, (empty, cell_at) = size + _REACH, _grid(size)
    places = list(map(cell_at.get, moves, repeat(0)))
    if 0 in places or len(set(places)) < len(places):
        return None
    cells, suspects = bytearray(empty), list[int]()
    if rule.has_fouls(Color.BLACK):
        suspects = _place_finding_fouls(cells, places, width, rule.has_fouls(Color.WHITE))
    else:
        for ply, place in enumerate(places):
            cells[place] = _WHITE if ply % 2 else _BLACK
    # Stones are never removed, so any five that was made is still there at the end.
    for color in (_BLACK, _WHITE):
        if fives := _stones_in_fives(cells, color, width):
            suspects += [ply for ply, place in enumerate(places) if fives >> 8 * place & 1][4:]
    for ply in sorted(set(suspects)) if suspects else ():
        if winner := _winner(rule, size, moves[: ply + 1]):
            return Screened(winner) if ply == len(moves) - 1 else None
    return _UNFINISHED


def _place_finding_fouls(
    cells: bytearray, places: list[int], width: int, checks_white: bool
) -> list[int]:
    """Put the stones down, and return the plies that may have made a forbidden double threat."""
    suspects, shapes = [], _SHAPES
    rising, falling = width + 1, width - 1
    up, far_rising, far_falling = _REACH * width, _REACH * rising, _REACH * falling
    first_ply, skipped = 2 * 4, 0 if checks_white else 1  # A foul takes four earlier stones.
    for ply, at in enumerate(places):
        cells[at] = _BLACK + (ply & 1)
        if ply & skipped or ply < first_ply:
            continue
        board = bytes(cells)
        made = (
            shapes[board[at - _REACH : at + _REACH + 1]]
            + shapes[board[at - up : at + up + 1 : width]]
            + shapes[board[at - far_rising : at + far_rising + 1 : rising]]
            + shapes[board[at - far_falling : at + far_falling + 1 : falling]]
        )
        if made > 1 and (made >= 2 * _FOUR or made % _FOUR > 1):
            suspects.append(ply)
    return suspects


def _stones_in_fives(cells: bytearray, color: int, width: int) -> int:
    """A number with a byte for each cell, which is 1 where that colour has five in a row."""
    stones, found = int.from_bytes(cells.translate(_ONLY[color]), "little"), 0
    for step in (8, 8 * (width - 1), 8 * width, 8 * (width + 1)):
        pairs = stones & stones >> step
        if starts := pairs & pairs >> 2 * step & stones >> 4 * step:
            for distance in range(5):
                found |= starts << distance * step
    return found


def _winner(rule: Rule, size: int, moves: Sequence[Move]) -> Color | None:
    *earlier, last = (move for move in moves if isinstance(move, Point))
    stones = dict.fromkeys(earlier[::2], Color.BLACK) | dict.fromkeys(earlier[1::2], Color.WHITE)
    mover = Color.WHITE if len(earlier) % 2 else Color.BLACK
    if FoulCheck(rule, size, mover).foul(stones, last):
        return mover.opponent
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


class _Shapes(dict[bytes, int]):
    """A cache of `_shapes`, which is quicker to read than a cached function."""

    def __missing__(self, line: bytes) -> int:
        self[line] = _shapes(line)
        return self[line]


_SHAPES = _Shapes()


def _shapes(line: bytes) -> int:
    """Return an upper bound on the threes and fours that the stone in the middle has made."""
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
    # A line with a four has no real three: extending it would leave an end that makes six.
    return _FOUR * [len(each) for each in fives].count(4) or _THREE * has_three
