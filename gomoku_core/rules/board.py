"""The board: a starting position and the moves played from it, checked against the rules."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from gomoku_core.errors import GomokuError, IllegalMoveError
from gomoku_core.rules import winning
from gomoku_core.rules.fouls import Foul, FoulCheck
from gomoku_core.rules.outcome import Outcome, Termination
from gomoku_core.rules.points import PASS, Color, Move, Point, parse_move
from gomoku_core.rules.winning import DEFAULT_SIZE, SIZES, IdleLine, Rule, Stones

BoardStyle: TypeAlias = Literal["wood", "paper"]
"""How a board is drawn: stones on the crossings of wood, or X and O in the cells of paper."""


class Position(NamedTuple):
    """Stones and the side to move. The counts need not balance."""

    black: frozenset[Point] = frozenset()
    white: frozenset[Point] = frozenset()
    turn: Color = Color.BLACK

    @classmethod
    def of(
        cls,
        black: Iterable[Point | str] = (),
        white: Iterable[Point | str] = (),
        turn: Color | str | None = None,
    ) -> Position:
        """Build one from points or names. Without `turn`, White moves if Black has more stones."""
        blacks, whites = frozenset(map(_as_point, black)), frozenset(map(_as_point, white))
        if turn is None:
            turn = Color.WHITE if len(blacks) > len(whites) else Color.BLACK
        return cls(blacks, whites, Color(turn))


EMPTY = Position()


def text_diagram(size: int, position: Position) -> str:
    """A diagram, with X for Black and O for White."""
    marks = dict.fromkeys(position.black, "X") | dict.fromkeys(position.white, "O")
    span = range(size)
    rows = [
        f"{row + 1:>2} " + " ".join(marks.get(Point(at, row), ".") for at in span)
        for row in reversed(span)
    ]
    return "\n".join([*rows, "   " + " ".join(chr(ord("a") + column) for column in span)])


class Board:
    """A board under one rule. Every move is checked, and a refused one changes nothing."""

    def __init__(
        self, rule: Rule | str = Rule.FREESTYLE, size: int = DEFAULT_SIZE, setup: Position = EMPTY
    ) -> None:
        self._rule, self._size, self._setup = Rule(rule), size, setup
        if size not in SIZES:
            raise GomokuError("board.size", size=size, smallest=SIZES[0], largest=SIZES[-1])
        if size not in self._rule.sizes:
            raise GomokuError("board.renju_size", size=size)
        self._moves: list[Move] = []
        self._stones: dict[Point, Color] = {}
        for color, points in ((Color.BLACK, setup.black), (Color.WHITE, setup.white)):
            for point in sorted(points):
                self._require_free(point)
                self._stones[point] = color
        self._outcome = self._judge_setup()

    @property
    def rule(self) -> Rule:
        return self._rule

    @property
    def size(self) -> int:
        return self._size

    @property
    def setup(self) -> Position:
        """The position before the first move."""
        return self._setup

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def stones(self) -> Stones:
        """The colour on each occupied point, as a read-only view."""
        return MappingProxyType(self._stones)

    @property
    def turn(self) -> Color:
        return self._setup.turn.opponent if len(self._moves) % 2 else self._setup.turn

    def position(self) -> Position:
        black = frozenset(point for point, color in self._stones.items() if color is Color.BLACK)
        return Position(black, frozenset(self._stones) - black, self.turn)

    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._outcome

    def push(self, move: Move | str, *, strict: bool = True) -> None:
        """Play a move, or raise `IllegalMoveError` and change nothing.

        With `strict=False` the move is taken as having happened, as in a record:
        a forbidden move loses instead of being refused, and a pass may come at any time.
        """
        move = parse_move(move)
        foul = self._check(move, strict)
        if isinstance(move, Point):
            self._stones[move] = self.turn
        self._moves.append(move)
        self._outcome = self._judge_last_move(foul)

    def pop(self) -> Move:
        """Take back the last move and return it. Raises `IndexError` if there is none."""
        move = self._moves.pop()
        if isinstance(move, Point):
            del self._stones[move]
        self._outcome = None
        return move

    def is_legal(self, move: Move | str) -> bool:
        try:
            self._check(parse_move(move), strict=True)
        except IllegalMoveError:
            return False
        return True

    def legal_points(self) -> list[Point]:
        """Where the side to move may put a stone."""
        if self._outcome:
            return []
        forbidden = self.forbidden_points(self.turn)
        return [point for point in self._empty_points() if point not in forbidden]

    def foul(self, point: Point | str, color: Color | None = None) -> Foul | None:
        """Return why `point` is forbidden to `color`, or None if it is not.

        Without `color`, this asks about Black under Renju, and the side to move under Omok.
        """
        point = _as_point(point)
        if point.is_on_board(self._size) and point not in self._stones:
            return self.foul_check(color).foul(self._stones, point)
        return None

    def forbidden_points(self, color: Color | None = None) -> dict[Point, Foul]:
        """Every point that is forbidden to `color`, which has the same default as in `foul`."""
        check, stones = self.foul_check(color), self._stones
        return {at: foul for at in check.suspects(stones) if (foul := check.foul(stones, at))}

    def foul_check(self, color: Color | None = None) -> FoulCheck:
        """The judge of `color`'s moves. `color` has the same default as in `foul`."""
        usual = Color.BLACK if self._rule is Rule.RENJU else self.turn
        return FoulCheck(self._rule, self._size, color or usual)

    def idle_line(self) -> IdleLine | None:
        """Return the overline or blocked five that the last stone made, if that did not win."""
        if self._outcome or not self._moves or not isinstance(last := self._moves[-1], Point):
            return None
        return winning.idle_line(self._stones, last, self._rule)

    def copy(self) -> Board:
        twin = copy.copy(self)
        twin._moves, twin._stones = self._moves.copy(), self._stones.copy()
        return twin

    def after(self, move: Move | str) -> Board:
        """A copy with `move` played as in a record. This board stays as it is."""
        twin = self.copy()
        twin.push(move, strict=False)
        return twin

    def __repr__(self) -> str:
        return f"<Board {self._rule} {self._size}x{self._size}, {len(self._stones)} stones>"

    def __str__(self) -> str:
        """A diagram, with X for Black and O for White."""
        return text_diagram(self._size, self.position())

    def _repr_svg_(self) -> str:
        """Draw the board, for Jupyter."""
        from gomoku_core.rules.diagram import svg

        return svg(self)

    def _empty_points(self) -> Iterator[Point]:
        span = range(self._size)
        points = (Point(column, row) for column in span for row in span)
        return (point for point in points if point not in self._stones)

    def _check(self, move: Move, strict: bool) -> Foul | None:
        """Raise if `move` must be refused. Return the foul, if it is one that may be played."""
        if self._outcome:
            raise IllegalMoveError("move.game_over")
        if not isinstance(move, Point):
            if strict and self._rule is Rule.RENJU and len(self._stones) < 3:
                raise IllegalMoveError("move.early_pass")
            return None
        self._require_free(move)
        foul = self.foul(move, self.turn)
        if foul and strict:
            raise IllegalMoveError(f"forbidden.{foul.kind}", point=move, color=self.turn)
        return foul

    def _require_free(self, point: Point) -> None:
        if not point.is_on_board(self._size):
            raise IllegalMoveError("move.off_board", point=point, size=self._size)
        if point in self._stones:
            raise IllegalMoveError("move.occupied", point=point)

    def _judge_last_move(self, foul: Foul | None) -> Outcome | None:
        if foul:
            return Outcome(self.turn, Termination.FORBIDDEN_MOVE, foul.stones)
        if isinstance(last := self._moves[-1], Point):
            return self._judge_stones([last])
        return Outcome(None, Termination.TWO_PASSES) if self._moves[-2:] == [PASS, PASS] else None

    def _judge_setup(self) -> Outcome | None:
        # If both sides have a five, the one that moved last wins.
        return self._judge_stones(sorted(self._stones, key=lambda p: self._stones[p] is self.turn))

    def _judge_stones(self, points: Iterable[Point]) -> Outcome | None:
        for point in points:
            if line := winning.winning_line(self._stones, point, self._rule):
                return Outcome(self._stones[point], Termination.FIVE, line)
        if len(self._stones) == self._size**2:
            return Outcome(None, Termination.FULL_BOARD)
        return None


def _as_point(point: Point | str) -> Point:
    return Point.parse(point) if isinstance(point, str) else point
