"""Colours, points and moves."""

from __future__ import annotations

import re
from enum import Enum, StrEnum
from typing import Final, NamedTuple, NoReturn, TypeAlias

from gomoku_core.errors import FormatError


class Color(StrEnum):
    BLACK = "black"
    WHITE = "white"

    @property
    def opponent(self) -> Color:
        return Color.WHITE if self is Color.BLACK else Color.BLACK

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise FormatError("read.color", text=value)


Direction: TypeAlias = tuple[int, int]
DIRECTIONS: Final[tuple[Direction, ...]] = ((1, 0), (0, 1), (1, 1), (1, -1))


class Point(NamedTuple):
    """An intersection, counted from 0 at the bottom left: `Point(7, 7)` is h8."""

    column: int
    row: int

    @classmethod
    def parse(cls, name: str) -> Point:
        """Read a name such as `h8` or `H8`. Unlike in Go, the letter i is a column."""
        if not re.fullmatch(r"[a-zA-Z][1-9][0-9]?", name):
            raise FormatError("read.point", text=name)
        return cls(ord(name[0].lower()) - ord("a"), int(name[1:]) - 1)

    def __str__(self) -> str:
        if 0 <= self.column < 26 and self.row >= 0:
            return f"{chr(ord('a') + self.column)}{self.row + 1}"
        return f"({self.column}, {self.row})"

    def step(self, direction: Direction, distance: int = 1) -> Point:
        return Point(self.column + direction[0] * distance, self.row + direction[1] * distance)

    def is_on_board(self, size: int) -> bool:
        return 0 <= self.column < size and 0 <= self.row < size


class Pass(Enum):
    """The type of `PASS`."""

    PASS = "pass"

    def __str__(self) -> str:
        return "pass"

    def __repr__(self) -> str:
        return "PASS"


PASS: Final = Pass.PASS
Move: TypeAlias = Point | Pass


def parse_move(move: Move | str) -> Move:
    """Parse `h8` or `pass`. A `Point` or `PASS` is returned unchanged."""
    if isinstance(move, Point | Pass):
        return move
    if not isinstance(move, str):
        raise TypeError(f"a move is a Point, PASS or a name such as 'h8', not {move!r}")
    return PASS if move.lower() == "pass" else Point.parse(move)
