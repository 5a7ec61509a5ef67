"""What the coach says, before it is put into a language."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from gomoku_core.messages import word
from gomoku_core.rules import Color, Point

Group: TypeAlias = tuple[Point, ...]
"""Stones in one line that belong together."""

Line: TypeAlias = tuple[Point, ...]
"""Moves of both sides in turn."""


class Phrase(NamedTuple):
    code: str
    """A catalogue key. Its blanks are `color`, `other` (the opponent), `point` and `moves`."""

    color: Color
    point: Point | None = None
    moves: int = 0
    groups: tuple[Group, ...] = ()

    def describe(self, language: str) -> str:
        color, other = (
            word(f"color.{each}", language) for each in (self.color, self.color.opponent)
        )
        blanks = {"color": color, "other": other, "point": self.point, "moves": self.moves}
        return word(self.code, language, **blanks)


def grouped(groups: Iterable[Iterable[Point]]) -> tuple[Group, ...]:
    return tuple(sorted({tuple(sorted(group)) for group in groups}))


def moves_to_win(line: Line) -> int:
    """The attacker's moves in a winning line that starts with one of them."""
    return (len(line) + 1) // 2
