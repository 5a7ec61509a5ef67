"""What the coach says, before it is put into a language."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from gomoku_core.messages import word
from gomoku_core.rules import BoardStyle, Color, Point

Group: TypeAlias = tuple[Point, ...]
"""Stones in one line that belong together."""

Line: TypeAlias = tuple[Point, ...]
"""Moves of both sides in turn."""


class Phrase(NamedTuple):
    code: str
    """A catalogue key. Its arguments are `color`, `point` and `moves`."""

    color: Color
    point: Point | None = None
    moves: int = 0
    groups: tuple[Group, ...] = ()

    def describe(self, language: str, board: BoardStyle = "wood") -> str:
        code, color, point, moves, _ = self
        return word(code, language, board=board, color=color, point=point, moves=moves)


def grouped(groups: Iterable[Iterable[Point]]) -> tuple[Group, ...]:
    return tuple(sorted({tuple(sorted(group)) for group in groups}))


def moves_to_win(line: Line) -> int:
    """The attacker's moves in a winning line that starts with one of them."""
    return (len(line) + 1) // 2
