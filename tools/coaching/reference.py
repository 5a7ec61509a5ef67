"""Checks a claimed win against the reference rules, by trying every defence.

The solver only suggests the attacker's moves. A wrong suggestion can fail a check, never pass one.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from gomoku_core import Board, Color, Point
from gomoku_core.ai.engine import Engine
from gomoku_core.rules import PASS, Move
from gomoku_core.rules.points import DIRECTIONS
from gomoku_core.rules.winning import winning_line
from gomoku_core.steps import finish

_SUGGESTION_NODES = 20_000
_MAX_PLIES = 60
_MAX_POSITIONS = 30_000


class ProofTooLargeError(Exception):
    """The check was given up, with no verdict."""


def five_points(board: Board, color: Color, among: Iterable[Point] | None = None) -> set[Point]:
    """The empty points on which `color` would make five."""
    own = (at for at, each in board.stones.items() if each is color)
    stones, found = dict(board.stones), set()
    for point in (
        {near for at in own for near in _in_line(board, at, color, 4)} if among is None else among
    ):
        if point not in stones:
            stones[point] = color
            if winning_line(stones, point, board.rule):
                found.add(point)
            del stones[point]
    return found


class WinCheck:
    """Checks wins of one attacker."""

    def __init__(self, engine: Engine, attacker: Color) -> None:
        self._engine, self._attacker = engine, attacker
        self._last_four: dict[int, Point] = {}
        self._known: dict[object, bool] = {}

    def wins_with(self, board: Board, point: Point) -> bool:
        """Whether the attacker, who is to move, wins against every defence by playing `point`."""
        fives = {color: five_points(board, color) for color in Color}
        return board.is_legal(point) and self._wins_with(board, point, fives, _MAX_PLIES)

    def wins_against_all(self, board: Board) -> bool:
        """Whether the attacker wins whatever the defender, who is to move, plays."""
        fives = {color: five_points(board, color) for color in Color}
        return self._wins_against_all(board, fives, _MAX_PLIES)

    def _wins_with(
        self, board: Board, point: Point, fives: dict[Color, set[Point]], plies: int
    ) -> bool:
        after, fives = self._played(board, point, fives)
        if outcome := after.outcome():
            return outcome.winner is self._attacker
        return self._wins_against_all(after, fives, plies)

    def _wins_against_all(self, board: Board, fives: dict[Color, set[Point]], plies: int) -> bool:
        if fives[board.turn] or plies <= 0:
            return False
        if len(self._known) > _MAX_POSITIONS:
            raise ProofTooLargeError
        if (key := board.position()) not in self._known:
            self._known[key] = all(
                self._wins(*self._played(board, reply, fives), plies - 2)
                for reply in self._defences(board, fives[self._attacker])
            )
        return self._known[key]

    def _wins(self, board: Board, fives: dict[Color, set[Point]], plies: int) -> bool:
        if outcome := board.outcome():
            return outcome.winner is self._attacker
        if fives[self._attacker]:
            return True
        # Most replies are irrelevant, and lose to the same four as the reply before.
        if (last := self._last_four.get(plies)) and board.is_legal(last):
            is_four = self._played(board, last, fives)[1][self._attacker]
            if is_four and self._wins_with(board, last, fives, plies):
                return True
        line = finish(self._engine.proof(board, self._attacker).run(_SUGGESTION_NODES)).line
        if not (line and board.is_legal(line[0]) and self._wins_with(board, line[0], fives, plies)):
            return False
        self._last_four[plies] = line[0]
        return True

    def _defences(self, board: Board, threatened: set[Point]) -> Iterator[Move]:
        """Every legal reply, less those after which a threatened five can still be made."""
        if not threatened:
            yield from board.legal_points()
            yield PASS
            return
        # Only in Caro does a stone beside a five spoil it, and such a stone is in line with it.
        first = min(threatened)
        beside = _in_line(board, first, self._attacker, 5) if board.rule.is_caro else []
        for reply in filter(board.is_legal, [first, *beside]):
            if not five_points(board.after(reply), self._attacker, threatened):
                yield reply

    def _played(
        self, board: Board, move: Move, fives: dict[Color, set[Point]]
    ) -> tuple[Board, dict[Color, set[Point]]]:
        """The board after the move, and where each side could then make five."""
        after, mover = board.after(move), board.turn
        new = set(_in_line(after, move, mover, 4)) if isinstance(move, Point) else set()
        return after, {
            mover: five_points(after, mover, fives[mover] | new),
            mover.opponent: five_points(after, mover.opponent, fives[mover.opponent]),
        }


def _in_line(board: Board, point: Point, color: Color, reach: int) -> Iterator[Point]:
    """The points near `point`, in those of its lines that hold four stones of `color` there."""
    stones = board.stones
    for line in _lines(point, reach, board.size):
        if list(map(stones.get, line)).count(color) >= 4:
            yield from line


@cache
def _lines(point: Point, reach: int, size: int) -> list[list[Point]]:
    lines = ((point.step(way, n) for n in range(-reach, reach + 1)) for way in DIRECTIONS)
    return [[at for at in line if at.is_on_board(size)] for line in lines]
