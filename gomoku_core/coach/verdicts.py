"""What a review says of a move, and how that is stored."""

from __future__ import annotations

from enum import StrEnum
from typing import Any, NamedTuple

from gomoku_core.formats.stored import typed
from gomoku_core.rules import Move, Point, parse_move


class Grade(StrEnum):
    OPENING = "opening"
    """The stone was placed under a swap rule, where the aim is balance and not the best move."""

    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    SLOW_WIN = "slow_win"
    """The move misses a short win, though the game stays won."""

    MISSED_WIN = "missed_win"
    LOSING = "losing"


class Verdict(NamedTuple):
    move: Move
    grade: Grade

    before: float
    """The mover's winning chance with the best move."""

    after: float
    """The same with the move that was played."""

    better: tuple[Point, ...] = ()
    """The better move and what follows it. For a missed win, this is the proof."""

    punishment: tuple[Point, ...] = ()
    """The opponent's best reply and what follows it. Where `after` is 0, this is the proof."""

    @property
    def is_fault(self) -> bool:
        return self.grade not in (Grade.GOOD, Grade.OPENING)

    def stored(self) -> list[object]:
        lines = (" ".join(map(str, line)) for line in (self.better, self.punishment))
        return [str(self.move), self.grade, round(self.before, 3), round(self.after, 3), *lines]

    @classmethod
    def restored(cls, stored: list[Any]) -> Verdict:
        move, grade, before, after, *lines = stored
        better, punishment = (tuple(map(Point.parse, line.split())) for line in lines)
        played = parse_move(typed(move, str))
        return cls(played, Grade(grade), float(before), float(after), better, punishment)
