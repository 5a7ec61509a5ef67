"""The jobs of puzzles and lessons: finding a hint, judging a try, and playing a line."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from gomoku_core.ai.engine import Engine
from gomoku_core.coach.phrases import Line
from gomoku_core.coach.tries import KnownLines, Referee
from gomoku_core.controller.hinting import HintReport
from gomoku_core.controller.jobs import GameLine, Job, Tools, Wait
from gomoku_core.rules import Point

RefereeMaker: TypeAlias = Callable[[Engine, KnownLines], Referee]

_REPLY_MS = 200
_PLAYBACK_MS = 650


class LinesFound(NamedTuple):
    """The solutions that a referee knows so far, so that the next job need not search again."""

    known: KnownLines


class Played(NamedTuple):
    point: Point


@dataclass(frozen=True)
class HintJob(Job):
    kind = "hint"

    referee: RefereeMaker
    line: GameLine
    known: KnownLines

    def run(self, tools: Tools) -> Iterator[object]:
        known = self.known.copy()
        hint = yield from self.referee(tools.engine, known).hint(self.line.board())
        yield from (LinesFound(known), HintReport(hint))


@dataclass(frozen=True)
class JudgeJob(Job):
    """Judges `point`, tried after `line`."""

    kind = "judge"

    referee: RefereeMaker
    line: GameLine
    known: KnownLines
    point: Point
    tried_at: int

    def run(self, tools: Tools) -> Iterator[object]:
        known = self.known.copy()
        ruling = yield from self.referee(tools.engine, known).judge(self.line.board(), self.point)
        if ruling.status == "right":
            yield Wait(self.tried_at + _REPLY_MS)
        yield from (LinesFound(known), ruling)


@dataclass(frozen=True)
class PlaybackJob(Job):
    """Puts a line on the board, slowly enough to follow."""

    kind, runs = "playback", "in_view"

    line: Line
    start: int

    def run(self, tools: Tools) -> Iterator[object]:
        for count, point in enumerate(self.line, start=1):
            yield from (Wait(self.start + count * _PLAYBACK_MS), Played(point))
