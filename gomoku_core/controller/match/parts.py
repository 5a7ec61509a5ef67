"""The parts of a match. Each is changed only by its own methods, or is replaced by `Match`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gomoku_core.coach.verdicts import Verdict
from gomoku_core.controller.protocol.snapshots import RequestKind
from gomoku_core.rules import Color, Move, Outcome, Termination

AGREED_DRAW = Outcome(None, Termination.AGREEMENT)


class Origin(NamedTuple):
    """Where the game came from."""

    is_imported: bool = False
    """Whether it came from a file, a link or the editor, and was not begun as a game here."""

    is_rule_guessed: bool = False
    """Whether its file or link named no rule, so that the player may choose another."""

    is_continued: bool = False
    """Whether an imported game has been played on here."""

    is_chapter: bool = False
    """Whether it belongs to the notebook. Play then goes on in a copy."""


PLAYED_HERE, IMPORTED = Origin(), Origin(is_imported=True)


@dataclass
class Stopwatch:
    """The time that the present turn has taken, in milliseconds, and whether play is paused."""

    banked: int = 0
    """The time taken before the stopwatch last stopped."""

    running_since: int | None = None
    is_paused: bool = False

    def read(self, now: int) -> int:
        since = self.running_since
        return self.banked + (0 if since is None else max(0, now - since))

    def set_running(self, is_running: bool, now: int) -> None:
        if is_running != (self.running_since is not None):
            self.banked, self.running_since = self.read(now), now if is_running else None

    def set_paused(self, is_paused: bool) -> None:
        self.is_paused = is_paused

    def reset(self, banked: int = 0) -> None:
        self.banked, self.running_since = banked, None


class Remote(NamedTuple):
    """How the friend on another device plays, and in which seat."""

    way: Literal["link", "live", "online"]
    seat: int


class Request(NamedTuple):
    """An undo, a draw or a rematch that one seat has asked the other for."""

    kind: RequestKind
    seat: int

    ply: int
    """Where an undo would go back to."""


@dataclass
class Requests:
    """The request that waits for an answer, and the number of undos agreed with a friend."""

    pending: Request | None = None
    undos: int = 0

    def ask(self, request: Request | None) -> None:
        self.pending = request

    def close(self) -> Request | None:
        """End the pending request, and return it."""
        request, self.pending = self.pending, None
        return request

    def count_undos(self, undos: int) -> None:
        self.undos = undos


class Series(NamedTuple):
    """The running score of a series of games between the same players."""

    points: list[float] | None = None
    """Each seat's points from the earlier games. None where no score is kept."""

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
        """Store a line's verdicts. Where one is None, the move keeps its earlier verdict."""
        earlier = self.by_line.pop(tuple(moves), verdicts)
        self.by_line[tuple(moves)] = [
            new or old for new, old in zip(verdicts, earlier, strict=True)
        ]

    def clear(self) -> None:
        self.by_line = {}

    def add_missing(self, other: Reviews) -> None:
        own, self.by_line = self.by_line, other.by_line.copy()
        for moves, verdicts in own.items():
            self.keep(moves, verdicts)

    def along(self, moves: Sequence[Move]) -> list[Verdict | None]:
        """A verdict for each move: from this line's review, or from one that starts alike."""
        if own := self.by_line.get(tuple(moves)):
            return own
        verdicts: list[Verdict | None] = [None] * len(moves)
        for line, known in self.by_line.items():
            for index, (move, reviewed) in enumerate(zip(moves, line, strict=False)):
                if move != reviewed:
                    break
                verdicts[index] = verdicts[index] or known[index]
        return verdicts
