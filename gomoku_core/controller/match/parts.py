"""What is true of a match beyond its record, each part by itself."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gomoku_core.coach.verdicts import Verdict
from gomoku_core.controller.protocol.snapshots import Wish
from gomoku_core.rules import Color, Move, Outcome


@dataclass
class Stopwatch:
    """The time that the present turn has taken."""

    banked: int = 0
    running_since: int | None = None

    def read(self, now: int) -> int:
        since = self.running_since
        return self.banked + (0 if since is None else max(0, now - since))

    def set_running(self, is_running: bool, now: int) -> None:
        if is_running != (self.running_since is not None):
            self.banked, self.running_since = self.read(now), now if is_running else None


class Remote(NamedTuple):
    """A friend on another device."""

    way: Literal["link", "live"]
    seat: int


class Request(NamedTuple):
    """A wish that needs the other seat's consent."""

    wish: Wish
    seat: int

    ply: int
    """Where an undo would go back to."""


class Series(NamedTuple):
    """A run of rematches."""

    points: list[float] | None = None
    """Each seat's, from the earlier games. None where no score is kept."""

    is_flipped: bool = False
    """Whether the first seat is player 2's, as in every other game."""

    def with_result(self, outcome: Outcome | None, black_seat: int) -> list[float]:
        points = list(self.points or (0.0, 0.0))
        if outcome:
            black_share = {Color.BLACK: 1, Color.WHITE: 0, None: 0.5}[outcome.winner]
            points[black_seat] += black_share
            points[1 - black_seat] += 1 - black_share
        return points


@dataclass
class Reviews:
    """The verdicts on each line that has been reviewed, the latest last."""

    by_line: dict[tuple[Move, ...], list[Verdict | None]] = field(default_factory=dict)

    def keep(self, moves: Sequence[Move], verdicts: Sequence[Verdict | None]) -> None:
        """A move that has no verdict among them keeps the one that it had."""
        earlier = self.by_line.pop(tuple(moves), verdicts)
        self.by_line[tuple(moves)] = [
            new or old for new, old in zip(verdicts, earlier, strict=True)
        ]

    def add_missing(self, other: Reviews) -> None:
        own, self.by_line = self.by_line, other.by_line.copy()
        for moves, verdicts in own.items():
            self.keep(moves, verdicts)

    def along(self, moves: Sequence[Move]) -> list[Verdict | None]:
        """One for each move: the line's own, or else those of a line that starts as it does."""
        if own := self.by_line.get(tuple(moves)):
            return own
        verdicts: list[Verdict | None] = [None] * len(moves)
        for line, known in self.by_line.items():
            for index, (move, reviewed) in enumerate(zip(moves, line, strict=False)):
                if move != reviewed:
                    break
                verdicts[index] = verdicts[index] or known[index]
        return verdicts
