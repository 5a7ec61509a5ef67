"""Stones as the Gomocup protocol gives them: by owner, with coordinates from the top left."""

import re
from contextlib import suppress
from typing import NamedTuple

from gomoku_core.cli.protocol_terms import ProtocolError, Terms
from gomoku_core.errors import IllegalMoveError
from gomoku_core.rules import PASS, Board, Color, Move, Point, Position

_PASS = "-1,-1"  # The protocol has no pass; this is how other Renju engines write one.


class Stone(NamedTuple):
    move: Move
    is_ours: bool


def read_move(text: str, size: int) -> Move:
    if text.replace(" ", "") == _PASS:
        return PASS
    if not (numbers := re.fullmatch(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*", text)):
        raise ProtocolError(f"expected coordinates such as 7,7 but got {text[:40]!a}")
    point = Point(int(numbers[1]), size - 1 - int(numbers[2]))
    if not point.is_on_board(size):
        raise ProtocolError(f"{text.strip()} is off the {size}x{size} board")
    return point


def write_move(move: Move, size: int) -> str:
    return f"{move.column},{size - 1 - move.row}" if isinstance(move, Point) else _PASS


def read_stone(text: str, size: int) -> Stone:
    place, _, owner = text.rpartition(",")
    if owner.strip() not in ("1", "2"):
        raise ProtocolError(f"expected a stone such as 7,7,1 or 7,7,2 but got {text[:40]!a}")
    return Stone(read_move(place, size), owner.strip() == "1")


def board_for_our_move(stones: list[Stone], terms: Terms, size: int) -> Board:
    """Build the board. Stones in the order of play are replayed, so that a forbidden move loses."""
    points = [stone.move for stone in stones if stone.move is not PASS]
    if len(set(points)) < len(points):
        taken = next(point for point in points if points.count(point) > 1)
        raise ProtocolError(f"{write_move(taken, size)} is already taken")

    if all(stone.is_ours == (back % 2 == 1) for back, stone in enumerate(reversed(stones))):
        with suppress(IllegalMoveError):  # They alternated, but were not in the order of play.
            board = terms.board(size)
            for stone in stones:
                board.push(stone.move, strict=False)
            return board

    ours, theirs = (
        [move for move, is_ours in stones if is_ours is wanted and isinstance(move, Point)]
        for wanted in (True, False)
    )
    lead = len(theirs) - len(ours)
    is_black = lead == 0 if lead in (0, 1) else stones[0].is_ours
    if is_black:
        return terms.board(size, Position.of(ours, theirs, Color.BLACK))
    return terms.board(size, Position.of(theirs, ours, Color.WHITE))
