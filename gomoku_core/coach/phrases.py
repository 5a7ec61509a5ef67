"""What the coach says, before it is put into a language."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from gomoku_core.rules import Color, Point

Group: TypeAlias = tuple[Point, ...]
"""Stones in one line that belong together."""


class Phrase(NamedTuple):
    code: str
    """A catalogue key. Its blanks are `color`, `other` (the opponent), `point` and `moves`."""

    color: Color
    point: Point | None = None
    moves: int = 0
    groups: tuple[Group, ...] = ()


def grouped(groups: Iterable[Iterable[Point]]) -> tuple[Group, ...]:
    return tuple(sorted({tuple(sorted(group)) for group in groups}))


def moves_to_win(line: tuple[Point, ...]) -> int:
    """The attacker's moves in a winning line that starts with one of them."""
    return (len(line) + 1) // 2
